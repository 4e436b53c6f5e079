//! The game that `/replay`, `/export` and `/analyze` are about: a stored one or a pasted one.

use crate::{
    chat::{
        Parameter, ParameterKind, Suggestion,
        context::{Context, Halt, Outcome},
        control::GameRef,
    },
    host::Refusal,
    model::Match,
    render::Nameplate,
    rules::{
        ByColor, Color,
        record::{self, Record},
    },
};

pub const PARAMETERS: &[Parameter] = &[
    Parameter::new("game", ParameterKind::SuggestedText(|cx, text| Box::pin(suggest(cx, text)))),
    Parameter::new("turns", ParameterKind::Text),
];

pub struct Subject {
    pub reference: GameRef,
    pub record: Record,
    pub stored: Option<Match>,
}

impl Subject {
    /// The game of a button, or else of the command's arguments, or else this channel's latest.
    pub async fn find(cx: &Context<'_>, reference: Option<GameRef>) -> Outcome<Self> {
        let stored =
            |state: Match| Self { reference: GameRef::Stored(state.id), record: state.record(), stored: Some(state) };
        let pasted = |id, record| Self { reference: GameRef::Pasted(id), record, stored: None };
        Ok(match (reference, cx.text("game"), cx.text("turns")) {
            (Some(GameRef::Stored(id)), ..) => stored(cx.host.visible_match(&cx.caller, id).await?),
            (Some(GameRef::Pasted(id)), ..) => pasted(id, cx.host.paste(&cx.caller, id).await?),
            (None, Some(_), Some(_)) => return Err(Halt::Told(say!(cx.words, "game-or-turns"))),
            (None, Some(number), None) => {
                let id =
                    Suggestion::value_of(number).trim_start_matches('#').parse().map_err(|_| Refusal::NoSuchGame)?;
                stored(cx.host.visible_match(&cx.caller, id).await?)
            }
            (None, None, Some(text)) => {
                let record = read_one(cx, text)?;
                pasted(cx.host.keep_paste(&cx.caller, &record).await?, record)
            }
            (None, None, None) => stored(cx.host.latest_here(&cx.caller).await?),
        })
    }

    pub fn nameplates(&self, words: crate::chat::Words) -> ByColor<Nameplate> {
        self.stored
            .as_ref()
            .map_or_else(|| words.record_nameplates(&self.record), |state| words.nameplates(&state.seats))
    }

    pub fn color_of_asker(&self, cx: &Context) -> Option<Color> {
        self.stored.as_ref()?.color_of(cx.caller.user())
    }
}

fn read_one(cx: &Context, text: &str) -> Outcome<Record> {
    let records = record::read_str(text).map_err(|error| Halt::Told(cx.words.record_refusal(&error)))?;
    let [record] = records
        .try_into()
        .map_err(|records: Vec<_>| Halt::Told(say!(cx.words, "record-several", count = records.len())))?;
    Ok(record)
}

/// The asker's latest games that fit the text.
async fn suggest(cx: &Context<'_>, text: &str) -> Outcome<Vec<Suggestion>> {
    let (words, typed) = (cx.words, text.trim().trim_start_matches('#').to_lowercase());
    let suggestions = cx.host.games_of(&cx.caller, cx.caller.user(), 0).await?.rows.into_iter().map(|state| {
        let status = words.footer(state.game.position(), state.outcome).text;
        let remark = format!("{} – {} · {status}", words.name(&state.seats.white), words.name(&state.seats.black));
        Suggestion::new(state.id.to_string(), &remark)
    });
    Ok(suggestions.filter(|suggestion| suggestion.label.to_lowercase().contains(&typed)).collect())
}
