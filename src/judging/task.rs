//! What a program is asked to do: the rules, what it prints, and the cases that it may be given.

use super::difference::Difference;
use super::output::{self, EITHER_DIGIT};
use super::rules::{Judged, Reading};
use super::switches::Switches;
use crate::cases::Misreading;
use crate::lanes::Backend;
use crate::model::parts::{Part, Parts, one_line};
use crate::words::{Message, say};

#[derive(Clone, Copy, Debug)]
pub struct Task<P> {
    pub rules: P,
    /// Whether the other rule set, if there is one, is accepted too.
    pub accepts_either: bool,
    /// What the program prints.
    pub parts: Parts,
    /// Cases have only this many of the first colours.
    pub colours: Option<usize>,
    /// Whether one process answers many cases, with one line for each.
    pub is_persistent: bool,
    pub switches: Switches,
    /// Whether a case must have only one right output, as one in a pack must.
    pub needs_one_output: bool,
}

/// A case with the output that a program has to print for it.
#[derive(Clone, Debug)]
pub struct Question<P: Judged> {
    pub task: Task<P>,
    /// The reading of the rules that `answer` and `output` follow.
    pub reading: Reading<P>,
    pub family: &'static str,
    pub case: P::Case,
    pub answer: P::Answer,
    pub output: String,
    /// Whether the input has blanks at the ends of lines, as an official test has.
    pub has_blanks: bool,
    /// Whether a correct program may need seconds for it.
    pub is_large: bool,
}

impl<P: Judged> Task<P> {
    /// Asks for the contest's answer, to a case of any colours.
    pub fn new(rules: P, accepts_either: bool) -> Self {
        let parts = Parts::new(P::CONTEST_PARTS);
        Self {
            rules,
            accepts_either,
            parts,
            colours: None,
            is_persistent: false,
            switches: Switches::default(),
            needs_one_output: false,
        }
    }

    /// Asks for these parts. An empty list changes nothing.
    pub fn comparing(self, list: &[Part]) -> Result<Self, Message> {
        for (place, part) in list.iter().enumerate() {
            if !P::PARTS.contains(part) {
                let known = Vec::from_iter(P::PARTS.iter().map(Part::to_string)).join(", ");
                let (puzzle, rules) = (P::PUZZLE, self.rules.name());
                return Err(say!("unknown-part", puzzle, rules, part, known));
            }
            if list[..place].contains(part) {
                return Err(say!("repeated-part", part));
            }
        }
        Ok(if list.is_empty() { self } else { Self { parts: Parts::new(list), ..self } })
    }

    /// Call it after [`Self::comparing`].
    #[cfg(feature = "cli")]
    pub fn with_switches(self, switches: Switches) -> Result<Self, Message> {
        P::refuses(switches, self.parts).map_or(Ok(Self { switches, ..self }), Err)
    }

    pub fn with_colour_limit(self, colours: Option<usize>) -> Result<Self, Message> {
        match colours {
            Some(count) if !(1..=P::MOST_COLOURS).contains(&count) => {
                Err(say!("colours-out-of-range", puzzle = P::PUZZLE, most = P::MOST_COLOURS, count))
            }
            _ => Ok(Self { colours: colours.filter(|&count| count < P::MOST_COLOURS), ..self }),
        }
    }

    /// The other rule set that is accepted.
    pub fn alternative(self) -> Option<P> {
        self.rules.alternative().filter(|_| self.accepts_either)
    }

    /// Every accepted rule set, the puzzle's own first.
    pub fn accepted(self) -> impl Iterator<Item = P> {
        [self.rules].into_iter().chain(self.alternative())
    }

    /// The accepted rule set that allows the most moves.
    pub fn most_permissive(self) -> P {
        self.accepted().min_by_key(|rules| rules.forbids_some_moves()).unwrap_or(self.rules)
    }

    /// Every accepted reading that the output can tell from the others, the puzzle's own first.
    pub fn readings(self) -> impl Iterator<Item = Reading<P>> {
        let disputes = P::disputes(self.switches, self.parts);
        let rule_sets = self.accepted().take(if disputes.is_empty() { 2 } else { 0 });
        rule_sets.map(Reading::Rules).chain(disputes.into_iter().map(Reading::Disputed))
    }

    pub fn has_boards(self) -> bool {
        self.parts.iter().any(Part::is_board)
    }

    pub fn asks_for_contests_answer(self) -> bool {
        self.parts == Parts::new(P::CONTEST_PARTS)
    }

    pub fn allows_colours_of(self, case: &P::Case) -> bool {
        self.colours.is_none_or(|limit| P::colours_needed(case) <= limit)
    }

    /// Whether the case keeps to the colours and the switches.
    pub fn admits(self, case: &P::Case) -> bool {
        self.allows_colours_of(case) && self.rules.admits(case, self.switches)
    }

