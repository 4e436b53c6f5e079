//! Time zones as people name them.

use jiff::tz::{Offset, TimeZone, TimeZoneDatabase};

/// In hours east of UTC. `CST` and `IST` each mean several, and so are left out.
const FIXED: [(i8, &str); 9] = [
    (-7, "pdt"),
    (-6, "mdt"),
    (-5, "cdt"),
    (-4, "edt"),
    (0, "z ut utc gmt tu"),
    (1, "bst west wat"),
    (2, "cest cat sast"),
    (3, "eat eest msk madagascar madagasikara"),
    (9, "jst kst"),
];
/// People write the winter's name all year, and mean the time on their clocks.
const REGIONS: [(&str, &str); 7] = [
    ("America/Los_Angeles", "pt pst pacific"),
    ("America/Denver", "mt mst"),
    ("America/Chicago", "ct"),
    ("America/New_York", "et est eastern"),
    ("Europe/Lisbon", "wet"),
    ("Europe/Paris", "cet"),
    ("Europe/Athens", "eet"),
];

/// Reads `utc`, `utc+3`, `-05:00`, `cet`, `europe/paris` or `new york`, in lower case.
pub(super) fn read_zone(text: &str) -> Option<TimeZone> {
    let (database, is_named) = (TimeZoneDatabase::bundled(), |names: &str| {
        names.split(' ').any(|name| name == text)
    });
    if let Some((hours, _)) = FIXED.iter().find(|(_, names)| is_named(names)) {
        return Offset::from_hours(*hours).ok().map(TimeZone::fixed);
    }
    if let Some((region, _)) = REGIONS.iter().find(|(_, names)| is_named(names)) {
        return database.get(region).ok();
    }
    if let Some(offset) = read_offset(&text.replace(' ', "")) {
        return Some(TimeZone::fixed(offset));
    }
    let (whole, city) = (
        text.replace(' ', "_"),
        format!("/{}", text.replace(' ', "_")),
    );
    let name = database.available().find(|name| {
        let name = name.as_str().to_lowercase();
        name.contains('/') && name == whole || name.ends_with(&city)
    })?;
    database.get(name.as_str()).ok()
}

fn read_offset(text: &str) -> Option<Offset> {
    let (base, amount) = text.split_once(['+', '-'])?;
    let sign = if text.contains('-') { -1 } else { 1 };
    let (hours, minutes) = match amount.split_once([':', 'h']) {
        Some((hours, "")) => (hours, "0"),
        Some(parts) => parts,
        None if amount.len() == 4 => amount.split_at_checked(2)?,
        None => (amount, "0"),
    };
    let (hours, minutes) = (
        i32::from(hours.parse::<u8>().ok()?),
        i32::from(minutes.parse::<u8>().ok()?),
    );
    let is_sound = ["", "utc", "gmt"].contains(&base) && hours <= 14 && minutes < 60;
    Offset::from_seconds(sign * (hours * 60 + minutes) * 60)
        .ok()
        .filter(|_| is_sound)
}
