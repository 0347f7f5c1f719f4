//! Constants and types.

use syn::{Expr, GenericArgument, Item, PathArguments, Type};

use super::{Source, joined, refuse, text};

fn has(attributes: &[syn::Attribute], word: &str) -> bool {
    attributes.iter().any(|it| !it.path().is_ident("doc") && text(it).contains(word))
}

impl Source {
    pub(super) fn definition(&self, name: &str, item: &Item) -> String {
        match item {
            _ if text(item).contains("#[cfg(") => refuse(item),
            Item::Const(item) => {
                let (of, value) = (self.type_of(&item.ty), self.constant(&item.expr));
                format!("\nabbrev {name} : {of} := {value}\n")
            }
            Item::Type(item) => format!("\nabbrev {} := {}\n", item.ident, self.type_of(&item.ty)),
            Item::Struct(item) => {
                let sizes =
                    item.generics.const_params().map(|size| format!(" ({} : Nat)", size.ident));
                let rule_sets =
                    item.generics.type_params().filter(|it| text(&it.bounds) == "Variant");
                let sizes = sizes.chain(rule_sets.map(|it| format!(" ({} : RuleSet)", it.ident)));
                let fields = item.fields.iter().map(|field| {
                    // A second field with no name would get the same one, which Lean refuses.
                    let name = field.ident.as_ref().map_or("inner".into(), text);
                    format!("  {name} : {}\n", self.type_of(&field.ty))
                });
                let (sizes, fields) = (String::from_iter(sizes), String::from_iter(fields));
                let order = if has(&item.attrs, ",Ord") { "  deriving Ord\n" } else { "" };
                format!("\nstructure {name}{sizes} where\n{fields}{order}")
            }
            Item::Enum(item) => {
                let (mut names, mut numbers, mut next) = (String::new(), String::new(), 0);
                for variant in &item.variants {
                    if !variant.fields.is_empty() {
                        refuse(variant);
                    }
                    if let Some((_, number)) = &variant.discriminant {
                        next = text(number).parse().unwrap_or_else(|_| refuse(number));
                    }
                    names += &format!(" | {}", variant.ident);
                    numbers += &format!(" | .{} => {next}", variant.ident);
                    next += 1;
                }
                format!(
                    "\ninductive {name}{names}\n  deriving DecidableEq, Ord\n\n\
                     instance : Rust.Enum {name} := ⟨fun{numbers}⟩\n"
                )
            }
            _ => refuse(item),
        }
    }

    /// The value that `#[derive(Default)]` gives a type.
    pub(super) fn default(&self, of: &str) -> Option<String> {
        match (of, self.item(of)) {
            ("u8" | "u32", _) => Some("0".into()),
            ("bool", _) => Some("false".into()),
            (_, Some(Item::Struct(item))) if has(&item.attrs, "Default") => {
                let fields = item.fields.iter().map(|field| self.default(&text(&field.ty)));
                Some(format!("({of}.mk {})", Option::<Vec<_>>::from_iter(fields)?.join(" ")))
            }
            (_, Some(Item::Enum(item))) => {
                let chosen = item.variants.iter().find(|it| has(&it.attrs, "#[default]"))?;
                Some(format!("{of}.{}", chosen.ident))
            }
            _ => None,
        }
    }

    /// The Lean for a constant or for a variant of an enum.
    pub(super) fn path(&self, path: &impl quote::ToTokens) -> Option<String> {
        let name = text(path).replace("::", ".");
        let is_variant = matches!(self.item(name.split('.').next()?), Some(Item::Enum(_)));
        (is_variant || self.item(&name).is_some()).then_some(name)
    }

    /// A constant that overflows does not compile, so its arithmetic needs no checks.
    pub(super) fn constant(&self, value: &Expr) -> String {
        match value {
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => {
                number.base10_digits().into()
            }
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Bool(_), .. }) => text(value),
            Expr::Path(name) => {
                self.known(&text(name)).or(self.path(name)).unwrap_or_else(|| refuse(name))
            }
            Expr::Paren(inner) => self.constant(&inner.expr),
            Expr::MethodCall(call) if call.method == "next_multiple_of" => {
                let (least, unit) = (self.constant(&call.receiver), self.constant(&call.args[0]));
                format!("(({least} + {unit} - 1) / {unit} * {unit})")
            }
            Expr::Unary(unary) if text(&unary.op) == "-" => {
                format!("-{}", self.constant(&unary.expr))
            }
            Expr::Binary(both) if ["+", "-", "*", "/", "<<", ">>"].contains(&&*text(&both.op)) => {
                let operator = text(&both.op).replace("<<", "* 2 ^").replace(">>", "/ 2 ^");
                format!("({} {operator} {})", self.constant(&both.left), self.constant(&both.right))
            }
            Expr::Array(array) => {
                format!("#v[{}]", joined(array.elems.iter().map(|item| self.constant(item)), ", "))
            }
            _ => refuse(value),
        }
    }

    pub(super) fn type_of(&self, of: &Type) -> String {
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
            Type::Tuple(tuple) if tuple.elems.is_empty() => "Unit".into(),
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
                    name @ ("u8" | "u16" | "u32" | "u64" | "u128") => {
                        format!("(BitVec {})", &name[1..])
                    }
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
