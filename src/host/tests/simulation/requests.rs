//! What players send, which arrives at one time and is handled at another.

use std::{pin::pin, time::Duration};

use super::{
    account::Deed,
    state::{Request, Simulation, recognized},
};
use crate::{
    host::{
        Acted, Failure, OfferResult, Refusal,
        tests::{Spot, World},
    },
    model::{Match, MatchId, OfferKind, Presence, Timestamp, Version},
    rules::Color,
};

/// Time enough for what does not wait its turn to get ahead.
const HEAD_START: Duration = Duration::from_millis(15);

/// A request, and what the host made of it.
pub struct Handled {
    pub id: MatchId,
    pub version: Version,
    pub by: Color,
    pub deed: Deed,
    pub arrived: Timestamp,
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

pub async fn handle_in_order(world: &World, requests: Vec<Request>) -> Vec<Handled> {
    let mut handled = Vec::new();
    for Request {
        caller,
        by,
        deed,
        seen,
        arrival,
    } in requests
    {
        let (caller, matches) = (&recognized(world, caller).await, world.host.matches());
        let result = match deed {
            Deed::Play(turn) => world.play(caller, &seen, turn).await.map(Some),
            Deed::Premove(line) => matches.premove(caller, &seen, line.into()).await.map(Some),
            Deed::Offer(kind) => {
                matches
                    .offer(caller, &seen, kind)
                    .await
                    .map(|result| match result {
                        OfferResult::Made(acted) => Some(acted),
                        OfferResult::ComputerDeclines => None,
                    })
            }
            Deed::Answer(offer, accepts) => matches
                .answer(caller, &seen, offer.id, accepts)
                .await
                .map(Some),
            Deed::Resign => matches.resign(caller, &seen, seen.version).await.map(Some),
            Deed::Abort => matches.abort(caller, &seen).await.map(Some),
        };
        drop(arrival);
        let result = match result {
            Ok(acted) => acted.ok_or(None),
            Err(Failure::Refused(refusal)) => Err(Some(refusal)),
            Err(fault) => panic!("{deed:?}: {fault}"),
        };
        handled.push(Handled {
            id: seen.id,
            version: seen.version,
            by,
            deed,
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
        let deed = self.choose_deed(&seen, by);
        self.send(seen, by, deed).await;
        if self.random.u8(..3) > 0 {
            self.handle_requests().await;
        }
    }

    fn choose_deed(&mut self, seen: &Match, by: Color) -> Deed {
        let position = seen.game.position();
        let turn = self.random.choice(position.turns()).unwrap();
        let is_premoving = |request: &Request| {
            request.seen.id == seen.id && matches!(request.deed, Deed::Premove(_))
        };
        let has_a_line =
            self.accounts[&seen.id].premove.is_some() || self.requests.iter().any(is_premoving);
        let answer = self
            .random
            .choice(position.try_play(turn).unwrap().turns())
            .filter(|_| !has_a_line);
        match (
            self.random.u8(..100),
            seen.open_offers().find(|offer| offer.by != by),
        ) {
            (0..50, Some(offer)) => Deed::Answer(offer, self.random.bool()),
            (50..52, _) => Deed::Resign,
            (52..55, _) => Deed::Abort,
            (55..59, _) => Deed::Offer(OfferKind::Draw),
            (59..67, _) => Deed::Offer(OfferKind::Takeback),
            _ if by == seen.side_to_move() => Deed::Play(turn),
            _ => answer.map_or(Deed::Offer(OfferKind::Takeback), |answer| {
                Deed::Premove([turn, answer])
            }),
        }
    }

    /// Someone whose place is gone asks for the board instead.
    async fn send(&mut self, seen: Match, by: Color, deed: Deed) {
        let (Some(user), home) = (seen.seats[by].user(), seen.home(by).unwrap()) else {
            return;
        };
        let site = self.accounts[&seen.id].sites[by];
        match home.presence {
            _ if !self.sites.reaches(site) => {}
            Presence::Public => {
                let caller = self.world.arriving(user, Spot::of(home));
                let arrival = self.world.host.matches().expect(&caller);
                self.requests.push(Request {
                    caller,
                    by,
                    deed,
                    seen,
                    arrival,
                });
            }
            Presence::Lost => {
                let spot = self.new_spot(site);
                let caller = recognized(&self.world, self.world.arriving(user, spot)).await;
                let acted = self
                    .world
                    .host
                    .matches()
                    .bring_here(&caller, &seen)
                    .await
                    .unwrap()
                    .unwrap();
                self.count("games brought elsewhere");
                self.account(seen.id).stopwatch.board_moved();
                self.follow(acted).await;
            }
            Presence::AwaitingThread | Presence::Private => {}
        }
    }

    /// The latest often overtakes the others.
    pub async fn handle_requests(&mut self) {
        let mut earlier = std::mem::take(&mut self.requests);
        let latest = earlier.split_off(earlier.len().saturating_sub(self.random.usize(..2)));
        let both = with_head_start(
            handle_in_order(&self.world, latest),
            handle_in_order(&self.world, earlier),
        );
        let (mut handled, rest) = Box::pin(both).await;
        handled.extend(rest);
        self.enter_all(handled, Vec::new()).await;
    }

    /// A turn arrives just before the nearest deadline or just on it, and is still waiting when that has passed.
    pub async fn straddle_a_deadline(&mut self) {
        let mut nearest = Vec::new();
        for id in self.live() {
            let account = &self.accounts[&id];
            if account.awaits_a_person() && self.sites.reaches(account.sites[account.mover()]) {
                nearest.push((self.world.time_left(id).await, id));
            }
        }
        let Some((left, id)) = nearest.into_iter().min() else {
            return;
        };
        let margin = Duration::from_millis(self.random.choice([0, 1, 1, 1500]).unwrap());
        self.pass(left.saturating_sub(margin)).await;
        let seen = self.world.state(id).await;
        let (by, turn) = (seen.side_to_move(), seen.game.position().turns()[0]);
        self.send(seen, by, Deed::Play(turn)).await;
        self.pass(Duration::from_millis(2300)).await;
        self.count("turns at a deadline");
        if self.random.bool() {
            self.send(
                self.world.state(id).await,
                !by,
                Deed::Offer(OfferKind::Draw),
            )
            .await;
            self.handle_requests().await;
        }
        self.work().await;
    }
}
