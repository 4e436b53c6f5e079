//! Which file imports which. A path leads through every re-export to the file that defines its item.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::tokens::{self, is_name};

type Path = Vec<String>;

/// For each module, those that it imports from, each with one item as an example. Modules are written `a/b`.
pub struct Imports(pub BTreeMap<String, BTreeMap<String, String>>);

#[derive(Default)]
struct Module {
    children: BTreeSet<String>,
    /// What each `use` names, by the name that it gives it.
    bindings: BTreeMap<String, Path>,
    paths: Vec<Path>,
}

impl Module {
    fn parse(code: &str) -> Self {
        let (mut module, tokens) = (Self::default(), tokens::of_the_product(code));
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            match *rest {
                ["mod", name, ";", ..] => drop(module.children.insert(name.into())),
                ["use", next, ..] if next != "<" => {
                    rest = module.read_tree(&rest[1..], Vec::new());
                    continue;
                }
                [name, "::", ..] if is_name(name) => {
                    module.paths.push(read_path(&mut rest));
                    continue;
                }
                _ => {}
            }
            rest = &rest[1..];
        }
        module
    }

    fn read_tree<'a, 'b>(&mut self, mut rest: &'a [&'b str], mut path: Path) -> &'a [&'b str] {
        path.extend(read_path(&mut rest));
        if rest[0] == "{" {
            while rest[0] != "}" {
                rest = if rest[1] == "}" {
                    &rest[1..]
                } else {
                    self.read_tree(&rest[1..], path.clone())
                };
            }
            return &rest[1..];
        }
        path.pop_if(|last| last == "self");
        let name = match *rest {
            ["as", name, ..] => (name.to_owned(), 2),
            ["*", ..] => {
                path.push("*".into());
                ("*".into(), 1)
            }
            _ => (path.last().unwrap().clone(), 0),
        };
        self.bindings.insert(name.0, path.clone());
        self.paths.push(path);
        &rest[name.1..]
    }
}

fn read_path(rest: &mut &[&str]) -> Path {
    let mut path = Vec::new();
    while let [name, after @ ..] = *rest
        && is_name(name)
    {
        path.push((*name).to_owned());
        *rest = after.strip_prefix(&["::"]).unwrap_or(after);
        if rest.len() == after.len() {
            break;
        }
    }
    path
}

/// The module that defines what `path` names in the module `from`. None for what is local or another crate's.
fn resolve(modules: &BTreeMap<Path, Module>, from: &Path, path: &[String]) -> Option<Path> {
    let mut here = from.clone();
    for (index, name) in path.iter().enumerate() {
        let (module, rest) = (&modules[&here], &path[index + 1..]);
        // A function may be re-exported under its module's name.
        let is_child = module.children.contains(name)
            && !(rest.is_empty() && module.bindings.contains_key(name));
        match (
            name.as_str(),
            module.bindings.get(name).filter(|_| name != "*"),
        ) {
            ("crate", _) => here.clear(),
            ("super", _) => drop(here.pop()),
            ("self", _) => {}
            _ if is_child => here.push(name.clone()),
            (_, Some(bound)) if bound[0] == *name && !module.children.contains(name) => {
                return None;
            }
            (_, Some(bound)) if bound[..] == [name.clone(), name.clone()] => {
                return Some([&here[..], &bound[..1]].concat());
            }
            (_, Some(bound)) => return resolve(modules, &here, &[bound, rest].concat()),
            (_, None) => return (index > 0).then_some(here),
        }
    }
    // Naming a folder above is no import of its `mod.rs`. The paths that begin with that name tell what is used.
    (!from.starts_with(&here)).then_some(here)
}

impl Imports {
    /// `read` gives the code of a module, and of the crate's root for the empty name.
    pub fn of_crate(read: impl Fn(&str) -> String) -> Self {
        let (mut modules, mut unread) = (BTreeMap::new(), vec![Path::new()]);
        while let Some(path) = unread.pop() {
            let module = Module::parse(&read(&path.join("/")));
            unread.extend(
                module
                    .children
                    .iter()
                    .map(|child| [&path[..], std::slice::from_ref(child)].concat()),
            );
            modules.insert(path, module);
        }
        let imports_of = |(from, module): (&Path, &Module)| {
            let found = module
                .paths
                .iter()
                .rev()
                .filter_map(|path| Some((resolve(&modules, from, path)?, path.last()?)));
            let others = found
                .filter(|(to, _)| to != from)
                .map(|(to, item)| (to.join("/"), item.clone()));
            (from.join("/"), others.collect())
        };
        Self(modules.iter().map(imports_of).collect())
    }

    /// The shortest circle through each module that is in one, in words.
    pub fn circles(&self) -> BTreeSet<String> {
        let describe = |mut circle: Vec<&String>| {
            let first = (0..circle.len())
                .min_by_key(|&index| circle[index])
                .unwrap_or(0);
            circle.rotate_left(first);
            let steps = circle.iter().zip(circle.iter().cycle().skip(1));
            let steps: Vec<_> = steps
                .map(|(&from, &to)| format!(" -> {to} ({})", self.0[from][to]))
                .collect();
            format!("{}{}", circle[0], steps.concat())
        };
        self.0
            .keys()
            .filter_map(|start| self.way_back_to(start))
            .map(describe)
            .collect()
    }

    fn way_back_to<'a>(&'a self, start: &'a String) -> Option<Vec<&'a String>> {
        let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(way) = ways.pop_front() {
            for next in self.0[*way.last()?].keys() {
                if next == start {
                    return Some(way);
                }
                ways.extend(seen.insert(next).then(|| [&way[..], &[next]].concat()));
            }
        }
        None
    }
}
