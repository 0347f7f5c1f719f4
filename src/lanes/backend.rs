//! Choosing a back end at run time.

use std::fmt;
use std::sync::OnceLock;

use super::{Task, portable};

const VARIABLE: &str = "CHAINFALL_BACKEND";

/// A back end that this CPU can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,
    Neon,
    Avx2,
    Avx512,
}

impl Kind {
    const SLOWEST_FIRST: [Self; 4] = [Self::Portable, Self::Neon, Self::Avx2, Self::Avx512];

    fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Neon => "neon",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    fn is_supported(self) -> bool {
        match self {
            Self::Portable => true,
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => std::arch::is_aarch64_feature_detected!("neon"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::avx2::is_supported(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => super::avx512::is_supported(),
            _ => false,
        }
    }
}

impl Backend {
    /// Every back end that this CPU can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Kind::SLOWEST_FIRST.into_iter().filter(|kind| kind.is_supported()).map(Self)
    }

    /// The names of the back ends that this CPU cannot run.
    pub fn unavailable() -> impl Iterator<Item = &'static str> {
        Kind::SLOWEST_FIRST.into_iter().filter(|kind| !kind.is_supported()).map(Kind::name)
    }

    /// The back end that `CHAINFALL_BACKEND` names, or else the fastest.
    ///
    /// # Errors
    /// If the variable names one that this CPU cannot run.
    pub fn requested() -> Result<Self, String> {
        let Some(name) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) else {
            return Ok(Self::fastest());
        };
        Self::available().find(|backend| name == backend.0.name()).ok_or_else(|| {
            let names: Vec<_> = Self::available().map(|backend| backend.0.name()).collect();
            format!("{VARIABLE} is {name:?}, but this CPU runs only {}", names.join(", "))
        })
    }

    /// The back end in use: the requested one if this CPU can run it, or else the fastest.
    #[inline]
    pub fn current() -> Self {
        static CURRENT: OnceLock<Backend> = OnceLock::new();
        *CURRENT.get_or_init(|| Self::requested().unwrap_or_else(|_| Self::fastest()))
    }

    fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Kind::Portable))
    }

    /// Whether it uses the CPU's vector instructions directly.
    pub fn is_simd(self) -> bool {
        self.0 != Kind::Portable
    }

    /// Runs `task` on this back end.
    #[inline]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            // SAFETY: a `Backend` is only made for a kind that is supported.
            Kind::Neon => unsafe { super::neon::run(task) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Kind::Avx2 => unsafe { super::avx2::run(task) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Kind::Avx512 => unsafe { super::avx512::run(task) },
            _ => portable::run(task),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
