//! A function's variables, statements and loops.

use syn::{Block, Expr, FnArg, Pat, ReturnType, Stmt};

use super::{Function, Passing, Source, binary, joined, refuse, text, tuple};

/// A variable, or a part of one.
#[derive(Clone)]
pub enum Place {
    Variable(String),
    Field(Box<Place>, String),
    Item(Box<Place>, String),
}

impl Place {
    pub fn read(&self) -> String {
        match self {
            Self::Variable(name) => name.clone(),
            Self::Field(of, name) => format!("{}.{name}", of.read()),
            Self::Item(of, index) => format!("(← Rust.index {} {index})", of.read()),
        }
    }
}

/// The translation of one function, so far.
pub struct Body<'a> {
    pub source: &'a Source,
    pub function: &'a Function,
    pub lines: Vec<String>,
    pub depth: usize,
    /// What each name in scope stands for. A `&mut` stands for the place that it borrows.
    pub scope: Vec<(String, Place)>,
    /// The parameters that are returned with the value.
    outputs: Vec<String>,
    temporaries: usize,
}

impl<'a> Body<'a> {
    pub fn translate(source: &'a Source, function: &'a Function) -> String {
        let Function { signature, body: block, .. } = function;
        if text(block).contains("#[cfg") {
            refuse(block);
        }
        let (lines, scope, outputs) = Default::default();
        let mut body = Self { source, function, lines, depth: 1, scope, outputs, temporaries: 0 };
        let (mut inputs, mut results) = (String::new(), Vec::new());
        if let ReturnType::Type(_, of) = &signature.output {
            results.push(body.type_of(of));
        }
        for (input, (of, passing)) in signature.inputs.iter().zip(function.parameters()) {
            let (name, is_mutable) = match input {
                FnArg::Receiver(receiver) => (body.declare("self"), receiver.mutability.is_some()),
                FnArg::Typed(typed) => body.pattern(&typed.pat),
            };
            let of = body.type_of(of);
            if passing == Passing::Closure {
                body.line(format!("let mut {name} : {of} := []"));
            } else if name.starts_with('(') {
                let whole = body.temporary();
                inputs += &format!(" ({whole} : {of})");
                body.line(format!("let {name} := {whole}"));
            } else {
                inputs += &format!(" ({name} : {of})");
                if is_mutable || passing == Passing::Changed {
                    body.line(format!("let mut {name} := {name}"));
                }
            }
            if passing != Passing::Read {
                body.outputs.push(name);
                results.push(of);
            }
        }
        body.statements(block, function.has_value());
        if !function.has_value() {
            let end = body.returning(None);
            body.line(end);
        }
        let (name, lines) = (function.name(), body.lines.join("\n"));
        let ending =
            if lines.contains(&format!("← {name} ")) { "partial_fixpoint\n" } else { "" };
        format!("\ndef {name}{inputs} : Option ({}) := do\n{lines}\n{ending}", results.join(" × "))
    }

    pub fn type_of(&self, of: &syn::Type) -> String {
        match &self.function.owner {
            Some(owner) if ["Self", "&Self", "&mutSelf"].contains(&&*text(of)) => {
                self.source.known(owner).unwrap_or(owner.clone())
            }
            _ => self.source.type_of(of),
        }
    }

    pub fn line(&mut self, line: String) {
        self.lines.push("  ".repeat(self.depth) + &line);
    }

    pub fn temporary(&mut self) -> String {
        self.temporaries += 1;
        format!("t{}", self.temporaries)
    }

    /// Computes `value` now, and gives its name.
    pub fn bind(&mut self, value: &str) -> String {
        let name = self.temporary();
        self.line(format!("let {name} := {value}"));
        name
    }

    /// Lean does not let a mutable variable be shadowed, so a name that is taken gets primes.
    fn declare(&mut self, name: &str) -> String {
        let is_temporary = name.strip_prefix('t').is_some_and(|rest| rest.parse::<u32>().is_ok());
        let taken = self.scope.iter().filter(|known| known.0 == name).count();
        let lean = name.to_owned() + &"'".repeat(taken + usize::from(is_temporary));
        self.scope.push((name.into(), Place::Variable(lean.clone())));
        lean
    }

    /// Declares the pattern's names. Also gives whether one of them is mutable.
    pub fn pattern(&mut self, pattern: &Pat) -> (String, bool) {
        match pattern {
            Pat::Wild(_) => ("_".into(), false),
            Pat::Ident(name) if name.by_ref.is_none() && name.subpat.is_none() => {
                (self.declare(&name.ident.to_string()), name.mutability.is_some())
            }
            Pat::Reference(to) if to.mutability.is_none() => self.pattern(&to.pat),
            Pat::Tuple(parts) => {
                let (names, mutable): (Vec<_>, Vec<_>) =
                    parts.elems.iter().map(|part| self.pattern(part)).unzip();
                (tuple(names), mutable.contains(&true))
            }
            Pat::Slice(items) => {
                let (names, mutable): (Vec<_>, Vec<_>) =
                    items.elems.iter().map(|item| self.pattern(item)).unzip();
                (format!("(⟨⟨[{}]⟩, _⟩)", names.join(", ")), mutable.contains(&true))
            }
            _ => refuse(pattern),
        }
    }

    pub fn assign(&mut self, place: &Place, value: &str) {
        match place {
            Place::Variable(name) => self.line(format!("{name} := {value}")),
            Place::Field(of, name) => {
                self.assign(of, &format!("{{ {} with {name} := {value} }}", of.read()));
            }
            Place::Item(of, index) => {
                self.assign(of, &format!("(← Rust.set {} {index} {value})", of.read()));
            }
        }
    }

