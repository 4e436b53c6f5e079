//! The names of the openings, typed and in records.

use fanorona_bot::rules::{Opening, Reading, TurnError, Variant, record};

use super::{play, position};

#[test]
fn the_five_first_turns_have_their_names() {
    let named = Opening::ALL.map(|opening| format!("{} {opening}", opening.turn()));
    assert_eq!(
        named,
        [
            "e2-e3A vakiloha",
            "f2-e3A havanana",
            "d2-e3A havia",
            "d3-e3A fohy",
            "d3-e3W kobana"
        ]
    );
    for variant in [Variant::Standard, Variant::Simple, Variant::Vela] {
        for opening in Opening::ALL {
            let game = play(variant.start(), opening.name());
            assert_eq!(game.opening(), Some(opening));
            assert_eq!(game.turns()[0].to_string(), opening.turn().to_string());
        }
    }
}

#[test]
fn a_name_is_read_as_people_type_it() {
    let start = Variant::Standard.start();
    for typed in [
        "vakiloha",
        "vaky loha",
        " Vaky-Loha. ",
        "VAKILOHA",
        "1. vakyloha",
        "`vakiloha`",
    ] {
        assert_eq!(
            start.read(typed),
            Reading::Play(Opening::Vakiloha.turn()),
            "{typed}"
        );
    }
    for typed in ["vaky", "vakiloha e4", "fohy kobana"] {
        assert_eq!(
            start.read(typed),
            Reading::Refuse(TurnError::NotATurn),
            "{typed}"
        );
    }
    assert_eq!(start.completions("vaky l"), [Opening::Vakiloha.turn()]);
    assert_eq!(start.completions("hav").len(), 2);
}

#[test]
fn there_is_no_opening_later_or_on_another_board() {
    let set_up = position("4B4/4B4/9/4W4/9 w");
    for position in [
        play(Variant::Standard.start(), "fohy").position(),
        Variant::Dimy.start(),
        set_up,
    ] {
        assert_eq!(
            position.read("vakiloha"),
            Reading::Refuse(TurnError::NoOpeningHere)
        );
    }
    assert_eq!(play(set_up, "e2-e3A").opening(), None);
}

#[test]
fn a_record_reads_and_writes_the_name() {
    let game = play(Variant::Standard.start(), "e2-e3A f4-e5W-e4A");
    for text in [
        "1. vakiloha f4-e5W-e4A",
        "1. Vaky loha f4e5e4",
        "vaky loha f4e5e4",
        "Vakiloha\n1. e2e3 f4e5e4",
    ] {
        let [record] = record::read_str(text).unwrap().try_into().unwrap();
        assert_eq!(record.game, game, "{text}");
        assert!(
            record
                .to_string()
                .starts_with("[Variant \"standard\"]\n[Opening \"vakiloha\"]\n")
        );
        assert_eq!(record::read_str(&record.to_string()).unwrap(), [record]);
    }
}

#[test]
fn a_writers_own_name_for_the_opening_is_kept() {
    let written =
        record::read_str("[Opening \"Vaky loha, main line\"] e2e3").unwrap()[0].to_string();
    assert!(
        written.contains("main line") && written.matches("[Opening").count() == 1,
        "{written}"
    );
}
