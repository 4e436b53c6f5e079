//! The Fluent files: a folder for each language, and in it a file for each feature.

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

pub(in crate::chat) fn source(language: Language) -> String {
    let files = Files::iter().filter(|path| path.split('/').next() == Some(language.code()));
    files
        .filter_map(|path| Some(String::from_utf8_lossy(&Files::get(&path)?.data).into_owned()))
        .collect()
}

/// Tests hold that every file parses, and that no key stands twice.
fn load(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![
        language
            .code()
            .parse::<LanguageIdentifier>()
            .unwrap_or_default(),
    ]);
    bundle.add_resource_overriding(
        FluentResource::try_new(source(language)).unwrap_or_else(|(parsed, _)| parsed),
    );
    // The marks that isolate arguments would break mentions, timestamps and Markdown.
    bundle.set_use_isolating(false);
    bundle
}

/// The bot's words in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(Language);

impl Words {
    pub const fn new(language: Language) -> Self {
        Self(language)
    }

    /// For `say!`, which has checked the key and the arguments.
    pub(in crate::chat) fn format<const N: usize>(
        self,
        key: &str,
        arguments: [(&str, FluentValue); N],
    ) -> String {
        let (bundle, mut errors) = (&BUNDLES[self.0 as usize], Vec::new());
        let arguments = FluentArgs::from_iter(arguments);
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| {
            bundle
                .format_pattern(pattern, Some(&arguments), &mut errors)
                .into_owned()
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "{key} in {:?}: {errors:?}",
            self.0
        );
        text.unwrap_or_default()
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
