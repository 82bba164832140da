//! Changing the language of the engine's JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Catalogue, Message};

impl Catalogue {
    /// The JSON form of `value`, such as a step, a view or a reply, with its text in this language.
    ///
    /// Each object that has `words` gets them as its `text`, or as its `message` if it is a
    /// refusal. A technique's `title` changes too.
    pub fn to_json(&self, value: &impl Serialize) -> serde_json::Result<String> {
        if self.is_english() {
            return serde_json::to_string(value);
        }
        let mut json = serde_json::to_value(value)?;
        self.translate(&mut json);
        Ok(json.to_string())
    }

    pub(crate) fn translate(&self, json: &mut Value) {
        match json {
            Value::Array(items) => items.iter_mut().for_each(|item| self.translate(item)),
            Value::Object(fields) => {
                self.reword(fields);
                fields.values_mut().for_each(|field| self.translate(field));
            }
            _ => {}
        }
    }

    fn reword(&self, fields: &mut Map<String, Value>) {
        let words = fields.get("words").and_then(|words| Message::deserialize(words).ok());
        let technique = fields.get("technique").and_then(Value::as_str);
        let title = technique.map(|name| Message::title("technique", name));
        for (name, message) in [("text", &words), ("message", &words), ("title", &title)] {
            if let (Some(text), Some(message)) = (fields.get_mut(name), message) {
                *text = self.text(message).into();
            }
        }
    }
}