    pub fn returning(&self, value: Option<String>) -> String {
        format!("return {}", tuple(value.into_iter().chain(self.outputs.clone())))
    }

    /// Runs `inside` one level deeper, with a scope of its own.
    pub fn nested(&mut self, inside: impl FnOnce(&mut Self)) {
        let (names, lines) = (self.scope.len(), self.lines.len());
        self.depth += 1;
        inside(self);
        if self.lines.len() == lines {
            self.line("pure ()".into());
        }
        self.depth -= 1;
        self.scope.truncate(names);
    }

    /// `for {patterns} in {items}`
    pub fn each<'p>(
        &mut self,
        patterns: impl IntoIterator<Item = &'p Pat>,
        items: &str,
        inside: impl FnOnce(&mut Self),
    ) {
        let names = self.scope.len();
        let pattern = tuple(patterns.into_iter().map(|pattern| self.pattern(pattern).0));
        self.line(format!("for {pattern} in {items} do"));
        self.nested(inside);
        self.scope.truncate(names);
    }

    /// With `is_result`, the function returns the block's value.
    fn statements(&mut self, block: &Block, is_result: bool) {
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_last = index + 1 == block.stmts.len();
            match statement {
                Stmt::Local(local) => self.local(local),
                Stmt::Expr(value, end) => {
                    self.statement(value, is_result && is_last && end.is_none())
                }
                _ => refuse(statement),
            }
        }
    }

    fn local(&mut self, local: &syn::Local) {
        let Some(syn::LocalInit { expr, diverge: None, .. }) = &local.init else { refuse(local) };
        match (&local.pat, &**expr) {
            (Pat::Ident(name), Expr::Reference(to))
                if to.mutability.is_some() && name.mutability.is_none() =>
            {
                let place = self.place(&to.expr, true);
                self.scope.push((name.ident.to_string(), place));
            }
            (Pat::Struct(parts), _)
                if text(expr) == "self" && self.outputs.contains(&text(expr)) =>
            {
                for part in &parts.fields {
                    let name = text(&part.member);
                    if text(part) != name {
                        refuse(part);
                    }
                    let place = Place::Field(self.place(expr, true).into(), name.clone());
                    self.scope.push((name, place));
                }
            }
            (pattern, _) => {
                let value = self.value(expr);
                let (pattern, of) = match pattern {
                    Pat::Type(typed) => (&*typed.pat, format!(" : {}", self.type_of(&typed.ty))),
                    _ => (pattern, String::new()),
                };
                let (names, is_mutable) = self.pattern(pattern);
                let keyword = if is_mutable { "let mut" } else { "let" };
                self.line(format!("{keyword} {names}{of} := {value}"));
            }
        }
    }

    pub fn statement(&mut self, statement: &Expr, is_result: bool) {
        match statement {
            Expr::Block(block) if block.label.is_none() => {
                self.line("do".into());
                self.nested(|body| body.statements(&block.block, is_result));
            }
            Expr::If(choice) => {
                let condition = self.value(&choice.cond);
                self.line(format!("if {condition} then"));
                self.nested(|body| body.statements(&choice.then_branch, is_result));
                if let Some((_, other)) = &choice.else_branch {
                    self.line("else".into());
                    self.nested(|body| body.statement(other, is_result));
                }
            }
            Expr::ForLoop(each) if each.label.is_none() => {
                let items = self.value(&each.expr);
                self.each([&*each.pat], &items, |body| body.statements(&each.body, false));
            }
            Expr::While(repeat) if repeat.label.is_none() => {
                self.line("repeat".into());
                self.nested(|body| {
                    body.break_unless(&repeat.cond);
                    body.statements(&repeat.body, false);
                });
            }
            Expr::Loop(repeat) if repeat.label.is_none() => {
                self.line("repeat".into());
                self.nested(|body| body.statements(&repeat.body, false));
            }
            Expr::Break(_) | Expr::Continue(_)
                if ["break", "continue"].contains(&&*text(statement)) =>
            {
                self.line(text(statement));
            }
            Expr::Return(end) => {
                let value = end.expr.as_ref().map(|value| self.value(value));
                self.line(self.returning(value));
            }
            _ if is_result => {
                let value = self.value(statement);
                self.line(self.returning(Some(value)));
            }
            Expr::Assign(assign) => {
                let value = self.value(&assign.right);
                if let Expr::Tuple(places) = &*assign.left {
                    let parts = Vec::from_iter(places.elems.iter().map(|_| self.temporary()));
                    self.line(format!("let ({}) := {value}", joined(parts.clone(), ", ")));
                    for (place, part) in places.elems.iter().zip(parts) {
                        let place = self.place(place, false);
                        self.assign(&place, &part);
                    }
                } else {
                    let place = self.place(&assign.left, false);
                    self.assign(&place, &value);
                }
            }
            Expr::Binary(update) if ["+=", "-=", "|="].contains(&&*text(&update.op)) => {
                let (right, place) = (self.value(&update.right), self.place(&update.left, false));
                let value = binary(&text(&update.op)[..1], &place.read(), &right);
                self.assign(&place, &value.unwrap_or_else(|| refuse(update)));
            }
            _ => self.effect(statement),
        }
    }

    fn break_unless(&mut self, condition: &Expr) {
        let line = match condition {
            Expr::Let(syn::ExprLet { pat, expr, .. }) => match &**pat {
                Pat::TupleStruct(some) if text(&some.path) == "Some" => {
                    let value = self.value(expr);
                    format!("let some {} := {value} | break", self.pattern(&some.elems[0]).0)
                }
                _ => refuse(pat),
            },
            _ => format!("if !{} then break", self.value(condition)),
        };
        self.line(line);
    }
}
