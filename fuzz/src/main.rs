//! One libFuzzer program for every target, so that there is one build. `scripts/fuzz` runs it.
//!
//! `FUZZ_TARGET` names the target. If `FUZZ_SEEDS` names a folder, the target's first inputs are
//! written to it. If `FUZZ_FINDINGS` names one, a panic is stored there and the run goes on.
//! `FUZZ_SECONDS` is how much processor time it is to take.
#![no_main]

mod c_calls;
mod findings;
mod mutate;
mod progress;
mod samples;
mod targets;

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};
use targets::{files, links, messages, rules, saves, snapshots};

struct Target {
    run: fn(&[u8]),
    seeds: fn() -> Vec<Vec<u8>>,
    /// Whether broken JSON stops at serde_json. It is then tried, but is not worth building on.
    needs_json: bool,
}

static TARGET: LazyLock<Target> = LazyLock::new(|| match env::var("FUZZ_TARGET").as_deref() {
    Ok("files") => Target { run: files::run, seeds: files::seeds, needs_json: false },
    Ok("links") => Target { run: links::run, seeds: links::seeds, needs_json: false },
    Ok("rules") => Target { run: rules::run, seeds: rules::seeds, needs_json: true },
    Ok("saves") => Target { run: saves::run, seeds: saves::seeds, needs_json: true },
    Ok("snapshots") => Target { run: snapshots::run, seeds: snapshots::seeds, needs_json: true },
    Ok("messages") => Target { run: messages::run, seeds: messages::seeds, needs_json: true },
    Ok("c_calls") => Target { run: c_calls::run, seeds: c_calls::seeds, needs_json: false },
    other => panic!("FUZZ_TARGET names no target: {other:?}"),
});

fn prepare() {
    if let Ok(folder) = env::var("FUZZ_SEEDS") {
        for (number, seed) in (TARGET.seeds)().iter().enumerate() {
            fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).unwrap();
        }
    }
    if let Ok(folder) = env::var("FUZZ_FINDINGS") {
        findings::keep_in(folder.into());
    }
    if let Ok(seconds) = env::var("FUZZ_SECONDS") {
        progress::end_after(seconds.parse().expect("FUZZ_SECONDS is a whole number"));
    }
}

fuzz_target!(init: prepare(), |input: &[u8]| -> Corpus {
    findings::watch(input, TARGET.run);
    progress::end_if_due();
    if TARGET.needs_json && !mutate::is_sound(input) { Corpus::Reject } else { Corpus::Keep }
});

fuzz_mutator!(|input: &mut [u8], length: usize, most: usize, seed: u32| {
    match mutate::json_in(&input[..length], seed) {
        Some(mutated) if mutated.len() <= most => {
            input[..mutated.len()].copy_from_slice(&mutated);
            mutated.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(input, length, most),
    }
});
