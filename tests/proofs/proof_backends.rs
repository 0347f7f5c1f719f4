//! Each CPU back end's operations equal the symbolic ones, and its register
//! operations do what their documentation says.

use std::array::from_fn;
use std::io::Write;
use std::sync::LazyLock;

use chainfall::internals::Rng;
use chainfall::internals::{
    Backend, Bits, Grid, GridRegister, Lanes, WideRegister, Words, WordsRegister,
};

use crate::vector::{SymbolicGrid, SymbolicWords, Vector};

const SAMPLES: usize = 2000;

#[test]
fn each_back_end_is_checked_or_named_as_skipped() {
    let checked: Vec<_> = Backend::available().map(|backend| backend.to_string()).collect();
    let skipped: Vec<_> = Backend::unavailable().collect();
    // Unlike `eprintln!`, this is shown when the test passes.
    writeln!(std::io::stderr(), "back ends checked: {checked:?}; skipped on this CPU: {skipped:?}")
        .unwrap();
    assert!(checked.contains(&"portable".into()));
    assert_eq!(checked.len() + skipped.len(), 4);
}

/// The back ends that the CPU's own instructions report. `/proc/cpuinfo` will not do, since under
/// qemu it describes the host.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[expect(unsafe_code, reason = "asks which registers the kernel saves")]
fn reported_back_ends() -> Vec<&'static str> {
    use std::arch::x86_64::{__cpuid, __cpuid_count, _xgetbv};

    let has = |word: u32, bits: &[u32]| bits.iter().all(|bit| word >> bit & 1 == 1);
    let mut names = vec!["portable"];
    // POPCNT, OSXSAVE and AVX.
    if __cpuid(0).eax < 7 || !has(__cpuid(1).ecx, &[23, 27, 28]) {
        return names;
    }
    // SAFETY: OSXSAVE says that the instruction is enabled.
    let saved = unsafe { _xgetbv(0) } as u32;
    let features = __cpuid_count(7, 0);
    // The XMM and YMM registers; BMI1, AVX2 and BMI2.
    if has(saved, &[1, 2]) && has(features.ebx, &[3, 5, 8]) {
        names.push("avx2");
        // The mask and ZMM registers; AVX-512 F, BW and VL; VBMI2.
        if has(saved, &[5, 6, 7]) && has(features.ebx, &[16, 30, 31]) && has(features.ecx, &[6]) {
            names.push("avx512");
        }
    }
    names
}

/// Linux's ABI for this CPU requires NEON.
#[cfg(all(target_os = "linux", target_arch = "aarch64"))]
fn reported_back_ends() -> Vec<&'static str> {
    if cfg!(target_endian = "little") { vec!["portable", "neon"] } else { vec!["portable"] }
}

/// The other tests loop over the available back ends, so they pass if one goes undetected.
#[test]
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
fn every_back_end_that_the_cpu_reports_is_detected() {
    let reported = reported_back_ends();
    let available: Vec<_> = Backend::available().map(|backend| backend.to_string()).collect();
    assert_eq!(available, reported);
    if std::env::var_os("CHAINFALL_BACKEND").is_none() {
        assert_eq!(Backend::current().to_string(), *reported.last().unwrap());
    }
}

/// Every operator of `Bits`, with every shift that the symbolic back end allows.
#[inline(always)]
fn operate<V: Bits>(a: V, b: V, zero: V, bits: u32, mut each: impl FnMut(V)) {
    for result in [a & b, a | b, a ^ b, !a, a - b, zero - a] {
        each(result);
    }
    for by in 1..bits {
        each(a << by);
        each(a >> by);
    }
}

const LANE_OPERATIONS: usize = 6 + 2 * 15;

/// The second operand that goes with a 16-bit value.
fn partner(value: u16) -> u16 {
    Rng::new(value.into()).next_u64() as u16
}

/// By operation and first operand. The symbolic back end treats all lanes alike.
static LANE_RESULTS: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
    let mut results = vec![Vec::new(); LANE_OPERATIONS];
    let splat = Vector::<1, 16>::splat;
    for value in 0..=u16::MAX {
        let mut results = results.iter_mut();
        let record =
            |result: Vector<1, 16>| results.next().unwrap().push(result.values()[0] as u16);
        operate(splat(value), splat(partner(value)), splat(0), 16, record);
    }
    // Lanes read consecutive values, and wrap round.
    results.iter_mut().for_each(|results| results.extend_from_within(..32));
    results
});

