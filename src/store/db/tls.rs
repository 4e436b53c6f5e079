//! When a PostgreSQL server must prove who it is.

use std::{env, io, net::IpAddr};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

/// Whether the server is on another host, and the operator has chosen no `sslmode`. The driver
/// would then accept any certificate, or none.
pub fn needs_verifying(url: &Url) -> sqlx::Result<bool> {
    let mode = setting(url, &["sslmode", "ssl-mode"], "PGSSLMODE");
    if mode.is_some_and(|mode| mode.parse::<PgSslMode>().is_ok()) {
        return Ok(false);
    }

    let options = PgConnectOptions::from_url(url)?;
    let host = options.get_host();
    if options.get_socket().is_some() || host.starts_with('/') {
        return Ok(false);
    }
    let address = setting(url, &["hostaddr"], "PGHOSTADDR");
    let is_here = is_loopback(host) && address.as_deref().is_none_or(is_loopback);
    Ok(!is_here)
}

/// Whether the server offered no TLS, or a certificate that does not hold.
pub fn is_failed_handshake(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Tls(_) => true,
        // This is how rustls reports all that it refuses.
        sqlx::Error::Io(error) => error.kind() == io::ErrorKind::InvalidData,
        _ => false,
    }
}

/// Reads a setting as the driver does: the URL's last value, or else the variable.
fn setting(url: &Url, keys: &[&str], variable: &str) -> Option<String> {
    let pairs = url.query_pairs().filter(|(key, _)| keys.contains(&&**key));
    match pairs.last() {
        Some((_, value)) => Some(value.into_owned()),
        None => env::var(variable).ok(),
    }
}

fn is_loopback(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback(),
        Err(_) => host.eq_ignore_ascii_case("localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_another_host_with_no_mode_needs_verifying() {
        for (url, expected) in [
            ("postgres://db.example/games", true),
            ("postgres://postgres/games", true),
            ("postgres://192.0.2.1/games", true),
            ("postgres://[2001:db8::1]/games", true),
            ("postgres://localhost.example/games", true),
            ("postgres://localhost/games?host=db.example", true),
            ("postgres://localhost/games?hostaddr=192.0.2.1", true),
            ("postgres://db.example/games?sslrootcert=ca.pem", true),
            ("postgres://db.example/games?sslmode=disable", false),
            ("postgres://db.example/games?ssl-mode=prefer", false),
            ("postgres://LocalHost/games", false),
            ("postgres://127.0.0.2:5433/games", false),
            ("postgres://[::1]/games", false),
            ("postgres://%2Frun%2Fpostgresql/games", false),
            ("postgres://db.example/games?host=/run/postgresql", false),
        ] {
            let needs = needs_verifying(&url.parse().unwrap()).unwrap();
            assert_eq!(needs, expected, "{url}");
        }
    }
}
