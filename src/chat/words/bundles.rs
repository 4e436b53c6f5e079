//! Loads the Fluent files and formats their messages. There is a folder for each language, and in
//! it a file for each feature.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use rust_embed::RustEmbed;
use unic_langid::LanguageIdentifier;

use crate::model::Language;

#[derive(RustEmbed)]
#[folder = "assets/i18n"]
struct Files;

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(load));

/// All of a language's files as one text.
pub(in crate::chat) fn source(language: Language) -> String {
    let folder = format!("{}/", language.code());
    let mut source = String::new();
    for path in Files::iter().filter(|path| path.starts_with(&folder)) {
        if let Some(file) = Files::get(&path) {
            source.push_str(&String::from_utf8_lossy(&file.data));
        }
    }
    source
}

/// Errors are passed over here, as tests check that every file parses and no key stands twice.
fn load(language: Language) -> FluentBundle<FluentResource> {
    let locale: LanguageIdentifier = language.code().parse().unwrap_or_default();
    let resource = FluentResource::try_new(source(language)).unwrap_or_else(|(parsed, _)| parsed);

    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    bundle.add_resource_overriding(resource);
    // The marks that isolate arguments would break mentions, timestamps and Markdown.
    bundle.set_use_isolating(false);
    bundle
}

/// The bot's words in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    language: Language,
}

impl Words {
    pub const fn new(language: Language) -> Self {
        Self { language }
    }

    /// Formats a message. Call it through `say!`, which checks the key and the arguments.
    pub(in crate::chat) fn format<const N: usize>(
        self,
        key: &str,
        arguments: [(&str, FluentValue); N],
    ) -> String {
        let bundle = &BUNDLES[self.language as usize];
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{key} is missing in {:?}", self.language);
        let Some(pattern) = pattern else {
            return String::new();
        };

        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(
            errors.is_empty(),
            "{key} in {:?}: {errors:?}",
            self.language
        );
        text.into_owned()
    }

    /// A message whose key is only known at run time. A test must ask for each such key.
    pub(in crate::chat) fn lookup(self, key: &str) -> String {
        self.format(key, [])
    }

    /// The label of an option's value.
    pub fn choice(self, value: &str) -> String {
        self.lookup(&format!("choice-{value}"))
    }
}
