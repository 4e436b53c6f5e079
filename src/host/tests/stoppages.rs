//! A clock runs only while its player could move.

use async_trait::async_trait;

use super::*;
use crate::{
    host::Lookout,
    model::{Place, Timestamp},
    store::Heartbeat,
};

const MINUTE: Duration = Duration::from_mins(1);

/// What Discord says when it is asked.
#[derive(Clone, Copy)]
struct DiscordsWord {
    is_heard: bool,
    is_open: Option<bool>,
}

const ALL_WELL: DiscordsWord = DiscordsWord {
    is_heard: true,
    is_open: Some(true),
};

#[async_trait]
impl Lookout for DiscordsWord {
    async fn hears(&self, _: Shard) -> bool {
        self.is_heard
    }

    async fn is_open(&self, _: ChannelId) -> Option<bool> {
        self.is_open
    }
}

impl World {
    /// Runs the shard's jobs, and returns whether the match is still live.
    async fn survives(&self, id: MatchId, shard: Shard, word: DiscordsWord) -> bool {
        for job in self.host.jobs().due(shard, 10).await.unwrap() {
            self.host.jobs().run(job, &word).await.unwrap();
        }
        self.state(id).await.is_live()
    }

    /// The flag falls after exactly `left` more.
    async fn assert_flags_after(&self, id: MatchId, left: Duration) {
        let instant = Duration::from_millis(1);
        self.pass(left.saturating_sub(instant)).await;
        assert!(self.survives(id, Shard::ONLY, ALL_WELL).await);
        self.pass(instant).await;
        assert!(!self.survives(id, Shard::ONLY, ALL_WELL).await);
    }

    /// What the router does after it has answered any request. Returns how many turns it showed.
    async fn use_the_bot(&self, user: UserId) -> usize {
        let caller = self.caller_at(user, DM).await;
        let clocks = self.host.clocks();
        let unseen = clocks.unseen_turns(&caller).await.unwrap();
        for state in &unseen {
            clocks.note_shown(&caller, state).await.unwrap();
        }
        unseen.len()
    }

    async fn fail_to_answer(&self, user: UserId) {
        self.host.clocks().note_unanswered(&self.caller(user).await);
    }
}

/// White has used 10 s of the 30 for the third turn.
async fn game_with_20_s_left() -> (World, MatchId) {
    let (world, id) = game_after(2, "30s").await;
    world.pass(seconds(10)).await;
    (world, id)
}

#[tokio::test]
async fn a_turn_begins_when_its_board_arrives_however_soon_or_late() {
    for delay in [Duration::from_millis(300), seconds(60), 9 * HOUR] {
        let (world, id) = game_after(2, "30s").await;
        let acted = world.try_turn(&world.state(id).await).await.unwrap();
        world.pass(delay).await;
        assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
        world.deliver(acted.deliveries).await;
        world.assert_flags_after(id, seconds(30)).await;
    }
}

#[tokio::test]
async fn no_flag_falls_between_the_tries_of_a_failing_board() {
    let (world, id) = game_after(2, "30s").await;
    let acted = world.try_turn(&world.state(id).await).await.unwrap();
    let mut tries = acted.deliveries;
    for _ in 0..40 {
        for delivery in tries {
            world.host.outbox().failed(delivery, None).await.unwrap();
        }
        world.pass(MINUTE).await;
        assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
        tries = world.claim(Shard::ONLY).await;
    }
    drop(tries);
    world.pass(15 * MINUTE).await;
    assert_eq!(world.work().await, [Notice::Played(1)]);
    world.assert_flags_after(id, seconds(30)).await;
}

#[tokio::test]
async fn a_board_that_is_noted_after_an_outage_of_the_database_costs_none_of_it() {
    let (world, id) = game_after(2, "30s").await;
    let mut acted = world.try_turn(&world.state(id).await).await.unwrap();
    world
        .host
        .outbox()
        .delivered(acted.deliveries.remove(0), None);
    world.stall(HOUR);
    assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
    world.host.outbox().store_receipts().await.unwrap();
    world.assert_flags_after(id, seconds(30)).await;
}

#[tokio::test]
async fn a_board_that_its_player_shuts_out_stops_no_clock() {
    let world = World::new().await;
    let id = world.start_across(DM, "30s").await;
    let acted = world.try_turn(&world.state(id).await).await.unwrap();
    for delivery in &acted.deliveries {
        world
            .host
            .outbox()
            .refused_by_player(delivery)
            .await
            .unwrap();
    }
    world.assert_flags_after(id, seconds(30)).await;
}

