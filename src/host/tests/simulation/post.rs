//! Stands in for Discord, which may refuse a message, be slow over it, or show it and never say so.

use super::state::Simulation;
use crate::{
    host::{Acted, Delivery, PlaceNews},
    model::{Announcement, Notice, Presence, ShowingNumber},
};

impl Simulation {
    /// Posts what an act caused. The computer's turn is left to its job.
    pub async fn follow(&mut self, acted: Acted) {
        for delivery in acted.deliveries {
            self.post(delivery).await;
        }
    }

    pub async fn post(&mut self, delivery: Delivery) {
        if self.is_calm {
            return self.land(delivery, true).await;
        }

        match self.random.u8(..12) {
            0 => {
                self.count("posts that failed");
                self.world
                    .host
                    .outbox()
                    .failed(delivery, None)
                    .await
                    .unwrap();
            }
            1 => self.slow_posts.push(delivery),
            2 => self.land(delivery, false).await,
            _ => self.land(delivery, true).await,
        }
    }

    pub async fn land_a_slow_post(&mut self) {
        if let Some(index) = self.random.choice(0..self.slow_posts.len()) {
            let delivery = self.slow_posts.remove(index);
            self.count("slow posts");
            self.land(delivery, true).await;
        }
    }

    /// Discord takes the message. Unless it `is_confirmed`, the host never hears of that.
    async fn land(&mut self, delivery: Delivery, is_confirmed: bool) {
        match delivery.announcement() {
            Announcement::Match {
                showing, notice, ..
            } => {
                self.land_in_place(delivery, showing, notice, is_confirmed)
                    .await;
            }
            Announcement::Direct { color, notice, .. } => {
                let state = delivery.state.as_ref().unwrap();
                let player = state.seats[color].player().unwrap();
                let outbox = self.world.host.outbox();
                if outbox.may_dm(&delivery, player, notice).await.unwrap() {
                    self.world.deliver(vec![delivery]).await;
                }
            }
            Announcement::Seek(_) => self.world.deliver(vec![delivery]).await,
            other => panic!("{other:?} is about no match"),
        }
    }

    async fn land_in_place(
        &mut self,
        mut delivery: Delivery,
        number: ShowingNumber,
        notice: Notice,
        is_confirmed: bool,
    ) {
        let outbox = self.world.host.outbox();
        let state = delivery.state.clone().unwrap();

        let showing = state
            .showing(number)
            .filter(|showing| showing.takes_messages());
        let Some(showing) = showing.filter(|showing| !self.deleted.contains(&showing.channel))
        else {
            if let Some(gone) = showing {
                self.world
                    .hear(PlaceNews::ChannelDeleted(gone.place()))
                    .await;
            }
            outbox.discard(delivery);
            outbox.store_receipts().await.unwrap();
            return;
        };
        if let Some(guild) = showing.place().guild
            && self.sites.is_away(guild)
        {
            return outbox.failed(delivery, None).await.unwrap();
        }

        if showing.presence == Presence::AwaitingThread {
            let thread = self.new_channel();
            self.world
                .host
                .outbox()
                .thread_opened(&mut delivery, thread)
                .await
                .unwrap();
            self.count("threads opened");
        }

        // Opening a thread may have brought the match up to date.
        let Some(posted) = delivery.state.clone() else {
            return self.world.deliver(vec![delivery]).await;
        };
        if notice.shows_board()
            && let Some(showing) = posted.showing(number)
        {
            let shown = self
                .shown
                .entry((posted.id, showing.channel))
                .or_insert((posted.version, false));
            *shown = (posted.version, !posted.is_live()).max(*shown);
        }
        if !is_confirmed {
            return self.count("posts to be repeated");
        }

        self.world.deliver(vec![delivery]).await;
        let now = self.world.host.now();
        let oracle = self.oracle(state.id);
        if notice.shows_board() && state.version == oracle.version && showing.seats[oracle.mover()]
        {
            oracle.stopwatch.show(now..=now);
        }
    }
}
