//! A PostgreSQL on another host must prove who it is. Here that host is a name, which `hostaddr`
//! sends to an imitation on loopback without looking it up.

use std::{fs, io, sync::Arc};

use rcgen::CertifiedKey;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer},
};

use super::{fails, offline};
use crate::standin::Setup;

const HOST: &str = "db.test";
const TLS_REQUEST: [u8; 4] = 80_877_103_u32.to_be_bytes();
/// The imitation's error for whoever goes as far as to log in.
const LOGGED_IN: &str = "the bot tried to log in";
const UNVERIFIED: [&str; 3] = ["cannot be verified", "sslrootcert=FILE", "sslmode=disable"];

/// Starts the imitation, and returns the end of a URL that leads to it.
async fn imitate_postgres(tls: Option<TlsAcceptor>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            answer(stream, tls.as_ref()).await.ok();
        }
    });
    format!("{port}/games?hostaddr=127.0.0.1")
}

async fn answer(mut stream: TcpStream, tls: Option<&TlsAcceptor>) -> io::Result<()> {
    if read_message(&mut stream).await? != TLS_REQUEST {
        return refuse_login(stream).await;
    }
    let Some(tls) = tls else {
        stream.write_all(b"N").await?;
        read_message(&mut stream).await?;
        return refuse_login(stream).await;
    };
    stream.write_all(b"S").await?;
    let mut stream = tls.accept(stream).await?;
    read_message(&mut stream).await?;
    refuse_login(stream).await
}

async fn read_message(stream: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let mut body = vec![0; stream.read_u32().await? as usize - size_of::<u32>()];
    stream.read_exact(&mut body).await?;
    Ok(body)
}

async fn refuse_login(mut stream: impl AsyncWrite + Unpin) -> io::Result<()> {
    let fields = format!("SFATAL\0VFATAL\0C28000\0M{LOGGED_IN}\0\0");
    let length = size_of::<u32>() + fields.len();
    stream.write_u8(b'E').await?;
    stream.write_u32(length as u32).await?;
    stream.write_all(fields.as_bytes()).await?;
    stream.flush().await
}

/// Offers a certificate for [`HOST`], which is also written to `trusted.pem`.
fn acceptor(setup: &Setup) -> TlsAcceptor {
    let CertifiedKey { cert, signing_key } =
        rcgen::generate_simple_self_signed([HOST.to_owned()]).unwrap();
    fs::write(setup.folder().join("trusted.pem"), cert.pem()).unwrap();
    let key = PrivateKeyDer::Pkcs8(signing_key.serialize_der().into());

    #[allow(deprecated, reason = "the bot uses ring too")]
    let provider = Arc::new(ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![cert.der().clone()], key)
        .unwrap();
    Arc::new(config).into()
}

async fn opening_fails(setup: &Setup, address: &str, causes: &[&str]) {
    let url = format!("postgres://bot:hunter2@{address}");
    let error = fails(&setup.with_env("DATABASE_URL", &url), &["export"], causes).await;
    assert!(!error.contains("hunter2"), "{error}");
}

#[tokio::test]
async fn another_host_without_tls_is_refused_unless_the_operator_allows_it() {
    let setup = offline().await;
    let end = imitate_postgres(None).await;
    let remote = format!("{HOST}:{end}");
    opening_fails(&setup, &remote, &UNVERIFIED).await;
    opening_fails(&setup.with_env("PGSSLMODE", ""), &remote, &UNVERIFIED).await;

    let by_variable = setup.with_env("PGSSLMODE", "prefer");
    opening_fails(&by_variable, &remote, &[LOGGED_IN]).await;
    opening_fails(&setup, &format!("{remote}&sslmode=disable"), &[LOGGED_IN]).await;
    opening_fails(&setup, &format!("localhost:{end}"), &[LOGGED_IN]).await;
}

#[tokio::test]
async fn a_certificate_must_be_trusted_and_name_the_host() {
    let setup = offline().await;
    let end = imitate_postgres(Some(acceptor(&setup))).await;
    opening_fails(&setup, &format!("{HOST}:{end}"), &UNVERIFIED).await;

    let trusting = format!("{end}&sslrootcert=trusted.pem");
    opening_fails(&setup, &format!("other.test:{trusting}"), &UNVERIFIED).await;
    opening_fails(&setup, &format!("{HOST}:{trusting}"), &[LOGGED_IN]).await;
}
