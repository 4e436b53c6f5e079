//! Stands in for Discord, which may refuse a message, be slow over it, or show it and never say so.

use super::state::Simulation;
use crate::{
    host::{Acted, Delivery, PlaceNews},
    model::{Announcement, Presence},
};

impl Simulation {
    /// The computer's turn is left to its job.
    pub async fn follow(&mut self, acted: Acted) {
        for delivery in acted.deliveries {
            self.post(delivery).await;
        }
    }

    pub async fn post(&mut self, delivery: Delivery) {
        match if self.is_calm {
            u8::MAX
        } else {
            self.random.u8(..12)
        } {
            0 => {
                self.count("posts that failed");
                self.world.host.outbox().failed(delivery).await.unwrap();
            }
            1 => self.slow_posts.push(delivery),
            luck => self.land(delivery, luck > 2).await,
        }
    }

    pub async fn land_a_slow_post(&mut self) {
        if let Some(index) = self.random.choice(0..self.slow_posts.len()) {
            let delivery = self.slow_posts.remove(index);
            self.count("slow posts");
            self.land(delivery, true).await;
        }
    }

    async fn land(&mut self, mut delivery: Delivery, is_confirmed: bool) {
        let (outbox, state) = (self.world.host.outbox(), delivery.state.clone().unwrap());
        let (number, notice) = match delivery.announcement() {
            Announcement::Match {
                showing, notice, ..
            } => (showing, notice),
            Announcement::Direct { color, notice, .. } => {
                if outbox
                    .may_dm(&delivery, state.seats[color].player().unwrap(), notice)
                    .await
                    .unwrap()
                {
                    self.world.deliver(vec![delivery]).await;
                }
                return;
            }
            other => panic!("{other:?} is about no match"),
        };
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
            return self.account(state.id).stopwatch.board_moved();
        };
        if showing
            .place()
            .guild
            .is_some_and(|guild| self.sites.removed.contains(&guild))
        {
            return outbox.failed(delivery).await.unwrap();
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
        if let Some(showing) = posted.showing(number).filter(|_| notice.shows_board()) {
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
        let account = self.account(state.id);
        if notice.shows_board()
            && state.version == account.version
            && showing.seats[account.mover()]
        {
            account.stopwatch.board_arrived(now);
        }
    }
}
