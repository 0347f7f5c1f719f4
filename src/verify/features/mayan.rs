use super::Features;
use crate::model::mayan::{Board, Direction, HEIGHT, Trace, Turn, WIDTH};

pub fn of(Trace { case, turns, .. }: &Trace) -> Vec<String> {
    let (mut features, board) = (Features::default(), &case.board);
    features.add(turns.is_none(), "no solution");
    let turns = turns.as_deref().unwrap_or_default();
    for (before, turn) in [board].into_iter().chain(turns.iter().map(Turn::after)).zip(turns) {
        add_turn(&mut features, before, turn);
    }
    let colours = board.colours();
    let highest = colours.iter().max().map_or(0, |&colour| usize::from(colour));
    features.add(highest > colours.len(), "a gap in the colours' numbers");
    features.add((0..WIDTH).any(|x| board.column(x).len() == HEIGHT), "a column of seven blocks");
    features.add((0..WIDTH).any(|x| board.column(x).is_empty()), "an empty column");
    features.add(!turns.is_empty(), "a solution");
    features.add_counts(2, case.moves(), "n of # or more");
    features.add_counts(3, highest, "a colour of # or more");
    features.add_counts(7, board.blocks().count(), "# blocks or more");
    features.0
}

fn add_turn(features: &mut Features, before: &Board, Turn { played, landed, links }: &Turn) {
    let (block, other) = (before.get(played.x, played.y), before.get(played.target_x(), played.y));
    features.add(played.direction == Direction::Left, "a move to the left in the answer");
    features.add(other.is_none(), "a move into an empty cell in the answer");
    features.add(block == other, "a swap of equal colours in the answer");
    features.add(links.is_empty(), "a move that clears nothing in the answer");
    features.add_counts(2, links.len(), "a move that clears # times or more");
    for (before, link) in [landed].into_iter().chain(links.iter().map(|it| &it.after)).zip(links) {
        let colour = |place: usize| before.get(link.popped[place].x, link.popped[place].y);
        let is_mixed = (0..link.popped.len()).any(|place| colour(place) != colour(0));
        features.add(is_mixed, "two colours that clear at once");
        features.add_counts(4, link.popped.len(), "# blocks or more that clear at once");
        let highest = link.popped.iter().map(|at| at.y).max().unwrap_or(0);
        features.add_counts(3, highest, "a clear at y = # or higher");
        features.add(link.popped.iter().any(|at| at.x == 0), "a clear in the leftmost column");
        features
            .add(link.popped.iter().any(|at| at.x + 1 == WIDTH), "a clear in the rightmost column");
    }
}
