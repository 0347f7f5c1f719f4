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
        Source::new(&read("src/model/mayan/mod.rs"), &[]).translate("MAX_MOVES"),
        Source::new(&read("src/fast/mayan/bound/plans.rs"), &[]).translate("LEVELS"),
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

/// One move with its trace, and the legal moves.
#[test]
fn a_mayan_move_is_current() {
    let known = [
        ("Backend", "Unit"),
        ("Board::EMPTY", "(Board.mk (.replicate _ (.replicate _ 0)))"),
        ("Palette::of", "modelled.palette"),
        ("Rules", "Rules"),
        ("Singles", "Search.Shipped.Singles"),
        // These two kernels run on single words here.
        ("W", "Word"),
        ("[W;K]", "(Vector Word K)"),
        ("Words::union", "Words.union"),
        ("bits::SWAPS", "SWAPS"),
        ("board.map(W::to_array).as_flattened()", "board.lanes"),
        ("implIterator<Item=Position>", "(List Position)"),
        ("load::<W,K>", "← modelled.load K"),
        (".allows_every_swap", "Rules.statement =="),
        (".to_array", "Words.to_array"),
    ];
    let mut source = Source::new("", &known);
    // The file of the search has its translation.
    source
        .functions
        .push(Source::new(&read("src/fast/mayan/play.rs"), &[]).function("cascade").clone());
    let mut add =
        |file: &str, module, names| source.add(&read(&format!("src/{file}")), module, names);
    let types = [
        add("model/mod.rs", None, "Position"),
        add("model/mayan/mod.rs", None, "WIDTH HEIGHT"),
        add("model/mayan/board.rs", None, "Board"),
        add("model/mayan/moves.rs", None, "Direction Move Move.target_x"),
        add("model/mayan/trace.rs", None, "Link Turn"),
        add("fast/mayan/palette.rs", None, "MOST_LANES Palette positions Palette.board"),
    ];
    assert_translated(
        "Mayan/Play/GeneratedBoard.lean",
        &["Mayan.Search.Generated"],
        "Mayan.Shipped",
        &types.concat(),
    );
    let lean = [
        "\nexport Search.Shipped (cascade)\n\nvariable {K : Nat}\n".into(),
        add("fast/mayan/bits.rs", Some("bits"), "BOTTOM CELLS SWAPS bits.merged bits.idle_swaps"),
        add("fast/mayan/play.rs", None, "legal_moves Play.turn Play.run play"),
    ];
    assert_translated(
        "Mayan/Play/Generated.lean",
        &["Mayan.Play.Stored"],
        "Mayan.Shipped",
        &lean.concat(),
    );
}

