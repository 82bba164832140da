//! Turning a message's typed arguments into the strings and numbers that Fluent takes.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Catalogue, Join, Message, Value};

/// Each level of a nested message may repeat the one inside it, so there is a limit on the bytes
/// written at all levels together. Past it, the rest is left out.
const MOST_BYTES: usize = 1 << 20;

pub(super) struct Writer<'a> {
    catalogue: &'a Catalogue,
    written: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, written: 0 }
    }

    pub(super) fn message(&mut self, message: &'a Message) -> String {
        let mut args = FluentArgs::with_capacity(message.args().size_hint().0 + 1);
        for (name, value) in message.args() {
            if let Value::List { items, .. } = value {
                args.set([name, "_count"].concat(), items.len());
            }
            args.set(name, self.argument(value));
        }
        self.fill(message.key(), None, &args)
    }

    /// Numbers stay numbers, so that a catalogue can choose its grammar by them.
    fn argument(&mut self, value: &'a Value) -> FluentValue<'a> {
        match *value {
            Value::Number(number) => number.into(),
            Value::Digit(digit @ ..=9) => digit.into(),
            _ => FluentValue::String(self.text(value)),
        }
    }

    fn text(&mut self, value: &'a Value) -> Cow<'a, str> {
        match *value {
            Value::Number(number) => number.to_string().into(),
            Value::Digit(digit) => {
                let place = usize::from(digit);
                "0123456789ABCDEFGHIJKLMNOP".get(place..=place).unwrap_or("?").into()
            }
            Value::Cell(row, column) => self.cell(row, column),
            Value::House { ref kind, number } => self.houses(kind, &[number], Join::And).into(),
            Value::Text(ref text) => Cow::Borrowed(text),
            Value::Words(ref message) => self.message(message).into(),
            Value::List { join, ref items } => self.list(join, items),
        }
    }

    fn cell(&self, row: u8, column: u8) -> Cow<'a, str> {
        let name = || {
            let args = [("row", row), ("column", column)].map(|(name, at)| (name, from_one(at)));
            self.catalogue.fill("cell", None, &FluentArgs::from_iter(args))
        };
        match self.catalogue.cell_name(row, column) {
            Some(kept) => Cow::Borrowed(kept.get_or_init(name)),
            None => name().into(),
        }
    }

    /// `row 2`, `rows 2 and 8` or `rows 1 to 4`.
    fn houses(&mut self, kind: &str, numbers: &[u8], join: Join) -> String {
        let key = ["house-", kind].concat();
        if let &[number] = numbers {
            return self.fill(&key, None, &FluentArgs::from_iter([("number", from_one(number))]));
        }
        if let &[first, _, .., last] = numbers
            && join == Join::And
            && numbers.iter().copied().eq(first..=last)
            && self.catalogue.has_attribute(&key, "run")
        {
            let ends = [("first", from_one(first)), ("last", from_one(last))];
            return self.fill(&key, Some("run"), &FluentArgs::from_iter(ends));
        }
        let numbers = numbers.iter().map(|&number| from_one(number).to_string().into()).collect();
        let args = FluentArgs::from_iter([("numbers", self.join(join, numbers))]);
        self.fill(&key, Some("several"), &args)
    }

    fn list(&mut self, join: Join, items: &'a [Value]) -> Cow<'a, str> {
        if let [item] = items {
            return self.text(item);
        }
        let catalogue = self.catalogue;
        let go_together = |a: &Value, b: &Value| {
            matches!((house(a), house(b)), (Some((a, _)), Some((b, _)))
                if a == b && catalogue.has_attribute(&["house-", a].concat(), "several"))
        };
        let parts = items.chunk_by(go_together).map(|run| match house(&run[0]) {
            Some((kind, _)) => {
                let numbers: Vec<u8> = run.iter().filter_map(|it| Some(house(it)?.1)).collect();
                self.houses(kind, &numbers, join).into()
            }
            None => self.text(&run[0]),
        });
        let parts = parts.collect();
        self.join(join, parts)
    }

    fn join(&mut self, join: Join, mut parts: Vec<Cow<'a, str>>) -> Cow<'a, str> {
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() {
            return last;
        }
        let key = ["list-", join.name()].concat();
        let between =
            if parts.len() > 1 { self.fill(&key, None, &FluentArgs::new()) } else { String::new() };
        let next = FluentArgs::from_iter([
            ("count", (parts.len() + 1).into()),
            ("next", FluentValue::try_number(&last)),
        ]);
        let before_last = self.fill(&key, Some("last"), &next);
        if self.is_full_after(between.len() * parts.len()) {
            return "…".into();
        }
        (parts.join(&between) + &before_last + &last).into()
    }

    fn fill(&mut self, key: &str, attribute: Option<&str>, args: &FluentArgs) -> String {
        if self.is_full_after(0) {
            return "…".into();
        }
        let text = self.catalogue.fill(key, attribute, args);
        self.written += text.len();
        text
    }

    fn is_full_after(&mut self, bytes: usize) -> bool {
        self.written = self.written.saturating_add(bytes);
        self.written > MOST_BYTES
    }
}

fn house(value: &Value) -> Option<(&str, u8)> {
    if let Value::House { kind, number } = value { Some((kind, *number)) } else { None }
}

fn from_one(number: u8) -> u16 {
    u16::from(number) + 1
}
