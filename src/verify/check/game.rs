use super::{Checked, Column, Coverage};
use crate::model::RuleSet;
use crate::model::game::{Answer, Game, Rules};
use crate::oracle::Oracle;
use crate::verify::compare::{Disagreement, FastEngine};

impl Checked for Rules {
    const BATCH: u64 = 10;
    const HAS_FIXED_ALPHABET: bool = false;
    const COLUMNS: &'static [Column] = &[
        ("cases", |coverage| coverage.cases),
        ("turns", |coverage| coverage.moves),
        ("links", |coverage| coverage.links),
        ("longest chain", |coverage| coverage.longest),
    ];

    fn check(
        self,
        engine: &FastEngine<Self>,
        game: &Game,
        coverage: &mut Coverage,
    ) -> Result<Answer, Disagreement> {
        let expected = self.reference_trace(game);
        coverage.moves += expected.turns.len() as u64;
        expected.turns.iter().for_each(|played| coverage.count_chain(played.links.len()));
        engine.compare_case(self, game, &expected).map(|()| Self::answer_of(&expected))
    }
}
