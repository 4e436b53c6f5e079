//! A large tournament, during which the bot is killed again and again.

use std::{
    collections::HashSet,
    ops::Range,
    time::{Duration, Instant},
};

use fanorona_bot::rules::Variant;
use fastrand::Rng;

use crate::{
    faults::support::{Database, PATIENCE, Rig, has_button, note, options, pause},
    standin::{Discord, Mark, Message, Options, Place, SERVER, Setup, User},
};

const PLAYERS: usize = 64;
const ROUNDS: i64 = 6;
const GAMES_BETWEEN_KILLS: Range<i64> = 5..35;
const GAMES_BEFORE_THE_ERASURE: i64 = 100;

/// A tournament's players. They act only on what they are shown, and do so again if nothing came
/// of it.
struct Entrants {
    discord: Discord,
    /// The tournament's channel.
    place: Place,
    players: Vec<User>,
    deleted_thread: Option<Place>,
}

impl Entrants {
    /// Has `organiser` create a tournament, and joins it.
    async fn join(discord: &Discord, organiser: &User) -> Self {
        let place = discord.channel(SERVER);
        discord
            .slash(organiser, place, "tournament create")
            .with("name", "Open")
            .with("variant", "dimy")
            .await;
        let poster = discord
            .message_after(place, Mark::START, has_button("Join"))
            .await;

        let players: Vec<_> = (0..PLAYERS)
            .map(|number| User::new(&format!("Player {number}")))
            .collect();
        for player in &players {
            discord.press(player, &poster, "Join").await;
        }
        Self {
            discord: discord.clone(),
            place,
            players,
            deleted_thread: None,
        }
    }

    fn see_the_podium(&self) -> bool {
        let is_the_podium = |message: &Message| message.content.contains("is over. Well played");
        self.discord.posted(self.place).iter().any(is_the_podium)
    }

    /// Acts once in every game. The first thread of round 2 is deleted instead.
    async fn act_in_every_game(&mut self) {
        for thread in self.discord.threads(self.place) {
            if self.deleted_thread == Some(thread.place) {
                continue;
            }
            let posted = self.discord.posted(thread.place);
            let Some(board) = posted.iter().rfind(|message| message.png().is_some()) else {
                continue;
            };
            if board.button("Move").is_none() {
                continue;
            }
            if self.deleted_thread.is_none() && board.content.contains("round 2") {
                self.delete_thread_of(board).await;
            } else {
                self.act_on(board).await;
            }
        }

        let in_channel = self.discord.posted(self.place);
        if let Some(moved) = in_channel.into_iter().rfind(has_button("Move")) {
            self.act_on(&moved).await;
        }
    }

    /// Waits until the game has moved to the channel.
    async fn delete_thread_of(&mut self, board: &Message) {
        self.discord.delete_channel(board.place);
        self.deleted_thread = Some(board.place);
        self.discord
            .message_after(self.place, board.mark(), has_button("Move"))
            .await;
    }

    /// White makes the first turn, and then Black resigns.
    async fn act_on(&self, board: &Message) {
        let discord = &self.discord;
        let to_move_as = |stone| {
            let is_to_move = |user: &&User| {
                board
                    .content
                    .contains(&format!("{stone} {}", user.mention()))
            };
            self.players.iter().find(is_to_move)
        };

        if let Some(white) = to_move_as("⚪") {
            let turn = Variant::Dimy.start().turns()[0];
            discord
                .slash(white, board.place, "move")
                .with("turn", format!("{turn}."))
                .send();
        } else if let Some(black) = to_move_as("⚫") {
            let is_question = |message: &Message| {
                message.viewer == Some(black.id) && message.content.starts_with("Resign, and")
            };
            let question = discord
                .try_message_after(board.place, board.mark(), Duration::ZERO, is_question)
                .await;
            match question {
                Some(question) => discord.press(black, &question, "Confirm").send(),
                None => discord.slash(black, board.place, "resign").send(),
            };
        }
    }

