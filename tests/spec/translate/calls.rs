//! Calls of functions, methods and closures.

use syn::{Expr, ExprMethodCall, GenericParam, Item, Stmt};

use super::expressions::choose;
use super::statements::{Body, End};
use super::{Function, Passing, joined, refuse, text, tuple};

/// The methods of the standard library that need nothing but their operands, and their Lean.
const METHODS: [(&str, &str); 18] = [
    ("checked_sub", "Rust.sub"),
    ("clamp", "← Rust.clamp"),
    ("collect", "Rust.items"),
    ("enumerate", "Rust.enumerate"),
    ("fold", "← Rust.fold"),
    ("into", "← Rust.cast _"),
    ("into_iter", "Rust.items"),
    ("iter", "Rust.items"),
    ("leading_zeros", "Rust.leading_zeros"),
    ("map_or", "← Rust.map_or"),
    ("min", "min"),
    ("rev", "List.reverse"),
    ("saturating_add", "Rust.saturating_add"),
    ("sum", "← Rust.sum"),
    ("then_some", "Rust.then_some"),
    ("trailing_zeros", "Rust.trailing_zeros"),
    ("wrapping_add_signed", "← Rust.add_signed"),
    ("zip", "Rust.zip"),
];

impl Body<'_> {
    pub fn call(&mut self, call: &syn::ExprCall) -> String {
        let (name, arguments) = (text(&call.func), Vec::from_iter(&call.args));
        let source = self.source;
        if let Some(known) = source.known(&name) {
            return format!("({known} {})", self.values(arguments).join(" "));
        }
        if self.is_closure(&name) {
            let closure = self.place(&call.func, false).read();
            return format!("(← {closure} {})", self.values(arguments).join(" "));
        }
        if let Some(Item::Struct(_)) = source.item(&name) {
            return format!("({name}.mk {})", self.values(arguments).join(" "));
        }
        if let Some(of) = name.strip_suffix("::default") {
            return source.default(of).unwrap_or_else(|| refuse(call));
        }
        match (&*name, &*arguments) {
            ("Vec::new" | "VecDeque::new", []) => "[]".into(),
            ("Vec::with_capacity", [size]) => {
                let size = self.value(size);
                self.bind(&size);
                "[]".into()
            }
            ("std::iter::from_fn", [Expr::Closure(closure)]) => self.iterator(None, closure),
            ("Some", [inner]) => format!("(some {})", self.value(inner)),
            ("u8::from" | "u16::from" | "u32::from" | "u128::from" | "usize::from", [inner]) => {
                let to = self.type_of(&syn::parse_str(&name.replace("::from", "")).unwrap());
                format!("(← Rust.cast {to} {})", self.value(inner))
            }
            ("std::mem::take", [Expr::Reference(to)]) => {
                let place = self.place(&to.expr, true);
                let taken = self.bind(&place.read());
                self.assign(&place, "0");
                taken
            }
            ("std::array::from_fn", [item]) => format!("(← Rust.from_fn {})", self.value(item)),
            ("std::hint::black_box", [inner]) => {
                let inner = self.value(inner);
                self.bind(&inner)
            }
            _ => {
                let name = name.split("::<").next().unwrap().replace("::", ".");
                // A function of a module calls another of that module by its short name.
                let beside = self.function.owner.as_ref().map(|owner| format!("{owner}.{name}"));
                let named = |name: &String| source.functions.iter().find(|it| it.name() == *name);
                let function = named(&name).or_else(|| named(beside.as_ref()?));
                self.call_own(function.unwrap_or_else(|| refuse(call)), "", &arguments)
            }
        }
    }

    pub fn method(&mut self, call: &ExprMethodCall) -> String {
        let (name, source) = (call.method.to_string(), self.source);
        let operands = Vec::from_iter([&*call.receiver].into_iter().chain(&call.args));
        if let Some(known) = source.known(&format!(".{name}")) {
            return format!("({known} {})", self.values(operands).join(" "));
        }
        if let Some(function) = source.method(call) {
            return self.call_own(function, "", &operands);
        }
        if let Some(result) = self.run_task(call) {
            return result;
        }
        if let Some((_, lean)) = METHODS.iter().find(|method| method.0 == name) {
            return format!("({lean} {})", self.values(operands).join(" "));
        }
        match (&*name, &*operands) {
            ("len", [of]) => format!("(Rust.items {}).length", self.value(of)),
            ("get", [of, Expr::Range(range)]) => {
                format!("(Rust.slice {} {})", self.pure(of), self.bounds(range))
            }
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
            ("map", [of, Expr::Path(function)]) => {
                self.value(&syn::parse_quote!(#of.map(|it| #function(it))))
            }
            ("map_while", [of, Expr::Closure(closure)]) => self.iterator(Some(of), closure),
            ("pop_front", [of]) => {
                let place = self.place(of, true);
                let first = self.bind(&format!("List.head? {}", place.read()));
                self.assign(&place, &format!("(List.tail {})", place.read()));
                first
            }
            _ => refuse(call),
        }
    }

    /// `backend.run(task)` or `task.method(..)`, where the task is built on the spot.
    fn run_task(&mut self, call: &ExprMethodCall) -> Option<String> {
        let mut operands = [&*call.receiver].into_iter().chain(&call.args);
        let task = operands.nth(usize::from(text(&call.receiver) == "backend"))?;
        let (owner, fields): (_, Vec<_>) = match task {
            Expr::Call(task) => (text(&task.func), task.args.iter().collect()),
            Expr::Struct(task) => {
                (text(&task.path), task.fields.iter().map(|it| &it.expr).collect())
            }
            _ => return None,
        };
        let name = format!("{owner}.{}", call.method);
        let function = self.source.functions.iter().find(|it| it.name() == name)?;
        // Lean infers each generic parameter, except the rule sets and sizes that are given here.
        let given = call.turbofish.iter().flat_map(|given| &given.args);
        let generics =
            function.signature.generics.params.iter().zip(given).map(|pair| match pair {
                (GenericParam::Type(generic), of) if text(&generic.bounds) == "Variant" => {
                    let of =
                        self.source.known(&format!("<{}>", text(of))).unwrap_or_else(|| refuse(of));
                    format!("({} := {of}) ", generic.ident)
                }
                (GenericParam::Const(generic), of) => {
                    let size = syn::parse_str(text(of).trim_matches(['{', '}'])).unwrap();
                    format!("({} := {}) ", generic.ident, self.source.constant(&size))
                }
                _ => String::new(),
            });
        let generics = String::from_iter(generics);
        let arguments = Vec::from_iter(fields.into_iter().chain(operands));
        Some(self.call_own(function, &generics, &arguments))
    }

    /// `of.map_while(closure)` or `std::iter::from_fn(closure)`, as the list of all its items. They
    /// are made at once, which is the same if the caller takes them all before it does anything else.
    fn iterator(&mut self, of: Option<&Expr>, closure: &syn::ExprClosure) -> String {
        let Expr::Block(syn::ExprBlock { block, .. }) = &*closure.body else { refuse(closure) };
        let Some((Stmt::Expr(last, None), first)) = block.stmts.split_last() else { refuse(block) };
        if text(block).contains("return") {
            refuse(closure);
        }
        let (of, items) = (of.map(|of| self.value(of)), self.temporary());
        self.line(format!("let mut {items} := []"));
        let inside = |body: &mut Self| {
            body.is_in_iterator = true;
            body.statements(&syn::parse_quote!({ #(#first)* }), End::Nothing);
            let item = body.value(&syn::parse_quote!((#last)?));
            body.line(format!("{items} := {items} ++ [{item}]"));
            body.is_in_iterator = false;
        };
        if let Some(of) = of {
            self.each(&closure.inputs, &of, inside);
        } else {
            self.line("repeat".into());
            self.nested(inside);
        }
        items
    }

    /// A call that is a statement.
    pub fn effect(&mut self, call: &Expr) {
        let (place, value) = match call {
            Expr::Call(call) if self.is_closure(text(&call.func).trim_matches(['(', ')'])) => {
                let (calls, arguments) = (self.place(&call.func, true), self.values(&call.args));
                (calls.clone(), format!("{} ++ [{}]", calls.read(), tuple(arguments)))
            }
            Expr::MethodCall(call)
                if self.source.method(call).is_none() && call.method != "run" =>
            {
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
                    ("sort_by_key", None) => format!("(← Rust.sort_by_key {of} {arguments})"),
                    ("extend", None) => format!("({of} ++ {arguments})"),
                    ("sort_unstable", None) => format!("(← Rust.sort_by_key {of} some)"),
                    ("swap", None) => format!("(← Rust.swap {of} {arguments})"),
                    ("copy_from_slice", None) => format!("(← Rust.copy {of} {arguments})"),
                    ("copy_from_slice", Some(part)) => {
                        format!("(← Rust.copy_to {of} {part} {arguments})")
                    }
                    _ => refuse(call),
                };
                (place, value)
            }
            Expr::Call(_) | Expr::MethodCall(_) | Expr::Try(_) => {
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

    fn is_closure(&self, name: &str) -> bool {
        self.scope.iter().any(|known| known.0 == name)
    }

    /// A closure's body runs after the call, once for each time that it was called. The callee
    /// cannot tell, since the closure returns nothing and Rust lets it borrow nothing in common.
    fn call_own(&mut self, function: &Function, generics: &str, arguments: &[&Expr]) -> String {
        let passings = function.parameters().into_iter().map(|(_, passing)| passing);
        let borrowed =
            arguments.iter().map(|&it| if let Expr::Reference(to) = it { &*to.expr } else { it });
        let passed = Vec::from_iter(passings.zip(borrowed));
        let inputs = passed.iter().filter(|(passing, _)| *passing != Passing::Closure);
        let inputs = joined(inputs.map(|input| self.pure(input.1)), " ");
        let call = format!("{} {generics}{inputs}", self.source.lean_name(function));
        let outputs =
            Vec::from_iter(passed.iter().filter(|(passing, _)| *passing != Passing::Read));
        if outputs.is_empty() {
            return format!("(← {call})");
        }
        let value = function.has_value().then(|| self.temporary());
        let names = Vec::from_iter(outputs.iter().map(|_| self.temporary()));
        self.line(format!("let {} ← {call}", tuple(value.iter().chain(&names).cloned())));
        for (&(passing, argument), name) in outputs.into_iter().zip(names) {
            let named = self.closure.clone().filter(|(name, ..)| *name == text(argument));
            let argument = match &named {
                // A name that was declared since then might hide one that the closure uses.
                Some((_, _, names)) if *names != self.scope.len() => refuse(argument),
                Some((_, closure, _)) => closure,
                None => argument,
            };
            match (passing, argument) {
                (Passing::Closure, Expr::Closure(closure)) if text(&closure.body) == "{}" => {}
                (Passing::Closure, Expr::Closure(closure)) if !leaves(&closure.body) => {
                    self.each(&closure.inputs, &name, |body| {
                        body.statement(&closure.body, End::Nothing)
                    });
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
