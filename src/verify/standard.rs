//! What a program is held to: the rules, what it prints, and the cases that it may be given.

use super::Verified;
use crate::cases::Misreading;
use crate::lanes::Backend;
use crate::model::parts::{Part, Parts, one_line};

#[derive(Clone, Copy, Debug)]
pub struct Standard<P> {
    pub puzzle: P,
    /// Whether the alternative rule set, if there is one, is accepted too.
    pub is_lenient: bool,
    /// What the program prints.
    pub parts: Parts,
    /// Cases have only this many of the first colours.
    pub colours: Option<usize>,
    /// Whether one process answers many cases, a line each.
    pub is_persistent: bool,
}

/// One of the ways in which a correct program may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading<P> {
    Rules(P),
    /// The puzzle's rules, with [`Verified::DISPUTE`] decided the other way.
    Dissent,
}

#[derive(Clone, Debug)]
pub struct Question<P: Verified> {
    pub family: &'static str,
    pub case: P::Case,
    pub answer: P::Answer,
    /// What the program has to print.
    pub output: String,
}

impl<P: Verified> Standard<P> {
    /// The contest's answer, to a case of any colours.
    pub fn new(puzzle: P, is_lenient: bool) -> Self {
        let parts = Parts::new(P::CONTEST_PARTS);
        Self { puzzle, is_lenient, parts, colours: None, is_persistent: false }
    }

    /// Asks for these parts. An empty list changes nothing.
    pub fn comparing(self, list: &[Part]) -> Result<Self, String> {
        for (place, part) in list.iter().enumerate() {
            if !P::PARTS.contains(part) {
                let known: Vec<_> = P::PARTS.iter().map(Part::to_string).collect();
                let (puzzle, rules, known) = (P::PUZZLE, self.puzzle.name(), known.join(", "));
                return Err(format!(
                    "{puzzle} under the {rules} rules has no {part}, only {known}"
                ));
            }
            if list[..place].contains(part) {
                return Err(format!("{part} is named twice"));
            }
        }
        Ok(if list.is_empty() { self } else { Self { parts: Parts::new(list), ..self } })
    }

    pub fn within(self, colours: Option<usize>) -> Result<Self, String> {
        match colours {
            Some(count) if !(1..=P::MOST_COLOURS).contains(&count) => {
                Err(format!("{} has 1 to {} colours, not {count}", P::PUZZLE, P::MOST_COLOURS))
            }
            _ => Ok(Self { colours: colours.filter(|&count| count < P::MOST_COLOURS), ..self }),
        }
    }

    /// The other rule set that is accepted.
    pub fn alternative(self) -> Option<P> {
        self.puzzle.alternative().filter(|_| self.is_lenient)
    }

    /// Every accepted rule set, the puzzle's own first.
    pub fn accepted(self) -> impl Iterator<Item = P> {
        [self.puzzle].into_iter().chain(self.alternative())
    }

    /// Every accepted reading that the output can tell from the others, the puzzle's own first.
    pub fn readings(self) -> impl Iterator<Item = Reading<P>> {
        let shows_dispute = P::DISPUTE.is_some() && self.has_boards();
        self.accepted().map(Reading::Rules).chain(shows_dispute.then_some(Reading::Dissent))
    }

    pub fn has_boards(self) -> bool {
        self.parts.iter().any(Part::is_board)
    }

    pub fn is_contests(self) -> bool {
        self.parts == Parts::new(P::CONTEST_PARTS)
    }

    pub fn admits(self, case: &P::Case) -> bool {
        self.colours.is_none_or(|limit| P::colours_needed(case) <= limit)
    }

    /// The question, if the case keeps to the colours and every reading gives the same output.
    pub fn question(self, family: &'static str, case: P::Case) -> Option<Question<P>> {
        if !self.admits(&case) {
            return None;
        }
        let (answer, output) = if self.is_contests() {
            let answer = self.puzzle.expected(&case);
            let output = answer.to_string();
            (answer, output)
        } else {
            let trace = self.puzzle.fast_trace(&case, Backend::current());
            let output = P::printed(&trace, self.parts);
            let dissent = self.puzzle.dissenting_trace(&trace);
            if dissent.is_some_and(|dissent| P::printed(&dissent, self.parts) != output) {
                return None;
            }
            (P::answer_of(&trace), output)
        };
        let is_agreed = self.alternative().is_none_or(|other| other.expected(&case) == answer);
        let output = self.laid_out(output);
        is_agreed.then_some(Question { family, case, answer, output })
    }

    /// What a program prints that follows `reading`.
    pub fn output(self, reading: Reading<P>, case: &P::Case) -> String {
        let trace = |rules: P| rules.fast_trace(case, Backend::current());
        let trace = match reading {
            Reading::Rules(rules) => trace(rules),
            Reading::Dissent => {
                let own = trace(self.puzzle);
                self.puzzle.dissenting_trace(&own).unwrap_or(own)
            }
        };
        self.laid_out(P::printed(&trace, self.parts))
    }

    /// Whether the misreading prints something else; none if that takes too long to tell.
    pub fn exposes(self, question: &Question<P>, mistake: &Misreading<P::Case>) -> Option<bool> {
        let predicted = (mistake.predict)(&question.case, self.parts)?;
        Some(self.laid_out(predicted) != question.output)
    }

    /// Holds a question to the references. Returns whether they could afford its answer.
    pub fn confirm(
        self,
        Question { case, answer, output, .. }: &Question<P>,
    ) -> Result<bool, String> {
        let replayed = P::printed(&self.puzzle.replayed(case, answer), self.parts);
        if self.laid_out(replayed) != *output {
            return Err(super::engines_disagree(case));
        }
        self.puzzle.confirm(case, answer)
    }

    fn laid_out(self, output: String) -> String {
        if self.is_persistent { one_line(output) } else { output }
    }
}

/// A case as a persistent program gets it, without the line end.
#[cfg(feature = "cli")]
pub fn case_line(case: &impl ToString) -> String {
    let mut line = one_line(case.to_string());
    line.pop();
    line
}
