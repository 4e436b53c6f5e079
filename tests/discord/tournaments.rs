//! `/tournament`.

mod evenings;
mod threads;

use fanorona_bot::rules::{Variant, record};

use crate::{
    discord::club::{Club, OPENING, Reads, Table},
    standin::{Action, ChannelKind, Mark, Message, Permissions, SERVER, User},
};

/// A tournament, and the people in it.
struct Event<'a> {
    club: &'a Club,
    organiser: User,
    players: Vec<User>,
    poster: Message,
}

impl<'a> Event<'a> {
    async fn start(club: &'a Club, names: &[&str], options: impl FnOnce(Action) -> Action) -> Self {
        let players = names.iter().map(|name| User::new(name)).collect();
        Self::start_among(club, players, options).await
    }

    async fn start_among(
        club: &'a Club,
        players: Vec<User>,
        options: impl FnOnce(Action) -> Action,
    ) -> Self {
        let event = Self::open(club, players, options).await;
        event.ask("start").await;
        event
    }

    /// Creates a tournament, and has the players join.
    async fn open(
        club: &'a Club,
        players: Vec<User>,
        options: impl FnOnce(Action) -> Action,
    ) -> Self {
        let organiser = User::organiser("Org");
        let poster = club
            .public(options(
                club.ask(&organiser, "tournament create")
                    .with("name", "*Cup*"),
            ))
            .await;
        for player in &players {
            club.press(player, &poster, "Join").await;
        }
        Self {
            club,
            organiser,
            players,
            poster,
        }
    }

    fn ask(&self, command: &str) -> Action {
        self.club
            .ask(&self.organiser, &format!("tournament {command}"))
    }

    /// Waits for the tournament's game with this index, in the order of their first boards.
    async fn table(&self, index: usize) -> Table {
        let club = self.club;
        let is_first_board = |message: &Message| message.content.contains("for your first turn");
        let find = || {
            club.all_messages()
                .into_iter()
                .filter(is_first_board)
                .nth(index)
        };
        let board = club.until("a first board", find).await;

        let seated_as = |stone| {
            let is_seated = |user: &&User| {
                board
                    .content
                    .contains(&format!("{stone} **{}**", user.name))
            };
            let player = self.players.iter().find(is_seated);
            player.unwrap_or_else(|| panic!("{:?}", board.content))
        };
        let players = [seated_as("⚪"), seated_as("⚫")];
        club.follow(board, players, Variant::Standard.start())
    }

    /// Waits for the public message in the tournament's channel that says `text`.
    async fn told(&self, text: &str) -> Message {
        let wanted = |message: &Message| !message.is_private() && message.content.contains(text);
        self.club
            .message_after(self.club.place, Mark::START, wanted)
            .await
    }
}

#[tokio::test]
async fn a_round_robin_runs_by_itself_to_a_podium_a_trophy_and_an_export() {
    let club = Club::open().await;
    let event = Event::start(&club, &["Ann", "Bo", "=1+1"], |create| {
        create.with("format", "round-robin")
    })
    .await;
    club.current(&event.poster)
        .unwrap()
        .says("Players: 3")
        .says("\\*Cup\\*");
    for round in 0..3 {
        let mut table = event.table(round).await;
        assert_eq!(table.board.pings.len(), 2);
        let [thread] = club.threads(club.place).try_into().unwrap();
        assert_eq!(table.board.place, thread.place);
        assert!(thread.members.contains(&table.players.white.id));
        assert!(thread.members.contains(&table.players.black.id));
        table.play_all(&OPENING).await;
        // Whoever joined later loses.
        let seated = [table.players.white.id, table.players.black.id];
        let loser = event
            .players
            .iter()
            .rfind(|user| seated.contains(&user.id))
            .unwrap();
        let last = club.resign(loser, table.board.place).await;
        assert_eq!(last.labels(), ["Standings", "Replay", "Analyze", "Share"]);
    }

    let podium = event.told("Well played").await;
    assert!(
        podium
            .says(&format!("🏆 {}", event.players[0].mention()))
            .png()
            .is_some()
    );
    let standings = club.public(event.ask("standings")).await;
    standings
        .pictures("1. Ann 2;")
        .pictures("3. =1+1 0")
        .omits("Ann");
    club.tap(&club.cy, &standings, &["Tie-breaks"])
        .await
        .says("Sonneborn-Berger");
    let poster = club.standing(club.place).remove(0);
    assert_eq!(poster.says("It is over").labels(), ["Standings"]);
    club.ask(&event.players[0], "profile")
        .await
        .says("🏆 Winner of **\\*Cup\\***");

    let since = club.mark();
    let table = club.private(event.ask("export")).await;
    let csv = String::from_utf8(table.files[0].bytes.to_vec()).unwrap();
    assert!(
        csv.contains("\n1,Ann,2,") && csv.contains("\n3,'=1+1,0,"),
        "{csv}"
    );
    let games = club
        .message_after(club.place, since, |message| {
            message.content.contains("as records")
        })
        .await;
    let records = record::read_bytes(&games.files[0].bytes).unwrap();
    assert_eq!(records.len(), 3);
    for (game, round) in records.iter().zip(["1", "2", "3"]) {
        assert_eq!(
            game.other_tags(),
            [
                ("Event".into(), "*Cup*".into()),
                ("Round".into(), round.into())
            ]
        );
    }

    let question = event
        .ask("result")
        .with("game", "3")
        .with("winner", "neither")
        .await;
    club.tap(&event.organiser, &question, &["Confirm"])
        .await
        .says("0–0");
    event.told("**Org** has set game 3").await;

    let question = event
        .ask("disqualify")
        .with("player", &event.players[0])
        .await;
    club.tap(&event.organiser, &question, &["Confirm"]).await;
    let since = event.told("**Org** has disqualified").await.mark();
    club.message_after(club.place, since, |message| {
        message.content.contains("Well played")
    })
    .await
    .says(&format!("🏆 {}", event.players[1].mention()));
    club.ask(&event.players[0], "profile").await.omits("Winner");
    club.ask(&User::moderator("Mod"), "moderate log")
        .await
        .says("**Org** disqualified **Ann** from **\\*Cup\\***")
        .says("**Org** set game 3 of **\\*Cup\\*** to 0–0");
}

