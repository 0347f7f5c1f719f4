//! With few colours, the cases keep to them and stay hard.

use chainfall::internals::Cases;
use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Tsu};
use chainfall::{Engine, Puzzle, Stress};

fn cases<P: Puzzle>(puzzle: P, colours: usize, count: u64) -> Vec<P::Case> {
    let mut cases = Vec::new();
    Stress::new(puzzle).colours(colours).cases(count).run(|case| {
        cases.push(*case);
        puzzle.solve(case, Engine::Fast)
    });
    assert_eq!(cases.iter().find_map(P::Layers::violation), None);
    cases
}

#[test]
fn fields_keep_long_chains_and_garbage() {
    for (colours, longest) in [(1, [1, 6]), (2, [12, 12]), (3, [18, 19]), (4, [18, 19])] {
        let (boj, tsu) = (cases(Boj, colours, 500), cases(Tsu, colours, 500));
        let texts = boj.iter().map(ToString::to_string).chain(tsu.iter().map(ToString::to_string));
        let text: String = texts.collect();
        for (place, letter) in "RGBYP".chars().enumerate() {
            assert_eq!(text.contains(letter), place < colours, "{letter} of {colours}");
        }
        let links = [
            Boj.solve_all(&boj, Engine::Reference),
            Tsu.solve_all(&tsu, Engine::Reference).iter().map(|chain| chain.links).collect(),
        ];
        for (links, longest) in links.iter().zip(longest) {
            assert!(links.iter().max() >= Some(&longest), "{colours}: {links:?}");
            let long = links.iter().filter(|&&links| links >= 5).count();
            assert!(colours == 1 || long >= 50, "{colours}: {long}");
        }
        assert!(tsu.iter().filter(|field| field.to_string().contains('O')).count() >= 100);
    }
}

#[test]
fn boards_keep_solutions_and_cascades() {
    for (colours, deepest) in [(1, 1), (2, 4), (3, 6)] {
        let cases = cases(Rules::Original, colours, 150);
        assert_eq!(cases.iter().map(Rules::colours_needed).max(), Some(colours));
        let traces = cases.iter().map(|case| Rules::Original.trace(case, Engine::Fast));
        let solved: Vec<_> = traces.filter_map(|trace| trace.turns).collect();
        assert!(solved.len() >= 75, "{colours}: {}", solved.len());
        let links = solved.iter().flatten().map(|turn| turn.links.len()).max();
        assert!(links >= Some(deepest), "{colours}: {links:?}");
    }
}
