//! The items of `chainfall::puyo`.

use chainfall::puyo::{Boj, Chain, Field, Link, Puyo, Trace, Tsu};
use chainfall::{BoardError, Engine, Puzzle};

use crate::{coordinates, field, puyo_sample};

const ENGINES: [Engine; 2] = [Engine::Fast, Engine::Reference];

#[test]
fn letters() {
    const COLOURS: [Puyo; 5] = Puyo::COLOURS;
    const GARBAGE: char = Puyo::Garbage.letter();
    assert_eq!(COLOURS, [Puyo::Red, Puyo::Green, Puyo::Blue, Puyo::Purple, Puyo::Yellow]);
    assert_eq!((COLOURS.map(Puyo::letter), GARBAGE), (['R', 'G', 'B', 'P', 'Y'], 'O'));
    assert_eq!(['R', 'G', 'B', 'P', 'Y'].map(Puyo::from_letter), COLOURS.map(Some));
    assert_eq!(['O', 'r', '.'].map(Puyo::from_letter), [Some(Puyo::Garbage), None, None]);
}

#[test]
fn constants() {
    const BOJ: [usize; 2] = [<Field>::WIDTH, <Field>::HEIGHT];
    const TSU: [usize; 2] = [Field::<Tsu>::WIDTH, Field::<Tsu>::HEIGHT];
    assert_eq!((BOJ, TSU), ([6, 12], [6, 13]));
    assert_eq!(Field::<Boj>::EMPTY.to_string(), "......\n".repeat(12));
    assert_eq!(Field::<Tsu>::EMPTY.to_string(), "......\n".repeat(13));
    assert!(matches!(field::<Boj>(&[]), Field::<Boj>::EMPTY));
}

#[test]
fn a_field_is_built_and_read_by_cell() -> Result<(), BoardError> {
    let mut calls = 0;
    let floating: Field = Field::from_fn(|x: usize, y: usize| {
        calls += 1;
        ((x, y) == (2, 1)).then_some(Puyo::Blue)
    })?;
    assert_eq!(calls, 72);
    assert_eq!(floating, field(&["..B...", "......"]));
    assert_eq!(floating.get(2, 1), Some(Puyo::Blue));
    assert_eq!([floating.get(2, 0), floating.get(6, 0), floating.get(0, 99)], [None; 3]);
    assert!(!floating.is_settled() && puyo_sample::<Boj>().is_settled());

    let garbage = |_, _| Some(Puyo::Garbage);
    assert!(Field::<Boj>::from_fn(garbage).is_err());
    assert_eq!(Field::<Tsu>::from_fn(garbage)?.get(5, 12), Some(Puyo::Garbage));
    Ok(())
}

#[test]
fn a_field_parses_from_lenient_text_and_from_a_url() {
    let sample: Field = puyo_sample();
    let text = sample.to_string();
    assert_eq!(text, "......\n".repeat(8) + ".Y....\n.YG...\nRRYG..\nRRYGG.\n");
    for text in [format!("\u{FEFF}{text}"), text.replace('\n', "\r\n"), text.to_lowercase()] {
        assert_eq!(text.parse(), Ok(sample), "{text:?}");
    }
    assert_eq!("https://www.puyop.com/s/g99".parse(), Ok(field::<Boj>(&["G.RRRR"])));
    assert!(text.replace('Y', "O").parse::<Field>().is_err());
    assert!(text.repeat(2).parse::<Field>().is_err());
}

#[test]
fn answers() {
    for engine in ENGINES {
        let links: u8 = Boj.solve(&puyo_sample(), engine);
        assert_eq!(links, 3);
        let all: Vec<u8> = Boj.solve_all(&[puyo_sample(), Field::EMPTY], engine);
        assert_eq!(all, [3, 0]);

        let chain: Chain = Tsu.solve(&puyo_sample(), engine);
        let Chain { links, score, .. } = chain;
        assert_eq!((links, score), (3_u8, 1000_u32));
        assert_eq!(chain.to_string(), "3 1000");
        assert_eq!(
            Tsu.solve_all(&[puyo_sample(), Field::EMPTY], engine),
            [chain, Chain::default()]
        );
    }
}

#[test]
fn traces() {
    for engine in ENGINES {
        // With no type parameter, `Field`, `Trace` and `Link` are those of `Boj`.
        let Trace { start, links, .. }: Trace = Boj.trace(&puyo_sample(), engine);
        let (start, links): (Field, Vec<Link>) = (start, links);
        assert_eq!((start, links.len()), (puyo_sample(), 3));
        let Link { popped, after, score, .. } = links[0].clone();
        assert_eq!(coordinates(&popped), [(0, 0), (0, 1), (1, 0), (1, 1)]);
        assert!(popped.is_sorted());
        assert_eq!((after, score), (field(&["..G...", ".YYG..", ".YYGG."]), None));

        let trace: Trace<Tsu> = Tsu.trace(&puyo_sample(), engine);
        let scores: Vec<Option<u32>> = trace.links.iter().map(|link| link.score).collect();
        assert_eq!(scores, [Some(40), Some(320), Some(640)]);
    }
}

#[test]
fn a_trace_displays_as_text() {
    assert_eq!(
        Boj.trace(&field(&["G.RRRR"]), Engine::Fast).to_string(),
        "puyo, boj rules: 1 link\n\nlink 1: 4 pop\n G  . [R][R][R][R]\n\nend\n G  .  .  .  .  .\n"
    );
}
