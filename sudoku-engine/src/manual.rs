//! The manual's pages, so that their Rust examples run as doctests.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    game: "docs/game.md",
    readme: "README.md",
    races: "docs/races.md",
    hosting: "docs/hosting.md",
    race_messages: "docs/race-messages.md",
    transforms: "docs/transforms.md",
}
