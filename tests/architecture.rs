//! Imports point down only and never go in a circle, each outside library stays in its own layer,
//! and no two types share a name.

mod circles;
mod examples;
mod features;
mod imports;
mod outline;
mod sources;

use self::{circles::circles, imports::imports, outline::Outline, sources::SOURCES};

/// From the top. A layer may import only those in later rows.
type Layers = &'static [&'static [&'static str]];

const LAYERS: Layers = &[
    &["cli"],
    &["discord", "web", "console"],
    &["chat"],
    &["host"],
    &["store", "engine", "render"],
    &["model"],
    &["rules"],
];
const CHAT_LAYERS: Layers = &[
    &["router"],
    &["commands"],
    &["views"],
    &["effects"],
    &["words", "controls"],
];

/// Each library, with the one layer that may name it.
const LIBRARY_HOMES: [(&str, &str); 5] = [
    ("serenity", "discord"),
    ("reqwest", "discord"),
    ("tokio_websockets", "discord"),
    ("sqlx", "store"),
    ("fluent_bundle", "chat"),
];

/// The layers that do no I/O and read no clock.
const PURE_LAYERS: [&str; 2] = ["rules", "model"];
/// No path in a pure layer may hold one of these. `now` is how the libraries read the clock.
const IMPURE_SEGMENTS: [&str; 4] = ["tokio", "fs", "io", "now"];
const IMPURE_IDENTIFIERS: [&str; 3] = ["SystemTime", "Instant", "now_utc"];

/// Every file but the root, with its module and its layer.
fn files_in_layers() -> impl Iterator<Item = (&'static str, &'static str, &'static Outline)> {
    let below_root = SOURCES
        .files
        .iter()
        .filter(|(module, _)| !module.is_empty());
    below_root.map(|(module, outline)| (module.as_str(), first_folder(module), outline))
}

fn first_folder(module: &str) -> &str {
    module.split_once('/').map_or(module, |(folder, _)| folder)
}

fn may_import(layers: Layers, from: &str, to: &str) -> bool {
    let row = |layer| {
        let found = layers.iter().position(|row| row.contains(&layer));
        found.unwrap_or_else(|| panic!("{layer} is not among the layers {layers:?}"))
    };
    row(from) < row(to) || from == to
}

/// The imports between the parts of `folder` that do not point down `layers`.
fn upward_imports_inside(folder: &str, layers: Layers) -> Vec<String> {
    let prefix = format!("{folder}/");
    let mut upward = Vec::new();
    for import in imports(&SOURCES) {
        if let Some(from) = import.from.strip_prefix(&prefix)
            && let Some(to) = import.to.strip_prefix(&prefix)
            && !may_import(layers, first_folder(from), first_folder(to))
        {
            upward.push(import.to_string());
        }
    }
    upward
}

fn has_segment(outline: &Outline, wanted: &str) -> bool {
    let mut segments = outline.all_paths.iter().flatten();
    segments.any(|segment| segment == wanted)
}

/// This holds for tests and macros too.
#[test]
fn imports_point_down() {
    for (module, layer, outline) in files_in_layers() {
        let is_listed = LAYERS.iter().any(|row| row.contains(&layer));
        assert!(is_listed, "{layer} is no layer");

        let depth = module.split('/').count();
        for path in &outline.all_paths {
            if let [first, other, ..] = &path[..]
                && first == "crate"
            {
                assert!(may_import(LAYERS, layer, other), "{module} imports {other}");
            }
            let steps_up = path.iter().filter(|&segment| segment == "super").count();
            assert!(steps_up < depth, "{module} reaches out of its layer");
        }
    }
}

#[test]
fn imports_point_down_inside_chat() {
    let upward = upward_imports_inside("chat", CHAT_LAYERS);
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&imports(&SOURCES));
    assert!(
        circles.is_empty(),
        "each of these goes in a circle: {circles:#?}"
    );
}

#[test]
fn libraries_stay_in_their_layers() {
    for (module, layer, outline) in files_in_layers() {
        for (library, home) in LIBRARY_HOMES {
            assert!(
                layer == home || !has_segment(outline, library),
                "{module} names {library}"
            );
        }
    }
}

#[test]
fn pure_layers_do_no_io_and_read_no_clock() {
    for (module, layer, outline) in files_in_layers() {
        if !PURE_LAYERS.contains(&layer) {
            continue;
        }
        for name in IMPURE_SEGMENTS {
            assert!(!has_segment(outline, name), "{module} names {name}");
        }
        for name in IMPURE_IDENTIFIERS {
            assert!(!outline.identifiers.contains(name), "{module} names {name}");
        }
    }
}

/// That file asks for the admission of each match, so nothing can start one unchecked.
#[test]
fn one_file_starts_matches() {
    for (module, layer, outline) in files_in_layers() {
        let is_test = module.split('/').any(|part| part == "tests");
        if layer != "store" && !is_test {
            let inserts = outline.identifiers.contains("insert_match");
            assert_eq!(inserts, module == "host/matches/start", "{module}");
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let shared: Vec<_> = SOURCES
        .shared_type_names()
        .iter()
        .map(|(name, modules)| format!("{name}: {}", modules.join(", ")))
        .collect();
    assert!(
        shared.is_empty(),
        "each of these names has several types: {shared:#?}"
    );
}
