//! Symbolic bits: wires of a circuit that each thread builds as it computes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A gate's output or its negation: twice the gate's number, plus one if negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wire(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gate {
    False,
    Input,
    And(Wire, Wire),
    Xor(Wire, Wire),
}

struct Circuit {
    gates: Vec<Gate>,
    known: HashMap<Gate, Wire>,
}

thread_local! {
    static CIRCUIT: RefCell<Circuit> = RefCell::new(Circuit { gates: vec![Gate::False], known: HashMap::new() });
}

impl Wire {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    /// A new unknown.
    pub fn input() -> Self {
        CIRCUIT.with_borrow_mut(|circuit| Self::push(&mut circuit.gates, Gate::Input))
    }

    /// The value of a wire that depends on no unknown.
    pub fn value(self) -> bool {
        assert!(self <= Self::TRUE, "the wire is not a constant");
        self == Self::TRUE
    }

    pub fn gate(self) -> Gate {
        CIRCUIT.with_borrow(|circuit| circuit.gates[self.0 as usize / 2])
    }

    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    /// The gate's own output.
    pub fn plain(self) -> Self {
        Self(self.0 & !1)
    }

    /// The output of `gate`, which is built only once.
    fn of(gate: Gate) -> Self {
        CIRCUIT.with_borrow_mut(|Circuit { gates, known }| {
            *known.entry(gate).or_insert_with(|| Self::push(gates, gate))
        })
    }

    fn push(gates: &mut Vec<Gate>, gate: Gate) -> Self {
        gates.push(gate);
        Self(2 * (gates.len() as u32 - 1))
    }
}

impl From<bool> for Wire {
    #[inline]
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

impl Not for Wire {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl BitAnd for Wire {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        let (a, b) = (Self(self.0.min(other.0)), Self(self.0.max(other.0)));
        if a == Self::FALSE || a == !b {
            Self::FALSE
        } else if a == Self::TRUE || a == b {
            b
        } else {
            Self::of(Gate::And(a, b))
        }
    }
}

impl BitOr for Wire {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        !(!self & !other)
    }
}

impl BitXor for Wire {
    type Output = Self;
    #[inline]
    fn bitxor(self, other: Self) -> Self {
        let (a, b) = (Self(self.0.min(other.0)).plain(), Self(self.0.max(other.0)).plain());
        let plain = if a == b {
            Self::FALSE
        } else if a == Self::FALSE {
            b
        } else {
            Self::of(Gate::Xor(a, b))
        };
        if self.is_negated() == other.is_negated() { plain } else { !plain }
    }
}
