//! How each of our types is kept in a column.

use std::time::Duration;

use sqlx::{
    Any, Decode, Encode, Type,
    any::{AnyTypeInfo, AnyValueRef},
    encode::IsNull,
    error::BoxDynError,
};

use crate::{
    model::{
        Announcement, Attendance, ChallengeId, ChallengeState, ChannelId, CheckIn, Claim,
        EventLabel, ExplorationId, Fingerprint, FixtureResult, Format, GuildId, Job, Language,
        Legs, Lineage, MatchId, MessageId, Month, Offer, OfferId, OutboxId, PasteId, Pause, Phase,
        PlayerId, PositionKey, Presence, PuzzleId, PuzzleTheme, Rematch, Repeat, Revision, Room,
        Round, RuledEvent, RulingId, Rung, Sanction, SeekId, Series, ServerId, ShardKey,
        ShowingNumber, Stamp, Theme, TieBreakRules, TimeControl, Timestamp, TournamentId, UserId,
        Version,
    },
    rules::{Color, Termination, Variant},
};

/// Wraps a type from `rules` or `std`, whose own traits must not mention the database.
pub struct Stored<T>(pub T);

/// Lets one of our types be bound and read as a `$raw` one. `decode` gives `None` for a stored
/// value that makes no sense.
macro_rules! column {
    (
        $ours:ty as $raw:ty,
        encode: |$value:ident| $encode:expr,
        decode: |$found:ident| $decode:expr,
    ) => {
        impl Type<Any> for $ours {
            fn type_info() -> AnyTypeInfo {
                <$raw as Type<Any>>::type_info()
            }

            fn compatible(found: &AnyTypeInfo) -> bool {
                <$raw as Type<Any>>::compatible(found)
            }
        }

        impl Encode<'_, Any> for $ours {
            fn encode_by_ref(
                &self,
                buffer: &mut <Any as sqlx::Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                let $value = self;
                <$raw as Encode<Any>>::encode(<$raw>::from($encode), buffer)
            }
        }

        impl<'r> Decode<'r, Any> for $ours {
            fn decode(value: AnyValueRef<'r>) -> Result<Self, BoxDynError> {
                let $found = <$raw as Decode<Any>>::decode(value)?;
                $decode.ok_or_else(|| format!("{:?} is no {}", $found, stringify!($ours)).into())
            }
        }
    };
}

/// For newtypes of an `i64`.
macro_rules! integer_columns {
    ($($ours:ident),*) => {$(
        column! {
            $ours as i64,
            encode: |value| value.0,
            decode: |number| Some(Self(number)),
        }
    )*};
}

/// For enums that have `ALL` and `name`.
macro_rules! named_columns {
    ($($ours:ident),*) => {$(
        column! {
            $ours as String,
            encode: |value| value.name(),
            decode: |name| Self::ALL.into_iter().find(|value| value.name() == name),
        }
    )*};
}

macro_rules! json_columns {
    ($($ours:ident),*) => {$(
        column! {
            $ours as String,
            encode: |value| serde_json::to_string(value)?,
            decode: |json| serde_json::from_str(&json).ok(),
        }
    )*};
}

integer_columns!(
    ChallengeId,
    ChannelId,
    ExplorationId,
    Fingerprint,
    GuildId,
    MatchId,
    MessageId,
    Month,
    OfferId,
    OutboxId,
    PasteId,
    PlayerId,
    PositionKey,
    PuzzleId,
    Revision,
    RulingId,
    SeekId,
    ServerId,
    ShardKey,
    ShowingNumber,
    Stamp,
    Timestamp,
    TournamentId,
    UserId,
    Version
);
named_columns!(
    PuzzleTheme,
    Attendance,
    ChallengeState,
    Format,
    Presence,
    Repeat,
    Room,
    Sanction,
    Theme,
    TieBreakRules
);
json_columns!(
    Announcement,
    CheckIn,
    Claim,
    EventLabel,
    FixtureResult,
    Job,
    Lineage,
    Pause,
    Phase,
    Rematch,
    RuledEvent,
    Series
);

column! {
    Legs as i64,
    encode: |legs| *legs as i64,
    decode: |count| Self::new(count),
}

column! {
    Round as i64,
    encode: |round| round.0 as i64,
    decode: |number| number.try_into().ok().map(Self),
}

column! {
    Language as String,
    encode: |language| language.code(),
    decode: |code| Self::from_locale(&code),
}

column! {
    Rung as i64,
    encode: |rung| rung.number(),
    decode: |number| Self::new(number),
}

column! {
    TimeControl as String,
    encode: |control| control.to_string(),
    decode: |text| Self::parse(&text),
}

column! {
    Stored<bool> as i64,
    encode: |flag| flag.0,
    decode: |number| Some(Self(number != 0)),
}

column! {
    Stored<usize> as i64,
    encode: |count| count.0 as i64,
    decode: |number| number.try_into().ok().map(Self),
}

column! {
    Stored<Duration> as i64,
    encode: |duration| duration.0.as_millis() as i64,
    decode: |millis| millis.try_into().ok().map(Duration::from_millis).map(Self),
}

column! {
    Stored<Vec<Offer>> as String,
    encode: |offers| serde_json::to_string(&offers.0)?,
    decode: |json| serde_json::from_str(&json).ok().map(Self),
}

column! {
    Stored<Variant> as String,
    encode: |variant| variant.0.name(),
    decode: |name| name.parse().ok().map(Self),
}

column! {
    Stored<Termination> as String,
    encode: |termination| termination.0.name(),
    decode: |name| Termination::from_name(&name).map(Self),
}

column! {
    Stored<Color> as String,
    encode: |color| color_name(color.0),
    decode: |name| Color::ALL.into_iter().find(|&color| color_name(color) == name).map(Self),
}

const fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

/// Replaces each NUL in other people's text, because PostgreSQL refuses it.
pub fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}
