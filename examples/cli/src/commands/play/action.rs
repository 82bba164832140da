//! What a line asks of a game, and its JSON form.

use serde::Deserialize;
use serde::de::Error;
use serde_json::{Map, Value};
use sudoku_engine::game::{Game, Input, Move};

use super::sitting::Answer;

const MOVES: &str = "pen pencil centre corner colour note_colour erase undo redo";
const INPUTS: &str = "tap toggle drag select select_digit unpick key digit colour erase set_mode";
const CALLS: &str = "hint dismiss_hint apply_hint finish_singles check undo_mistakes fill_notes \
    show_answer pause resume configure set_checkpoint return_to_checkpoint remove_checkpoint clear \
    restart log replay statistics app_data set_app_data view save";

pub enum Action {
    Move(Move),
    Input(Input),
    Call(Call),
}

/// The other methods of a game, under their own names.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Call {
    Hint {},
    DismissHint {},
    ApplyHint {},
    FinishSingles {},
    Check {},
    UndoMistakes {},
    FillNotes {},
    ShowAnswer {},
    Pause {},
    Resume {},
    Configure { settings: Map<String, Value> },
    SetCheckpoint { name: String },
    ReturnToCheckpoint { name: String },
    RemoveCheckpoint { name: String },
    Clear {},
    Restart {},
    Log {},
    Replay { turn: usize },
    Statistics {},
    AppData {},
    SetAppData { data: Option<String> },
    View {},
    Save {},
}

impl Action {
    pub fn from_json(json: Value) -> serde_json::Result<Self> {
        let is_among = |names: &str| names.split(' ').any(|name| json["type"] == name);
        let has_cells = json.get("cell").or(json.get("cells")).is_some();
        // `erase` and `colour` are moves if they say where, and otherwise buttons.
        if is_among(MOVES) && (has_cells || !is_among(INPUTS)) {
            Move::deserialize(json).map(Self::Move)
        } else if is_among(INPUTS) {
            Input::deserialize(json).map(Self::Input)
        } else if is_among(CALLS) {
            Call::deserialize(json).map(Self::Call)
        } else {
            let found: String = json["type"].to_string().chars().take(40).collect();
            let [moves, inputs, calls] = [MOVES, INPUTS, CALLS].map(|it| it.replace(' ', ", "));
            Err(Error::custom(format_args!(
                "`type` is {found}, and not a move ({moves}), an input ({inputs}) or a call ({calls})"
            )))
        }
    }

    pub fn apply(self, game: &mut Game, now: u64) -> Result<Answer, Box<dyn std::error::Error>> {
        const NO_LOG: &str = "the game has no log: turn on the setting `log`";
        // A hint or a check is logged at the latest time that the game has seen.
        game.elapsed_ms(now);
        let mut answer = Answer::default();
        let change = &mut answer.change;
        match self {
            Self::Move(played) => *change = Some(game.play(played, now)?),
            Self::Input(input) => *change = Some(game.input(input, now)?),
            Self::Call(call) => match call {
                Call::Hint {} => _ = game.hint()?,
                Call::DismissHint {} => *change = Some(game.dismiss_hint()),
                Call::ApplyHint {} => *change = Some(game.apply_hint(now)?),
                Call::FinishSingles {} => *change = Some(game.finish_singles(now)?),
                Call::Check {} => _ = game.check()?,
                Call::UndoMistakes {} => *change = Some(game.undo_mistakes(now)?),
                Call::FillNotes {} => *change = Some(game.fill_notes(now)?),
                Call::ShowAnswer {} => *change = Some(game.show_answer(now)?),
                Call::Pause {} => game.pause(now),
                Call::Resume {} => game.resume(now),
                Call::Configure { settings } => {
                    let settings = game.settings().with_json(&Value::from(settings).to_string())?;
                    *change = Some(game.configure(settings, now));
                }
                Call::SetCheckpoint { name } => game.set_checkpoint(&name)?,
                Call::ReturnToCheckpoint { name } => {
                    *change = Some(game.return_to_checkpoint(&name, now)?);
                }
                Call::RemoveCheckpoint { name } => _ = game.remove_checkpoint(&name),
                Call::Clear {} => *change = Some(game.clear(now)?),
                Call::Restart {} => *change = Some(game.restart(now)),
                Call::Log {} => answer.log = Some(game.log().ok_or(NO_LOG)?),
                Call::Replay { turn } => {
                    answer.replay = Some(game.replay(turn).ok_or("there is no such turn to show")?);
                }
                Call::Statistics {} => answer.statistics = Some(game.statistics().ok_or(NO_LOG)?),
                Call::AppData {} => answer.app_data = game.app_data().map(str::to_owned),
                Call::SetAppData { data } => game.set_app_data(data),
                Call::View {} => {}
                Call::Save {} => answer.save = Some(game.save(now)),
            },
        }
        Ok(answer)
    }
}
