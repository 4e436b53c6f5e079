//! What a match must be like after the requests that were accepted. It shares only the rules with the product.

use std::{ops::RangeInclusive, time::Duration};

use super::{
    sites::{Site, Sites},
    stopwatch::Stopwatch,
};
use crate::{
    model::{Match, Offer, OfferKind, TimeControl, Timestamp, Version},
    rules::{ByColor, Color, Game, Outcome, Termination, Turn},
};

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Play(Turn),
    /// The opponent's turn, and the answer.
    Premove([Turn; 2]),
    Offer(OfferKind),
    Answer(Offer, bool),
    Resign,
    Abort,
}

#[derive(Debug)]
pub struct Account {
    /// As it began.
    pub first: Match,
    pub sites: ByColor<Site>,
    pub game: Game,
    pub outcome: Option<Outcome>,
    pub version: Version,
    pub stopwatch: Stopwatch,
    pub allowance: ByColor<Duration>,
    /// What the mover had for each turn.
    had: Vec<Duration>,
    pub draw_offered_by: Option<Color>,
    pub premove: Option<[Turn; 2]>,
}

impl Account {
    pub fn open(first: &Match) -> Self {
        Self {
            sites: ByColor::from_fn(|color| first.home(color).unwrap().place().guild),
            game: Game::new(first.game.start()),
            outcome: None,
            version: first.version,
            stopwatch: Stopwatch::start(first.started_at),
            allowance: ByColor::from_fn(|_| first.clock.control.initial()),
            had: Vec::new(),
            draw_offered_by: None,
            premove: None,
            first: first.clone(),
        }
    }

    pub fn mover(&self) -> Color {
        self.game.position().side_to_move()
    }

    pub fn awaits_a_person(&self) -> bool {
        self.outcome.is_none() && self.first.seats[self.mover()].player().is_some()
    }

    pub fn cost(&self, sites: &Sites, until: Timestamp) -> RangeInclusive<Duration> {
        self.stopwatch.cost(sites, self.sites[self.mover()], until)
    }

    pub fn may_have_run_out(&self, sites: &Sites, at: Timestamp) -> bool {
        *self.cost(sites, at).end() >= self.allowance[self.mover()]
    }

    pub fn has_run_out(&self, sites: &Sites, at: Timestamp) -> bool {
        *self.cost(sites, at).start() >= self.allowance[self.mover()]
    }

    /// The host accepted this deed, which arrived `at`, and made `after` of the match.
    pub fn enter(&mut self, by: Color, deed: Deed, at: Timestamp, after: &Match, sites: &Sites) {
        assert_eq!(
            self.outcome, None,
            "{deed:?} was accepted after the end: {self:?}"
        );
        match deed {
            Deed::Play(turn) => {
                assert_eq!(by, self.mover());
                let is_a_person = self.awaits_a_person();
                assert!(
                    !is_a_person || !self.has_run_out(sites, at),
                    "a late turn was accepted: {self:?}"
                );
                let cost = if is_a_person {
                    self.cost(sites, at)
                } else {
                    Duration::ZERO..=Duration::ZERO
                };
                self.play(turn, cost, after);
                self.stopwatch = Stopwatch::start(at);
            }
            Deed::Premove(line) => self.premove = Some(line),
            Deed::Offer(kind) if self.first.computer().is_some() => self.grant(by, kind, at),
            Deed::Offer(OfferKind::Draw) if self.draw_offered_by == Some(!by) => {
                self.grant(by, OfferKind::Draw, at)
            }
            Deed::Offer(OfferKind::Draw) => self.draw_offered_by = Some(by),
            Deed::Answer(
                Offer {
                    kind: OfferKind::Draw,
                    ..
                },
                accepts,
            ) => {
                assert_eq!(
                    self.draw_offered_by.take(),
                    Some(!by),
                    "no draw was on offer: {self:?}"
                );
                if accepts {
                    self.grant(!by, OfferKind::Draw, at);
                }
            }
            Deed::Answer(_, true) => self.grant(!by, OfferKind::Takeback, at),
            Deed::Offer(OfferKind::Takeback) | Deed::Answer(_, false) => {}
            Deed::Resign => self.end(Some(!by), Termination::Resignation),
            Deed::Abort => {
                assert!(self.game.turns().len() < 2, "aborted too late: {self:?}");
                self.end(None, Termination::Aborted);
            }
        }
        self.version = after.version;
    }

    /// With all that is then played for the players, at no cost.
    fn play(&mut self, turn: Turn, cost: RangeInclusive<Duration>, after: &Match) {
        let (mover, before) = (self.mover(), self.game.position());
        let mut premove = self
            .premove
            .take()
            .filter(|line| before.try_play(line[0]).ok() == before.try_play(turn).ok());
        let (mut next, mut cost) = (Some(turn), cost);
        while let Some(turn) = next.filter(|_| self.outcome.is_none()) {
            let color = self.mover();
            // What the turn really cost shows in what its player had for the next.
            let left = after
                .allowances
                .get(self.had.len() + 2)
                .copied()
                .unwrap_or(after.clock.allowance[color]);
            self.had.push(self.allowance[color]);
            if let TimeControl::Increment { increment, .. } = self.first.clock.control {
                let charged = (self.allowance[color] + increment).checked_sub(left);
                assert!(
                    charged.is_some_and(|charged| cost.contains(&charged)),
                    "{charged:?}, not {cost:?}: {self:?}"
                );
                self.allowance[color] = left;
            }
            self.game.try_play(turn).unwrap();
            self.outcome = self.game.outcome();
            self.draw_offered_by.take_if(|by| *by != color);
            next = premove
                .take_if(|_| color == mover)
                .map(|line| line[1])
                .or_else(|| self.forced_turn());
            cost = Duration::ZERO..=Duration::ZERO;
        }
    }

    fn forced_turn(&self) -> Option<Turn> {
        let asks = self.first.seats[self.mover()]
            .player()?
            .settings
            .forced_turns;
        let [only] = self.game.position().turns()[..] else {
            return None;
        };
        (asks && self.draw_offered_by.is_none()).then_some(only)
    }

    fn grant(&mut self, asker: Color, kind: OfferKind, at: Timestamp) {
        if kind == OfferKind::Draw {
            return self.end(None, Termination::Agreement);
        }
        loop {
            let had = self.had.pop().unwrap();
            self.game.truncate(self.had.len());
            let mover = self.mover();
            self.allowance[mover] = had;
            if mover == asker {
                break;
            }
        }
        (self.stopwatch, self.draw_offered_by, self.premove) = (Stopwatch::start(at), None, None);
    }

    /// The host ended it unasked.
    pub fn enter_flag(&mut self, sites: &Sites, now: Timestamp) {
        assert!(
            self.awaits_a_person() && self.may_have_run_out(sites, now),
            "a flag fell too soon: {self:?}"
        );
        assert!(
            sites.reaches(self.sites[self.mover()]),
            "a flag fell on an absent side: {self:?}"
        );
        match self.game.turns().len() {
            0 | 1 => self.end(None, Termination::Aborted),
            _ => self.end(Some(!self.mover()), Termination::Timeout),
        }
    }

    const fn end(&mut self, winner: Option<Color>, termination: Termination) {
        self.outcome = Some(Outcome {
            winner,
            termination,
        });
    }
}
