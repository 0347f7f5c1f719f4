//! Says which parts of the Rust are translated to Lean from their source.

use crate::translate::{Function, Source, text};
use crate::{assert_current, read};

/// Checks `{file}`, which imports `imports` and has `lean` in `namespace`.
fn assert_translated(file: &str, imports: &[&str], namespace: &str, lean: &str) {
    let imports =
        String::from_iter(imports.iter().map(|name| format!("import Chainfall.{name}\n")));
    // Lean would otherwise convert a number where it infers another type than Rust does.
    let options = "set_option linter.unusedVariables false\n\
        attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe";
    let namespace = format!("Chainfall.{namespace}");
    let lean = format!("{imports}\n{options}\n\nnamespace {namespace}\n{lean}\nend {namespace}\n");
    assert_current(file, &lean);
}

#[test]
fn the_puyo_port_is_current() {
    let names = "N M DX DY Array Program Program.fall Program.bfs Program.crash solve";
    let lean = Source::new(&read("src/reference/puyo.rs"), &[]).translate(names);
    assert_translated("Puyo/Port/Generated.lean", &["Rust"], "Puyo.Reference", &lean);
}

#[test]
fn the_mayan_port_is_current() {
    let names = "Columns Line Array Program Program.new Program.judge Program.down Program.remove \
        Program.swap Program.dfs solve inside play";
    let lean = Source::new(&read("src/reference/mayan.rs"), &[]).translate(names);
    assert_translated("Mayan/Port/Generated.lean", &["Rust"], "Mayan.Reference", &lean);
}

/// The printed kernels and the modelled helpers that Mayan's loops call.
const MAYAN: [(&str, &str); 23] = [
    ("W", "Words"),
    ("[W;K]", "(Bitboard K)"),
    ("Cascades", "(Cascades K)"),
    ("Cascades<W,K>", "(Cascades K)"),
    ("Endgame", "(Endgame K)"),
    ("Move", "Move"),
    ("Swaps", "Swaps"),
    ("W::splat", "Words.splat"),
    ("bits::fall", "Bits.fall"),
    ("bits::level_swaps", "Bits.level_swaps"),
    ("bits::matched", "Bits.matched"),
    ("bits::merged", "Bits.merged"),
    ("bits::swapped", "Bits.swapped"),
    ("bits::swapped_and_cleared", "Bits.swapped_and_cleared"),
    ("bits::without", "Bits.without"),
    ("moves::first_in_order", "first_swap"),
    ("moves::first_move", "first_move"),
    ("moves::last_swaps", "last_swaps"),
    ("moves::occupied", "Mayan.occupied"),
    ("Singles", "Singles"),
    (".covered", "Swaps.covered"),
    (".is_zero", "Words.is_zero"),
    (".trailing_zeros", "trailing_zeros"),
];

#[test]
fn the_cascades_are_current() {
    let names = "SWAP_BITS QUEUE_CAPACITY MOST_QUEUED Cascades Endgame index Cascades.push \
        Cascades.play Cascades.labels_that_empty Endgame.last_move Endgame.last_two_moves";
    let lean = [
        "\nvariable {K : Nat}\n".into(),
        Source::new(&read("src/fast/mayan/play.rs"), &MAYAN).translate("cascade"),
        Source::new(&read("src/fast/mayan/endgame.rs"), &MAYAN).translate(names),
    ];
    let imports = ["Mayan.Search.Masks", "Rust"];
    assert_translated(
        "Mayan/Search/Generated.lean",
        &imports,
        "Mayan.Search.Shipped",
        &lean.concat(),
    );
}

#[test]
fn the_key_is_current() {
    let lean = Source::new(&read("src/fast/mayan/table.rs"), &[]).translate("Key Key.new");
    assert_translated("Mayan/Search/GeneratedKey.lean", &["Rust"], "Mayan.Search.Shipped", &lean);
}

/// The body of the last loop in a rule set's `count_links`, as a function of what it uses.
fn count_link(batch: &Source, rules: &str, signature: &str) -> Function {
    let last = batch.function(&format!("{rules}.count_links")).body.stmts.last().unwrap();
    let syn::Stmt::Expr(syn::Expr::ForLoop(each), _) = last else { panic!("{}", text(last)) };
    let signature = syn::parse_str(&format!("fn count_link({signature})")).unwrap();
    Function { owner: Some(rules.into()), signature, body: each.body.clone() }
}

/// The sizes of a batch's queues, and the arithmetic of its answers.
#[test]
fn the_batch_is_current() {
    let known = [("Chain", "Chain"), ("POWER", "Kernels.POWER")];
    let score = Source::new(&read("src/fast/puyo/score.rs"), &known);
    let mut batch = Source::new(&read("src/fast/puyo/batch.rs"), &known);
    let mut link = score.function("score").clone();
    link.owner = Some("score".into());
    let tsu = "chains: &mut [Chain], number: u16, cleared: &u16, bonus: &u16";
    let boj = count_link(&batch, "Boj", "links: &mut [u8], number: u16");
    batch.functions.extend([link, boj, count_link(&batch, "Tsu", tsu)]);
    let names = "QUEUE_TARGET MOST_LANES QUEUE_CAPACITY MOST_CROWDED MOST_FIELDS score.score \
        Boj.count_link Tsu.count_link";
    let chain = Source::new(&read("src/model/puyo/rules.rs"), &[]).translate("Chain");
    let imports = ["Puyo.Fast.GeneratedScore", "Rust"];
    let lean = chain + &batch.translate(names);
    assert_translated("Puyo/Fast/GeneratedBatch.lean", &imports, "Puyo.Fast.Shipped", &lean);
}
