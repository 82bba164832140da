use super::PersonId;
use crate::game::Move;
use crate::logic::Level;
use crate::names::named_enum;

/// What a person asks of a table.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Comes to the table. From someone who is there already, it is a reconnect.
    Join {
        /// The display name. Without one, the id is shown.
        name: Option<String>,
    },
    /// A watcher takes a free seat in the lobby.
    Sit,
    /// Leaves the table, which in a race is resigning.
    Leave,
    /// A seated friend is ready to start.
    Ready,
    /// Takes Ready back.
    Unready,
    /// The host makes a seated friend a watcher.
    Unseat(PersonId),
    /// The host changes the level, which clears Ready.
    SetLevel(Level),
    /// The host starts the race.
    Start,
    /// A racer writes on their own sheet.
    Play(Move),
    /// A racer gives up the race and keeps their seat.
    Resign,
    /// Offers a draw, or agrees to the one on offer.
    OfferDraw,
    /// Agrees to the draw on offer.
    AcceptDraw,
    /// Turns down the draw on offer.
    DeclineDraw,
    /// Deals again at once to those still seated.
    PlayAgain,
    /// The host takes the table back to the lobby after a race.
    ChangeSettings,
    /// The person's connection is lost. The server sends this for them.
    Disconnect,
    /// The person is back.
    Reconnect,
}

named_enum! {
    /// A command without its arguments: the `type` of its JSON form.
    pub enum CommandKind as "command" {
        /// [`Command::Join`].
        Join = "join",
        /// [`Command::Sit`].
        Sit = "sit",
        /// [`Command::Leave`].
        Leave = "leave",
        /// [`Command::Ready`].
        Ready = "ready",
        /// [`Command::Unready`].
        Unready = "unready",
        /// [`Command::Unseat`].
        Unseat = "unseat",
        /// [`Command::SetLevel`].
        SetLevel = "set_level",
        /// [`Command::Start`].
        Start = "start",
        /// [`Move::Pen`] or [`Move::PenAll`].
        Pen = "pen",
        /// [`Move::Pencil`].
        Pencil = "pencil",
        /// [`Move::Erase`] or [`Move::EraseAll`].
        Erase = "erase",
        /// [`Move::Undo`].
        Undo = "undo",
        /// [`Move::Redo`].
        Redo = "redo",
        /// [`Command::Resign`].
        Resign = "resign",
        /// [`Command::OfferDraw`].
        OfferDraw = "offer_draw",
        /// [`Command::AcceptDraw`].
        AcceptDraw = "accept_draw",
        /// [`Command::DeclineDraw`].
        DeclineDraw = "decline_draw",
        /// [`Command::PlayAgain`].
        PlayAgain = "play_again",
        /// [`Command::ChangeSettings`].
        ChangeSettings = "change_settings",
        /// [`Command::Disconnect`].
        Disconnect = "disconnect",
        /// [`Command::Reconnect`].
        Reconnect = "reconnect",
        /// [`Move::Centre`].
        Centre = "centre",
        /// [`Move::Corner`].
        Corner = "corner",
        /// [`Move::Colour`].
        Colour = "colour",
        /// [`Move::NoteColour`].
        NoteColour = "note_colour",
    }
}

impl Command {
    /// Joins under this display name.
    pub fn join(name: impl Into<String>) -> Self {
        Self::Join { name: Some(name.into()) }
    }

