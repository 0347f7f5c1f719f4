//! What the puzzles tell the tools that look for faults in other programs.

/// How far a shrinker looks for a smaller case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One cut. There are few, and the largest come first.
    Near,
    /// Several pieces at once. There are many, so they wait until the near ones stall.
    Far,
}

/// Orders cases, simplest first. The first number counts the pieces.
pub type Weight = [usize; 4];

/// The output of a misreading program; none if it is too costly to tell.
type Prediction<Case> = Box<dyn Fn(&Case) -> Option<String>>;

/// A known way to get the rules wrong.
pub struct Misreading<Case> {
    /// What such a program does, such as `counts each group as a link`.
    pub about: &'static str,
    /// What it prints.
    pub predict: Prediction<Case>,
}

impl<Case> Misreading<Case> {
    /// Whether it prints something other than `answer`; none if it is too costly to tell.
    pub fn errs(&self, case: &Case, answer: &impl ToString) -> Option<bool> {
        (self.predict)(case).map(|output| output != answer.to_string())
    }
}

/// A guarantee of the contest that a case breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The line of the case's text, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}
