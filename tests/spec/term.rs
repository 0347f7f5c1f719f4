//! A back end that prints: running a kernel on [`Term`]s gives its definition in Lean.
//!
//! Operators print as Lean's `&&&`, `|||`, `^^^`, `~~~`, `<<<`, `>>>` and `-`, and methods as
//! `Type.splat`, `Type.move_left` and so on. The Lean type gives them their meaning.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use chainfall::internals::{Grid, Lanes, Words};

/// A marker for the Lean type of a term.
pub trait LeanType: Copy {
    /// The namespace that holds `splat` and the other methods.
    const NAME: &str;
}

#[derive(PartialEq)]
enum Node {
    /// Printed wherever it is used.
    Atom(String),
    /// Printed once, by a `let`.
    Operation(String),
}

thread_local! {
    /// The distinct nodes of the definition in progress, each after its operands.
    static NODES: RefCell<Vec<Node>> = const { RefCell::new(Vec::new()) };
}

/// A Lean expression, valid within one call of [`definition`]. It displays as its name there.
#[derive(Clone, Copy)]
pub struct Term<T>(usize, PhantomData<T>);

impl<T> Term<T> {
    /// A parameter of the definition, or other Lean text that needs no brackets around it.
    pub fn named(name: impl Display) -> Self {
        Self::of(Node::Atom(name.to_string()))
    }

    /// Any Lean expression over other terms, as in `Term::bound(format!("{words}.first"))`.
    pub fn bound(expression: String) -> Self {
        Self::of(Node::Operation(expression))
    }

    fn of(node: Node) -> Self {
        NODES.with_borrow_mut(|nodes| {
            let index = nodes.iter().position(|known| *known == node).unwrap_or(nodes.len());
            if index == nodes.len() {
                nodes.push(node);
            }
            Self(index, PhantomData)
        })
    }
}

impl<T> Display for Term<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        NODES.with_borrow(|nodes| match &nodes[self.0] {
            Node::Atom(name) => f.write_str(name),
            Node::Operation(_) => write!(f, "t{}", self.0),
        })
    }
}

/// The Lean text `def {signature} := ...`, whose value is the expression that `result` returns.
pub fn definition<R: Display>(doc: &str, signature: &str, result: impl FnOnce() -> R) -> String {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect()
    };
    NODES.take();
    let result = result().to_string();
    let mut needed = BTreeSet::from_iter(words(&result));
    let mut body = format!("  {result}\n");
    for (index, node) in NODES.take().iter().enumerate().rev() {
        if let Node::Operation(expression) = node
            && needed.contains(&format!("t{index}"))
        {
            needed.extend(words(expression));
            body.insert_str(0, &format!("  let t{index} := {expression}\n"));
        }
    }
    format!("\n/-- {doc} -/\ndef {signature} :=\n{body}")
}

/// Lean's anonymous constructor, `⟨a, b, c⟩`.
pub fn tuple(parts: impl IntoIterator<Item: Display>) -> String {
    let parts: Vec<_> = parts.into_iter().map(|part| part.to_string()).collect();
    format!("⟨{}⟩", parts.join(", "))
}

macro_rules! infix {
    ($($operator:ident $method:ident $other:ty, $lean:literal;)*) => {$(
        impl<T> $operator<$other> for Term<T> {
            type Output = Self;
            fn $method(self, other: $other) -> Self {
                Self::bound(format!($lean, self, other))
            }
        }
    )*};
}

infix! {
    Add add Term<T>, "{} + {}";
    BitAnd bitand Term<T>, "{} &&& {}";
    BitOr bitor Term<T>, "{} ||| {}";
    BitXor bitxor Term<T>, "{} ^^^ {}";
    Sub sub Term<T>, "{} - {}";
    Shl shl u32, "{} <<< {}";
    Shr shr u32, "{} >>> {}";
}

impl<T> Not for Term<T> {
    type Output = Self;
    fn not(self) -> Self {
        Self::bound(format!("~~~{self}"))
    }
}

impl<T: LeanType> Lanes for Term<T> {
    fn splat(value: u16) -> Self {
        Self::bound(format!("{}.splat {value:#x}#16", T::NAME))
    }
}

impl<T: LeanType> Grid for Term<T> {
    fn move_right(self) -> Self {
        Self::bound(format!("{}.move_right {self}", T::NAME))
    }

    fn move_left(self) -> Self {
        Self::bound(format!("{}.move_left {self}", T::NAME))
    }
}

impl<T: LeanType> Words for Term<T> {
    fn splat(value: u64) -> Self {
        Self::bound(format!("{}.splat {value:#x}#64", T::NAME))
    }

    fn union(self) -> Self {
        Self::bound(format!("{}.union {self}", T::NAME))
    }
}

#[test]
fn an_operation_is_printed_once_and_only_if_it_is_used() {
    let printed = definition("Doc.", "f (a : T) : T", || {
        let a = Term::<()>::named("a");
        let _unused = !a;
        (a << 1) - (a << 1)
    });
    let body = "  let t2 := a <<< 1\n  let t3 := t2 - t2\n  t3\n";
    assert_eq!(printed, format!("\n/-- Doc. -/\ndef f (a : T) : T :=\n{body}"));
}
