//! Enters what the host accepted in the accounts, and holds what it stored against them.

use std::collections::{BTreeSet, HashMap};

use super::{account::Deed, requests::Handled, state::Simulation};
use crate::{
    host::{Acted, Refusal},
    model::{GameResult, MatchId, Notice, OfferKind, Rating},
    rules::{Color, Termination},
};

impl Simulation {
    /// For requests and jobs that ran together. Their revisions tell in which order they were stored.
    pub async fn enter_all(&mut self, handled: Vec<Handled>, jobs: Vec<Acted>) {
        let (mut accepted, mut refused_turns, mut touched) =
            (Vec::new(), Vec::new(), BTreeSet::new());
        for Handled {
            id,
            version,
            by,
            deed,
            arrived,
            result,
        } in handled
        {
            touched.insert(id);
            match (result, deed) {
                (Ok(acted), _) => accepted.push((acted, Some((by, deed, arrived)))),
                (Err(Some(Refusal::Action(..))), Deed::Play(_)) => {
                    refused_turns.push((id, version, arrived))
                }
                (Err(None | Some(Refusal::Action(..) | Refusal::TurnIntoLiveGame)), _) => {}
                (Err(Some(refusal)), _) => panic!("{deed:?} was refused with {refusal:?}"),
            }
        }
        accepted.extend(jobs.into_iter().map(|acted| (acted, None)));
        accepted.sort_by_key(|(acted, _)| (acted.state.id, acted.state.revision));
        for (acted, request) in &accepted {
            touched.insert(acted.state.id);
            if let Some((by, deed, arrived)) = *request {
                self.count(kind_of(deed));
                let account = self.accounts.get_mut(&acted.state.id).unwrap();
                account.enter(by, deed, arrived, &acted.state, &self.sites);
            } else {
                self.enter_job(acted);
            }
        }
        for (id, version, arrived) in refused_turns {
            let account = &self.accounts[&id];
            let is_overtaken = account.outcome.is_some() || account.version != version;
            assert!(
                is_overtaken || account.may_have_run_out(&self.sites, arrived),
                "a timely turn lost: {account:?}"
            );
        }
        for id in touched {
            self.audit(id).await;
        }
        for (acted, _) in accepted {
            self.follow(acted).await;
        }
    }

    /// A flag is left to the audit, which also finds those that a late request drops.
    fn enter_job(&mut self, acted: &Acted) {
        match acted.notices[..] {
            [Notice::Started] => self.enter_pairing(acted),
            [Notice::Played(_), ref more @ ..] => {
                self.count("turns of the computer");
                let account = self.accounts.get_mut(&acted.state.id).unwrap();
                assert!(
                    !account.awaits_a_person(),
                    "the computer played for a person: {account:?}"
                );
                let (by, turn) = (
                    account.mover(),
                    acted.state.game.turns()[account.game.turns().len()],
                );
                account.enter(
                    by,
                    Deed::Play(turn),
                    self.world.host.now(),
                    &acted.state,
                    &self.sites,
                );
                account.draw_offered_by = (!more.is_empty()).then_some(by);
            }
            _ => {}
        }
    }

    pub async fn audit_all(&mut self) {
        for id in self.live() {
            self.audit(id).await;
        }
    }

    pub async fn audit(&mut self, id: MatchId) {
        let (stored, now) = (self.world.state(id).await, self.world.host.now());
        if self.accounts[&id].outcome.is_none() && !stored.is_live() {
            self.count("flags");
            self.accounts
                .get_mut(&id)
                .unwrap()
                .enter_flag(&self.sites, now);
        }
        let account = &self.accounts[&id];
        assert_eq!(
            (stored.game.turns(), stored.outcome),
            (account.game.turns(), account.outcome),
            "{account:?}"
        );
        assert_eq!(
            (stored.clock.allowance, stored.is_damaged),
            (account.allowance, false),
            "{account:?}"
        );
        let Some(deadline) = stored.clock.deadline else {
            return;
        };
        let draw = stored
            .open_offers()
            .find(|offer| offer.kind == OfferKind::Draw);
        assert_eq!(
            draw.map(|offer| offer.by),
            account.draw_offered_by,
            "{account:?}"
        );
        assert_eq!(
            stored.premoves.lines(),
            Vec::from_iter(account.premove.map(Vec::from)),
            "{account:?}"
        );
        // An absent side gets its time back when it returns.
        if account.awaits_a_person() && self.sites.reaches(account.sites[account.mover()]) {
            let (full, cost) = (
                now + account.allowance[account.mover()],
                account.cost(&self.sites, now),
            );
            let expected = full - *cost.end()..=full - *cost.start();
            assert!(
                expected.contains(&deadline),
                "at {now:?}, {deadline:?} is not in {expected:?}: {account:?}"
            );
        }
    }

