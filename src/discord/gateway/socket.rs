//! A WebSocket to the gateway, which carries text and knows nothing of what it means.

use std::{fmt::Display, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::{net::TcpStream, time::timeout};
use tokio_websockets::{
    ClientBuilder, CloseCode, Connector, Error, Limits, MaybeTlsStream, Message, WebSocketStream,
};

use super::disconnect::Disconnect;

/// Discord states no limit. Its largest packets, which describe big servers, are far below this.
const MAX_PACKET_BYTES: usize = 64 << 20;
/// Our packets are tiny, so a send waits only on a socket that is dead.
const SEND_TIMEOUT: Duration = Duration::from_secs(2);

/// Discord ends the session at this close code, and shows the bot as offline at once.
pub(super) const END_SESSION: u16 = 1000;
/// Discord keeps the session at any close code but 1000 and 1001.
pub(super) const KEEP_SESSION: u16 = 4000;

pub(super) struct GatewaySocket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
}

impl GatewaySocket {
    /// `tls` is used if the address begins with `wss://`.
    pub async fn open(address: &str, tls: &Connector) -> Result<Self, Disconnect> {
        let url = format!("{}/?v=10&encoding=json", address.trim_end_matches('/'));
        let builder = ClientBuilder::new()
            .uri(&url)
            .map_err(network_failure)?
            .connector(tls)
            .limits(Limits::default().max_payload_len(Some(MAX_PACKET_BYTES)));
        let (stream, _response) = builder.connect().await.map_err(network_failure)?;
        Ok(Self { stream })
    }

    /// Waits for the next text. It is safe to cancel.
    pub async fn receive(&mut self) -> Result<String, Disconnect> {
        loop {
            let message = match self.stream.next().await {
                Some(Ok(message)) => message,
                Some(Err(Error::PayloadTooLong { .. })) => return Err(Disconnect::PacketTooLarge),
                Some(Err(error)) => return Err(network_failure(error)),
                None => return Err(network_failure("the socket ended without a close frame")),
            };
            if let Some((code, _reason)) = message.as_close() {
                return Err(Disconnect::Closed { code: code.into() });
            }
            // The library answers pings itself.
            if message.is_text()
                && let Some(text) = message.as_text()
            {
                return Ok(text.to_owned());
            }
        }
    }

    pub async fn send(&mut self, packet: &Value) -> Result<(), Disconnect> {
        self.send_message(Message::text(packet.to_string())).await
    }

    /// Sends a close frame, if the socket still takes one. What is on its way can still be
    /// received.
    pub async fn close(&mut self, code: u16) {
        let frame = Message::close(CloseCode::try_from(code).ok(), "");
        self.send_message(frame).await.ok();
    }

    async fn send_message(&mut self, message: Message) -> Result<(), Disconnect> {
        match timeout(SEND_TIMEOUT, self.stream.send(message)).await {
            Ok(sent) => sent.map_err(network_failure),
            Err(_) => Err(network_failure("a send timed out")),
        }
    }
}

fn network_failure(cause: impl Display) -> Disconnect {
    Disconnect::Network(cause.to_string())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use serde_json::json;
    use tokio::net::TcpListener;
    use tokio_rustls::{
        TlsAcceptor,
        rustls::{
            ClientConfig, RootCertStore, ServerConfig, crypto::CryptoProvider,
            pki_types::PrivateKeyDer,
        },
    };

    use super::*;

    /// Lets axum serve over TLS.
    struct TlsListener {
        tcp: TcpListener,
        tls: TlsAcceptor,
    }

    impl axum::serve::Listener for TlsListener {
        type Io = tokio_rustls::server::TlsStream<TcpStream>;
        type Addr = std::net::SocketAddr;

        async fn accept(&mut self) -> (Self::Io, Self::Addr) {
            let (stream, peer) = self.tcp.accept().await.unwrap();
            (self.tls.accept(stream).await.unwrap(), peer)
        }

        fn local_addr(&self) -> std::io::Result<Self::Addr> {
            self.tcp.local_addr()
        }
    }

    async fn echo(upgrade: axum::extract::WebSocketUpgrade) -> axum::response::Response {
        upgrade.on_upgrade(async |mut socket| {
            let message = socket.recv().await.unwrap().unwrap();
            socket.send(message).await.unwrap();
        })
    }

    #[tokio::test]
    async fn packets_go_both_ways_over_tls() {
        // Making the bot's own connector settles the crypto provider, which both ends then use.
        Connector::new().unwrap();
        let provider = CryptoProvider::get_default().unwrap();

        let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let certificate = identity.cert.der().clone();
        let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
        let server_config = ServerConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certificate.clone()], key)
            .unwrap();
        let server = TlsListener {
            tcp: TcpListener::bind("127.0.0.1:0").await.unwrap(),
            tls: Arc::new(server_config).into(),
        };
        let address = format!("wss://{}", server.tcp.local_addr().unwrap());
        let router = axum::Router::new().route("/", axum::routing::any(echo));
        tokio::spawn(axum::serve(server, router).into_future());

        let mut roots = RootCertStore::empty();
        roots.add(certificate).unwrap();
        let client_config = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_no_client_auth();
        let tls = Connector::Rustls(Arc::new(client_config).into());

        let mut socket = GatewaySocket::open(&address, &tls).await.unwrap();
        socket.send(&json!({ "op": 1 })).await.unwrap();
        assert_eq!(socket.receive().await.unwrap(), r#"{"op":1}"#);
    }
}
