//! The game that `/replay`, `/export` and `/analyze` are about: a stored one or a pasted one.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Opt, Parameter, Rejection},
        controls::{ExploreButton, GameRef, Notes},
        effects::{Button, Style, Suggestion},
        words::{Words, markup},
    },
    host::Refusal,
    model::{Match, MatchId},
    render::Nameplate,
    rules::{
        ByColor, Color, Turn,
        record::{self, Record, TitledRecord},
    },
};

const MOST_SUGGESTED: i64 = 10;

pub const GAME: Opt<String> = Opt::new("game").suggested_by(|cx, text| Box::pin(suggest(cx, text)));
const TURNS: Opt<String> = Opt::new("turns");
pub const PARAMETERS: &[Parameter] = &[GAME.parameter, TURNS.parameter];

/// The game that a command or a button is about.
pub struct Subject {
    /// How a button names this game.
    pub reference: GameRef,
    pub record: Record,
    /// The match, unless the game was pasted.
    pub stored: Option<Match>,
    /// The lines that were left out of a game that has just been pasted.
    title: Vec<String>,
}

impl Subject {
    /// The game of a button, or else of the command's options, or else this channel's latest.
    pub async fn find(cx: &Context<'_>, reference: Option<GameRef>) -> Answer<Self> {
        match reference {
            Some(GameRef::Stored(id)) => {
                let state = cx.host.lookup().by_button(&cx.caller, id).await?;
                Ok(Self::of_match(state))
            }
            Some(reference @ GameRef::Pasted(id)) => {
                let record = cx.host.pastes().find(&cx.caller, id).await?;
                Ok(Self {
                    reference,
                    record,
                    stored: None,
                    title: Vec::new(),
                })
            }
            None => Self::from_options(cx).await,
        }
    }

    async fn from_options(cx: &Context<'_>) -> Answer<Self> {
        match (GAME.get(cx), TURNS.get(cx)) {
            (Some(_), Some(_)) => Err(Rejection::Because(say!(cx.words, "game-or-turns"))),
            (Some(number), None) => Self::numbered(cx, &number).await,
            (None, Some(text)) => {
                let TitledRecord { title, record } = read_one(cx, &text)?;
                let id = cx.host.pastes().keep(&cx.caller, &record).await?;
                Ok(Self {
                    reference: GameRef::Pasted(id),
                    record,
                    stored: None,
                    title,
                })
            }
            (None, None) => {
                let state = cx.host.lookup().latest(&cx.caller).await?;
                Ok(Self::of_match(state))
            }
        }
    }

    pub async fn numbered(cx: &Context<'_>, typed: &str) -> Answer<Self> {
        let id = MatchId::from_typed(Suggestion::value_of(typed)).ok_or(Refusal::NoSuchGame)?;
        let state = cx.host.lookup().by_number(&cx.caller, id).await?;
        Ok(Self::of_match(state))
    }

    fn of_match(state: Match) -> Self {
        Self {
            reference: GameRef::Stored(state.reference()),
            record: state.record(),
            stored: Some(state),
            title: Vec::new(),
        }
    }

    /// Refuses if the engine's opinion of this game could help in a live one.
    pub async fn check_open_to_study(&self, cx: &Context<'_>) -> Answer<()> {
        let coach = cx.host.coach();
        coach
            .check_open_to_study(&cx.caller, &self.record.game, self.stored.as_ref())
            .await?;
        Ok(())
    }

    /// A button that opens an analysis board after this many turns.
    pub fn explore_button(&self, turns: usize, words: Words) -> Button {
        let explore = ExploreButton::Game(self.reference, turns);
        Button::new(Style::Plain, say!(words, "button-explore"), &explore)
    }

    pub fn nameplates(&self, words: Words) -> ByColor<Nameplate> {
        match &self.stored {
            Some(state) => words.nameplates(state),
            None => words.record_nameplates(&self.record),
        }
    }

    /// Says what is missing from the game, or that it is void.
    pub fn warning(&self, words: Words) -> Option<String> {
        match &self.stored {
            Some(state) if state.is_damaged => Some(say!(words, "game-damaged", id = state.id.0)),
            Some(state) if state.is_void => Some(say!(words, "game-void")),
            _ => left_out(&self.title, words),
        }
    }

    /// The side that the caller played. In a pasted game, that is the side which has their name.
    pub fn color_of_caller(&self, cx: &Context) -> Option<Color> {
        if let Some(state) = &self.stored {
            return state.color_of(cx.caller.user());
        }
        let caller = &cx.caller.identity;
        let is_theirs = |name: &str| name == caller.name || name == caller.shown_name();
        Color::ALL
            .into_iter()
            .find(|&color| self.record.players[color].as_deref().is_some_and(is_theirs))
    }

    /// The turns that an analysis found, each with the index of the turn that was played instead.
    pub fn better_turns(&self, notes: &Notes, words: Words) -> Answer<Vec<(usize, Turn)>> {
        notes
            .in_game(&self.record.game)
            .ok_or_else(|| Rejection::Because(say!(words, "analysis-outdated")))
    }
}

/// Names the lines that stood above a pasted game, if any did.
pub fn left_out(title: &[String], words: Words) -> Option<String> {
    (!title.is_empty()).then(|| {
        say!(
            words,
            "record-left-out",
            title = markup::quote(&title.join(" "))
        )
    })
}

/// Reads a pasted text, which must hold exactly one game.
pub fn read_one(cx: &Context, text: &str) -> Answer<TitledRecord> {
    let records = record::read_titled(text)
        .map_err(|error| Rejection::Because(cx.words.record_refusal(&error)))?;
    let [record] = records.try_into().map_err(|records: Vec<_>| {
        Rejection::Because(say!(cx.words, "record-several", count = records.len()))
    })?;
    Ok(record)
}

/// Suggests those of the caller's latest games that fit the text.
async fn suggest(cx: &Context<'_>, text: &str) -> Answer<Vec<Suggestion>> {
    let words = cx.words;
    let typed = text.trim().trim_start_matches('#').to_lowercase();
    let standings = cx.host.standings();
    let page = standings
        .games_of(&cx.caller, cx.caller.user(), 0, MOST_SUGGESTED)
        .await?;

    let mut suggestions = Vec::new();
    for state in page.rows {
        let white = words.name(&state.seats.white);
        let black = words.name(&state.seats.black);
        let status = if state.is_void {
            say!(words, "games-void")
        } else {
            words.footer(state.game.position(), state.outcome).text
        };
        let remark = format!("{white} – {black} · {status}");
        let suggestion = Suggestion::new(state.id.to_string(), &remark);
        if suggestion.label.to_lowercase().contains(&typed) {
            suggestions.push(suggestion);
        }
    }
    Ok(suggestions)
}
