//! The ways in which code names `Puzzle` and `puyo::Rules`. Each module imports as little as it
//! can, because a trait in scope could hide a missing method.

mod with_only_puzzle_imported {
    use chainfall::Puzzle;

    #[test]
    fn its_four_methods_are_in_scope() {
        let (boj, fast) = (chainfall::puyo::Boj, chainfall::Engine::Fast);
        let field = crate::puyo_sample();
        assert_eq!(boj.solve(&field, fast), 3);
        assert_eq!(boj.solve_all(&[field], fast), [3]);
        assert_eq!(boj.trace(&field, fast).links.len(), 3);
        assert!(boj.families().iter().any(|family| family.name() == "chains"));
    }
}

mod by_full_path {
    use chainfall::puyo::{Boj, Tsu};
    use chainfall::{Engine, Family, Puzzle, mayan, puyo};

    /// Compiles only if these are the puzzle's associated types.
    const fn has_types<P: Puzzle<Case = C, Answer = A, Trace = T>, C, A, T>() {}
    const _: () = has_types::<Boj, puyo::Field<Boj>, u8, puyo::Trace<Boj>>();
    const _: () = has_types::<Tsu, puyo::Field<Tsu>, puyo::Chain, puyo::Trace<Tsu>>();
    const _: () = has_types::<mayan::Rules, mayan::Case, mayan::Answer, mayan::Trace>();

    #[test]
    fn the_types_and_methods_belong_to_puzzle_itself() {
        let case: <Boj as Puzzle>::Case = crate::puyo_sample();
        let answer: <Boj as Puzzle>::Answer = <Boj as Puzzle>::solve(Boj, &case, Engine::Fast);
        let trace: <Boj as Puzzle>::Trace = Puzzle::trace(Boj, &case, Engine::Fast);
        assert_eq!((answer, trace.start), (3, case));
        assert_eq!(Puzzle::solve_all(Boj, &[case], Engine::Fast), [3]);
        let families: Vec<Family<<Boj as Puzzle>::Case>> = Puzzle::families(Boj);
        assert!(families.iter().any(|family| family.name() == "chains"));
    }
}

mod over_any_puzzle {
    use std::fmt::{Debug, Display};
    use std::hash::Hash;
    use std::str::FromStr;

    use chainfall::puyo::{Boj, Tsu};
    use chainfall::{Engine, Family, ParseError, Stress, mayan};

    fn is_shareable<T: Clone + Debug + Eq + Send + Sync + 'static>(_: &T) {}
    fn is_case<T: Copy + Display + Hash + FromStr<Err = ParseError>>(_: &T) {}

    #[derive(Clone, Debug, PartialEq, Eq)]
    struct Solved<P: chainfall::Puzzle> {
        puzzle: P,
        case: P::Case,
        answer: P::Answer,
        trace: P::Trace,
    }

    /// The answer, and the first line of the trace.
    fn describe<P: chainfall::Puzzle>(puzzle: P, text: &str) -> [String; 2] {
        let case: P::Case = text.parse().unwrap();
        let answer: P::Answer = puzzle.solve(&case, Engine::Fast);
        let trace: P::Trace = puzzle.trace(&case, Engine::Fast);
        assert_eq!(trace, puzzle.trace(&case, Engine::Reference));
        assert_eq!(puzzle.solve_all(&[case, case], Engine::Fast), [answer.clone(), answer.clone()]);

        let solved = Solved { puzzle, case, answer, trace };
        is_shareable(&solved);
        is_case(&solved.case);
        [solved.answer.to_string(), solved.trace.to_string().lines().next().unwrap().into()]
    }

    #[test]
    fn the_bound_gives_the_types_and_their_traits() {
        let field = crate::puyo_sample::<Boj>().to_string();
        assert_eq!(describe(Boj, &field), ["3", "puyo, boj rules: 3 links"]);
        assert_eq!(describe(Tsu, &field), ["3 1000", "puyo, tsu rules: 3 links, score 1000"]);
        assert_eq!(
            describe(mayan::Rules::Statement, &crate::one_move().to_string()),
            ["3 0 -1", "mayan, statement rules: solved in 1 move"]
        );
    }

    /// How many cases `Stress` asks for.
    fn stress<P: chainfall::Puzzle>(puzzle: P) -> u32 {
        let families: Vec<Family<P::Case>> = puzzle.families();
        let mut calls = 0;
        Stress::<P>::new(puzzle).family(families[0].name()).cases(3).run(|case: &P::Case| {
            calls += 1;
            puzzle.solve(case, Engine::Fast)
        });
        calls
    }

    #[test]
    fn the_bound_is_enough_for_stress() {
        for calls in [stress(Boj), stress(Tsu), stress(mayan::Rules::Original)] {
            assert!(calls >= 3);
        }
    }
}

/// `Puzzle` is not imported here: `R: Rules` has to bring it.
mod over_puyo_rules {
    use std::collections::HashSet;

    use chainfall::puyo::{Boj, Field, Link, Rules, Trace, Tsu};
    use chainfall::{Engine, Stress};

    #[derive(Clone, Debug, PartialEq, Eq)]
    struct Replay<R: Rules = Boj> {
        trace: Trace<R>,
        last: Option<Link<R>>,
        answer: R::Answer,
    }

    /// These types need no bound on their parameter.
    struct Unbounded<R> {
        field: Field<R>,
        stress: Stress<R>,
        families: Vec<chainfall::Family<Field<R>>>,
    }

    fn replay<R: Rules>(case: &R::Case) -> Replay<R> {
        let field: &Field<R> = case;
        let trace: R::Trace = R::default().trace(field, Engine::Fast);
        let last = trace.links.last().cloned();
        Replay { trace, last, answer: R::default().solve(field, Engine::Fast) }
    }

    fn as_puzzle<P: chainfall::Puzzle>(puzzle: P, case: &P::Case) -> P::Answer {
        puzzle.solve(case, Engine::Reference)
    }

    fn check<R: Rules>(rules: R, answer: &str, height: usize) {
        let field: Field<R> = crate::puyo_sample();
        let replay = replay::<R>(&field);
        assert_eq!(replay.answer.to_string(), answer);
        assert_eq!(replay.answer, as_puzzle(rules, &field));
        assert_eq!(replay.clone().last.unwrap().after, Field::<R>::EMPTY);
        assert_eq!(std::thread::spawn(move || replay.trace.start).join().unwrap(), field);
        assert_eq!((Field::<R>::WIDTH, Field::<R>::HEIGHT), (6, height));
        assert_eq!(Field::<R>::from_fn(|x, y| field.get(x, y)), Ok(field));
        assert_eq!(HashSet::from([(rules, field), (R::default(), field)]).len(), 1);

        let held = Unbounded { field, stress: Stress::new(rules), families: rules.families() };
        assert!(held.field.is_settled() && !held.families.is_empty());
        held.stress.cases(3).run(|field: &Field<R>| rules.solve(field, Engine::Fast));
    }

    #[test]
    fn rules_imply_puzzle() {
        check(Boj, "3", 12);
        check(Tsu, "3 1000", 13);
    }
}
