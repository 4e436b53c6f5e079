//! SIGKILL at any moment.

use std::{
    pin::pin,
    time::{Duration, Instant},
};

use fastrand::Rng;
use futures_util::future::join_all;
use tokio::{sync::watch, time::timeout};

use crate::{
    faults::support::{
        CALLBACKS, Database, PATIENCE, Rig, Table, has_button, note, options, pause, posts_to,
    },
    standin::{Action, Discord, Failure, Mark, Message, Options, Place, SERVER, Setup, User},
};

const TABLES: usize = 24;
/// The time, and whether it is rated, that two strangers seek at each of the first tables. No two
/// tables have the same terms, so each pair find each other.
const SEEKS: [(&str, bool); 4] = [("1d", true), ("1d", false), ("3d", true), ("3d", false)];
const REGULARS: usize = 6;
const LONGEST_GAME: usize = 24;
/// So many restarts, or [`PATIENCE`] without one, are more than any message needs.
const MOST_TRIES: usize = 300;

/// How long a seek may take to be stored, and then to bring its first board, amid the kills.
const SEEK_PATIENCE: Duration = Duration::from_mins(10);
/// At every so many kills the bot is killed once more, while it starts.
const KILLS_PER_KILLED_START: u64 = 10;

/// The number in the environment variable `name`, if that is set.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// The players at one table. They move only on a board that they have seen, so one lost message
/// stops their game for good.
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
        let discord = self.discord.clone();
        let place = self.discord.channel(SERVER);
        // The challenger is new, as one person may make only so many challenges. The opponent is a
        // regular, so that games of the same person end at the same time.
        let players = [
            User::new("Guest"),
            self.random.choice(&self.regulars).unwrap().clone(),
        ];
        let challenge = || Table::challenge(&discord, place, &players[0], "dimy");
        let offer = self
            .insist(place, Mark::START, challenge, has_button("Accept"))
            .await;
        let accept = || discord.press(&players[1], &offer, "Accept");
        // A regular may be shown a turn of another game here, in private and also with Move.
        let is_board = |message: &Message| !message.is_private() && has_button("Move")(message);
        let board = self.insist(place, offer.mark(), accept, is_board).await;
        Table::seated(&discord, players, "dimy", board)
    }

    /// Two strangers seek, each on a server of their own.
    async fn find_each_other(&mut self, terms: (&str, bool)) -> Table {
        let discord = self.discord.clone();
        let seeker = |name| (User::new(name), discord.channel(discord.server()));
        let seekers = [seeker("Ann"), seeker("Bo")];
        for (user, place) in &seekers {
            self.seek_until_stored(user, *place, terms).await;
        }

        let mut sides = Vec::new();
        for (user, place) in seekers {
            let board = discord
                .try_message_after(place, Mark::START, SEEK_PATIENCE, has_button("Move"))
                .await;
            sides.push((user, board.expect("a seek was lost")));
        }
        Table::of_strangers(&discord, sides.try_into().unwrap(), "dimy")
    }

    /// To ask again after a pairing would be a new seek, so this first looks in the database.
    async fn seek_until_stored(&mut self, user: &User, place: Place, (time, rated): (&str, bool)) {
        let stored = format!("players WHERE user_id = {}", user.id);
        let began = Instant::now();
        while self.db.count(&stored).await == 0 {
            assert!(began.elapsed() < SEEK_PATIENCE, "a seek is never stored");
            self.restarts.mark_unchanged();
            let seek = self
                .discord
                .slash(user, place, "seek")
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

    async fn resign(&mut self, table: &Table) {
        let discord = self.discord.clone();
        let since = table.board.mark();
        let ask = || discord.slash(table.mover(), table.movers_place(), "resign");
        let question = self
            .insist(table.movers_place(), since, ask, has_button("Confirm"))
            .await;
        let confirm = || discord.press(table.mover(), &question, "Confirm");
        self.insist(table.waiters_place(), since, confirm, Table::is_result)
            .await;
    }

    /// Repeats the action after each restart until the wanted message comes, as a player would who
    /// gets no answer.
    async fn insist(
        &mut self,
        place: Place,
        since: Mark,
        action: impl Fn() -> Action,
        wanted: impl Fn(&Message) -> bool,
    ) -> Message {
        // The loop below has the real limits.
        let forever = Duration::from_hours(1);
        let mut awaited = pin!(
            self.discord
                .try_message_after(place, since, forever, wanted)
        );
        let mut tries = 0;
        loop {
            self.restarts.mark_unchanged();
            // Later tries are rarer, as their refusals would push the wanted message out of a lean
            // channel, which keeps only its last few.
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
                    assert!(
                        restart.is_ok() && tries < MOST_TRIES,
                        "a game is stuck: {:#?}",
                        self.discord.posted(place).last()
                    );
                }
            }
        }
    }
}

