//! Tournaments for tests and benchmarks.

use super::{Attendance, Entrant, Format, Legs, Plan, Room, Tournament};
use crate::model::{
    ChannelId, GuildId, Identity, Language, Player, PlayerId, PlayerSettings, Server, ServerId,
    ServerSettings, TimeControl, Timestamp, UserId,
};

impl Plan {
    pub fn example(format: Format, legs: Legs) -> Self {
        Self {
            format,
            legs,
            ..Self::new("Cup".into(), TimeControl::default())
        }
    }
}

impl Player {
    /// The player's id and user id are both `number`.
    pub fn example(number: i64) -> Self {
        let name = format!("Player {number}");
        let identity = Some(Identity {
            user: UserId(number),
            account: name.clone(),
            name,
            nickname: None,
        });
        Self {
            id: PlayerId(number),
            identity,
            settings: PlayerSettings::default(),
            hidden: false,
            dm_closed: false,
        }
    }
}

impl Tournament {
    /// An open tournament that players 1 and up have joined, the highest rated first.
    pub fn example(format: Format, legs: Legs, players: usize) -> Self {
        let now = Timestamp(0);
        let server = Server {
            id: ServerId(1),
            guild: GuildId(1),
            settings: ServerSettings::default(),
            had_bot: true,
            seen_at: now,
            removed_at: None,
            unavailable_since: None,
        };
        let entrant = |number| Entrant {
            player: Player::example(number),
            rating: -number,
            attendance: Attendance::Present,
            seen_at: None,
            trophy: None,
        };
        Self {
            entrants: (1..=players as i64).map(entrant).collect(),
            ..Self::new(
                Plan::example(format, legs),
                server,
                (ChannelId(1), Room::Threads),
                Language::English,
                now,
            )
        }
    }
}
