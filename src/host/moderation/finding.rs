//! The operator's search for a player by name.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::log::Moderation;
use crate::{
    host::runtime::Result,
    model::{Player, PlayerId, UserId},
    store::{GlobalGame, KnownNames},
};

pub struct FoundPlayer {
    pub player: Player,
    pub games: Vec<GlobalGame>,
}

impl Moderation<'_> {
    /// Those who have this name or user id, or if nobody does, those whose names contain it.
    /// Letter case and accents make no difference.
    pub async fn users_named(&self, name: &str) -> Result<Vec<UserId>> {
        let wanted = folded(name.trim().trim_start_matches('@'));
        let mut exact = Vec::new();
        let mut partial = Vec::new();
        let mut last = PlayerId(0);
        loop {
            let batch = self.runtime.read().await?.names_after(last).await?;
            if batch.is_empty() {
                return Ok(if exact.is_empty() { partial } else { exact });
            }
            for KnownNames {
                player,
                user,
                names,
            } in batch
            {
                last = player;
                let names: Vec<_> = names.iter().map(|name| folded(name)).collect();
                if names.contains(&wanted) || user.to_string() == wanted {
                    exact.push(user);
                } else if names.iter().any(|name| name.contains(&wanted)) {
                    partial.push(user);
                }
            }
        }
    }

    /// The player, and their games that count in the global pool.
    pub async fn look_up(&self, user: UserId) -> Result<Option<FoundPlayer>> {
        let mut db = self.runtime.read().await?;
        let Some(player) = db.player(user, None).await? else {
            return Ok(None);
        };
        let games = db.global_games(player.id).await?;
        Ok(Some(FoundPlayer { player, games }))
    }
}

fn folded(name: &str) -> String {
    let letters = name.nfkd().filter(|&letter| !is_combining_mark(letter));
    letters.collect::<String>().to_lowercase()
}