#[tokio::test]
async fn a_servers_outage_costs_nothing_even_across_a_restart() {
    let (mut world, id) = game_with_20_s_left().await;
    world.hear(PlaceNews::Unavailable(GUILD)).await;
    world.pass(2 * DAY).await;
    assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
    world.restart_after(HOUR);
    assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
    world.pass(HOUR).await;
    world.hear(PlaceNews::Joined(GUILD)).await;
    world.assert_flags_after(id, seconds(20)).await;
}

#[tokio::test]
async fn an_outage_counts_from_its_news_in_whatever_order_that_is_stored() {
    let (world, id) = game_with_20_s_left().await;
    let places = world.host.places();
    let [begins, ends] = [PlaceNews::Unavailable(GUILD), PlaceNews::Joined(GUILD)];
    places.note(&begins);
    world.pass(MINUTE).await;
    assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
    places.store(&begins).await.unwrap();

    places.note(&ends);
    places.store(&ends).await.unwrap();
    places.store(&begins).await.unwrap();
    world.assert_flags_after(id, seconds(20)).await;
}

#[tokio::test]
async fn a_request_from_a_server_ends_its_outage() {
    let (world, id) = game_with_20_s_left().await;
    world.hear(PlaceNews::Unavailable(GUILD)).await;
    world.pass(HOUR).await;
    world.caller(BLACK).await;
    world.assert_flags_after(id, seconds(20)).await;
}

#[tokio::test]
async fn a_flag_waits_while_the_gateway_is_silent_and_the_silence_is_excused() {
    let (world, id) = game_with_20_s_left().await;
    let last_heard = world.host.now();
    world.pass(seconds(21)).await;
    let silence = DiscordsWord {
        is_heard: false,
        ..ALL_WELL
    };
    assert!(world.survives(id, Shard::ONLY, silence).await);
    world.host.clocks().note_outage(Shard::ONLY, last_heard);
    assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
    world.assert_flags_after(id, seconds(20)).await;
}

#[tokio::test]
async fn a_player_whose_taps_fail_loses_no_time_and_is_then_shown_the_board_again() {
    let (world, id) = game_with_20_s_left().await;
    for _ in 0..20 {
        world.fail_to_answer(WHITE).await;
        world.host.clocks().stop_for_unanswered().await.unwrap();
        world.pass(seconds(9)).await;
        assert_eq!(world.work().await, []);
    }
    world.pass(seconds(1)).await;
    assert_eq!(world.work().await, [Notice::ShownAgain]);
    world.assert_flags_after(id, seconds(20)).await;
}

#[tokio::test]
async fn a_flag_asks_for_itself_whether_a_tap_has_failed() {
    for (user, is_excused) in [(WHITE, true), (BLACK, false)] {
        let (world, id) = game_with_20_s_left().await;
        world.fail_to_answer(user).await;
        world.pass(seconds(20)).await;
        assert_eq!(world.survives(id, Shard::ONLY, ALL_WELL).await, is_excused);
    }
}

#[tokio::test]
async fn a_tap_that_fails_after_the_deadline_saves_nobody() {
    let (world, id) = game_with_20_s_left().await;
    world.pass(seconds(20)).await;
    world.fail_to_answer(WHITE).await;
    assert!(!world.survives(id, Shard::ONLY, ALL_WELL).await);
}

#[tokio::test]
async fn with_no_place_left_a_clock_stands_until_its_player_uses_the_bot() {
    for news in [PlaceNews::ChannelDeleted, PlaceNews::ThreadLocked] {
        let (world, id) = game_with_20_s_left().await;
        world.hear(news(HERE.place)).await;
        world.pass(HOUR).await;
        assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
        assert_eq!(world.use_the_bot(BLACK).await, 0);
        world.pass(HOUR).await;
        assert_eq!(world.use_the_bot(WHITE).await, 1);
        assert_eq!(world.use_the_bot(WHITE).await, 0);
        world.assert_flags_after(id, seconds(20)).await;
    }
}

#[tokio::test]
async fn a_deleted_channel_saves_nobody_for_more_than_a_day_in_which_the_bot_is_up() {
    let (mut world, id) = game_with_20_s_left().await;
    world.hear(PlaceNews::ChannelDeleted(HERE.place)).await;
    world.pass(HOUR).await;
    world.restart_after(3 * DAY);
    assert!(world.survives(id, Shard::ONLY, ALL_WELL).await);
    world.assert_flags_after(id, 23 * HOUR + seconds(20)).await;
}

#[tokio::test]
async fn a_board_that_is_noted_after_its_place_has_gone_starts_no_clock() {
    let (world, id) = game_after(2, "30s").await;
    let acted = world.try_turn(&world.state(id).await).await.unwrap();
    world.hear(PlaceNews::ChannelDeleted(HERE.place)).await;
    world.deliver(acted.deliveries).await;
    world.pass(HOUR).await;
    assert_eq!(world.use_the_bot(BLACK).await, 1);
    world.assert_flags_after(id, seconds(30)).await;
}

