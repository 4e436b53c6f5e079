//! The order in which the worker sends messages, how it tries again, and the boards that it deletes.

use super::*;
use crate::model::{Announcement, Format, LEASE, Legs, OfferKind, Plan, Room};

const MINUTE: Duration = Duration::from_mins(1);

impl World {
    /// Plays a turn, and leaves its board to the worker.
    async fn turn_for_worker(&self, id: MatchId) {
        let acted = self.try_turn(&self.state(id).await).await.unwrap();
        let outbox = self.host.outbox();
        outbox.hand_over(acted.deliveries).await.unwrap();
    }

    async fn claim_one(&self) -> Delivery {
        let mut deliveries = self.claim(Shard::ONLY).await;
        assert_eq!(deliveries.len(), 1);
        deliveries.remove(0)
    }

    async fn choose_news_channel(&self, origin: Origin) {
        let guild = origin.place.guild.unwrap();
        self.hear(PlaceNews::Joined(guild)).await;
        let owner = Caller {
            rights: self.moderator().await.rights,
            ..self.caller_at(MODERATOR, origin).await
        };
        let newsroom = self.host.newsroom();
        let channel = Some(origin.place.channel);
        newsroom.set_channel(&owner, channel).await.unwrap();
    }

    /// Starts a tournament of two games [`HERE`], and leaves its first round to the worker.
    async fn pair_a_round(&self) {
        self.hear(PlaceNews::Joined(GUILD)).await;
        let tournaments = self.host.tournaments();
        let organiser = self.moderator().await;
        let plan = Plan::example(Format::Swiss, Legs::One);
        let poster = tournaments.create(&organiser, plan, Room::Threads);
        let poster = poster.await.unwrap();
        let Announcement::Tournament { id, .. } = poster.announcement() else {
            panic!("{poster:?}")
        };
        self.deliver(vec![poster]).await;

        let event = tournaments.load(id).await.unwrap().unwrap();
        for user in (11..=14).map(UserId) {
            let entrant = self.caller(user).await;
            tournaments.join(&entrant, &event).await.unwrap();
        }
        tournaments.start(&organiser, &event).await.unwrap();
        self.run_jobs(self.due_jobs().await).await;
    }

    async fn old_boards_due(&self) -> usize {
        let batch = self.host.outbox().old_boards(Shard::ONLY).await.unwrap();
        batch.iter().map(|old| old.messages.len()).sum()
    }
}

fn game_of(delivery: &Delivery) -> Option<MatchId> {
    delivery.announcement().about().map(|(id, _)| id)
}

#[tokio::test]
async fn a_wait_that_discord_names_uses_up_no_attempt() {
    let (world, id) = game_after(2, "3d").await;
    world.turn_for_worker(id).await;
    for _ in 0..110 {
        let delivery = world.claim_one().await;
        let outbox = world.host.outbox();
        outbox.failed(delivery, Some(MINUTE)).await.unwrap();
        assert!(world.claim(Shard::ONLY).await.is_empty());
        world.stall(MINUTE);
    }
}

#[tokio::test]
async fn a_board_is_tried_every_few_seconds_for_as_long_as_an_outage_lasts() {
    let (world, id) = game_after(2, "3d").await;
    world.turn_for_worker(id).await;
    for _ in 0..110 {
        let delivery = world.claim_one().await;
        world.host.outbox().met_outage(delivery).await.unwrap();
        assert!(world.claim(Shard::ONLY).await.is_empty());
        world.stall(seconds(16));
    }

    // After a day it is backed off like any other.
    world.stall(DAY);
    for _ in 0..2 {
        let delivery = world.claim_one().await;
        world.host.outbox().met_outage(delivery).await.unwrap();
        world.stall(seconds(16));
    }
    assert!(world.claim(Shard::ONLY).await.is_empty());
}

