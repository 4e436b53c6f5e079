//! The page's routes, and the headers that guard them.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
    serve::ListenerExt,
};
use rust_embed::RustEmbed;
use tokio::{net::TcpListener, time::timeout};
use tower_http::{
    compression::CompressionLayer, set_header::SetResponseHeaderLayer, timeout::TimeoutLayer,
};

use super::{limits::LARGEST_MESSAGE, session, site::Site, socket};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// This fits in the ten seconds that Docker gives to stop.
const FINISH_TIMEOUT: Duration = Duration::from_secs(6);
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

#[derive(RustEmbed)]
#[folder = "assets/web"]
struct PageFiles;

/// Serves until the site is stopped, and then finishes the requests in hand.
pub async fn serve(listener: TcpListener, site: Site) {
    let site = Arc::new(site);
    // A turn is one small message, which must not wait for another.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let serving = axum::serve(listener, routes(site.clone())).into_future();
    let work = async { tokio::join!(serving, site.chat.keep_pages_informed()) };
    site.stop.run_until_cancelled(work).await;

    site.requests.close();
    timeout(FINISH_TIMEOUT, site.requests.wait()).await.ok();
}

fn routes(site: Arc<Site>) -> Router {
    let mut routes = Router::new()
        .route("/session", post(session::enter))
        .route("/socket", get(socket::connect))
        .route_layer(middleware::from_fn_with_state(site.clone(), guard_entry))
        .fallback_service(get(file))
        .layer(DefaultBodyLimit::max(LARGEST_MESSAGE))
        .layer(TimeoutLayer::with_status_code(
            StatusCode::REQUEST_TIMEOUT,
            REQUEST_TIMEOUT,
        ))
        .layer(CompressionLayer::new());
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        routes = routes.layer(SetResponseHeaderLayer::overriding(
            name,
            HeaderValue::from_static(value),
        ));
    }
    routes.with_state(site)
}

async fn guard_entry(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    if !site.address.is_origin_of(request.headers()) {
        return StatusCode::FORBIDDEN.into_response();
    }
    if !site.limits.allows_entry() {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    }
    next.run(request).await
}

async fn file(uri: Uri) -> Result<impl IntoResponse, StatusCode> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let file = PageFiles::get(name).ok_or(StatusCode::NOT_FOUND)?;
    let content_type = file.metadata.mimetype().to_owned();
    Ok(([(header::CONTENT_TYPE, content_type)], file.data))
}
