//! Translates plain, imperative Rust to Lean's `do` notation. It panics on whatever it does not know.
//!
//! A function returns its value, then each `&mut` parameter, and for each closure parameter the
//! list of its calls. Lean infers the types, and `spec/Chainfall/Rust.lean` gives the operations.

mod calls;
mod expressions;
mod items;
mod statements;
mod tasks;

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{FnArg, ImplItem, Item, Signature, Type};

use statements::Body;

fn refuse(code: &impl ToTokens) -> ! {
    panic!("line {}: cannot translate `{}`", code.span().start().line, code.to_token_stream())
}

/// The code without its spaces.
pub fn text(code: &impl ToTokens) -> String {
    code.to_token_stream().to_string().replace(' ', "")
}

/// How a function takes a parameter.
#[derive(Clone, Copy, PartialEq)]
enum Passing {
    Read,
    Changed,
    Closure,
}

#[derive(Clone)]
pub struct Function {
    /// The type that it is a method of.
    pub owner: Option<String>,
    pub signature: Signature,
    pub body: syn::Block,
}

impl Function {
    pub fn name(&self) -> String {
        let owner = self.owner.as_ref().map_or(String::new(), |owner| format!("{owner}."));
        format!("{owner}{}", self.signature.ident)
    }

    fn has_value(&self) -> bool {
        matches!(self.signature.output, syn::ReturnType::Type(..))
    }

    /// Each parameter's type and how it is passed.
    fn parameters(&self) -> Vec<(&Type, Passing)> {
        let types = self.signature.inputs.iter().map(|input| match input {
            FnArg::Receiver(receiver) => &*receiver.ty,
            FnArg::Typed(typed) => &*typed.ty,
        });
        let passing = |of: &Type| match of {
            Type::ImplTrait(_) => Passing::Closure,
            Type::Reference(to) if matches!(*to.elem, Type::ImplTrait(_)) => Passing::Closure,
            Type::Reference(to) if to.mutability.is_some() => Passing::Changed,
            _ => Passing::Read,
        };
        types.map(|of| (of, passing(of))).collect()
    }
}

/// Files of Rust.
pub struct Source {
    /// The constants and types, by their names in Lean.
    items: Vec<(String, Item)>,
    pub functions: Vec<Function>,
    /// The Lean for each type, expression, function and `.method` that is defined elsewhere. They
    /// must change nothing. A function that can panic starts with `←`.
    known: Vec<(&'static str, &'static str)>,
}

