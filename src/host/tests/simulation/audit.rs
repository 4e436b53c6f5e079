//! Tells the oracles what the host accepted, and compares what it stored with them.

use std::collections::{BTreeSet, HashMap};

use super::{oracle::Intent, requests::HandledRequest, state::Simulation};
use crate::{
    host::{Acted, Refusal},
    model::{GameResult, MatchId, Notice, OfferKind, Rating},
    rules::{Color, Termination},
};

impl Simulation {
    /// Records requests and jobs that ran together. Their revisions tell in which order they were
    /// stored.
    pub async fn enter_all(&mut self, handled: Vec<HandledRequest>, jobs: Vec<Acted>) {
        let mut accepted = Vec::new();
        let mut refused_turns = Vec::new();
        let mut touched = BTreeSet::new();
        for request in handled {
            let HandledRequest {
                id,
                version,
                by,
                intent,
                arrived,
                result,
            } = request;
            touched.insert(id);
            match (result, intent) {
                (Ok(acted), _) => accepted.push((acted, Some((by, intent, arrived)))),
                (Err(Some(Refusal::Action(..))), Intent::Play(_)) => {
                    refused_turns.push((id, version, arrived));
                }
                (Err(None | Some(Refusal::Action(..) | Refusal::TurnIntoLiveGame)), _) => {}
                (Err(Some(refusal)), _) => panic!("{intent:?} was refused with {refusal:?}"),
            }
        }

        accepted.extend(jobs.into_iter().map(|acted| (acted, None)));
        accepted.sort_by_key(|(acted, _)| (acted.state.id, acted.state.revision));
        for (acted, request) in &accepted {
            touched.insert(acted.state.id);
            if let Some((by, intent, arrived)) = *request {
                self.count(kind_of(intent));
                let oracle = self.oracles.get_mut(&acted.state.id).unwrap();
                oracle.enter(by, intent, arrived, &acted.state, &self.sites);
            } else {
                self.enter_job(acted);
            }
        }

        for (id, version, arrived) in refused_turns {
            let oracle = &self.oracles[&id];
            let is_overtaken = oracle.outcome.is_some() || oracle.version != version;
            assert!(
                is_overtaken || oracle.may_have_run_out(&self.sites, arrived),
                "a timely turn lost: {oracle:?}"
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
            [Notice::Played(_), ..] => {
                self.count("turns of the computer");
                let oracle = self.oracles.get_mut(&acted.state.id).unwrap();
                assert!(
                    !oracle.awaits_a_person(),
                    "the computer played for a person: {oracle:?}"
                );
                let by = oracle.mover();
                let turn = acted.state.game.turns()[oracle.game.turns().len()];
                oracle.enter(
                    by,
                    Intent::Play(turn),
                    self.world.host.now(),
                    &acted.state,
                    &self.sites,
                );
                let mut offers = acted.state.open_offers();
                let offers_draw =
                    offers.any(|offer| offer.kind == OfferKind::Draw && offer.by == by);
                oracle.draw_offered_by = offers_draw.then_some(by);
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
        let stored = self.world.state(id).await;
        let now = self.world.host.now();
        if self.oracles[&id].outcome.is_none() && !stored.is_live() {
            self.count("flags");
            self.oracles
                .get_mut(&id)
                .unwrap()
                .enter_flag(&self.sites, now);
        }

        let oracle = &self.oracles[&id];
        assert_eq!(stored.game.turns(), oracle.game.turns(), "{oracle:?}");
        assert_eq!(stored.outcome, oracle.outcome, "{oracle:?}");
        assert_eq!(stored.clock.allowance, oracle.allowance, "{oracle:?}");
        assert!(!stored.is_damaged, "{oracle:?}");

        let Some(deadline) = stored.clone().timed_at(now).clock.deadline else {
            return;
        };
        let draw = stored
            .open_offers()
            .find(|offer| offer.kind == OfferKind::Draw);
        assert_eq!(
            draw.map(|offer| offer.by),
            oracle.draw_offered_by,
            "{oracle:?}"
        );
        assert_eq!(
            stored.premoves.lines(),
            Vec::from_iter(oracle.premove.map(Vec::from)),
            "{oracle:?}"
        );

        // An absent side gets its time back when it returns.
        if oracle.awaits_a_person() && self.sites.meets(oracle.need()) {
            let full = now + oracle.allowance[oracle.mover()];
            let cost = oracle.cost(&self.sites, now);
            let expected = full - *cost.end()..=full - *cost.start();
            assert!(
                expected.contains(&deadline),
                "at {now:?}, {deadline:?} is not in {expected:?}: {oracle:?}"
            );
        }
    }

    pub async fn audit_the_end(&mut self) {
        for id in self.oracles.keys().copied().collect::<Vec<_>>() {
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
        for (&id, oracle) in &self.oracles {
            let outcome = oracle.outcome.unwrap();
            let first = &oracle.first;
            if first.rated
                && oracle.game.turns().len() >= 2
                && outcome.termination != Termination::Aborted
            {
                let on_one_server =
                    oracle.sites.white.is_some() && oracle.sites.white == oracle.sites.black;
                for color in Color::ALL {
                    let player = first.seats[color].player().unwrap().id;
                    let result = GameResult::of(color, outcome.winner);
                    expected.push((id, player, false, result));
                    if on_one_server {
                        expected.push((id, player, true, result));
                    }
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
        let mut ledger = self.world.database.ledger().await;
        let mut ratings = HashMap::new();
        while !ledger.is_empty() {
            let one = ledger.remove(0);
            let other_index = ledger
                .iter()
                .position(|row| row.game == one.game && row.pool == one.pool);
            let other = ledger.remove(other_index.unwrap());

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
                assert_eq!(row.before.to_bits(), own.value.to_bits(), "{row:?}");
                assert_eq!(row.after.to_bits(), after.value.to_bits(), "{row:?}");
                ratings.insert((row.player, row.pool), after);
            }
        }

        let mut db = self.world.read().await;
        let players: BTreeSet<_> = self
            .oracles
            .values()
            .flat_map(|oracle| oracle.first.humans())
            .map(|player| player.id)
            .collect();
        for player in players {
            for (pool, stored) in db.ratings_of(player).await.unwrap() {
                assert_eq!(
                    ratings.remove(&(player, pool)),
                    Some(Rating {
                        opponents: 0,
                        ..stored
                    })
                );
            }
        }
        assert_eq!(ratings, HashMap::new());
    }
}

const fn kind_of(intent: Intent) -> &'static str {
    match intent {
        Intent::Play(_) => "turns",
        Intent::Premove(_) => "premoves",
        Intent::Offer(_) => "offers",
        Intent::Answer(..) => "answers",
        Intent::Resign | Intent::Abort => "games given up",
    }
}
