//! Wording that several messages share.

use std::collections::BTreeSet;

use std::time::Duration;

use super::{Words, markup};
use crate::{
    model::{Match, Rung, Seat, Tally, Theme, TimeControl},
    render::{Footer, Nameplate, Replay},
    rules::{
        ByColor, Color, Game, Opening, Outcome, PointSet, Position, Role, Termination, Turn,
        Variant,
        record::{Record, Score},
    },
};

/// The selector by which Fluent messages tell the sides apart.
pub(in crate::chat) const fn side(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

pub(in crate::chat) const fn stone_emoji(color: Color) -> &'static str {
    match color {
        Color::White => "⚪",
        Color::Black => "⚫",
    }
}

pub(in crate::chat) fn points(points: PointSet) -> String {
    let names: Vec<_> = points.iter().map(|point| point.to_string()).collect();
    names.join(" ")
}

impl Words {
    pub(in crate::chat) fn color(self, color: Color) -> String {
        self.choice(side(color))
    }

    pub(in crate::chat) fn variant(self, variant: Variant) -> String {
        self.choice(variant.name())
    }

    /// The seat's name as plain text, for pictures and thread names.
    pub(in crate::chat) fn name(self, seat: &Seat) -> String {
        match seat {
            Seat::Computer(rung) => format!("{rung} 🤖"),
            Seat::Human(player) => match &player.identity {
                Some(identity) => markup::plain_name(identity.shown_name()),
                None => say!(self, "former-player"),
            },
        }
    }

    /// Names the computer opponents that someone has beaten.
    pub(in crate::chat) fn rungs_beaten(self, beaten: &BTreeSet<Rung>) -> String {
        let names: Vec<_> = beaten.iter().map(Rung::to_string).collect();
        say!(
            self,
            "ladder-beaten",
            count = names.len(),
            all = Rung::ALL.len(),
            names = names.join(", ")
        )
    }

    pub(in crate::chat) fn bold_name(self, seat: &Seat) -> String {
        markup::name(&self.name(seat))
    }

    /// Where the font cannot draw a name, the account's name is drawn instead. Players who met
    /// across places are not shown each other's accounts, so there the side's name is drawn.
    pub(in crate::chat) fn nameplates(self, state: &Match) -> ByColor<Nameplate> {
        ByColor::from_fn(|color| {
            let seat = &state.seats[color];
            let identity = seat.player().and_then(|player| player.identity.as_ref());
            let fallback = match identity {
                Some(identity) if !state.is_across_places() => identity.account.clone(),
                _ => self.color(color),
            };
            Nameplate {
                name: self.name(seat),
                fallback,
                portrait: seat.rung(),
            }
        })
    }

    /// Nameplates that name only the sides, for a board that has no players.
    pub fn side_nameplates(self) -> ByColor<Nameplate> {
        ByColor::from_fn(|color| Nameplate {
            name: self.color(color),
            fallback: self.color(color),
            portrait: None,
        })
    }

    pub(in crate::chat) fn record_nameplates(self, record: &Record) -> ByColor<Nameplate> {
        let mut plates = self.side_nameplates();
        for color in Color::ALL {
            if let Some(name) = &record.players[color] {
                plates[color].name = markup::plain_name(name);
            }
        }
        plates
    }

    pub(in crate::chat) fn to_move(self, color: Color) -> String {
        say!(self, "side-to-move", side = side(color))
    }

    /// The side to move, and in a vela how many stones are still to be given.
    fn status(self, position: Position) -> String {
        let mover = self.to_move(position.side_to_move());
        if position.variant() != Variant::Vela {
            return mover;
        }

        let giving = match position.stones_to_give() {
            0 => say!(self, "vela-given"),
            count => say!(self, "vela-giving", count = count),
        };
        format!("{mover} · {giving}")
    }

    /// Which rules hold in a vela, as a line of a message.
    pub(in crate::chat) fn vela_line(self, position: Position) -> Option<String> {
        if position.variant() != Variant::Vela {
            return None;
        }
        Some(match position.stones_to_give() {
            0 => say!(self, "vela-line-given"),
            count => say!(self, "vela-line-giving", count = count),
        })
    }

    pub(in crate::chat) fn opening_line(self, game: &Game) -> Option<String> {
        game.opening()
            .map(|opening| say!(self, "opening-line", name = opening.name()))
    }

    /// The side to move, or the result.
    pub fn footer(self, position: Position, outcome: Option<Outcome>) -> Footer {
        match outcome {
            Some(outcome) => Footer {
                stone_color: outcome.winner,
                text: self.ending_in(position, outcome),
            },
            None => Footer {
                stone_color: Some(position.side_to_move()),
                text: self.status(position),
            },
        }
    }

