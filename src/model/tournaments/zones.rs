//! Time zones as people name them.

use jiff::tz::{Offset, TimeZone, TimeZoneDatabase};

/// Offsets in hours east of UTC, and their names. `CST` and `IST` are ambiguous, and left out.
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
/// These follow summer time: people write the winter's name all year, and mean the time on
/// their clocks.
const REGIONS: [(&str, &str); 7] = [
    ("America/Los_Angeles", "pt pst pacific"),
    ("America/Denver", "mt mst"),
    ("America/Chicago", "ct"),
    ("America/New_York", "et est eastern"),
    ("Europe/Lisbon", "wet"),
    ("Europe/Paris", "cet"),
    ("Europe/Athens", "eet"),
];

const LARGEST_OFFSET_HOURS: u8 = 14;

/// Reads `utc`, `utc+3`, `-05:00`, `cet`, `europe/paris` or `new york`, in lower case.
pub(super) fn read_zone(text: &str) -> Option<TimeZone> {
    let database = TimeZoneDatabase::bundled();
    let is_named = |names: &str| names.split(' ').any(|name| name == text);

    if let Some((hours, _)) = FIXED.iter().find(|(_, names)| is_named(names)) {
        return Offset::from_hours(*hours).ok().map(TimeZone::fixed);
    }
    if let Some((region, _)) = REGIONS.iter().find(|(_, names)| is_named(names)) {
        return database.get(region).ok();
    }
    if let Some(offset) = read_offset(text) {
        return Some(TimeZone::fixed(offset));
    }

    let full_name = text.replace(' ', "_");
    let city_suffix = format!("/{full_name}");
    let name = database.available().find(|name| {
        let name = name.as_str().to_lowercase();
        (name.contains('/') && name == full_name) || name.ends_with(&city_suffix)
    })?;
    database.get(name.as_str()).ok()
}

/// Reads `+3`, `utc+3`, `gmt-0530`, `+5h30` or `-05:00`.
fn read_offset(text: &str) -> Option<Offset> {
    let (base, amount) = text.split_once(['+', '-'])?;
    if !["", "utc", "gmt"].contains(&base.trim_end()) {
        return None;
    }

    // Only the sign may stand apart. The `2` of `utc+1 2 january` is no part of the offset.
    let amount = amount.trim_start();
    let (hours, minutes) = match amount.split_once([':', 'h']) {
        Some((hours, "")) => (hours, "0"),
        Some(parts) => parts,
        None if amount.len() == 4 => amount.split_at_checked(2)?,
        None => (amount, "0"),
    };
    let hours: u8 = hours.parse().ok()?;
    let minutes: u8 = minutes.parse().ok()?;
    if hours > LARGEST_OFFSET_HOURS || minutes >= 60 {
        return None;
    }

    let sign = if text.contains('-') { -1 } else { 1 };
    let total_minutes = i32::from(hours) * 60 + i32::from(minutes);
    Offset::from_seconds(sign * total_minutes * 60).ok()
}