/// Kills and restarts the bot `kills` times, and tells the players of each restart.
async fn kill_repeatedly(
    rig: &mut Rig,
    kills: u64,
    mut random: Rng,
    progress: &watch::Sender<u64>,
    restarts: &watch::Sender<bool>,
) {
    for kill in 1..=kills {
        // The wait is counted in messages, so that a slow machine too is killed during play.
        let due = *progress.borrow() + random.u64(..2 * TABLES as u64);
        progress
            .subscribe()
            .wait_for(|&seen| seen >= due)
            .await
            .unwrap();
        pause(random.u64(..20)).await;
        assert!(rig.bot.is_running(), "the bot ended by itself");

        if kill % KILLS_PER_KILLED_START == 0 {
            // This kill falls while the bot opens the database and catches up.
            rig.bot.kill().await;
            let mut starting = rig.setup.spawn();
            pause(random.u64(..150)).await;
            starting.kill().await;
            pause(50).await;
        }
        rig.bot.restart().await;
        restarts.send_replace(kill == kills);
    }
}

#[tokio::test]
async fn kills_at_random_moments_lose_nothing() {
    let kills = setting("FANORONA_TEST_KILLS", 12);
    let seed = setting("FANORONA_TEST_SEED", 1);
    let options = Options {
        lean: true,
        requests_per_second: usize::MAX,
        ..options()
    };
    let mut rig = Rig::start_with(options, Setup::clone).await;
    let mut random = Rng::with_seed(seed);
    rig.discord
        .set_session_starts(1000 + 2 * kills, Duration::from_hours(24));
    let regulars: Vec<_> = (0..REGULARS)
        .map(|number| User::new(&format!("Regular {number}")))
        .collect();

    let restarts = watch::Sender::new(false);
    let progress = watch::Sender::new(0);
    let players = join_all(
        (0..TABLES)
            .map(|table| {
                let players = Players {
                    discord: rig.discord.clone(),
                    db: rig.db.clone(),
                    regulars: regulars.clone(),
                    restarts: restarts.subscribe(),
                    progress: progress.clone(),
                    random: random.fork(),
                    seek: SEEKS.get(table).copied(),
                };
                players.play()
            })
            .collect::<Vec<_>>(),
    );
    let killer = kill_repeatedly(&mut rig, kills, random, &progress, &restarts);
    let (games, ()) = tokio::join!(players, killer);

    let tables: Vec<_> = games.into_iter().flatten().collect();
    rig.db.check(&tables).await;
    assert_eq!(rig.db.count("matches").await, tables.len() as i64);
    assert_eq!(rig.db.count("matches WHERE termination IS NULL").await, 0);
    assert!(!rig.bot.log().contains("panicked"));
    assert!(
        rig.db.count("matches WHERE server_id IS NULL").await >= SEEKS.len() as i64,
        "no strangers met"
    );
    let turns = rig.db.count("turns").await;
    let changes = rig.db.count("ledger").await;
    assert!(changes > 0, "no game was rated, so nothing was proved");
    note(&format!(
        "seed {seed}: {kills} kills, {} games, {turns} turns, {changes} rating changes",
        tables.len()
    ));
}

#[tokio::test]
async fn boards_that_were_unsent_and_a_computers_turn_arrive_after_a_kill() {
    let mut rig = Rig::start().await;
    let discord = rig.discord.clone();
    let ann = User::new("Ann");
    let mut humans = rig.table().await;
    let place = discord.dm(&ann);
    discord
        .slash(&ann, place, "computer")
        .with("level", 1)
        .with("color", "white")
        .await;
    let board = discord.board_after(place, Mark::START).await;
    let alone = Table::seated(&discord, [ann, User::the_bot()], "standard", board);

    let answered = discord.requests(CALLBACKS).len();
    discord.fail(CALLBACKS, Failure::Hang, 2);
    let turn = humans.send();
    alone.send();
    discord
        .until("both boards", || {
            (discord.requests(CALLBACKS).len() == answered + 2).then_some(())
        })
        .await;
    rig.bot.kill().await;

    // Make it look as if the bot had died before the computer's answer was stored.
    let id = alone.id;
    let unanswered = format!(
        "DELETE FROM turns WHERE match_id = {id} AND number = 2;
         DELETE FROM outbox WHERE match_id = {id};
         UPDATE jobs SET job = '{{\"computer_turn\":{id}}}', due_at = 0 WHERE match_id = {id}"
    );
    rig.db.rows(&unanswered).await;
    rig.bot.restart().await;
    assert!(humans.see(turn).await.pings_only(humans.mover()));
    discord
        .message_after(place, Mark::START, |message| {
            message.content.contains("Lolo 🤖** played")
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
        let next_try = || {
            rig.discord
                .requests(&posts_to(table.place))
                .get(earlier)
                .cloned()
        };
        rig.discord.until("a try", next_try).await;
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
