//! What a match must be like after the requests that were accepted. It shares only the rules of the
//! game with the product.

use std::{ops::RangeInclusive, time::Duration};

use super::{
    sites::{Need, Site, Sites, shard_of},
    stopwatch::Stopwatch,
};
use crate::{
    model::{Match, Offer, OfferKind, TimeControl, Timestamp, Version},
    rules::{ByColor, Color, Game, Outcome, Termination, Turn},
};

/// The range of a turn's cost, when it has none.
const FREE: RangeInclusive<Duration> = Duration::ZERO..=Duration::ZERO;

/// What a player asks for.
#[derive(Clone, Copy, Debug)]
pub enum Intent {
    Play(Turn),
    /// The opponent's turn, and the answer.
    Premove([Turn; 2]),
    Offer(OfferKind),
    Answer(Offer, bool),
    Resign,
    Abort,
}

#[derive(Debug)]
pub struct Oracle {
    /// The match as it began.
    pub first: Match,
    pub sites: ByColor<Site>,
    has_no_place: ByColor<bool>,
    pub game: Game,
    pub outcome: Option<Outcome>,
    pub version: Version,
    pub stopwatch: Stopwatch,
    pub allowance: ByColor<Duration>,
    /// The time that the mover had for each turn.
    past_allowances: Vec<Duration>,
    pub draw_offered_by: Option<Color>,
    pub premove: Option<[Turn; 2]>,
}

