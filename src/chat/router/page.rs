//! What the router does for the page: it links to it, and keeps open pages informed.

use std::time::Duration;

use tokio::time::{Instant, sleep};
use url::Url;

use super::Chat;
use crate::{
    chat::{
        commands::kit::{Context, Response},
        controls::{Control, HomeButton, MatchButton, works_on_page},
        effects::{Draft, Effect, Input, LinkButton},
    },
    host::{self, Failure, PageKeys, Surface, Watching},
    model::{Match, MatchId, Notice, Stamped, Visitor},
    rules::ByColor,
};

/// A page hears this soon of what another process has done.
const LOOK_INTERVAL: Duration = Duration::from_millis(200);

impl Chat {
    pub const fn page_keys(&self) -> PageKeys<'_> {
        self.host.page_keys()
    }

    pub const fn watching(&self) -> Watching<'_> {
        self.host.watching()
    }

    /// A new secret link to the page at `url`. The secret is in the fragment, which a browser sends
    /// to no server, and so to no log.
    pub async fn page_link(
        &self,
        url: &Url,
        visitor: &Visitor,
        game: Option<Stamped<MatchId>>,
    ) -> host::Result<String> {
        let secret = self.page_keys().new_link(visitor).await?;
        let game = game.map(|game| format!("&game={}~{}", game.id, game.stamp));
        Ok(format!(
            "{url}#key={}{}",
            secret.0,
            game.unwrap_or_default()
        ))
    }

    /// Runs for ever, beside the page's server.
    pub async fn keep_pages_informed(&self) {
        let watching = self.watching();
        let mut renewed = Instant::now();
        loop {
            let renews = renewed.elapsed() >= Watching::RENEWAL;
            if renews {
                renewed = Instant::now();
            }
            let (looked, stored) =
                tokio::join!(watching.look_for_changes(), watching.store_visits(renews));
            if let Err(fault) = looked.and(stored) {
                tracing::error!(%fault, "open pages could not be kept informed");
            }
            sleep(LOOK_INTERVAL).await;
        }
    }

    /// Adds **Open board** to the private answer to **Move** or `/play`, if the page is on.
    pub(super) async fn add_page_link(&self, cx: &Context<'_>, response: &mut Response) {
        let (Some(url), Surface::Chat) = (&self.page_url, cx.caller.surface) else {
            return;
        };
        let game = match &cx.request.input {
            Input::Command { name, .. } if name == "play" => None,
            Input::Press { id, .. } => match MatchButton::parse(id) {
                Some(MatchButton::Move(game) | MatchButton::Open(game)) => Some(game),
                _ if HomeButton::parse(id) == Some(HomeButton::Card) => None,
                _ => return,
            },
            _ => return,
        };
        let answer = match response.effects.first_mut() {
            Some(Effect::Reply(answer)) => answer,
            Some(Effect::Update(answer)) if cx.is_on_private_message() => answer,
            _ => return,
        };

        let visitor = Visitor {
            identity: cx.caller.identity.clone(),
            place: cx.caller.place,
            locale: cx.caller.locale,
        };
        match self.page_link(url, &visitor, game).await {
            Ok(url) => {
                answer.link = Some(LinkButton {
                    label: say!(cx.words, "button-open-board"),
                    url,
                });
            }
            Err(fault) => tracing::error!(%fault, "a link to the page could not be made"),
        }
    }

    /// Starts the caller's clock in the game that their page has just been shown, if it stands.
    pub(super) async fn note_shown_on_page(&self, cx: &Context<'_>) -> host::Result<()> {
        let Input::Press { id, .. } = &cx.request.input else {
            return Ok(());
        };
        let Some(MatchButton::Move(game) | MatchButton::Open(game) | MatchButton::Follow(game, _)) =
            MatchButton::parse(id)
        else {
            return Ok(());
        };
        match self.host.lookup().by_button(&cx.caller, game).await {
            Ok(state) => self.host.clocks().note_shown(&cx.caller, &state).await,
            Err(Failure::Refused(_)) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    /// Which sides are looking at the match on the page, and so need no ping. A reminder goes all
    /// the same, as a page may have been left open.
    pub(super) async fn at_page(
        &self,
        state: &Match,
        notice: Notice,
    ) -> host::Result<ByColor<bool>> {
        if self.page_url.is_none() || notice == Notice::Reminder {
            return Ok(ByColor::default());
        }
        self.watching().at_page(state).await
    }
}

pub(super) fn keep_buttons_for_page(draft: &mut Draft) {
    for row in &mut draft.rows {
        row.retain(|button| works_on_page(&button.id));
    }
    draft.rows.retain(|row| !row.is_empty());
}
