use std::process::ExitCode;

use anyhow::Result;

use super::{Common, Job};
use crate::api::Engine;
use crate::api::any_rules::AnyRules;
use crate::api::puyo::{self, Boj, Chain, Field, Trace};
use crate::cli::options::rules_name;
use crate::format::puyo::url;
use crate::model::RuleSet;

/// Count the links of a Puyo chain
///
/// A field is 12 rows of 6 cells, top row first, each . or one of R G B P Y. A share URL of
/// puyop.com, ishikawapuyo or Puyo Nexus can stand for a field or for a FILE; nothing is fetched.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall puyo field.txt
  chainfall puyo --batch --engine both fields.txt
  chainfall puyo --rules tsu --trace html 'https://www.puyop.com/s/4004g09y09yg' > chain.html")]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    common: Common,
    /// The rule set
    #[arg(long, default_value = Boj.name(), value_parser = rules_name(Some(Boj::PUZZLE)))]
    rules: AnyRules,
    /// Print the puyop.com URL of each field instead of the answer
    #[arg(long = "link", conflicts_with = "trace")]
    prints_urls: bool,
}

pub(in crate::cli) fn run(Args { common, rules, prints_urls }: Args) -> Result<ExitCode> {
    match rules {
        AnyRules::Boj(rules) => {
            super::run(Count { rules, print: print_links, prints_urls }, &common)
        }
        AnyRules::Tsu(rules) => {
            super::run(Count { rules, print: print_chains, prints_urls }, &common)
        }
        _ => unreachable!("the parser takes no others"),
    }
}

struct Count<R: puyo::Rules> {
    rules: R,
    print: fn(&[R::Answer], &mut Vec<u8>),
    prints_urls: bool,
}

impl<R: puyo::Rules> Job for Count<R> {
    type Puzzle = R::Layers;

    fn solve_all(&self, fields: &[Field<R>], engine: Engine) -> Result<Vec<R::Answer>> {
        Ok(self.rules.solve_all(fields, engine))
    }

    fn trace(&self, field: &Field<R>, engine: Engine) -> Result<Trace<R>> {
        Ok(self.rules.trace(field, engine))
    }

    fn print(&self, fields: &[Field<R>], answers: &[R::Answer], text: &mut Vec<u8>) {
        if !self.prints_urls {
            return (self.print)(answers, text);
        }
        for url in fields.iter().map(url::encode) {
            text.extend(url.bytes().chain([b'\n']));
        }
    }

    fn json(trace: &Trace<R>) -> String {
        trace.to_json()
    }
}

/// Uses a lookup table, since formatting an answer would cost more than computing it.
fn print_links(answers: &[u8], text: &mut Vec<u8>) {
    /// For each number, its line, and in the last byte that line's length.
    const LINES: [[u8; 4]; 100] = {
        let mut lines = [[0; 4]; 100];
        let mut number = 0;
        while number < 100 {
            let (tens, ones) = (b'0' + number / 10, b'0' + number % 10);
            lines[number as usize] =
                if number < 10 { [ones, b'\n', 0, 2] } else { [tens, ones, b'\n', 3] };
            number += 1;
        }
        lines
    };
    let mut end = text.len();
    text.resize(end + 3 * answers.len() + 1, 0);
    let room = text.as_mut_slice();
    for &links in answers {
        let line = LINES[usize::from(links)];
        room[end..end + 4].copy_from_slice(&line);
        end += usize::from(line[3]);
    }
    text.truncate(end);
}

fn print_chains(answers: &[Chain], text: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for chain in answers {
        text.extend_from_slice(digits.format(chain.links).as_bytes());
        text.push(b' ');
        text.extend_from_slice(digits.format(chain.score).as_bytes());
        text.push(b'\n');
    }
}
