//! The page's public address.

use std::{net::SocketAddr, str::FromStr};

use axum::http::{HeaderMap, header::ORIGIN};
use url::{Host, Url};

/// An address at which the page's secrets are safe: over HTTPS, or on loopback.
#[derive(Clone, Debug)]
pub struct PageAddress(Url);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("it must be an address such as https://play.example.org")]
    NotAUrl,
    #[error("it must be HTTPS or on loopback, or others could read players' cookies")]
    NotPrivate,
    #[error("the page needs a host name of its own, with no path after it")]
    HasPath,
}

impl FromStr for PageAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let url = Url::parse(text).map_err(|_| AddressError::NotAUrl)?;
        let is_loopback = match url.host().ok_or(AddressError::NotAUrl)? {
            Host::Domain(name) => name == "localhost",
            Host::Ipv4(address) => address.is_loopback(),
            Host::Ipv6(address) => address.is_loopback(),
        };
        if !(url.scheme() == "https" || url.scheme() == "http" && is_loopback) {
            return Err(AddressError::NotPrivate);
        }
        if url.as_str() != format!("{}/", url.origin().ascii_serialization()) {
            return Err(AddressError::HasPath);
        }
        Ok(Self(url))
    }
}

impl PageAddress {
    /// The address of a listener that has no proxy in front of it.
    pub fn of(listener: SocketAddr) -> Result<Self, AddressError> {
        format!("http://{listener}").parse()
    }

    pub const fn url(&self) -> &Url {
        &self.0
    }

    pub(super) fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// Whether a browser has sent these headers for the page itself, and not for another site.
    pub(super) fn is_origin_of(&self, headers: &HeaderMap) -> bool {
        let own = self.0.origin().ascii_serialization();
        headers.get(ORIGIN).is_some_and(|origin| *origin == own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_private_address_without_a_path_is_taken() {
        for (text, error) in [
            ("https://Play.example.org", None),
            ("https://example.org:8443/", None),
            ("http://localhost:8080", None),
            ("http://127.0.0.2", None),
            ("http://[::1]:80", None),
            ("play.example.org", Some(AddressError::NotAUrl)),
            ("localhost:8080", Some(AddressError::NotAUrl)),
            ("http://example.org", Some(AddressError::NotPrivate)),
            ("http://0.0.0.0:8080", Some(AddressError::NotPrivate)),
            (
                "http://localhost.example.org",
                Some(AddressError::NotPrivate),
            ),
            ("ftp://localhost", Some(AddressError::NotPrivate)),
            ("https://example.org/play", Some(AddressError::HasPath)),
            ("https://example.org/#top", Some(AddressError::HasPath)),
        ] {
            assert_eq!(text.parse::<PageAddress>().err(), error, "{text}");
        }
    }
}
