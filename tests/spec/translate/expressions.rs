//! Expressions. What changes a variable becomes a line before the expression.

use quote::ToTokens;
use syn::{Expr, Lit, Member, RangeLimits, Stmt};

use super::statements::{Body, End, Place};
use super::{binary, joined, refuse, text, tuple};

impl Body<'_> {
    /// With `is_kept`, the place stays the same when the variables in its indices change.
    pub fn place(&mut self, place: &Expr, is_kept: bool) -> Place {
        match place {
            Expr::Path(name) => match self.scope.iter().rfind(|known| known.0 == text(name)) {
                Some((_, place)) => place.clone(),
                None => refuse(name),
            },
            Expr::Unary(unary) if text(&unary.op) == "*" => self.place(&unary.expr, is_kept),
            Expr::Paren(inner) => self.place(&inner.expr, is_kept),
            Expr::Field(field) => {
                Place::Field(self.place(&field.base, is_kept).into(), member(&field.member))
            }
            Expr::Index(item) => {
                let (of, index) = (self.place(&item.expr, is_kept), self.pure(&item.index));
                Place::Item(of.into(), if is_kept { self.bind(&index) } else { index })
            }
            _ => refuse(place),
        }
    }

    /// A value that changes nothing, so that it may be computed late or not at all.
    pub fn pure(&mut self, value: &Expr) -> String {
        let lines = self.lines.len();
        let lean = self.value(value);
        if self.lines.len() == lines { lean } else { refuse(value) }
    }

    /// Operands from left to right: one is saved first if a later one changes anything.
    pub fn values<'e>(&mut self, operands: impl IntoIterator<Item = &'e Expr>) -> Vec<String> {
        let mut values =
            Vec::from_iter(operands.into_iter().map(|of| (self.value(of), self.lines.len())));
        let end = self.lines.len();
        for (value, at) in values.iter_mut().rev().filter(|(_, at)| *at < end) {
            *value = self.bind(value);
            self.lines[*at..].rotate_right(1);
        }
        values.into_iter().map(|(value, _)| value).collect()
    }

    pub fn value(&mut self, value: &Expr) -> String {
        if let Some(known) = self.source.known(&text(value)) {
            return known;
        }
        match value {
            Expr::Lit(literal) => match &literal.lit {
                Lit::Int(number) if number.suffix().is_empty() => number.base10_digits().into(),
                Lit::Int(number) => {
                    let of = self.type_of(&syn::parse_str(number.suffix()).unwrap());
                    format!("({} : {of})", number.base10_digits())
                }
                Lit::Bool(_) | Lit::Char(_) => literal.lit.to_token_stream().to_string(),
                _ => refuse(value),
            },
            Expr::Path(name) if text(name) == "None" => "none".into(),
            Expr::Path(name) => {
                self.source.path(name).unwrap_or_else(|| self.place(value, false).read())
            }
            Expr::Paren(inner) => self.value(&inner.expr),
            Expr::Block(block) if block.label.is_none() => self.only_value(&block.block),
            Expr::Reference(to) if to.mutability.is_none() => self.value(&to.expr),
            Expr::Unary(unary) => match (&*text(&unary.op), self.value(&unary.expr)) {
                ("*", inner) => inner,
                ("!", inner) => format!("(Rust.invert {inner})"),
                ("-", inner) if matches!(*unary.expr, Expr::Lit(_)) => format!("(-{inner})"),
                _ => refuse(value),
            },
            Expr::Binary(both) if ["&&", "||"].contains(&&*text(&both.op)) => {
                let name = if text(&both.op) == "&&" { "andThen" } else { "orElse" };
                let (left, right) = (self.value(&both.left), self.pure(&both.right));
                format!("(← Rust.{name} {left} (do pure {right}))")
            }
            Expr::Binary(both) => {
                let operands = self.values([&*both.left, &*both.right]);
                binary(&text(&both.op), &operands[0], &operands[1]).unwrap_or_else(|| refuse(value))
            }
            Expr::If(syn::ExprIf { cond, then_branch, else_branch: Some((_, other)), .. })
                if !matches!(**cond, Expr::Let(_)) =>
            {
                let (condition, yes) = (self.value(cond), self.only_value(then_branch));
                choose(&condition, &yes, &self.pure(other))
            }
            Expr::If(_) | Expr::Match(_) => {
                let name = self.temporary();
                self.line(format!("let {name} ← do"));
                self.nested(|body| body.statement(value, End::Value));
                name
            }
            Expr::Closure(closure) if closure.capture.is_none() => {
                let names = self.scope.len();
                let inputs = joined(closure.inputs.iter().map(|input| self.pattern(input).0), " ");
                let inner = self.pure(&closure.body);
                self.scope.truncate(names);
                format!("(fun {inputs} => show Option _ from do pure {inner})")
            }
            Expr::Cast(cast) => {
                format!("(← Rust.cast {} {})", self.type_of(&cast.ty), self.value(&cast.expr))
            }
            Expr::Field(field) => format!("{}.{}", self.value(&field.base), member(&field.member)),
            Expr::Index(item) => match (self.pure(&item.expr), &*item.index) {
                (of, Expr::Range(syn::ExprRange { start: Some(low), end: None, .. })) => {
                    format!("(← Rust.slice {of} {} (Rust.items {of}).length)", self.pure(low))
                }
                (of, Expr::Range(range)) => format!("(← Rust.slice {of} {})", self.bounds(range)),
                (of, index) => format!("(← Rust.index {of} {})", self.pure(index)),
            },
            Expr::Range(range) => format!("(Rust.range {})", self.bounds(range)),
            Expr::Tuple(parts) if parts.elems.len() != 1 => tuple(self.values(&parts.elems)),
            Expr::Array(items) => format!("#v[{}]", self.values(&items.elems).join(", ")),
            Expr::Repeat(items) => {
                format!(
                    "(Vector.replicate {} {})",
                    self.source.constant(&items.len),
                    self.value(&items.expr)
                )
            }
            Expr::Struct(whole) => {
                let values = self.values(whole.fields.iter().map(|field| &field.expr));
                let fields = whole.fields.iter().zip(values);
                let fields =
                    fields.map(|(field, value)| format!("{} := {value}", text(&field.member)));
                let of = syn::TypePath { qself: None, path: whole.path.clone() };
                let rest = whole.rest.as_ref().map(|rest| self.pure(rest) + " with ");
                let (rest, fields) = (rest.unwrap_or_default(), joined(fields, ", "));
                format!("({{ {rest}{fields} }} : {})", self.type_of(&of.into()))
            }
            Expr::Try(tried) => {
                let (option, name) = (self.value(&tried.expr), self.temporary());
                let end = if self.is_in_iterator {
                    "break".into()
                } else {
                    self.returning(Some("none".into()))
                };
                self.line(format!("let some {name} := {option} | {end}"));
                name
            }
            Expr::Call(call) => self.call(call),
            Expr::MethodCall(call) => self.method(call),
            _ => refuse(value),
        }
    }

    fn only_value(&mut self, block: &syn::Block) -> String {
        let [Stmt::Expr(value, None)] = &*block.stmts else { refuse(block) };
        self.pure(value)
    }

    /// The start of a range, and the index after its last.
    pub fn bounds(&mut self, range: &syn::ExprRange) -> String {
        let (zero, Some(high)) = (syn::parse_quote!(0), &range.end) else { refuse(range) };
        let bounds = self.values([range.start.as_deref().unwrap_or(&zero), &**high]);
        match range.limits {
            RangeLimits::HalfOpen(_) => bounds.join(" "),
            RangeLimits::Closed(_) => format!("{} ({} + 1)", bounds[0], bounds[1]),
        }
    }
}

fn member(member: &Member) -> String {
    match member {
        Member::Named(name) => name.to_string(),
        // Lean nests longer tuples, so only a pair's second part has the right type.
        Member::Unnamed(at) if at.index < 2 => (at.index + 1).to_string(),
        Member::Unnamed(_) => refuse(member),
    }
}

pub fn choose(condition: &str, yes: &str, no: &str) -> String {
    format!("(← Rust.choose {condition} (do pure {yes}) (do pure {no}))")
}
