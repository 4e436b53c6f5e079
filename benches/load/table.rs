//! Two people who play one random rated game after another in a channel of their own.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use fanorona_bot::rules::{ByColor, Game, Reading, Turn, Variant};
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::standin::{Action, Discord, Message, Place, User};

pub const LIVE_GAMES: usize = 1000;
const TABLES_PER_SERVER: usize = 10;
/// How many tables act at once where the pace does not matter.
pub const AT_ONCE: usize = 32;
const PATIENCE: Duration = Duration::from_mins(1);
pub const BUSY: &str = "too busy";
/// What the bot leaves in a private placeholder when the real answer is public.
const DONE: &str = "✓";

pub struct Table {
    discord: Discord,
    pub place: Place,
    pub players: ByColor<User>,
    /// The board with which the current game began.
    pub first_board: Option<Message>,
    game: Game,
    random: fastrand::Rng,
}

pub struct Answer {
    pub sent: Instant,
    /// There is none if the bot said that it was busy.
    pub message: Option<Message>,
    /// Whether the first response came inside Discord's three seconds.
    pub in_time: bool,
}

impl Answer {
    /// The time from the interaction until the stand-in had all of the message.
    pub fn took(&self) -> Result<Duration> {
        Ok(self.message.as_ref().context("the bot was busy")?.changed - self.sent)
    }
}

impl Table {
    pub async fn open(
        discord: &Discord,
        place: Place,
        players: ByColor<User>,
        seed: u64,
    ) -> Result<Self> {
        let mut table = Self {
            discord: discord.clone(),
            place,
            players,
            first_board: None,
            game: Game::new(Variant::Standard.start()),
            random: fastrand::Rng::with_seed(seed),
        };
        table.begin().await?;
        Ok(table)
    }

    /// Tables with new players, on new servers.
    pub async fn open_many(discord: &Discord, count: usize) -> Result<Vec<Self>> {
        let servers: Vec<_> = (0..count.div_ceil(TABLES_PER_SERVER))
            .map(|_| discord.server())
            .collect();
        let open = |number: usize| {
            let players = ByColor::from_fn(|color| User::new(&format!("{color:?} {number}")));
            Self::open(
                discord,
                discord.channel(servers[number / TABLES_PER_SERVER]),
                players,
                number as u64,
            )
        };
        stream::iter(0..count)
            .map(open)
            .buffer_unordered(AT_ONCE)
            .try_collect()
            .await
    }

    /// Sends a `/move`, and waits for the board or for word that the bot is busy.
    pub async fn play(&mut self) -> Result<Answer> {
        let position = self.game.position();
        let turn = random_turn(&self.game, &mut self.random)?;
        let action = self
            .discord
            .slash(&self.players[position.side_to_move()], self.place, "move")
            .with("turn", typed(&self.game, turn));
        let answer = self.ask(action).await?;
        if let Some(message) = &answer.message {
            ensure!(
                is_board(message),
                "{turn} was answered with {:?}",
                message.text()
            );
            self.game.try_play(turn)?;
        }
        Ok(answer)
    }

    /// Begins the next game if this one is over.
    pub async fn carry_on(&mut self) -> Result<()> {
        if self.game.outcome().is_some() {
            self.game.truncate(0);
            self.begin().await?;
        }
        Ok(())
    }

    pub async fn play_turns(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            self.play().await?.took()?;
            self.carry_on().await?;
        }
        Ok(())
    }

    /// Sends the action, and waits for the next message in the channel.
    pub async fn ask(&self, action: Action) -> Result<Answer> {
        let since = self.discord.mark();
        let pending = action.send();
        let message = self
            .discord
            .try_message_after(self.place, since, PATIENCE, |message| {
                message.content != DONE
            });
        let Some(message) = message.await else {
            bail!("no answer in {PATIENCE:?}")
        };
        // The stand-in refuses a late response, so nothing is shown for such an interaction.
        let in_time = pending.try_reply(Duration::ZERO).await.is_some();
        Ok(Answer {
            sent: pending.sent,
            message: Some(message).filter(|said| !said.content.contains(BUSY)),
            in_time,
        })
    }

    async fn begin(&mut self) -> Result<()> {
        let discord = &self.discord;
        let ByColor { white, black } = &self.players;
        let challenge = || {
            discord
                .slash(white, self.place, "challenge")
                .with("opponent", black)
                .with("color", "white")
        };
        let offer = self.insist(challenge).await?;
        let board = self
            .insist(|| discord.press(black, &offer, "Accept"))
            .await?;
        ensure!(
            is_board(&board),
            "Accept was answered with {:?}",
            board.text()
        );
        self.first_board = Some(board);
        Ok(())
    }

    /// Asks again for as long as the bot is busy.
    async fn insist(&self, action: impl Fn() -> Action) -> Result<Message> {
        loop {
            if let Some(message) = self.ask(action()).await?.message {
                return Ok(message);
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }
}

pub fn random_turn(game: &Game, random: &mut fastrand::Rng) -> Result<Turn> {
    random
        .choice(game.position().turns())
        .context("a live game has a turn")
}

/// The turn as a player types it. A full stop ends a chain that could go on.
pub fn typed(game: &Game, turn: Turn) -> String {
    let mut text = turn.to_string();
    if !matches!(game.position().read(&text), Reading::Play(_)) {
        text.push('.');
    }
    text
}

fn is_board(message: &Message) -> bool {
    !message.is_private() && message.png().is_some()
}

pub fn check_contains(answer: &str, expected: &str) -> Result<()> {
    ensure!(
        answer.contains(expected),
        "the answer {answer:?} lacks {expected:?}"
    );
    Ok(())
}
