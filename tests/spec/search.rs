//! Compares the search's model in `spec/Chainfall/Mayan/Search` with the shipped search.

use std::collections::BTreeSet;
use std::sync::Mutex;

use chainfall::Puzzle;
use chainfall::internals::moves::{ColourPlanes, Counts, Swaps, last_swaps};
use chainfall::internals::rounds::table_sizes;
use chainfall::internals::table::{BUCKET_BYTES, Key};
use chainfall::internals::{Backend, Cpu, Hooks, Rng, RuleSet, Task, Tuning, WordsRegister};
use chainfall::mayan::{Answer, Board, Case, Rules, Solver};

use crate::one_line;

const CASES_A_FAMILY: u64 = 40;
/// The model is far slower than the Rust, so longer searches are left out.
const MOST_NODES: usize = 10_000;

/// The boards that a search came to, in order, each with its moves left.
type Nodes = Vec<Case>;

/// A solver on one thread, and the same settings as `spec mayan search` reads them.
fn solver(rules: Rules, case: &Case, rng: &mut Rng) -> (Solver, String) {
    let (mut memory, mut tuning) = (256 << 20, Tuning::SHIPPED);
    // Small tables make short searches evict, grow and restart.
    if !rng.one_in(3) {
        memory = BUCKET_BYTES * rng.between(1, 400);
        tuning.first_buckets = rng.pick(&[1, 1, 3, 16]);
        tuning.cached_buckets = rng.pick(&[0, 4, usize::MAX]);
        tuning.report_every = rng.pick(&[1, 2, 32]);
        tuning.queued_cascades = rng.pick(&[0, 1, 5, 20]);
    }
    let first = (1 << (2 * case.moves().saturating_sub(1))).min(tuning.first_buckets);
    let settings = format!("{} {}", tuning.report_every, spaced(table_sizes(memory, first)));
    let backend = rng.pick(&Vec::from_iter(Backend::available()));
    (Solver::new(rules).memory(memory).tuning(tuning).backend(backend), settings)
}

/// The search's nodes and answer, unless it has too many nodes.
fn search(solver: &Solver, case: &Case) -> Option<(Nodes, Answer)> {
    let nodes = Mutex::new(Nodes::new());
    let log = |board: &Board, left| {
        let mut nodes = nodes.lock().unwrap();
        nodes.push(Case::new(left, *board).unwrap());
        nodes.len() <= MOST_NODES
    };
    let answer = solver.solve_with(case, Hooks { on_board: Some(&log), ..Hooks::default() })?;
    Some((nodes.into_inner().unwrap(), answer))
}

fn cases(rules: Rules) -> impl Iterator<Item = Case> {
    let seed = 1 + u64::from(rules == Rules::Statement);
    let families = rules.families().into_iter();
    families.flat_map(move |family| (0..CASES_A_FAMILY).map(move |index| family.case(seed, index)))
}

/// The colours in order of first appearance.
fn palette(board: &Board) -> Vec<u8> {
    let mut seen = BTreeSet::new();
    (0..Board::WIDTH).flat_map(|x| board.column(x)).copied().filter(|&c| seen.insert(c)).collect()
}

fn lanes(board: &Board, palette: &[u8]) -> Vec<u64> {
    let cells = |&colour| {
        let bits = (0..8 * Board::WIDTH).filter(|bit| board.get(bit / 8, bit % 8) == Some(colour));
        bits.map(|bit| 1 << bit).sum()
    };
    palette.iter().map(cells).collect()
}

fn spaced(words: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(words.into_iter().map(|word| word.to_string())).join(" ")
}

/// Checks a line that `spec mayan search` printed for `input`.
fn assert_same_log(input: &str, printed: &str, case: &Case, (nodes, answer): &(Nodes, Answer)) {
    let palette = palette(case.board());
    let shown = |node: &Case| format!("{} {}", node.moves(), spaced(lanes(node.board(), &palette)));
    let mut printed = printed.split(';').map(str::trim_end);
    for (number, node) in nodes.iter().enumerate() {
        let (model, rust) = (printed.next(), shown(node));
        assert_eq!(model, Some(rust.trim_end()), "node {number} of `{input}` is\n{node}");
    }
    assert_eq!(Vec::from_iter(printed), [one_line(answer)], "after the last node of `{input}`");
}