#[tokio::test]
async fn a_rounds_news_go_before_its_boards_unless_they_keep_failing() {
    let world = World::new().await;
    world.pair_a_round().await;
    let outbox = world.host.outbox();
    let news = world.claim_one().await;
    assert_eq!(game_of(&news), None);
    outbox.failed(news, None).await.unwrap();
    assert!(world.claim(Shard::ONLY).await.is_empty());

    world.pass(LEASE).await;
    outbox.failed(world.claim_one().await, None).await.unwrap();
    assert!(game_of(&world.claim_one().await).is_some());
}

#[tokio::test]
async fn boards_that_wait_for_threads_hold_up_nothing_else_in_their_channel() {
    let (world, id) = game_after(2, "3d").await;
    world.pair_a_round().await;
    world.deliver(vec![world.claim_one().await]).await;
    let first_board = world.claim_one().await;

    world.turn_for_worker(id).await;
    assert_eq!(world.work().await, [Notice::Played(1)]);

    let first_game = game_of(&first_board);
    let outbox = world.host.outbox();
    outbox.failed(first_board, Some(MINUTE)).await.unwrap();
    assert_ne!(game_of(&world.claim_one().await), first_game);
}

#[tokio::test]
async fn a_games_messages_keep_their_order_however_often_one_fails() {
    let (world, id) = game_after(2, "3d").await;
    world.turn_for_worker(id).await;
    let state = world.state(id).await;
    let caller = world.seated(&state, Color::White).await;
    let matches = world.host.matches();
    let offered = matches.offer(&caller, &state, OfferKind::Draw);
    drop(offered.await.unwrap());

    for _ in 0..5 {
        world.pass(15 * MINUTE).await;
        let board = world.claim_one().await;
        assert_eq!(board.announcement().about(), Some((id, Notice::Played(1))));
        world.host.outbox().failed(board, None).await.unwrap();
        assert!(world.claim(Shard::ONLY).await.is_empty());
    }
}

#[tokio::test]
async fn a_live_game_goes_before_news_that_fell_due_sooner() {
    let (world, id) = game_after(2, "30s").await;
    world.choose_news_channel(HERE).await;
    world.run_jobs(world.due_jobs().await).await;
    for number in 1..10 {
        let origin = Origin::new(Some(GuildId(number)), 100 + number, Venue::Channel);
        world.choose_news_channel(origin).await;
    }

    world.pass(seconds(1)).await;
    world.turn_for_worker(id).await;
    let outbox = world.host.outbox();
    let first = outbox.due(Shard::ONLY, 1).await.unwrap().remove(0);
    let board = outbox.claim(first).await.unwrap().unwrap();
    assert_eq!(game_of(&board), Some(id));
    world.deliver(vec![board]).await;

    world.pass(seconds(31)).await;
    let first = world.host.jobs().due(Shard::ONLY, 1).await.unwrap();
    world.run_jobs(first).await;
    assert!(!world.state(id).await.is_live());
    assert_eq!(world.due_jobs().await.len(), 4, "news take few tasks");
}

#[tokio::test]
async fn old_boards_are_kept_until_they_are_deleted_or_for_a_month() {
    let (mut world, id) = game_after(2, "3d").await;
    world.restart_after(MINUTE);
    assert_eq!(world.old_boards_due().await, 2);
    let outbox = world.host.outbox();
    let batch = outbox.old_boards(Shard::ONLY).await.unwrap();
    outbox.put_off_boards(&batch[0], HOUR).await.unwrap();
    world.turns(id, 1).await;
    assert_eq!(world.old_boards_due().await, 0);

    world.pass(HOUR).await;
    assert_eq!(world.old_boards_due().await, 3);
    outbox.boards_deleted(&batch).await.unwrap();
    world.clear_up().await;
    assert_eq!(world.old_boards_due().await, 1);

    world.pass(30 * DAY).await;
    world.clear_up().await;
    assert_eq!(world.old_boards_due().await, 0);
    assert!(world.has_rows_in("boards").await, "the latest stays");
}
