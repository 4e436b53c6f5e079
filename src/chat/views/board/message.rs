//! The text and the picture of a match's board.

use super::{buttons, result};
use crate::{
    chat::{
        effects::Draft,
        views::{Audience, clocks, ranks, score, tournament},
        words::{Words, markup, points, side, stone_emoji},
    },
    model::{
        AbortCause, Match, Notice, Player, Rating, Rung, Sequel, SeriesWait, Showing, TimeControl,
        Timestamp,
    },
    render::{Footer, Scene},
    rules::{ByColor, Color, Outcome, Turn},
};

/// The most turns that one message tells of, when several were played at once.
const MOST_TURNS_TOLD: usize = 8;

/// A match as it looks from one place.
#[derive(Clone, Copy)]
pub struct MatchView<'a> {
    pub state: &'a Match,
    pub audience: Audience,
    /// The showing that the message is for. For a private message it is the reader's own.
    pub showing: Option<&'a Showing>,
    /// When it was asked for. A public board shows the clocks as the turn began.
    pub asked_at: Option<Timestamp>,
    /// The side that has just lost without playing the game out.
    pub forfeiter: Option<Color>,
    /// The rating of the opponent who plays from elsewhere, for the first board.
    pub strangers_rating: Option<Rating>,
}

impl<'a> MatchView<'a> {
    pub fn public(state: &'a Match, showing: &'a Showing) -> Self {
        Self {
            state,
            audience: Audience::public(state, showing),
            showing: Some(showing),
            asked_at: None,
            forfeiter: None,
            strangers_rating: None,
        }
    }

    /// Adds what only the notice can tell, as a match does not keep why it was cut short.
    pub fn telling_of(self, notice: Notice) -> Self {
        let state = self.state;
        let counts_in_event = state.event.is_some() && !state.is_damaged;
        let forfeiter = match notice {
            Notice::Forfeited(loser) => Some(loser),
            // The other side has not won yet, unless it has been seen to move.
            Notice::Aborted(AbortCause::Time) if counts_in_event => state
                .no_show(notice)
                .filter(|&absent| state.has_moved(!absent)),
            Notice::Aborted(AbortCause::Player(color)) if counts_in_event => Some(color),
            _ => None,
        };
        Self { forfeiter, ..self }
    }

    const fn words(self) -> Words {
        self.audience.words
    }

    /// The board as it stands, under `news`.
    pub fn message(self, news: String) -> Draft {
        let state = self.state;
        let words = self.words();

        let mut lines = vec![news];
        if state.is_damaged {
            lines.push(say!(words, "game-damaged", id = state.id.0));
        }
        if state.is_live() {
            lines.extend(words.vela_line(state.game.position()));
        }
        match state.outcome {
            Some(outcome) => lines.extend(self.result(outcome)),
            None => lines.push(self.to_move()),
        }
        lines.extend(score::line(state, words));
        lines.extend(state.series.wait.map(|wait| self.waiting(wait)));
        let offers_vela = state.sequel(Sequel::Vela, Color::White).is_some() && !state.is_live();
        // A first win leaves no room for it on a phone.
        if offers_vela && state.first_win.is_none() {
            lines.push(say!(words, "vela-explained"));
        }

        self.audience
            .draft(self.picture(), lines)
            .with_buttons(buttons::under_board(state, words))
    }

    /// What a series waits for. Only a message that is asked for can tell who is ready by now.
    fn waiting(self, wait: SeriesWait) -> String {
        let words = self.words();
        let button = say!(words, "button-ready");
        match self.asked_at.and_then(|now| wait.ready_at(now)) {
            Some(by) => say!(
                words,
                "series-ready",
                player = self.name(by),
                opponent = self.name(!by),
                button = button
            ),
            None => say!(
                words,
                "series-waits",
                button = button,
                limit = words.span(SeriesWait::LONGEST)
            ),
        }
    }

    pub fn picture(self) -> Scene {
        let game = &self.state.game;
        let players = score::nameplates(self.state, self.words());
        let footer = match self.forfeiter {
            Some(loser) => Footer {
                stone_color: Some(!loser),
                text: say!(self.words(), "end-forfeit", winner = side(!loser)),
            },
            None => self.words().footer(game.position(), self.state.outcome),
        };
        Scene {
            earlier: self.turn_before_last(),
            clocks: self.clocks(),
            ..self
                .audience
                .scene_after(game, game.turns().len(), players, footer)
        }
    }

