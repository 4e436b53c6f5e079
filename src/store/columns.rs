//! How each of our types is kept in a column.

use std::time::Duration;

use sqlx::{
    Any, Decode, Encode, Type,
    any::{AnyTypeInfo, AnyValueRef},
    encode::IsNull,
    error::BoxDynError,
};

use super::{Result, StoreError, session::Row};
use crate::{
    model::{
        ChallengeId, ChallengeState, ChannelId, GuildId, Language, Level, MatchId, OfferId, OfferKind, OwedId, PasteId,
        PlayerId, PuzzleId, Revision, ServerId, Theme, TimeControl, Timestamp, UserId, Version,
    },
    rules::{Color, Position, Termination, Variant},
};

/// Wraps a type from `rules` or `std`, whose own traits must not mention the database.
pub(super) struct Stored<T>(pub T);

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

integer_columns!(
    ChallengeId,
    ChannelId,
    GuildId,
    MatchId,
    OfferId,
    OwedId,
    PasteId,
    PlayerId,
    PuzzleId,
    Revision,
    ServerId,
    Timestamp,
    UserId,
    Version
);
named_columns!(ChallengeState, OfferKind, Theme);
column!(Language as String, |language| language.code(), |code| Self::from_locale(&code));
column!(Level as i64, |level| level.number(), |number| Self::new(number));
column!(TimeControl as String, |control| control.to_string(), |text| Self::parse(&text));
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
pub(super) fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}

impl Row {
    pub fn stored<T>(&mut self) -> Result<T>
    where
        Stored<T>: for<'r> Decode<'r, Any> + Type<Any>,
    {
        Ok(self.take::<Stored<T>>()?.0)
    }

    pub fn stored_or_none<T>(&mut self) -> Result<Option<T>>
    where
        Stored<T>: for<'r> Decode<'r, Any> + Type<Any>,
    {
        Ok(self.take::<Option<Stored<T>>>()?.map(|stored| stored.0))
    }

    /// Takes a variant and then a position.
    pub fn position(&mut self) -> Result<Position> {
        let (variant, text): (Variant, String) = (self.stored()?, self.take()?);
        Position::parse(&text, variant).map_err(|error| StoreError::Corrupt(format!("position {text:?}: {error}")))
    }
}
