//! Imports point down only and never go in a circle, and each outside library stays in its own layer.

mod examples;
mod imports;
mod tokens;

use std::{
    fs,
    path::{Path, PathBuf},
};

use self::imports::Imports;

/// From the top. A layer may import only those in later rows.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["discord", "console"],
    &["chat"],
    &["host"],
    &["store", "engine", "render"],
    &["model"],
    &["rules"],
];
const CHAT_LAYERS: &[&[&str]] = &[
    &["router"],
    &["commands"],
    &["views"],
    &["effects"],
    &["words", "controls"],
];

struct Source {
    path: PathBuf,
    layer: String,
    /// How many modules lie between it and the crate's root, itself included.
    depth: usize,
    /// Without comments.
    code: String,
}

fn sources() -> std::io::Result<Vec<Source>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(&folder)? {
            let path = entry?.path();
            let parts: Vec<_> = path
                .iter()
                .skip(root.iter().count())
                .map(|part| part.to_string_lossy().into_owned())
                .collect();
            if path.is_dir() {
                folders.push(path);
            } else if folder != root {
                let text = fs::read_to_string(&path)?;
                let code = text
                    .lines()
                    .filter(|line| !line.trim_start().starts_with("//"))
                    .collect::<Vec<_>>()
                    .join("\n");
                let depth = parts.len() - usize::from(path.ends_with("mod.rs"));
                sources.push(Source {
                    path,
                    layer: parts[0].clone(),
                    depth,
                    code,
                });
            }
        }
    }
    Ok(sources)
}

/// The modules named straight after `crate::`, in a plain path or a `use` tree.
fn imports(code: &str) -> Vec<String> {
    let name = |text: &str| {
        text.trim_start()
            .chars()
            .take_while(|&letter| letter.is_alphanumeric() || letter == '_')
            .collect::<String>()
    };
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        names.push(name(rest));
        let mut depth = 0;
        for (index, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => names.push(name(&rest[index + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

fn imports_between_files() -> Imports {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    Imports::of_crate(|module| {
        let files = if module.is_empty() {
            vec!["lib.rs".into()]
        } else {
            vec![format!("{module}.rs"), format!("{module}/mod.rs")]
        };
        files
            .iter()
            .find_map(|file| fs::read_to_string(root.join(file)).ok())
            .unwrap()
    })
}

fn height(layers: &[&[&str]], layer: &str) -> Option<usize> {
    layers.iter().rev().position(|row| row.contains(&layer))
}

#[test]
fn imports_are_found_in_paths_and_trees() {
    assert_eq!(
        imports("use crate::{a::{x, y}, b::z,\n}; crate::c::f(1, 2)"),
        ["a", "b", "c"]
    );
}

#[test]
fn imports_point_down() {
    for Source {
        path,
        layer,
        depth,
        code,
    } in sources().unwrap()
    {
        let own = height(LAYERS, &layer).unwrap_or_else(|| panic!("{layer} is no layer"));
        for import in imports(&code) {
            assert!(
                import == layer || height(LAYERS, &import).is_some_and(|other| other < own),
                "{} imports {import}",
                path.display()
            );
        }
        // A file's own test module may reach one level further, to the file.
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        assert!(
            !code.contains(&"super::".repeat(depth)),
            "{} reaches out of its layer",
            path.display()
        );
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = imports_between_files().circles();
    assert!(
        circles.is_empty(),
        "each of these goes in a circle: {circles:#?}"
    );
}

#[test]
fn imports_point_down_inside_chat() {
    let layer = |module: &str| Some(module.strip_prefix("chat/")?.split('/').next()?.to_owned());
    let height = |layer: &str| {
        height(CHAT_LAYERS, layer).unwrap_or_else(|| panic!("chat/{layer} is no layer"))
    };
    let mut upward = Vec::new();
    for (from, imports) in imports_between_files().0 {
        for (to, item) in imports {
            if let (Some(own), Some(other)) = (layer(&from), layer(&to))
                && own != other
                && height(&other) >= height(&own)
            {
                upward.push(format!("{from} imports {item} from {to}"));
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn libraries_stay_in_their_layers() {
    let homes = [
        ("serenity::", "discord"),
        ("reqwest::", "discord"),
        ("sqlx::", "store"),
        ("fluent_bundle::", "chat"),
    ];
    for Source {
        path, layer, code, ..
    } in sources().unwrap()
    {
        for (library, home) in homes {
            assert!(
                layer == home || !code.contains(library),
                "{} names {library}",
                path.display()
            );
        }
        if ["rules", "model"].contains(&layer.as_str()) {
            for impure in [
                "tokio::",
                "fs::",
                "io::",
                "SystemTime",
                "Instant",
                "now_utc",
            ] {
                assert!(!code.contains(impure), "{} names {impure}", path.display());
            }
        }
    }
}
