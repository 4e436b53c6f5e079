//! Starting times as people type them.

use super::{StartError, read_start};
use crate::model::Timestamp;

/// Friday, 1 January 2027, 00:00 UTC.
const NOW: Timestamp = Timestamp(1_798_761_600_000);

fn minutes(text: &str) -> Result<u64, StartError> {
    read_start(text, NOW).map(|moment| moment.time.since(NOW).as_secs() / 60)
}

#[test]
fn a_start_is_read_as_people_write_it() {
    for text in [
        "in 2h",
        "2h",
        "dans 2 heures",
        "en 2 horas",
        "In 120 min.",
        "<t:1798768800:F>",
        "1798768800",
        "05:00 UTC+3",
    ] {
        assert_eq!(minutes(text), Ok(120), "{text}");
    }
    let saturday = [
        "2027-01-02 18:00 UTC+3",
        "2027-01-02T15:00:00Z",
        "2027-01-02T18:00+03:00",
        "saturday 4pm Paris",
        "samedi à 16h heure de Paris",
        "Sat 10:00 AM EST",
        "2 January 2027, 18:00 Indian/Antananarivo",
        "mañana a las 16:00 CET",
    ];
    for text in saturday {
        assert_eq!(minutes(text), Ok(39 * 60), "{text}");
    }
}

#[test]
fn every_word_counts_and_the_moment_reads_back() {
    for (text, expected) in [
        ("samedi 18 h 30 Paris", "2027-01-02 18:30 Europe/Paris"),
        (
            "samedi 18h 30, heure de Paris",
            "2027-01-02 18:30 Europe/Paris",
        ),
        (
            "samedi 2 à 18 heures 30 Paris",
            "2027-01-02 18:30 Europe/Paris",
        ),
        ("18 h 30 janvier Paris", "2027-01-30 18:00 Europe/Paris"),
        ("18h le 30 Paris", "2027-01-30 18:00 Europe/Paris"),
        ("tonight 8:30 UTC", "2027-01-01 20:30 UTC"),
        ("tonight 11:00 UTC", "2027-01-01 23:00 UTC"),
        ("tonight 20:30 UTC", "2027-01-01 20:30 UTC"),
        ("tonight 12:30 UTC+3", "2027-01-02 00:30 UTC+3"),
        ("tonight 1am UTC", "2027-01-01 01:00 UTC"),
        ("today 8:30 UTC+9", "2027-01-01 20:30 UTC+9"),
        ("saturday 08:30 Kolkata", "2027-01-02 08:30 UTC+5:30"),
        ("samedi 8h30 UTC - 3:30", "2027-01-02 08:30 UTC-3:30"),
        ("18:00 UTC+1 2 january", "2027-01-02 18:00 UTC+1"),
        ("2nd 18:00 -05:00", "2027-01-02 18:00 UTC-5"),
        ("2027-01-02T08:00:05-10:00", "2027-01-02 08:00:05 UTC-10"),
        ("next friday 18:00 UTC", "2027-01-08 18:00 UTC"),
        ("next monday 18:00 UTC", "2027-01-04 18:00 UTC"),
        ("25/12 18:00 UTC", "2027-12-25 18:00 UTC"),
        ("saturday 3/4 18:00 UTC", "2027-04-03 18:00 UTC"),
        ("in 1 min 30 s", "2027-01-01 00:01:30 UTC"),
    ] {
        let moment = read_start(text, NOW).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        assert_eq!(moment.to_string(), expected, "{text}");
        assert_eq!(read_start(expected, NOW), Ok(moment), "{text}");
    }
}

#[test]
fn a_text_with_two_readings_is_refused_with_both() {
    for (text, expected) in [
        ("3/4/2027 18:00 UTC", ["03-04 18:00 UTC", "04-03 18:00 UTC"]),
        ("saturday 8:30 UTC", ["01-02 08:30 UTC", "01-02 20:30 UTC"]),
        ("next sat 6pm UTC", ["01-02 18:00 UTC", "01-09 18:00 UTC"]),
        (
            "31 oct 02:30 Paris",
            ["10-31 02:30 UTC+2", "10-31 02:30 UTC+1"],
        ),
        (
            "28 mars 2h30 Paris",
            ["03-28 01:30 Paris", "03-28 03:30 Paris"],
        ),
    ] {
        let readings = expected.map(|rest| read_start(&format!("2027-{rest}"), NOW).unwrap());
        let error = StartError::Ambiguous(readings.to_vec());
        assert_eq!(read_start(text, NOW), Err(error), "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let unexplained = |word: &str| StartError::Unexplained(word.to_owned());
    let too_long = format!("in 2h{}later", " ".repeat(200));
    for (text, cause) in [
        ("2027-01-02 18:00", StartError::NoZone),
        ("18h30", StartError::NoZone),
        ("18 h 30", StartError::NoZone),
        ("20 heures", StartError::NoZone),
        ("saturday 10:00-12:00", StartError::NoZone),
        ("18:00 UTC 3", unexplained("3")),
        ("18:00 Paris +1", unexplained("+1")),
        ("samedi 18:00 30 Paris", unexplained("30")),
        ("08:00 de la mañana Madrid", unexplained("manana")),
        ("next week 18:00 UTC", unexplained("next")),
        ("saturday 18:00 UTC sharp", unexplained("sharp")),
        ("2027-02-30 18:00 UTC", StartError::NothingFits),
        ("monday tuesday 18:00 UTC", StartError::NothingFits),
        ("tomorrow 2027-05-05 18:00 UTC", StartError::NothingFits),
        ("saturday 1 january 18:00 UTC", StartError::NothingFits),
        ("tonight 9am UTC", StartError::NothingFits),
        ("2026-12-31 18:00 UTC", StartError::Past),
        ("2026 25/12 18:00 UTC", StartError::Past),
        ("1 january 01:00 UTC+3", StartError::Past),
        ("in 99999999999999999999 weeks", StartError::TooFar),
        ("in 2h per turn", StartError::Unreadable),
        ("saturday 18:3 UTC", StartError::Unreadable),
        ("soon", StartError::Unreadable),
        (&too_long, StartError::Unreadable),
    ] {
        assert_eq!(minutes(text), Err(cause), "{text}");
    }
}
