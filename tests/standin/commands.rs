//! What Discord refuses when commands are registered or choices suggested.

use serde_json::{Value, json};

use super::{
    codes::{command_type, option_type},
    ids::{APPLICATION, snowflake},
    refusal::{Checked, Refusal, all_differ, length, list, plain, require, text},
};

const LOCALES: &str = "ar bg cs da de el en-GB en-US es-419 es-ES fi fr he hi hr hu id it ja ko \
                       lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// Checks the commands, and gives them as Discord stores them.
pub(super) fn register(body: &Value) -> Checked<Vec<Value>> {
    require(
        body.is_array() && list(body).len() <= 100,
        "a list of up to 100 commands is expected",
    )?;
    all_differ(
        list(body).iter().map(|command| &command["name"]),
        "the command",
    )?;

    let store = |command: &Value| {
        if command["type"] == command_type::USER {
            check_user_command(command)?;
        } else {
            require(
                check_entry(command)? <= 8000,
                "a command over 8000 characters",
            )?;
        }
        let mut stored = command.clone();
        stored["id"] = json!(snowflake().to_string());
        stored["application_id"] = json!(APPLICATION.to_string());
        stored["version"] = json!("1");
        stored["type"] = json!(command["type"].as_u64().unwrap_or(command_type::SLASH));
        Ok(stored)
    };
    list(body).iter().map(store).collect()
}

fn check_user_command(command: &Value) -> Checked {
    longest(command, "name", 32)?;
    let is_bare = text(&command["description"]).is_empty() && list(&command["options"]).is_empty();
    require(is_bare, "a user command with a description or options")
}

/// Checks a command or an option, and gives the number of characters that count towards the 8000.
fn check_entry(entry: &Value) -> Checked<usize> {
    for name in translations(entry, "name")?.into_iter().map(text) {
        let allowed = |letter: char| {
            "-_'".contains(letter) || (letter.is_alphanumeric() && !letter.is_uppercase())
        };
        require(
            name.chars().all(allowed),
            &format!("{name:?} is no lower-case name"),
        )?;
    }

    let options = list(&entry["options"]);
    let choices = list(&entry["choices"]);
    require(options.len() <= 25, "over 25 options")?;
    all_differ(options.iter().map(|option| &option["name"]), "the option")?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "a required option follows an optional one",
    )?;
    let subcommands = options
        .iter()
        .filter(|option| is_subcommand(option))
        .count();
    require(
        subcommands == 0 || subcommands == options.len(),
        "subcommands stand beside other options",
    )?;
    require(
        choices.is_empty() || entry["autocomplete"] != true,
        "autocomplete together with choices",
    )?;

    let mut characters = longest(entry, "name", 32)?;
    characters += longest(entry, "description", 100)?;
    characters += check_choices(choices)?;
    for option in options {
        characters += check_entry(option)?;
    }
    Ok(characters)
}

pub(super) fn is_subcommand(option: &Value) -> bool {
    option["type"] == option_type::SUBCOMMAND || option["type"] == option_type::SUBCOMMAND_GROUP
}

/// Checks the choices, and gives the number of their characters.
pub(super) fn check_choices(choices: &[Value]) -> Checked<usize> {
    require(choices.len() <= 25, "over 25 choices")?;
    let mut characters = 0;
    for choice in choices {
        require(!choice["value"].is_null(), "a choice without a value")?;
        let value = json!(plain(&choice["value"]));
        characters += longest(choice, "name", 100)?;
        characters += length(&value, 0, 100, "a choice's value")?;
    }
    Ok(characters)
}

/// Checks a field's length in every language, and gives the greatest.
fn longest(entry: &Value, field: &str, most: usize) -> Checked<usize> {
    let mut longest = 0;
    for text in translations(entry, field)? {
        longest = longest.max(length(text, 1, most, field)?);
    }
    Ok(longest)
}

/// A field in the default language and in each other one.
fn translations<'a>(entry: &'a Value, field: &str) -> Checked<Vec<&'a Value>> {
    let mut texts = vec![&entry[field]];
    let Some(localized) = entry[format!("{field}_localizations")].as_object() else {
        return Ok(texts);
    };
    for (locale, text) in localized {
        if !LOCALES.split(' ').any(|known| known == locale) {
            return Err(Refusal::bad_body(format!(
                "Discord has no locale {locale:?}"
            )));
        }
        texts.push(text);
    }
    Ok(texts)
}
