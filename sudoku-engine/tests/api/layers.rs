//! Which parts of the engine may use which.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{self, Module};

/// From the lowest up.
const LAYERS: [&str; 14] = [
    "words",
    "board",
    "solve",
    "setter",
    "transform",
    "logic",
    "rate",
    "deal",
    "meta",
    "game",
    "race",
    "render",
    "format",
    "call",
];

/// The folders in which no file or folder uses another that leads back to it.
const WITHOUT_CYCLES: [&str; 10] = [
    "setter",
    "logic",
    "logic::techniques",
    "rate",
    "deal",
    "deal::bespoke",
    "meta",
    "race",
    "race::table",
    "render",
];

type Uses = BTreeMap<String, BTreeSet<String>>;

/// For each part of `folder`, the other parts that it uses.
fn uses_within(folder: &[String]) -> Uses {
    let part = |module: &Module| module.strip_prefix(folder)?.first().cloned();
    let mut uses = Uses::new();
    for (user, used) in source::USES.iter() {
        if let (Some(user), Some(used)) = (part(user), part(used))
            && user != used
        {
            uses.entry(user).or_default().insert(used);
        }
    }
    uses
}

/// The parts that are on a cycle, or that lead to one.
fn tangled(mut uses: Uses) -> Uses {
    let is_free =
        |part: &String, uses: &Uses| uses[part].iter().all(|used| !uses.contains_key(used));
    while let Some(free) = uses.keys().find(|&part| is_free(part, &uses)).cloned() {
        uses.remove(&free);
    }
    uses
}

#[test]
fn each_module_uses_only_those_before_it() {
    let uses = uses_within(&[]);
    for (place, layer) in LAYERS.into_iter().enumerate() {
        for later in &LAYERS[place + 1..] {
            assert!(!uses[layer].contains(*later), "{layer} uses {later}");
        }
    }
    assert!(uses["race"].contains("deal") && uses["call"].len() >= LAYERS.len() - 1);
}

#[test]
fn the_files_of_a_folder_have_no_cycle() {
    for folder in WITHOUT_CYCLES {
        let uses = uses_within(&source::module(folder));
        assert!(!uses.is_empty(), "{folder}");
        assert_eq!(tangled(uses), Uses::new(), "in {folder}");
    }
}

#[test]
fn a_cycle_is_found_through_a_name_that_a_folder_passes_on() {
    // These are imported from `race` itself, and not from their files.
    let uses = uses_within(&source::module("race"));
    assert!(uses["table"].contains("journal_entry") && uses["view"].contains("result"));

    let mut with_cycle = uses;
    with_cycle.entry("room".into()).or_default().insert("view".into());
    assert!(tangled(with_cycle).contains_key("room"));
}
