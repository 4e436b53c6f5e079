//! Lets the compiler check each message's key and arguments. Fluent's own macro can read only one file a language.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    // Both are embedded by macros, which would not notice a new file.
    println!("cargo::rerun-if-changed=assets/i18n\ncargo::rerun-if-changed=migrations");
    let mut rules = String::new();
    for file in fs::read_dir("assets/i18n/en")? {
        let path = file?.path();
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let fields: Vec<_> = message
                .value
                .iter()
                .flat_map(arguments)
                .map(|name| format!("{name}: ()"))
                .collect();
            let (key, fields) = (message.id.name, fields.join(", "));
            writeln!(
                rules,
                "({key:?} $(, $name:ident)*) => {{{{ \
                 #[allow(dead_code)] struct Arguments {{ {fields} }} let _ = Arguments {{ $($name: ()),* }}; {key:?} }}}};"
            )?;
        }
    }
    let checker = format!("macro_rules! checked_key {{\n{rules}}}\n");
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("checked_key.rs"),
        checker,
    )?)
}

fn arguments(pattern: &Pattern<String>) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => (inline, &[][..]),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.as_str());
        }
        names.extend(
            variants
                .iter()
                .flat_map(|variant| arguments(&variant.value)),
        );
    }
    names
}
