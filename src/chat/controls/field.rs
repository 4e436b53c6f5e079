//! How values are written into a button's id, and read back.

use std::{fmt::Display, str::FromStr};

use crate::{
    model::{Level, OfferId, Rung, Stamp, Stamped, UserId, Version},
    rules::Variant,
};

/// The pieces of an id between its colons.
pub type Parts<'a> = std::str::Split<'a, char>;

/// One feature's buttons.
pub trait Control: Sized {
    fn parse(id: &str) -> Option<Self>;
    fn id(&self) -> String;
}

/// A value that a button carries, in one or more parts of its id.
pub trait Field: Sized {
    fn read(parts: &mut Parts) -> Option<Self>;
    fn write(&self) -> String;
}

/// Another id with the same meaning, for a button that stands twice in one message.
pub fn duplicate_id(id: &str, number: usize) -> String {
    format!("{id}#{number}")
}

/// The parts of an id that follow `prefix`, or `None` if it starts otherwise.
pub fn parts_after<'a>(prefix: &str, id: &'a str) -> Option<Parts<'a>> {
    let without_twin_number = id.split('#').next()?;
    let mut parts = without_twin_number.split(':');
    for word in prefix.split(':') {
        if parts.next() != Some(word) {
            return None;
        }
    }
    Some(parts)
}

/// Implements `Field` for types that are written with `Display` and read with `FromStr`.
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

/// Implements `Field` for a type that has a word for each of its values.
macro_rules! named_field {
    ($kind:ty { $($name:literal = $value:expr),+ $(,)? }) => {
        impl $crate::chat::controls::field::Field for $kind {
            fn read(parts: &mut $crate::chat::controls::field::Parts) -> Option<Self> {
                match parts.next()? {
                    $($name => Some($value),)+
                    _ => None,
                }
            }

            fn write(&self) -> String {
                let names = [$(($name, $value)),+];
                let found = names.iter().find(|(_, value)| value == self);
                found.map_or("", |&(name, _)| name).to_owned()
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

impl Field for Rung {
    fn read(parts: &mut Parts) -> Option<Self> {
        Self::new(i64::read(parts)?)
    }

    fn write(&self) -> String {
        self.number().to_string()
    }
}

/// A stamped id is written `id~stamp`. The first release's buttons have no stamp, and so find only
/// the rows that it made.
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
