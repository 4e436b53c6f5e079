//! SIGKILL at any moment.

use std::time::Duration;

use fastrand::Rng;
use futures_util::future::join_all;
use tokio::{sync::watch, time::timeout};

use crate::{
    faults::support::{CALLBACKS, Database, PATIENCE, Rig, Table, note, options, pause, posts_to},
    standin::{Action, Discord, Failure, Mark, Message, Options, Place, SERVER, Setup, User},
};

const TABLES: usize = 24;
/// Two strangers at each of these tables seek on terms of their own, and so find each other.
const SEEKS: [(&str, bool); 4] = [("1d", true), ("1d", false), ("3d", true), ("3d", false)];
const REGULARS: usize = 6;
const LONGEST_GAME: usize = 24;
/// So many restarts, or [`PATIENCE`] without one, are more than any message needs.
const MOST_TRIES: usize = 300;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Players who move only on a board that they have seen, so that one lost message stops their game for good.
struct Players {
    discord: Discord,
    db: Database,
    regulars: Vec<User>,
    /// Changes at each restart, and is true after the last.
    restarts: watch::Receiver<bool>,
    /// Counts the awaited messages that have come.
    progress: watch::Sender<u64>,
    random: Rng,
    seek: Option<(&'static str, bool)>,
}

impl Players {
    async fn play(mut self) -> Vec<Table> {
        let mut tables = Vec::new();
        while !*self.restarts.borrow() {
            let mut table = match self.seek {
                Some(terms) => self.find_each_other(terms).await,
                None => self.sit_down().await,
            };
            while table.game.outcome().is_none() && table.game.turns().len() < LONGEST_GAME {
                pause(self.random.u64(..30)).await;
                let turn = self.random.choice(table.game.position().turns()).unwrap();
                let board = self
                    .insist(
                        table.waiters_place(),
                        table.board.mark(),
                        || table.typing(turn),
                        table.announcing(turn),
                    )
                    .await;
                table.saw(turn, board);
            }
            if table.game.outcome().is_none() {
                self.resign(&table).await;
            }
            tables.push(table);
        }
        tables
    }

    async fn sit_down(&mut self) -> Table {
        let (discord, place) = (self.discord.clone(), self.discord.channel(SERVER));
        // A new challenger, as one person may make only so many. The regulars' games end side by side.
        let players = [
            User::new("Guest"),
            self.random.choice(&self.regulars).unwrap().clone(),
        ];
        let challenge = || Table::challenge(&discord, place, &players[0], "dimy");
        let offer = self
            .insist(place, Mark::START, challenge, has_button("Accept"))
            .await;
        let accept = || discord.press(&players[1], &offer, "Accept");
        let board = self
            .insist(place, offer.mark(), accept, has_button("Move"))
            .await;
        Table::seated(&discord, players, "dimy", board)
    }

