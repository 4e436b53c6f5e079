//! The files of a crate, each as an outline. A module is written `a/b`, and the root's name is
//! empty.

use std::{collections::BTreeMap, fs, path::Path, sync::LazyLock};

use super::outline::Outline;

/// The library in `src/`.
pub static SOURCES: LazyLock<Sources> = LazyLock::new(|| {
    let mut sources = Sources::default();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    sources.read_folder(&root, "");
    sources
});

#[derive(Default)]
pub struct Sources {
    /// Every file by its module, those that hold only tests too.
    pub files: BTreeMap<String, Outline>,
}

impl Sources {
    pub fn add(&mut self, module: &str, code: &str) {
        let outline = Outline::parse(code).unwrap_or_else(|error| panic!("{module}: {error}"));
        self.files.insert(module.into(), outline);
    }

    fn read_folder(&mut self, folder: &Path, module: &str) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_string_lossy();
            if path.is_dir() {
                self.read_folder(&path, &child_module(module, &name));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let code = fs::read_to_string(&path).unwrap();
                match (module, &*name) {
                    ("", "main") => {}
                    ("", "lib") | (_, "mod") => self.add(module, &code),
                    _ => self.add(&child_module(module, &name), &code),
                }
            }
        }
    }

    /// The files that the root reaches without a `#[cfg(test)]`.
    pub fn product_files(&self) -> BTreeMap<String, &Outline> {
        let mut found = BTreeMap::new();
        let mut unvisited = vec![String::new()];
        while let Some(module) = unvisited.pop() {
            let outline = &self.files[&module];
            for child in &outline.children {
                unvisited.push(child_module(&module, child));
            }
            found.insert(module, outline);
        }
        found
    }

    /// Each name that several types have outside tests, with the modules that define them.
    pub fn shared_type_names(&self) -> BTreeMap<&str, Vec<String>> {
        let mut definitions = BTreeMap::<&str, Vec<String>>::new();
        for (module, outline) in self.product_files() {
            for name in &outline.types {
                definitions.entry(name).or_default().push(module.clone());
            }
        }
        definitions.retain(|_, modules| modules.len() > 1);
        definitions
    }
}

pub fn child_module(parent: &str, name: &str) -> String {
    if parent.is_empty() {
        name.into()
    } else {
        format!("{parent}/{name}")
    }
}

pub fn parent_module(module: &str) -> String {
    let parent = module.rsplit_once('/').map_or("", |(parent, _)| parent);
    parent.to_owned()
}
