//! Wording that several messages share.

use std::time::Duration;

use super::{Parameter, Permission, Words, markup};
use crate::{
    model::{Seat, Tally, Theme, TimeControl},
    render::{Footer, Nameplate, Replay},
    rules::{
        ByColor, Color, Outcome, PointSet, Position, Termination, Variant,
        record::{Record, Score},
    },
};

/// The selector by which Fluent messages tell the sides apart.
pub(super) const fn side(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

pub(super) const fn ball(color: Color) -> &'static str {
    match color {
        Color::White => "⚪",
        Color::Black => "⚫",
    }
}

pub(super) fn points(points: PointSet) -> String {
    points.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}

impl Words {
    pub(super) fn color(self, color: Color) -> String {
        Parameter::choice_label(side(color), self)
    }

    pub(super) fn variant(self, variant: Variant) -> String {
        Parameter::choice_label(variant.name(), self)
    }

    /// Plain text, for pictures and thread names.
    pub(super) fn name(self, seat: &Seat) -> String {
        match seat {
            Seat::Computer(level) => say!(self, "computer-name", level = level.number()),
            Seat::Human(player) => match &player.identity {
                Some(identity) => markup::plain_name(&identity.name),
                None => say!(self, "former-player"),
            },
        }
    }

    pub(super) fn bold_name(self, seat: &Seat) -> String {
        markup::name(&self.name(seat))
    }

    /// A mention, where there is someone to mention.
    pub(super) fn address(self, seat: &Seat) -> String {
        seat.user().map_or_else(|| self.bold_name(seat), markup::mention)
    }

    pub(super) fn nameplates(self, seats: &ByColor<Seat>) -> ByColor<Nameplate> {
        ByColor::from_fn(|color| {
            let identity = seats[color].player().and_then(|player| player.identity.as_ref());
            let fallback = identity.map_or_else(|| self.color(color), |identity| identity.account.clone());
            Nameplate { name: self.name(&seats[color]), fallback }
        })
    }

    /// For a board that nobody sits at.
    pub fn side_nameplates(self) -> ByColor<Nameplate> {
        ByColor::from_fn(|color| Nameplate { name: self.color(color), fallback: self.color(color) })
    }

    pub(super) fn record_nameplates(self, record: &Record) -> ByColor<Nameplate> {
        let mut plates = self.side_nameplates();
        for color in Color::ALL {
            if let Some(name) = &record.players[color] {
                plates[color].name = markup::plain_name(name);
            }
        }
        plates
    }

    pub(super) fn to_move(self, color: Color) -> String {
        say!(self, "side-to-move", side = side(color))
    }

    /// The side to move, or the result.
    pub fn footer(self, position: Position, outcome: Option<Outcome>) -> Footer {
        match outcome {
            Some(outcome) => Footer { ball: outcome.winner, text: self.ending(outcome) },
            None => Footer { ball: Some(position.side_to_move()), text: self.to_move(position.side_to_move()) },
        }
    }

    /// A record may give a result without its cause.
    pub(super) fn record_result(self, record: &Record) -> Option<Footer> {
        let bare = || match record.score() {
            Score::Open => None,
            Score::Draw => Some(Footer { ball: None, text: say!(self, "end-drawn") }),
            Score::Win(winner) => {
                Some(Footer { ball: Some(winner), text: say!(self, "end-won", winner = side(winner)) })
            }
        };
        record.outcome.map(|outcome| self.footer(record.game.position(), Some(outcome))).or_else(bare)
    }

    pub(super) fn ending(self, outcome: Outcome) -> String {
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

    /// Such as "takes 2: e4 e5".
    pub(super) fn takes(self, taken: PointSet) -> String {
        say!(self, "takes", count = taken.len(), points = points(taken))
    }

    pub(super) fn time_control(self, control: TimeControl) -> String {
        match control {
            TimeControl::Increment { base, increment } => {
                say!(self, "time-increment", base = self.span(base), seconds = increment.as_secs())
            }
            TimeControl::PerTurn(limit) => say!(self, "time-per-turn", limit = self.span(limit)),
        }
    }

    pub(super) fn span(self, span: Duration) -> String {
        match TimeControl::in_units(span) {
            (count, "d") => say!(self, "span-days", count = count),
            (count, "h") => say!(self, "span-hours", count = count),
            (count, "m") => say!(self, "span-minutes", count = count),
            (count, _) => say!(self, "span-seconds", count = count),
        }
    }

    /// The variant, whether it is rated, and the time.
    pub(super) fn terms(self, start: Position, rated: bool, control: TimeControl) -> String {
        let mut parts = vec![self.variant(start.variant())];
        if start != start.variant().start() {
            parts.push(say!(self, "from-position"));
        }
        parts.extend([if rated { say!(self, "rated") } else { say!(self, "unrated") }, self.time_control(control)]);
        parts.join(" · ")
    }

    pub(super) fn tally(self, tally: Tally) -> String {
        say!(self, "tally", wins = tally.wins, draws = tally.draws, losses = tally.losses)
    }

    pub(super) fn on_off(self, on: bool) -> String {
        if on { say!(self, "on") } else { say!(self, "off") }
    }

    pub(super) fn permissions(self, permissions: &[Permission]) -> String {
        let names = permissions.iter().map(|permission| match permission {
            Permission::ViewChannel => say!(self, "permission-view-channel"),
            Permission::SendMessages => say!(self, "permission-send-messages"),
            Permission::AttachFiles => say!(self, "permission-attach-files"),
            Permission::ReadMessageHistory => say!(self, "permission-read-history"),
            Permission::CreatePublicThreads => say!(self, "permission-create-threads"),
            Permission::SendMessagesInThreads => say!(self, "permission-send-in-threads"),
        });
        names.map(|name| format!("**{name}**")).collect::<Vec<_>>().join(", ")
    }
}

/// The animation of a record, worded.
pub fn replay_of(record: &Record, words: Words, theme: Theme) -> Replay {
    Replay {
        game: record.game.clone(),
        players: words.record_nameplates(record),
        to_move: ByColor::from_fn(|color| words.to_move(color)),
        result: words.record_result(record),
        theme,
    }
}
