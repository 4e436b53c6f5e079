//! A network between the bot and PostgreSQL that can go wrong.

use std::io;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
};
use url::Url;

use super::pause;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Up,
    /// Each statement takes this many milliseconds more.
    Slow(u64),
    /// Breaks every connection, as a server that stops does.
    Down,
    /// The connections of this moment never say anything again. New ones work, as after a failover.
    Silent,
    /// Breaks the connection at the commit of the next turn, which arrives or does not.
    CutAtCommit {
        arrives: bool,
    },
}

pub struct Relay {
    pub url: String,
    link: watch::Sender<Link>,
}

impl Relay {
    pub async fn before(database_url: &str) -> Self {
        let (mut url, link) = (
            Url::parse(database_url).unwrap(),
            watch::Sender::new(Link::Up),
        );
        let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        let (listener, links) = (
            TcpListener::bind("127.0.0.1:0").await.unwrap(),
            link.clone(),
        );
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port()))
            .unwrap();
        url.set_query(Some("sslmode=disable"));
        tokio::spawn(async move {
            while let Ok((bot, _)) = listener.accept().await {
                tokio::spawn(carry(
                    bot,
                    TcpStream::connect(&server).await.unwrap(),
                    links.clone(),
                ));
            }
        });
        Self {
            url: url.into(),
            link,
        }
    }

    pub fn set(&self, link: Link) {
        self.link.send_replace(link);
    }
}

async fn carry(
    mut bot: TcpStream,
    mut server: TcpStream,
    setter: watch::Sender<Link>,
) -> io::Result<()> {
    let mut links = setter.subscribe();
    bot.set_nodelay(true).and(server.set_nodelay(true))?;
    let (mut asked, mut answered) = (vec![0; 1 << 16], vec![0; 1 << 16]);
    let (mut in_transaction, mut has_turn) = (false, false);
    while *links.borrow() != Link::Down {
        tokio::select! {
            Ok(()) = links.changed() => if *links.borrow() == Link::Silent {
                drop(server);
                return std::future::pending().await;
            },
            read = server.read(&mut answered) => match read? {
                0 => break,
                length => bot.write_all(&answered[..length]).await?,
            },
            read = bot.read(&mut asked) => {
                let (bytes, link) = (&asked[..read?], *links.borrow());
                let text = String::from_utf8_lossy(bytes);
                has_turn = has_turn && in_transaction || names_a_step(bytes);
                let has_ended = text.contains("COMMIT") || text.contains("ROLLBACK");
                let commits = !in_transaction || text.contains("COMMIT");
                in_transaction = in_transaction && !has_ended || text.contains("BEGIN");
                match link {
                    _ if bytes.is_empty() => break,
                    Link::Slow(delay) => pause(delay).await,
                    Link::CutAtCommit { arrives } if has_turn && commits => {
                        setter.send_replace(Link::Up);
                        if arrives {
                            server.write_all(bytes).await?;
                            server.read_u8().await?;
                        }
                        break;
                    }
                    _ => {}
                }
                server.write_all(bytes).await?;
            }
        }
    }
    Ok(())
}

/// Such as `e2-e3`. The statement that stores it is prepared, so its own text is not sent again.
fn names_a_step(bytes: &[u8]) -> bool {
    bytes.windows(5).any(|step| {
        matches!(
            step,
            [b'a'..=b'i', b'1'..=b'5', b'-', b'a'..=b'i', b'1'..=b'5']
        )
    })
}
