//! What players send, which arrives at one time and is handled at another.

use std::{pin::pin, time::Duration};

use super::{
    oracle::Intent,
    state::{PendingRequest, Simulation, recognized},
};
use crate::{
    host::{
        Acted, Failure, OfferResult, Refusal,
        tests::{Origin, World},
    },
    model::{Match, MatchId, OfferKind, Presence, Timestamp, Version},
    rules::Color,
};

/// This is long enough for a task that fails to wait its turn to get ahead.
const HEAD_START: Duration = Duration::from_millis(15);

/// A request, and what the host made of it.
pub struct HandledRequest {
    pub id: MatchId,
    pub version: Version,
    pub by: Color,
    pub intent: Intent,
    pub arrived: Timestamp,
    /// `Err(None)` means that the computer declined an offer.
    pub result: Result<Acted, Option<Refusal>>,
}

/// Runs both, the second only once the first is done or seems to wait for it.
pub async fn with_head_start<A, B>(
    first: impl Future<Output = A>,
    second: impl Future<Output = B>,
) -> (A, B) {
    let mut first = pin!(first);
    let Ok(done) = tokio::time::timeout(HEAD_START, &mut first).await else {
        return tokio::join!(first, second);
    };
    (done, second.await)
}

pub async fn handle_in_order(world: &World, requests: Vec<PendingRequest>) -> Vec<HandledRequest> {
    let mut handled = Vec::new();
    for request in requests {
        let PendingRequest {
            caller,
            by,
            intent,
            seen,
            arrival,
        } = request;
        let caller = &recognized(world, caller).await;
        let matches = world.host.matches();

        let result = match intent {
            Intent::Play(turn) => world.play(caller, &seen, turn).await.map(Some),
            Intent::Premove(line) => matches.premove(caller, &seen, line.into()).await.map(Some),
            Intent::Offer(kind) => match matches.offer(caller, &seen, kind).await {
                Ok(OfferResult::Made(acted)) => Ok(Some(acted)),
                Ok(OfferResult::ComputerDeclines) => Ok(None),
                Err(failure) => Err(failure),
            },
            Intent::Answer(offer, accepts) => matches
                .answer(caller, &seen, offer.id, accepts)
                .await
                .map(Some),
            Intent::Resign => matches.resign(caller, &seen, seen.version).await.map(Some),
            Intent::Abort => matches.abort(caller, &seen).await.map(Some),
        };
        drop(arrival);

        let result = match result {
            Ok(acted) => acted.ok_or(None),
            Err(Failure::Refused(refusal)) => Err(Some(refusal)),
            Err(fault) => panic!("{intent:?}: {fault}"),
        };
        handled.push(HandledRequest {
            id: seen.id,
            version: seen.version,
            by,
            intent,
            arrived: caller.arrived,
            result,
        });
    }
    handled
}

impl Simulation {
    pub async fn send_a_request(&mut self) {
        let Some(id) = self.any_live() else { return };
        let seen = self.world.state(id).await;
        let by = if self.random.u8(..4) == 0 {
            !seen.side_to_move()
        } else {
            seen.side_to_move()
        };
        let intent = self.choose_intent(&seen, by);
        self.send(seen, by, intent).await;
        if self.random.u8(..3) > 0 {
            self.handle_requests().await;
        }
    }

    fn choose_intent(&mut self, seen: &Match, by: Color) -> Intent {
        let position = seen.game.position();
        let turn = self.random.choice(position.turns()).unwrap();
        let is_premoving = |request: &PendingRequest| {
            request.seen.id == seen.id && matches!(request.intent, Intent::Premove(_))
        };
        let has_a_line =
            self.oracles[&seen.id].premove.is_some() || self.requests.iter().any(is_premoving);
        let answer = self.random.choice(position.try_play(turn).unwrap().turns());
        let offer = seen.open_offers().find(|offer| offer.by != by);

        match (self.random.u8(..100), offer) {
            (0..50, Some(offer)) => Intent::Answer(offer, self.random.bool()),
            (50..52, _) => Intent::Resign,
            (52..55, _) => Intent::Abort,
            (55..59, _) => Intent::Offer(OfferKind::Draw),
            (59..67, _) => Intent::Offer(OfferKind::Takeback),
            _ if by == seen.side_to_move() => Intent::Play(turn),
            _ => match answer {
                Some(answer) if !has_a_line => Intent::Premove([turn, answer]),
                _ => Intent::Offer(OfferKind::Takeback),
            },
        }
    }

    /// Someone whose place is gone asks for the board instead.
    async fn send(&mut self, seen: Match, by: Color, intent: Intent) {
        let Some(user) = seen.seats[by].user() else {
            return;
        };
        let site = self.oracles[&seen.id].sites[by];
        if !self.sites.reaches(site) {
            return;
        }

        let home = seen.home(by).unwrap();
        match home.presence {
            Presence::Public => {
                let caller = self.world.arriving(user, Origin::of(home));
                let arrival = self.world.host.matches().note_arrival(&caller);
                self.requests.push(PendingRequest {
                    caller,
                    by,
                    intent,
                    seen,
                    arrival,
                });
            }
            Presence::Lost => {
                let origin = self.new_origin(site);
                let caller = recognized(&self.world, self.world.arriving(user, origin)).await;
                let brought = self.world.host.matches().bring_here(&caller, &seen).await;
                let acted = brought.unwrap().unwrap();
                self.count("games brought elsewhere");
                let seats = acted.state.home(by).unwrap().seats;
                self.oracle(seen.id)
                    .enter_move_of(seats, false, caller.arrived);
                self.follow(acted).await;
            }
            Presence::AwaitingThread | Presence::Private => {}
        }
    }

    /// Handles all waiting requests. The latest often overtakes the others.
    pub async fn handle_requests(&mut self) {
        let mut earlier = std::mem::take(&mut self.requests);
        let overtaking = self.random.usize(..2);
        let latest = earlier.split_off(earlier.len().saturating_sub(overtaking));
        let both = with_head_start(
            handle_in_order(&self.world, latest),
            handle_in_order(&self.world, earlier),
        );
        let (mut handled, rest) = Box::pin(both).await;
        handled.extend(rest);
        self.enter_all(handled, Vec::new()).await;
    }

    /// A turn arrives just before the nearest deadline or exactly on it, and is still waiting when
    /// the deadline has passed.
    pub async fn straddle_a_deadline(&mut self) {
        let mut nearest = Vec::new();
        for id in self.live() {
            let oracle = &self.oracles[&id];
            if oracle.awaits_a_person() && self.sites.meets(oracle.need()) {
                nearest.push((self.world.time_left(id).await, id));
            }
        }
        let Some((left, id)) = nearest.into_iter().min() else {
            return;
        };

        let margin = Duration::from_millis(self.random.choice([0, 1, 1, 1500]).unwrap());
        self.pass(left.saturating_sub(margin)).await;
        let seen = self.world.state(id).await;
        let by = seen.side_to_move();
        let turn = seen.game.position().turns()[0];
        self.send(seen, by, Intent::Play(turn)).await;
        self.pass(Duration::from_millis(2300)).await;
        self.count("turns at a deadline");
        if self.random.bool() {
            let seen = self.world.state(id).await;
            self.send(seen, !by, Intent::Offer(OfferKind::Draw)).await;
            self.handle_requests().await;
        }
        self.work().await;
    }
}
