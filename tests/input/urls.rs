//! Share URLs. The long ones are test cases of public simulators and parsers.

use chainfall::internals::read::{Batch, read_single_with_notes};
use chainfall::internals::url;
use chainfall::puyo::{Boj, Field, Puyo, Tsu};
use chainfall::{Engine, Puzzle};

use crate::{assert_refused, batch, single};

const PUYOP: &str = "https://www.puyop.com/s/";
const ISHIKAWA: &str = "https://ishikawapuyo.net/simu/pe.html?";
const NEXUS: &str = "https://puyonexus.com/chainsim/?";
const PNDSNG: &str = "https://www.pndsng.com/puyo/index.html?";
const PON2: &str = "https://24ik.github.io/pon2/stable/studio/?mode=0&field=";
/// Column 6 of this field is 11 high, and column 5 is full.
const TALL: &str = "g00g00G00a00h00m00l00q00t03l03h06b02r";
const FLOATS: &str = "the URL's floating puyos stay where they are until the first pop";

/// Checks the rows that hold a puyo, from the top, and the notes.
#[track_caller]
fn assert_url(site: &str, code: &str, rows: &str, notes: &[&str]) {
    let (field, got) = read_single_with_notes::<Tsu>(format!("{site}{code}").as_bytes()).unwrap();
    let text = field.to_string().replace('\n', "/");
    assert_eq!(text.trim_start_matches("....../").trim_end_matches('/'), rows);
    assert_eq!(got, notes.iter().map(|note| format!("line 1: {note}")).collect::<Vec<_>>());
}

#[track_caller]
fn assert_url_refused(site: &str, code: &str, cause: &str) {
    assert_refused(single::<Tsu>(format!("\n  {site}{code}")), 2, 3, cause);
}

fn not_modelled(what: &str) -> String {
    format!("the URL holds {what}, which chainfall does not model")
}

/// A puyop move: colours from R 0, the column from 1, and the direction clockwise from up.
fn puyop_move(pivot: usize, other: usize, column: usize, direction: usize) -> String {
    let digits: Vec<char> = ('0'..='9').chain('a'..='z').chain('A'..='Z').collect();
    let value = 5 * pivot + other + 128 * (4 * column + direction);
    String::from_iter([digits[value % 64], digits[value / 64]])
}

#[test]
fn public_examples_give_their_fields() {
    assert_url(PUYOP, "pg0ra09i0", "BRG.../BBRG../RRGG..", &[]);
    let rows = "R....Y/BBRYYR/BRRYBR/YYYRRB/BRGYBB/BBRGYY/RRGGYB";
    assert_url(PUYOP, "804rcxpcpAxbpkrraA9iz", rows, &[]);
    let waiting = ["the URL has 2 pairs not placed, and so not played"];
    let puzzle = "http://ips.karou.jp/simu/pn.html?";
    assert_url(puzzle, "Mp6j92mS_o1q1__u03", "..O.BR/.OGBRR/.GGOOO", &waiting);
    let rows = ".RGYB./.BRGYB/.BRGYB/BBRGYB";
    for start in
        ["w=6&h=12&chain=", "hr=1&x=y&chain=", "?", "?(6,12)", "?(6,12,1)", "?%286%2c12%29"]
    {
        assert_url(NEXUS, &format!("{start}47650054765054765554765"), rows, &[]);
    }
    assert_url(NEXUS, "chain=81&w=6", "....PO", &[]);
}

#[test]
fn urls_are_read_as_they_get_pasted() {
    for address in ["puyop.com/s/9", "HTTP://WWW.Puyop.com/s/9", "www.puyop.com/s/9?from=x#top"] {
        assert_url("", address, "....RR", &[]);
    }
    assert_url(ISHIKAWA, "9&from=x_y", "....RR", &[]);
    assert_url(ISHIKAWA, "%7E01", ".R....", &[]);
    assert_url(PUYOP, "", "", &[]);
    assert_url(ISHIKAWA.trim_end_matches('?'), "", "", &[]);
}

#[test]
fn the_forms_with_a_digit_a_cell() {
    assert_url(PUYOP, "=1023456", ".....R/.GBYPO", &[]);
    assert_url(ISHIKAWA, "~1.02.003", "R...../.G..../..B...", &[FLOATS]);
    assert_url(ISHIKAWA, "~1.123456", "R...../RGBYPO", &[]);
    assert_url(ISHIKAWA, "~1000002.3", "R...../G...../B.....", &[]);
    assert_url(ISHIKAWA, "~1..2.", "R...../....../G...../......", &[FLOATS]);
    assert_url(ISHIKAWA, "~100000200000", "R...../G.....", &[]);
    assert_url(ISHIKAWA, "~1234", "RGBY..", &[]);
    let note =
        "the URL's ~ field is read with a short last row; one encoder means a short first row";
    assert_url(ISHIKAWA, "~10000023", "R...../GB....", &[note]);
}

