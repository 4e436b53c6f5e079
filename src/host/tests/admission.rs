//! Every way into a game against every reason to refuse one, and what a tournament does then.

use super::*;
use crate::{
    host::{ChallengeOutcome, SeekOutcome, matches::passes},
    model::{
        Announcement, Attendance, ChallengeId, Fixture, FixtureResult, Format, Legs, Player, Rung,
        Seat, Seek, Sequel, Series, SeriesLength, ServerSettings, Stamped, Tournament,
        TournamentNews, Transition,
    },
    rules::ByColor,
};

#[derive(Clone, Copy, Debug)]
enum Way {
    Challenge,
    OpenChallenge,
    Rematch,
    Series,
    Seek,
    TakenSeek,
    StrangersRematch,
    Computer,
    PrivateComputer,
    Tournament,
}

/// Each comes about after the game was asked for, and concerns the person who asked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Reason {
    Banned,
    ChannelNotAllowed,
    Blocks,
    IsBlocked,
    Barred,
    StrangersOff,
    InFastGame,
}

const FOR_FRIENDS: &[Reason] = &[
    Reason::Banned,
    Reason::ChannelNotAllowed,
    Reason::Blocks,
    Reason::IsBlocked,
    Reason::InFastGame,
];
const FOR_ANYONE: &[Reason] = &[
    Reason::Banned,
    Reason::ChannelNotAllowed,
    Reason::InFastGame,
];
const EVERY_REASON: &[Reason] = &[
    Reason::Banned,
    Reason::ChannelNotAllowed,
    Reason::Blocks,
    Reason::IsBlocked,
    Reason::Barred,
    Reason::StrangersOff,
    Reason::InFastGame,
];

/// Each way, with the reasons that close it. No other reason does.
const WAYS: [(Way, &[Reason]); 10] = [
    (Way::Challenge, FOR_FRIENDS),
    (Way::OpenChallenge, FOR_FRIENDS),
    (Way::Rematch, FOR_FRIENDS),
    (Way::Series, FOR_FRIENDS),
    (Way::Seek, EVERY_REASON),
    (Way::TakenSeek, EVERY_REASON),
    (Way::StrangersRematch, EVERY_REASON),
    (Way::Computer, FOR_ANYONE),
    (Way::PrivateComputer, &[Reason::InFastGame]),
    (Way::Tournament, FOR_ANYONE),
];

/// The people, places and time control of one way, which it shares with no other.
struct Cast {
    asker: UserId,
    /// The first is the opponent. A tournament needs them all.
    others: [UserId; 3],
    here: Origin,
    /// Where the opponent plays from, if they are a stranger.
    away: Origin,
    terms: Terms,
}

impl Cast {
    fn new(way: Way) -> Self {
        let first = 100 * (way as i64 + 1);
        Self {
            asker: UserId(first),
            others: [1, 2, 3].map(|offset| UserId(first + offset)),
            here: Origin::new(Some(GUILD), first + 10, Venue::Channel),
            away: Origin::new(None, first + 11, Venue::Direct),
            terms: terms(&format!("5+{}", way as i64)),
        }
    }
}

/// A game that is one step from starting.
enum Prospect {
    Challenge(Stamped<ChallengeId>),
    Series(MatchId),
    Seek,
    Take(Box<Seek>, Box<Seek>),
    Rematch(MatchId),
    Computer,
    PrivateComputer,
    Tournament(Box<Tournament>),
}

fn made(outcome: Result<ChallengeOutcome>) -> Prospect {
    let ChallengeOutcome::Made(challenge) = outcome.unwrap() else {
        panic!("another challenge is open")
    };
    Prospect::Challenge(challenge.reference())
}

fn waiting(outcome: Result<SeekOutcome>) -> Box<Seek> {
    let SeekOutcome::Waiting(seek, _) = outcome.unwrap() else {
        panic!("the seek was paired")
    };
    seek
}

