//! Filling in Fluent's patterns with typed arguments.
//!
//! The `fluent-bundle` crate does this job for strings and floats, and with it an Easy explanation
//! took over twice the instructions. This writes every level of a message into one string.

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::source::{Pattern, Text, Wording};
use super::{Catalogue, Join, Message, Value};

/// Patterns can repeat and refer to each other, so what one text may take is limited. Past these
/// two, the rest is left out.
const MOST_BYTES: usize = 1 << 20;
/// Each use of a wording takes as much work as its source has bytes, and [`LEAST_WORK`] more.
const MOST_WORK: usize = 1 << 27;
const LEAST_WORK: usize = 128;
/// A placeable that is inside this many others cannot be filled in.
const MOST_DEPTH: usize = 100;

/// What a variable stands for.
#[derive(Clone, Copy)]
pub(super) enum Arg<'a> {
    Value(&'a Value),
    Number(i64),
    Text(&'a str),
    /// The numbers of some houses, as a list.
    Numbers(&'a [Value], Join),
    /// Some houses of one kind, without their grid.
    Houses(&'a [Value], Join),
    Words(&'a Message),
}

/// The variables of a pattern, by name.
pub(super) type Args<'f, 'a> = &'f dyn Fn(&str) -> Option<Arg<'a>>;

pub(super) struct Writer<'a> {
    pub(super) catalogue: &'a Catalogue,
    pub(super) out: String,
    key: String,
    work: usize,
    depth: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, out: String::with_capacity(128), key: String::new(), work: 0, depth: 0 }
    }

    pub(super) fn message(&mut self, message: &'a Message) {
        let args = |name: &str| match message.arg(name) {
            Some(value) => Some(Arg::Value(value)),
            None => match message.arg(name.strip_suffix("_count")?)? {
                Value::List { items, .. } => Some(Arg::Number(items.len() as i64)),
                _ => None,
            },
        };
        self.write(["", message.key()], None, &args);
    }

    /// Writes the message whose key is in these two parts, or its `attribute` if it has that, from
    /// the first catalogue that can fill it in.
    pub(super) fn write(&mut self, key: [&str; 2], attribute: Option<&str>, args: Args<'_, 'a>) {
        if self.is_full() {
            return;
        }
        let start = self.out.len();
        for from in self.catalogue.with_fallbacks() {
            let pattern = self.wording(from, key).and_then(|wording| {
                attribute.and_then(|_| wording.pattern(attribute)).or(wording.pattern(None))
            });
            if pattern.and_then(|pattern| self.pattern(from, pattern, args)).is_some() {
                return;
            }
            self.out.truncate(start);
        }
        self.out.extend(key);
    }

    pub(super) fn has(&mut self, key: [&str; 2], attribute: &str) -> bool {
        let wording = self.catalogue.with_fallbacks().find_map(|it| self.wording(it, key));
        !self.is_full() && wording.is_some_and(|wording| wording.pattern(Some(attribute)).is_some())
    }

    fn wording(&mut self, from: &'a Catalogue, key: [&str; 2]) -> Option<&'a Wording> {
        let wording = from.wording(self.joined(key))?;
        self.work = self.work.saturating_add(wording.bytes + LEAST_WORK);
        Some(wording)
    }

    fn joined<'k>(&'k mut self, [family, name]: [&'k str; 2]) -> &'k str {
        if family.is_empty() {
            return name;
        }
        self.key.clear();
        self.key.extend([family, name]);
        &self.key
    }

    pub(super) fn is_full(&self) -> bool {
        self.out.len() > MOST_BYTES || self.work > MOST_WORK
    }

    /// This and those below fail if a pattern uses what is not there.
    fn pattern(
        &mut self,
        from: &'a Catalogue,
        pattern: &'a Pattern,
        args: Args<'_, 'a>,
    ) -> Option<()> {
        pattern.elements.iter().try_for_each(|element| match element {
            _ if self.is_full() => Some(()),
            PatternElement::TextElement { value } => {
                self.out.push_str(value);
                Some(())
            }
            PatternElement::Placeable { expression } => self.placeable(from, expression, args),
        })
    }

    fn placeable(
        &mut self,
        from: &'a Catalogue,
        expression: &'a Expression<Text>,
        args: Args<'_, 'a>,
    ) -> Option<()> {
        self.depth += 1;
        let written = (self.depth < MOST_DEPTH).then(|| self.expression(from, expression, args));
        self.depth -= 1;
        written?
    }

    fn expression(
        &mut self,
        from: &'a Catalogue,
        expression: &'a Expression<Text>,
        args: Args<'_, 'a>,
    ) -> Option<()> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(from, inline, args),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let written;
        let selector = match selector {
            InlineExpression::VariableReference { id } => args(&id.name)?,
            _ => {
                let start = self.out.len();
                self.inline(from, selector, args)?;
                written = self.out.split_off(start);
                literal(&written)
            }
        };
        let chosen = variants.iter().find(|variant| selects(from, selector, &variant.key));
        self.pattern(from, &chosen.or(variants.iter().find(|it| it.default))?.value, args)
    }

    fn inline(
        &mut self,
        from: &'a Catalogue,
        inline: &'a InlineExpression<Text>,
        args: Args<'_, 'a>,
    ) -> Option<()> {
        use InlineExpression::*;
        match inline {
            VariableReference { id } => self.arg(args(&id.name)?),
            StringLiteral { value } => self.out.push_str(&unescape_unicode_to_string(value)),
            NumberLiteral { value } => self.out.push_str(value),
            MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| &*it.name);
                let wording = self.wording(from, ["", &id.name])?;
                self.pattern(from, wording.pattern(attribute)?, args)?;
            }
            TermReference { id, attribute, arguments } => {
                let own = |name: &str| match &arguments
                    .as_ref()?
                    .named
                    .iter()
                    .find(|it| *it.name.name == *name)?
                    .value
                {
                    StringLiteral { value } | NumberLiteral { value } => Some(literal(value)),
                    _ => None,
                };
                // A term's variables are optional, so that it can be used without them.
                let own = |name: &str| own(name).or(Some(Arg::Text("")));
                let term = self.wording(from, ["-", &id.name])?;
                self.pattern(from, term.pattern(attribute.as_ref().map(|it| &*it.name))?, &own)?;
            }
            Placeable { expression } => self.placeable(from, expression, args)?,
            FunctionReference { .. } => return None,
        }
        Some(())
    }
}

fn literal(text: &str) -> Arg<'_> {
    text.parse().map_or(Arg::Text(text), Arg::Number)
}

/// A number chooses its own variant, or that of its plural category. A word chooses its own.
fn selects(from: &Catalogue, selector: Arg, key: &VariantKey<Text>) -> bool {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = key;
    let key: &str = key;
    let is_for = |number: i64| key == from.plural_category(number) || key.parse() == Ok(number);
    match selector {
        Arg::Number(number) | Arg::Value(&Value::Number(number)) => is_for(number),
        Arg::Value(&Value::Digit(digit @ ..=9)) => is_for(digit.into()),
        Arg::Value(Value::Text(text)) => text == key,
        Arg::Text(text) => text == key,
        _ => false,
    }
}
