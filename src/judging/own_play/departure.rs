//! Finding where a Puyo program's own boards leave the rules.
//!
//! Programs pass through many boards in the middle of a pop or a fall. So a step is blamed only
//! if it is over, and if the program never takes it back.

use super::habits::{Cells, EMPTY, Habits, Snapshot, right_boards};
use super::{OwnPlay, Place, Sources, Step};
use crate::format::scene::Piece;
use crate::judging::difference::Columns;
use crate::model::Position;
use crate::model::puyo::{Field, VISIBLE_ROWS, WIDTH};
use crate::words::{Message, say};

/// A watched run on a failing case.
pub struct Watched<'a> {
    pub log: &'a [Snapshot],
    pub habits: &'a Habits,
    pub sources: &'a Sources,
    /// Whether the log goes on to the program's normal end.
    pub has_finished: bool,
    /// The number that it has printed, if that was all.
    pub printed: Option<usize>,
}

/// What one link has come to.
enum Progress {
    /// The right board is at this place in the rest of the log.
    Reached(usize),
    /// The last step is the one that the rules cannot give.
    Departed(Message),
    Ended(Option<Message>),
}

struct Player<'a> {
    watched: &'a Watched<'a>,
    steps: Vec<Step>,
}

impl Watched<'_> {
    /// The program's steps, and what they show. There are none if its board never held the input.
    pub fn follow(&self, field: &Field) -> Option<(OwnPlay, Option<Message>)> {
        let (mut before, links) = right_boards(field);
        let read = self.log.iter().position(|it| it.cells == before)?;
        let length = self.log[read + 1..].iter().take_while(|it| !self.is_cleaning_up(it)).count();
        let (mut log, mut player) =
            (&self.log[read..=read + length], Player { watched: self, steps: Vec::new() });
        player.add(say!("step-input"), &log[..1], before, Vec::new());
        for link in 1.. {
            // Until the last time that it has this board, the program has only marked cells and put them back.
            let rest = &log[log.iter().rposition(|it| it.cells == before)? + 1..];
            let progress = match links.get(link - 1) {
                Some(&right) => player.play_link(link, before, right, rest),
                None => player.finish(link - 1, before, rest),
            };
            let (departure, finding) = match progress {
                Progress::Reached(place) => {
                    (log, before) = (&rest[place..], rest[place].cells);
                    continue;
                }
                Progress::Departed(finding) => (Some(player.steps.len() - 1), Some(finding)),
                Progress::Ended(finding) => (None, finding),
            };
            return Some((OwnPlay { steps: player.steps, departure }, finding));
        }
        None
    }

    /// Memory that has been freed, or whose function has returned, is soon used for other things.
    fn is_cleaning_up(&self, snapshot: &Snapshot) -> bool {
        let Habits { pop_lines, fall_lines, last_lines, .. } = self.habits;
        snapshot.place.is_none_or(|place| {
            let text = self.sources.text(place);
            let is_exit = text == "}" || text.starts_with("return");
            last_lines.contains(&place)
                || is_exit && !pop_lines.contains(&place) && !fall_lines.contains(&place)
        })
    }

    /// The writes at the start of `rest` that only empty cells of `before`, up to the next fall.
    fn pop<'a>(&self, before: Cells, rest: &'a [Snapshot]) -> &'a [Snapshot] {
        let is_pop = |(number, it): &(usize, &Snapshot)| {
            self.habits.pops_in_place
                && !it.place.is_some_and(|place| self.habits.fall_lines.contains(&place))
                && (*number == 0 || it.ran.is_disjoint(&self.habits.fall_loops))
                && cells_where(|at| it.cells[at] != EMPTY && it.cells[at] != before[at]).is_empty()
        };
        &rest[..rest.iter().enumerate().take_while(is_pop).count()]
    }
}

