//! A network between the bot and PostgreSQL that can go wrong.

use std::io;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
};
use url::Url;

use crate::timing::pause;

const POSTGRES_PORT: u16 = 5432;
const BUFFER_SIZE: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Up,
    /// Each statement takes this many milliseconds more.
    Slow(u64),
    /// Breaks every connection, as a server that stops does.
    Down,
    /// The open connections never say anything again. New ones work, as after a failover.
    Silent,
    /// Breaks the connection at the next turn's commit, which `arrives` at the server or does not.
    CutAtCommit {
        arrives: bool,
    },
    /// Falls [`Silent`](Self::Silent) at the next turn's commit, which `arrives` or does not.
    SilentAtCommit {
        arrives: bool,
    },
}

pub struct Relay {
    /// The database's URL by way of the relay.
    pub url: String,
    link: watch::Sender<Link>,
}

impl Relay {
    pub async fn before(database_url: &str) -> Self {
        let mut url = Url::parse(database_url).unwrap();
        let host = url.host_str().unwrap();
        let server_address = format!("{host}:{}", url.port().unwrap_or(POSTGRES_PORT));

        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port()))
            .unwrap();
        url.set_query(Some("sslmode=disable"));

        let link = watch::Sender::new(Link::Up);
        tokio::spawn(accept(listener, server_address, link.clone()));
        Self {
            url: url.into(),
            link,
        }
    }

    pub fn set(&self, link: Link) {
        self.link.send_replace(link);
    }
}

async fn accept(listener: TcpListener, server_address: String, link: watch::Sender<Link>) {
    while let Ok((bot, _)) = listener.accept().await {
        let server = TcpStream::connect(&server_address).await.unwrap();
        tokio::spawn(carry(bot, server, link.clone()));
    }
}

/// Carries one connection's bytes both ways. Returning closes both of its ends.
async fn carry(
    mut bot: TcpStream,
    mut server: TcpStream,
    link: watch::Sender<Link>,
) -> io::Result<()> {
    bot.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let mut changes = link.subscribe();
    let mut from_bot = vec![0; BUFFER_SIZE];
    let mut from_server = vec![0; BUFFER_SIZE];
    let mut transaction = Transaction::default();

    while *link.borrow() != Link::Down {
        tokio::select! {
            Ok(()) = changes.changed() => {
                if *link.borrow() == Link::Silent {
                    return fall_silent(server).await;
                }
            }
            read = server.read(&mut from_server) => match read? {
                0 => break,
                length => bot.write_all(&from_server[..length]).await?,
            },
            read = bot.read(&mut from_bot) => {
                let bytes = &from_bot[..read?];
                if bytes.is_empty() {
                    break;
                }
                let commits_a_turn = transaction.commits_a_turn(bytes);
                let state = *link.borrow();
                match state {
                    Link::Slow(delay) => pause(delay).await,
                    Link::CutAtCommit { arrives } if commits_a_turn => {
                        link.send_replace(Link::Up);
                        return lose_commit(&mut server, bytes, arrives).await;
                    }
                    Link::SilentAtCommit { arrives } if commits_a_turn => {
                        link.send_replace(Link::Silent);
                        lose_commit(&mut server, bytes, arrives).await?;
                        return fall_silent(server).await;
                    }
                    _ => {}
                }
                server.write_all(bytes).await?;
            }
        }
    }
    Ok(())
}

/// Keeps the answer from the bot. A commit that `arrives` has been carried out when this returns.
async fn lose_commit(server: &mut TcpStream, commit: &[u8], arrives: bool) -> io::Result<()> {
    if arrives {
        server.write_all(commit).await?;
        server.read_u8().await?;
    }
    Ok(())
}

/// Closes the server's end and never returns, so that the bot's end stays open.
async fn fall_silent(server: TcpStream) -> io::Result<()> {
    drop(server);
    std::future::pending().await
}

/// What the relay knows of a connection's transaction, from the bytes that the bot sends.
#[derive(Default)]
struct Transaction {
    is_open: bool,
    holds_a_turn: bool,
}

impl Transaction {
    /// Takes note of the bot's next bytes, and returns whether they make a turn durable.
    fn commits_a_turn(&mut self, bytes: &[u8]) -> bool {
        let text = String::from_utf8_lossy(bytes);
        // Outside a transaction, every statement commits by itself.
        let commits = !self.is_open || text.contains("COMMIT");
        self.holds_a_turn = (self.is_open && self.holds_a_turn) || names_a_step(bytes);

        if text.contains("BEGIN") {
            self.is_open = true;
        } else if text.contains("COMMIT") || text.contains("ROLLBACK") {
            self.is_open = false;
        }
        commits && self.holds_a_turn
    }
}

/// Whether the bytes hold a step such as `e2-e3`. The statement that stores a turn is prepared
/// once, so only its values show that it is being run.
fn names_a_step(bytes: &[u8]) -> bool {
    bytes.windows(5).any(|step| {
        matches!(
            step,
            [b'a'..=b'i', b'1'..=b'5', b'-', b'a'..=b'i', b'1'..=b'5']
        )
    })
}
