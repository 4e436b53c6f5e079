//! Matches, self-play and the opening book.

use std::fs;

use super::sandbox::{Sandbox, best_turns};

#[test]
fn a_hunt_finds_losses_and_mends_the_book_until_there_are_none() {
    let sandbox = Sandbox::new();
    let hunt = "tune hunt --games 8 --nodes 100 --mend book --mend-nodes 10000";
    sandbox.assert_fails("tune hunt --games 40 --nodes 100", "the book loses games");
    fs::write(sandbox.path("book"), "").unwrap();
    let first = sandbox.command(hunt).unwrap();
    assert!(
        first.contains(" lost\t") && first.contains("\tmended\t"),
        "{first}"
    );
    assert!(
        sandbox
            .command(hunt)
            .unwrap()
            .starts_with("0 of 8 games are lost")
    );
    fs::write(sandbox.path("book"), "e2-e3A").unwrap();
    sandbox.assert_fails(hunt, "line 1");
}

#[test]
fn a_match_seats_levels_and_programs() {
    let sandbox = Sandbox::new();
    let output = sandbox
        .command("match greedy level:2 --opening-turns 1")
        .unwrap();
    assert_eq!(output.lines().count(), 2 * 5 + 1);
    assert!(output.lines().last().unwrap().contains("Elo -"), "{output}");
    sandbox.assert_fails("match level:7 greedy", "1 to 6");
    sandbox.assert_fails("match rung:16 greedy", "1 to 15");
    let against_greedy = |player| {
        sandbox
            .command(&format!("match {player} greedy --games 4"))
            .unwrap()
    };
    assert_eq!(against_greedy("rung:6"), against_greedy("level:2"));
    sandbox.assert_fails("match ./missing greedy", "cannot start");

    let program = [
        "match",
        "fanorona engine",
        "level:1",
        "--games=2",
        "--nodes=5000",
        "--opening-turns=0",
    ];
    assert!(
        sandbox
            .run(&program, b"")
            .unwrap()
            .contains("2 wins, 0 draws, 0 losses")
    );
}

#[test]
fn the_velas_network_beats_material_alone_and_the_quick_levels_play_both_sides() {
    let sandbox = Sandbox::new();

    fs::write(
        sandbox.path("zeros"),
        include_bytes!("../../assets/networks/vela.bin").map(|_| 0),
    )
    .unwrap();
    let players = [
        "match",
        "fanorona engine",
        "fanorona engine --network zeros",
    ];
    let terms = [
        "--variant=vela",
        "--games=20",
        "--nodes=2000",
        "--adjudicate",
    ];
    let games = sandbox.run(&[&players[..], &terms].concat(), b"").unwrap();
    assert!(
        games.matches("White\twin").count() >= 8 && games.matches("Black\twin").count() >= 5,
        "{games}"
    );
    for level in 1..=4 {
        let games = sandbox.command(&format!(
            "match level:{level} greedy --variant vela --games 2 --adjudicate"
        ));
        assert_eq!(games.unwrap().lines().count(), 3);
    }
}

#[test]
fn self_play_trains_a_network_that_the_engine_loads() {
    let sandbox = Sandbox::new();
    sandbox
        .command("tune play --games 10 --nodes 200 -o games")
        .unwrap();
    sandbox
        .command("tune fit games --epochs 2 -o network")
        .unwrap();
    let output = sandbox
        .run(&["engine", "--network", "network"], b"go depth 2\n")
        .unwrap();
    assert_eq!(best_turns(&output).len(), 1);
    sandbox.assert_fails("engine --network games", "not a network");
    sandbox.assert_fails("tune fit network -o other", "does not hold positions");
}
