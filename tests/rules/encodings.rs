//! Which encodings `read_bytes` reads, and that it refuses all others.

use fanorona_bot::rules::record::{Cause, read_bytes, read_str};

const GAME: &str = "[White \"Zoé\"]\n[Black \"Iñigo\"]\n\n1. e2-e3A f4-e5W-e4A 1-0\n";
const BYTE_ORDER_MARK: char = '\u{feff}';

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[track_caller]
fn assert_refused(bytes: &[u8]) {
    let error = read_bytes(bytes).unwrap_err();
    assert_eq!(error.cause, Cause::NotText, "{bytes:?}");
    assert!(error.to_string().contains("save the file as UTF-8"));
}

#[test]
fn utf8_and_marked_utf16_read_alike() {
    let expected = read_str(GAME).unwrap();
    let marked = format!("{BYTE_ORDER_MARK}{GAME}");
    for bytes in [
        GAME.as_bytes(),
        marked.as_bytes(),
        &utf16(&marked, u16::to_le_bytes),
        &utf16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(read_bytes(bytes).unwrap(), expected, "{bytes:?}");
    }
}

#[test]
fn windows_1252_is_refused() {
    let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(GAME);
    assert_refused(&bytes);
}

#[test]
fn utf16_without_its_mark_is_refused() {
    // Without accents, these bytes are valid UTF-8 as well.
    for text in [GAME, "1. e2-e3A *"] {
        assert_refused(&utf16(text, u16::to_le_bytes));
        assert_refused(&utf16(text, u16::to_be_bytes));
    }
}

#[test]
fn one_stray_byte_is_refused_wherever_it_stands() {
    let marked = format!("{BYTE_ORDER_MARK}{GAME}");
    for good in [
        GAME.as_bytes(),
        marked.as_bytes(),
        &utf16(&marked, u16::to_le_bytes),
    ] {
        for index in 0..=good.len() {
            let mut bytes = good.to_vec();
            bytes.insert(index, 0xE9);
            assert_refused(&bytes);
        }
    }
}

#[test]
fn half_a_surrogate_pair_in_a_name_is_refused() {
    let before = utf16("\u{feff}[White \"Zo", u16::to_le_bytes);
    let after = utf16("\"] e2e3 *", u16::to_le_bytes);
    assert_refused(&[before, vec![0x00, 0xD8], after].concat());
}

#[test]
fn binary_files_are_refused() {
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    assert_refused(b"\xff\xfe\x00\xd8");
    assert_refused(b"\xef\xbb\xbf\xff");
}
