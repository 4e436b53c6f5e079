use fanorona_bot::rules::{Color, Game, Reading, Turn, Variant};

use crate::standin::{Action, Discord, Mark, Message, Place, User};

/// A game as its players know it: only from the boards that they were shown.
pub struct Table {
    discord: Discord,
    pub id: i64,
    pub place: Place,
    /// White, then Black.
    pub players: [User; 2],
    /// Where Black plays, if the two are strangers.
    pub blacks_place: Option<Place>,
    pub game: Game,
    pub board: Message,
}

impl Table {
    pub async fn open(discord: &Discord, place: Place, players: [User; 2], variant: &str) -> Self {
        let offer = Self::offer(
            discord,
            place,
            Self::challenge(discord, place, &players[0], variant),
        )
        .await;
        discord.press(&players[1], &offer, "Accept").await;
        Self::seated(
            discord,
            players,
            variant,
            discord.board_after(place, offer.mark()).await,
        )
    }

    /// The message with Accept that the action brings, which is not its first answer if that was deferred.
    pub async fn offer(discord: &Discord, place: Place, action: Action) -> Message {
        let since = discord.mark();
        action.await;
        discord
            .message_after(place, since, |message| message.button("Accept").is_some())
            .await
    }

    pub fn challenge(discord: &Discord, place: Place, white: &User, variant: &str) -> Action {
        discord
            .slash(white, place, "challenge")
            .with("color", "white")
            .with("variant", variant)
    }

    pub fn seated(discord: &Discord, players: [User; 2], variant: &str, board: Message) -> Self {
        let id = board
            .button("Move")
            .unwrap()
            .custom_id
            .split([':', '~'])
            .nth(1)
            .unwrap()
            .parse()
            .unwrap();
        let game = Game::new(variant.parse::<Variant>().unwrap().start());
        Self {
            discord: discord.clone(),
            id,
            place: board.place,
            players,
            blacks_place: None,
            game,
            board,
        }
    }

    /// The game of two who have sought one, from the first board that each was shown.
    pub fn of_strangers(discord: &Discord, mut sides: [(User, Message); 2], variant: &str) -> Self {
        sides.sort_by_key(|(user, board)| {
            !board.content.contains(&format!("⚪ {}", user.mention()))
        });
        let [(white, board), (black, blacks_board)] = sides;
        Self {
            blacks_place: Some(blacks_board.place),
            ..Self::seated(discord, [white, black], variant, board)
        }
    }

    pub fn mover(&self) -> &User {
        &self.players[usize::from(self.game.position().side_to_move() == Color::Black)]
    }

    pub fn movers_place(&self) -> Place {
        self.blacks_place
            .filter(|_| self.game.position().side_to_move() == Color::Black)
            .unwrap_or(self.place)
    }

    pub fn waiters_place(&self) -> Place {
        self.blacks_place
            .filter(|_| self.game.position().side_to_move() == Color::White)
            .unwrap_or(self.place)
    }

    pub fn waiter(&self) -> &User {
        &self.players[usize::from(self.game.position().side_to_move() == Color::White)]
    }

    pub fn turn(&self) -> Turn {
        self.game.position().turns()[0]
    }

    pub fn typing(&self, turn: Turn) -> Action {
        let text = turn.to_string();
        let stop = if matches!(self.game.position().read(&text), Reading::Play(_)) {
            ""
        } else {
            "."
        };
        self.discord
            .slash(self.mover(), self.movers_place(), "move")
            .with("turn", text + stop)
    }

    /// Tells the public message that announces `turn`.
    pub fn announcing(&self, turn: Turn) -> impl Fn(&Message) -> bool + use<> {
        let news = format!("**{}** played `{turn}`", self.mover().name);
        move |message| !message.is_private() && message.content.contains(&news)
    }

    /// Waits for the board that shows `turn` to the other side.
    pub async fn see(&mut self, turn: Turn) -> Message {
        let board = self
            .discord
            .message_after(
                self.waiters_place(),
                self.board.mark(),
                self.announcing(turn),
            )
            .await;
        self.saw(turn, board.clone());
        board
    }

    pub fn saw(&mut self, turn: Turn, board: Message) {
        self.game.try_play(turn).unwrap();
        self.board = board;
    }

    /// Sends a turn, and waits for nothing.
    pub fn send(&self) -> Turn {
        assert!(self.typing(self.turn()).send().delivered);
        self.turn()
    }

    pub async fn play(&mut self) -> Message {
        self.see(self.send()).await
    }

    /// The press of Confirm that resigns.
    pub async fn resignation(&self, user: &User) -> Action {
        self.discord.press(
            user,
            &self.discord.slash(user, self.place, "resign").await,
            "Confirm",
        )
    }

    pub async fn result(&self) -> Message {
        self.discord
            .message_after(self.place, Mark::START, Self::is_result)
            .await
    }

    pub fn is_result(message: &Message) -> bool {
        !message.is_private() && message.button("Rematch").is_some()
    }

    pub fn count(&self, wanted: impl Fn(&Message) -> bool) -> usize {
        self.discord
            .posted(self.place)
            .iter()
            .filter(|message| wanted(message))
            .count()
    }
}
