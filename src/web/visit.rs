//! What one open page shows, and what becomes of its presses and of their answers.

use std::{future::pending, sync::Arc, time::Instant};

use serde_json::Value;
use tokio::sync::mpsc::UnboundedSender;

use super::{
    answers::{Errand, PageAnswer, PageFrontEnd, Ticket},
    followed::FollowedGame,
    site::Site,
    wire,
};
use crate::{
    chat::{Input, Message, Request, UPLOAD_LIMIT, is_about_match, opening_id},
    host::{Failure, PageSecret, PageVisit, Rights, SignedIn, Surface},
    model::{Identity, Venue},
};

/// A request lasts until Discord has its board, so a quick player has several in hand.
const MOST_REQUESTS_IN_HAND: usize = 32;

/// Why a page is cut off.
#[derive(Debug)]
pub enum VisitEnd {
    SignedOut,
    /// It sent what no page of ours would.
    Misbehaved,
    /// Its game is gone, or the bot was too busy to show it. A new connection finds out which.
    LostGame,
    Fault(Failure),
}

pub struct Visit {
    site: Arc<Site>,
    session: PageSecret,
    signed_in: SignedIn,
    answers: UnboundedSender<PageAnswer>,
    /// What is to be sent to the page.
    pub outgoing: Vec<Value>,
    followed: Option<FollowedGame>,
    /// It is held while a player has their live game before their eyes.
    presence: Option<PageVisit>,
    is_visible: bool,
    presses: u64,
    requests_in_hand: usize,
    /// Whether the latest press has yet to be answered.
    is_pressing: bool,
    is_refreshing: bool,
}

impl Visit {
    pub const fn new(
        site: Arc<Site>,
        session: PageSecret,
        signed_in: SignedIn,
        answers: UnboundedSender<PageAnswer>,
    ) -> Self {
        Self {
            site,
            session,
            signed_in,
            answers,
            outgoing: Vec::new(),
            followed: None,
            presence: None,
            is_visible: true,
            presses: 0,
            requests_in_hand: 0,
            is_pressing: false,
            is_refreshing: false,
        }
    }

    pub async fn open(&mut self, game: Option<&str>) -> Result<(), VisitEnd> {
        self.followed = None;
        self.presence = None;
        self.press(opening_id(game)).await
    }

    pub async fn press(&mut self, id: String) -> Result<(), VisitEnd> {
        let is_in_game = self.followed.as_ref().is_some_and(|game| game.is_on_screen);
        let errand = if is_in_game && is_about_match(&id) {
            Errand::PressInGame
        } else {
            Errand::Press
        };
        self.presses += 1;
        self.is_pressing = true;
        self.ask(id, errand).await
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        self.note_presence();
    }

    /// Waits until [`Self::refresh`] has something new to show.
    pub async fn game_changed(&mut self) {
        // A player's own act is answered with the game, which then needs no second look.
        let is_busy = self.is_pressing || self.is_refreshing;
        match &mut self.followed {
            Some(game) if !is_busy && (game.is_on_screen || game.is_live) => game.changed().await,
            _ => pending().await,
        }
    }

    pub async fn refresh(&mut self) -> Result<(), VisitEnd> {
        let Some(game) = &self.followed else {
            return Ok(());
        };
        self.is_refreshing = true;
        self.ask(game.refreshing_id(), Errand::Refresh).await
    }

    pub async fn take_answer(&mut self, (ticket, message): PageAnswer) -> Result<(), VisitEnd> {
        let is_refresh = ticket.errand == Errand::Refresh;
        let is_current = ticket.presses == self.presses;
        let ends_wait = is_current && !is_refresh && std::mem::take(&mut self.is_pressing);
        let Some(message) = message else {
            self.requests_in_hand -= 1;
            self.is_refreshing &= !is_refresh;
            if ends_wait {
                self.outgoing.push(wire::signal("idle"));
            }
            return Ok(());
        };

        let has_only_text = message.file.is_none() && message.rows.is_empty();
        if is_refresh && message.game.is_none() {
            return Err(VisitEnd::LostGame);
        }
        if has_only_text {
            self.outgoing
                .push(wire::aside("note", &message, &self.site.chat).await);
        } else if !is_current {
            // What it would have shown of the game is asked for again.
            if let Some(game) = &mut self.followed {
                game.ask_again();
            }
        } else if message.file.is_none() && ticket.errand == Errand::PressInGame {
            self.outgoing
                .push(wire::aside("question", &message, &self.site.chat).await);
        } else {
            return self.show(&message, ticket).await;
        }
        Ok(())
    }

