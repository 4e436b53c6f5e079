//! The parts of a button's id.

use std::{fmt::Display, str::FromStr};

use crate::{
    model::{Level, OfferId, Stamp, Stamped, UserId, Version},
    rules::Variant,
};

pub type Parts<'a> = std::str::Split<'a, char>;

/// One feature's buttons.
pub trait Control: Sized {
    fn parse(id: &str) -> Option<Self>;
    fn id(&self) -> String;
}

pub trait Field: Sized {
    fn read(parts: &mut Parts) -> Option<Self>;
    fn write(&self) -> String;
}

/// Another id with the same meaning.
pub fn twin(id: &str, number: usize) -> String {
    format!("{id}#{number}")
}

/// The rest of an id that has this `start`.
pub fn after<'a>(start: &str, id: &'a str) -> Option<Parts<'a>> {
    let mut parts = id.split('#').next()?.split(':');
    start
        .split(':')
        .all(|word| parts.next() == Some(word))
        .then_some(parts)
}

/// Fields that are written as they are displayed.
macro_rules! plain_fields {
    ($($kind:ty),+) => {$(
        impl $crate::chat::controls::field::Field for $kind {
            fn read(parts: &mut $crate::chat::controls::field::Parts) -> Option<Self> {
                parts.next()?.parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )+};
}
pub(super) use plain_fields;

/// A field that is one of a few words.
macro_rules! named_field {
    ($kind:ty { $($name:literal = $value:expr),+ $(,)? }) => {
        impl $crate::chat::controls::field::Field for $kind {
            fn read(parts: &mut $crate::chat::controls::field::Parts) -> Option<Self> {
                let word = parts.next()?;
                [$(($name, $value)),+].into_iter().find(|&(name, _)| name == word).map(|(_, value)| value)
            }

            fn write(&self) -> String {
                [$(($name, $value)),+].iter().filter(|(_, value)| value == self).map(|&(name, _)| name).collect()
            }
        }
    };
}
pub(super) use named_field;

plain_fields!(i64, usize, OfferId, UserId, Variant, Version);
named_field!(bool { "yes" = true, "no" = false });

impl Field for Level {
    fn read(parts: &mut Parts) -> Option<Self> {
        Self::new(i64::read(parts)?)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// Released buttons have no stamp, and so find only rows of their own time.
impl<Id: FromStr + Display> Field for Stamped<Id> {
    fn read(parts: &mut Parts) -> Option<Self> {
        let text = parts.next()?;
        let (id, stamp) = text.split_once('~').unwrap_or((text, "0"));
        Some(Self {
            id: id.parse().ok()?,
            stamp: stamp.parse().ok()?,
        })
    }

    fn write(&self) -> String {
        if self.stamp == Stamp::NONE {
            self.id.to_string()
        } else {
            format!("{}~{}", self.id, self.stamp)
        }
    }
}