impl World {
    async fn ask(&self, way: Way, cast: &Cast) -> Prospect {
        let host = &self.host;
        let asker = self.caller_at(cast.asker, cast.here).await;
        let friend = self.caller_at(cast.others[0], cast.here).await;
        let stranger = self.caller_at(cast.others[0], cast.away).await;
        match way {
            Way::Challenge => {
                let opponent = Some(&friend.identity);
                made(host.lobby().challenge(&asker, opponent, cast.terms).await)
            }
            Way::OpenChallenge => made(self.try_challenge(&asker, cast.terms).await),
            Way::Rematch => {
                let id = self.start_between(&asker, &friend, cast.terms).await;
                self.resign(id, Color::White).await;
                let ended = self.state(id).await;
                made(
                    host.rematches()
                        .challenge(&asker, &ended, Sequel::Rematch)
                        .await,
                )
            }
            Way::Series => {
                let terms = Terms {
                    series: Series::of(SeriesLength::new(2).unwrap()),
                    ..cast.terms
                };
                Prospect::Series(self.start_between(&asker, &friend, terms).await)
            }
            Way::Seek => {
                waiting(host.seeks().open(&asker, cast.terms, false).await);
                Prospect::Seek
            }
            Way::TakenSeek => {
                let wanted = waiting(host.seeks().open(&asker, cast.terms, false).await);
                let own = waiting(host.seeks().open(&stranger, terms("3d"), false).await);
                Prospect::Take(own, wanted)
            }
            Way::StrangersRematch => {
                let callers = ByColor {
                    white: asker.clone(),
                    black: stranger,
                };
                let id = self.begin_across(callers, cast.terms).await.state.id;
                self.resign(id, Color::White).await;
                let ended = self.state(id).await;
                let request = host.rematches().ask_across_places(&asker, &ended).await;
                request.unwrap();
                Prospect::Rematch(id)
            }
            Way::Computer => Prospect::Computer,
            Way::PrivateComputer => Prospect::PrivateComputer,
            Way::Tournament => Prospect::Tournament(Box::new(self.fill_tournament(cast).await)),
        }
    }

    async fn fill_tournament(&self, cast: &Cast) -> Tournament {
        let organiser = self.moderator().await;
        let event = self
            .hold_tournament(&organiser, Format::RoundRobin, Legs::One)
            .await;
        for user in std::iter::once(cast.asker).chain(cast.others) {
            let entrant = self.caller(user).await;
            let joined = self.host.tournaments().join(&entrant, &event).await;
            joined.unwrap();
        }
        event
    }

    /// Takes the last step, which may be refused.
    async fn complete(&self, prospect: Prospect, cast: &Cast) {
        let host = &self.host;
        let asker = self.caller_at(cast.asker, cast.here).await;
        let friend = self.caller_at(cast.others[0], cast.here).await;
        let stranger = self.caller_at(cast.others[0], cast.away).await;
        let rung = Rung::default();
        let lobby = host.lobby();
        let step = match prospect {
            Prospect::Challenge(challenge) => {
                passes(lobby.accept(&friend, challenge, None, None).await)
            }
            Prospect::Series(id) => {
                self.resign(id, Color::Black).await;
                let last = self.state(id).await;
                for color in Color::ALL {
                    let player = self.seated(&last, color).await;
                    passes(host.rematches().get_ready(&player, &last).await).unwrap();
                }
                return;
            }
            Prospect::Seek => passes(host.seeks().open(&stranger, cast.terms, false).await),
            Prospect::Take(own, wanted) => {
                let seeks = host.seeks();
                passes(
                    seeks
                        .take(&stranger, own.reference(), wanted.reference())
                        .await,
                )
            }
            Prospect::Rematch(id) => {
                let ended = self.state(id).await;
                let agreed = host.rematches().ask_across_places(&stranger, &ended).await;
                if let Err(Failure::Refused(cause)) = &agreed {
                    let is_no_secret =
                        matches!(cause, Refusal::OpponentGone | Refusal::InFastGame(_));
                    assert!(is_no_secret, "{cause:?}");
                }
                passes(agreed)
            }
            Prospect::Computer => passes(lobby.play_computer(&asker, rung, cast.terms, None).await),
            Prospect::PrivateComputer => passes(
                lobby
                    .play_computer_in_private(&asker, rung, cast.terms)
                    .await,
            ),
            Prospect::Tournament(event) => return self.start_tournament(&event).await,
        };
        step.unwrap();
    }

