//! Expressions and calls. What changes a variable becomes a line before the expression.

use quote::ToTokens;
use syn::{Expr, ExprMethodCall, Lit, Member, RangeLimits, Stmt};

use super::statements::{Body, Place};
use super::{Function, Passing, binary, joined, refuse, text, tuple};

impl Body<'_> {
    /// With `is_kept`, the place stays the same when the variables in its indices change.
    pub fn place(&mut self, place: &Expr, is_kept: bool) -> Place {
        match place {
            Expr::Path(name) => match self.scope.iter().rfind(|known| known.0 == text(name)) {
                Some((_, place)) => place.clone(),
                None => refuse(name),
            },
            Expr::Unary(unary) if text(&unary.op) == "*" => self.place(&unary.expr, is_kept),
            Expr::Field(field) if matches!(field.member, Member::Named(_)) => {
                Place::Field(self.place(&field.base, is_kept).into(), text(&field.member))
            }
            Expr::Index(item) => {
                let (of, index) = (self.place(&item.expr, is_kept), self.pure(&item.index));
                Place::Item(of.into(), if is_kept { self.bind(&index) } else { index })
            }
            _ => refuse(place),
        }
    }

    /// A value that changes nothing, so that it may be computed late or not at all.
    fn pure(&mut self, value: &Expr) -> String {
        let lines = self.lines.len();
        let lean = self.value(value);
        if self.lines.len() == lines { lean } else { refuse(value) }
    }

    /// Operands from left to right: one is saved first if a later one changes anything.
    fn values<'e>(&mut self, operands: impl IntoIterator<Item = &'e Expr>) -> Vec<String> {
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
        match value {
            Expr::Lit(literal) => match &literal.lit {
                Lit::Int(number) if number.suffix().is_empty() => number.base10_digits().into(),
                Lit::Bool(_) | Lit::Char(_) => literal.lit.to_token_stream().to_string(),
                _ => refuse(value),
            },
            Expr::Path(name) if text(name) == "None" => "none".into(),
            Expr::Path(name) if self.source.item(&text(name)).is_some() => text(name),
            Expr::Path(name) => {
                self.source.known(&text(name)).unwrap_or_else(|| self.place(value, false).read())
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
            Expr::If(syn::ExprIf { cond, then_branch, else_branch: Some((_, other)), .. }) => {
                let (condition, yes) = (self.value(cond), self.only_value(then_branch));
                choose(&condition, &yes, &self.pure(other))
            }
            Expr::Cast(cast) => {
                format!("(← Rust.cast {} {})", self.type_of(&cast.ty), self.value(&cast.expr))
            }
            Expr::Field(field) => match &field.member {
                Member::Named(name) => format!("{}.{name}", self.value(&field.base)),
                // Lean nests longer tuples, so only a pair's second part has the right type.
                Member::Unnamed(at) if at.index < 2 => {
                    format!("{}.{}", self.value(&field.base), at.index + 1)
                }
                Member::Unnamed(_) => refuse(value),
            },
            Expr::Index(item) => match (self.pure(&item.expr), &*item.index) {
                (of, Expr::Range(range)) => format!("(← Rust.slice {of} {})", self.bounds(range)),
                (of, index) => format!("(← Rust.index {of} {})", self.pure(index)),
            },
            Expr::Range(range) => format!("(Rust.range {})", self.bounds(range)),
            Expr::Tuple(parts) if parts.elems.len() > 1 => tuple(self.values(&parts.elems)),
            Expr::Array(items) => format!("#v[{}]", self.values(&items.elems).join(", ")),
            Expr::Repeat(items) => {
                format!(
                    "(Vector.replicate {} {})",
                    self.source.constant(&items.len),
                    self.value(&items.expr)
                )
            }
            Expr::Struct(whole) if whole.rest.is_none() => {
                let values = self.values(whole.fields.iter().map(|field| &field.expr));
                let fields = whole.fields.iter().zip(values);
                let fields =
                    fields.map(|(field, value)| format!("{} := {value}", text(&field.member)));
                let of = syn::TypePath { qself: None, path: whole.path.clone() };
                format!("({{ {} }} : {})", joined(fields, ", "), self.type_of(&of.into()))
            }
            Expr::Try(tried) => {
                let (option, name) = (self.value(&tried.expr), self.temporary());
                let end = self.returning(Some("none".into()));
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
    fn bounds(&mut self, range: &syn::ExprRange) -> String {
        let (Some(low), Some(high)) = (&range.start, &range.end) else { refuse(range) };
        let bounds = self.values([&**low, &**high]);
        match range.limits {
            RangeLimits::HalfOpen(_) => bounds.join(" "),
            RangeLimits::Closed(_) => format!("{} ({} + 1)", bounds[0], bounds[1]),
        }
    }

    fn call(&mut self, call: &syn::ExprCall) -> String {
        let (name, arguments) = (text(&call.func), Vec::from_iter(&call.args));
        let source = self.source;
        if let Some(known) = source.known(&name) {
            return format!("({known} {})", self.values(arguments).join(" "));
        }
        match (&*name, &*arguments) {
            ("Vec::new" | "VecDeque::new", []) => "[]".into(),
            ("Some", [inner]) => format!("(some {})", self.value(inner)),
            ("u32::from" | "usize::from", [inner]) => {
                let to = self.type_of(&syn::parse_str(&name.replace("::from", "")).unwrap());
                format!("(← Rust.cast {to} {})", self.value(inner))
            }
            ("std::mem::take", [Expr::Reference(to)]) => {
                let place = self.place(&to.expr, true);
                let taken = self.bind(&place.read());
                self.assign(&place, "0");
                taken
            }
            _ => match source.functions.iter().find(|own| own.name() == name.replace("::", ".")) {
                Some(function) => self.call_own(function, &arguments),
                None => refuse(call),
            },
        }
    }

    fn method(&mut self, call: &ExprMethodCall) -> String {
        let (name, source) = (call.method.to_string(), self.source);
        let operands = Vec::from_iter([&*call.receiver].into_iter().chain(&call.args));
        if let Some(known) = source.known(&format!(".{name}")) {
            return format!("({known} {})", self.values(operands).join(" "));
        }
        if let Some(function) = source.method(call) {
            return self.call_own(function, &operands);
        }
        match (&*name, &*operands) {
            ("len", [of]) => format!("(Rust.items {}).length", self.value(of)),
            ("iter" | "collect", [of]) => format!("(Rust.items {})", self.value(of)),
            ("rev", [of]) => format!("(List.reverse {})", self.value(of)),
            ("into", [of]) => format!("(← Rust.cast _ {})", self.value(of)),
            ("clamp", [_, _, _]) => format!("(← Rust.clamp {})", self.values(operands).join(" ")),
            ("then", [condition, Expr::Closure(closure)]) => {
                let (condition, inner) = (self.value(condition), self.pure(&closure.body));
                choose(&condition, &format!("(some {inner})"), "none")
            }
            ("map", [of, Expr::Closure(closure)]) => {
                let (of, names) = (self.value(of), self.scope.len());
                let (item, inner) = (self.pattern(&closure.inputs[0]).0, self.pure(&closure.body));
                self.scope.truncate(names);
                format!("(← {of}.mapM fun {item} => do pure {inner})")
            }
            ("pop_front", [of]) => {
                let place = self.place(of, true);
                let first = self.bind(&format!("List.head? {}", place.read()));
                self.assign(&place, &format!("(List.tail {})", place.read()));
                first
            }
            _ => refuse(call),
        }
    }

    /// A call that is a statement.
    pub fn effect(&mut self, call: &Expr) {
        let (place, value) = match call {
            Expr::Call(call) if self.scope.iter().any(|known| known.0 == text(&call.func)) => {
                let (calls, arguments) = (self.place(&call.func, true), self.values(&call.args));
                (calls.clone(), format!("{} ++ [{}]", calls.read(), tuple(arguments)))
            }
            Expr::MethodCall(call) if self.source.method(call).is_none() => {
                let (receiver, part) = if let Expr::Index(item) = &*call.receiver
                    && let Expr::Range(range) = &*item.index
                {
                    (&item.expr, Some(self.bounds(range)))
                } else {
                    (&call.receiver, None)
                };
                let place = self.place(receiver, false);
                let arguments = joined(call.args.iter().map(|argument| self.pure(argument)), " ");
                let of = place.read();
                let value = match (&*call.method.to_string(), part) {
                    ("push" | "push_back", None) => format!("({of} ++ [{arguments}])"),
                    ("swap", None) => format!("(← Rust.swap {of} {arguments})"),
                    ("copy_from_slice", None) => format!("(← Rust.copy {of} {arguments})"),
                    ("copy_from_slice", Some(part)) => {
                        format!("(← Rust.copy_to {of} {part} {arguments})")
                    }
                    _ => refuse(call),
                };
                (place, value)
            }
            Expr::MethodCall(_) => {
                let lines = self.lines.len();
                self.value(call);
                return if self.lines.len() == lines {
                    refuse(call)
                };
            }
            _ => refuse(call),
        };
        self.assign(&place, &value);
    }

    /// A closure's body runs after the call, once for each time that it was called. The callee
    /// cannot tell, since the closure returns nothing and Rust lets it borrow nothing in common.
    fn call_own(&mut self, function: &Function, arguments: &[&Expr]) -> String {
        let passings = function.parameters().into_iter().map(|(_, passing)| passing);
        let passed = Vec::from_iter(passings.zip(arguments.iter().copied()));
        let inputs = passed.iter().filter(|(passing, _)| *passing != Passing::Closure);
        let call =
            format!("{} {}", function.name(), joined(inputs.map(|input| self.pure(input.1)), " "));
        let outputs =
            Vec::from_iter(passed.iter().filter(|(passing, _)| *passing != Passing::Read));
        if outputs.is_empty() {
            return format!("(← {call})");
        }
        let value = function.has_value().then(|| self.temporary());
        let names = Vec::from_iter(outputs.iter().map(|_| self.temporary()));
        self.line(format!("let {} ← {call}", tuple(value.iter().chain(&names).cloned())));
        for (&(passing, argument), name) in outputs.into_iter().zip(names) {
            let argument = if let Expr::Reference(to) = argument { &*to.expr } else { argument };
            match (passing, argument) {
                (Passing::Closure, Expr::Closure(closure)) if text(&closure.body) == "{}" => {}
                (Passing::Closure, Expr::Closure(closure)) if !leaves(&closure.body) => {
                    self.each(&closure.inputs, &name, |body| body.statement(&closure.body, false));
                }
                (Passing::Closure, _) => {
                    let calls = self.place(argument, false);
                    self.assign(&calls, &format!("{} ++ {name}", calls.read()));
                }
                _ if text(argument).contains('[') => refuse(argument),
                _ => {
                    let place = self.place(argument, false);
                    self.assign(&place, &name);
                }
            }
        }
        value.unwrap_or("()".into())
    }
}

/// Whether a closure's body may leave it early, which in a loop would leave the whole function.
fn leaves(body: &Expr) -> bool {
    text(body).contains("return") || text(body).contains('?')
}

fn choose(condition: &str, yes: &str, no: &str) -> String {
    format!("(← Rust.choose {condition} (do pure {yes}) (do pure {no}))")
}