#[tokio::test]
async fn a_pair_plays_both_colours_from_one_opening_and_the_organiser_can_remove_and_cancel() {
    let club = Club::open().await;
    let event = Event::start(&club, &["Ann", "Bo", "Cy"], |create| {
        create.with("games", 2)
    })
    .await;
    assert!(
        event
            .told("has the bye")
            .await
            .pings_only(&event.players[2])
    );

    let first = event.table(0).await;
    club.resign(&first.players.white, first.board.place).await;
    let second = event.table(1).await;
    second.board.says("game 2 of 2").says("is made for");
    let records = club.records().await;
    assert_eq!(records[0].game.turns(), records[1].game.turns());
    assert_eq!(first.players.white.id, second.players.black.id);

    let leaver = &second.players.white;
    let question = event.ask("remove").with("player", leaver).await;
    club.tap(&event.organiser, &question, &["Confirm"]).await;
    event.told("Round 2 of").await;
    club.ask(leaver, "tournament cancel")
        .await
        .says("Manage Events");
    event.table(2).await;
    club.press(leaver, &event.poster, "Join")
        .await
        .says("cannot join it again");

    club.tap(&event.organiser, &event.ask("cancel").await, &["Confirm"])
        .await;
    event.told("is cancelled").await;
}

#[tokio::test]
async fn an_increment_in_words_is_not_added_to_the_time() {
    let club = Club::open().await;
    let organiser = User::organiser("Org");
    let create = |time: &str| {
        club.ask(&organiser, "tournament create")
            .with("name", "Cup")
            .with("time", time)
    };
    club.refuses(create("10 min 5 sec"), "more than one way")
        .await;
    club.public(create("10 min 5 sec increment"))
        .await
        .says("10 minutes each, plus 5 s a turn");
}

#[tokio::test]
async fn one_that_has_a_time_starts_by_itself() {
    let club = Club::open().await;
    let organiser = User::organiser("Org");
    let create = club
        .ask(&organiser, "tournament create")
        .with("name", "Cup")
        .with("starts", "in 1 second");
    let poster = club.public(create).await;
    club.message_after(club.place, poster.says("<t:").mark(), |message| {
        message.content.contains("fewer than 3")
    })
    .await;
}

#[tokio::test]
async fn the_moment_is_suggested_while_a_start_is_typed() {
    let club = Club::open().await;
    let organiser = User::organiser("Org");
    let create = |starts: &str| {
        club.ask(&organiser, "tournament create")
            .with("name", "Cup")
            .with("starts", starts)
    };
    assert_eq!(create("").suggestions().await.len(), 3);
    assert!(create("samedi 18 h").suggestions().await.is_empty());

    let typed = "samedi 18 h 30 Antananarivo";
    let [choice] = create(typed).suggestions().await.try_into().unwrap();
    assert!(
        choice.label.contains(" 18:30 UTC+3 · Saturday, in "),
        "{choice:?}"
    );
    let date = choice.value.split(' ').next().unwrap();
    let moment: jiff::Timestamp = format!("{date}T15:30Z").parse().unwrap();
    for starts in [typed, &choice.value, &choice.label] {
        club.public(create(starts))
            .await
            .says(&format!("<t:{}:F>", moment.as_second()));
    }

    let unclear = "tomorrow 8:30 UTC";
    let [morning, evening] = create(unclear).suggestions().await.try_into().unwrap();
    assert!(morning.value.ends_with(" 08:30 UTC"), "{morning:?}");
    assert!(evening.value.ends_with(" 20:30 UTC"), "{evening:?}");
    club.refuses(create(unclear), "more than one way")
        .await
        .says(" 08:30 UTC`")
        .says(" 20:30 UTC`");
    club.refuses(create("18:00 UTC 3"), "cannot place `3`")
        .await;
    club.refuses(create("monday tuesday 18:00 UTC"), "No day and time fits")
        .await;
}

#[tokio::test]
async fn what_could_not_run_is_refused_at_creation_with_its_cause() {
    let club = Club::open().await;
    let organiser = User::organiser("Org");
    let create = |place| {
        club.slash(&organiser, place, "tournament create")
            .with("name", "Cup")
    };
    club.refuses(
        club.ask(&club.ann, "tournament create").with("name", "Cup"),
        "Manage Events",
    )
    .await;
    club.refuses(create(club.thread(club.place)), "cannot hold another")
        .await;
    for kind in [ChannelKind::Voice, ChannelKind::Announcements] {
        let place = club.channel(SERVER);
        club.set_kind(place, kind);
        club.refuses(create(place), "kind of channel").await;
    }
    club.refuses(
        create(club.channel(club.server_without_bot())),
        "not a member of this server",
    )
    .await;
    club.refuses(
        create(club.place).with("starts", "saturday 18:00"),
        "time zone",
    )
    .await;
    club.set_app_permissions(
        club.place,
        Permissions::USUAL - Permissions::CREATE_PUBLIC_THREADS,
    );
    club.refuses(create(club.place), "Create Public Threads")
        .await;
    club.refuses(
        club.ask(&organiser, "tournament standings"),
        "has had no tournament",
    )
    .await;
}