/// The first operand on which a type differs from the symbolic back end, out of
/// every value in every lane.
#[inline(always)]
fn first_wrong_lane<L: Lanes>(
    lanes: usize,
    load: impl Fn(&[u16]) -> L,
    store: impl Fn(L, &mut [u16]),
) -> Option<usize> {
    let values: Vec<u16> = (0..=u16::MAX).chain(0..32).collect();
    let partners: Vec<u16> = values.iter().copied().map(partner).collect();
    let mut got = vec![0; lanes];
    (0..1 << 16).find(|&start| {
        store(L::splat(values[start]), &mut got);
        let mut is_right = got.iter().all(|&lane| lane == values[start]);
        let mut expected = LANE_RESULTS.iter();
        operate(load(&values[start..]), load(&partners[start..]), L::splat(0), 16, |result| {
            store(result, &mut got);
            is_right &= got == expected.next().unwrap()[start..][..lanes];
        });
        !is_right
    })
}

#[inline(always)]
fn lanes_of<W: WideRegister>(wide: W) -> Vec<u16> {
    let mut lanes = vec![0; W::LANES];
    wide.store(&mut lanes);
    lanes
}

on_each_backend!(grid_operators_agree_on_every_value_in_every_lane, C, {
    let load = |from: &[u16]| C::Grid::load(from.first_chunk().unwrap());
    assert_eq!(first_wrong_lane(8, load, |grid, to| to.copy_from_slice(&grid.to_array())), None);
});

on_each_backend!(wide_operators_agree_on_every_value_in_every_lane, C, {
    assert_eq!(first_wrong_lane(C::Wide::LANES, C::Wide::load, C::Wide::store), None);
});

on_each_backend!(twin_one_wrong_value_in_one_lane_is_found, C, {
    let load = |from: &[u16]| {
        C::Grid::load(&from_fn(|lane| if (lane, from[lane]) == (7, 300) { 0 } else { from[lane] }))
    };
    assert_eq!(
        first_wrong_lane(8, load, |grid, to| to.copy_from_slice(&grid.to_array())),
        Some(293)
    );
});

/// Zero, each single bit and its complement, and then random values of mixed density.
fn samples<const LANES: usize>(bits: usize, seed: u64) -> Vec<[u64; LANES]> {
    let (mut rng, full) = (Rng::new(seed), u64::MAX >> (64 - bits));
    let singles =
        (0..=LANES * bits).map(|at| from_fn(|lane| u64::from(lane == at / bits) << (at % bits)));
    let edges: Vec<_> =
        singles.flat_map(|single: [u64; LANES]| [single, single.map(|lane| lane ^ full)]).collect();
    let mut lane = || match rng.below(4) {
        0 => rng.next_u64() & rng.next_u64() & rng.next_u64(),
        1 => rng.next_u64() | rng.next_u64() | rng.next_u64(),
        _ => rng.next_u64(),
    };
    edges.into_iter().chain((0..SAMPLES).map(|_| from_fn(|_| lane() & full))).collect()
}

on_each_backend!(grid_moves_and_tests_agree, C, {
    for columns in samples::<8>(16, 1) {
        let (grid, symbolic) =
            (C::Grid::load(&columns.map(|column| column as u16)), SymbolicGrid::constant(columns));
        assert_eq!(grid.to_array().map(u64::from), columns);
        assert_eq!(grid.move_left().to_array().map(u64::from), symbolic.move_left().values());
        assert_eq!(grid.move_right().to_array().map(u64::from), symbolic.move_right().values());
        assert_eq!(grid.is_zero(), columns == [0; 8]);
    }
});

/// Two operands, and the symbolic back end's results.
type WordCase = ([[u64; 4]; 2], Vec<[u64; 4]>);

static WORD_RESULTS: LazyLock<Vec<WordCase>> = LazyLock::new(|| {
    let mut partners = samples(64, 3);
    Rng::new(4).shuffle(&mut partners);
    let results = |operands: [[u64; 4]; 2]| {
        let [a, b] = operands.map(SymbolicWords::constant);
        let mut results = vec![a.union().values(), SymbolicWords::splat(operands[0][0]).values()];
        operate(a, b, SymbolicWords::splat(0), 64, |result| results.push(result.values()));
        (operands, results)
    };
    samples(64, 2).into_iter().zip(partners).map(|(a, b)| results([a, b])).collect()
});

on_each_backend!(word_operators_agree, C, {
    for (operands, expected) in WORD_RESULTS.iter() {
        let [a, b] = operands.map(C::Words::from_array);
        let mut got = vec![a.union().to_array(), C::Words::splat(operands[0][0]).to_array()];
        operate(a, b, C::Words::splat(0), 64, |result| got.push(result.to_array()));
        assert_eq!(&got, expected, "on {operands:x?}");
        assert_eq!((a + b).to_array(), from_fn(|i| operands[0][i].wrapping_add(operands[1][i])));
        assert_eq!(a.to_array(), operands[0]);
        assert_eq!(a.is_zero(), operands[0] == [0; 4]);
    }
});

