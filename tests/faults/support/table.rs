//! A game that the fault tests play, and that they know only from what its players are shown.

use fanorona_bot::rules::{Color, Game, Reading, Turn, Variant};

use crate::standin::{Action, Discord, Mark, Message, Place, User};

pub fn has_button(label: &str) -> impl Fn(&Message) -> bool {
    move |message| message.button(label).is_some()
}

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
        let [white, black] = &players;
        let challenge = Self::challenge(discord, place, white, variant);
        let offer = Self::offer(discord, place, challenge).await;
        discord.press(black, &offer, "Accept").await;
        let board = discord.board_after(place, offer.mark()).await;
        Self::seated(discord, players, variant, board)
    }

    /// Returns the message with Accept that `action` brings. If the bot defers, that is not its
    /// first answer.
    pub async fn offer(discord: &Discord, place: Place, action: Action) -> Message {
        let since = discord.mark();
        action.await;
        discord
            .message_after(place, since, has_button("Accept"))
            .await
    }

    pub fn challenge(discord: &Discord, place: Place, white: &User, variant: &str) -> Action {
        discord
            .slash(white, place, "challenge")
            .with("color", "white")
            .with("variant", variant)
    }

    pub fn seated(discord: &Discord, players: [User; 2], variant: &str, board: Message) -> Self {
        // The button's id is like `move:7~stamp`.
        let button = board.button("Move").unwrap();
        let number = button.custom_id.split([':', '~']).nth(1).unwrap();
        let id = number.parse().unwrap();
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
        let (user, board) = &sides[0];
        if !board.content.contains(&format!("⚪ {}", user.mention())) {
            sides.reverse();
        }
        let [(white, board), (black, blacks_board)] = sides;
        Self {
            blacks_place: Some(blacks_board.place),
            ..Self::seated(discord, [white, black], variant, board)
        }
    }

    fn side_to_move(&self) -> Color {
        self.game.position().side_to_move()
    }

    pub fn player(&self, color: Color) -> &User {
        let [white, black] = &self.players;
        match color {
            Color::White => white,
            Color::Black => black,
        }
    }

    fn place_of(&self, color: Color) -> Place {
        match color {
            Color::White => self.place,
            Color::Black => self.blacks_place.unwrap_or(self.place),
        }
    }

    pub fn mover(&self) -> &User {
        self.player(self.side_to_move())
    }

    pub fn movers_place(&self) -> Place {
        self.place_of(self.side_to_move())
    }

    /// The player who is not on move.
    pub fn waiter(&self) -> &User {
        self.player(!self.side_to_move())
    }

    pub fn waiters_place(&self) -> Place {
        self.place_of(!self.side_to_move())
    }

    /// The turn that the tests play next, which is the first legal one.
    pub fn turn(&self) -> Turn {
        self.game.position().turns()[0]
    }

    /// The `/move` that plays `turn`.
    pub fn typing(&self, turn: Turn) -> Action {
        let mut text = turn.to_string();
        if !matches!(self.game.position().read(&text), Reading::Play(_)) {
            // A full stop ends a chain that could go on.
            text.push('.');
        }
        self.discord
            .slash(self.mover(), self.movers_place(), "move")
            .with("turn", text)
    }

    /// A test for whether a message is the public one that announces `turn`.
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

    /// Follows a turn whose board has come.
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

    /// Asks to resign, and returns the press of Confirm that would do it.
    pub async fn resignation(&self, user: &User) -> Action {
        let question = self.discord.slash(user, self.place, "resign").await;
        self.discord.press(user, &question, "Confirm")
    }

    pub async fn resign(&self, user: &User) {
        let confirm = self.resignation(user).await;
        confirm.await;
    }

    /// Waits for the game's last board.
    pub async fn result(&self) -> Message {
        self.discord
            .message_after(self.place, Mark::START, Self::is_result)
            .await
    }

    pub fn is_result(message: &Message) -> bool {
        !message.is_private() && message.button("Rematch").is_some()
    }

    /// Counts the public messages in the game's place that are `wanted`.
    pub fn count(&self, wanted: impl Fn(&Message) -> bool) -> usize {
        self.discord
            .posted(self.place)
            .iter()
            .filter(|message| wanted(message))
            .count()
    }
}
