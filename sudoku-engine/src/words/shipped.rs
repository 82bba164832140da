//! The catalogues that come with the engine: a folder for each language, with a file for each topic.

/// A language's tag, and its files as one text.
macro_rules! language {
    ($tag:literal) => {
        language!($tag: "grid" "rules" "clues" "techniques" "steps" "expert" "hints" "table" "book" "meta")
    };
    ($tag:literal: $($topic:literal)+) => {
        ($tag, concat!($(include_str!(concat!("catalogues/", $tag, "/", $topic, ".ftl")),)+))
    };
}

/// English comes first.
pub(super) const SHIPPED: &[(&str, &str)] = &[
    language!("en"),
    #[cfg(feature = "languages")]
    language!("es"),
    #[cfg(feature = "languages")]
    language!("ja"),
];
