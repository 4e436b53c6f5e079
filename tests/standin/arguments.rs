//! The values that a test gives for a command's options, and which of them Discord's client takes.

use serde_json::{Value, json};

use super::{
    Place, User,
    codes::option_type,
    refusal::{list, plain},
};

const LONGEST_STRING: i64 = 6000;
const LARGEST_INTEGER: i64 = 1 << 53;

/// The value of a command's option. A fixed choice may be given by its name or its value.
pub enum Argument {
    Plain(Value),
    User(User),
    Channel(Place),
}

macro_rules! plain_arguments {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Self::Plain(json!(value))
            }
        }
    )*};
}

plain_arguments!(&str, &String, String, bool, i32, i64, u64, usize);

impl From<&User> for Argument {
    fn from(user: &User) -> Self {
        Self::User(user.clone())
    }
}

impl From<Place> for Argument {
    fn from(place: Place) -> Self {
        Self::Channel(place)
    }
}

/// The value that Discord's client would send for an option. Panics if it would send none.
pub(super) fn value_to_send(option: &Value, value: Value) -> Value {
    let name = &option["name"];
    let choices = list(&option["choices"]);
    if !choices.is_empty() {
        let is_given = |field: &Value| plain(field).eq_ignore_ascii_case(&plain(&value));
        let choice = choices
            .iter()
            .find(|choice| is_given(&choice["value"]) || is_given(&choice["name"]))
            .unwrap_or_else(|| panic!("{name} offers no {value}"));
        return choice["value"].clone();
    }

    assert!(fits(option, &value), "{name} does not take {value}");
    match value {
        // An option is one line, so a paste loses its line breaks.
        Value::String(text) => json!(text.replace('\n', " ")),
        other => other,
    }
}

fn fits(option: &Value, value: &Value) -> bool {
    let limit = |field: &str, default| option[field].as_i64().unwrap_or(default);
    match (option["type"].as_u64(), value) {
        (Some(option_type::STRING), Value::String(text)) => {
            let lengths = limit("min_length", 0)..=limit("max_length", LONGEST_STRING);
            lengths.contains(&(text.chars().count() as i64))
        }
        (Some(option_type::INTEGER), Value::Number(number)) => {
            let range = limit("min_value", i64::MIN)..=limit("max_value", LARGEST_INTEGER);
            range.contains(&number.as_i64().unwrap())
        }
        // A number that is still being typed is sent as text.
        (Some(option_type::INTEGER), Value::String(_)) => option["autocomplete"] == true,
        // A channel or a role may be given by its id.
        (Some(option_type::CHANNEL | option_type::ROLE), Value::String(_))
        | (Some(option_type::BOOLEAN), Value::Bool(_)) => true,
        _ => false,
    }
}
