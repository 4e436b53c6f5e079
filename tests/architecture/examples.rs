//! Tests of the checks themselves, on tiny crates.

use super::{circles::circles, imports::imports, outline::Outline, sources::Sources};

fn crate_of(files: &[(&str, &str)]) -> Sources {
    let mut sources = Sources::default();
    for (module, code) in files {
        sources.add(module, code);
    }
    sources
}

/// The circles in a folder `f` with the files `a`, `b` and `c`. Its `mod.rs` re-exports `A`, `B`
/// and `C`.
fn circles_among([a, b, c]: [&str; 3]) -> Vec<String> {
    let folder = "mod a; mod b; mod c; \
                  pub use a::A; pub use {b::Hidden as B, self::c::C}; const OWN: u8 = 0;";
    let sources = crate_of(&[
        ("", "mod f;"),
        ("f", folder),
        ("f/a", a),
        ("f/b", b),
        ("f/c", c),
    ]);
    circles(&imports(&sources)).into_iter().collect()
}

#[test]
fn siblings_may_use_each_other_through_their_folder_in_one_direction() {
    assert!(
        circles_among([
            "use super::{B, C};",
            "use crate::f::C;",
            "use std::{fmt, io::{self, Read}};"
        ])
        .is_empty()
    );
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let ways = [
        "use super::A;",
        "use super::a::A;",
        "use crate::{f::{self, a::{A as Other,},},};",
        "fn f() { super::A::new() }",
        "fn f<'a>(_: &'a u8) -> Vec<crate::f::A> { ['\"', '\\''] }",
        "use crate::f; type T = f::A;",
        "fn f() { println!(\"{}\", (super::A::new())) }",
        "#[derive(super::A)] struct S;",
        "#[serde(with = \"super::A\")] struct S;",
        "mod inline { type T = super::super::A; }",
        "#[cfg(test)] use super::C; use super::a::*;",
    ];
    for way in ways {
        let found = circles_among(["use super::B;", way, ""]);
        assert!(
            matches!(&found[..], [one] if one.starts_with("f/a -> f/b (B) -> f/a (")),
            "{way}: {found:?}"
        );
    }
}

#[test]
fn a_long_circle_is_named_once_and_whole() {
    let found = circles_among(["use super::B;", "use super::C;", "use super::A;"]);
    assert_eq!(found, ["f/a -> f/b (B) -> f/c (C) -> f/a (A)"]);
}

#[test]
fn what_a_folder_defines_itself_makes_a_circle_with_a_file_that_it_uses() {
    assert_eq!(
        circles_among(["use super::OWN;", "", ""]),
        ["f -> f/a (A) -> f (OWN)"]
    );
}

#[test]
fn comments_texts_and_tests_import_nothing() {
    let harmless = [
        "/// [`super::A`]\n/* super::A */ fn f() {}",
        "impl T { #[cfg(test)] fn f() -> super::A {} }",
        r##"const T: [&str; 2] = ["\" super::A", r#"" super::A"#];"##,
        "#[cfg(test)] mod tests { use super::super::A; fn f() {} use crate::f::A; }",
        "use other::A; fn f() { a::A }",
    ];
    for code in harmless {
        assert!(
            circles_among(["use super::B;", code, ""]).is_empty(),
            "{code}"
        );
    }

    let root = "#[cfg(test)] mod tests; mod a;";
    let sources = crate_of(&[("", root), ("a", ""), ("tests", "")]);
    let modules: Vec<_> = sources.product_files().into_keys().collect();
    assert_eq!(modules, ["", "a"]);
}

#[test]
fn a_function_may_have_its_modules_name() {
    let sources = crate_of(&[
        ("", "mod a; mod count; pub use count::count;"),
        ("a", "use crate::count;"),
        ("count", "pub fn count() {}"),
    ]);
    let found = imports(&sources);
    assert_eq!(
        found.last().unwrap().to_string(),
        "a imports count from count"
    );
}

#[test]
fn paths_are_found_in_trees_tests_and_macros() {
    let code = "use crate::{a::{x, y}, b::z};
                #[cfg(test)] fn f() { crate::c::f(1, 2) }
                macro_rules! m { () => { use $crate::{d, e::f}; let x: g::H; } }";
    let outline = Outline::parse(code).unwrap();
    let paths: Vec<_> = outline
        .all_paths
        .iter()
        .map(|path| path.join("::"))
        .collect();
    assert_eq!(
        paths.join(" "),
        "crate::a::x crate::a::y crate::b::z crate::c::f crate::d crate::e::f g::H"
    );
    assert_eq!(outline.product_paths.len(), 3);
}

#[test]
fn types_of_any_kind_may_not_share_a_name_but_for_results_and_tests() {
    let root = "mod a; struct A; enum B {} type Result = (); struct C; struct D; struct Item;";
    let other = "trait A {} fn f() { type B = (); } type Result = (); m! { pub enum C {} }
                 #[cfg(test)] mod tests { struct D; } impl I for T { type Item = (); }";
    let sources = crate_of(&[("", root), ("a", other)]);
    let shared: Vec<_> = sources.shared_type_names().into_keys().collect();
    assert_eq!(shared, ["A", "B", "C"]);
}