#[test]
fn the_other_sites_give_their_fields() {
    for site in [
        "http://www.inosendo.com/puyo/rensim/??",
        "http://puyonexus.net/chainsim/?chain=",
        "https://puyonexus.com/chainsim/chainimage.php?w=6&chain=",
    ] {
        assert_url(site, "4475681", ".....R/RGBYPO", &[]);
    }
    assert_url(PNDSNG, "a71b2ecdfg", ".....R/RGBYPO", &[]);
    assert_url(PNDSNG, &("a".repeat(77) + "c1"), ".....B", &[]);
    assert_url(PON2, "0_rrgbypo&steps&goal=_", ".....R/RGBYPO", &[]);
    assert_url(PON2, "t_g..", "...G..", &[]);
    for runs in ["a77", "a78b", "a99999999999999999999", ""] {
        assert_url_refused(PNDSNG, runs, "the URL's runs do not add up to 78 cells");
    }
    assert_url_refused(PNDSNG, "a77é", "unknown character 'é' in the URL");
    assert_url_refused(PON2, "0_R", "unknown character 'R' in the URL");
    let cause = "the URL holds placed steps, which chainfall does not play in pon2's form; \
                 use the field's ishikawapuyo URL";
    assert_url_refused(PON2, "0_&steps=rbgy1N", cause);
}

#[test]
fn pairs_that_wait_are_not_played() {
    let waiting = ["the URL has 2 pairs not placed, and so not played"];
    assert_url(PUYOP, &format!("_{}10o0", puyop_move(0, 1, 1, 1)), "RG....", &waiting);
    assert_url(PON2, "0_b..&steps=rbpp", "...B..", &waiting);
    assert_url_refused(PUYOP, "_1008", "the URL's pair 2 is placed, but an earlier one is not");
}

#[test]
fn brackets_labels_and_a_final_slash_are_no_part_of_a_url() {
    let nexus = format!("{NEXUS}?(6,12)44");
    for url in [format!("{PUYOP}9"), format!("{ISHIKAWA}9"), nexus, format!("{PON2}0_rr")] {
        for form in [
            "<U>",
            "(U)",
            "[U]",
            "\"U\",",
            "`U`",
            "U/",
            "<U/>",
            "[my chain](U)",
            "[U](U)",
            "See U now",
            "Title\nU",
        ] {
            assert_url("", &form.replace('U', &url), "....RR", &[]);
        }
    }
    assert_url(NEXUS, "?(6,12)", "", &[]);
}

#[test]
fn floating_puyos_are_never_passed_over_in_silence() {
    assert_url(PUYOP, "8000", "....R./......", &[FLOATS]);
    let note = "the URL's floating puyos fall first, as they do on Puyo Nexus";
    assert_url(NEXUS, "chain=4000007000000", ".....R/.....G", &[note]);
    let cause = "the URL places pairs among floating puyos, where simulators differ";
    assert_url_refused(ISHIKAWA, "8000_00", cause);
}

#[test]
fn pairs_land_in_every_direction() {
    // A green pivot in column 2, with a purple puyo.
    let landed = [".P..../.G....", ".GP...", ".G..../.P....", "PG...."];
    for (direction, (rows, digit)) in landed.into_iter().zip("2eqC".chars()).enumerate() {
        assert_url(PUYOP, &format!("_{}", puyop_move(1, 4, 2, direction)), rows, &[]);
        assert_url(ISHIKAWA, &format!("_O{digit}"), rows, &[]);
    }
    assert_url(PUYOP, &format!("8_{}", puyop_move(2, 3, 6, 3)), "....Y./....RB", &[]);
}

#[test]
fn placed_pairs_set_off_their_chain() {
    let field = single::<Tsu>(format!("{ISHIKAWA}{TALL}_46")).unwrap();
    assert_eq!(Tsu.solve(&field, Engine::Reference).to_string(), "3 2720");
}

