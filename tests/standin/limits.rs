//! What Discord refuses in a message.

use serde_json::Value;

use super::{
    Message,
    codes::{component_type, error},
    refusal::{Checked, Refusal, all_differ, length, list, plain, require, text},
};

pub(super) const FILE_SIZE: usize = 10 << 20;

pub(super) fn check_message(message: &Message) -> Checked {
    let embeds = list(&message.embeds);
    let rows = list(&message.components);
    if message.content.trim().is_empty()
        && embeds.is_empty()
        && rows.is_empty()
        && message.files.is_empty()
    {
        return Err(Refusal::new(
            400,
            error::EMPTY_MESSAGE,
            "the message is empty",
        ));
    }
    require(
        message.content.chars().count() <= 2000,
        "content over 2000 characters",
    )?;

    require(embeds.len() <= 10, "over 10 embeds")?;
    let embedded = embeds
        .iter()
        .map(|embed| check_embed(embed, message))
        .sum::<Checked<usize>>()?;
    require(embedded <= 6000, "embeds over 6000 characters")?;

    require(rows.len() <= 5, "over 5 rows")?;
    rows.iter().try_for_each(check_row)?;
    all_differ(
        rows.iter()
            .flat_map(|row| list(&row["components"]))
            .map(|control| &control["custom_id"]),
        "custom_id",
    )?;

    require(message.files.len() <= 10, "over 10 files")?;
    for file in &message.files {
        require(
            file.alt
                .as_ref()
                .is_none_or(|alt| alt.chars().count() <= 1024),
            "alt text over 1024 characters",
        )?;
        if file.size > FILE_SIZE {
            return Err(Refusal::new(413, error::TOO_LARGE, "a file over 10 MiB"));
        }
    }
    Ok(())
}

/// Checks the fields of a request that a message does not keep.
pub(super) fn check_envelope(body: &Value) -> Checked {
    require(
        plain(&body["nonce"]).chars().count() <= 25,
        "a nonce over 25 characters",
    )?;
    let allowed = &body["allowed_mentions"];
    for kind in ["users", "roles"] {
        let listed = list(&allowed[kind]);
        let parsed = list(&allowed["parse"]).iter().any(|parsed| parsed == kind);
        require(
            listed.is_empty() || !parsed,
            "allowed_mentions both parses and lists a kind",
        )?;
        require(listed.len() <= 100, "allowed_mentions lists over 100")?;
        all_differ(listed, "the allowed mention")?;
    }
    Ok(())
}

/// Checks an embed, and gives the number of characters that count towards the 6000.
fn check_embed(embed: &Value, message: &Message) -> Checked<usize> {
    let mut total = length(&embed["title"], 0, 256, "an embed's title")?
        + length(&embed["description"], 0, 4096, "an embed's description")?
        + length(&embed["footer"]["text"], 0, 2048, "an embed's footer")?
        + length(&embed["author"]["name"], 0, 256, "an embed's author")?;
    require(list(&embed["fields"]).len() <= 25, "over 25 fields")?;
    for field in list(&embed["fields"]) {
        total += length(&field["name"], 0, 256, "a field's name")?
            + length(&field["value"], 0, 1024, "a field's value")?;
    }
    for picture in ["image", "thumbnail"] {
        if let Some(name) = text(&embed[picture]["url"]).strip_prefix("attachment://") {
            require(
                message.files.iter().any(|file| file.name == name),
                "an embed shows a file that is not attached",
            )?;
        }
    }
    Ok(total)
}

fn check_row(row: &Value) -> Checked {
    let controls = list(&row["components"]);
    require(
        row["type"] == component_type::ROW,
        "a control outside a row",
    )?;
    require(
        (1..=5).contains(&controls.len()),
        "a row holds 1 to 5 controls",
    )?;
    controls.iter().try_for_each(|control| {
        if control["type"] == component_type::BUTTON {
            check_button(control)
        } else {
            require(controls.len() == 1, "a select shares its row")?;
            check_select(control)
        }
    })
}

fn check_button(button: &Value) -> Checked {
    const LINK: u64 = 5;
    let label = length(&button["label"], 0, 80, "a button's label")?;
    require(
        label > 0 || button["emoji"].is_object(),
        "a button with neither label nor emoji",
    )?;
    if let Some(name) = button["emoji"]["name"].as_str()
        && button["emoji"]["id"].is_null()
    {
        // This catches only the likely mistakes: plain text, plain arrows and plain shapes.
        require(
            !name.is_ascii() && !"←↑→↓●○■□·•×✓".contains(name),
            "a button's emoji is no emoji",
        )?;
    }
    match button["style"].as_u64() {
        Some(LINK) => {
            require(
                button["custom_id"].is_null(),
                "a link button with a custom_id",
            )?;
            length(&button["url"], 1, 512, "a button's url").map(drop)
        }
        Some(1..LINK) => length(&button["custom_id"], 1, 100, "a custom_id").map(drop),
        _ => Err(Refusal::bad_body("a button without a style")),
    }
}

fn check_select(select: &Value) -> Checked {
    length(&select["custom_id"], 1, 100, "a custom_id")?;
    length(&select["placeholder"], 0, 150, "a placeholder")?;
    let options = list(&select["options"]);
    require(
        select["type"] != component_type::STRING_SELECT || (1..=25).contains(&options.len()),
        "a select has 1 to 25 options",
    )?;
    for option in options {
        length(&option["label"], 1, 100, "an option's label")?;
        length(&option["value"], 1, 100, "an option's value")?;
        length(&option["description"], 0, 100, "an option's description")?;
    }
    all_differ(options.iter().map(|option| &option["value"]), "the option")
}