    /// The question, if the case is admitted and the output of every reading would pass.
    pub fn question(self, family: &'static str, case: P::Case) -> Option<Question<P>> {
        let own = Reading::Rules(self.rules);
        let question = self.admits(&case).then(|| self.question_under(own, family, case))?;
        let agrees = |reading| {
            let other = self.question_under(reading, family, case).output;
            other == question.output || output::matches(other.as_bytes(), &question.output)
        };
        let is_wanted =
            !(self.needs_one_output && question.output.contains(char::from(EITHER_DIGIT)));
        (is_wanted && self.readings().skip(1).all(agrees)).then_some(question)
    }

    /// Whether the case is admitted, and shows which reading a program follows.
    pub fn tells_readings_apart(self, case: P::Case) -> bool {
        let mut outputs =
            self.readings().map(|reading| self.question_under(reading, "", case).output);
        self.admits(&case)
            && outputs.next().is_some_and(|first| outputs.any(|other| other != first))
    }

    /// The rules and the switches of a reading.
    fn under(self, reading: Reading<P>) -> (P, Switches) {
        match reading {
            Reading::Rules(rules) => (rules.switched(self.switches), self.switches),
            Reading::Disputed(switches) => (self.rules.switched(switches), switches),
        }
    }

    /// The question for a program that follows `reading`.
    pub fn question_under(
        self,
        reading: Reading<P>,
        family: &'static str,
        case: P::Case,
    ) -> Question<P> {
        let (rules, switches) = self.under(reading);
        let (answer, output) = if self.asks_for_contests_answer() {
            let answer = rules.expected(&case);
            let output = answer.to_string();
            (answer, output)
        } else {
            let trace = P::reread(rules.fast_trace(&case, Backend::current()), switches);
            (P::answer_of(&trace), P::printed(&trace, self.parts, switches))
        };
        let output = self.laid_out(output);
        Question {
            task: self,
            reading,
            family,
            case,
            answer,
            output,
            has_blanks: false,
            is_large: false,
        }
    }

    fn laid_out(self, output: String) -> String {
        if self.is_persistent { one_line(output) } else { output }
    }
}

impl<P: Judged> Question<P> {
    /// The contest's text of the case.
    pub fn text(&self) -> String {
        let text = self.case.to_string();
        if !self.has_blanks {
            return text;
        }
        let ending = |line: &str| if line.contains(' ') { " \n" } else { "\n" };
        text.lines().flat_map(|line| [line, ending(line)]).collect()
    }

    /// The text that the program gets. For a persistent program it is one line.
    pub fn input(&self) -> String {
        if !self.task.is_persistent {
            return self.text();
        }
        let mut line = one_line(self.case.to_string());
        line.pop();
        line + "\n"
    }

    /// The same question about another case, unless the accepted readings differ on that.
    pub fn with_case(&self, case: P::Case) -> Option<Self> {
        Some(Self { has_blanks: self.has_blanks, ..self.task.question(self.family, case)? })
    }

    /// The same question, for a program that follows `reading`.
    pub fn under(&self, reading: Reading<P>) -> Self {
        let Self { has_blanks, is_large, .. } = *self;
        Self { has_blanks, is_large, ..self.task.question_under(reading, self.family, self.case) }
    }

    /// The number of puyos or blocks.
    pub fn pieces(&self) -> usize {
        P::weight(&self.case)[0]
    }

    /// Whether the misreading prints something else. It is false if that takes too long to tell.
    pub fn exposes(&self, misreading: &Misreading<P::Case>) -> bool {
        let predicted = (misreading.predict)(&self.case, self.task.parts);
        predicted.is_some_and(|predicted| self.task.laid_out(predicted) != self.output)
    }

    /// The trace of the right answer, from a reference.
    pub fn trace(&self) -> P::Trace {
        let (rules, switches) = self.task.under(self.reading);
        P::reread(rules.replayed(&self.case, &self.answer), switches)
    }

    /// The first place where `printed` differs from the right output.
    pub fn difference(&self, printed: &[u8]) -> Option<Difference> {
        // If both rule sets are accepted, a move is illegal only if both forbid it.
        let (task, switches) = (self.task, self.task.under(self.reading).1);
        task.most_permissive().difference(&self.trace(), task.parts, switches, printed)
    }

    /// The right output as a file, with its own line ends even for a persistent program.
    #[cfg(feature = "cli")]
    pub fn output_file(&self) -> String {
        let task = Task { is_persistent: false, ..self.task };
        let own = self
            .task
            .is_persistent
            .then(|| task.question_under(self.reading, self.family, self.case));
        output::as_file(&own.as_ref().unwrap_or(self).output)
    }

    /// Checks the expected output against the references, before anyone is blamed for differing
    /// from it. Returns whether they could check all of it in a reasonable time.
    pub fn confirm(&self) -> Result<bool, Message> {
        let Self { task, case, answer, .. } = self;
        let (rules, switches) = task.under(self.reading);
        let replayed = P::printed(&self.trace(), task.parts, switches);
        let confirmed = rules.affordable_answer(case);
        if task.laid_out(replayed) != self.output
            || confirmed.as_ref().is_some_and(|it| it != answer)
        {
            return Err(say!("engines-disagree", case));
        }
        Ok(confirmed.is_some())
    }
}