    /// The turn that the computer has just answered, which had no board of its own.
    pub fn turn_before_last(self) -> Option<Turn> {
        let state = self.state;
        state.seats[!state.side_to_move()].rung()?;
        state.game.turns().iter().rev().nth(1).copied()
    }

    pub fn clocks(self) -> ByColor<Option<String>> {
        clocks::faces(self.state, self.asked_at, self.words())
    }

    /// The text that tells of `notice`, to stand above the board.
    pub fn news(self, notice: Notice) -> String {
        let words = self.words();
        let news = match notice {
            Notice::Started => self.introduction(),
            // When the computer opens, this is the first board, so it must name the players.
            Notice::Played(1) if self.has_computer_just_opened() => self.introduction(),
            Notice::Played(count) => self.last_turns(count),
            Notice::ShownAgain => say!(words, "shown-again"),
            Notice::TakenBack => say!(words, "taken-back"),
            Notice::Aborted(AbortCause::Player(color)) => {
                say!(words, "aborted-by-player", player = self.name(color))
            }
            Notice::Aborted(AbortCause::Moderator) => say!(words, "aborted-by-moderator"),
            Notice::Aborted(AbortCause::Time) => say!(words, "aborted-on-time"),
            Notice::Aborted(AbortCause::NoThread) => say!(words, "aborted-no-thread"),
            Notice::Forfeited(loser) => {
                say!(words, "forfeited-by-moderator", player = self.name(loser))
            }
            _ => String::new(),
        };
        tournament::game::news(self.state, notice, news, words)
    }

    /// The summary, and who the computer is or how soon strangers must appear. A tournament says that
    /// in its own words.
    fn introduction(self) -> String {
        let mut summary = self.summary();
        if let Some((_, rung)) = self.state.computer() {
            return Draft::from_lines([summary, rung_line(rung, self.words())]).text;
        }
        if let Some(rating) = self.strangers_rating
            && let Some(stranger) = Color::ALL.into_iter().find(|&color| !self.is_here(color))
        {
            let line = say!(
                self.words(),
                "strangers-rating",
                player = self.name(stranger),
                rating = ranks::rating(rating)
            );
            summary = format!("{summary}\n{line}");
        }
        match self.state.time_to_appear() {
            Some(limit)
                if self.state.event.is_none() && limit < self.state.clock.control.initial() =>
            {
                let rule = say!(
                    self.words(),
                    "first-turn-limit",
                    limit = self.words().span(limit)
                );
                format!("{summary}\n{rule}")
            }
            _ => summary,
        }
    }

    fn has_computer_just_opened(self) -> bool {
        let last_mover = &self.state.seats[!self.state.side_to_move()];
        self.state.game.turns().len() == 1 && last_mover.rung().is_some()
    }

    /// Who plays, on what terms, and the last turn.
    pub fn summary(self) -> String {
        // The page shows all of it beside the board.
        if self.audience.is_touching() {
            return String::new();
        }
        let state = self.state;
        let words = self.words();
        let name = |color| {
            if state.is_across_places() {
                self.address(color)
            } else {
                self.name(color)
            }
        };
        let heading = say!(
            words,
            "game-heading",
            id = state.id.0,
            white = name(Color::White),
            black = name(Color::Black),
            terms = words.terms(state.game.start(), state.rated, state.clock.control)
        );

        let summary = format!("{heading}\n{}", self.last_turns(1));
        summary.trim_end().into()
    }

    /// A line for each of the last `count` turns, and the opening's name if they include the first.
    fn last_turns(self, count: usize) -> String {
        let game = &self.state.game;
        let turns = game.turns();
        let first_told = turns.len().saturating_sub(count.min(MOST_TURNS_TOLD));
        // The board in words names what the last turn took, but not the turns before it.
        let names_stones = self.audience.text_board && count > 1;

        let mut lines = Vec::new();
        for (index, &turn) in turns.iter().enumerate().skip(first_told) {
            let line = self.describe_turn(index, turn);
            if names_stones && !turn.taken().is_empty() {
                lines.push(format!("{line} ({})", points(turn.taken())));
            } else {
                lines.push(line);
            }
        }
        if turns.len() <= count {
            lines.extend(self.words().opening_line(game));
        }
        lines.join("\n")
    }

