//! What one person or server asks for must not hold up everyone else.

use std::sync::mpsc::channel;

use super::*;
use crate::{
    engine::Priority,
    host::matches::check_not_in_play,
    model::{Level, OfferKind, Rung},
    rules::Position,
    store::testing::Meter,
};

/// This is more games than one slice of an erasure or a purge takes.
const MANY_GAMES: u64 = 30;
const ONLOOKER: UserId = UserId(500);

impl World {
    /// Keeps the only search thread busy until the result is dropped.
    fn occupy_the_engine(&self) -> impl Sized + use<> {
        let (started, has_started) = channel();
        let (release, released) = channel::<()>();
        let job = move |_: &mut _| (started.send(()), released.recv());
        let searchers = &self.host.runtime.searchers;
        let busy = searchers.submit(Priority::Live, ONLOOKER, job).unwrap();
        has_started.recv().unwrap();
        (release, busy)
    }

    async fn start_against_computer(&self, level: i64) -> MatchId {
        let caller = self.caller(WHITE).await;
        let lobby = self.host.lobby();
        let terms = Terms {
            rated: false,
            ..terms("3d")
        };
        let start = lobby.play_computer(&caller, Rung::of(Level::new(level).unwrap()), terms, None);
        self.begun(start.await).await
    }

    /// Returns once a search is in the queue.
    async fn search_is_queued(&self) {
        while self.host.computer().searches_waiting() == 0 {
            tokio::task::yield_now().await;
        }
    }

    /// Starts a rated game in a channel of its own, and plays six random turns.
    async fn game_in_progress(&self, number: i64) -> MatchId {
        let origin = Origin::new(Some(GUILD), 100 + number, Venue::Channel);
        let players = [UserId(2 * number + 1), UserId(2 * number + 2)];
        let id = self.start_at(origin, players, "3d").await;
        let mut random = fastrand::Rng::with_seed(number as u64);
        for _ in 0..6 {
            let state = self.state(id).await;
            let mover = self.seated(&state, state.side_to_move()).await;
            let turn = random.choice(state.game.position().turns()).unwrap();
            let acted = self.play(&mover, &state, turn).await.unwrap();
            self.deliver(acted.deliveries).await;
        }
        id
    }

    /// Whether someone in another channel is refused help, and how many matches that replayed.
    async fn ask_the_guard(&self, position: Position) -> (bool, usize) {
        let onlooker = self.caller(ONLOOKER).await;
        Meter::take();
        let checked = check_not_in_play(&self.host.runtime, &onlooker, &[position]).await;
        let is_refused = match checked {
            Ok(()) => false,
            Err(Failure::Refused(Refusal::PositionInLiveGame)) => true,
            Err(failure) => panic!("{failure}"),
        };
        (is_refused, Meter::take().matches_replayed)
    }
}

#[tokio::test]
async fn turns_that_are_taken_back_leave_no_search_behind() {
    let world = World::new().await;
    let id = world.start_against_computer(6).await;
    let caller = world.caller(WHITE).await;
    let computer = world.host.computer();
    let _busy = world.occupy_the_engine();

    for _ in 0..3 {
        world.turns(id, 1).await;
        let state = world.state(id).await;
        let take_back = async {
            world.search_is_queued().await;
            let matches = world.host.matches();
            let offered = matches.offer(&caller, &state, OfferKind::Takeback).await;
            offered.unwrap();
        };
        let (answer, ()) = tokio::join!(computer.play(&state), take_back);
        assert!(answer.unwrap().is_none());
        assert_eq!(computer.searches_waiting(), 0);
    }
}

#[tokio::test]
async fn a_hint_and_a_draw_offer_are_given_up_when_their_game_ends() {
    let world = World::new().await;
    let id = world.start_against_computer(6).await;
    let caller = world.caller(WHITE).await;
    let state = world.state(id).await;
    let coach = world.host.coach();
    let matches = world.host.matches();
    let _busy = world.occupy_the_engine();

    let (hint, offer, aborted) = tokio::join!(
        coach.hint(&caller, &state),
        matches.offer(&caller, &state, OfferKind::Draw),
        matches.abort(&caller, &state),
    );
    aborted.unwrap();
    assert_eq!(action_error(hint), ActionError::Stale);
    assert_eq!(action_error(offer), ActionError::Stale);
    assert_eq!(world.host.computer().searches_waiting(), 0);
}

#[tokio::test]
async fn the_guard_replays_only_the_game_that_a_question_is_near() {
    let mut world = World::new().await;
    let mut games = Vec::new();
    for number in 0..4 {
        games.push(world.game_in_progress(number).await);
    }
    // The guard needs nothing of the process in which the turns were played.
    world.restart_after(seconds(1));
    let start = Variant::Standard.start();
    let position = world.state(games[3]).await.game.position();
    assert_eq!(world.ask_the_guard(start).await, (false, 0));
    assert_eq!(world.ask_the_guard(position).await, (true, 1));

    world.database.forget_positions_in_sight(games[3]).await;
    assert_eq!(world.ask_the_guard(start).await, (false, 1));
    assert_eq!(world.ask_the_guard(position).await, (true, 1));

    world.resign(games[3], Color::Black).await;
    assert_eq!(world.ask_the_guard(position).await, (false, 0));
}

#[tokio::test]
async fn a_busy_player_is_erased_in_slices() {
    let world = World::new().await;
    for _ in 0..MANY_GAMES {
        let against_computer = world.start_against_computer(1).await;
        let state = world.state(against_computer).await;
        let caller = world.caller(WHITE).await;
        let aborted = world.host.matches().abort(&caller, &state).await;
        world.deliver(aborted.unwrap().deliveries).await;
        world.pass(HOUR).await;
    }
    play_strangers(&world).await;

    Meter::take();
    world.forget(WHITE).await;
    assert_eq!(world.all_matches().await.len() as u64, MANY_GAMES);
    world.forget(BLACK).await;
    assert!(Meter::take().largest_change < MANY_GAMES);
    assert!(!world.has_rows_in("matches").await);
}

#[tokio::test]
async fn a_server_that_met_many_strangers_is_purged_in_slices() {
    let world = World::new().await;
    world.hear(PlaceNews::Joined(OTHER_GUILD)).await;
    play_strangers(&world).await;
    world.hear(PlaceNews::Removed(OTHER_GUILD)).await;
    world.pass(DAY * 30).await;

    Meter::take();
    world.clear_up().await;
    assert!(Meter::take().largest_change < MANY_GAMES);
    assert!(world.database.tables_holding("555000111").await.is_empty());
    assert_eq!(world.all_matches().await.len() as u64, MANY_GAMES);
}

async fn play_strangers(world: &World) {
    for _ in 0..MANY_GAMES {
        let id = world.start_across(ELSEWHERE, "3d").await;
        world.turns(id, 2).await;
        world.resign(id, Color::Black).await;
    }
    world.pass(HOUR).await;

    // The worker would have deleted the old boards by now.
    let mut tx = world.write().await;
    let now = world.host.now();
    tx.forget_boards_replaced_before(now).await.unwrap();
    tx.commit().await.unwrap();
}
