//! A running bot with a channel and three people, from which most behaviour tests start.

use std::ops::Deref;

use fanorona_bot::rules::{
    ByColor, Game, Position, Variant,
    record::{self, Record},
};

pub use super::{
    reading::{Reads, phrase},
    table::{Table, greediest, position},
};
use crate::{
    standin::{Action, Bot, Discord, Message, MessageId, Options, Place, SERVER, Setup, User},
    timing::{ANALYSIS_PATIENCE, analysis_options, eventually_within},
};

/// One turn of each side, which is enough for a game to be rated.
pub const OPENING: [&str; 2] = ["e2-e3A", "f4-e5W-e4A"];

pub struct Club {
    pub bot: Bot,
    discord: Discord,
    pub place: Place,
    pub ann: User,
    pub bo: User,
    pub cy: User,
}

impl Deref for Club {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}

impl Club {
    pub async fn open() -> Self {
        Self::open_with(Options::default(), None).await
    }

    /// A club that waits for as long as a search can take.
    pub async fn open_for_analysis() -> Self {
        Self::open_with(analysis_options(), None).await
    }

    /// The same, with the endgame tables of up to so many stones.
    pub async fn open_with_tables(stones: u8) -> Self {
        let club = Self::open_with(analysis_options(), Some(stones)).await;
        eventually_within(ANALYSIS_PATIENCE, "the tables to load", async || {
            club.bot.log().contains("the endgame tables are ready")
        })
        .await;
        club
    }

    async fn open_with(options: Options, table_stones: Option<u8>) -> Self {
        let discord = Discord::start_with(options).await;
        let setup = Setup::new(&discord).await;
        if let Some(stones) = table_stones {
            output_of(
                &setup,
                &["tablebase", "build", "--stones", &stones.to_string()],
            )
            .await;
        }
        Self::launch(discord, &setup).await
    }

    /// A club whose bot serves the page.
    pub async fn open_with_page() -> Self {
        let discord = Discord::start().await;
        let setup = Setup::new(&discord).await.with_page();
        Self::launch(discord, &setup).await
    }

    pub async fn launch(discord: Discord, setup: &Setup) -> Self {
        Self {
            bot: setup.launch().await,
            place: discord.channel(SERVER),
            discord,
            ann: User::new("Ann"),
            bo: User::new("Bo"),
            cy: User::new("Cy"),
        }
    }

    /// Runs the binary with these arguments, which must succeed, and returns what it printed.
    pub async fn run(&self, arguments: &[&str]) -> String {
        output_of(self.bot.setup(), arguments).await
    }

    /// A command in the club's own channel.
    pub fn ask(&self, user: &User, command: &str) -> Action {
        self.slash(user, self.place, command)
    }

    /// Ann, as White, against Bo in the club's own channel.
    pub async fn table(&self) -> Table {
        self.table_from(Variant::Standard.start()).await
    }

    /// The same from another position, or in another variant.
    pub async fn table_from(&self, start: Position) -> Table {
        let challenge = self.ask(&self.ann, "challenge");
        self.seat_by(challenge, [&self.ann, &self.bo], start).await
    }

    /// Starts a standard game in `place`.
    pub async fn seat(&self, white: &User, black: &User, place: Place) -> Table {
        self.seat_by(
            self.slash(white, place, "challenge"),
            [white, black],
            Variant::Standard.start(),
        )
        .await
    }

    /// White sends `challenge` for a game from `start`, and Black accepts by its first button.
    pub async fn seat_by(
        &self,
        challenge: Action,
        [white, black]: [&User; 2],
        start: Position,
    ) -> Table {
        let mut challenge = challenge.with("opponent", black).with("color", "white");
        if start.variant() != Variant::Standard {
            challenge = challenge.with("variant", start.variant().name());
        }
        if start != start.variant().start() {
            challenge = challenge.with("position", start.to_string());
        }
        let offer = self.public(challenge).await;
        let board = self
            .public(self.press(black, &offer, &offer.buttons()[0].label))
            .await;
        self.follow(board, [white, black], start)
    }

    /// Follows a game that has begun, from its first board.
    pub fn follow(&self, board: Message, [white, black]: [&User; 2], start: Position) -> Table {
        let players = ByColor {
            white: white.clone(),
            black: black.clone(),
        };
        Table {
            discord: self.discord.clone(),
            players,
            game: Game::new(start),
            board,
        }
    }

    /// Plays a short rated game in a new channel of `near`'s server, with `winner` as White.
    /// Returns its last board.
    pub async fn beat(&self, winner: &User, loser: &User, near: Place) -> Message {
        let mut table = self
            .seat(winner, loser, self.channel(near.server.unwrap()))
            .await;
        table.play_all(&OPENING).await;
        self.resign(loser, table.board.place).await
    }

    /// Beats so many new people on the club's server. Eight reach the global leaderboard.
    pub async fn beat_newcomers(&self, winner: &User, count: usize) {
        for number in 0..count {
            self.beat(winner, &User::new(&format!("P{number}")), self.place)
                .await;
        }
    }

    /// Resigns and confirms. Returns the last board.
    pub async fn resign(&self, user: &User, place: Place) -> Message {
        let question = self.slash(user, place, "resign").await;
        self.public(self.press(user, &question, "Confirm")).await
    }

    /// The first new public message that comes of `action`.
    pub async fn public(&self, action: Action) -> Message {
        let since = self.mark();
        let place = action.await.place;
        self.message_after(place, since, |message| !message.is_private())
            .await
    }

    /// The answer to `action`, which must be private.
    pub async fn private(&self, action: Action) -> Message {
        let answer = action.await;
        assert!(answer.is_private(), "everyone can see {:?}", answer.content);
        answer
    }

    /// Asserts that the answer is private and names `cause`, and that neither a public message nor
    /// a stored game changes.
    pub async fn refuses(&self, action: Action, cause: &str) -> Message {
        assert!(!cause.is_empty(), "an empty cause would fit any answer");
        let messages = self.public_edits();
        let records = self.records().await;

        let answer = self.private(action).await;
        answer.says(cause);
        assert_eq!(self.public_edits(), messages, "after {:?}", answer.content);
        assert_eq!(self.records().await, records, "after {:?}", answer.content);
        answer
    }

    /// Every public message, with how often it has been edited.
    fn public_edits(&self) -> Vec<(MessageId, usize)> {
        self.all_messages()
            .into_iter()
            .filter(|message| !message.is_private())
            .map(|message| (message.id, message.edits))
            .collect()
    }

    /// Every stored game, from `fanorona export`.
    pub async fn records(&self) -> Vec<Record> {
        let export = self.run(&["export"]).await;
        if export.is_empty() {
            Vec::new()
        } else {
            record::read_str(&export).unwrap()
        }
    }

    /// The stored game that began last.
    pub async fn last_record(&self) -> Record {
        self.records().await.pop().unwrap()
    }
}

async fn output_of(setup: &Setup, arguments: &[&str]) -> String {
    let output = setup.run(arguments).await;
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