    pub async fn audit_the_end(&mut self) {
        for id in self.accounts.keys().copied().collect::<Vec<_>>() {
            self.audit(id).await;
            let stored = self.world.state(id).await;
            assert!(!stored.is_live(), "{stored:?}");
            for showing in stored
                .showings
                .iter()
                .filter(|showing| !self.deleted.contains(&showing.channel))
            {
                let shown = self.shown.get(&(id, showing.channel));
                assert_eq!(
                    shown,
                    Some(&(stored.version, true)),
                    "{showing:?} of {stored:?}"
                );
            }
        }
        self.audit_the_ledger().await;
        self.audit_the_ratings().await;
    }

    /// Each rated result is there once for each player and pool, and nothing else is.
    async fn audit_the_ledger(&self) {
        let mut expected = Vec::new();
        for (&id, account) in &self.accounts {
            let (outcome, first) = (account.outcome.unwrap(), &account.first);
            if first.rated
                && account.game.turns().len() >= 2
                && outcome.termination != Termination::Aborted
            {
                let on_one_server =
                    account.sites.white.is_some() && account.sites.white == account.sites.black;
                for color in Color::ALL {
                    let (player, result) = (
                        first.seats[color].player().unwrap().id,
                        GameResult::of(color, outcome.winner),
                    );
                    expected.push((id, player, false, result));
                    expected.extend(on_one_server.then_some((id, player, true, result)));
                }
            }
        }
        let ledger = self.world.database.ledger().await;
        let mut stored: Vec<_> = ledger
            .iter()
            .map(|row| (row.game, row.player, row.pool.server.is_some(), row.result))
            .collect();
        for rows in [&mut stored, &mut expected] {
            rows.sort_by_key(|&(id, player, on_a_server, _)| (id, player, on_a_server));
        }
        assert_eq!(stored, expected);
    }

    /// Every rating can be worked out again from the ledger.
    async fn audit_the_ratings(&self) {
        let (mut ledger, mut ratings) = (self.world.database.ledger().await, HashMap::new());
        while !ledger.is_empty() {
            let one = ledger.remove(0);
            let other = ledger.remove(
                ledger
                    .iter()
                    .position(|row| (row.game, row.pool) == (one.game, one.pool))
                    .unwrap(),
            );
            let before = [one, other].map(|row| {
                ratings
                    .get(&(row.player, row.pool))
                    .copied()
                    .unwrap_or(Rating::newcomer(row.at))
            });
            for (row, own, opponents) in
                [(one, before[0], before[1]), (other, before[1], before[0])]
            {
                let after = own.after_game(opponents, row.result, row.at);
                assert_eq!((row.before, row.after), (own.value, after.value), "{row:?}");
                ratings.insert((row.player, row.pool), after);
            }
        }
        let mut db = self.world.database.store.read().await.unwrap();
        let players: BTreeSet<_> = self
            .accounts
            .values()
            .flat_map(|account| account.first.humans())
            .map(|player| player.id)
            .collect();
        for player in players {
            for (pool, stored) in db.ratings_of(player).await.unwrap() {
                assert_eq!(
                    ratings.remove(&(player, pool)),
                    Some(Rating {
                        established: false,
                        ..stored
                    })
                );
            }
        }
        assert_eq!(ratings, HashMap::new());
    }
}

const fn kind_of(deed: Deed) -> &'static str {
    match deed {
        Deed::Play(_) => "turns",
        Deed::Premove(_) => "premoves",
        Deed::Offer(_) => "offers",
        Deed::Answer(..) => "answers",
        Deed::Resign | Deed::Abort => "games given up",
    }
}
