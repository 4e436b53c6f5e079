//! The endgame tables and the prover.

use std::fs;

use super::sandbox::Sandbox;

#[test]
fn tables_are_built_counted_and_probed() {
    let sandbox = Sandbox::new();
    let probe = |position| sandbox.run(&["tablebase", "probe", position], b"");
    sandbox.assert_fails("tablebase stats", "no tables");
    assert!(sandbox.command("tablebase build --stones 8").is_err());
    sandbox.command("tablebase build --stones 3").unwrap();

    let expected: Vec<_> = include_str!("../data/endgames.tsv")
        .lines()
        .take(4)
        .collect();
    assert_eq!(
        sandbox
            .command("tablebase stats")
            .unwrap()
            .lines()
            .collect::<Vec<_>>(),
        expected
    );
    assert_eq!(
        probe("9/9/1BW6/9/9 w").unwrap(),
        "win distance 1 best c3-d3W\n"
    );
    assert!(probe("9/7B1/9/1W7/9 w").unwrap().starts_with("draw"));
    assert!(probe("8B/9/9/9/WW7 b").unwrap().starts_with("loss"));
    assert!(probe("7BB/9/9/9/WW7 b").unwrap_err().contains("--stones 4"));
    sandbox.assert_prints("tablebase verify --samples 100", "up to 3 stones agree");
    sandbox.assert_fails("tablebase stats --variant dimy", "build --variant dimy");
    sandbox.assert_fails("tablebase build --variant simple", "no endgame tables");
}

#[test]
fn the_start_of_dimy_is_proved_a_draw_and_its_certificate_checked() {
    let sandbox = Sandbox::new();
    sandbox.assert_prints("tablebase build --variant dimy", "up to 7 stones");
    let result = |command| {
        let output = sandbox.command(command).unwrap();
        output.lines().last().unwrap().to_owned()
    };
    assert_eq!(result("prove --variant dimy --nodes 100"), "unknown");
    let sampled = sandbox
        .command("prove --variant dimy --nodes 500 --sample 4")
        .unwrap();
    assert!(
        sampled.contains("Black's defence has ") && sampled.contains("Of 4 tried"),
        "{sampled}"
    );
    assert_eq!(
        result("prove --variant dimy --nodes 5000000 --certificate proof --state work"),
        "draw"
    );
    assert_eq!(result("prove --check proof"), "draw");
    assert_eq!(
        result("prove --variant dimy --nodes 20000 --state work"),
        "draw",
        "it goes on from the saved work"
    );

    let path = sandbox.path("proof");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(
        &path,
        format!("\u{feff}{}\r\n", text.replace('\n', " \r\n")),
    )
    .unwrap();
    assert_eq!(
        result("prove --check proof"),
        "draw",
        "as an editor on Windows saves it"
    );
    fs::write(&path, text.replace("Black does not lose", "Black wins")).unwrap();
    sandbox.assert_fails("prove --check proof", "\"Black wins\" is not proved");
    fs::write(&path, text + "5/5/5 w a1-a2").unwrap();
    sandbox.assert_fails("prove --check proof", "line ");
    sandbox.assert_fails("prove --state proof", "not the saved work");
    sandbox.assert_fails("prove --certificate missing/proof", "cannot write");
}

#[test]
fn a_proof_is_for_the_side_to_move_and_needs_no_tables() {
    let prove = |position| {
        Sandbox::new()
            .run(&["prove", "--nodes=5000000", "--position", position], b"")
            .unwrap()
    };
    assert!(prove("9/9/2BW5/9/4B4 w").ends_with("\nwin\n"));
    assert!(prove("8B/9/9/9/WW7 b").ends_with("\nloss\n"));
    assert!(prove("9/7B1/9/1W7/9 w").ends_with("\ndraw\n"));
}
