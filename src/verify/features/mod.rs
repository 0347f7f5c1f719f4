//! Things that happen in a case's correct play, each worded to follow "these cases have".
//! Where two part the failing cases from the passing ones equally well, the earlier is named.

pub(super) mod mayan;
pub(super) mod puyo;

#[derive(Default)]
struct Features(Vec<String>);

impl Features {
    fn add(&mut self, is_present: bool, feature: &str) {
        self.0.extend(is_present.then(|| feature.into()));
    }

    /// Adds `wording` for each number from `least` to `count`, with the number in place of `#`.
    fn add_counts(&mut self, least: usize, count: usize, wording: &str) {
        self.0.extend((least..=count).rev().map(|n| wording.replace('#', &n.to_string())));
    }
}
