//! What the engines import from `lanes`: the portable back end alone, which keeps the build short,
//! and shuttle's threads and atomics.

pub use chainfall::internals::{
    Bits, Cpu, Grid, GridRegister, Lanes, Task, WideRegister, Words, WordsRegister,
};

/// The portable back end expects its parent module to define this.
macro_rules! operators {
    ($vector:ident: $($operator:ident $(<$rhs:ty>)? $method:ident |$a:ident $(, $b:ident: $b_type:ty)?| $body:expr;)*) => {$(
        impl std::ops::$operator $(<$rhs>)? for $vector {
            type Output = Self;
            fn $method(self $(, $b: $b_type)?) -> Self {
                let $a = self;
                Self($body)
            }
        }
    )*};
}

#[path = "../../src/lanes/portable.rs"]
mod portable;
#[path = "sync.rs"]
pub mod sync;

#[derive(Clone, Copy, Debug)]
pub struct Backend;

impl Backend {
    pub fn current() -> Self {
        Self
    }

    pub fn is_simd(self) -> bool {
        false
    }

    pub fn run<T: Task>(self, task: T) -> T::Output {
        portable::run(task)
    }
}