    /// How many different rounds were announced in the channel.
    fn rounds_announced(&self) -> usize {
        let numbers: HashSet<_> = self
            .discord
            .posted(self.place)
            .iter()
            .filter_map(|message| message.content.split_once("Round ")?.1.chars().next())
            .collect();
        numbers.len()
    }
}

async fn assert_it_ended_whole(db: &Database) {
    assert_eq!(db.number("SELECT round FROM tournaments").await, ROUNDS);
    assert_eq!(db.count("fixtures WHERE result IS NULL").await, 0);
    assert_eq!(db.count("matches WHERE ended_at IS NULL").await, 0);
    assert_eq!(
        db.count("matches").await,
        db.count("fixtures WHERE match_id IS NOT NULL").await
    );
    // Without the erased player, a round has one pair fewer.
    assert!(db.count("fixtures").await >= ROUNDS * (PLAYERS as i64 / 2 - 1));
    assert!(db.count("entrants WHERE trophy = 1").await >= 1);
}

async fn assert_its_threads_are_archived_later(rig: &Rig, place: Place) {
    let archived = || {
        let threads = rig.discord.threads(place);
        threads.iter().filter(|thread| thread.archived).count()
    };
    assert_eq!(archived(), 0);
    let kept = rig.db.count("event_threads").await as usize;
    assert!(kept >= PLAYERS / 2 - 1);

    let an_hour_later = "UPDATE matches SET ended_at = ended_at - 3600000;
                         UPDATE jobs SET due_at = due_at - 3600000";
    rig.db.rows(an_hour_later).await;
    let all_archived = || (archived() == kept).then_some(());
    rig.discord.until("the archiving", all_archived).await;
}

#[tokio::test]
async fn a_swiss_of_64_ends_whole_through_kills_a_deleted_thread_and_an_erasure() {
    let unlimited = Options {
        requests_per_second: usize::MAX,
        ..options()
    };
    let mut rig = Rig::start_with(unlimited, Setup::clone).await;
    let discord = rig.discord.clone();
    let organiser = User::organiser("Org");
    let mut entrants = Entrants::join(&discord, &organiser).await;
    let leaver = entrants.players[0].clone();
    let erasure = discord.slash(&leaver, entrants.place, "forget-me").await;
    discord
        .slash(&organiser, entrants.place, "tournament start")
        .await;

    let mut random = Rng::with_seed(1);
    let mut kills = 0;
    let mut next_kill = 0;
    let mut ended = 0;
    let mut last_ending = Instant::now();
    let mut is_erased = false;
    while !entrants.see_the_podium() {
        entrants.act_in_every_game().await;
        pause(random.u64(100..400)).await;

        let count = rig.db.count("matches WHERE ended_at IS NOT NULL").await;
        if count > ended {
            ended = count;
            last_ending = Instant::now();
        }
        assert!(
            last_ending.elapsed() < PATIENCE * 2,
            "it is stuck after {ended} games"
        );

        if ended >= GAMES_BEFORE_THE_ERASURE && !is_erased {
            is_erased = rig.db.count("players WHERE user_id IS NULL").await > 0;
            if !is_erased {
                discord.press(&leaver, &erasure, "Confirm").send();
            }
        }
        if ended >= next_kill {
            kills += 1;
            next_kill = ended + random.i64(GAMES_BETWEEN_KILLS);
            rig.bot.restart().await;
        }
    }

    assert_it_ended_whole(&rig.db).await;
    assert_eq!(entrants.rounds_announced() as i64, ROUNDS);
    assert!(kills >= 5 && entrants.deleted_thread.is_some() && is_erased);
    // A kill can cost a thread that was just opened, as the deletion does.
    assert!(discord.threads(entrants.place).len() <= PLAYERS / 2 + kills + 1);
    assert_its_threads_are_archived_later(&rig, entrants.place).await;
    note(&format!(
        "{kills} kills, {} games",
        rig.db.count("matches").await
    ));
}
