//! A *task* is a struct that only carries the arguments of its methods to a back end. It holds
//! borrows and closures, which are translated only as parameters, so its fields become parameters.

use quote::ToTokens;
use syn::{Item, parse_quote};

use super::{Source, text};

/// Rewrites each method of each task in `code` as a function of the task's fields.
pub fn unpack(source: &mut Source, code: &str) {
    for item in syn::parse_file(code).unwrap().items {
        let Item::Impl(block) = item else { continue };
        let owner = text(&block.self_ty).split('<').next().unwrap().to_owned();
        let is_task = block.trait_.is_some_and(|(_, name, _)| name.is_ident("Task"));
        let (true, Some(Item::Struct(task))) = (is_task, source.item(&owner).cloned()) else {
            continue;
        };
        let name = |field: &syn::Field| field.ident.clone().unwrap_or(parse_quote!(inner));
        let parameters = task.fields.iter().map(|field| -> syn::FnArg {
            let (name, of) = (name(field), &field.ty);
            match block.generics.type_params().find(|generic| generic.ident == text(of)) {
                Some(syn::TypeParam { bounds, .. }) => parse_quote!(#name: impl #bounds),
                None => parse_quote!(#name: #of),
            }
        });
        let names = Vec::from_iter(task.fields.iter().map(name));
        for method in source.functions.iter_mut().filter(|it| it.owner.as_ref() == Some(&owner)) {
            let others = method.signature.inputs.iter().skip(1).cloned();
            method.signature.inputs = parameters.clone().chain(others).collect();
            let mut body = method.body.to_token_stream().to_string();
            body = body.replace(&quote::quote!(let Self { #(#names),* } = self;).to_string(), "");
            for (member, name) in task.fields.members().zip(&names) {
                body = body.replace(&format!("self . {}", text(&member)), &name.to_string());
            }
            // What is left of `self` calls another method, which gets the same fields.
            body = body.replace(
                "self .",
                &quote::quote!(task(#(#names),*).).to_string().replace("task", &owner),
            );
            method.body = syn::parse_str(&body).unwrap();
        }
    }
}
