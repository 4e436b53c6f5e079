//! Reads what the checks need from one file: its modules, the paths that it names, and its types.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::{
    Attribute, ImplItemFn, Item, ItemMacro, ItemMod, ItemUse, Meta, MetaList, UseTree,
    visit::{self, Visit},
};

/// The names between the `::` of a path.
pub type Segments = Vec<String>;

#[derive(Default)]
pub struct Outline {
    /// The modules that it declares and that have files of their own, apart from tests.
    pub children: BTreeSet<String>,
    /// What each `use` outside tests names, by the name that it gives it.
    pub bindings: BTreeMap<String, Segments>,
    /// The structs, enums, traits and aliases that it defines outside tests.
    pub types: Vec<String>,
    /// The paths that it names outside tests and macro definitions.
    pub product_paths: Vec<Segments>,
    /// Every path that it names, wherever.
    pub all_paths: Vec<Segments>,
    /// Every identifier in it, wherever.
    pub identifiers: BTreeSet<String>,
}

impl Outline {
    pub fn parse(code: &str) -> syn::Result<Self> {
        let mut reader = OutlineReader {
            outline: Self::default(),
            in_product: true,
            inline_modules: 0,
        };
        reader.visit_file(&syn::parse_file(code)?);
        Ok(reader.outline)
    }
}

struct OutlineReader {
    outline: Outline,
    /// False inside tests and macro definitions. A macro's paths count where it is used.
    in_product: bool,
    /// How many `mod name { … }` enclose what is being read.
    inline_modules: usize,
}

impl OutlineReader {
    fn read_outside_product_if(&mut self, is_outside: bool, read: impl FnOnce(&mut Self)) {
        let was_in_product = self.in_product;
        self.in_product = was_in_product && !is_outside;
        read(self);
        self.in_product = was_in_product;
    }

    fn add_type(&mut self, name: &Ident) {
        if self.in_product {
            self.outline.types.push(name.to_string());
        }
    }

    fn add_path(&mut self, mut path: Segments) {
        // A `super` that only leaves an inline module stays in this file.
        let leading = path.iter_mut().take(self.inline_modules);
        for segment in leading.take_while(|segment| *segment == "super") {
            *segment = "self".into();
        }
        if self.in_product {
            self.outline.product_paths.push(path.clone());
        }
        self.outline.all_paths.push(path);
    }

    /// A lone name outside a `use` is local or is imported elsewhere, so it is left out.
    fn add_if_qualified(&mut self, path: Segments) {
        if path.len() > 1 {
            self.add_path(path);
        }
    }

    fn read_use_tree(&mut self, tree: &UseTree, mut path: Segments) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use_tree(&step.tree, path);
            }
            UseTree::Group(group) => {
                for branch in &group.items {
                    self.read_use_tree(branch, path.clone());
                }
                return;
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), None),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => ("*".into(), None),
        };
        if last != "self" {
            path.push(last);
        }
        if self.in_product {
            let name = alias.unwrap_or_else(|| path.last().unwrap().clone());
            self.outline.bindings.insert(name, path.clone());
        }
        self.add_path(path);
    }

    /// Finds paths and types in what syn leaves unparsed, such as a macro's body. `prefix` is what
    /// stands before the braces in `a::{b, c}`.
    fn read_tokens(&mut self, tokens: TokenStream, prefix: &[String]) {
        let mut path = Segments::new();
        let mut colons = 0;
        for token in tokens {
            if matches!(&token, TokenTree::Punct(sign) if sign.as_char() == ':') {
                colons += 1;
                continue;
            }
            let continues_path = colons == 2;
            colons = 0;

            if let (TokenTree::Ident(name), [keyword]) = (&token, &path[..])
                && ["struct", "enum", "trait"].contains(&keyword.as_str())
            {
                self.add_type(name);
            }
            if !continues_path {
                self.add_if_qualified(std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(name) => {
                    self.visit_ident(&name);
                    if path.is_empty() {
                        path = prefix.to_vec();
                    }
                    path.push(name.to_string());
                }
                TokenTree::Group(group) => {
                    self.read_tokens(group.stream(), &std::mem::take(&mut path));
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
        self.add_if_qualified(path);
    }
}

impl Visit<'_> for OutlineReader {
    fn visit_item(&mut self, item: &Item) {
        self.read_outside_product_if(is_for_tests(attributes(item)), |reader| {
            if let Some(name) = defined_type(item) {
                reader.add_type(name);
            }
            visit::visit_item(reader, item);
        });
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        self.read_outside_product_if(is_for_tests(&method.attrs), |reader| {
            visit::visit_impl_item_fn(reader, method);
        });
    }

    fn visit_item_macro(&mut self, item: &ItemMacro) {
        self.read_outside_product_if(item.mac.path.is_ident("macro_rules"), |reader| {
            visit::visit_item_macro(reader, item);
        });
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.content.is_some() {
            self.inline_modules += 1;
            visit::visit_item_mod(self, module);
            self.inline_modules -= 1;
        } else if self.in_product {
            self.outline.children.insert(module.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.read_use_tree(&item.tree, Segments::new());
        visit::visit_item_use(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter();
        self.add_if_qualified(segments.map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// An attribute can name a path in a string, as `#[serde(with = "a::b")]` does.
    fn visit_meta_list(&mut self, list: &MetaList) {
        for token in list.tokens.clone() {
            if let TokenTree::Literal(literal) = token
                && let Ok(path) = syn::parse_str(literal.to_string().trim_matches('"'))
            {
                self.visit_path(&path);
            }
        }
        visit::visit_meta_list(self, list);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.read_tokens(tokens.clone(), &[]);
    }

    fn visit_ident(&mut self, name: &Ident) {
        self.outline.identifiers.insert(name.to_string());
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        _ => false,
    })
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// Each layer may have its own alias called `Result`, so those are left out.
fn defined_type(item: &Item) -> Option<&Ident> {
    match item {
        Item::Enum(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) if item.ident != "Result" => Some(&item.ident),
        _ => None,
    }
}
