//! The catalogue is valid Fluent, our reader formats it as Fluent does, and the code agrees with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use chainfall::internals::{Language, Message};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

/// For each argument of a message, the names of the variants that it selects.
type Arguments = BTreeMap<&'static str, BTreeSet<&'static str>>;

/// Each message of a catalogue, as Fluent parses it.
fn messages(catalogue: &'static str) -> BTreeMap<&'static str, Arguments> {
    let entries = fluent_syntax::parser::parse(catalogue).unwrap().body.into_iter();
    let messages = entries.filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let mut arguments = Arguments::new();
        add_arguments(&message.value.expect(message.id.name), &mut arguments);
        Some((message.id.name, arguments))
    });
    messages.collect()
}

fn add_arguments(pattern: &Pattern<&'static str>, arguments: &mut Arguments) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        let InlineExpression::VariableReference { id } = inline else { continue };
        let names = variants.iter().map(|variant| match variant.key {
            VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => name,
        });
        arguments.entry(id.name).or_default().extend(names);
        variants.iter().for_each(|variant| add_arguments(&variant.value, arguments));
    }
}

/// Fluent's errors in a catalogue, or else each message that `ours` formats in another way.
fn catalogue_faults(catalogue: &'static str, ours: impl Fn(Message) -> String) -> Vec<String> {
    let resource = match FluentResource::try_new(catalogue.into()) {
        Ok(resource) => resource,
        Err((_, errors)) => return errors.iter().map(|error| format!("{error:?}")).collect(),
    };
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    if let Err(duplicates) = bundle.add_resource(resource) {
        return duplicates.iter().map(ToString::to_string).collect();
    }
    let mut faults = Vec::new();
    for (key, arguments) in messages(catalogue) {
        let pattern = bundle.get_message(key).unwrap().value().unwrap();
        for value in ["0", "1", "2"].iter().chain(arguments.values().flatten()) {
            let (mut message, mut fluent_arguments) = (Message::new(key), FluentArgs::new());
            for (&name, variants) in &arguments {
                // Other arguments get distinct values that look like the catalogue's own syntax.
                let value =
                    if variants.is_empty() { format!("{{ ${name} }}") } else { (*value).into() };
                message = message.with(name, &value);
                fluent_arguments.set(name, FluentValue::try_number(&value).into_owned());
            }
            let mut errors = Vec::new();
            let expected = bundle.format_pattern(pattern, Some(&fluent_arguments), &mut errors);
            let got = ours(message);
            if got != expected || !errors.is_empty() {
                faults.push(format!("{key} for {value}: {got:?}, not {expected:?} {errors:?}"));
                break;
            }
        }
    }
    faults
}

/// How some code refers to messages.
#[derive(Default)]
struct Uses {
    /// The key of each `say!` or `Message::new("key")`, and its arguments' names, sorted.
    calls: Vec<(String, Vec<String>)>,
    /// All other string literals. A key among them is in a table, and gets no arguments.
    literals: BTreeSet<String>,
}

impl Uses {
    fn scan(&mut self, code: TokenStream) {
        let string = |token: &TokenTree| match token {
            TokenTree::Literal(literal) => Some(literal.to_string().trim_matches('"').to_owned()),
            _ => None,
        };
        let mut before = String::new();
        for token in code {
            let TokenTree::Group(group) = &token else {
                self.literals.extend(string(&token));
                before += &token.to_string();
                continue;
            };
            let inner = Vec::from_iter(group.stream());
            let is_call = before.ends_with("say!") || before.ends_with("Message::new");
            let key = inner.first().and_then(string).filter(|_| is_call);
            self.scan(inner.iter().skip(usize::from(key.is_some())).cloned().collect());
            let after_commas = inner.windows(2).filter(|two| two[0].to_string() == ",");
            let mut names = Vec::from_iter(after_commas.map(|two| two[1].to_string()));
            names.sort();
            self.calls.extend(key.map(|key| (key, names)));
            before.clear();
        }
    }
}

