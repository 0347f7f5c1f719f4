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

/// What becomes of a block's value.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Nothing,
    Return,
    /// The code around the block uses it.
    Value,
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
    /// The variables that are declared, and have no value yet.
    unset: Vec<String>,
    /// A closure with statements that has a name, and the size of the scope in which it was made.
    pub closure: Option<(String, Expr, usize)>,
    /// In the closure of an iterator, `?` ends the iterator and not the function.
    pub is_in_iterator: bool,
    temporaries: usize,
}

impl<'a> Body<'a> {
    pub fn translate(source: &'a Source, function: &'a Function) -> String {
        let Function { signature, body: block, .. } = function;
        if text(block).contains("#[cfg") {
            refuse(block);
        }
        let (lines, scope, outputs, unset, closure, is_in_iterator, temporaries) =
            Default::default();
        let mut body = Self {
            source,
            function,
            lines,
            depth: 1,
            scope,
            outputs,
            unset,
            closure,
            is_in_iterator,
            temporaries,
        };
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
        body.statements(block, if function.has_value() { End::Return } else { End::Nothing });
        if !function.has_value() {
            let end = body.returning(None);
            body.line(end);
        }
        let (name, lines) = (source.lean_name(function), body.lines.join("\n"));
        let ending =
            if lines.contains(&format!("← {name} ")) { "partial_fixpoint\n" } else { "" };
        format!("\ndef {name}{inputs} : Option ({}) := do\n{lines}\n{ending}", results.join(" × "))
    }