    async fn show(&mut self, message: &Message, ticket: Ticket) -> Result<(), VisitEnd> {
        if let Some(game) = &message.game {
            let earlier = self
                .followed
                .as_ref()
                .filter(|followed| followed.reference == game.reference);
            if earlier.is_some_and(|earlier| earlier.has_overtaken(game, ticket.errand)) {
                if ticket.errand != Errand::Refresh {
                    self.outgoing.push(wire::signal("idle"));
                }
                return Ok(());
            }
            let has_just_ended = earlier.is_some_and(|earlier| earlier.is_live) && !game.is_live;
            self.followed = Some(FollowedGame::new(game, earlier, &self.site.chat));
            // Whoever has ended a game needs its sequel too, and a shared device the other player's view.
            if has_just_ended && ticket.errand != Errand::Refresh
                || self.actor().user != ticket.asker
            {
                return self.open_again().await;
            }
        } else {
            if let Some(game) = &mut self.followed {
                game.is_on_screen = false;
            }
            // It may have been a setting that was pressed.
            self.check_session().await?;
        }
        self.note_presence();

        let game = self.followed.as_ref().filter(|game| game.is_on_screen);
        self.outgoing
            .push(wire::screen(message, game, &self.site.chat).await);
        Ok(())
    }

    async fn open_again(&mut self) -> Result<(), VisitEnd> {
        let Some(game) = &self.followed else {
            return Ok(());
        };
        self.press(game.refreshing_id()).await
    }

    fn note_presence(&mut self) {
        let is_watched = self.is_visible && self.site.surface == Surface::Page;
        let own_game = self
            .followed
            .as_ref()
            .filter(|game| is_watched && game.is_on_screen && game.is_live && game.home.is_some());
        let user = self.signed_in.visitor.identity.user;
        self.presence =
            own_game.map(|game| self.site.chat.watching().visit(game.reference.id, user));
    }

    /// Who is at the page. On one's own computer, that is whoever the game waits for.
    fn actor(&self) -> &Identity {
        let shared_game = self
            .followed
            .as_ref()
            .filter(|_| self.site.surface == Surface::LocalPage);
        let awaited = shared_game.and_then(|game| game.awaited.as_ref());
        awaited.unwrap_or(&self.signed_in.visitor.identity)
    }

    async fn check_session(&mut self) -> Result<(), VisitEnd> {
        let signed_in = self.site.chat.page_keys().signed_in(&self.session).await;
        let signed_in = signed_in
            .map_err(VisitEnd::Fault)?
            .ok_or(VisitEnd::SignedOut)?;
        if (signed_in.language, signed_in.theme) != (self.signed_in.language, self.signed_in.theme)
        {
            self.outgoing
                .push(wire::look(signed_in.language, signed_in.theme));
        }
        self.signed_in = signed_in;
        Ok(())
    }

    async fn ask(&mut self, id: String, errand: Errand) -> Result<(), VisitEnd> {
        let arrived = Instant::now();
        if self.requests_in_hand >= MOST_REQUESTS_IN_HAND {
            return Err(VisitEnd::Misbehaved);
        }
        self.check_session().await?;

        let home = self.followed.as_ref().and_then(|game| game.home);
        let (place, venue) = home.unwrap_or((self.signed_in.visitor.place, Venue::Threadless));
        let request = Request {
            from: self.actor().clone(),
            rights: Rights::default(),
            place,
            venue,
            shard: None,
            locale: self.signed_in.language,
            missing: Vec::new(),
            upload_limit: UPLOAD_LIMIT,
            arrived,
            input: Input::Press {
                id,
                on_private_message: true,
                person: None,
            },
        };
        let front_end = PageFrontEnd {
            site: self.site.clone(),
            ticket: Ticket {
                presses: self.presses,
                errand,
                asker: request.from.user,
            },
            answers: self.answers.clone(),
        };
        self.requests_in_hand += 1;
        self.site
            .requests
            .spawn(async move { front_end.site.chat.handle(&request, &front_end).await });
        Ok(())
    }
}