#[tokio::test]
async fn removing_the_bot_keeps_a_stranger_waiting_for_no_more_than_a_day() {
    for deletes_channel_first in [false, true] {
        let world = World::new().await;
        let id = world.start_across(ELSEWHERE, "30s").await;
        world.turns(id, 3).await;
        if deletes_channel_first {
            world.hear(PlaceNews::ChannelDeleted(ELSEWHERE.place)).await;
        }
        world.hear(PlaceNews::Removed(OTHER_GUILD)).await;
        assert_eq!(world.work().await, [Notice::PlaceLost(Color::Black)]);
        world.assert_flags_after(id, DAY + seconds(30)).await;
    }
}

#[tokio::test]
async fn a_thread_goes_with_its_channel() {
    let world = World::new().await;
    let id = world.start_at(THREAD, [WHITE, BLACK], "30s").await;
    world.hear(PlaceNews::ChannelDeleted(HERE.place)).await;
    world.pass(HOUR).await;
    assert_eq!(world.work().await, []);
    assert_eq!(world.use_the_bot(WHITE).await, 1);
    world.assert_flags_after(id, seconds(30)).await;
}

#[tokio::test]
async fn the_opponent_is_told_why_a_clock_stands() {
    let world = World::new().await;
    world.start_across(ELSEWHERE, "30s").await;
    world.hear(PlaceNews::ChannelDeleted(HERE.place)).await;
    assert_eq!(world.work().await, [Notice::PlaceLost(Color::White)]);
}

#[tokio::test]
async fn after_a_restart_a_flag_first_asks_whether_the_place_is_still_there() {
    for is_open in [Some(true), Some(false), None] {
        let (mut world, id) = game_with_20_s_left().await;
        world.restart_after(HOUR);
        assert_eq!(world.work().await, []);
        world.pass(seconds(20)).await;
        let answer = DiscordsWord {
            is_open,
            ..ALL_WELL
        };
        let survives = world.survives(id, Shard::ONLY, answer).await;
        assert_eq!(survives, is_open != Some(true));
        if is_open == Some(false) {
            assert_eq!(world.time_left(id).await, seconds(20));
        }
    }
}

/// Two processes have a shard each. [`GUILD`] is on the first, which is the test's own.
const OWN: Shard = Shard { index: 0, count: 2 };
const OTHER: Shard = Shard { index: 1, count: 2 };
const ON_OTHER: Origin = Origin {
    place: Place {
        guild: Some(GuildId(1 << 22)),
        channel: ChannelId(9),
    },
    venue: Venue::Channel,
};

impl World {
    async fn beat_elsewhere(&self, decided_until: Timestamp) {
        let mut tx = self.write().await;
        let beat = Heartbeat {
            shard: OTHER,
            at: self.host.now(),
            decided_until,
        };
        tx.save_beat(beat).await.unwrap();
        tx.commit().await.unwrap();
    }
}

/// White's flag is just due on [`OWN`]. The other process has a request in hand from before.
async fn flag_due_in_one_of_two_processes() -> (World, MatchId) {
    let (mut world, id) = game_after(2, "30s").await;
    world.restart_after(Duration::ZERO);
    assert!(world.survives(id, OWN, ALL_WELL).await);
    world.pass_on(&[OWN], seconds(30)).await;
    world.beat_elsewhere(world.host.now() - seconds(1)).await;
    assert!(world.survives(id, OWN, ALL_WELL).await);
    (world, id)
}

#[tokio::test]
async fn a_flag_waits_for_what_another_process_got_in_time() {
    let (world, id) = flag_due_in_one_of_two_processes().await;
    world.beat_elsewhere(world.host.now()).await;
    assert!(!world.survives(id, OWN, ALL_WELL).await);
}

#[tokio::test]
async fn a_flag_does_not_wait_long_for_a_process_that_has_died() {
    let (world, id) = flag_due_in_one_of_two_processes().await;
    world.pass_on(&[OWN], seconds(15)).await;
    assert!(!world.survives(id, OWN, ALL_WELL).await);
}

#[tokio::test]
async fn a_turn_from_elsewhere_is_in_time_while_its_own_shard_is_down() {
    let mut world = World::new().await;
    let id = world.start_at(ON_OTHER, [WHITE, BLACK], "30s").await;
    world.restart_after(Duration::ZERO);
    world.beat_elsewhere(world.host.now()).await;
    world.pass_on(&[OWN], HOUR).await;

    let mut white = world.arriving(WHITE, DM);
    let people = world.host.people();
    people.recognize(&mut white, Some(OWN), true).await.unwrap();
    let state = world.state(id).await;
    let turn = state.game.position().turns()[0];
    let acted = world.play(&white, &state, turn).await.unwrap();
    assert_eq!(acted.state.game.turns(), [turn]);
}
