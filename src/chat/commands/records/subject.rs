//! The game that `/replay`, `/export` and `/analyze` are about: a stored one or a pasted one.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Opt, Parameter, Rejection},
        controls::{ExploreButton, GameRef, Notes},
        effects::{Button, Style, Suggestion},
        words::Words,
    },
    host::Refusal,
    model::{Match, MatchId},
    render::Nameplate,
    rules::{
        ByColor, Color, Turn,
        record::{self, Record},
    },
};

pub const GAME: Opt<String> = Opt::new("game").suggested_by(|cx, text| Box::pin(suggest(cx, text)));
const TURNS: Opt<String> = Opt::new("turns");
pub const PARAMETERS: &[Parameter] = &[GAME.parameter, TURNS.parameter];

pub struct Subject {
    pub reference: GameRef,
    pub record: Record,
    pub stored: Option<Match>,
}

impl Subject {
    /// The game of a button, or else of the command's arguments, or else this channel's latest.
    pub async fn find(cx: &Context<'_>, reference: Option<GameRef>) -> Answer<Self> {
        let pasted = |id, record| Self {
            reference: GameRef::Pasted(id),
            record,
            stored: None,
        };
        Ok(match (reference, GAME.get(cx), TURNS.get(cx)) {
            (Some(GameRef::Stored(id)), ..) => {
                Self::of(cx.host.lookup().by_button(&cx.caller, id).await?)
            }
            (Some(GameRef::Pasted(id)), ..) => {
                pasted(id, cx.host.pastes().find(&cx.caller, id).await?)
            }
            (None, Some(_), Some(_)) => {
                return Err(Rejection::Because(say!(cx.words, "game-or-turns")));
            }
            (None, Some(number), None) => Self::numbered(cx, &number).await?,
            (None, None, Some(text)) => {
                let record = read_one(cx, &text)?;
                pasted(cx.host.pastes().keep(&cx.caller, &record).await?, record)
            }
            (None, None, None) => Self::of(cx.host.lookup().latest(&cx.caller).await?),
        })
    }

    pub async fn numbered(cx: &Context<'_>, typed: &str) -> Answer<Self> {
        let id = MatchId::from_typed(Suggestion::value_of(typed)).ok_or(Refusal::NoSuchGame)?;
        Ok(Self::of(cx.host.lookup().by_number(&cx.caller, id).await?))
    }

    fn of(state: Match) -> Self {
        Self {
            reference: GameRef::Stored(state.reference()),
            record: state.record(),
            stored: Some(state),
        }
    }

    /// Opens an analysis board after this many turns.
    pub fn explore_button(&self, turns: usize, words: Words) -> Button {
        Button::new(
            Style::Plain,
            say!(words, "button-explore"),
            &ExploreButton::Game(self.reference, turns),
        )
    }

    pub fn nameplates(&self, words: Words) -> ByColor<Nameplate> {
        self.stored.as_ref().map_or_else(
            || words.record_nameplates(&self.record),
            |state| words.nameplates(state),
        )
    }

    pub fn damage(&self, words: Words) -> Option<String> {
        self.stored
            .as_ref()
            .filter(|state| state.is_damaged)
            .map(|state| say!(words, "game-damaged", id = state.id.0))
    }

    /// In a pasted game, the side that bears their name.
    pub fn color_of_asker(&self, cx: &Context) -> Option<Color> {
        if let Some(state) = &self.stored {
            return state.color_of(cx.caller.user());
        }
        let asker = &cx.caller.identity;
        let is_theirs = |name: &str| name == asker.name || name == asker.shown_name();
        Color::ALL
            .into_iter()
            .find(|&color| self.record.players[color].as_deref().is_some_and(is_theirs))
    }

    /// Each with the index of the turn that was played instead.
    pub fn better_turns(&self, notes: &Notes, words: Words) -> Answer<Vec<(usize, Turn)>> {
        notes
            .in_game(&self.record.game)
            .ok_or_else(|| Rejection::Because(say!(words, "analysis-outdated")))
    }
}

pub fn read_one(cx: &Context, text: &str) -> Answer<Record> {
    let records = record::read_str(text)
        .map_err(|error| Rejection::Because(cx.words.record_refusal(&error)))?;
    let [record] = records.try_into().map_err(|records: Vec<_>| {
        Rejection::Because(say!(cx.words, "record-several", count = records.len()))
    })?;
    Ok(record)
}

/// The asker's latest games that fit the text.
async fn suggest(cx: &Context<'_>, text: &str) -> Answer<Vec<Suggestion>> {
    let (words, typed) = (cx.words, text.trim().trim_start_matches('#').to_lowercase());
    let suggestions = cx
        .host
        .standings()
        .games_of(&cx.caller, cx.caller.user(), 0)
        .await?
        .rows
        .into_iter()
        .map(|state| {
            let status = words.footer(state.game.position(), state.outcome).text;
            let remark = format!(
                "{} – {} · {status}",
                words.name(&state.seats.white),
                words.name(&state.seats.black)
            );
            Suggestion::new(state.id.to_string(), &remark)
        });
    Ok(suggestions
        .filter(|suggestion| suggestion.label.to_lowercase().contains(&typed))
        .collect())
}
