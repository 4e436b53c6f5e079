//! The message that shows a match.

use super::{Audience, score, tournament};
use crate::{
    chat::{
        controls::{
            CoachButton, GameRef, LearnButton, LobbyButton, MatchButton, RecordButton, SeekButton,
        },
        effects::{Button, Draft, Style},
        words::{Words, ball, markup, points},
    },
    model::{AbortCause, Match, Notice, Sequel, Showing, TimeControl},
    render::Scene,
    rules::{Color, Game, Outcome, Turn},
};

/// As many of a run of turns as one message tells of.
const MOST_TURNS_TOLD: usize = 8;

/// A match as it looks from one place.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub state: &'a Match,
    pub audience: Audience,
    /// The place, or for a private message the reader's own.
    pub showing: Option<&'a Showing>,
}

impl<'a> Board<'a> {
    pub fn public(state: &'a Match, showing: &'a Showing) -> Self {
        Self {
            state,
            audience: Audience::public(state, showing),
            showing: Some(showing),
        }
    }

    const fn words(self) -> Words {
        self.audience.words
    }

    /// The board as it stands, under `news`.
    pub fn message(self, news: String) -> Draft {
        let state = self.state;
        let damage = state
            .is_damaged
            .then(|| say!(self.words(), "game-damaged", id = state.id.0));
        let status = state
            .outcome
            .map_or_else(|| self.to_move(), |outcome| self.result(outcome));
        let vela = self
            .words()
            .vela_line(state.game.position())
            .filter(|_| state.is_live());
        let lines = [news]
            .into_iter()
            .chain(damage)
            .chain(vela)
            .chain([status])
            .chain(score::line(state, self.words()));
        self.audience
            .draft(self.picture(&state.game, state.outcome), lines)
            .with_buttons(self.buttons())
    }

    /// The picture that will be posted if `turn` is played.
    pub fn picture_after(self, turn: Turn) -> Option<Scene> {
        let mut game = self.state.game.clone();
        game.try_play(turn).ok()?;
        Some(self.picture(&game, game.outcome()))
    }

    fn picture(self, game: &Game, outcome: Option<Outcome>) -> Scene {
        let footer = self.words().footer(game.position(), outcome);
        self.audience.scene_after(
            game,
            game.turns().len(),
            score::nameplates(self.state, self.words()),
            footer,
        )
    }

    /// What stands above the board that tells of `notice`.
    pub fn news(self, notice: Notice) -> String {
        let (state, words) = (self.state, self.words());
        let news = match notice {
            Notice::Started => self.summary(),
            // The board that would have named the players was never needed.
            Notice::Played(1)
                if state.game.turns().len() == 1
                    && state.seats[!state.side_to_move()].level().is_some() =>
            {
                self.summary()
            }
            Notice::Played(count) => self.last_turns(count),
            Notice::TakenBack => say!(words, "taken-back"),
            Notice::Aborted(AbortCause::Player(color)) => {
                say!(words, "aborted-by-player", player = self.name(color))
            }
            Notice::Aborted(AbortCause::Moderator) => say!(words, "aborted-by-moderator"),
            Notice::Aborted(AbortCause::Time) => say!(words, "aborted-on-time"),
            Notice::Forfeited(loser) => {
                say!(words, "forfeited-by-moderator", player = self.name(loser))
            }
            _ => String::new(),
        };
        tournament::game::news(state, notice, news, words)
    }

    /// Who plays, on what terms, and the last turn.
    pub fn summary(self) -> String {
        let (state, words) = (self.state, self.words());
        let terms = words.terms(state.game.start(), state.rated, state.clock.control);
        let name = |color| {
            if state.is_across_places() {
                self.address(color)
            } else {
                self.name(color)
            }
        };
        let (white, black) = (name(Color::White), name(Color::Black));
        let heading = say!(
            words,
            "game-heading",
            id = state.id.0,
            white = white,
            black = black,
            terms = terms
        );
        format!("{heading}\n{}", self.last_turns(1))
            .trim_end()
            .into()
    }

    fn last_turns(self, count: usize) -> String {
        let game = &self.state.game;
        let all = std::iter::zip(game.positions(), game.turns()).enumerate();
        let last = all.skip(
            game.turns()
                .len()
                .saturating_sub(count.min(MOST_TURNS_TOLD)),
        );
        // The board in words names what the last turn took, but not the turns before it.
        let names_stones = self.audience.text_board && count > 1;
        let lines = last.map(|(index, (before, &turn))| {
            let player = self.name(before.side_to_move());
            let line = if index < self.state.set_turns {
                say!(
                    self.words(),
                    "opening-made-for",
                    player = player,
                    turn = markup::code(turn)
                )
            } else {
                played(player, turn, self.words())
            };
            if names_stones && !turn.taken().is_empty() {
                format!("{line} ({})", points(turn.taken()))
            } else {
                line
            }
        });
        let opening = self
            .words()
            .opening_line(game)
            .filter(|_| game.turns().len() <= count);
        lines.chain(opening).collect::<Vec<_>>().join("\n")
    }

    pub fn name(self, color: Color) -> String {
        self.words().bold_name(&self.state.seats[color])
    }