impl Player<'_> {
    /// Adds the board after these writes. Returns their lines as words.
    fn add(
        &mut self,
        caption: Message,
        writes: &[Snapshot],
        right: Cells,
        marked: Vec<usize>,
    ) -> Message {
        let last = writes.last().expect("a step has a write");
        let (own, right, marked) =
            (columns(last.cells), columns(right), marked.into_iter().map(position).collect());
        self.steps.push(Step { caption, place: last.place, own, right, marked });
        let Place { file, line } = last.place.unwrap_or(Place { file: 0, line: 0 });
        // Lines that are far apart are in different functions, and no range.
        let near = writes
            .iter()
            .filter_map(|it| it.place)
            .filter(|it| it.file == file && it.line.abs_diff(line) < 10);
        let (first, last) =
            near.fold((line, line), |(first, last), it| (first.min(it.line), last.max(it.line)));
        if first == last { say!("one-line", line) } else { say!("several-lines", first, last) }
    }

    fn play_link(
        &mut self,
        link: usize,
        before: Cells,
        [popped, fallen]: [Cells; 2],
        rest: &[Snapshot],
    ) -> Progress {
        let (watched, pop) = (self.watched, self.watched.pop(before, rest));
        let is_over = |length: usize| length < rest.len() || watched.has_finished;
        let reached = rest.iter().position(|it| it.cells == fallen);
        let own = pop
            .last()
            .map(|it| it.cells)
            .filter(|_| is_over(pop.len()) && reached.is_none_or(|it| it + 1 >= pop.len()));
        if let Some(own) = own {
            let extra = cells_where(|at| own[at] == EMPTY && popped[at] != EMPTY);
            let missed = cells_where(|at| own[at] != EMPTY && popped[at] == EMPTY);
            if extra.iter().any(|at| is_lost(at % WIDTH, fallen, &rest[pop.len() - 1..])) {
                let (puyos, lines) =
                    (extra.len(), self.add(say!("step-pop", link), pop, popped, extra));
                return Progress::Departed(say!("popped-too-many", lines, puyos, link));
            } else if extra.is_empty() && !missed.is_empty() {
                let gone = cells_where(|at| own[at] != before[at]).len();
                let (puyos, lines) =
                    (missed.len(), self.add(say!("step-pop", link), pop, popped, missed));
                return Progress::Departed(say!("popped-too-few", lines, gone, puyos, link));
            } else if own == popped {
                self.add(say!("step-pop", link), pop, popped, Vec::new());
            }
        }
        if let Some(reached) = reached {
            if own != Some(fallen) {
                self.add(say!("step-fall", link), &rest[..=reached], fallen, Vec::new());
            }
            return Progress::Reached(reached);
        } else if rest.is_empty() && watched.printed.is_some_and(|printed| printed > link) {
            // It has counted later links, so it may have played them on a copy.
            return Progress::Ended(None);
        } else if rest.is_empty() {
            let can_pop = cells_where(|at| popped[at] != before[at]);
            let step = self.steps.last_mut().expect("the input is a step");
            let marked = can_pop.iter().copied().map(position);
            step.marked.extend(marked.filter(|_| watched.has_finished));
            return Progress::Ended(
                watched
                    .has_finished
                    .then(|| say!("stops-early", links = link - 1, puyos = can_pop.len())),
            );
        }
        let is_fall = |it: &&Snapshot| {
            !it.place.is_some_and(|place| watched.habits.pop_lines.contains(&place))
        };
        let end = pop.len() + rest[pop.len()..].iter().take_while(is_fall).count();
        if own == Some(popped) && is_over(end) {
            return self.blame_fall(link, fallen, &rest[..end], pop.len());
        }
        // The steps of this program cannot be told apart, so only what is beyond repair is shown.
        let lost =
            (0..rest.len()).find(|&from| (0..WIDTH).any(|x| is_lost(x, fallen, &rest[from..])));
        let Some(last) =
            lost.filter(|&it| is_over(it + 1)).or(watched.has_finished.then(|| rest.len() - 1))
        else {
            return Progress::Ended(None);
        };
        let differing = cells_where(|at| rest[last].cells[at] != fallen[at]);
        let lines = self.add(say!("step-fall", link), &rest[last..=last], fallen, differing);
        Progress::Departed(if lost.is_some() {
            say!("board-beyond-repair", lines, link)
        } else {
            say!("link-left-unfinished", lines, link)
        })
    }

    /// The first `pop` of the writes have popped the right puyos.
    fn blame_fall(
        &mut self,
        link: usize,
        fallen: Cells,
        writes: &[Snapshot],
        pop: usize,
    ) -> Progress {
        let own = writes[writes.len() - 1].cells;
        let floating = cells_where(|at| own[at] != EMPTY && own.get(at + WIDTH) == Some(&EMPTY));
        let (has_same_puyos, puyos) =
            ((0..WIDTH).all(|x| column(own, x).eq(column(fallen, x))), floating.len());
        let marked =
            if has_same_puyos { floating } else { cells_where(|at| own[at] != fallen[at]) };
        let lines =
            self.add(say!("step-fall", link), &writes[pop.min(writes.len() - 1)..], fallen, marked);
        Progress::Departed(match has_same_puyos {
            true if pop == writes.len() => say!("nothing-falls", lines, puyos, link),
            true => say!("still-floats", lines, puyos, link),
            false => say!("fall-changes-puyos", lines, link),
        })
    }

    /// The program has played all `links`, and has come to the right `last` board.
    fn finish(&mut self, links: usize, last: Cells, rest: &[Snapshot]) -> Progress {
        let (watched, pop) = (self.watched, self.watched.pop(last, rest));
        let Some(printed) = watched.printed.filter(|_| watched.has_finished) else {
            return Progress::Ended(None);
        };
        let extra =
            pop.last().map(|own| cells_where(|at| own.cells[at] != last[at])).unwrap_or_default();
        if printed > links
            && extra.iter().any(|at| is_lost(at % WIDTH, last, &rest[pop.len() - 1..]))
        {
            let (puyos, link) = (extra.len(), links + 1);
            let lines = self.add(say!("step-pop", link), pop, last, extra);
            return Progress::Departed(say!("popped-after-the-end", lines, puyos));
        }
        Progress::Ended(rest.is_empty().then(|| match (1..links).contains(&printed) {
            // A program that lets puyos fall in the middle of its search may play two links as one.
            true => say!("links-may-run-together", printed, links),
            false => say!("only-the-count-is-wrong", printed, links),
        }))
    }
}

fn position(at: usize) -> Position {
    Position { x: at % WIDTH, y: VISIBLE_ROWS - 1 - at / WIDTH }
}

fn cells_where(holds: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..WIDTH * VISIBLE_ROWS).filter(|&at| holds(at)).collect()
}

/// The puyos of a column, from the top.
fn column(cells: Cells, x: usize) -> impl Iterator<Item = u8> {
    cells.into_iter().skip(x).step_by(WIDTH).filter(|&cell| cell != EMPTY)
}

/// Whether column `x` lacks some of the puyos that it should have, in each of these boards.
fn is_lost(x: usize, right: Cells, boards: &[Snapshot]) -> bool {
    boards.iter().all(|it| {
        let mut own = column(it.cells, x);
        !column(right, x).all(|puyo| own.any(|cell| cell == puyo))
    })
}

fn columns(cells: Cells) -> Columns {
    let piece = |cell: u8| (cell != EMPTY).then_some(Piece::Puyo(cell.into()));
    (0..WIDTH)
        .map(|x| (0..VISIBLE_ROWS).rev().map(|row| piece(cells[row * WIDTH + x])).collect())
        .collect()
}