    /// The footer for a record's result. A record may give a result without its cause.
    pub(in crate::chat) fn record_result(self, record: &Record) -> Option<Footer> {
        if record.outcome.is_some() {
            return Some(self.footer(record.game.position(), record.outcome));
        }
        match record.score() {
            Score::Open => None,
            Score::Draw => Some(Footer {
                stone_color: None,
                text: say!(self, "end-drawn"),
            }),
            Score::Win(winner) => Some(Footer {
                stone_color: Some(winner),
                text: say!(self, "end-won", winner = side(winner)),
            }),
        }
    }

    /// How the game ended in this position. While a vela's stones are being given, a side with no
    /// legal turn may still have room to move, so it is not called blocked.
    pub(in crate::chat) fn ending_in(self, position: Position, outcome: Outcome) -> String {
        match (outcome.termination, position.role()) {
            (Termination::Blocked, Some(Role::Giver)) => say!(self, "end-nothing-to-give"),
            (Termination::Blocked, Some(Role::Taker)) => say!(self, "end-nothing-to-take"),
            _ => self.ending(outcome),
        }
    }

    fn ending(self, outcome: Outcome) -> String {
        let winner = outcome.winner.map_or("", side);
        match outcome.termination {
            Termination::AllCaptured => say!(self, "end-captured", winner = winner),
            Termination::Blocked => say!(self, "end-blocked", winner = winner),
            Termination::Resignation => say!(self, "end-resignation", winner = winner),
            Termination::Timeout => say!(self, "end-timeout", winner = winner),
            Termination::Repetition => say!(self, "end-repetition"),
            Termination::NoCaptures => say!(self, "end-no-captures"),
            Termination::Agreement => say!(self, "end-agreement"),
            Termination::Aborted => say!(self, "end-aborted"),
        }
    }

    /// The stones that are taken, such as "takes 2: e4 e5".
    pub(in crate::chat) fn takes(self, taken: PointSet) -> String {
        say!(self, "takes", count = taken.len(), points = points(taken))
    }

    /// What a turn takes, after its name if it is an opening.
    pub(in crate::chat) fn remark(self, position: Position, turn: Turn) -> String {
        let takes = self.takes(turn.taken());
        match Opening::of(position, turn) {
            Some(opening) => format!("{opening}, {takes}"),
            None => takes,
        }
    }

    pub(in crate::chat) fn time_control(self, control: TimeControl) -> String {
        match control {
            TimeControl::Increment { base, increment } => {
                say!(
                    self,
                    "time-increment",
                    base = self.span(base),
                    seconds = increment.as_secs()
                )
            }
            TimeControl::PerTurn(limit) => say!(self, "time-per-turn", limit = self.span(limit)),
        }
    }

    pub(in crate::chat) fn span(self, span: Duration) -> String {
        match TimeControl::in_units(span) {
            (count, "d") => say!(self, "span-days", count = count),
            (count, "h") => say!(self, "span-hours", count = count),
            (count, "m") => say!(self, "span-minutes", count = count),
            (count, _) => say!(self, "span-seconds", count = count),
        }
    }

    /// The variant, whether it is rated, and the time.
    pub(in crate::chat) fn terms(
        self,
        start: Position,
        rated: bool,
        control: TimeControl,
    ) -> String {
        let mut parts = vec![self.variant(start.variant())];
        if start != start.variant().start() {
            parts.push(say!(self, "from-position"));
        }
        if rated {
            parts.push(say!(self, "rated"));
        } else {
            parts.push(say!(self, "unrated"));
        }
        parts.push(self.time_control(control));
        parts.join(" · ")
    }

    pub(in crate::chat) fn tally(self, tally: Tally) -> String {
        say!(
            self,
            "tally",
            wins = tally.wins,
            draws = tally.draws,
            losses = tally.losses
        )
    }

    pub(in crate::chat) fn on_off(self, on: bool) -> String {
        if on {
            say!(self, "on")
        } else {
            say!(self, "off")
        }
    }
}

/// The animation of a record, with its words filled in.
pub fn replay_of(record: &Record, words: Words, theme: Theme) -> Replay {
    let opening = record.game.opening();
    let mut footers = Vec::new();
    for (turns_played, &position) in record.game.positions().iter().enumerate() {
        let mut footer = words.footer(position, None);
        if turns_played > 0 {
            footer = footer.naming(opening);
        }
        footers.push(footer);
    }

    Replay {
        game: record.game.clone(),
        players: words.record_nameplates(record),
        footers,
        result: words
            .record_result(record)
            .map(|result| result.naming(opening)),
        theme,
    }
}
