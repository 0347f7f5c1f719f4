//! What the fuzz targets are made of.

pub mod laws;

use chainfall::internals::Rng;

/// Defines a target from the names of its law and its mutator.
#[macro_export]
macro_rules! target {
    ($law:ident, $mutator:ident) => {
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $crate::laws::$law(bytes));
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate($crate::laws::mutate::$mutator, data, size, most, seed)
        });
    };
}

/// Mutates the first `size` bytes of `data` to at most `most`, and returns the new size.
pub fn mutate(
    mutator: fn(&[u8], &mut Rng) -> Option<Vec<u8>>,
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
) -> usize {
    match mutator(&data[..size], &mut Rng::new(seed.into())).filter(|new| new.len() <= most) {
        Some(new) => {
            data[..new.len()].copy_from_slice(&new);
            new.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}