/// The ways in which `code` and the catalogue disagree.
fn use_faults(catalogue: &'static str, code: &str) -> Vec<String> {
    let (messages, mut uses, mut faults) = (messages(catalogue), Uses::default(), Vec::new());
    uses.scan(code.parse().unwrap());
    for (key, passed) in &uses.calls {
        match messages.get(key.as_str()).map(|arguments| Vec::from_iter(arguments.keys().copied()))
        {
            None => faults.push(format!("{key} is not in the catalogue")),
            Some(used) if *passed != used => {
                faults.push(format!("{key} takes {used:?}, not {passed:?}"))
            }
            Some(_) => {}
        }
    }
    for (key, arguments) in messages {
        let is_called = uses.calls.iter().any(|call| call.0 == key);
        if !is_called && !uses.literals.contains(key) {
            faults.push(format!("{key} is not used"));
        } else if !is_called && !arguments.is_empty() {
            faults.push(format!("{key} has arguments, but no `say!` passes them"));
        }
    }
    faults
}

/// All the Rust code at or under `path`.
fn code_under(path: &Path) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code_under(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    }
}

#[test]
fn fluent_reads_and_formats_the_catalogue_as_we_do() {
    let faults = catalogue_faults(Language::En.text(), |message| message.to_string());
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Korean and Chinese have no plural, so Fluent would never choose `[one]`. A translation may leave out
/// an argument only if the English one merely selects on it.
#[test]
#[cfg(feature = "cli")]
fn each_translation_has_just_the_english_messages_with_their_arguments() {
    let english = messages(Language::En.text());
    for language in [Language::Ko, Language::Zh] {
        let (own, mut faults) = (
            messages(language.text()),
            catalogue_faults(language.text(), |it| it.text_in(language)),
        );
        faults.extend(
            own.keys()
                .filter(|key| !english.contains_key(*key))
                .map(|key| format!("{key} is not used")),
        );
        for (key, arguments) in &english {
            let is_alike = own.get(key).is_some_and(|own| {
                let has_choices = |name, variants: &BTreeSet<_>| {
                    own.get(name).map_or(!variants.is_empty(), |own| !own.contains("one"))
                };
                own.keys().all(|name| arguments.contains_key(name))
                    && arguments.iter().all(|(name, variants)| has_choices(name, variants))
            });
            faults.extend((!is_alike).then(|| format!("{key} is missing, or has other arguments")));
        }
        assert!(faults.is_empty(), "{language:?}: {faults:#?}");
    }
}

#[test]
fn the_code_uses_every_message_and_passes_its_arguments() {
    let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let faults = use_faults(Language::En.text(), &code);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn planted_faults_in_a_catalogue_are_found() {
    let faults = |catalogue| catalogue_faults(catalogue, |_| "Text.".into());
    assert_eq!(faults("a = Text.\n"), [""; 0]);
    for catalogue in [
        "a = Text. { $unclosed\n",
        "a = { $n ->\n [one] Text.\n [other] Text.\n}\n",
        "a = Text.\na = Text.\n",
        "a = Other text.\n",
        "a = { missing }\n",
        "a = { $n ->\n [one] Other text.\n *[other] Text.\n}\n",
        "a = { $side ->\n [left] Other text.\n *[right] Text.\n}\n",
    ] {
        assert_eq!(faults(catalogue).len(), 1, "{catalogue}");
    }
}

#[test]
fn planted_faults_in_code_are_found() {
    let catalogue = "plain = Text.\nsum = { $n ->\n [one] { $x }\n *[other] { $y }\n}\n";
    let correct = r#"f(["plain"]); format!("{}", say!("sum", y = g(1, 2), n, x,));"#;
    assert_eq!(use_faults(catalogue, correct), [""; 0]);
    for (old, new, fault) in [
        ("f([", r#"say!("other"); f(["#, "other is not in the catalogue"),
        ("f([", r#"Message::new("other"); f(["#, "other is not in the catalogue"),
        ("g(1, 2)", r#"say!("plain", x)"#, r#"plain takes [], not ["x"]"#),
        (" n,", "", r#"sum takes ["n", "x", "y"], not ["x", "y"]"#),
        (" n,", " n, n,", r#"sum takes ["n", "x", "y"], not ["n", "n", "x", "y"]"#),
        (r#""plain""#, r#"/* "plain" */"#, "plain is not used"),
        ("say!", "table!", "sum has arguments, but no `say!` passes them"),
    ] {
        assert_eq!(use_faults(catalogue, &correct.replace(old, new)), [fault]);
    }
}
