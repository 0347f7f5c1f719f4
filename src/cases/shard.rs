//! One machine's share of a run.

/// `I/N`: every Nth case, starting at the Ith.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 1 to `count`.
    pub number: u64,
    /// How many shards share the run.
    pub count: u64,
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(i, n)| Some((i.parse().ok()?, n.parse::<u32>().ok()?.into())));
        match numbers {
            Some((number, count)) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err("expected I/N with I from 1 to N, such as 2/8"),
        }
    }
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl Shard {
    /// The only shard of an unsharded run.
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// The index in the whole run of this shard's `nth` case, both from 0.
    pub fn index(self, nth: u64) -> u64 {
        nth * self.count + self.number - 1
    }

    /// How many of a run's first `cases` are this shard's.
    pub fn share_of(self, cases: u64) -> u64 {
        cases.saturating_sub(self.number - 1).div_ceil(self.count)
    }
}
