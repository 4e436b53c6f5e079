//! What is left after a person is erased or a server purged. Every table is searched, so that a new
//! one cannot be forgotten.

use super::*;
use crate::{
    host::PuzzleRequest,
    model::{Exploration, Format, Legs, PlayerSettings},
    rules::{Game, record::Record},
};

const ERASED: UserId = UserId(777_000_333);
const NONE: [&str; 0] = [];

impl World {
    /// Leaves a row about the person, and about their server, in every table that can hold one.
    async fn use_everything(&self, user: UserId, origin: Origin) {
        self.choose(user, |settings| settings.dm = true).await;
        let finished = self.start_at(origin, [user, BLACK], "3d").await;
        self.turns(finished, 2).await;
        self.resign(finished, Color::Black).await;
        let live = self.start_at(origin, [user, BLACK], "3d").await;
        self.turns(live, 1).await;
        self.try_turn(&self.state(live).await).await.unwrap();

        let mut caller = self.arriving(user, origin);
        caller.identity.nickname = Some("Zoky".into());
        let caller = self.recognized(caller).await;
        self.challenge(&caller, terms("3d")).await;
        let thread = Some(ChannelId(origin.place.channel.0 * 10));
        let start = self.try_computer_game(&caller, thread).await;
        self.begun(start).await;

        let game = Game::new(Variant::Dimy.start());
        let record = Record::new(game.clone());
        self.host.pastes().keep(&caller, &record).await.unwrap();
        let puzzles = self.host.puzzles();
        let question = puzzles
            .open(&caller, PuzzleRequest::Daily(None))
            .await
            .unwrap();
        self.solve(&caller, question).await;
        puzzles.give_up(&caller, question.puzzle).await.unwrap();
        let tree = Exploration::new(&game);
        self.host.explorer().keep(&caller, &tree).await.unwrap();

        self.hear(PlaceNews::Joined(origin.place.guild.unwrap()))
            .await;
        let moderator = Caller {
            rights: self.moderator().await.rights,
            ..self.caller_at(MODERATOR, origin).await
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
            .set_channel(&moderator, Some(origin.place.channel))
            .await
            .unwrap();
        let banned = self.arriving(UserId(555), origin).identity;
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

    /// The tables in use, without those that are about no person or server.
    async fn tables_about_someone(&self) -> Vec<String> {
        let mut tables = self.tables_in_use().await;
        tables.retain(|table| table != "heartbeats" && table != "puzzle_ratings");
        tables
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
    world.forget(ERASED).await;
    for trace in ["777000333", "Zoky"] {
        assert_eq!(world.database.tables_holding(trace).await, NONE);
    }
    assert_eq!(world.work().await, [Notice::Ended]);

    let of_others = "bans boards jobs ledger matches news opening_counts opening_turns outbox \
                     players ratings rulings season_ranks season_scores servers showings \
                     standing_bands tournaments traces turns";
    let of_others: Vec<_> = of_others.split(' ').collect();
    assert_eq!(world.tables_about_someone().await, of_others);

    let mut db = world.read().await;
    let games = db.matches_after(None).await.unwrap();
    assert_eq!(
        games
            .iter()
            .map(|state| state.seats.black.user())
            .collect::<Vec<_>>(),
        [Some(BLACK); 2]
    );
    let erased = games[0].seats.white.player().unwrap();
    assert_eq!(erased.settings, PlayerSettings::default());
    assert_eq!(db.ratings_of(erased.id).await.unwrap(), Vec::new());
}

#[tokio::test]
async fn an_erased_stranger_leaves_no_trace_of_their_place() {
    let world = World::new().await;
    let id = world.start_across(ELSEWHERE, "3d").await;
    world.turns(id, 2).await;
    world.forget(BLACK).await;
    assert_eq!(world.database.tables_holding("555000111").await, NONE);
    assert_eq!(world.work().await, [Notice::Ended]);
    assert_eq!(
        world.state(id).await.outcome.unwrap().winner,
        Some(Color::White)
    );

    world.forget(WHITE).await;
    assert_eq!(world.find(id).await, None, "nobody is left to see it");
}

#[tokio::test]
async fn a_purged_server_leaves_only_what_is_its_players_own() {
    let world = World::new().await;
    Box::pin(world.use_everything(WHITE, ELSEWHERE)).await;
    world.hear(PlaceNews::Removed(OTHER_GUILD)).await;
    world.pass(DAY * 30).await;
    world.clear_up().await;
    for trace in [&OTHER_GUILD.to_string(), "555000111", "Zoky"] {
        assert_eq!(world.database.tables_holding(trace).await, NONE);
    }
    let their_own = [
        "ledger",
        "players",
        "puzzle_tries",
        "puzzlers",
        "ratings",
        "season_scores",
        "standing_bands",
    ];
    assert_eq!(world.tables_about_someone().await, their_own);

    let white = world.caller(WHITE).await.player.unwrap();
    let ratings = world.read().await.ratings_of(white.id).await.unwrap();
    let servers: Vec<_> = ratings.iter().map(|(pool, _)| pool.server).collect();
    assert_eq!(servers, [None], "only the global rating is left");
}

#[tokio::test]
async fn a_purge_leaves_a_strangers_game_to_the_other_side_and_lets_it_end() {
    let world = World::new().await;
    let id = world.start_across(ELSEWHERE, "3d").await;
    world.turns(id, 2).await;
    world.hear(PlaceNews::Removed(OTHER_GUILD)).await;
    world.turns(id, 1).await;
    world.pass(DAY * 30).await;
    world.clear_up().await;
    for trace in [&OTHER_GUILD.to_string(), "555000111"] {
        assert_eq!(world.database.tables_holding(trace).await, NONE);
    }
    assert_eq!(world.work().await, [Notice::Ended]);
    assert_eq!(
        world.state(id).await.outcome.unwrap().winner,
        Some(Color::White)
    );
}