    fn describe_turn(self, index: usize, turn: Turn) -> String {
        let words = self.words();
        let player = self.name(self.state.game.positions()[index].side_to_move());
        if index < self.state.set_turns {
            say!(
                words,
                "opening-made-for",
                player = player,
                turn = markup::code(turn)
            )
        } else {
            played(player, turn, words)
        }
    }

    pub fn name(self, color: Color) -> String {
        self.words().bold_name(&self.state.seats[color])
    }

    /// Whether this side plays from here. Of a stranger who does not, only the name is shown.
    pub fn is_here(self, color: Color) -> bool {
        !self.state.is_across_places() || self.showing.is_some_and(|showing| showing.seats[color])
    }

    /// A mention of the player if they are here, and otherwise their name.
    pub fn address(self, color: Color) -> String {
        match self.state.seats[color].user() {
            Some(user) if self.is_here(color) && !self.audience.is_touching() => {
                markup::mention(user)
            }
            _ => self.name(color),
        }
    }

    /// Whose turn it is, and by when they must move.
    pub fn to_move(self) -> String {
        let state = self.state;
        let words = self.words();
        let color = state.side_to_move();
        let player = format!("{} {}", stone_emoji(color), self.address(color));
        let deadline = match state.clock.deadline {
            Some(deadline) if !state.awaits_computer() => markup::countdown(deadline),
            _ => return say!(words, "computer-thinking", player = player),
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
        if self.audience.text_board && matches!(state.clock.control, TimeControl::Increment { .. })
        {
            return format!("{line}\n⏱️ {}", self.clocks_in_words());
        }
        line
    }

    fn clocks_in_words(self) -> String {
        let faces = self.clocks();
        let told = Color::ALL.into_iter().filter_map(|color| {
            let face = faces[color].as_ref()?;
            Some(format!("{} {face}", stone_emoji(color)))
        });
        told.collect::<Vec<_>>().join(" · ")
    }

    /// Who won and how, in one sentence.
    pub fn verdict(self, outcome: Outcome) -> String {
        result::verdict(self.state, outcome, self.forfeiter, self.words())
    }

    /// The verdict, and the players with their ratings.
    fn result(self, outcome: Outcome) -> Vec<String> {
        let state = self.state;
        let players = Color::ALL.map(|color| self.player_result(color));
        let mut lines = vec![self.verdict(outcome), players.join(" · ")];
        if let Some(rung) = state.first_win {
            lines.push(say!(
                self.words(),
                "ladder-first-win",
                opponent = rung.to_string()
            ));
        }
        if state.is_void {
            lines.push(say!(self.words(), "game-void"));
        } else if state.rated && state.rating_changes.is_none() {
            lines.push(say!(self.words(), "not-rated"));
        }
        lines
    }

    /// A stranger's rating is shown only if they are on the global leaderboard.
    fn player_result(self, color: Color) -> String {
        let player = format!("{} {}", stone_emoji(color), self.address(color));
        let is_listed = self.state.seats[color]
            .player()
            .is_some_and(Player::is_listed_globally);
        match self.state.rating_changes {
            Some(changes) if self.is_here(color) || is_listed => {
                let before = changes[color].before.round();
                let after = changes[color].after.round();
                format!("{player} {after} ({:+})", (after - before) as i64)
            }
            _ => player,
        }
    }
}

/// Says which animal an opponent is, and how strong.
fn rung_line(rung: Rung, words: Words) -> String {
    let level = rung.level().number();
    say!(
        words,
        "ladder-introduction",
        opponent = words.choice(rung.name()),
        number = rung.number(),
        all = Rung::ALL.len(),
        level = if rung.percent_above() == 0 { level } else { 0 }
    )
}

/// Says that the player played this turn, and how many stones it took.
pub fn played(player: String, turn: Turn, words: Words) -> String {
    say!(
        words,
        "played",
        player = player,
        turn = markup::code(turn),
        count = turn.taken().len()
    )
}
