//! What a campaign covered, and its table.

/// What one family's cases reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// The cases checked.
    pub cases: u64,
    /// The links compared.
    pub links: u64,
    /// The most links in one chain or cascade.
    pub longest: u64,
    /// The single moves of Mayan, or turns of a game, that were compared.
    pub moves: u64,
    /// Mayan: the cases that have a solution.
    pub solved: u64,
    /// Mayan: the answers compared with the literal port's.
    pub by_port: u64,
    /// Mayan: the answers compared with the memoised oracle's.
    pub by_memo: u64,
    /// Mayan: the answers compared only with the oracle that has a lower bound.
    pub by_bound: u64,
    /// Mayan: the cases too deep for that too, which were judged by laws and a partial audit.
    pub by_laws: u64,
    /// Mayan: the boards that a search was required to come to.
    pub audited: u64,
}

impl Coverage {
    /// Adds another coverage to this one.
    pub fn add(&mut self, other: &Self) {
        self.cases += other.cases;
        self.links += other.links;
        self.longest = self.longest.max(other.longest);
        self.moves += other.moves;
        self.solved += other.solved;
        self.by_port += other.by_port;
        self.by_memo += other.by_memo;
        self.by_bound += other.by_bound;
        self.by_laws += other.by_laws;
        self.audited += other.audited;
    }

    pub(super) fn count_chain(&mut self, links: usize) {
        self.links += links as u64;
        self.longest = self.longest.max(links as u64);
    }
}

/// A table column: its heading, and how to get its value.
pub type Column = (&'static str, fn(&Coverage) -> u64);

/// A line for each named coverage, and one for their total.
pub fn table(columns: &[Column], mut rows: Vec<(&str, Coverage)>) -> String {
    let mut total = Coverage::default();
    rows.iter().for_each(|(_, coverage)| total.add(coverage));
    rows.push(("total", total));

    let name_width = rows.iter().map(|(name, _)| name.len()).fold("family".len(), usize::max);
    let line = |name: &str, cell: &dyn Fn(&Column) -> String| {
        let cells = columns.iter().map(|column| {
            let width = column.0.len().max(column.1(&total).to_string().len());
            format!("  {:>width$}", cell(column))
        });
        format!("{name:name_width$}{}\n", cells.collect::<String>())
    };
    let body =
        rows.iter().map(|(name, coverage)| line(name, &|column| column.1(coverage).to_string()));
    line("family", &|column| column.0.into()) + &body.collect::<String>()
}
