//! The search for circles, on crates small enough to see through.

use super::imports::Imports;

fn crate_of(files: &[(&str, &str)]) -> Imports {
    Imports::of_crate(|module| {
        files
            .iter()
            .find(|(name, _)| *name == module)
            .map_or("", |file| file.1)
            .into()
    })
}

/// Of a folder `f` with the files `a`, `b` and `c`, whose `mod.rs` re-exports `A`, `B` and `C`.
fn circles([a, b, c]: [&str; 3]) -> Vec<String> {
    let folder = "mod a; mod b; mod c; pub use a::A; pub use {b::Hidden as B, self::c::C}; const OWN: u8 = 0;";
    crate_of(&[
        ("", "mod f;"),
        ("f", folder),
        ("f/a", a),
        ("f/b", b),
        ("f/c", c),
    ])
    .circles()
    .into_iter()
    .collect()
}

#[test]
fn siblings_may_use_each_other_through_their_folder_in_one_direction() {
    assert!(
        circles([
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
        "#[cfg(test)] use super::C; use super::a::*;",
    ];
    for way in ways {
        let found = circles(["use super::B;", way, ""]);
        assert!(
            matches!(&found[..], [one] if one.starts_with("f/a -> f/b (B) -> f/a (")),
            "{way}: {found:?}"
        );
    }
}

#[test]
fn a_long_circle_is_named_once_and_whole() {
    let found = circles(["use super::B;", "use super::C;", "use super::A;"]);
    assert_eq!(found, ["f/a -> f/b (B) -> f/c (C) -> f/a (A)"]);
}

#[test]
fn what_a_folder_defines_itself_makes_a_circle_with_a_file_that_it_uses() {
    assert_eq!(
        circles(["use super::OWN;", "", ""]),
        ["f -> f/a (A) -> f (OWN)"]
    );
}

#[test]
fn comments_texts_and_tests_import_nothing() {
    let harmless = [
        "/// [`super::A`]\n/* super::A */",
        r##"const T: [&str; 2] = ["\" super::A", r#"" super::A"#];"##,
        "#[cfg(test)] mod tests { use super::super::A; fn f() {} use crate::f::A; }",
        "use other::A; fn f() { a::A }",
    ];
    for code in harmless {
        assert!(circles(["use super::B;", code, ""]).is_empty(), "{code}");
    }
    let with_tests = crate_of(&[("", "#[cfg(test)] mod tests; mod a;")]);
    assert_eq!(with_tests.0.keys().collect::<Vec<_>>(), ["", "a"]);
}

#[test]
fn a_function_may_have_its_modules_name() {
    let imports = crate_of(&[
        ("", "mod a; mod count; pub use count::count;"),
        ("a", "use crate::count;"),
    ]);
    assert_eq!(imports.0["a"].keys().collect::<Vec<_>>(), ["count"]);
}
