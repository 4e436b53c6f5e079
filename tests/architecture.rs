//! Imports point down only, and each outside library stays in its own layer.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// From the top. A layer may import only those in later rows.
const LAYERS: &[&[&str]] =
    &[&["cli"], &["discord", "console"], &["chat"], &["host"], &["store", "engine", "render"], &["model"], &["rules"]];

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
            let parts: Vec<_> =
                path.iter().skip(root.iter().count()).map(|part| part.to_string_lossy().into_owned()).collect();
            if path.is_dir() {
                folders.push(path);
            } else if folder != root {
                let text = fs::read_to_string(&path)?;
                let code =
                    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
                let depth = parts.len() - usize::from(path.ends_with("mod.rs"));
                sources.push(Source { path, layer: parts[0].clone(), depth, code });
            }
        }
    }
    Ok(sources)
}

/// The modules named straight after `crate::`, in a plain path or a `use` tree.
fn imports(code: &str) -> Vec<String> {
    let name = |text: &str| {
        text.trim_start().chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect::<String>()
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

fn height(layer: &str) -> Option<usize> {
    LAYERS.iter().rev().position(|row| row.contains(&layer))
}

#[test]
fn imports_are_found_in_paths_and_trees() {
    assert_eq!(imports("use crate::{a::{x, y}, b::z,\n}; crate::c::f(1, 2)"), ["a", "b", "c"]);
}

#[test]
fn imports_point_down() {
    for Source { path, layer, depth, code } in sources().unwrap() {
        let own = height(&layer).unwrap_or_else(|| panic!("{layer} is no layer"));
        for import in imports(&code) {
            assert!(
                import == layer || height(&import).is_some_and(|other| other < own),
                "{} imports {import}",
                path.display()
            );
        }
        // A file's own test module may reach one level further, to the file.
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        assert!(!code.contains(&"super::".repeat(depth)), "{} reaches out of its layer", path.display());
    }
}

#[test]
fn libraries_stay_in_their_layers() {
    let homes = [("serenity::", "discord"), ("reqwest::", "discord"), ("sqlx::", "store"), ("fluent_bundle::", "chat")];
    for Source { path, layer, code, .. } in sources().unwrap() {
        for (library, home) in homes {
            assert!(layer == home || !code.contains(library), "{} names {library}", path.display());
        }
        if ["rules", "model"].contains(&layer.as_str()) {
            for impure in ["tokio::", "fs::", "io::", "SystemTime", "Instant", "now_utc"] {
                assert!(!code.contains(impure), "{} names {impure}", path.display());
            }
        }
    }
}
