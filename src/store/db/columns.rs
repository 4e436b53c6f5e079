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
        Announcement, Attendance, ChallengeId, ChallengeState, ChannelId, EventLabel,
        ExplorationId, Fingerprint, FixtureResult, Format, GuildId, Job, Language, Legs, Level,
        MatchId, MessageId, Month, Offer, OfferId, OutboxId, PasteId, Phase, PlayerId, PositionKey,
        Presence, PuzzleId, Rematch, Revision, Room, Round, RulingId, Sanction, SeekId, Series,
        ServerId, ShardKey, ShowingNumber, Stamp, Theme, TimeControl, Timestamp, TournamentId,
        UserId, Version,
    },
    rules::{Color, Termination, Variant},
};

/// Wraps a type from `rules` or `std`, whose own traits must not mention the database.
pub struct Stored<T>(pub T);

macro_rules! column {
    ($ours:ty as $raw:ty, |$value:ident| $encode:expr, |$found:ident| $decode:expr) => {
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

macro_rules! integer_columns {
    ($($ours:ident),*) => {$(column!($ours as i64, |value| value.0, |found| Some(Self(found)));)*};
}

macro_rules! named_columns {
    ($($ours:ident),*) => {$(
        column!($ours as String, |value| value.name(), |found| Self::ALL.into_iter().find(|value| value.name() == found));
    )*};
}

macro_rules! json_columns {
    ($($ours:ident),*) => {$(
        column!($ours as String, |value| serde_json::to_string(value)?, |json| serde_json::from_str(&json).ok());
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
    Attendance,
    ChallengeState,
    Format,
    Presence,
    Room,
    Sanction,
    Theme
);
json_columns!(
    Announcement,
    EventLabel,
    FixtureResult,
    Job,
    Phase,
    Rematch,
    Series
);
column!(Legs as i64, |legs| *legs as i64, |count| Self::new(count));
column!(Round as i64, |round| round.0 as i64, |number| number
    .try_into()
    .ok()
    .map(Self));
column!(Stored<usize> as i64, |count| count.0 as i64, |number| number.try_into().ok().map(Self));
column!(Stored<Vec<Offer>> as String, |offers| serde_json::to_string(&offers.0)?, |json| serde_json::from_str(&json).ok().map(Self));
column!(Stored<bool> as i64, |switch| switch.0, |number| Some(Self(number != 0)));
column!(Language as String, |language| language.code(), |code| {
    Self::from_locale(&code)
});
column!(Level as i64, |level| level.number(), |number| Self::new(
    number
));
column!(
    TimeControl as String,
    |control| control.to_string(),
    |text| Self::parse(&text)
);
column!(Stored<Variant> as String, |variant| variant.0.name(), |name| name.parse().ok().map(Self));
column!(Stored<Termination> as String, |cause| cause.0.name(), |name| Termination::from_name(&name).map(Self));
column!(Stored<Duration> as i64, |span| span.0.as_millis() as i64, |millis| millis.try_into().ok().map(Duration::from_millis).map(Self));
column!(Stored<Color> as String, |color| color_name(color.0), |name| Color::ALL.into_iter().find(|&color| color_name(color) == name).map(Self));

const fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

/// PostgreSQL refuses NUL in text.
pub fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}
