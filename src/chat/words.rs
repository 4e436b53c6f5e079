//! The Fluent files.

use std::sync::LazyLock;

use i18n_embed::{LanguageLoader, fluent::FluentLanguageLoader};
use rust_embed::RustEmbed;
use unic_langid::LanguageIdentifier;

use crate::model::Language;

#[derive(RustEmbed)]
#[folder = "assets/i18n"]
struct Files;

static LOADERS: LazyLock<[FluentLanguageLoader; Language::ALL.len()]> = LazyLock::new(|| Language::ALL.map(load));

fn load(language: Language) -> FluentLanguageLoader {
    let identifier = |language: Language| language.code().parse::<LanguageIdentifier>().unwrap_or_default();
    let loader = FluentLanguageLoader::new("chat", identifier(Language::English));
    if let Err(error) = loader.load_languages(&Files, &[identifier(language)]) {
        tracing::error!(%error, ?language, "a language file cannot be read");
    }
    // The marks that isolate arguments would break mentions, timestamps and Markdown.
    loader.set_use_isolating(false);
    loader
}

/// The bot's words in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(Language);

impl Words {
    pub const fn new(language: Language) -> Self {
        Self(language)
    }

    pub(super) fn loader(self) -> &'static FluentLanguageLoader {
        &LOADERS[self.0 as usize]
    }

    /// A message whose key is only known at run time. A test must ask for each such key.
    pub(super) fn lookup(self, key: &str) -> String {
        debug_assert!(self.loader().has(key), "there is no message {key}");
        self.loader().get(key)
    }
}
