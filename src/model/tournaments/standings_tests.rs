//! Standings, against an outside checker and under organisers' rulings.

use crate::{
    model::{MatchId, PlayerId, Round, Timestamp, UserId, tournaments::*},
    rules::{ByColor, Color},
};

/// A finished event, from rounds that are written as in `tie-breaks.tsv`. Games are numbered from 1.
fn finished(format: Format, players: usize, rounds: &str) -> Tournament {
    let mut event = Tournament::example(format, Legs::One, players);
    for entrant in &mut event.entrants {
        entrant.seen_at = Some(Timestamp(0));
    }
    for games in rounds.split(" | ") {
        event.round = event.round.next();
        for (game, board) in games.split(' ').zip(1..) {
            if let Ok(player) = game.parse() {
                event.byes.push(Bye {
                    round: event.round,
                    player,
                });
            } else {
                let id = MatchId(event.fixtures.len() as i64 + 1);
                event.fixtures.push(fixture(event.round, board, id, game));
            }
        }
    }
    event.end(Phase::Finished(None));
    event
}

fn fixture(round: Round, board: usize, id: MatchId, text: &str) -> Fixture {
    let [white, black, result] = text
        .split(['-', ':'])
        .collect::<Vec<_>>()
        .try_into()
        .unwrap();
    let result = match result {
        "w" => FixtureResult::Won(Color::White),
        "b" => FixtureResult::Won(Color::Black),
        "=" => FixtureResult::Drawn,
        "W" => FixtureResult::WonByForfeit(Color::White),
        "B" => FixtureResult::WonByForfeit(Color::Black),
        _ => FixtureResult::Neither,
    };
    Fixture {
        round,
        board,
        leg: 1,
        players: ByColor {
            white: white.parse().unwrap(),
            black: black.parse().unwrap(),
        },
        opening: None,
        game: Some(id),
        is_live: false,
        result: Some(result),
        claim: None,
    }
}

/// Each player's rank, points and tie-breaks, in the order of their numbers.
fn lines(event: &Tournament) -> String {
    let mut table = event.standings();
    table.sort_by_key(|placing| placing.entrant.player.id);
    let line = |placing: &Placing| {
        let buchholz = event.is_swiss().then_some(placing.buchholz);
        let scores = [placing.points]
            .into_iter()
            .chain(buchholz)
            .chain([placing.sonneborn_berger]);
        let scores: Vec<_> = scores.map(|score| score.decimal().to_string()).collect();
        format!("{}/{}", placing.rank, scores.join("/"))
    };
    table.iter().map(line).collect::<Vec<_>>().join(" ")
}

fn trophies(event: &Tournament) -> Vec<Option<usize>> {
    event
        .entrants
        .iter()
        .map(|entrant| entrant.trophy)
        .collect()
}

#[test]
fn standings_agree_with_an_outside_checker() {
    let rows = include_str!("../../../tests/data/tie-breaks.tsv").lines();
    for row in rows.filter(|row| !row.starts_with('#')) {
        let [format, rounds, expected] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let format = Format::ALL
            .into_iter()
            .find(|known| known.name() == format)
            .unwrap();
        let event = finished(format, expected.split(' ').count(), rounds);
        assert_eq!(lines(&event), expected, "{rounds}");
    }
}

#[test]
fn an_event_that_ended_under_the_rules_of_2024_keeps_them() {
    let mut event = finished(Format::Swiss, 5, "1-2:w 3-4:W 5 | 1-3:= 5-2:w");
    assert_eq!(
        lines(&event),
        "3/1.5/1.5/0.75 4/0/3.5/0 2/1.5/2/1.25 5/0/0/0 1/2/1/1"
    );
    event.tie_breaks = TieBreakRules::Fide2024;
    assert_eq!(
        lines(&event),
        "3/1.5/1.5/0.75 4/0/3.5/0 2/1.5/3/2.25 5/0/0/0 1/2/2/2"
    );
}

/// Player 1 has won all three games, player 2 two, and player 3 one.
const IN_ORDER: &str = "1-4:w 2-3:w | 1-3:w 2-4:w | 1-2:w 3-4:w";

#[test]
fn an_organiser_cannot_raise_their_own_place_but_another_can() {
    let mut event = finished(Format::RoundRobin, 4, IN_ORDER);
    let erase = |game| OrganiserAct::Correct(MatchId(game), FixtureResult::Neither);
    // With equal points the winner is still ahead, by the tie-break.
    event.rule(erase(1), UserId(2)).unwrap();
    let before = event.clone();
    for act in [erase(3), OrganiserAct::Disqualify(UserId(1))] {
        assert_eq!(
            event.rule(act, UserId(2)),
            Err(TournamentError::RaisesOwnPlace)
        );
        assert_eq!(event, before);
    }
    assert_eq!(
        event.rule(erase(5), UserId(2)),
        Err(TournamentError::InOwnFavour)
    );
    event.rule(erase(3), UserId(9)).unwrap();
    assert_eq!(trophies(&event)[1], Some(1));
}

#[test]
fn a_disqualification_after_the_end_moves_the_trophies_down_the_table() {
    let mut event = finished(Format::RoundRobin, 4, IN_ORDER);
    assert_eq!(trophies(&event), [Some(1), Some(2), Some(3), None]);
    let news = event.rule(OrganiserAct::Disqualify(UserId(1)), UserId(9));
    assert_eq!(
        news.unwrap(),
        [
            TournamentNews::Disqualified(PlayerId(1)),
            TournamentNews::Ended
        ]
    );
    assert_eq!(trophies(&event), [None, Some(1), Some(2), Some(3)]);
}

#[test]
fn an_organiser_who_leads_can_take_nothing_from_a_rival_who_is_still_playing() {
    let mut event = finished(
        Format::RoundRobin,
        4,
        "1-4:w 2-3:w | 1-2:= 3-4:w | 1-3:= 2-4:w",
    );
    event.phase = Phase::Running;
    event.fixtures[5].result = None;
    let (leader, rival) = (UserId(1), UserId(2));
    for act in [
        OrganiserAct::Correct(MatchId(6), FixtureResult::Neither),
        OrganiserAct::Correct(MatchId(2), FixtureResult::Drawn),
        OrganiserAct::Remove(rival),
    ] {
        assert_eq!(
            event.rule(act, leader),
            Err(TournamentError::RaisesOwnPlace)
        );
    }
    assert!(event.check_no_rival_in(MatchId(6), leader).is_err());
    assert!(event.check_no_rival_in(MatchId(6), UserId(9)).is_ok());

    assert_eq!(event.note_ban(rival, leader), []);
    assert_eq!(event.fixtures[5].result, None);
    event.rule(OrganiserAct::Remove(UserId(4)), leader).unwrap();
    assert_eq!(event.standings()[0].entrant.player.id, PlayerId(2));
}

#[test]
fn a_bye_wins_no_trophy_for_someone_who_then_stays_away() {
    let event = finished(Format::Swiss, 3, "1-2:w 3 | 1-3:W 2");
    assert_eq!(trophies(&event)[2], None);
}

#[test]
fn the_podium_waits_a_week_for_a_deleted_channel() {
    let mut event = finished(Format::RoundRobin, 4, IN_ORDER);
    event.phase = Phase::Running;
    event.channel_lost_at = Some(Timestamp(0));
    let mut random = fastrand::Rng::with_seed(0);
    assert_eq!(event.advance(Timestamp(1), &mut random), []);
    event.advance(
        Timestamp(0) + Tournament::LONGEST_WITHOUT_CHANNEL,
        &mut random,
    );
    assert_eq!(event.phase, Phase::Finished(None));
}