    async fn start_tournament(&self, event: &Tournament) {
        let organiser = self.moderator().await;
        let started = self.host.tournaments().start(&organiser, event).await;
        started.unwrap();
        self.run_jobs(self.due_jobs().await).await;
    }

    /// Writes to the store itself, so that nothing but the admission can stop the game.
    async fn bring_about(&self, reason: Reason, cast: &Cast) {
        let now = self.host.now();
        let asker = self.enrolled(cast.asker).await;
        let mut others = Vec::new();
        for user in cast.others {
            others.push(self.enrolled(user).await);
        }
        let elsewhere = Origin::new(None, cast.asker.0 + 12, Venue::Direct);
        let place = self.arriving(cast.asker, elsewhere).showing(None, None);
        let third_party = self.enrolled(UserId(cast.asker.0 + 4)).await;

        let mut tx = self.write().await;
        let mut server = tx.server(GUILD).await.unwrap().unwrap();
        match reason {
            Reason::Banned => {
                tx.set_banned(server.id, cast.asker, true).await.unwrap();
            }
            Reason::ChannelNotAllowed => server.settings.channels = vec![ChannelId(1)],
            Reason::StrangersOff => server.settings.strangers = false,
            Reason::Blocks => {
                for other in others {
                    tx.block(asker.id, other.id, now).await.unwrap();
                }
            }
            Reason::IsBlocked => {
                for other in others {
                    tx.block(other.id, asker.id, now).await.unwrap();
                }
            }
            Reason::Barred => {
                for _ in 0..3 {
                    tx.note_abandonment(asker.id, now).await.unwrap();
                }
            }
            Reason::InFastGame => {
                let seats = ByColor {
                    white: Seat::Human(asker),
                    black: Seat::Human(third_party),
                };
                let mut game = Match::new(seats, terms("30+0"), vec![place], now);
                game.id = tx.insert_match(&game).await.unwrap();
                let start = Transition::start(game);
                tx.store_transition(None, &start, true, now).await.unwrap();
            }
        }
        tx.save_server(&server).await.unwrap();
        tx.commit().await.unwrap();
    }

    async fn enrolled(&self, user: UserId) -> Player {
        let mut tx = self.write().await;
        let identity = self.arriving(user, DM).identity;
        let player = tx.enroll(&identity, None).await.unwrap();
        tx.commit().await.unwrap();
        player
    }

    async fn games_of(&self, user: UserId) -> Vec<Match> {
        let mut games = self.all_matches().await;
        games.retain(|game| game.color_of(user).is_some());
        games
    }

    /// A tournament whose first round was due when `reason` held for its asker.
    async fn tournament_despite(reason: Reason) -> (Self, Cast, Tournament) {
        let world = Self::new().await;
        world.hear(PlaceNews::Joined(GUILD)).await;
        let cast = Cast::new(Way::Tournament);
        let event = world.fill_tournament(&cast).await;
        world.bring_about(reason, &cast).await;
        world.start_tournament(&event).await;
        (world, cast, event)
    }

    /// Lets time pass and the jobs run, and returns the tournament then.
    async fn tournament_after(&self, span: Duration, event: &Tournament) -> Tournament {
        self.pass(span).await;
        self.run_jobs(self.due_jobs().await).await;
        let loaded = self.host.tournaments().load(event.id).await;
        loaded.unwrap().unwrap()
    }

    /// Sends all that is due, and returns the tournaments' news among it.
    async fn tournament_news(&self) -> Vec<TournamentNews> {
        let mut told = Vec::new();
        loop {
            let deliveries = self.claim(Shard::ONLY).await;
            if deliveries.is_empty() {
                return told;
            }
            for delivery in &deliveries {
                if let Announcement::Tournament { news, .. } = delivery.announcement() {
                    told.push(news);
                }
            }
            self.deliver(deliveries).await;
        }
    }
}

fn first_fixture(event: &Tournament, user: UserId) -> (Fixture, Color) {
    let player = event.entrant_of(user).unwrap().player.id;
    let seated = |fixture: &Fixture| Some((*fixture, fixture.color_of(player)?));
    event.fixtures.iter().find_map(seated).unwrap()
}

