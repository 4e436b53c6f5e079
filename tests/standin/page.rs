//! Stands in for a browser on the page: it signs in, and speaks over the socket as the script does.

use std::{net::TcpListener, time::Duration};

use fanorona_bot::rules::Turn;
use futures_util::{SinkExt, StreamExt};
use reqwest::{
    Response,
    header::{COOKIE, ORIGIN, SET_COOKIE},
};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_websockets::{ClientBuilder, MaybeTlsStream, WebSocketStream};
use url::Url;

use super::{Message, Setup, refusal::list};

const PATIENCE: Duration = Duration::from_secs(90);

impl Setup {
    /// A copy whose bot serves the page, on a port that it keeps through restarts.
    pub fn with_page(&self) -> Self {
        // The system gives out no port this low by itself.
        let address =
            std::iter::repeat_with(|| format!("127.0.0.1:{}", fastrand::u16(20_000..30_000)))
                .find(|address| TcpListener::bind(address).is_ok())
                .unwrap();
        self.with_env("FANORONA_WEB_LISTEN", &address)
            .with_env("FANORONA_WEB_URL", &format!("http://{address}"))
    }
}

/// Where the message's **Open board** leads.
#[track_caller]
pub fn page_link(message: &Message) -> Url {
    assert!(message.is_private(), "a link to the page is a secret");
    let button = message.button("Open board").unwrap();
    button.url.unwrap().parse().unwrap()
}

fn part_of(link: &Url, name: &str) -> Option<String> {
    let mut parts = url::form_urlencoded::parse(link.fragment()?.as_bytes());
    Some(parts.find(|(key, _)| key == name)?.1.into_owned())
}

/// What a browser knows once it has followed a link.
#[derive(Clone)]
pub struct PageSession {
    pub origin: String,
    pub cookie: String,
    pub game: Option<String>,
    address: Url,
}

impl PageSession {
    /// A browser that has the link, and no cookie yet.
    pub fn before(link: &Url) -> Self {
        Self {
            origin: link.origin().ascii_serialization(),
            cookie: String::new(),
            game: part_of(link, "game"),
            address: link.clone(),
        }
    }

    pub async fn sign_in(link: &Url) -> Self {
        let mut session = Self::before(link);
        let response = session.enter(Some(link)).await.error_for_status().unwrap();
        let cookie = response.headers()[SET_COOKIE].to_str().unwrap();
        cookie
            .split(';')
            .next()
            .unwrap()
            .clone_into(&mut session.cookie);
        session
    }

    pub async fn enter(&self, link: Option<&Url>) -> Response {
        let request = reqwest::Client::new()
            .post(self.address.join("session").unwrap())
            .header(ORIGIN, &self.origin)
            .header(COOKIE, &self.cookie)
            .json(&json!({ "key": link.and_then(|link| part_of(link, "key")) }));
        request.send().await.unwrap()
    }

    pub async fn try_connect(&self) -> Result<PageSocket, tokio_websockets::Error> {
        let uri = format!("ws://{}/socket", self.address.authority());
        let builder = ClientBuilder::from_uri(uri.parse().unwrap())
            .add_header(ORIGIN, self.origin.parse().unwrap())?
            .add_header(COOKIE, self.cookie.parse().unwrap())?;
        let (stream, _) = builder.connect().await?;
        Ok(PageSocket {
            stream,
            screen: Value::Null,
            is_visible: true,
        })
    }

    /// Connects, and waits for the link's game or else the card of `/play`.
    pub async fn open(&self) -> PageSocket {
        let mut socket = self.try_connect().await.unwrap();
        socket.send(&json!({ "open": self.game })).await;
        socket.next("screen").await;
        socket
    }
}

pub struct PageSocket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// The latest screen.
    pub screen: Value,
    is_visible: bool,
}

impl PageSocket {
    pub async fn following(link: &Url) -> Self {
        PageSession::sign_in(link).await.open().await
    }

    /// A socket that the server has closed is found out by [`Self::receive`].
    pub async fn send(&mut self, message: &Value) {
        let frame = tokio_websockets::Message::text(message.to_string());
        self.stream.send(frame).await.ok();
    }

    pub async fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        self.send(&json!({ "visible": is_visible })).await;
    }

    /// The next message, or `None` once the socket is closed.
    pub async fn receive(&mut self) -> Option<Value> {
        let frame = timeout(PATIENCE, self.stream.next()).await.unwrap()?.ok()?;
        let message: Value = serde_json::from_str(frame.as_text()?).unwrap();
        match message["type"].as_str() {
            Some("screen") => self.screen = message.clone(),
            Some("beat") => self.set_visible(self.is_visible).await,
            _ => {}
        }
        Some(message)
    }

    /// Waits for a message of this type. A note in its place fails the test.
    pub async fn next(&mut self, kind: &str) -> Value {
        let wanted = async {
            loop {
                let message = self.receive().await.unwrap();
                if message["type"] == kind {
                    return message;
                }
                assert_ne!(message["type"], "note", "{message}");
            }
        };
        let found = timeout(PATIENCE, wanted).await;
        found.unwrap_or_else(|_| panic!("no {kind} came after {}", self.screen))
    }

    /// Waits until the screen is as `holds` wants it.
    pub async fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.screen) {
            self.next("screen").await;
        }
    }

    pub async fn until_turns(&mut self, count: usize) {
        self.until(|screen| list(&screen["board"]["turns"]).len() == count)
            .await;
    }

    pub async fn press_id(&mut self, id: &str) {
        self.send(&json!({ "press": id })).await;
    }

    /// Presses the button of a screen or a question.
    pub async fn press(&mut self, message: &Value, label: &str) {
        let mut buttons = list(&message["buttons"]).iter().flat_map(list);
        let button = buttons.find(|button| button["label"] == label);
        let button = button.unwrap_or_else(|| panic!("no {label} in {}", message["buttons"]));
        self.press_id(button["id"].as_str().unwrap()).await;
    }

    /// What the script would press, after walking the screen's tree of choices along the turn.
    pub fn id_of(&self, turn: Turn) -> String {
        let mut choice = &Value::Null;
        let mut open = &self.screen["choices"];
        for step in turn.steps() {
            let is_step = |choice: &&Value| {
                let offered = &choice["step"];
                offered["from"] == step.from.to_string()
                    && offered["to"] == step.to.to_string()
                    && step
                        .taken
                        .iter()
                        .all(|point| list(&offered["taken"]).contains(&point.to_string().into()))
            };
            choice = list(open).iter().find(is_step).unwrap();
            open = &choice["next"];
        }
        choice["id"].as_str().unwrap().to_owned()
    }

    pub async fn play(&mut self, turn: Turn) {
        self.press_id(&self.id_of(turn)).await;
    }
}
