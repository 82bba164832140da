//! One libFuzzer program for every target, so that there is one build. `scripts/fuzz` runs it.
//!
//! `FUZZ_TARGET` names the target. If `FUZZ_SEEDS` names a folder, the target's first inputs are
//! written to it. If `FUZZ_FINDINGS` names one, a panic is stored there and the run goes on.
//! `FUZZ_SECONDS` is how much processor time it is to take.
#![no_main]

mod c_calls;
mod dice;
mod findings;
mod invent;
mod mutate;
mod progress;
mod samples;
mod targets;

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use dice::Dice;
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};
use targets::{calls, files, links, messages, rules, saves, snapshots, words};

struct Target {
    run: fn(&[u8]),
    seeds: fn() -> Vec<Vec<u8>>,
    /// Whether broken JSON stops at serde_json. It is then tried, but is not worth building on.
    needs_json: bool,
    /// Adds something invented to an input.
    grow: fn(&str, &mut Dice) -> Option<String>,
}

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let of_text = |run, seeds| Target { run, seeds, needs_json: false, grow: |_, _| None };
    let of_json = |run, seeds, grow| Target { run, seeds, needs_json: true, grow };
    match env::var("FUZZ_TARGET").as_deref() {
        Ok("files") => of_text(files::run, files::seeds),
        Ok("links") => of_text(links::run, links::seeds),
        Ok("words") => of_text(words::run, words::seeds),
        Ok("rules") => of_json(rules::run, rules::seeds, rules::grow),
        Ok("saves") => of_json(saves::run, saves::seeds, saves::grow),
        Ok("snapshots") => of_json(snapshots::run, snapshots::seeds, snapshots::grow),
        Ok("messages") => of_json(messages::run, messages::seeds, messages::grow),
        Ok("calls") => of_json(calls::run, calls::seeds, calls::grow),
        Ok("books") => of_json(calls::run, calls::book_seeds, calls::grow),
        Ok("c_calls") => of_text(c_calls::run, c_calls::seeds),
        other => panic!("FUZZ_TARGET names no target: {other:?}"),
    }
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
    let dice = &mut Dice(seed.into());
    let text = str::from_utf8(&input[..length]).ok().filter(|_| dice.one_in(3));
    let grown = text.and_then(|text| (TARGET.grow)(text, dice)).map(String::into_bytes);
    match grown.or_else(|| mutate::json_in(&input[..length], dice)) {
        Some(mutated) if mutated.len() <= most => {
            input[..mutated.len()].copy_from_slice(&mutated);
            mutated.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(input, length, most),
    }
});
