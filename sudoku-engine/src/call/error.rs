//! Why a call failed.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::names::{excerpt, named_enum, one_line_cause};
use crate::race::{Refusal, RefusalKind};
use crate::words::Message;

named_enum! {
    /// The ways in which a call fails.
    pub enum ErrorKind as "kind of error" {
        /// The request is not JSON, or a field is missing, unknown or not of its type.
        BadRequest = "bad_request",
        /// This release or this build has no such call.
        UnknownCall = "unknown_call",
        /// The session has no object with that number.
        UnknownObject = "unknown_object",
        /// An argument is of its type, but cannot be used.
        InvalidArgument = "invalid_argument",
        /// A puzzle, its rules or a grid cannot be read, or do not fit together.
        InvalidPuzzle = "invalid_puzzle",
        /// A save, a snapshot, a log, a step or a message is damaged.
        InvalidData = "invalid_data",
        /// A later release wrote a save or a message.
        NewerVersion = "newer_version",
        /// The puzzle has no solution.
        NoSolution = "no_solution",
        /// The puzzle has more than one solution.
        MultipleSolutions = "multiple_solutions",
        /// The budget was spent before there was an answer.
        BudgetSpent = "budget_spent",
        /// The work was cancelled.
        Cancelled = "cancelled",
        /// The call is only for classic 9×9 puzzles.
        NotClassic = "not_classic",
        /// A format cannot hold the puzzle, or this system has no random seeds.
        Unsupported = "unsupported",
        /// No puzzle can meet the request.
        ImpossibleDeal = "impossible_deal",
        /// No puzzle met the request within the attempts allowed.
        DealFailed = "deal_failed",
        /// A cell is off the grid, or a digit is too large for it.
        IllegalMove = "illegal_move",
        /// The game has ended.
        GameOver = "game_over",
        /// The game is paused, and its settings refuse input and help until it is resumed.
        Paused = "paused",
        /// The table would refuse this.
        Refused = "refused",
    }
}

/// Why a call failed. It has changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CallError {
    /// The cause, for programs.
    kind: ErrorKind,
    /// The cause in one line of English, for programmers.
    message: String,
    /// The field at fault, if one is: `call`, `on`, or a path among the arguments like `move.cell`.
    field: Option<String>,
    /// Why a table would refuse it, if that is the cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<RefusalKind>,
    /// That refusal's reason, for any language.
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Box<Message>>,
}

pub(super) type Answer<T = ()> = Result<T, CallError>;

impl ErrorKind {
    /// An error of this kind.
    pub(super) fn because(self, cause: impl Display) -> CallError {
        CallError::new(self, &cause)
    }
}

impl CallError {
    #[cold]
    #[inline(never)]
    fn new(kind: ErrorKind, cause: &dyn Display) -> Self {
        Self { kind, message: one_line_cause(cause), field: None, refusal: None, words: None }
    }

    /// An error of the kind [`ErrorKind::BadRequest`], for a binding that cannot pass a request on.
    pub fn bad_request(cause: impl Display) -> Self {
        ErrorKind::BadRequest.because(cause)
    }

    pub(super) fn at(self, field: &str) -> Self {
        Self { field: Some(field.to_owned()), ..self }
    }

    pub(super) fn refused(self, refusal: &Refusal) -> Self {
        Self { refusal: Some(refusal.kind()), words: Some(refusal.words().clone().into()), ..self }
    }

    /// The cause, for programs.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause in one line of English, without the field.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The field at fault, if one is: `call`, `on`, or a path among the arguments like `move.cell`.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// Why a table would refuse it, if the kind is [`ErrorKind::Refused`].
    pub fn refusal(&self) -> Option<RefusalKind> {
        self.refusal
    }
}

impl Display for CallError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.field.iter().try_for_each(|field| write!(f, "`{field}`: "))?;
        f.write_str(&self.message)
    }
}

impl std::error::Error for CallError {}

/// Blames an argument for an error.
pub(super) trait At<T> {
    fn at(self, field: &str) -> Answer<T>;
}

impl<T, E: Into<CallError>> At<T> for Result<T, E> {
    fn at(self, field: &str) -> Answer<T> {
        self.map_err(|error| error.into().at(field))
    }
}

impl CallError {
    /// The error for JSON that cannot be read, with the field at which reading stopped.
    pub(super) fn unreadable(error: serde_path_to_error::Error<serde_json::Error>) -> Self {
        let (cause, message) = (error.inner(), error.inner().to_string());
        if !cause.is_data() {
            return Self::bad_request(message);
        }
        // The field is the place. A line and a column would be counted from the start of `with`.
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let mut path = error.path().to_string().trim_start_matches('.').to_owned();
        // The path stops at the object that lacks a field, or that is read whole to find its `type`.
        let named = ["missing field `", "unknown field `", "duplicate field `"]
            .iter()
            .find_map(|start| Some(message.strip_prefix(start)?.split_once('`')?.0));
        if let Some(name) = named.filter(|name| path.rsplit('.').next() != Some(name)) {
            path = if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
        }
        let field = Some(one_line_cause(excerpt(&path))).filter(|path| !path.is_empty());
        Self { field, ..Self::bad_request(message) }
    }
}