on_each_backend!(byte_operations_are_right_for_every_value_of_every_byte, C, {
    let mut rng = Rng::new(5);
    for (at, value) in (0..32).flat_map(|at| (0..=u8::MAX).map(move |value| (at, value))) {
        let mut bytes: [[u8; 8]; 4] = from_fn(|_| from_fn(|_| rng.below(255) as u8));
        bytes[at / 8][at % 8] = value;
        let words = C::Words::from_array(bytes.map(u64::from_le_bytes));
        let top_bits =
            bytes.as_flattened().iter().rev().fold(0, |all, byte| 2 * all + u32::from(byte >> 7));
        assert_eq!(words.top_bits(), top_bits);
        if value != u8::MAX {
            let count = |lane: [u8; 8]| {
                lane[..5].iter().rev().fold(0, |all, byte| 8 * all + u64::from(byte.count_ones()))
            };
            assert_eq!(words.octal_counts(), bytes.map(count), "on {bytes:x?}");
        }
    }
});

on_each_backend!(octal_counts_are_right_for_every_count_vector, C, {
    for vector in 0..1 << 15 {
        let vectors: [u64; 4] = from_fn(|lane| (vector + 12345 * lane as u64) % (1 << 15));
        let cells = vectors
            .map(|vector| (0..5).map(|x| ((1 << (vector >> (3 * x) & 7)) - 1) << (8 * x)).sum());
        assert_eq!(C::Words::from_array(cells).octal_counts(), vectors);
    }
});

on_each_backend!(lane_masks_are_right_for_every_set_of_sixteen_lanes, C, {
    let (mut rng, lanes) = (Rng::new(6), C::Wide::LANES);
    let values: Vec<u16> = (0..lanes).map(|lane| 0x8001 + 0x0302 * lane as u16).collect();
    // Each half of a 32-lane mask takes every value.
    for low in 0..1u32 << lanes.min(16) {
        let keep = (low | low.wrapping_mul(0x9E37) << 16) & u32::MAX >> (32 - lanes);
        let is_kept = |lane: &usize| keep >> lane & 1 == 1;

        let mut to = [7; 33];
        C::Wide::load(&values).store_kept(keep, &mut to);
        assert!(
            (0..lanes).filter(is_kept).zip(to).all(|(lane, got)| got == values[lane]),
            "keeping {keep:b}"
        );
        assert!(to[lanes..].iter().all(|&beyond| beyond == 7));

        let sparse: [u16; 32] = from_fn(|lane| u16::from(is_kept(&lane)) << rng.below(16));
        assert_eq!(C::Wide::load(&sparse).nonzero_lanes(), keep);
    }
});

on_each_backend!(wide_loads_and_shuffles_are_right, C, {
    let (mut rng, lanes) = (Rng::new(7), C::Wide::LANES);
    for _ in 0..SAMPLES {
        let [a, b]: [Vec<u16>; 2] =
            from_fn(|_| (0..lanes).map(|_| rng.next_u64() as u16).collect());
        let wide = C::Wide::load(&a);
        assert_eq!(lanes_of(wide), a);
        let sums: Vec<_> = a.iter().zip(&b).map(|(a, b)| a.wrapping_add(*b)).collect();
        assert_eq!(lanes_of(wide + C::Wide::load(&b)), sums);
        assert_eq!(lanes_of(C::Wide::from_blocks(|block| a.as_chunks().0[block])), a);
        assert_eq!(
            wide.nonzero_lanes(),
            (0..lanes).map(|lane| u32::from(a[lane] != 0) << lane).sum::<u32>()
        );

        let zipped = |half: usize| {
            (0..lanes)
                .map(|i| [&a, &b][i % 2][i / 8 * 8 + 4 * half + i % 8 / 2])
                .collect::<Vec<_>>()
        };
        assert_eq!(wide.zip(C::Wide::load(&b)).map(lanes_of), [zipped(0), zipped(1)]);

        let bytes =
            |lanes: &[u16]| lanes.iter().flat_map(|lane| lane.to_le_bytes()).collect::<Vec<_>>();
        let (from, indices) = (bytes(&a), bytes(&b));
        let picked: Vec<_> =
            (0..2 * lanes).map(|i| from[i / 16 * 16 + usize::from(indices[i] % 16)]).collect();
        assert_eq!(
            bytes(&lanes_of(wide.pick_bytes(C::Wide::load(&b) & C::Wide::splat(0x0F0F)))),
            picked
        );

        let stride = rng.below(100);
        let text: Vec<u8> =
            (0..(C::Wide::BLOCKS - 1) * stride + 16).map(|_| rng.next_u64() as u8).collect();
        let loaded: Vec<_> = (0..2 * lanes).map(|i| text[i / 16 * stride + i % 16]).collect();
        assert_eq!(bytes(&lanes_of(C::Wide::load_blocks(&text, stride))), loaded);
    }
});
