//! The outbox's messages about seeks.

use crate::{
    chat::{
        effects::Draft,
        words::{Words, markup},
    },
    model::{SeekNews, SeekNotice},
};

pub fn draft(notice: SeekNotice) -> Draft {
    let words = Words::new(notice.language);
    let player = markup::mention(notice.owner);
    let time = markup::code(notice.time_control);
    let text = match notice.news {
        SeekNews::Lapsed => say!(words, "seek-lapsed", player = player, time = time),
        SeekNews::Closed => say!(words, "seek-shut", player = player, time = time),
        SeekNews::PlaceBusy => say!(words, "seek-place-busy", player = player, time = time),
        SeekNews::OwnerBusy => say!(words, "seek-owner-busy", player = player, time = time),
    };
    Draft::new(text).pinging(notice.pings.then_some(notice.owner))
}
