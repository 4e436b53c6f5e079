//! The ladder of computer opponents, to pick one from.

use std::collections::BTreeSet;

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::Control,
        effects::{Button, Content, Draft, Figure, Style},
        words::Words,
    },
    model::Rung,
    render::LadderChart,
};

/// The ladder under `question`, with a button for each opponent.
pub async fn ask_opponent<C: Control>(
    cx: &Context<'_>,
    question: String,
    play: impl Fn(Rung) -> C,
) -> Answer<Draft> {
    let computer = cx.host.computer();
    let present = computer
        .present_opponent(&cx.caller)
        .await?
        .unwrap_or_default();
    let beaten = computer.rungs_beaten(&cx.caller).await?;

    let audience = cx.audience(None);
    let progress = progress(present, &beaten, cx.words);
    let told = audience.uses_notation().then(|| progress.clone());
    let chart = LadderChart {
        present,
        beaten,
        theme: audience.theme,
    };
    let mut draft = Draft::from_lines([question].into_iter().chain(told)).with_file(Figure {
        content: Content::Ladder(chart),
        alt: progress,
    });
    for row in Rung::ALL.chunks(LadderChart::COLUMNS.into()) {
        draft = draft.with_buttons(row.iter().map(|&rung| {
            let style = if rung == present {
                Style::Primary
            } else {
                Style::Plain
            };
            Button::new(style, rung.to_string(), &play(rung))
        }));
    }
    Ok(draft)
}

/// What the picture shows, in words.
fn progress(present: Rung, beaten: &BTreeSet<Rung>, words: Words) -> String {
    let present = say!(words, "ladder-present", opponent = present.to_string());
    format!("{present} {}", words.rungs_beaten(beaten))
}
