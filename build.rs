//! Writes the `checked_key!` macro, with which the compiler checks each message's key and
//! arguments. Fluent's own macro will not do, as it reads only one file for each language.

use std::{collections::BTreeSet, env, error::Error, fs, path::Path};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    // The folder is embedded by a macro, which would not notice a new file.
    println!("cargo::rerun-if-changed=assets/i18n");

    let mut rules = String::new();
    for file in fs::read_dir("assets/i18n/en")? {
        let path = file?.path();
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                rules.push_str(&macro_rule(&message));
            }
        }
    }

    let output = Path::new(&env::var("OUT_DIR")?).join("checked_key.rs");
    fs::write(output, format!("macro_rules! checked_key {{\n{rules}}}\n"))?;
    Ok(())
}

/// The macro's rule for one message. It fills a struct that has a field for each of the message's
/// arguments, so a missing or unknown argument does not compile.
fn macro_rule(message: &Message<String>) -> String {
    let key = &message.id.name;
    let names = message.value.as_ref().map(arguments).unwrap_or_default();
    let fields: Vec<_> = names.iter().map(|name| format!("{name}: ()")).collect();
    let fields = fields.join(", ");
    format!(
        "({key:?} $(, $name:ident)*) => {{{{ \
             #[allow(dead_code)] struct Arguments {{ {fields} }} \
             let _ = Arguments {{ $($name: ()),* }}; \
             {key:?} \
         }}}};\n"
    )
}

/// The names of the variables in a pattern and in all of its variants.
fn arguments(pattern: &Pattern<String>) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        match expression {
            Expression::Inline(inline) => names.extend(variable(inline)),
            Expression::Select { selector, variants } => {
                names.extend(variable(selector));
                for variant in variants {
                    names.extend(arguments(&variant.value));
                }
            }
        }
    }
    names
}

fn variable(expression: &InlineExpression<String>) -> Option<&str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(&id.name),
        _ => None,
    }
}