    /// Its kind.
    pub fn kind(&self) -> CommandKind {
        match self {
            Self::Join { .. } => CommandKind::Join,
            Self::Sit => CommandKind::Sit,
            Self::Leave => CommandKind::Leave,
            Self::Ready => CommandKind::Ready,
            Self::Unready => CommandKind::Unready,
            Self::Unseat(_) => CommandKind::Unseat,
            Self::SetLevel(_) => CommandKind::SetLevel,
            Self::Start => CommandKind::Start,
            Self::Play(Move::Pen(..) | Move::PenAll(..)) => CommandKind::Pen,
            Self::Play(Move::Pencil(..)) => CommandKind::Pencil,
            Self::Play(Move::Erase(_) | Move::EraseAll(..)) => CommandKind::Erase,
            Self::Play(Move::Centre(..)) => CommandKind::Centre,
            Self::Play(Move::Corner(..)) => CommandKind::Corner,
            Self::Play(Move::Colour(..)) => CommandKind::Colour,
            Self::Play(Move::NoteColour(..)) => CommandKind::NoteColour,
            Self::Play(Move::Undo) => CommandKind::Undo,
            Self::Play(Move::Redo) => CommandKind::Redo,
            Self::Resign => CommandKind::Resign,
            Self::OfferDraw => CommandKind::OfferDraw,
            Self::AcceptDraw => CommandKind::AcceptDraw,
            Self::DeclineDraw => CommandKind::DeclineDraw,
            Self::PlayAgain => CommandKind::PlayAgain,
            Self::ChangeSettings => CommandKind::ChangeSettings,
            Self::Disconnect => CommandKind::Disconnect,
            Self::Reconnect => CommandKind::Reconnect,
        }
    }
}

impl CommandKind {
    /// The command of this kind, or `None` if it needs arguments.
    pub fn to_command(self) -> Option<Command> {
        Some(match self {
            Self::Unseat | Self::SetLevel | Self::Pen | Self::Pencil | Self::Erase => return None,
            Self::Centre | Self::Corner | Self::Colour | Self::NoteColour => return None,
            Self::Join => Command::Join { name: None },
            Self::Sit => Command::Sit,
            Self::Leave => Command::Leave,
            Self::Ready => Command::Ready,
            Self::Unready => Command::Unready,
            Self::Start => Command::Start,
            Self::Undo => Command::Play(Move::Undo),
            Self::Redo => Command::Play(Move::Redo),
            Self::Resign => Command::Resign,
            Self::OfferDraw => Command::OfferDraw,
            Self::AcceptDraw => Command::AcceptDraw,
            Self::DeclineDraw => Command::DeclineDraw,
            Self::PlayAgain => Command::PlayAgain,
            Self::ChangeSettings => Command::ChangeSettings,
            Self::Disconnect => Command::Disconnect,
            Self::Reconnect => Command::Reconnect,
        })
    }
}

impl From<Move> for Command {
    fn from(played: Move) -> Self {
        Self::Play(played)
    }
}

/// A command, with the numbers that make it safe to retry.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    pub(super) command: Command,
    pub(super) seq: Option<u64>,
    pub(super) race: Option<u64>,
    pub(super) offer: Option<u64>,
}

impl Request {
    /// The command with no numbers.
    pub fn new(command: impl Into<Command>) -> Self {
        Self { command: command.into(), seq: None, race: None, offer: None }
    }

    /// Sets the sender's sequence number. One at or below their highest applied one is a duplicate.
    #[must_use]
    pub fn with_seq(self, seq: u64) -> Self {
        Self { seq: Some(seq), ..self }
    }

    /// Has the command refused unless this is the table's latest race, or 0 before the first.
    #[must_use]
    pub fn with_race(self, race: u64) -> Self {
        Self { race: Some(race), ..self }
    }

    /// Has the command refused unless this draw offer stands.
    #[must_use]
    pub fn with_offer(self, offer: u64) -> Self {
        Self { offer: Some(offer), ..self }
    }

    /// The command.
    pub fn command(&self) -> &Command {
        &self.command
    }

    /// The sender's sequence number.
    pub fn seq(&self) -> Option<u64> {
        self.seq
    }

    /// The race that it is for.
    pub fn race(&self) -> Option<u64> {
        self.race
    }

    /// The draw offer that it is for.
    pub fn offer(&self) -> Option<u64> {
        self.offer
    }
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::new(command)
    }
}

impl From<Move> for Request {
    fn from(played: Move) -> Self {
        Self::new(played)
    }
}
