//! `host`, `store` and `model` have the same feature folders, and imports between those point down.

use std::{collections::BTreeSet, fs};

use super::{Layers, first_folder, imports::imports, sources::SOURCES, upward_imports_inside};

const FEATURES: [&str; 8] = [
    "lobby",
    "matches",
    "moderation",
    "people",
    "places",
    "ratings",
    "study",
    "tournaments",
];

const HOST_LAYERS: Layers = &[
    &["worker", "results"],
    &["people"],
    &["places"],
    &["lobby", "study", "tournaments"],
    &["moderation"],
    &["matches", "ratings"],
    &["runtime"],
];
const MODEL_LAYERS: Layers = &[
    &["runtime"],
    &["lobby", "study", "tournaments"],
    &["matches"],
    &["moderation", "ratings"],
    &["people", "places"],
    &["common"],
];

#[test]
fn three_layers_have_a_folder_for_each_feature() {
    for layer in ["host", "store", "model"] {
        for feature in FEATURES {
            let folder = format!("{layer}/{feature}");
            assert!(SOURCES.files.contains_key(&folder), "{folder} is missing");
        }
    }
}

#[test]
fn imports_point_down_inside_host_and_model() {
    for (layer, folders) in [("host", HOST_LAYERS), ("model", MODEL_LAYERS)] {
        let upward = upward_imports_inside(layer, folders);
        assert!(upward.is_empty(), "{upward:#?}");
    }
}

#[test]
fn the_stores_machinery_knows_no_feature_and_only_its_top_knows_admin() {
    for import in imports(&SOURCES) {
        if let Some(from) = folder_in("store", &import.from)
            && let Some(to) = folder_in("store", &import.to)
            && from != to
        {
            assert!(from != "db" && to != "admin", "{import}");
        }
    }
}

#[test]
fn each_host_feature_lists_what_it_needs_hears_and_schedules() {
    let all_imports = imports(&SOURCES);
    for feature in FEATURES {
        let path = format!("{}/src/host/{feature}/mod.rs", env!("CARGO_MANIFEST_DIR"));
        let text = fs::read_to_string(path).unwrap();
        let item = |label: &str| {
            let mut items = text.split("//! - ");
            let found = items.find_map(|item| item.strip_prefix(label));
            found.unwrap_or_else(|| panic!("host/{feature} has no {label:?}"))
        };
        item("Hears:");
        item("Schedules:");

        let needs = item("Needs:");
        let listed: BTreeSet<_> = FEATURES
            .into_iter()
            .filter(|other| needs.contains(&format!("`{other}`")))
            .collect();
        let imported: BTreeSet<_> = all_imports
            .iter()
            .filter(|import| folder_in("host", &import.from) == Some(feature))
            .filter_map(|import| folder_in("host", &import.to))
            .filter(|other| FEATURES.contains(other) && *other != feature)
            .collect();
        assert_eq!(listed, imported, "what host/{feature} needs");
    }
}

/// The folder of `layer` that the module is in, if it is in that layer.
fn folder_in<'a>(layer: &str, module: &'a str) -> Option<&'a str> {
    let inside = module.strip_prefix(layer)?.strip_prefix('/')?;
    Some(first_folder(inside))
}
