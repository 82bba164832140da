//! Writing arguments: cells, digits, houses and lists.

use std::fmt::Write;

use super::writer::{Arg, Writer};
use super::{Join, Message, Value};

impl<'a> Writer<'a> {
    pub(super) fn arg(&mut self, arg: Arg<'a>) {
        match arg {
            _ if self.is_full() => {}
            Arg::Value(value) => self.value(value),
            Arg::Number(number @ 0..=9) => self.out.push(char::from(b'0' + number as u8)),
            Arg::Number(number) => _ = write!(self.out, "{number}"),
            Arg::Text(text) => self.out.push_str(text),
            Arg::Words(message) => self.message(message),
            Arg::Houses(houses, join) => self.houses(houses, join),
            Arg::Numbers(houses, join) => {
                let numbers = houses.iter().filter_map(house).map(|(_, number)| from_one(number));
                self.list(join, houses.len(), numbers, Self::arg, |&number| number);
            }
        }
    }

    fn value(&mut self, value: &'a Value) {
        match *value {
            Value::Number(number) => self.arg(Arg::Number(number)),
            Value::Digit(digit) => {
                let symbol = char::from_digit(digit.into(), 36).unwrap_or('?');
                self.out.push(symbol.to_ascii_uppercase());
            }
            Value::Cell(row, column) => self.cell(row, column),
            Value::House { .. } => self.houses_of_grid(std::slice::from_ref(value), Join::And),
            Value::Text(ref text) => self.out.push_str(text),
            Value::Words(ref message) => self.message(message),
            Value::List { join, ref items } => {
                let mut kinds: Vec<&str> = items.iter().filter_map(kind).collect();
                kinds.dedup();
                kinds.retain(|kind| self.has(["house-", kind], "several"));
                let runs = items.chunk_by(|a, b| {
                    kind(a).is_some_and(|it| kinds.contains(&it))
                        && (kind(a), grid(a)) == (kind(b), grid(b))
                });
                let write = |writer: &mut Self, run: &'a [Value]| match run {
                    [item] => writer.arg(Arg::Value(item)),
                    _ => writer.houses_of_grid(run, join),
                };
                self.list(join, runs.clone().count(), runs, write, |run| Arg::Value(&run[0]));
            }
        }
    }

    fn cell(&mut self, row: u8, column: u8) {
        let (kept, start) = (self.catalogue.cell_name(row, column), self.out.len());
        if let Some(name) = kept.and_then(|kept| kept.get()) {
            return self.out.push_str(name);
        }
        self.write(
            ["", "cell"],
            None,
            &given([("row", from_one(row)), ("column", from_one(column))]),
        );
        if let Some(kept) = kept.filter(|_| !self.is_full()) {
            kept.get_or_init(|| self.out[start..].into());
        }
    }

    /// `rows 2 and 8 of the centre grid`. They are all of one kind, and of one grid.
    fn houses_of_grid(&mut self, houses: &'a [Value], join: Join) {
        let Some(grid) = grid(&houses[0]) else { return self.houses(houses, join) };
        let args = [("houses", Arg::Houses(houses, join)), ("grid", Arg::Words(grid))];
        self.write(["", "grid-houses"], None, &given(args));
    }

    /// `row 2`, `rows 2 and 8` or `rows 1 to 4`. They are all of one kind.
    fn houses(&mut self, houses: &'a [Value], join: Join) {
        let Some((kind, first)) = house(&houses[0]) else { return };
        let (key, count) = (["house-", kind], houses.len());
        let numbers = houses.iter().filter_map(house).map(|(_, number)| number);
        let last = numbers.clone().next_back().unwrap_or(first);
        if count == 1 {
            self.write(key, None, &given([("number", from_one(first))]));
        } else if count > 2 && join == Join::And && numbers.eq(first..=last) && self.has(key, "run")
        {
            self.write(
                key,
                Some("run"),
                &given([("first", from_one(first)), ("last", from_one(last))]),
            );
        } else {
            self.write(key, Some("several"), &given([("numbers", Arg::Numbers(houses, join))]));
        }
    }

    fn list<T>(
        &mut self,
        join: Join,
        count: usize,
        items: impl Iterator<Item = T>,
        write: impl Fn(&mut Self, T),
        as_arg: impl Fn(&T) -> Arg<'a>,
    ) {
        for (place, item) in (1..).zip(items) {
            if place > 1 {
                let args = [("count", Arg::Number(count as i64)), ("next", as_arg(&item))];
                self.write(
                    ["list-", join.name()],
                    (place == count).then_some("last"),
                    &given(args),
                );
            }
            write(self, item);
        }
    }
}

fn given<'a, const N: usize>(args: [(&str, Arg<'a>); N]) -> impl Fn(&str) -> Option<Arg<'a>> {
    move |name| args.iter().find(|(other, _)| *other == name).map(|&(_, arg)| arg)
}

fn house(value: &Value) -> Option<(&str, u8)> {
    if let Value::House { kind, number, .. } = value { Some((kind, *number)) } else { None }
}

fn grid(value: &Value) -> Option<&Message> {
    if let Value::House { grid, .. } = value { grid.as_deref() } else { None }
}

fn kind(value: &Value) -> Option<&str> {
    house(value).map(|(kind, _)| kind)
}

fn from_one<'a>(number: u8) -> Arg<'a> {
    Arg::Number(i64::from(number) + 1)
}