    /// Each is on a server of their own. To ask again after a pairing would be a new seek, so they look first.
    async fn find_each_other(&mut self, (time, rated): (&'static str, bool)) -> Table {
        let (discord, db) = (self.discord.clone(), self.db.clone());
        let seekers =
            ["Ann", "Bo"].map(|name| (User::new(name), discord.channel(discord.server())));
        for (user, place) in &seekers {
            let is_stored = format!("players WHERE user_id = {}", user.id);
            while db.count(&is_stored).await == 0 {
                self.restarts.mark_unchanged();
                let seek = discord
                    .slash(user, *place, "seek")
                    .with("variant", "dimy")
                    .with("time", time)
                    .with("rated", rated)
                    .send();
                tokio::select! {
                    _ = seek.try_reply(PATIENCE) => {}
                    _ = self.restarts.changed() => {}
                }
            }
        }
        let mut sides = Vec::new();
        for (user, place) in seekers {
            let board = discord
                .try_message_after(
                    place,
                    Mark::START,
                    Duration::from_mins(10),
                    has_button("Move"),
                )
                .await;
            sides.push((user, board.expect("a seek was lost")));
        }
        Table::of_strangers(&discord, sides.try_into().unwrap(), "dimy")
    }

    async fn resign(&mut self, table: &Table) {
        let (discord, since) = (self.discord.clone(), table.board.mark());
        let ask = || discord.slash(table.mover(), table.movers_place(), "resign");
        let question = self
            .insist(table.movers_place(), since, ask, has_button("Confirm"))
            .await;
        let confirm = || discord.press(table.mover(), &question, "Confirm");
        self.insist(table.waiters_place(), since, confirm, Table::is_result)
            .await;
    }

    /// Repeats the action after each restart, as one does who gets no answer, until the wanted message comes.
    async fn insist(
        &mut self,
        place: Place,
        since: Mark,
        action: impl Fn() -> Action,
        wanted: impl Fn(&Message) -> bool,
    ) -> Message {
        let (forever, mut tries) = (Duration::from_hours(1), 0);
        let mut awaited = std::pin::pin!(
            self.discord
                .try_message_after(place, since, forever, wanted)
        );
        loop {
            self.restarts.mark_unchanged();
            // Its refusals would push the wanted message out of a lean channel.
            if tries < 4 || tries % 8 == 0 {
                action().send();
            }
            tokio::select! {
                found = &mut awaited => {
                    self.progress.send_modify(|seen| *seen += 1);
                    return found.unwrap();
                }
                restart = timeout(PATIENCE, self.restarts.changed()) => {
                    tries = if *self.restarts.borrow() { 0 } else { tries + 1 };
                    assert!(restart.is_ok() && tries < MOST_TRIES, "a game is stuck: {:#?}", self.discord.posted(place).last());
                }
            }
        }
    }
}

fn has_button(label: &str) -> impl Fn(&Message) -> bool {
    move |message| message.button(label).is_some()
}

#[tokio::test]
async fn kills_at_random_moments_lose_nothing() {
    let (kills, seed) = (
        setting("FANORONA_TEST_KILLS", 12),
        setting("FANORONA_TEST_SEED", 1),
    );
    let options = Options {
        lean: true,
        requests_per_second: usize::MAX,
        ..options()
    };
    let (mut rig, mut random) = (
        Rig::start_with(options, Setup::clone).await,
        Rng::with_seed(seed),
    );
    rig.discord
        .set_session_starts(1000 + 2 * kills, Duration::from_hours(24));
    let regulars: Vec<_> = (0..REGULARS)
        .map(|number| User::new(&format!("Regular {number}")))
        .collect();
    let (restarts, progress) = (watch::Sender::new(false), watch::Sender::new(0));
    let players = (0..TABLES).map(|table| {
        let (discord, db, regulars, sought) = (
            rig.discord.clone(),
            rig.db.clone(),
            regulars.clone(),
            SEEKS.get(table).copied(),
        );
        Players {
            discord,
            db,
            seek: sought,
            regulars,
            restarts: restarts.subscribe(),
            progress: progress.clone(),
            random: random.fork(),
        }
        .play()
    });
    let players = join_all(players.collect::<Vec<_>>());
    let killer = async {
        for kill in 1..=kills {
            // Counted in messages, so that a slow machine too is killed in the thick of play.
            let due = *progress.borrow() + random.u64(..2 * TABLES as u64);
            progress
                .subscribe()
                .wait_for(|&seen| seen >= due)
                .await
                .unwrap();
            pause(random.u64(..20)).await;
            assert!(rig.bot.is_running(), "the bot ended by itself");
            if kill % 10 == 0 {
                // One more, while it opens the database and catches up.
                rig.bot.kill().await;
                let mut starting = rig.setup.spawn();
                pause(random.u64(..150)).await;
                starting.kill().await;
                pause(50).await;
            }
            rig.bot.restart().await;
            restarts.send_replace(kill == kills);
        }
    };
    let tables: Vec<_> = tokio::join!(players, killer)
        .0
        .into_iter()
        .flatten()
        .collect();
    rig.db.check(&tables).await;
    assert_eq!(rig.db.count("matches").await, tables.len() as i64);
    assert_eq!(rig.db.count("matches WHERE termination IS NULL").await, 0);
    assert!(!rig.bot.log().contains("panicked"));
    assert!(
        rig.db.count("matches WHERE server_id IS NULL").await >= SEEKS.len() as i64,
        "no strangers met"
    );
    let (turns, changes) = (rig.db.count("turns").await, rig.db.count("ledger").await);
    assert!(changes > 0, "no game was rated, so nothing was proved");
    note(&format!(
        "seed {seed}: {kills} kills, {} games, {turns} turns, {changes} rating changes",
        tables.len()
    ));
}

#[tokio::test]
async fn boards_that_were_unsent_and_a_computers_turn_arrive_after_a_kill() {
    let mut rig = Rig::start().await;
    let (discord, ann) = (rig.discord.clone(), User::new("Ann"));
    let (mut humans, place) = (rig.table().await, discord.dm(&ann));
    discord
        .slash(&ann, place, "computer")
        .with("level", 1)
        .with("color", "white")
        .await;
    let board = discord.board_after(place, Mark::START).await;
    let alone = Table::seated(&discord, [ann, User::the_bot()], "standard", board);
    let answered = discord.requests(CALLBACKS).len();
    discord.fail(CALLBACKS, Failure::Hang, 2);
    let (turn, _) = (humans.send(), alone.send());
    discord
        .until("both boards", || {
            (discord.requests(CALLBACKS).len() == answered + 2).then_some(())
        })
        .await;
    rig.bot.kill().await;
    // As if it had died before its answer was stored.
    let unanswered = format!(
        "DELETE FROM turns WHERE match_id = {id} AND number = 2; DELETE FROM outbox WHERE match_id = {id};
         UPDATE jobs SET job = '{{\"computer_turn\":{id}}}', due_at = 0 WHERE match_id = {id}",
        id = alone.id
    );
    rig.db.rows(&unanswered).await;
    rig.bot.restart().await;
    assert!(humans.see(turn).await.pings_only(humans.mover()));
    discord
        .message_after(place, Mark::START, |message| {
            message.content.contains("Computer 1** played")
        })
        .await;
    rig.db.check([&humans]).await;
    assert_eq!(rig.db.turns(&alone).await.len(), 2);
}

#[tokio::test]
async fn a_try_that_a_kill_cuts_short_is_soon_repeated_however_many_came_before() {
    let mut rig = Rig::start().await;
    let table = rig.table().await;
    rig.discord
        .fail(&posts_to(table.place), Failure::Hang, usize::MAX);
    rig.db.leave_time(&table, 0).await;
    for earlier in 0..2 {
        rig.discord
            .until("a try", || {
                rig.discord
                    .requests(&posts_to(table.place))
                    .get(earlier)
                    .cloned()
            })
            .await;
        rig.bot.kill().await;
        rig.db.rows("UPDATE outbox SET attempts = 10").await;
        if earlier == 1 {
            rig.discord.recover();
        }
        rig.bot.restart().await;
    }
    table.result().await;
    rig.db.check([&table]).await;
}
