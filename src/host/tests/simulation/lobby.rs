//! The ways in which games begin.

use super::{
    oracle::Oracle,
    state::{PEOPLE, Simulation, recognized},
};
use crate::{
    host::{
        Acted, Caller, Failure, Refusal, SeekOutcome, StartOutcome,
        tests::{Origin, random_pair, terms},
    },
    model::{Presence, Rung, Terms, UserId},
    rules::{ByColor, Color, Variant},
};

impl Simulation {
    pub async fn ask_for_a_game(&mut self) {
        let sites = self.sites.within_reach();
        if sites.is_empty() {
            return self.get_something_back().await;
        }

        let site = *self.random.choice(&sites).unwrap();
        let other_site = *self.random.choice(&sites).unwrap();
        let [user, other] = random_pair(&mut self.random, PEOPLE);
        let is_busy = self.is_in_fast_game(user) || self.is_in_fast_game(other);
        let terms = self.random_terms(is_busy);
        let origin = self.new_origin(site);
        let other_origin = self.new_origin(other_site);
        let caller = self.caller(user, origin).await;

        let lobby = self.world.host.lobby();
        let start = match self.random.u8(..8) {
            0 => {
                lobby
                    .play_computer(&caller, Rung::default(), terms, None)
                    .await
            }
            1 | 2 if site.is_some() => {
                let challenge = self.world.challenge(&caller, terms).await;
                let opponent = self.caller(other, origin).await;
                lobby.accept(&opponent, challenge, None, None).await
            }
            3 | 4 => {
                let callers = ByColor {
                    white: caller,
                    black: self.caller(other, other_origin).await,
                };
                let acted = self.world.begin_across(callers, terms).await;
                Ok(StartOutcome::Begun(acted))
            }
            _ => return self.seek(user, origin).await,
        };
        let Ok(StartOutcome::Begun(acted)) = start else {
            panic!("a game did not begin in a free channel")
        };

        self.count(if acted.state.is_across_places() {
            "games across places"
        } else {
            "games in one place"
        });
        self.oracles
            .insert(acted.state.id, Oracle::open(&acted.state));
        self.follow(acted).await;
    }

    fn is_in_fast_game(&self, user: UserId) -> bool {
        self.live().iter().any(|id| {
            let game = &self.oracles[id].first;
            game.color_of(user).is_some() && game.computer().is_none() && !game.clock.is_slow()
        })
    }

    fn random_terms(&mut self, must_be_slow: bool) -> Terms {
        let time = if must_be_slow {
            "4h"
        } else {
            self.random.choice(["30s", "1+2", "2+1", "4h"]).unwrap()
        };
        let variant = self.random.choice([Variant::Standard, Variant::Dimy]);
        Terms {
            start: variant.unwrap().start(),
            rated: self.random.u8(..4) > 0,
            color: None,
            ..terms(time)
        }
    }

    async fn caller(&self, user: UserId, origin: Origin) -> Caller {
        recognized(&self.world, self.world.arriving(user, origin)).await
    }

    /// Seeks a game, often from a busy place, so that the game needs a thread.
    async fn seek(&mut self, user: UserId, free: Origin) {
        let site = free.place.guild;
        let mut origin = free;
        if let Some(id) = self.any_live()
            && site.is_some()
        {
            let state = self.world.state(id).await;
            let mut busy = state
                .showings
                .iter()
                .filter(|showing| showing.presence == Presence::Public);
            origin = busy
                .find(|showing| showing.place().guild == site)
                .map_or(free, Origin::of);
        }

        let caller = self.caller(user, origin).await;
        let terms = Terms {
            color: None,
            ..terms("1+2")
        };
        self.seekers.push((user, site));
        let seeks = self.world.host.seeks();
        match seeks.open(&caller, terms, site.is_some()).await {
            Ok(SeekOutcome::Begun(acted)) => {
                self.enter_pairing(&acted);
                self.follow(acted).await;
            }
            Ok(_) => {}
            Err(Failure::Refused(Refusal::AbandonedGames(_) | Refusal::InFastGame(_))) => {
                self.seekers.pop();
            }
            Err(failure) => panic!("{failure:?}"),
        }
    }

    pub fn enter_pairing(&mut self, acted: &Acted) {
        let oracle = Oracle::open(&acted.state);
        for color in Color::ALL {
            let player = acted.state.seats[color].user().unwrap();
            let seeker = (player, oracle.sites[color]);
            assert!(self.seekers.contains(&seeker), "{seeker:?} has no seek");
            // A person's later seek on the same terms took the place of the earlier.
            self.seekers.retain(|(user, _)| *user != player);
        }
        self.count("games from seeks");
        self.oracles.insert(acted.state.id, oracle);
    }
}