impl Source {
    pub fn new(code: &str, known: &[(&'static str, &'static str)]) -> Self {
        let (mut items, mut functions) = (Vec::new(), Vec::new());
        for item in &syn::parse_file(code).unwrap().items {
            let mut add = |owner, signature: &Signature, body: &syn::Block| {
                functions.push(Function {
                    owner,
                    signature: signature.clone(),
                    body: body.clone(),
                });
            };
            match item {
                Item::Fn(function) => add(None, &function.sig, &function.block),
                Item::Impl(block) => {
                    let owner = text(&block.self_ty).split('<').next().unwrap().to_owned();
                    for item in &block.items {
                        match item {
                            ImplItem::Fn(it) => add(Some(owner.clone()), &it.sig, &it.block),
                            ImplItem::Const(it) => {
                                let code = it.to_token_stream().to_string().replace("Self", &owner);
                                items.push((
                                    format!("{owner}.{}", it.ident),
                                    syn::parse_str(&code).unwrap(),
                                ));
                            }
                            _ => {}
                        }
                    }
                }
                Item::Const(syn::ItemConst { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Type(syn::ItemType { ident, .. }) => {
                    items.push((ident.to_string(), item.clone()));
                }
                _ => {}
            }
        }
        Self { items, functions, known: known.into() }
    }

    /// Translates `names` from another file, and lets later code use them. Its functions that are
    /// no methods go into the namespace `module`, if there is one.
    pub fn add(&mut self, code: &str, module: Option<&str>, names: &str) -> String {
        let mut other = Self::new(code, &[]);
        tasks::unpack(&mut other, code);
        for function in &mut other.functions {
            function.owner = function.owner.take().or(module.map(String::from));
        }
        let is_named = |name: &str| names.split_whitespace().any(|named| named == name);
        self.items.extend(other.items.into_iter().filter(|item| is_named(&item.0)));
        self.functions.extend(other.functions.into_iter().filter(|it| is_named(&it.name())));
        self.translate(names)
    }

    /// A method that is named like a field gets a prime, since Lean has one namespace for both.
    fn lean_name(&self, function: &Function) -> String {
        let is_field = |field: &syn::Field| field.ident.as_ref() == Some(&function.signature.ident);
        match function.owner.as_ref().and_then(|owner| self.item(owner)) {
            Some(Item::Struct(owner)) if owner.fields.iter().any(is_field) => function.name() + "'",
            _ => function.name(),
        }
    }

    fn known(&self, name: &str) -> Option<String> {
        self.known.iter().find(|known| known.0 == name).map(|known| known.1.into())
    }

    pub fn function(&self, name: &str) -> &Function {
        let mut named = self.functions.iter().filter(|function| function.name() == name);
        let function = named.next().unwrap_or_else(|| panic!("there is no {name}"));
        assert!(named.next().is_none(), "{name} is defined twice");
        function
    }

    /// The method that has the call's name and number of arguments. Lean checks its type.
    fn method(&self, call: &syn::ExprMethodCall) -> Option<&Function> {
        self.functions.iter().find(|Function { signature, .. }| {
            let fits =
                signature.receiver().is_some() && signature.inputs.len() == call.args.len() + 1;
            fits && signature.ident == call.method
        })
    }

    fn item(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.0 == name).map(|item| &item.1)
    }

    /// The Lean for each of `names`, which are one space apart, and come after what they use.
    pub fn translate(&self, names: &str) -> String {
        let translate = |name| match self.item(name) {
            Some(item) => self.definition(name, item),
            None => Body::translate(self, self.function(name)),
        };
        names.split_whitespace().map(translate).collect()
    }
}

fn binary(operator: &str, left: &str, right: &str) -> Option<String> {
    let checked = |name| format!("(← Rust.{name} {left} {right})");
    Some(match operator {
        "+" => checked("add"),
        "-" => checked("sub"),
        "*" => checked("mul"),
        "/" => checked("div"),
        "%" => checked("rem"),
        "<<" => checked("shl"),
        ">>" => checked("shr"),
        "&" | "|" | "^" => format!("({left} {} {right})", operator.repeat(3)),
        "==" | "!=" => format!("({left} {operator} {right})"),
        "<" | "<=" | ">" | ">=" => format!("(decide ({left} {operator} {right}))"),
        _ => return None,
    })
}

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts).join(separator)
}

/// One part alone, or else a tuple.
fn tuple(parts: impl IntoIterator<Item = String>) -> String {
    match &*Vec::from_iter(parts) {
        [only] => only.clone(),
        parts => format!("({})", parts.join(", ")),
    }
}

#[test]
fn an_operand_is_read_before_a_later_one_changes_it() {
    let code = "fn f(mut a: usize) -> usize { a + std::mem::take(&mut a) }";
    let lean = Source::new(code, &[]).translate("f");
    let body = "  let t2 := a\n  let t1 := a\n  a := 0\n  return (← Rust.add t2 t1)\n";
    assert!(lean.ends_with(body), "{lean}");
}

#[test]
fn what_is_not_known_is_refused() {
    for body in [
        "a.wrapping_add(1);",
        "other(a);",
        "a = OTHER;",
        "match a { 1 => {} _ => {} }",
        "let b = move || a;",
        "println!();",
        "unsafe {}",
        "'outer: loop { break 'outer; }",
        "#[cfg(unix)] let a = 1;",
        "let b = (&mut a, 1);",
        "if a > 0 && std::mem::take(&mut a) > 1 {}",
        "let b: f32 = 1;",
    ] {
        let translate =
            || Source::new(&format!("fn f(mut a: usize) {{ {body} }}"), &[]).translate("f");
        let cause = std::panic::catch_unwind(translate).expect_err(body);
        assert!(cause.downcast_ref::<String>().unwrap().contains("cannot translate"), "{body}");
    }
}
