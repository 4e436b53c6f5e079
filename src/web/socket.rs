//! The connection to one open page.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{
        State,
        ws::{Message as Frame, WebSocket, WebSocketUpgrade},
    },
    http::StatusCode,
    response::Response,
};
use axum_extra::extract::CookieJar;
use serde::Deserialize;
use tokio::{
    sync::mpsc,
    time::{Instant, interval_at, timeout},
};

use super::{
    limits::{LARGEST_MESSAGE, PagePermit},
    session,
    site::Site,
    visit::{Visit, VisitEnd},
    wire,
};
use crate::host::{PageSecret, SignedIn};

/// A page answers each beat, so that both ends find out when the other is gone.
const BEAT_INTERVAL: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);

/// What a page can send.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PageInput {
    /// Opens the game with this name, or else the card of `/play`.
    Open(Option<String>),
    Press(String),
    Visible(bool),
}

pub async fn connect(
    State(site): State<Arc<Site>>,
    cookies: CookieJar,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let session = session::secret_in(&cookies, &site.address);
    let (session, signed_in) = session::recognize(&site, session)
        .await?
        .ok_or(StatusCode::UNAUTHORIZED)?;
    let permit = site.limits.open_page(signed_in.visitor.identity.user);
    let permit = permit.ok_or(StatusCode::TOO_MANY_REQUESTS)?;

    // The library's own buffers would take a quarter of a megabyte for each page.
    let upgrade = upgrade
        .read_buffer_size(LARGEST_MESSAGE)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let stop = site.stop.clone();
        let talk = converse(&mut socket, site, session, signed_in, &permit);
        if let Some(Err(VisitEnd::Fault(fault))) = stop.run_until_cancelled(talk).await {
            tracing::error!(%fault, "a page could not be served");
        }
    }))
}

/// Whatever ends this, the page connects again if it can, and is then shown all anew.
async fn converse(
    socket: &mut WebSocket,
    site: Arc<Site>,
    session: PageSecret,
    signed_in: SignedIn,
    permit: &PagePermit,
) -> Result<(), VisitEnd> {
    let (answers, mut answered) = mpsc::unbounded_channel();
    let mut visit = Visit::new(site, session, signed_in, answers);
    let mut beats = interval_at(Instant::now() + BEAT_INTERVAL, BEAT_INTERVAL);
    let mut heard = Instant::now();
    loop {
        tokio::select! {
            frame = socket.recv() => {
                let Some(Ok(frame)) = frame.filter(|_| permit.allows_message()) else {
                    return Ok(());
                };
                heard = Instant::now();
                take_in(&frame, &mut visit).await?;
            }
            Some(answer) = answered.recv() => visit.take_answer(answer).await?,
            () = visit.game_changed() => visit.refresh().await?,
            _ = beats.tick() => {
                if heard.elapsed() > LONGEST_SILENCE {
                    return Ok(());
                }
                visit.outgoing.push(wire::signal("beat"));
            }
        }
        for message in visit.outgoing.drain(..) {
            let sending = timeout(LONGEST_SILENCE, socket.send(message.to_string().into()));
            if !matches!(sending.await, Ok(Ok(()))) {
                return Ok(());
            }
        }
    }
}

async fn take_in(frame: &Frame, visit: &mut Visit) -> Result<(), VisitEnd> {
    let Frame::Text(text) = frame else {
        return Ok(());
    };
    match serde_json::from_str(text).map_err(|_| VisitEnd::Misbehaved)? {
        PageInput::Open(game) => visit.open(game.as_deref()).await,
        PageInput::Press(id) => visit.press(id).await,
        PageInput::Visible(is_visible) => {
            visit.set_visible(is_visible);
            Ok(())
        }
    }
}