    /// Whether this side plays from here. Of a stranger who does not, only the name is shown.
    pub fn is_here(self, color: Color) -> bool {
        !self.state.is_across_places() || self.showing.is_some_and(|showing| showing.seats[color])
    }

    /// A mention, where there is someone here to mention.
    pub fn address(self, color: Color) -> String {
        let user = self.state.seats[color]
            .user()
            .filter(|_| self.is_here(color));
        user.map_or_else(|| self.name(color), markup::mention)
    }

    pub fn to_move(self) -> String {
        let (state, words, color) = (self.state, self.words(), self.state.side_to_move());
        let player = format!("{} {}", ball(color), self.address(color));
        let Some(deadline) = state
            .clock
            .deadline
            .filter(|_| !state.awaits_computer())
            .map(markup::countdown)
        else {
            return say!(words, "computer-thinking", player = player);
        };
        let line = if self.is_here(color) {
            say!(words, "to-move", player = player, deadline = deadline)
        } else {
            say!(
                words,
                "to-move-elsewhere",
                player = player,
                deadline = deadline
            )
        };
        let TimeControl::Increment { .. } = state.clock.control else {
            return line;
        };
        let clocks = Color::ALL.map(|color| {
            let seconds = state.clock.allowance[color].as_secs();
            format!("{} {}:{:02}", ball(color), seconds / 60, seconds % 60)
        });
        format!("{line}\n⏱️ {}", clocks.join(" · "))
    }

    pub fn result(self, outcome: Outcome) -> String {
        let (state, words) = (self.state, self.words());
        let players = Color::ALL.map(|color| {
            let trophy = if outcome.winner == Some(color) {
                " 🏆"
            } else {
                ""
            };
            let rating = state
                .rating_changes
                .filter(|_| self.is_here(color))
                .map(|changes| {
                    let (before, after) =
                        (changes[color].before.round(), changes[color].after.round());
                    format!(" · {after} ({:+})", (after - before) as i64)
                });
            format!(
                "{} {}{trophy}{}",
                ball(color),
                self.address(color),
                rating.unwrap_or_default()
            )
        });
        let unrated =
            (state.rated && state.rating_changes.is_none()).then(|| say!(words, "not-rated"));
        let lines = [format!(
            "**{}**",
            words.ending_in(state.game.position(), outcome)
        )]
        .into_iter()
        .chain(players)
        .chain(unrated);
        lines.collect::<Vec<_>>().join("\n")
    }

    fn buttons(self) -> Vec<Button> {
        let (state, words, game) = (self.state, self.words(), self.state.reference());
        if state.is_live() {
            let hint = state.computer().map(|_| hint_button(state, words));
            let at_the_start = (!state.both_have_moved()).then(|| {
                if state.series.length.is_some() && state.series.games_played() > 0 {
                    let leave = MatchButton::AskToLeaveSeries(game);
                    Button::new(Style::Plain, say!(words, "button-leave-series"), &leave)
                } else {
                    learn_button(words)
                }
            });
            return [move_button(state, words), more_button(state, words)]
                .into_iter()
                .chain(hint)
                .chain(at_the_start)
                .collect();
        }
        let sequels = [
            (
                Sequel::Rematch,
                Button::new(
                    Style::Primary,
                    say!(words, "button-rematch"),
                    &LobbyButton::Rematch(game),
                ),
            ),
            (
                Sequel::Vela,
                Button::new(
                    Style::Plain,
                    say!(words, "button-vela"),
                    &LobbyButton::Vela(game),
                ),
            ),
        ];
        let on_offer = |(sequel, button)| state.sequel(sequel, Color::White).map(|_| button);
        let mut buttons: Vec<_> = sequels.into_iter().filter_map(on_offer).collect();
        buttons.extend(tournament::game::buttons(state, words));
        if let Some(level) = state.level_earned() {
            let label = say!(words, "button-next-level", level = level.number());
            buttons.push(Button::new(
                Style::Success,
                label,
                &LobbyButton::NextLevel(game),
            ));
        }
        if !state.game.turns().is_empty() {
            let game = GameRef::Stored(game);
            buttons.push(Button::new(
                Style::Plain,
                say!(words, "button-replay"),
                &RecordButton::Replay(game),
            ));
            buttons.push(Button::new(
                Style::Plain,
                say!(words, "button-analyze"),
                &CoachButton::Analyze(game),
            ));
        }
        buttons.extend(state.is_across_places().then(|| block_button(state, words)));
        buttons
    }
}

pub fn played(player: String, turn: Turn, words: Words) -> String {
    say!(
        words,
        "played",
        player = player,
        turn = markup::code(turn),
        count = turn.taken().len()
    )
}

pub fn move_button(state: &Match, words: Words) -> Button {
    Button::new(
        Style::Primary,
        say!(words, "button-move"),
        &MatchButton::Move(state.reference()),
    )
}

pub fn more_button(state: &Match, words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-more"),
        &MatchButton::More(state.reference()),
    )
}

pub fn hint_button(state: &Match, words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-hint"),
        &CoachButton::Hint(state.reference()),
    )
}

pub fn block_button(state: &Match, words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-block"),
        &SeekButton::Block(state.reference()),
    )
}

pub fn learn_button(words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-learn"),
        &LearnButton::Lesson(0),
    )
}
