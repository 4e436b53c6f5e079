//! The ways in which games begin.

use super::{
    account::Account,
    sites::Site,
    state::{PEOPLE, Simulation, recognized},
};
use crate::{
    host::{
        Acted, Caller, ChallengeOutcome, Failure, Refusal, SeekOutcome, StartOutcome,
        tests::{Spot, terms},
    },
    model::{Level, Presence, Terms, UserId},
    rules::{ByColor, Color, Variant},
};

impl Simulation {
    pub async fn ask_for_a_game(&mut self) {
        let sites = self.sites.within_reach();
        let (Some(site), Some(other_site)) =
            (self.random.choice(&sites), self.random.choice(&sites))
        else {
            return self.get_something_back().await;
        };
        let (user, offset) = (self.random.i64(0..PEOPLE), self.random.i64(1..PEOPLE));
        let (user, other) = (UserId(user + 1), UserId((user + offset) % PEOPLE + 1));
        let time = self.random.choice(["30s", "1+2", "2+1", "4h"]).unwrap();
        let start = self
            .random
            .choice([Variant::Standard, Variant::Dimy])
            .unwrap()
            .start();
        let terms = Terms {
            start,
            rated: self.random.u8(..4) > 0,
            color: None,
            ..terms(time)
        };
        let (spot, other_spot) = (self.new_spot(*site), self.new_spot(*other_site));
        let (caller, kind) = (self.caller(user, spot).await, self.random.u8(..8));
        let lobby = self.world.host.lobby();
        let start = match (kind, site) {
            (0, _) => {
                lobby
                    .play_computer(&caller, Level::ALL[0], terms, None)
                    .await
            }
            (1 | 2, Some(_)) => match lobby.challenge(&caller, None, terms).await {
                Ok(ChallengeOutcome::Made(made)) => {
                    lobby
                        .accept(
                            &self.caller(other, spot).await,
                            made.reference(),
                            None,
                            None,
                        )
                        .await
                }
                _ => panic!("the challenge was not made"),
            },
            (3 | 4, _) => {
                let callers = ByColor {
                    white: caller,
                    black: self.caller(other, other_spot).await,
                };
                Ok(StartOutcome::Begun(
                    self.world.begin_across(callers, terms).await,
                ))
            }
            _ => return self.seek(user, spot).await,
        };
        let Ok(StartOutcome::Begun(acted)) = start else {
            panic!("a game did not begin in a free channel")
        };
        self.count(if acted.state.is_across_places() {
            "games across places"
        } else {
            "games in one place"
        });
        self.accounts
            .insert(acted.state.id, Account::open(&acted.state));
        self.follow(acted).await;
    }

    async fn caller(&self, user: UserId, spot: Spot) -> Caller {
        recognized(&self.world, self.world.arriving(user, spot)).await
    }

    /// Often from a busy place, so that the game needs a thread.
    async fn seek(&mut self, user: UserId, free: Spot) {
        let (site, mut spot): (Site, _) = (free.place.guild, free);
        if let Some(id) = self.any_live().filter(|_| site.is_some()) {
            let state = self.world.state(id).await;
            let mut busy = state
                .showings
                .iter()
                .filter(|showing| showing.presence == Presence::Public);
            spot = busy
                .find(|showing| showing.place().guild == site)
                .map_or(free, Spot::of);
        }
        let (caller, terms) = (
            self.caller(user, spot).await,
            Terms {
                color: None,
                ..terms("1+2")
            },
        );
        self.seekers.push((user, site));
        match self
            .world
            .host
            .seeks()
            .open(&caller, terms, site.is_some())
            .await
        {
            Ok(SeekOutcome::Begun(acted)) => {
                self.enter_pairing(&acted);
                self.follow(acted).await;
            }
            Ok(_) => {}
            Err(Failure::Refused(Refusal::AbandonedGames(_))) => drop(self.seekers.pop()),
            Err(failure) => panic!("{failure:?}"),
        }
    }

    pub fn enter_pairing(&mut self, acted: &Acted) {
        let account = Account::open(&acted.state);
        for color in Color::ALL {
            let seeker = (
                acted.state.seats[color].user().unwrap(),
                account.sites[color],
            );
            assert!(self.seekers.contains(&seeker), "{seeker:?} has no seek");
            // A person's later seek on the same terms took the place of the earlier.
            self.seekers.retain(|(user, _)| *user != seeker.0);
        }
        self.count("games from seeks");
        self.accounts.insert(acted.state.id, account);
    }
}
