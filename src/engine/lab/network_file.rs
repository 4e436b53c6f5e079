//! Reads a network from a file.

use std::{fs, path::Path, sync::Arc};

use anyhow::Context;

use crate::engine::network::Network;

/// Reads a file from `tune fit`, if one is named.
pub fn load_network(path: Option<&Path>) -> anyhow::Result<Option<Arc<Network>>> {
    let Some(path) = path else { return Ok(None) };
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let network = Network::from_bytes(&bytes)
        .with_context(|| format!("{} is not a network", path.display()))?;
    Ok(Some(Arc::new(network)))
}
