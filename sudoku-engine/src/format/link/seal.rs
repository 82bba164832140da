//! Our own rules, kept in the links that we write so that they read back exactly.
//!
//! They count only while the rest of the object is as it was written. Once someone has changed the
//! puzzle, it is read like any other.

use serde_json::{Value, json};

use super::draft::Draft;
use super::picture::Picture;
use crate::board::Rules;
use crate::keyed;

pub(super) const KEY: &str = "sudoku_rs";
/// What stands between a record's description and the rules in words, which have no empty line.
pub(super) const BEFORE_RULES: &str = "\n\n";

pub(super) fn close(object: &mut Value, rules: &Rules) {
    object[KEY] = json!({"rules": rules, "check": check(object)});
}

/// Gives `draft` the sealed rules in place of any others, and says whether there are such.
pub(super) fn open(object: &Value, draft: &mut Draft) -> bool {
    let seal = Some(&object[KEY]).filter(|seal| seal.is_object() && seal["check"] == check(object));
    let Some(rules) = seal.and_then(|seal| keyed::read::<Rules>(&seal["rules"]).ok()) else {
        return false;
    };
    if [rules.side(), rules.size()] != [draft.size(); 2] {
        return false;
    }
    (draft.base, draft.parts, draft.picture) = (rules, Vec::new(), Picture::default());
    draft.text.truncate(draft.text.rfind(BEFORE_RULES).unwrap_or(0));
    draft.is_whole = true;
    true
}

/// A hash of all but the seal. Links are kept for years, so it may never change. It does not depend
/// on the order of keys or on how a number is spelt, which other programs do not keep.
pub(super) fn check(value: &Value) -> u32 {
    let mix = |hash: u32, next: u32| (hash ^ next).wrapping_mul(0x0100_0193).rotate_left(13);
    let of_text = |text: &str| text.bytes().map(u32::from).fold(0x811c_9dc5, mix);
    match value {
        Value::Object(entries) => (entries.iter().filter(|(key, _)| *key != KEY))
            .map(|(key, value)| mix(of_text(key), check(value)))
            .fold(1, u32::wrapping_add),
        Value::Array(items) => items.iter().map(check).fold(2, mix),
        Value::Number(number) => {
            mix(3, (number.as_f64().unwrap_or(0.0) * 1000.0).round() as i32 as u32)
        }
        Value::String(text) => of_text(text),
        Value::Bool(on) => 4 + u32::from(*on),
        Value::Null => 6,
    }
}
