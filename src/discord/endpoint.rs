//! Where the bot finds Discord: at its real address, or at a proxy or stand-in.

use url::Url;

const DISCORDS_DOMAINS: [&str; 4] = [
    "discord.gg",
    "discord.com",
    "discordapp.com",
    "discordapp.net",
];

/// Where REST requests go.
#[derive(Clone, Debug)]
pub enum Endpoint {
    Discord,
    /// A proxy or a stand-in.
    Proxy(Url),
    /// A stand-in that poses as Discord, so that tests use TLS and its address as production does.
    #[cfg(feature = "internals")]
    Impostor {
        address: std::net::SocketAddr,
        ca_pem: Vec<u8>,
    },
}

impl Endpoint {
    /// Checks that a query can be added to the address of a gateway, and that it may be used.
    pub(super) fn check_gateway(&self, address: &str) -> Result<(), &'static str> {
        const UNREADABLE: &str = "the gateway's address cannot be read";

        let is_plain = address
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b":/.-_~[]".contains(&byte));
        let is_socket = address.starts_with("ws://") || address.starts_with("wss://");
        if !is_plain || !is_socket {
            return Err(UNREADABLE);
        }

        let url = Url::parse(address).map_err(|_| UNREADABLE)?;
        let host = url.host_str().ok_or(UNREADABLE)?;
        let is_discords = DISCORDS_DOMAINS
            .iter()
            .any(|domain| host.trim_end_matches('.').ends_with(domain));
        if is_discords && !matches!(self, Self::Discord) {
            return Err("DISCORD_API_URL is set, but it names Discord's own gateway");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discord_may_name_discords_gateway() {
        let proxy = Endpoint::Proxy("http://127.0.0.1:1".parse().unwrap());
        for own in [
            "wss://gateway.discord.gg",
            "wss://gateway-us-east1-b.discord.gg/",
            "ws://Gateway.Discord.GG.:80",
        ] {
            assert_eq!(Endpoint::Discord.check_gateway(own), Ok(()));
            assert!(proxy.check_gateway(own).is_err(), "{own}");
        }
        assert_eq!(proxy.check_gateway("ws://127.0.0.1:1/gateway"), Ok(()));
        for broken in [
            "",
            "no address",
            "ws://",
            "http://127.0.0.1",
            "ws://127.0.0.1/a b",
        ] {
            assert!(proxy.check_gateway(broken).is_err(), "{broken}");
        }
    }
}
