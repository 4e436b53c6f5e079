//! What the behaviour tests share: a running bot, some people, and a game that is followed by the rules.

use std::ops::Deref;

use fanorona_bot::rules::{
    ByColor, Color, Game, Position, Turn, Variant,
    record::{self, Record},
};

use crate::standin::{Action, Bot, Discord, Message, Place, SERVER, Setup, User};

/// Enough for a game to count.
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
        let discord = Discord::start().await;
        let bot = Setup::new(&discord).await.launch().await;
        let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(User::new);
        Self {
            bot,
            place: discord.channel(SERVER),
            discord,
            ann,
            bo,
            cy,
        }
    }

    /// A command in the club's own channel.
    pub fn ask(&self, user: &User, command: &str) -> Action {
        self.slash(user, self.place, command)
    }

    /// Ann, as White, against Bo in the club's own channel.
    pub async fn table(&self) -> Table {
        self.seat(&self.ann, &self.bo, self.place).await
    }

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

    /// A short rated game in a new channel of `near`'s server, which `winner` plays as White. Returns its last board.
    pub async fn beat(&self, winner: &User, loser: &User, near: Place) -> Message {
        let mut table = self
            .seat(winner, loser, self.channel(near.server.unwrap()))
            .await;
        table.play_all(&OPENING).await;
        self.resign(loser, table.board.place).await
    }

    /// Returns the last board.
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

    pub async fn private(&self, action: Action) -> Message {
        let answer = action.await;
        assert!(answer.is_private(), "everyone can see {:?}", answer.content);
        answer
    }

    /// The answer is private and names `cause`, and neither a public message nor a stored game changes.
    pub async fn refuses(&self, action: Action, cause: &str) -> Message {
        let state = async || {
            let public = self
                .all_messages()
                .into_iter()
                .filter(|message| !message.is_private());
            (
                public
                    .map(|message| (message.id, message.edits))
                    .collect::<Vec<_>>(),
                self.records().await,
            )
        };
        let before = state().await;
        let answer = self.private(action).await;
        answer.says(cause);
        assert_eq!(state().await, before, "after {:?}", answer.content);
        answer
    }

    /// Every stored game, from `fanorona export`.
    pub async fn records(&self) -> Vec<Record> {
        let export = self.bot.setup().run(&["export"]).await;
        assert!(export.status.success(), "{export:?}");
        if export.stdout.is_empty() {
            Vec::new()
        } else {
            record::read_bytes(&export.stdout).unwrap()
        }
    }
}

/// A match between two people, beside the game that it should be.
pub struct Table {
    discord: Discord,
    pub players: ByColor<User>,
    pub game: Game,
    /// The latest public board.
    pub board: Message,
}

impl Table {
    pub fn mover(&self) -> &User {
        &self.players[self.game.position().side_to_move()]
    }

    pub fn typing(&self, text: &str) -> Action {
        self.discord
            .slash(self.mover(), self.board.place, "move")
            .with("turn", text)
    }

    pub fn turn(&self, text: &str) -> Turn {
        self.game.position().parse_turn(text).unwrap()
    }

    pub async fn play(&mut self, turn: Turn) {
        self.typing(&format!("{turn}.")).await;
        self.sees(turn).await;
    }

    pub async fn play_all(&mut self, turns: &[&str]) {
        for text in turns {
            self.play(self.turn(text)).await;
        }
    }

    /// Waits for the next board, which must show `turn`.
    pub async fn sees(&mut self, turn: Turn) {
        self.game.try_play(turn).unwrap();
        self.board = self
            .discord
            .board_after(self.board.place, self.board.mark())
            .await;
        self.board
            .says(&format!("`{turn}`"))
            .shows(self.game.position());
    }
}

/// One of the turns that take the most stones.
pub fn greediest(position: Position, dice: &mut fastrand::Rng) -> Turn {
    position
        .turns()
        .into_iter()
        .max_by_key(|turn| (turn.taken().len(), dice.u32(..)))
        .unwrap()
}

pub fn position(text: &str) -> Position {
    Position::parse(text, Variant::Standard).unwrap()
}

/// Assertions about a message, which chain.
pub trait Reads {
    fn says(&self, text: &str) -> &Self;
    fn omits(&self, text: &str) -> &Self;
    /// By the picture's alt text, in any language.
    fn shows(&self, position: Position) -> &Self;
    /// The labels of the buttons that can be pressed.
    fn labels(&self) -> Vec<String>;
}

impl Reads for Message {
    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(
            self.content.contains(text),
            "{text:?} is not in {:?}",
            self.content
        );
        self
    }

    #[track_caller]
    fn omits(&self, text: &str) -> &Self {
        assert!(
            !self.content.contains(text),
            "{text:?} is in {:?}",
            self.content
        );
        self
    }

    #[track_caller]
    fn shows(&self, position: Position) -> &Self {
        let alt = self.png().and_then(|picture| picture.alt.as_ref());
        let alt =
            alt.unwrap_or_else(|| panic!("no described picture comes with {:?}", self.content));
        for color in Color::ALL {
            let points: Vec<_> = position
                .stones(color)
                .iter()
                .map(|point| point.to_string())
                .collect();
            assert!(
                alt.contains(&format!(" {}.", points.join(" "))) || points.is_empty(),
                "{position} is not {alt:?}"
            );
        }
        self
    }

    fn labels(&self) -> Vec<String> {
        self.buttons()
            .into_iter()
            .filter(|button| !button.disabled)
            .map(|button| button.label)
            .collect()
    }
}

/// A message of a language's files, as far as its first argument or line break.
pub fn phrase(language: &str, key: &str) -> String {
    let files = std::fs::read_dir(format!(
        "{}/assets/i18n/{language}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    let messages: String = files
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    let start = format!("{key} = ");
    let value = messages
        .lines()
        .find_map(|line| line.strip_prefix(&start)?.split('{').next());
    value
        .filter(|value| !value.is_empty())
        .unwrap_or_else(|| panic!("{language} has no plain {key}"))
        .to_owned()
}