#[test]
fn of_several_chains_the_last_is_shown() {
    // Two red pairs in column 1 pop, and then two green ones; a blue one sets nothing off.
    assert_url(ISHIKAWA, "_0000", "R...../R...../R...../R.....", &[]);
    let note = "the URL's pairs set off 2 chains (1 link at pair 2, 1 link at pair 4); \
                this is the last";
    assert_url(ISHIKAWA, "_0000e0e2s0", "GG..../GG....", &[note]);
}

#[test]
fn only_the_other_puyo_may_come_to_rest_in_row_14() {
    let field = |pairs| single::<Tsu>(format!("{ISHIKAWA}{TALL}_{pairs}"));
    // A yellow pivot in column 4 or 6, and the other puyo over the full column 5.
    assert_eq!(
        field("Si").map(|field| (field.get(3, 4), field.get(4, 12))),
        Ok((Some(Puyo::Yellow), Some(Puyo::Green)))
    );
    let cause = |number| format!("the URL's pair {number} does not fit: its column is full");
    assert_refused(field("Sk"), 1, 1, &cause(1));
    // With one more puyo in column 6, only the lower one of a pair has room there.
    assert_eq!(field("SKSa").unwrap().get(5, 12), Some(Puyo::Yellow));
    assert_refused(field("SKSy"), 1, 1, &cause(2));
}

#[test]
fn pairs_that_cannot_be_are_refused() {
    let cause = "the URL's pair 2 has an invalid colour or position";
    for [pivot, other, column, direction] in
        [[5, 0, 1, 0], [0, 0, 0, 1], [0, 0, 7, 1], [0, 0, 1, 3], [0, 0, 6, 1]]
    {
        let moves = puyop_move(0, 1, 3, 0) + &puyop_move(pivot, other, column, direction);
        assert_url_refused(PUYOP, &format!("_{moves}"), cause);
    }
    for pair in ["10", "11", "Y0", "03", "0M", "0A", "0m"] {
        assert_url_refused(ISHIKAWA, &format!("_c4{pair}"), cause);
    }
    assert_url_refused(ISHIKAWA, "_0100", "the URL's pair 2 is placed, but an earlier one is not");
    assert_url_refused(PUYOP, "_080", "the URL ends in the middle of a pair");
}

#[test]
fn a_garbage_drop_is_refused_in_a_field() {
    assert_url_refused(
        PUYOP,
        "_083U",
        "the URL holds a garbage drop, so it can be read only as a game",
    );
    assert_url_refused(PUYOP, "_]U08", "the URL holds a garbage drop before its first pair");
    assert_url_refused(ISHIKAWA, "_m0", "the URL holds a garbage drop before its first pair");
    assert_url_refused(
        PON2,
        "0_&steps=rbo1_0_0_0_0_0o",
        "the URL holds a garbage drop, which is not read in pon2's form",
    );
}

#[test]
fn what_is_not_modelled_is_named() {
    for (site, code, what) in [
        (PUYOP, "=19", "a hard puyo, iron or a wall (cell 9)"),
        (PUYOP, "7", "a hard puyo, iron or a wall (cell 7)"),
        (PON2, "0_&steps=R", "a turn of the field"),
        (PON2, "0_h", "a hard puyo"),
        (PON2, "3_r~", "a rule other than Tsu, such as Spinner or Water"),
        (NEXUS, "chain=A", "a hard puyo"),
        (NEXUS, "chain=B", "a point puyo"),
        (NEXUS, "chain=C", "a sun puyo"),
        (NEXUS, "chain=3", "an iron puyo"),
        (NEXUS, "chain=2", "a block"),
        (NEXUS, "w=7&chain=4", "a field of width 7"),
        (NEXUS, "w=7&4", "a field of width 7"),
        (NEXUS, "chain=4&h=13", "a field of height 13"),
        (NEXUS, "?(6,12,2)4", "a field of hidden height 2"),
    ] {
        assert_url_refused(site, code, &not_modelled(what));
    }
}

