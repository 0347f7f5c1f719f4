//! Translates plain, imperative Rust to Lean's `do` notation. It panics on whatever it does not know.
//!
//! A function returns its value, then each `&mut` parameter, and for each closure parameter the
//! list of its calls. Lean infers the types, and `spec/Chainfall/Rust.lean` gives the operations.

mod expressions;
mod statements;

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Expr, FnArg, GenericArgument, ImplItem, Item, PathArguments, Signature, Type};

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

/// A file of Rust.
pub struct Source {
    items: Vec<Item>,
    pub functions: Vec<Function>,
    /// The Lean for each type, constant, function and `.method` that is defined elsewhere. Those
    /// functions and methods must be pure.
    known: Vec<(&'static str, &'static str)>,
}

impl Source {
    pub fn new(code: &str, known: &[(&'static str, &'static str)]) -> Self {
        let (items, mut functions) = (syn::parse_file(code).unwrap().items, Vec::new());
        for item in &items {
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
                    let owner = text(&block.self_ty).split('<').next().map(String::from);
                    for item in &block.items {
                        if let ImplItem::Fn(method) = item {
                            add(owner.clone(), &method.sig, &method.block);
                        }
                    }
                }
                _ => {}
            }
        }
        Self { items, functions, known: known.into() }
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
        self.items.iter().find(|item| match item {
            Item::Const(item) => item.ident == name,
            Item::Struct(item) => item.ident == name,
            Item::Type(item) => item.ident == name,
            _ => false,
        })
    }

    /// The Lean for each of `names`, which are one space apart, and come after what they use.
    pub fn translate(&self, names: &str) -> String {
        let translate = |name| match self.item(name) {
            Some(item) => self.definition(item),
            None => Body::translate(self, self.function(name)),
        };
        names.split_whitespace().map(translate).collect()
    }

    fn definition(&self, item: &Item) -> String {
        match item {
            _ if text(item).contains("#[cfg") => refuse(item),
            Item::Const(item) => {
                let (of, value) = (self.type_of(&item.ty), self.constant(&item.expr));
                format!("\nabbrev {} : {of} := {value}\n", item.ident)
            }
            Item::Type(item) => format!("\nabbrev {} := {}\n", item.ident, self.type_of(&item.ty)),
            Item::Struct(item) => {
                let sizes =
                    item.generics.const_params().map(|size| format!(" ({} : Nat)", size.ident));
                let fields = item.fields.iter().map(|field| {
                    let name = field.ident.as_ref().unwrap_or_else(|| refuse(field));
                    format!("  {name} : {}\n", self.type_of(&field.ty))
                });
                let (sizes, fields) = (String::from_iter(sizes), String::from_iter(fields));
                format!("\nstructure {}{sizes} where\n{fields}", item.ident)
            }
            _ => refuse(item),
        }
    }

    /// A constant that overflows does not compile, so its arithmetic needs no checks.
    fn constant(&self, value: &Expr) -> String {
        match value {
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => {
                number.base10_digits().into()
            }
            Expr::Path(name) if self.item(&text(name)).is_some() => text(name),
            Expr::Unary(unary) if text(&unary.op) == "-" => {
                format!("-{}", self.constant(&unary.expr))
            }
            Expr::Binary(both) if ["+", "-", "*", "<<"].contains(&&*text(&both.op)) => {
                let operator = text(&both.op).replace("<<", "<<<");
                format!("({} {operator} {})", self.constant(&both.left), self.constant(&both.right))
            }
            Expr::Array(array) => {
                format!("#v[{}]", joined(array.elems.iter().map(|item| self.constant(item)), ", "))
            }
            _ => refuse(value),
        }
    }

    fn type_of(&self, of: &Type) -> String {
        let product = |types: &mut dyn Iterator<Item = &Type>| {
            format!("({})", joined(types.map(|of| self.type_of(of)), " × "))
        };
        if let Some(known) = self.known(&text(of)) {
            return known;
        }
        match of {
            Type::Reference(to) => self.type_of(&to.elem),
            Type::Array(array) => {
                format!("(Vector {} {})", self.type_of(&array.elem), self.constant(&array.len))
            }
            Type::Slice(slice) => format!("(List {})", self.type_of(&slice.elem)),
            Type::Tuple(tuple) => product(&mut tuple.elems.iter()),
            Type::ImplTrait(bounds)
                if text(of).starts_with("implFnMut(") && !text(of).contains("->") =>
            {
                let syn::TypeParamBound::Trait(bound) = &bounds.bounds[0] else { refuse(of) };
                let PathArguments::Parenthesized(call) = &bound.path.segments[0].arguments else {
                    refuse(of)
                };
                format!("(List {})", product(&mut call.inputs.iter()))
            }
            Type::Path(path) if path.path.segments.len() == 1 => {
                let syn::PathSegment { ident, arguments } = &path.path.segments[0];
                let inner = || match arguments {
                    PathArguments::AngleBracketed(inner) => match &inner.args[0] {
                        GenericArgument::Type(inner) => self.type_of(inner),
                        _ => refuse(of),
                    },
                    _ => refuse(of),
                };
                match &*ident.to_string() {
                    name @ ("u8" | "u16" | "u32" | "u64") => format!("(BitVec {})", &name[1..]),
                    "i8" => "Int8".into(),
                    "usize" => "Nat".into(),
                    "isize" => "Int".into(),
                    "bool" => "Bool".into(),
                    "char" => "Char".into(),
                    "Option" => format!("(Option {})", inner()),
                    "Vec" => format!("(List {})", inner()),
                    name if arguments.is_none() && self.item(name).is_some() => name.into(),
                    _ => refuse(of),
                }
            }
            _ => refuse(of),
        }
    }
}

fn binary(operator: &str, left: &str, right: &str) -> Option<String> {
    let checked = |name| format!("(← Rust.{name} {left} {right})");
    Some(match operator {
        "+" => checked("add"),
        "-" => checked("sub"),
        "*" => checked("mul"),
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
        "match a { _ => {} }",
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
