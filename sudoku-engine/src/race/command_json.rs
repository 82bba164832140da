//! The JSON form of a command: one flat object. A field that its type does not take is refused,
//! because a misspelt `seq` would otherwise make a retry unsafe in silence.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::wire::{self, Version};
use super::{Command, CommandKind, MAX_COMMAND_BYTES, PersonId, Refusal, RefusalKind, Request};
use crate::game::{Colour, Mode, Move};
use crate::logic::Level;
use crate::words::message;
use crate::{Cell, CellSet, Digit};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a command, such as {\"type\": \"ready\"}")]
struct Form {
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<Version>,
    #[serde(rename = "type")]
    kind: CommandKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<PersonId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<CellSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<Digit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seq: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    race: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<u64>,
}

impl Form {
    fn of(command: &Command) -> Self {
        let bare = Self {
            version: None,
            kind: command.kind(),
            name: None,
            id: None,
            level: None,
            cell: None,
            cells: None,
            digit: None,
            colour: None,
            mode: None,
            seq: None,
            race: None,
            offer: None,
        };
        match *command {
            Command::Join { ref name } => Self { name: name.clone(), ..bare },
            Command::Unseat(ref id) => Self { id: Some(id.clone()), ..bare },
            Command::SetLevel(level) => Self { level: Some(level), ..bare },
            Command::Play(Move::Pen(cell, digit) | Move::Pencil(cell, digit)) => {
                Self { cell: Some(cell), digit: Some(digit), ..bare }
            }
            Command::Play(Move::Erase(cell)) => Self { cell: Some(cell), ..bare },
            Command::Play(
                Move::PenAll(cells, digit)
                | Move::Centre(cells, digit)
                | Move::Corner(cells, digit),
            ) => Self { cells: Some(cells), digit: Some(digit), ..bare },
            Command::Play(Move::Colour(cells, colour)) => {
                Self { cells: Some(cells), colour: Some(colour), ..bare }
            }
            Command::Play(Move::NoteColour(cells, digit, colour)) => {
                Self { cells: Some(cells), digit: Some(digit), colour: Some(colour), ..bare }
            }
            Command::Play(Move::EraseAll(cells, mode)) => {
                Self { cells: Some(cells), mode: Some(mode), ..bare }
            }
            _ => bare,
        }
    }

    fn into_request(mut self) -> Result<Request, String> {
        let kind = self.kind;
        let needs = |field: &str| format!("{kind} needs the field `{field}`");
        let has_many = self.cells.is_some();
        let mut cells = || self.cells.take().ok_or_else(|| needs("cells"));
        let mut colour = || self.colour.take().ok_or_else(|| needs("colour"));
        let mut cell = || self.cell.take().ok_or_else(|| needs("cell"));
        let mut digit = || self.digit.take().ok_or_else(|| needs("digit"));
        let command = match kind {
            CommandKind::Join => Command::Join { name: self.name.take() },
            CommandKind::Unseat => Command::Unseat(self.id.take().ok_or_else(|| needs("id"))?),
            CommandKind::SetLevel => {
                Command::SetLevel(self.level.take().ok_or_else(|| needs("level"))?)
            }
            CommandKind::Pen if has_many => Move::PenAll(cells()?, digit()?).into(),
            CommandKind::Erase if has_many => {
                Move::EraseAll(cells()?, self.mode.take().unwrap_or_default()).into()
            }
            CommandKind::Centre => Move::Centre(cells()?, digit()?).into(),
            CommandKind::Corner => Move::Corner(cells()?, digit()?).into(),
            CommandKind::Colour => Move::Colour(cells()?, colour()?).into(),
            CommandKind::NoteColour => Move::NoteColour(cells()?, digit()?, colour()?).into(),
            CommandKind::Pen => Move::Pen(cell()?, digit()?).into(),
            CommandKind::Pencil => Move::Pencil(cell()?, digit()?).into(),
            CommandKind::Erase => Move::Erase(cell()?).into(),
            _ => kind.to_command().expect("the kinds with arguments are above"),
        };
        let left_over = [
            ("name", self.name.is_some()),
            ("id", self.id.is_some()),
            ("level", self.level.is_some()),
            ("cell", self.cell.is_some()),
            ("cells", self.cells.is_some()),
            ("digit", self.digit.is_some()),
            ("colour", self.colour.is_some()),
            ("mode", self.mode.is_some()),
        ];
        match left_over.into_iter().find(|&(_, present)| present) {
            Some((field, _)) => Err(format!("{kind} does not take the field `{field}`")),
            None => Ok(Request { command, seq: self.seq, race: self.race, offer: self.offer }),
        }
    }
}

impl Request {
    /// The JSON form, on one line.
    pub fn to_json(&self) -> String {
        wire::write(self)
    }

    /// Reads the JSON form, in which `version` may be left out.
    pub fn from_json(json: &str) -> Result<Self, Refusal> {
        if json.len() > MAX_COMMAND_BYTES {
            let message = message!("refusal-too_long", bytes = MAX_COMMAND_BYTES);
            return Err(Refusal::new(RefusalKind::TooLong, message));
        }
        wire::read("command", json).map_err(|error| {
            Refusal::new(
                RefusalKind::Malformed,
                message!("refusal-malformed", cause = error.to_string()),
            )
        })
    }
}

/// The sequence number of some JSON that is not a command, so that its sender can be answered.
pub(super) fn salvage_seq(json: &str) -> Option<u64> {
    let json = (json.len() <= MAX_COMMAND_BYTES).then_some(json)?;
    serde_json::from_str::<serde_json::Value>(json).ok()?.get("seq")?.as_u64()
}

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref command, seq, race, offer } = *self;
        Form { version: Some(Version), seq, race, offer, ..Form::of(command) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Form::deserialize(source)?.into_request().map_err(Error::custom)
    }
}

impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Form::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match Request::deserialize(source)? {
            Request { command, seq: None, race: None, offer: None } => Ok(command),
            _ => Err(Error::custom("a bare command takes no `seq`, `race` or `offer`")),
        }
    }
}
