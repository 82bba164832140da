//! The manual's pages, so that their Rust examples run as doctests.

macro_rules! pages {
    ($($(#[$needs:meta])* $name:ident: $path:literal,)*) => {$(
        $(#[$needs])*
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    solving: "docs/solving.md",
    setting: "docs/setting.md",
    #[cfg(feature = "formats")]
    formats: "docs/formats.md",
    #[cfg(feature = "formats")]
    links: "docs/links.md",
    explaining: "docs/explaining.md",
    #[cfg(feature = "languages")]
    words: "docs/words.md",
    levels: "docs/levels.md",
    score: "docs/score.md",
    dealing: "docs/dealing.md",
    bespoke: "docs/bespoke.md",
    variants: "docs/variants.md",
    clues: "docs/clues.md",
    game: "docs/game.md",
    game_options: "docs/game-options.md",
    readme: "README.md",
    races: "docs/races.md",
    hosting: "docs/hosting.md",
    race_messages: "docs/race-messages.md",
    #[cfg(feature = "pdf")]
    printing: "docs/printing.md",
    calls: "docs/calls.md",
    transforms: "docs/transforms.md",
}