fn assert_same_nodes(rules: Rules) {
    let mut rng = Rng::new(14);
    let (mut inputs, mut searches) = (Vec::new(), Vec::new());
    for case in cases(rules) {
        let (solver, settings) = solver(rules, &case, &mut rng);
        if let Some(found) = search(&solver, &case) {
            inputs.push(format!("{settings} ; {}", one_line(&case)));
            searches.push((case, found));
        }
    }
    let printed = crate::lean_answers(&["mayan", "search", rules.name()], &inputs);
    for ((input, printed), (case, found)) in inputs.iter().zip(printed).zip(&searches) {
        assert_same_log(input, &printed, case, found);
    }

    let count = |test: &dyn Fn(&Case, &Nodes, &Answer) -> bool| {
        searches.iter().filter(|(case, (nodes, answer))| test(case, nodes, answer)).count()
    };
    for (n, is_solved) in (0..=9).flat_map(|n| [(n, false), (n, true)]) {
        let kind = count(&|case, _, got| (case.moves(), got.moves().is_some()) == (n, is_solved));
        assert!(kind > 0, "no case has n = {n} and is_solved = {is_solved}");
    }
    for vectors in 1..=3 {
        let is_wide = |case: &Case| palette(case.board()).len().div_ceil(4) == vectors;
        assert!(count(&|case, nodes, _| is_wide(case) && nodes.len() > 10) > 0, "K = {vectors}");
    }
    let restarts = count(&|case, nodes, _| nodes.iter().skip(1).any(|node| node == case));
    assert!(restarts >= 10, "only {restarts} searches have a second round");
    let nodes: usize = searches.iter().map(|(_, (nodes, _))| nodes.len()).sum();
    println!("{}: {} cases, {nodes} nodes, {restarts} with restarts", rules.name(), inputs.len());
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_model_visits_the_same_nodes_under_original() {
    assert_same_nodes(Rules::Original);
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_model_visits_the_same_nodes_under_statement() {
    assert_same_nodes(Rules::Statement);
}

/// The bound's masks and the key's hash at one node.
struct Filters<'a>(&'a Case);

impl Task for Filters<'_> {
    type Output = [u64; 4];

    #[inline(always)]
    fn run<C: Cpu>(self) -> [u64; 4] {
        let (board, left) = (self.0.board(), self.0.moves());
        let mut lanes = lanes(board, &palette(board));
        lanes.resize(12, 0);
        let board: [_; 3] = std::array::from_fn(|k| C::Words::from_array(lanes.as_chunks().0[k]));
        let (counts, planes) = (Counts::of(board), ColourPlanes::of(board));
        let real = Swaps::of(board, planes.occupied(), Rules::Original).real;
        [
            counts.planned_swaps::<C::Words>(left),
            counts.promising::<C::Words>(planes, real, left - 1),
            last_swaps(board, planes.occupied()),
            Key::new(planes.0, left).hash(),
        ]
    }
}

/// A log hides the last move's swaps, and any swap that one filter keeps and another drops.
#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_model_has_the_same_filters() {
    let (solver, mut rng) = (Solver::new(Rules::Original), Rng::new(14));
    let mut sample = Nodes::new();
    for (mut nodes, _) in cases(Rules::Original).filter_map(|case| search(&solver, &case)) {
        rng.shuffle(&mut nodes);
        sample.extend(nodes.into_iter().take(30));
    }
    assert_eq!(BTreeSet::from_iter(sample.iter().map(Case::moves)), (1..=9).collect());
    println!("{} boards", sample.len());
    let pair = |node| (one_line(node), spaced(Backend::current().run(Filters(node))));
    crate::assert_lean_agrees(&["mayan", "filters"], sample.iter().map(pair));
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_translated_move_leaves_the_same_boards() {
    let rules = Rules::Statement;
    let pair = |case: Case| {
        let (board, palette) = (case.board(), palette(case.board()));
        let after = |played| lanes(rules.play(board, played).unwrap().after(), &palette);
        (one_line(&case), spaced(rules.legal_moves(board).into_iter().flat_map(after)))
    };
    let modelled = cases(rules).step_by(4).filter(|case| palette(case.board()).len() <= 12);
    crate::assert_lean_agrees(&["mayan", "moves"], modelled.map(pair));
}
