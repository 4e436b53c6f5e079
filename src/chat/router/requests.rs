//! Takes one request from its arrival to the last message that it causes.

use std::{pin::pin, time::Duration};

use tokio::{sync::SemaphorePermit, time::timeout};

use super::{
    Chat,
    chat::MOST_ANSWERING,
    dispatch::{label, respond},
    metrics::Handled,
    page::keep_buttons_for_page,
};
use crate::{
    chat::{
        commands::{
            self,
            kit::{Context, OpenPad, Response},
        },
        effects::{Draft, Effect, Figure, FrontEnd, Input, Request, Undelivered},
        views::private,
        words::Words,
    },
    host::{Acted, Arrival, Caller, Failure},
    model::Announcement,
};

/// The computer's answer shares a message with the turn before it, unless it takes this long.
const THINKING_AFTER: Duration = Duration::from_millis(1200);
/// How long a request waits to be admitted. This leaves time to answer without deferring.
const LONGEST_WAIT: Duration = Duration::from_millis(1300);
/// How many postponed messages one request brings along. This is enough for an offer and a board.
const MOST_CATCHING_UP: usize = 2;

impl Chat {
    /// Answers the request through `front_end`, and then delivers all that it caused.
    pub async fn handle(&self, request: &Request, front_end: &dyn FrontEnd) {
        let arrived = self.host.now() - request.arrived.elapsed();
        let mut caller = Caller::new(
            request.from.clone(),
            request.rights,
            request.place,
            request.venue,
            request.locale,
            arrived,
        );
        caller.is_bot_absent = self.is_bot_absent(request);
        caller.surface = front_end.surface();

        // The arrival is noted before any waiting, so that a queue cannot make a flag fall.
        let arrival = if commands::acts_on_match(&request.input) {
            Some(self.host.matches().note_arrival(&caller))
        } else {
            None
        };
        let admission = self.admit().await;

        // The large future is boxed after the wait, so that a waiting request takes little memory.
        Box::pin(self.serve(request, front_end, caller, arrival, admission)).await;
    }