/// The table's key, and the statement of `Search::expand` that makes it.
#[test]
fn the_key_is_current() {
    let mut table = Source::new("", &[]);
    let mut lean = table.add(&read("src/fast/mayan/table.rs"), None, "Key Key.new");
    let search = Source::new(&read("src/fast/mayan/search.rs"), &[]);
    let statements = search.function("Search.expand").body.stmts.iter();
    let calls = Vec::from_iter(statements.filter(|it| text(it).starts_with("letkey=")));
    let call = quote::quote! {
        struct Planes([u64; 4]);
        fn key(planes: Planes, left: usize) -> Key { #(#calls)* key }
    };
    lean += &table.add(&call.to_string(), None, "Planes key");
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

/// What the fast Puyo engine uses besides what is translated: the printed kernels, the modelled
/// flood fill, and the operations of registers. `Registers.lean` defines them.
const PUYO: &[(&str, &str)] = &[
    ("<Boj>", ".boj"),
    ("<R>", "R"),
    ("Backend", "Unit"),
    ("Backend::current()", "()"),
    ("Boj", "Unit"),
    ("C::Grid::splat", "Lanes.splat (L := Register 8)"),
    ("Field", "(Field R)"),
    ("Field<R>", "(Field R)"),
    ("Field<Self>", "(Field .tsu)"),
    ("Field<Tsu>", "(Field .tsu)"),
    ("Field::EMPTY", "Field.EMPTY"),
    ("Field::from_planes", "Field.mk"),
    ("G", "(Register 8)"),
    ("G::load", "Register.mk"),
    ("Link", "(Link _)"),
    ("Link<R>", "(Link R)"),
    ("Link<Tsu>", "(Link .tsu)"),
    ("R::HAS_GARBAGE", "(if R = .tsu then Tsu.HAS_GARBAGE else Boj.HAS_GARBAGE)"),
    ("R::HAS_SCORE", "(if R = .tsu then Tsu.HAS_SCORE else Boj.HAS_SCORE)"),
    ("R::HEIGHT", "(if R = .tsu then Tsu.HEIGHT else Boj.HEIGHT)"),
    ("Self::MOST_TURNS", "Game.MOST_TURNS"),
    ("Trace", "(Trace R)"),
    ("Trace<R>", "(Trace R)"),
    ("Trace<Self>", "(Trace .tsu)"),
    ("Tsu", "Unit"),
    ("implIterator<Item=Placement>+use<>", "(List Placement)"),
    ("kernels::Groups<G>", "(Groups (Register 8))"),
    ("kernels::Groups::of::<K>", "kernels.groups_of K"),
    ("kernels::Groups::of::<R>", "kernels.groups_of R"),
    ("kernels::Groups::of::<Tsu>", "kernels.groups_of .tsu"),
    ("kernels::beyond_boj", "kernels.beyond_boj"),
    ("kernels::fall_alone::<K,_>", "kernels.fall_alone K"),
    ("kernels::fall_alone::<R,_>", "kernels.fall_alone R"),
    ("kernels::fall_alone::<R,C::Grid>", "kernels.fall_alone R"),
    ("kernels::fall_alone::<Tsu,_>", "kernels.fall_alone .tsu"),
    ("kernels::with_garbage::<K,_>", "kernels.with_garbage K"),
    ("kernels::with_garbage::<R,_>", "kernels.with_garbage R"),
    ("kernels::with_garbage::<Tsu,_>", "kernels.with_garbage .tsu"),
    ("kernels::without", "kernels.without"),
    ("popped<<1", "(popped <<< 1)"),
    ("score::by_colour", "modelled.by_colour"),
    ("score::first_group", "← first_group"),
    ("score::joined", "modelled.joined"),
    ("score::link_score", "← link_score"),
    ("u16::BITS", "(16 : BitVec 32)"),
    // The type that `OneLink::run` returns.
    ("Self::Output", "(Option (Planes × Vector Lane 8))"),
    (".cells", "Groups.cells"),
    (".count_ones", "modelled.count_ones"),
    (".is_zero", "Register.is_zero"),
    (".to_array", "Register.lanes"),
];

fn assert_puyo(file: &str, import: &str, lean: &[String]) {
    let lean = format!("\nvariable {{R K : RuleSet}} {{blocks : Nat}}\n{}", lean.concat());
    let file = format!("Puyo/Fast/Generated{file}.lean");
    assert_translated(&file, &[&format!("Puyo.Fast.{import}")], "Puyo.Fast.Shipped", &lean);
}

#[test]
fn the_engine_for_one_field_and_for_games_is_current() {
    let mut source = Source::new("", PUYO);
    let mut add = |file: &str, module, names| {
        let code = read(&format!("src/{file}"));
        // A game and a field each have a `Trace`, and they share a namespace in Lean.
        let code =
            if file.ends_with("game.rs") { code.replace("Trace", "GameTrace") } else { code };
        source.add(&code, module, names)
    };
    // The file of the batch has this.
    add("model/puyo/rules.rs", None, "Chain");

    assert_puyo(
        "Field",
        "Registers",
        &[
            add("model/puyo/mod.rs", None, "WIDTH VISIBLE_ROWS"),
            add(
                "model/puyo/rules.rs",
                None,
                "Boj.HEIGHT Boj.HAS_GARBAGE Boj.HAS_SCORE Tsu.HEIGHT \
            Tsu.HAS_GARBAGE Tsu.HAS_SCORE",
            ),
            add(
                "model/puyo/field.rs",
                None,
                "Puyo Puyo.COLOURS Planes Field.height Field.heights Field.put",
            ),
            add(
                "model/puyo/pair.rs",
                None,
                "Pair Pair.pivot Pair.partner Rotation Rotation.ALL Placement \
            Placement.new Placement.x Placement.rotation Placement.partner_x Placement.index",
            ),
            add(
                "fast/puyo/drop.rs",
                Some("drop"),
                "ROWS drop.fill drop.drop_pair drop.drop_garbage \
            drop.placements",
            ),
        ],
    );
    assert_puyo(
        "Play",
        "GeneratedBonus",
        &[
            add("model/mod.rs", None, "Position"),
            add("model/puyo/trace.rs", None, "Link Trace"),
            add("model/puyo/pop.rs", None, "Group Pop"),
            add(
                "fast/puyo/mod.rs",
                None,
                "Step loaded stored positions Play.links Play.run InPlace.run \
            trace Boj.play_out Tsu.play_out Boj.fast_answer Tsu.fast_answer Boj.fast_trace Tsu.fast_trace",
            ),
            add("fast/puyo/link.rs", None, "Settle.run settle OneLink.run play_link"),
        ],
    );
    assert_puyo(
        "Game",
        "GeneratedPlay",
        &[
            add(
                "model/game.rs",
                None,
                "SPAWN_COLUMN Row14 HiddenGarbage Rules Turn Placements \
            Placements.contains Outcome Game.MOST_TURNS Game Game.start Game.turns Answer Played GameTrace",
            ),
            add(
                "fast/puyo/steering.rs",
                Some("steering"),
                "SPAWN steering.at_least steering.run \
            steering.placements steering.closed_form steering.search",
            ),
            add(
                "fast/puyo/game.rs",
                None,
                "POINTS_PER_GARBAGE ALL_CLEAR_GARBAGE Player Player.new \
            Player.is_dead Player.placements Player.land Player.finish Links.run Player.play_on \
            Player.play Rules.fast_answer Rules.fast_trace",
            ),
        ],
    );
}

/// The score of one field's link.
#[test]
fn the_bonuses_are_current() {
    let known = [
        ("BY_COUNT", "Kernels.BY_COUNT"),
        ("COLOUR_BONUS", "Kernels.COLOUR_BONUS"),
        ("Planes", "Planes"),
        ("SIZE_BONUS", "Kernels.SIZE_BONUS"),
        ("by_colour", "modelled.by_colour"),
        ("first_group", "← first_group"),
        ("score", "← score.score"),
        (".count_ones", "modelled.count_ones"),
    ];
    let names = "CROWDED POPS size_bonus by_count crowded_bonuses cleared_and_bonus link_score";
    let score = Source::new(&read("src/fast/puyo/score.rs"), &known);
    assert_puyo("Bonus", "GeneratedField", &[score.translate(names)]);
}

#[test]
fn the_transposition_is_current() {
    let known = [
        ("Columns<W>", "(Columns blocks)"),
        ("Columns::splat", "Columns.splat blocks"),
        ("Field<R>", "(Field R)"),
        ("Field::EMPTY", "Field.EMPTY"),
        ("W::LANES", "(8 * blocks)"),
        ("W::from_blocks", "← Rust.from_fn (n := blocks)"),
        ("W::splat", "Wide.splat blocks"),
        ("WIDTH", "WIDTH"),
        (".zip", "Wide.zip"),
    ];
    let batch = Source::new(&read("src/fast/puyo/batch.rs"), &known);
    assert_puyo("Transpose", "GeneratedField", &[batch.translate("transposed")]);
}

/// What decides which lanes a batch keeps. `Columns` is translated for any one lane.
#[test]
fn the_masks_are_current() {
    let known = [
        ("Columns", "(Register 6)"),
        ("L", "Lane"),
        ("u32::MAX", "(BitVec.allOnes 32)"),
        (".saturating_sub", "Nat.sub"),
    ];
    let translate = |file, name| Source::new(&read(file), &known).translate(name);
    let lean = [
        translate("src/fast/puyo/batch.rs", "lanes_in_use"),
        translate("src/fast/puyo/columns.rs", "Columns.union"),
    ];
    assert_puyo("Masks", "GeneratedBatch", &lean);
}