#[test]
fn other_urls_are_refused() {
    let cause = "the URL holds only a key into Puyo Nexus's database, and nothing is fetched; \
                 use a URL with chain= in it, or the field as text";
    assert_url_refused("https://puyonexus.com/chainsim/chain/", "2PUgR", cause);
    let cause = "not a URL of a known simulator: puyop.com, ishikawapuyo.net, ips.karou.jp, \
                 puyonexus.com, puyonexus.net, inosendo.com, pndsng.com, 24ik.github.io";
    assert_url_refused("https://puyop.com.example/s/", "9", cause);
    assert_url_refused("ftp://puyop.com/s/", "9", cause);
    let cause = "a puyop.com URL must continue with /s/";
    assert_url_refused("puyop.com/", "9", cause);
    let cause = "an ishikawapuyo URL must continue with /simu/pe.html, ps.html, pv.html or pn.html";
    assert_url_refused("ishikawapuyo.net/simu/?", "9", cause);
    let cause = "a puyonexus.com URL must continue with /chainsim/ and have one chain=";
    assert_url_refused(NEXUS, "w=6", cause);
    assert_url_refused(NEXUS, "chain=4&chain=5", cause);
    assert_url_refused("puyonexus.com/wiki?", "chain=4", cause);
    for (site, code) in [(PUYOP, "9é"), (PUYOP, "=é"), (ISHIKAWA, "~é"), (NEXUS, "chain=é")] {
        assert_url_refused(site, code, "unknown character 'é' in the URL");
    }
    assert!(!url::is_url("fields/puyop.com") && !url::is_url("puyop.com"));
}

#[test]
fn a_field_has_78_cells_at_most() {
    assert!(single::<Tsu>(format!("{NEXUS}chain={}", "1".repeat(78))).is_ok());
    let code = format!("chain={}", "0".repeat(79));
    assert_url_refused(NEXUS, &code, "the URL's field has 79 cells; at most 78 fit");
}

#[test]
fn the_boj_rules_take_only_what_they_have() {
    let read = |code: String| single::<Boj>(format!("{PUYOP}{code}"));
    assert_eq!(read("1".repeat(36)).unwrap().get(5, 11), Some(Puyo::Red));
    let cause = "the URL has a puyo in row 13, which only the tsu rules allow";
    assert_refused(read("1".repeat(37)), 1, 1, cause);
    assert_refused(read("6".into()), 1, 1, "the URL has garbage, which only the tsu rules allow");
}

#[test]
fn a_url_stands_for_one_whole_field() {
    let (address, rows) = (format!("{PUYOP}9\n"), "......\n".repeat(11) + "....RR\n");
    let text = format!("{address}{rows}{address}{address}");
    assert_eq!(batch::<Boj>(text.as_bytes()), (vec![rows.parse().unwrap(); 4], None));
    let cause = "extra input after the URL";
    assert_refused(single::<Boj>(address.repeat(2)), 2, 1, cause);
    assert_eq!(single::<Boj>(format!("......\n{address}")).unwrap_err().line(), 2);
}

#[test]
fn a_batch_keeps_the_notes_of_its_last_case_only() {
    let text = format!("{PUYOP}8000\n").repeat(2);
    let mut source = text.as_bytes();
    let mut batch = Batch::<Boj>::new(&mut source);
    batch.next_cases().unwrap();
    batch.next_cases().unwrap();
    assert_eq!(batch.take_notes(), [format!("line 2: {FLOATS}")]);
}

#[test]
fn a_printed_url_is_the_sites_and_reads_back() {
    let public = format!("{PUYOP}804rcxpcpAxbpkrraA9iz");
    assert_eq!(url::encode(&single::<Boj>(&public).unwrap()), public);
    let kinds = [None, Some(Puyo::Garbage)].into_iter().chain(Puyo::COLOURS.map(Some));
    let kinds: Vec<_> = kinds.collect();
    for i in 0..49 {
        let field = Field::<Tsu>::from_fn(|x, y| kinds[(i + x * (i / 7) + y) % 7]).unwrap();
        assert_eq!(single::<Tsu>(url::encode(&field)), Ok(field));
    }
}

#[test]
fn parameters_that_other_sites_add_change_nothing() {
    for (site, code) in [
        (ISHIKAWA, "9"),
        (NEXUS, "chain=44"),
        (NEXUS, "?(6,12,1)44"),
        ("http://www.inosendo.com/puyo/rensim/??", "44"),
        ("http://www.inosendo.com/puyo/rensim/?", "44"),
        (PNDSNG, "a76b2"),
        (PON2, "0_rr"),
        (PUYOP, "9"),
    ] {
        for added in ["", "&utm_source=x_y", "?fbclid=Iw-9&s=20", "&amp;ref=a", "/?t=1#top"] {
            assert_url(site, &format!("{code}{added}"), "....RR", &[]);
        }
        if let Some(page) = site.strip_suffix('?') {
            assert_url(page, &format!("?ref=&utm_source=x&{code}"), "....RR", &[]);
        }
    }
    assert_url(ISHIKAWA, "9=&fbclid=x", "....RR", &[]);
}
