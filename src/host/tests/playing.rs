//! Shortcuts for starting and playing games. Each delivers its messages, unless it says otherwise.

use super::*;
use crate::{
    host::{ChallengeOutcome, OfferResult, PlayResult, matches::begin_match},
    model::{ChallengeId, OfferId, OfferKind, Rung, Seat, Showing, Stamped},
    rules::{ByColor, Turn},
};

impl World {
    /// Makes an open challenge.
    pub async fn try_challenge(&self, caller: &Caller, terms: Terms) -> Result<ChallengeOutcome> {
        self.host.lobby().challenge(caller, None, terms).await
    }

    pub async fn challenge(&self, caller: &Caller, terms: Terms) -> Stamped<ChallengeId> {
        match self.try_challenge(caller, terms).await.unwrap() {
            ChallengeOutcome::Made(challenge) => challenge.reference(),
            ChallengeOutcome::Meets(_) => panic!("another challenge is open"),
        }
    }

    /// Asks for a slow game against the weakest computer. Nothing is delivered.
    pub async fn try_computer_game(
        &self,
        caller: &Caller,
        thread: Option<ChannelId>,
    ) -> Result<StartOutcome> {
        self.host
            .lobby()
            .play_computer(caller, Rung::default(), terms("3d"), thread)
            .await
    }

    pub async fn begun(&self, start: Result<StartOutcome>) -> MatchId {
        let StartOutcome::Begun(acted) = start.unwrap() else {
            panic!("the channel is busy")
        };
        self.deliver(acted.deliveries).await;
        acted.state.id
    }

    pub async fn start_between(&self, white: &Caller, black: &Caller, terms: Terms) -> MatchId {
        let challenge = self.challenge(white, terms).await;
        let start = self.host.lobby().accept(black, challenge, None, None).await;
        self.begun(start).await
    }

    pub async fn start_at(
        &self,
        origin: Origin,
        [white, black]: [UserId; 2],
        time: &str,
    ) -> MatchId {
        let white = self.caller_at(white, origin).await;
        let black = self.caller_at(black, origin).await;
        self.start_between(&white, &black, terms(time)).await
    }

    pub async fn start(&self, players: [UserId; 2], time: &str) -> MatchId {
        self.start_at(HERE, players, time).await
    }

    /// A match that each side plays from a place of its own. Nothing is delivered.
    pub async fn begin_across(&self, callers: ByColor<Caller>, terms: Terms) -> Acted {
        let runtime = &self.host.runtime;
        let mut tx = runtime.begin([]).await.unwrap();

        let mut seats = Vec::new();
        let mut showings = Vec::new();
        for color in Color::ALL {
            let caller = &callers[color];
            let server = runtime
                .enroll_server_if_any(&mut tx, caller.place.guild)
                .await
                .unwrap();
            seats.push(Seat::Human(
                tx.enroll(&caller.identity, None).await.unwrap(),
            ));
            showings.push(Showing {
                seats: ByColor::from_fn(|side| side == color),
                ..caller.showing(server, None)
            });
        }

        let [white, black]: [Seat; 2] = seats.try_into().unwrap();
        let acted = begin_match(runtime, &mut tx, ByColor { white, black }, terms, showings)
            .await
            .unwrap();
        tx.commit().await.unwrap();
        acted
    }

    /// White plays here, and Black at `origin`.
    pub async fn start_across(&self, origin: Origin, time: &str) -> MatchId {
        let callers = ByColor {
            white: self.caller(WHITE).await,
            black: self.caller_at(BLACK, origin).await,
        };
        let acted = self.begin_across(callers, terms(time)).await;
        self.deliver(acted.deliveries).await;
        acted.state.id
    }

    /// The player of `color`, asking from their own place.
    pub async fn seated(&self, state: &Match, color: Color) -> Caller {
        let user = state.seats[color].user().unwrap();
        let home = state.home(color).unwrap();
        self.caller_at(user, Origin::of(home)).await
    }

    /// Nothing is delivered.
    pub async fn play(&self, caller: &Caller, state: &Match, turn: Turn) -> Result<Acted> {
        match self.host.matches().play(caller, state, turn).await? {
            PlayResult::Played(acted) => Ok(acted),
            PlayResult::PlayedAfterAll => panic!("the commit was in doubt"),
        }
    }

    /// The side to move plays its first legal turn, and nothing is delivered.
    pub async fn try_turn(&self, state: &Match) -> Result<Acted> {
        let mover = self.seated(state, state.side_to_move()).await;
        let turn = state.game.position().turns()[0];
        self.play(&mover, state, turn).await
    }

    pub async fn turns(&self, id: MatchId, count: usize) {
        for _ in 0..count {
            let acted = self.try_turn(&self.state(id).await).await.unwrap();
            self.deliver(acted.deliveries).await;
        }
    }

    pub async fn offer(&self, id: MatchId, user: UserId, kind: OfferKind) -> OfferId {
        let caller = self.caller(user).await;
        let state = self.state(id).await;
        let made = self
            .host
            .matches()
            .offer(&caller, &state, kind)
            .await
            .unwrap();

        let OfferResult::Made(acted) = made else {
            panic!("the computer declined")
        };
        let [Notice::Offered(offer)] = acted.notices[..] else {
            panic!("{:?}", acted.notices)
        };
        self.deliver(acted.deliveries).await;
        offer
    }

    /// Accepts an offer. Nothing is delivered.
    pub async fn accept_offer(&self, id: MatchId, user: UserId, offer: OfferId) -> Result<Acted> {
        let caller = self.caller(user).await;
        let state = self.state(id).await;
        self.host
            .matches()
            .answer(&caller, &state, offer, true)
            .await
    }

    pub async fn resign(&self, id: MatchId, color: Color) {
        let state = self.state(id).await;
        let caller = self.seated(&state, color).await;
        let acted = self
            .host
            .matches()
            .resign(&caller, &state, state.version)
            .await;
        self.deliver(acted.unwrap().deliveries).await;
    }

    /// Plays a rated game that the second player resigns.
    pub async fn beat(&self, [winner, loser]: [UserId; 2]) -> MatchId {
        self.pass(seconds(60)).await;
        let id = self.start([winner, loser], "3d").await;
        self.turns(id, 2).await;
        self.resign(id, Color::Black).await;
        id
    }

    /// Beats enough people to reach the global threshold.
    pub async fn meet_eight(&self, winner: UserId) {
        for loser in 11..19 {
            self.beat([winner, UserId(loser)]).await;
        }
    }
}