    /// Waits briefly for a permit. In a burst that is better than being turned away, and it costs
    /// the bot less.
    async fn admit(&self) -> Option<SemaphorePermit<'_>> {
        let _in_line = self.waiting_room.try_acquire().ok()?;
        let acquired = timeout(LONGEST_WAIT, self.admission.acquire()).await.ok()?;
        acquired.ok()
    }

    async fn serve(
        &self,
        request: &Request,
        front_end: &dyn FrontEnd,
        caller: Caller,
        arrival: Option<Arrival>,
        admission: Option<SemaphorePermit<'_>>,
    ) {
        let words = Words::new(request.locale);
        let mut cx = Context {
            host: &self.host,
            painter: &self.painter,
            request,
            front_end,
            page_url: self.page_url.as_ref(),
            caller,
            words,
        };
        let (handled, mut response) = if admission.is_some() {
            respond(&mut cx, arrival.is_some()).await
        } else {
            (Handled::Busy, cx.refusal(say!(words, "busy")))
        };
        if matches!(handled, Handled::Done | Handled::Refused) {
            self.add_page_link(&cx, &mut response).await;
        }
        let Response {
            effects,
            acted,
            deliveries,
            dismisses,
            open_pad,
            permit,
        } = response;
        // Waiting for Discord must not keep other people's requests out.
        let mut place =
            admission.map(|admission| self.answering.try_acquire().unwrap_or(admission));
        let answered = self.answer(&cx, effects, open_pad).await;
        drop(permit);

        let is_typing = matches!(request.input, Input::Typing { .. });
        let is_served = matches!(handled, Handled::Done | Handled::Refused)
            && !answered.as_ref().is_err_and(Undelivered::is_outage);
        if arrival.is_some() && !is_served && !is_typing {
            self.host.clocks().note_unanswered(&cx.caller);
        }
        // The request has been decided and answered, so a flag need not wait for it any longer.
        drop(arrival);
        let may_show_turns = acted.is_empty() && answered.is_ok();

        // Nor must waiting for a search.
        if acted.iter().any(|acted| acted.state.awaits_computer()) {
            drop(place.take());
        }
        let mut has_arrived = self
            .deliver_all(deliveries, front_end, Some(&cx.caller))
            .await;
        for acted in acted {
            has_arrived &= self.announce_with_computer(&cx, acted).await;
        }
        self.metrics
            .count_request(label(&request.input), handled, request.arrived.elapsed());
        drop(place);

        if dismisses && has_arrived {
            self.carry_out(&cx, vec![Effect::Dismiss]).await.ok();
        }
        if is_served
            && !is_typing
            && let Err(fault) = self.catch_up(&cx, may_show_turns).await
        {
            tracing::error!(%fault, "what waited for an interaction could not be told");
        }
    }

    async fn answer(
        &self,
        cx: &Context<'_>,
        effects: Vec<Effect<Figure>>,
        open_pad: Option<OpenPad>,
    ) -> Result<(), Undelivered> {
        let Some(pad) = open_pad else {
            return self.carry_out(cx, effects).await;
        };
        self.keep_pressed_board(cx, pad).await;
        self.carry_out(cx, effects).await?;
        self.keep_pad(cx, pad).await;
        Ok(())
    }

    /// Draws and sends each effect in turn. One that fails is logged, and the rest still go. Returns
    /// the first failure.
    pub(super) async fn carry_out(
        &self,
        cx: &Context<'_>,
        effects: Vec<Effect<Figure>>,
    ) -> Result<(), Undelivered> {
        let mut outcome = Ok(());
        for mut effect in effects {
            let limit = cx.request.upload_limit;
            let painted = if cx.caller.surface.is_page()
                && let Some(answer) = effect.answer_mut()
            {
                keep_buttons_for_page(answer);
                self.painter.finish_for_page(effect, limit).await
            } else {
                self.painter.finish(effect, limit).await
            };
            if let Err(error) = cx.front_end.deliver(painted).await {
                let request = label(&cx.request.input);
                tracing::warn!(%error, request, "an answer was not delivered");
                outcome = outcome.and(Err(error));
            }
        }
        outcome
    }

    async fn tell_caller(&self, cx: &Context<'_>, text: String) {
        let reply = Effect::Reply(Draft::new(text));
        self.carry_out(cx, vec![reply]).await.ok();
    }

    /// Announces a change to a match, with the computer's answer if one is due. Returns whether
    /// every message has arrived.
    async fn announce_with_computer(&self, cx: &Context<'_>, mut acted: Acted) -> bool {
        let computer = self.host.computer();
        // This is a loop because a premove or a forced turn may hand the computer the move again.
        while acted.state.awaits_computer() {
            let state = acted.state.clone();
            // While this is held, the worker does not start the same search.
            let _reservation = acted.search_reservation.take();

            let mut search = pin!(computer.play(&state));
            let (has_arrived, answer) = match timeout(THINKING_AFTER, &mut search).await {
                Ok(answer @ Ok(Some(_))) => (true, answer),
                Ok(no_answer) => (self.announce(cx, acted).await, no_answer),
                Err(_) => tokio::join!(self.announce(cx, acted), search),
            };

            acted = match answer {
                Ok(Some(answer)) => answer,
                Ok(None) => return has_arrived,
                // The computer's turn is also stored as a job, so the worker tries again.
                Err(Failure::Refused(_)) => {
                    self.tell_caller(cx, say!(cx.words, "computer-queued"))
                        .await;
                    return has_arrived;
                }
                Err(fault) => {
                    tracing::error!(%fault, game = %state.id, "the computer could not move");
                    return has_arrived;
                }
            };
        }
        self.announce(cx, acted).await
    }

    /// Sends the messages about one change to a match. Returns whether all have arrived.
    async fn announce(&self, cx: &Context<'_>, mut acted: Acted) -> bool {
        if acted.state.is_private() {
            let was_tapped = matches!(cx.request.input, Input::Press { .. });
            let news = private::news(&cx.caller, &acted, was_tapped);
            let message = private::message(&cx.caller, &acted.state, news);

            // A new game must not replace the lesson, seek or result whose button started it.
            let response = if commands::acts_on_match(&cx.request.input) {
                cx.show(message)
            } else {
                Response::reply(message)
            };
            self.carry_out(cx, response.effects).await.ok();
        }

        // With so many waiting, a post would queue for longer than its lease. The worker takes over
        // what is dropped here, so the queue grows in the database and not in memory.
        if self.answering.available_permits() < MOST_ANSWERING / 2 {
            acted.deliveries.retain(|delivery| {
                let is_dm = matches!(delivery.announcement(), Announcement::Direct { .. });
                let table = self.open_pads.get((acted.state.id, delivery.queue()));
                let is_for_pad = table.is_some_and(|table| table.has_any_pad());
                is_dm || is_for_pad || delivery.queue() == cx.caller.place.channel
            });
        }
        self.deliver_all(acted.deliveries, cx.front_end, Some(&cx.caller))
            .await
    }

    /// Sends what had to wait for a request: messages for a channel in which the bot can only
    /// answer, turns that the caller has not seen, and the news that their DMs are closed.
    async fn catch_up(&self, cx: &Context<'_>, may_show_turns: bool) -> Result<(), Failure> {
        let caller = &cx.caller;
        if caller.surface.is_page() {
            return if may_show_turns {
                self.note_shown_on_page(cx).await
            } else {
                Ok(())
            };
        }
        if caller.may_carry_messages() {
            let outbox = self.host.outbox();
            let waiting = outbox
                .waiting_in(caller.place.channel, MOST_CATCHING_UP)
                .await?;
            self.deliver_all(waiting, cx.front_end, Some(caller)).await;
        }
        if may_show_turns {
            self.show_unseen_turns(cx).await?;
        }

        if let Some(player) = &caller.player
            && player.dm_closed
        {
            self.tell_caller(cx, say!(cx.words, "dm-closed")).await;
            self.host.people().told_of_closed_dm(caller.user()).await?;
        }
        Ok(())
    }
}