#[tokio::test]
async fn every_way_into_a_game_is_closed_by_just_its_reasons() {
    let reasons = EVERY_REASON.iter().copied().map(Some);
    for reason in reasons.chain([None]) {
        let world = World::new().await;
        world.hear(PlaceNews::Joined(GUILD)).await;
        let mut prospects = Vec::new();
        for (way, _) in WAYS {
            prospects.push(Box::pin(world.ask(way, &Cast::new(way))).await);
        }

        for ((way, closed_by), prospect) in std::iter::zip(WAYS, prospects) {
            let cast = Cast::new(way);
            if let Some(reason) = reason {
                world.bring_about(reason, &cast).await;
            }
            let before = world.games_of(cast.asker).await.len();
            Box::pin(world.complete(prospect, &cast)).await;
            let begun = world.games_of(cast.asker).await.len() - before;

            let is_closed = reason.is_some_and(|reason| closed_by.contains(&reason));
            assert_eq!(begun, usize::from(!is_closed), "{way:?}, {reason:?}");
        }
    }
}

#[tokio::test]
async fn only_a_running_fast_game_between_people_keeps_anyone_from_another() {
    let world = World::new().await;
    let white = world.caller_at(WHITE, ELSEWHERE).await;
    let lobby = world.host.lobby();
    let play = async |time| {
        lobby
            .play_computer_in_private(&white, Rung::default(), terms(time))
            .await
    };
    play("5+3").await.unwrap();
    world.start_at(ELSEWHERE, [WHITE, BLACK], "1h").await;
    world.start([WHITE, BLACK], "59m").await;
    assert_eq!(refusal(play("5+3").await), Refusal::InFastGame(WHITE));
    play("1h").await.unwrap();

    world.hear(PlaceNews::Removed(GUILD)).await;
    for (minutes, is_free) in [(9, false), (1, true)] {
        world.pass(Duration::from_mins(minutes)).await;
        assert_eq!(play("5+3").await.is_ok(), is_free);
    }
}

#[tokio::test]
async fn a_tournaments_game_waits_for_a_busy_player_and_holds_up_no_other() {
    let (world, cast, event) = World::tournament_despite(Reason::InFastGame).await;
    let event = world.tournament_after(seconds(60), &event).await;
    let live = event.fixtures.iter().filter(|fixture| fixture.is_live);
    assert_eq!(live.count(), 1);
    let player = event.entrant_of(cast.asker).unwrap().player.id;
    assert_eq!(
        world.tournament_news().await,
        [
            TournamentNews::Round(event.round),
            TournamentNews::Busy(player)
        ]
    );

    let other_game = world.games_of(cast.asker).await[0].id;
    world.resign(other_game, Color::White).await;
    let event = world.tournament_after(seconds(5), &event).await;
    assert!(first_fixture(&event, cast.asker).0.is_live);
}

#[tokio::test]
async fn a_player_who_stays_busy_or_is_banned_forfeits() {
    let waits = [
        (Reason::InFastGame, Fixture::WAIT_FOR_BUSY_PLAYER),
        (Reason::Banned, Duration::ZERO),
    ];
    for (reason, wait) in waits {
        let (world, cast, event) = World::tournament_despite(reason).await;
        world.tournament_after(wait, &event).await;
        let event = world.tournament_after(seconds(5), &event).await;
        let (fixture, color) = first_fixture(&event, cast.asker);
        assert_eq!(fixture.result, Some(FixtureResult::WonByForfeit(!color)));
        let attendance = event.entrant_of(cast.asker).unwrap().attendance;
        assert_eq!(attendance, Attendance::Away, "{reason:?}");
    }
}

#[tokio::test]
async fn a_round_waits_with_one_word_until_its_channel_is_allowed_again() {
    let (world, _, event) = World::tournament_despite(Reason::ChannelNotAllowed).await;
    let event = world.tournament_after(DAY, &event).await;
    assert_eq!(
        world.tournament_news().await,
        [
            TournamentNews::Round(event.round),
            TournamentNews::ChannelNotAllowed
        ]
    );

    let allow_all = |settings: &mut ServerSettings| settings.channels.clear();
    let manager = world.moderator().await;
    let servers = world.host.places();
    servers.change_settings(&manager, allow_all).await.unwrap();
    let event = world.tournament_after(seconds(60), &event).await;
    assert!(event.fixtures.iter().all(|fixture| fixture.is_live));
}
