//! Every table is searched, so that one which is added later cannot be forgotten.

use super::*;
use crate::{
    host::PuzzleRequest,
    model::{Exploration, Format, Legs, Level, PlayerSettings},
    rules::{Game, record::Record},
};

const ERASED: UserId = UserId(777_000_333);
const NONE: [&str; 0] = [];

impl World {
    /// Leaves a row about the person, and about their server, in every table that can hold one.
    async fn use_everything(&self, user: UserId, spot: Spot) {
        self.choose(user, |settings| settings.dm = true).await;
        let finished = self.start_at(spot, [user, BLACK], "3d").await;
        self.turns(finished, 2).await;
        self.resign(finished, Color::Black).await;
        let live = self.start_at(spot, [user, BLACK], "3d").await;
        self.turns(live, 1).await;
        self.try_turn(&self.state(live).await).await.unwrap();

        let mut caller = self.arriving(user, spot);
        caller.identity.nickname = Some("Zoky".into());
        let caller = self.recognized(caller).await;
        self.challenge(&caller, terms("3d")).await;
        let thread = Some(ChannelId(spot.place.channel.0 * 10));
        self.begun(
            self.host
                .lobby()
                .play_computer(&caller, Level::default(), terms("3d"), thread)
                .await,
        )
        .await;
        self.host
            .pastes()
            .keep(&caller, &Record::new(Game::new(Variant::Dimy.start())))
            .await
            .unwrap();
        let question = self
            .host
            .puzzles()
            .open(&caller, PuzzleRequest::Daily)
            .await
            .unwrap();
        self.host
            .puzzles()
            .give_up(&caller, question.puzzle)
            .await
            .unwrap();
        self.host
            .explorer()
            .keep(
                &caller,
                &Exploration::new(&Game::new(Variant::Dimy.start())),
            )
            .await
            .unwrap();

        self.hear(PlaceNews::Joined(spot.place.guild.unwrap()))
            .await;
        let moderator = Caller {
            rights: self.moderator().await.rights,
            ..self.caller_at(MODERATOR, spot).await
        };
        let tournament = self
            .hold_tournament(&moderator, Format::Swiss, Legs::One)
            .await;
        self.host
            .tournaments()
            .join(&caller, &tournament)
            .await
            .unwrap();
        self.host
            .newsroom()
            .set_channel(&moderator, Some(spot.place.channel))
            .await
            .unwrap();
        let banned = self.arriving(UserId(555), spot).identity;
        self.host
            .moderation()
            .set_banned(&moderator, &banned, true, None)
            .await
            .unwrap();
        self.host
            .moderation()
            .propose(&moderator, finished, None, Some("Zoky cheated".into()))
            .await
            .unwrap();
    }

    /// Without those that are about nobody.
    async fn tables_in_use(&self) -> Vec<String> {
        let tables = self.database.tables_holding("").await.into_iter();
        tables
            .filter(|table| table != "heartbeats" && table != "puzzle_ratings")
            .collect()
    }
}

#[tokio::test]
async fn an_erased_person_leaves_only_their_number_in_other_peoples_games() {
    let world = World::new().await;
    Box::pin(world.use_everything(ERASED, HERE)).await;
    assert_eq!(
        world.database.tables_holding("777000333").await,
        ["outbox", "players"]
    );
    world.host.people().forget(ERASED).await.unwrap();
    for trace in ["777000333", "Zoky"] {
        assert_eq!(world.database.tables_holding(trace).await, NONE);
    }
    assert_eq!(world.work().await, [Notice::Ended]);
    let of_others = "bans boards jobs ledger matches news opening_counts opening_turns outbox players ratings rulings \
        season_ranks season_scores servers showings standing_bands tournaments traces turns";
    let of_others: Vec<_> = of_others.split(' ').collect();
    assert_eq!(world.tables_in_use().await, of_others);

    let mut db = world.database.store.read().await.unwrap();
    let games = db.matches_after(None).await.unwrap();
    assert_eq!(
        games
            .iter()
            .map(|state| state.seats.black.user())
            .collect::<Vec<_>>(),
        [Some(BLACK); 2]
    );
    let erased = games[0].seats.white.player().unwrap();
    assert_eq!(
        (erased.settings, db.ratings_of(erased.id).await.unwrap()),
        (PlayerSettings::default(), Vec::new())
    );
}

#[tokio::test]
async fn an_erased_stranger_leaves_no_trace_of_their_place() {
    let world = World::new().await;
    let id = world.start_across(ELSEWHERE, "3d").await;
    world.turns(id, 2).await;
    world.host.people().forget(BLACK).await.unwrap();
    assert_eq!(world.database.tables_holding("555000111").await, NONE);
    assert_eq!(world.work().await, [Notice::Ended]);
    assert_eq!(
        world.state(id).await.outcome.unwrap().winner,
        Some(Color::White)
    );

    world.host.people().forget(WHITE).await.unwrap();
    assert_eq!(world.find(id).await, None, "nobody is left to see it");
}

#[tokio::test]
async fn a_purged_server_leaves_only_what_is_its_players_own() {
    let world = World::new().await;
    Box::pin(world.use_everything(WHITE, ELSEWHERE)).await;
    world.hear(PlaceNews::Removed(OTHER_GUILD)).await;
    world.pass(DAY * 30).await;
    world.host.places().clear_up().await.unwrap();
    for trace in [&OTHER_GUILD.to_string(), "555000111", "Zoky"] {
        assert_eq!(world.database.tables_holding(trace).await, NONE);
    }
    let their_own = [
        "ledger",
        "players",
        "puzzle_tries",
        "puzzlers",
        "ratings",
        "season_ranks",
        "season_scores",
        "standing_bands",
    ];
    assert_eq!(world.tables_in_use().await, their_own);
    let (mut db, white) = (
        world.database.store.read().await.unwrap(),
        world.caller(WHITE).await.player.unwrap(),
    );
    assert!(
        db.ratings_of(white.id)
            .await
            .unwrap()
            .iter()
            .all(|(pool, _)| pool.server.is_none())
    );
}

#[tokio::test]
async fn a_purge_leaves_a_strangers_game_to_the_other_side_and_lets_it_end() {
    let world = World::new().await;
    let id = world.start_across(ELSEWHERE, "3d").await;
    world.turns(id, 2).await;
    world.hear(PlaceNews::Removed(OTHER_GUILD)).await;
    world.turns(id, 1).await;
    world.pass(DAY * 30).await;
    world.host.places().clear_up().await.unwrap();
    for trace in [&OTHER_GUILD.to_string(), "555000111"] {
        assert_eq!(world.database.tables_holding(trace).await, NONE);
    }
    assert_eq!(world.work().await, [Notice::Ended]);
    assert_eq!(
        world.state(id).await.outcome.unwrap().winner,
        Some(Color::White)
    );
}
