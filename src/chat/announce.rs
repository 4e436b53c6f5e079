//! Words the events of a match, and sees them delivered.

use super::{
    Button, Chat, Courier, Effect, Style, UPLOAD_LIMIT, Undelivered, Words,
    board::{self, Audience},
    control::Control,
    markup,
    painter::Draft,
};
use crate::{
    host::{Failure, Refusal},
    model::{Event, Match, Notice, Offer, OfferKind},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sender {
    Handler,
    Worker,
}

impl Chat {
    /// Posts the events in order. Returns the match, if the computer owes it a turn.
    pub(super) async fn announce(&self, events: Vec<Event>, courier: &dyn Courier, sender: Sender) -> Option<Match> {
        let (mut computer_to_move, mut in_order) = (None, true);
        for event in events {
            match word(&event) {
                // After a failure the rest is left to the worker, which keeps the order.
                Some(draft) => in_order = in_order && self.post_owed(&event, draft, courier, sender).await,
                None => computer_to_move = Some(event.state),
            }
        }
        computer_to_move
    }

    /// If this fails the turn is still owed, and the worker tries again. `asker` is the language of whoever waits.
    pub(super) async fn move_computer(&self, state: &Match, courier: &dyn Courier, asker: Option<Words>) {
        match (self.host.move_computer(state).await, asker) {
            (Ok(events), _) => {
                let _holds: Vec<_> = events.iter().map(|event| self.host.hold(event.owed)).collect();
                self.announce(events, courier, Sender::Handler).await;
            }
            (Err(Failure::Refused(Refusal::QueueFull)), Some(words)) => {
                if let Err(error) =
                    courier.deliver(Effect::Reply(super::Message::new(say!(words, "computer-queued")))).await
                {
                    tracing::warn!(%error, "an answer was not delivered");
                }
            }
            (Err(Failure::Refused(_)), _) => {}
            (Err(fault), _) => tracing::error!(%fault, game = %state.id, "the computer could not move"),
        }
    }

    async fn post_owed(&self, event: &Event, draft: Draft, courier: &dyn Courier, sender: Sender) -> bool {
        let (channel, mut message) = (event.state.channel, self.painter.paint(draft, UPLOAD_LIMIT).await);
        // The start keeps it apart from the nonces of a database that was replaced minutes ago.
        let nonce = Some(format!("{}-{}", event.owed, event.state.started_at.0 % 100_000));
        let mut delivery =
            courier.deliver(Effect::Post { channel, message: message.clone(), nonce: nonce.clone() }).await;
        if let (Err(Undelivered::Forbidden(_)), Some(picture), Sender::Worker) =
            (&delivery, message.file.take(), sender)
        {
            // It may be only Attach Files that is missing.
            message.describe(&picture.alt);
            delivery = courier.deliver(Effect::Post { channel, message, nonce }).await;
        }
        self.metrics.count_delivery(delivery.is_ok());
        if let Err(error) = &delivery {
            tracing::warn!(%error, game = %event.state.id, %channel, "an owed message was not delivered");
        }
        let noted = match (&delivery, sender) {
            (Ok(()), _) => self.host.delivered(event).await,
            (Err(Undelivered::ChannelGone), _) => self.host.channel_deleted(channel).await,
            (Err(_), Sender::Handler) => self.host.leave_to_worker(event.owed).await,
            (Err(_), Sender::Worker) => self.host.back_off(event).await,
        };
        if let Err(fault) = noted {
            tracing::error!(%fault, game = %event.state.id, "a delivery could not be noted, so it may be repeated");
        }
        delivery.is_ok()
    }
}

fn word(event: &Event) -> Option<Draft> {
    let (state, words) = (&event.state, Words::new(event.state.language()));
    let (audience, mover) = (Audience::public(state), &state.seats[state.side_to_move()]);
    let both = vec![&state.seats.white, &state.seats.black];
    let (draft, addressed) = match event.notice {
        Notice::ComputerToMove => return None,
        Notice::Started => (board::message(state, audience, board::heading(state, words)), vec![mover]),
        Notice::Played => (board::message(state, audience, board::last_turn(state, words)), vec![mover]),
        Notice::TakenBack => (board::message(state, audience, say!(words, "taken-back")), vec![mover]),
        Notice::Ended => (board::message(state, audience, String::new()), both),
        Notice::Aborted(cause) => (board::message(state, audience, board::aborted(state, cause, words)), both),
        Notice::Reminder => {
            let deadline = state.clock.deadline.map(markup::countdown).unwrap_or_default();
            let text = say!(words, "reminder", player = words.address(mover), deadline = deadline);
            (Draft::new(text).with_buttons([board::move_button(state, words)]), vec![mover])
        }
        Notice::Offered(offer) => (offer_message(state, offer, words), vec![&state.seats[!offer.by]]),
    };
    let willing = addressed.into_iter().filter_map(|seat| seat.player()).filter(|player| player.settings.pings);
    Some(draft.pinging(willing.filter_map(crate::model::Player::user)))
}

fn offer_message(state: &Match, offer: Offer, words: Words) -> Draft {
    let (player, opponent) = (words.bold_name(&state.seats[offer.by]), words.address(&state.seats[!offer.by]));
    let text = match offer.kind {
        OfferKind::Draw => say!(words, "draw-offered", player = player, opponent = opponent),
        OfferKind::Takeback => say!(words, "takeback-asked", player = player, opponent = opponent),
    };
    let answer = |accept| Control::Answer { of: state.id, offer: offer.id, accept };
    Draft::new(text).with_buttons([
        Button::new(Style::Success, say!(words, "button-accept"), &answer(true)),
        Button::new(Style::Plain, say!(words, "button-decline"), &answer(false)),
    ])
}