impl Oracle {
    pub fn open(first: &Match) -> Self {
        let sites = ByColor::from_fn(|color| first.home(color).unwrap().place().guild);
        let need = Need::Site(sites[first.game.start().side_to_move()]);
        Self {
            sites,
            has_no_place: ByColor::from_fn(|_| false),
            game: Game::new(first.game.start()),
            outcome: None,
            version: first.version,
            stopwatch: Stopwatch::start(first.started_at, need),
            allowance: ByColor::from_fn(|_| first.clock.control.initial()),
            past_allowances: Vec::new(),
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

    /// What the side to move needs.
    pub fn need(&self) -> Need {
        let site = self.sites[self.mover()];
        if self.has_no_place[self.mover()] {
            Need::Shard(shard_of(site))
        } else {
            Need::Site(site)
        }
    }

    /// Records that the side to move has lost sight of its turn.
    pub fn hide_turn(&mut self, at: Timestamp) {
        self.stopwatch.hide(at, self.need());
    }

    /// Records that these seats have lost their place, or have got another.
    pub fn enter_move_of(&mut self, seats: ByColor<bool>, is_lost: bool, at: Timestamp) {
        for color in Color::ALL.into_iter().filter(|&color| seats[color]) {
            self.has_no_place[color] = is_lost;
        }
        if seats[self.mover()] {
            self.hide_turn(at);
        }
    }

    pub fn cost(&self, sites: &Sites, until: Timestamp) -> RangeInclusive<Duration> {
        self.stopwatch.cost(sites, until)
    }

    pub fn may_have_run_out(&self, sites: &Sites, at: Timestamp) -> bool {
        *self.cost(sites, at).end() >= self.allowance[self.mover()]
    }

    pub fn has_run_out(&self, sites: &Sites, at: Timestamp) -> bool {
        *self.cost(sites, at).start() >= self.allowance[self.mover()]
    }

    /// Records a request that arrived `at`, and from which the host made the match `after`.
    pub fn enter(
        &mut self,
        by: Color,
        intent: Intent,
        at: Timestamp,
        after: &Match,
        sites: &Sites,
    ) {
        assert_eq!(
            self.outcome, None,
            "{intent:?} was accepted after the end: {self:?}"
        );
        if by == self.mover() {
            self.stopwatch.show(at..=sites.latest(at));
        }
        match intent {
            Intent::Play(turn) => {
                assert_eq!(by, self.mover());
                let is_a_person = self.awaits_a_person();
                assert!(
                    !is_a_person || !self.has_run_out(sites, at),
                    "a late turn was accepted: {self:?}"
                );
                let cost = if is_a_person {
                    self.cost(sites, at)
                } else {
                    FREE
                };
                self.play(turn, cost, after);
                self.stopwatch = Stopwatch::start(at, self.need());
            }
            Intent::Premove(line) => self.premove = Some(line),
            Intent::Offer(kind) if self.first.computer().is_some() => self.grant(by, kind, at),
            Intent::Offer(OfferKind::Draw) if self.draw_offered_by == Some(!by) => {
                self.grant(by, OfferKind::Draw, at);
            }
            Intent::Offer(OfferKind::Draw) => self.draw_offered_by = Some(by),
            Intent::Answer(offer, accepts) if offer.kind == OfferKind::Draw => {
                assert_eq!(
                    self.draw_offered_by.take(),
                    Some(!by),
                    "no draw was on offer: {self:?}"
                );
                if accepts {
                    self.grant(!by, OfferKind::Draw, at);
                }
            }
            Intent::Offer(OfferKind::Resignation) => panic!("only the computer offers to resign"),
            Intent::Answer(offer, true) if offer.kind == OfferKind::Resignation => {
                assert_eq!(self.first.computer().map(|(color, _)| color), Some(!by));
                self.end(Some(by), Termination::Resignation);
            }
            Intent::Answer(_, true) => self.grant(!by, OfferKind::Takeback, at),
            Intent::Offer(OfferKind::Takeback) | Intent::Answer(_, false) => {}
            Intent::Resign => self.end(Some(!by), Termination::Resignation),
            Intent::Abort => {
                assert!(self.game.turns().len() < 2, "aborted too late: {self:?}");
                self.end(None, Termination::Aborted);
            }
        }
        self.version = after.version;
    }

    /// Plays `turn`, and then any premove and forced turns, which cost no time.
    fn play(&mut self, turn: Turn, mut cost: RangeInclusive<Duration>, after: &Match) {
        let before = self.game.position();
        let mut answer = match self.premove.take() {
            Some([expected, answer])
                if before.try_play(expected).ok() == before.try_play(turn).ok() =>
            {
                Some(answer)
            }
            _ => None,
        };

        let mut next = Some(turn);
        while self.outcome.is_none()
            && let Some(turn) = next
        {
            let color = self.mover();
            self.charge(color, &cost, after);
            self.game.try_play(turn).unwrap();
            self.outcome = self.game.outcome();
            if self.draw_offered_by != Some(color) {
                self.draw_offered_by = None;
            }

            if self.draw_offered_by.is_some() {
                answer = None;
            }
            next = answer.take().or_else(|| self.forced_turn());
            cost = FREE;
        }
    }

    /// Checks that the host charged `color` an amount within `cost`, and takes over its figure.
    fn charge(&mut self, color: Color, cost: &RangeInclusive<Duration>, after: &Match) {
        // What the turn really cost shows in what its player had for their next one.
        let for_next_turn = after
            .allowances
            .get(self.past_allowances.len() + 2)
            .copied();
        let left = for_next_turn.unwrap_or(after.clock.allowance[color]);
        self.past_allowances.push(self.allowance[color]);

        if after.is_across_places() && self.past_allowances.len() <= 2 {
            // A stranger's first turn leaves their time whole.
            self.allowance[color] = self.first.clock.control.initial();
            assert_eq!(left, self.allowance[color], "{self:?}");
        } else if let TimeControl::Increment { increment, .. } = self.first.clock.control {
            let charged = (self.allowance[color] + increment).checked_sub(left);
            assert!(
                charged.is_some_and(|charged| cost.contains(&charged)),
                "{charged:?}, not {cost:?}: {self:?}"
            );
            self.allowance[color] = left;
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
            let had = self.past_allowances.pop().unwrap();
            self.game.truncate(self.past_allowances.len());
            let mover = self.mover();
            self.allowance[mover] = had;
            if mover == asker {
                break;
            }
        }
        self.stopwatch = Stopwatch::start(at, self.need());
        self.draw_offered_by = None;
        self.premove = None;
    }

    /// Records that the host ended the match unasked, which only a flag may do.
    pub fn enter_flag(&mut self, sites: &Sites, now: Timestamp) {
        assert!(
            self.awaits_a_person() && self.may_have_run_out(sites, now),
            "a flag fell too soon: {self:?}"
        );
        assert!(
            sites.meets(self.need()),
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
