//! As much of Rust's syntax as it takes to find the paths in a file.

/// Names, `::` and single signs, without comments, literals, macro definitions and whatever is only for tests.
pub fn of_the_product(code: &str) -> Vec<&str> {
    let (all, mut kept) = (split(code), Vec::new());
    let mut rest = &all[..];
    while let [first, after @ ..] = rest {
        if rest.starts_with(&["#", "[", "cfg", "(", "test", ")", "]"]) || *first == "macro_rules" {
            rest = after_item(rest);
        } else {
            kept.push(*first);
            rest = after;
        }
    }
    kept
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(is_in_a_name)
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn split(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let skipped = comment_or_literal(code);
        let length = skipped.unwrap_or_else(|| match first {
            _ if is_in_a_name(first) => code
                .find(|letter| !is_in_a_name(letter))
                .unwrap_or(code.len()),
            _ if code.starts_with("::") => 2,
            _ => first.len_utf8(),
        });
        let (token, rest) = code.split_at(length);
        tokens.extend((skipped.is_none() && !first.is_whitespace()).then_some(token));
        code = rest;
    }
    tokens
}

/// The length of the one that `code` begins with.
fn comment_or_literal(code: &str) -> Option<usize> {
    let up_to = |from: usize, end: &str| {
        code[from..]
            .find(end)
            .map_or(code.len(), |at| from + at + end.len())
    };
    let raw = code.strip_prefix('r').or_else(|| code.strip_prefix("br"));
    if let Some((hashes, text)) = raw.and_then(|rest| rest.split_once('"'))
        && hashes.chars().all(|sign| sign == '#')
    {
        return Some(up_to(code.len() - text.len(), &format!("\"{hashes}")));
    }
    let mut letters = code.char_indices();
    match (letters.next()?.1, letters.clone().next()?.1) {
        ('/', '/') => Some(up_to(2, "\n")),
        ('/', '*') => Some(up_to(2, "*/")),
        ('\'', '\\') => Some(up_to(3, "'")),
        // Or else it is a lifetime.
        ('\'', _) => letters
            .nth(1)
            .filter(|&(_, sign)| sign == '\'')
            .map(|(at, _)| at + 1),
        ('"', _) => loop {
            match letters.next()? {
                (at, '"') => return Some(at + 1),
                (_, '\\') => drop(letters.next()),
                _ => {}
            }
        },
        _ => None,
    }
}

fn after_item<'a, 'b>(tokens: &'a [&'b str]) -> &'a [&'b str] {
    let mut depth = 0;
    let end = tokens.iter().position(|&token| {
        depth += i32::from(["{", "(", "["].contains(&token))
            - i32::from(["}", ")", "]"].contains(&token));
        depth <= 0 && [";", "}"].contains(&token)
    });
    end.map_or(&[], |end| &tokens[end + 1..])
}
