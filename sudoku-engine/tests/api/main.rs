//! The public API, as every release has had it.
//!
//! The compiler is the check: each line of `listing.rs` compiles only while one item keeps its
//! path, its signature or its traits. `scripts/list_api.py` adds lines for new items. None is ever
//! changed or taken away.

mod layers;
mod source;

/// The listing cannot see a hidden item, but a program could still come to rely on one.
#[test]
fn only_a_feature_that_is_not_promised_has_a_hidden_item() {
    for (module, code) in source::CODE.iter() {
        let unpromised = code.matches("#[cfg(feature = \"schema\")]\n#[doc(hidden)]").count();
        assert_eq!(code.matches("doc(hidden)").count(), unpromised, "{}", module.join("::"));
    }
}

#[allow(dead_code, unreachable_patterns, clippy::all, reason = "it is only there to be compiled")]
mod listing {
    use std::fmt::{Debug, Display};
    use std::hash::Hash;
    use std::str::FromStr;

    use serde::{Deserialize, Serialize};
    use sudoku_engine::*;

    fn is<T>(_: &T) {}

    /// Gives an item a scope of its own, so that it needs no name of its own.
    macro_rules! item {
        ($item:item) => {
            const _: () = { $item };
        };
    }

    /// Compiles if the type has the traits.
    macro_rules! has {
        ([$(<$($parameter:tt $(: $bound:path)?),+>)?] $type:ty: $($traits:tt)+) => {
            const _: () = {
                fn holds<$($($parameter $(: $bound)?),+)?>() {
                    fn check<T: $($traits)+>() {}
                    check::<$type>();
                }
            };
        };
    }

    include!("listing.rs");
}
