//! Which file imports which. A path is followed through re-exports to the file that defines its
//! item.

use std::{collections::BTreeMap, fmt, path::Path};

use super::sources::{Sources, child_module, parent_module};

/// One file's use of another outside tests.
#[derive(Debug)]
pub struct Import {
    pub from: String,
    pub to: String,
    /// The first item that is used, as an example.
    pub item: String,
}

impl fmt::Display for Import {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, item } = self;
        write!(formatter, "{from} imports {item} from {to}")
    }
}

/// One import for each pair of files of which the first uses the second.
pub fn imports(sources: &Sources) -> Vec<Import> {
    let mut imports = Vec::new();
    for (from, outline) in sources.product_files() {
        let mut examples = BTreeMap::new();
        for path in &outline.product_paths {
            if let Some(to) = defining_module(sources, &from, path)
                && to != from
            {
                examples.entry(to).or_insert(path.last().unwrap());
            }
        }
        for (to, item) in examples {
            imports.push(Import {
                from: from.clone(),
                to,
                item: item.clone(),
            });
        }
    }
    imports
}

/// The module that defines what `path` names in the module `from`. Gives `None` for what is local
/// or another crate's.
fn defining_module(sources: &Sources, from: &str, path: &[String]) -> Option<String> {
    let mut here = from.to_owned();
    for (index, name) in path.iter().enumerate() {
        let outline = &sources.files[&here];
        let rest = &path[index + 1..];
        let has_child = outline.children.contains(name);
        let binding = match name.as_str() {
            "*" => None,
            name => outline.bindings.get(name),
        };
        // A function may be re-exported under its module's name, as in `pub use count::count`.
        let ends_at_binding = rest.is_empty() && binding.is_some();

        match name.as_str() {
            "crate" => here.clear(),
            "super" => here = parent_module(&here),
            "self" => {}
            _ if has_child && !ends_at_binding => here = child_module(&here, name),
            _ => {
                let Some(target) = binding else {
                    // An unknown first name is local or a crate. A later one is an item of `here`.
                    return (index > 0).then_some(here);
                };
                let is_other_crate = target[0] == *name && !has_child;
                if is_other_crate {
                    return None;
                }
                return defining_module(sources, &here, &[target, rest].concat());
            }
        }
    }

    // Naming an enclosing folder does not import its `mod.rs`. The paths that go on from that name
    // tell what is used.
    let encloses_from = Path::new(from).starts_with(&here);
    (!encloses_from).then_some(here)
}
