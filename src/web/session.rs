//! Trades a link for a cookie, and tells whose a cookie is.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use serde::Deserialize;

use super::{address::PageAddress, site::Site, wire};
use crate::{
    host::{Failure, PageKeys, PageSecret, SignedIn},
    model::{Language, Theme},
};

#[derive(Deserialize)]
pub struct PageEntry {
    /// The secret of the link that the page was opened with.
    key: Option<String>,
    /// The browser's language, in which to tell a stranger that they need a link.
    #[serde(default)]
    locale: String,
}

/// A page asks this before it connects, and now and then to keep its cookie.
pub async fn enter(
    State(site): State<Arc<Site>>,
    cookies: CookieJar,
    Json(entry): Json<PageEntry>,
) -> Result<Response, StatusCode> {
    let mut session = None;
    if let Some(key) = entry.key {
        let keys = site.chat.page_keys();
        session = keys
            .sign_in(&PageSecret(key))
            .await
            .map_err(|fault| unavailable(&fault))?;
    }
    // A link that is followed twice still leads its owner in, as they have the cookie by then.
    let session = session.or_else(|| secret_in(&cookies, &site.address));

    let Some((session, signed_in)) = recognize(&site, session).await? else {
        let language = Language::from_locale(&entry.locale).unwrap_or_default();
        let look = wire::look(language, Theme::default());
        return Ok((StatusCode::UNAUTHORIZED, Json(look)).into_response());
    };
    let look = wire::look(signed_in.language, signed_in.theme);
    Ok((cookies.add(cookie(session, &site.address)), Json(look)).into_response())
}

/// The session and its owner, if it is still good.
pub async fn recognize(
    site: &Site,
    session: Option<PageSecret>,
) -> Result<Option<(PageSecret, SignedIn)>, StatusCode> {
    let Some(session) = session else {
        return Ok(None);
    };
    let signed_in = site.chat.page_keys().signed_in(&session).await;
    let signed_in = signed_in.map_err(|fault| unavailable(&fault))?;
    Ok(signed_in.map(|signed_in| (session, signed_in)))
}

pub fn secret_in(cookies: &CookieJar, address: &PageAddress) -> Option<PageSecret> {
    let cookie = cookies.get(&cookie_name(address))?;
    Some(PageSecret(cookie.value().to_owned()))
}

fn cookie(session: PageSecret, address: &PageAddress) -> Cookie<'static> {
    Cookie::build((cookie_name(address), session.0))
        .path("/")
        .http_only(true)
        .secure(address.is_https())
        .same_site(SameSite::Strict)
        .max_age(PageKeys::SESSION_LIFETIME.try_into().unwrap_or_default())
        .build()
}

/// All ports of a host share their cookies. The prefix keeps a neighbouring host from setting ours.
fn cookie_name(address: &PageAddress) -> String {
    let prefix = if address.is_https() { "__Host-" } else { "" };
    let port = address.url().port_or_known_default().unwrap_or_default();
    format!("{prefix}fanorona-{port}")
}

fn unavailable(fault: &Failure) -> StatusCode {
    tracing::error!(%fault, "a visitor to the page could not be recognized");
    StatusCode::SERVICE_UNAVAILABLE
}