    pub fn type_of(&self, of: &syn::Type) -> String {
        match &self.function.owner {
            Some(owner) if ["Self", "&Self", "&mutSelf"].contains(&&*text(of)) => {
                self.source.known(owner).unwrap_or(owner.clone())
            }
            Some(owner) if text(of) == "Option<Self>" => format!("(Option {owner})"),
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
        let is_keyword = ["at", "open", "from"].contains(&name);
        let taken = self.scope.iter().filter(|known| known.0 == name).count();
        let lean = name.to_owned() + &"'".repeat(taken + usize::from(is_temporary || is_keyword));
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
            Pat::Type(typed) => {
                let (names, is_mutable) = self.pattern(&typed.pat);
                (format!("({names} : {})", self.type_of(&typed.ty)), is_mutable)
            }
            Pat::Struct(parts) if parts.fields.iter().all(|it| text(it) == text(&it.member)) => {
                let fields = parts.fields.iter();
                let fields =
                    fields.map(|it| format!("{} := {}", text(it), self.pattern(&it.pat).0));
                (format!("({{ {}, .. }})", joined(fields, ", ")), false)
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
        let (parts, mutable): (Vec<_>, Vec<_>) =
            patterns.into_iter().map(|it| self.pattern(it)).unzip();
        let pattern = tuple(parts);
        self.line(format!("for {pattern} in {items} do"));
        self.nested(|body| {
            if mutable.contains(&true) {
                body.line(format!("let mut {pattern} := {pattern}"));
            }
            inside(body);
        });
        self.scope.truncate(names);
    }

    pub fn statements(&mut self, block: &Block, end: End) {
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_last = index + 1 == block.stmts.len();
            match statement {
                Stmt::Local(local) => self.local(local),
                Stmt::Expr(value, None) if is_last => self.statement(value, end),
                Stmt::Expr(value, _) => self.statement(value, End::Nothing),
                Stmt::Macro(call) if call.mac.path.is_ident("debug_assert") => {
                    let condition = call.mac.parse_body().unwrap_or_else(|_| refuse(call));
                    let condition = self.pure(&condition);
                    self.line(format!("Rust.assert {condition}"));
                }
                Stmt::Item(syn::Item::Const(item)) => {
                    let (of, value) = (self.type_of(&item.ty), self.source.constant(&item.expr));
                    let name = self.declare(&item.ident.to_string());
                    self.line(format!("let {name} : {of} := {value}"));
                }
                _ => refuse(statement),
            }
        }
    }

    fn local(&mut self, local: &syn::Local) {
        match (&local.pat, &local.init) {
            (pattern, Some(syn::LocalInit { expr, diverge: None, .. })) => {
                self.define(pattern, expr)
            }
            (Pat::Ident(name), None) => self.unset.push(name.ident.to_string()),
            _ => refuse(local),
        }
    }

    /// `let {pattern} = {expr}`
    fn define(&mut self, pattern: &Pat, expr: &Expr) {
        match (pattern, expr) {
            (Pat::Ident(name @ syn::PatIdent { subpat: Some((_, parts)), .. }), _) => {
                let whole = &name.ident;
                self.define(&syn::PatIdent { subpat: None, ..name.clone() }.into(), expr);
                self.define(parts, &syn::parse_quote!(#whole));
            }
            (Pat::Ident(name), Expr::Closure(closure)) if text(&closure.body).ends_with(";}") => {
                self.closure = Some((text(name), expr.clone(), self.scope.len()));
            }
            // The struct is taken apart last, so that its names hide nothing from the other value.
            (Pat::Tuple(names), Expr::Tuple(values))
                if names.elems.len() == 2 && matches!(names.elems[0], Pat::Struct(_)) =>
            {
                self.define(&names.elems[1], &values.elems[1]);
                self.define(&names.elems[0], &values.elems[0]);
            }
            (Pat::Ident(name), Expr::Reference(to))
                if to.mutability.is_some() && name.mutability.is_none() =>
            {
                let place = self.place(&to.expr, true);
                self.scope.push((name.ident.to_string(), place));
            }
            (Pat::Struct(parts), _) if self.outputs.contains(&text(expr)) => {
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

    pub fn statement(&mut self, statement: &Expr, end: End) {
        match statement {
            Expr::Block(block) if block.label.is_none() => {
                self.line("do".into());
                self.nested(|body| body.statements(&block.block, end));
            }
            Expr::If(choice) => {
                let names = self.scope.len();
                let condition = self.condition(&choice.cond);
                self.line(format!("if {condition} then"));
                self.nested(|body| body.statements(&choice.then_branch, end));
                self.scope.truncate(names);
                if let Some((_, other)) = &choice.else_branch {
                    self.line("else".into());
                    self.nested(|body| body.statement(other, end));
                }
            }
            Expr::Match(choice) => {
                let value = self.value(&choice.expr);
                let value = self.bind(&value);
                self.arms(&value, &choice.arms, end);
            }
            Expr::ForLoop(each) if text(&each.expr).ends_with(".iter_mut().enumerate()") => {
                self.each_place(each);
            }
            Expr::ForLoop(each) if each.label.is_none() => {
                let items = self.value(&each.expr);
                self.each([&*each.pat], &items, |body| body.statements(&each.body, End::Nothing));
            }
            Expr::While(repeat) if repeat.label.is_none() => {
                self.line("repeat".into());
                self.nested(|body| {
                    body.break_unless(&repeat.cond);
                    body.statements(&repeat.body, End::Nothing);
                });
            }
            Expr::Loop(repeat) if repeat.label.is_none() => {
                self.line("repeat".into());
                self.nested(|body| body.statements(&repeat.body, End::Nothing));
            }
            Expr::Break(_) | Expr::Continue(_)
                if ["break", "continue"].contains(&&*text(statement)) =>
            {
                self.line(text(statement));
            }
            Expr::Return(result) => {
                let value = result.expr.as_ref().map(|value| self.value(value));
                self.line(self.returning(value));
            }
            _ if end == End::Return => {
                let value = self.value(statement);
                self.line(self.returning(Some(value)));
            }
            _ if end == End::Value => {
                let value = self.value(statement);
                self.line(format!("pure {value}"));
            }
            Expr::Assign(assign) if self.unset.contains(&text(&assign.left)) => {
                let name = &assign.left;
                self.unset.retain(|unset| *unset != text(name));
                self.define(&syn::parse_quote!(mut #name), &assign.right);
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
            Expr::Binary(update)
                if ["+=", "-=", "|=", "&=", "^="].contains(&&*text(&update.op)) =>
            {
                let (right, place) = (self.value(&update.right), self.place(&update.left, false));
                let value = binary(&text(&update.op)[..1], &place.read(), &right);
                self.assign(&place, &value.unwrap_or_else(|| refuse(update)));
            }
            _ => self.effect(statement),
        }
    }

    /// The arms of a `match` on ranges, or on an enum with no fields. Rust has checked that the last takes the rest.
    fn arms(&mut self, value: &str, arms: &[syn::Arm], end: End) {
        let (arm, others) = (&arms[0], &arms[1..]);
        let condition = match (&arm.pat, &arm.guard) {
            (Pat::Path(_) | Pat::Wild(_), None) if others.is_empty() => {
                return self.statement(&arm.body, end);
            }
            (Pat::Path(variant), None) => {
                format!("{value} == {}", self.source.path(variant).unwrap_or_else(|| refuse(arm)))
            }
            (Pat::Range(range), None) => format!("{value} ∈ Rust.range {}", self.bounds(range)),
            (Pat::Wild(_), Some((_, guard))) => self.pure(guard),
            _ => refuse(arm),
        };
        self.line(format!("if {condition} then"));
        self.nested(|body| body.statement(&arm.body, end));
        self.line("else".into());
        self.nested(|body| body.arms(value, others, end));
    }

    /// `for (index, item) in items.iter_mut().enumerate()`, in which `item` is `items[index]`.
    fn each_place(&mut self, each: &syn::ExprForLoop) {
        let items = text(&each.expr).replace(".iter_mut().enumerate()", "");
        let items = self.place(&syn::parse_str(&items).unwrap(), true);
        let (None, Pat::Tuple(names)) = (&each.label, &*each.pat) else { refuse(each) };
        let indices = format!("(Rust.range 0 (Rust.items {}).length)", items.read());
        self.each([&names.elems[0]], &indices, |body| {
            let index = body.place(&syn::parse_str(&text(&names.elems[0])).unwrap(), true).read();
            body.scope.push((text(&names.elems[1]), Place::Item(items.into(), index)));
            body.statements(&each.body, End::Nothing);
        });
    }

    fn break_unless(&mut self, condition: &Expr) {
        let lean = self.condition(condition);
        let is_let = matches!(condition, Expr::Let(_));
        self.line(if is_let {
            format!("{lean} | break")
        } else {
            format!("if !{lean} then break")
        });
    }

    /// A `bool`, or `let Some(..) = ..`, whose names this declares.
    fn condition(&mut self, condition: &Expr) -> String {
        match condition {
            Expr::Let(syn::ExprLet { pat, expr, .. }) => match &**pat {
                Pat::TupleStruct(some) if text(&some.path) == "Some" => {
                    let value = self.value(expr);
                    format!("let some {} := {value}", self.pattern(&some.elems[0]).0)
                }
                _ => refuse(pat),
            },
            _ => self.value(condition),
        }
    }
}
