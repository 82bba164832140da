//! Numbers, texts and arrays for a parameter, by its name.

use std::sync::LazyLock;

use sudoku_engine::format::{Field, Format};
use sudoku_engine::game::Game;
use sudoku_engine::race::{Command, Table};
use sudoku_engine::{Level, Puzzle, Technique, Variant};

use super::Choices;
use crate::samples;

/// Texts that take several calls to make.
struct Stock {
    puzzles: Vec<Puzzle>,
    saves: Vec<String>,
    snapshots: Vec<String>,
    journal: Vec<String>,
    views: Vec<String>,
    messages: Vec<String>,
    logs: Vec<String>,
    steps: Vec<String>,
}

static STOCK: LazyLock<Stock> = LazyLock::new(|| {
    let puzzles = samples::puzzles();
    let saves = puzzles.iter().map(|one| Game::new(one.clone()).unwrap().save(0)).collect();
    let options = Table::builder(Level::Easy).variant("4".parse().unwrap()).deal_attempts(9);
    let mut table = options.seed(7.into()).open("ann", 0).unwrap();
    let [mut snapshots, mut journal, mut views, mut messages] = [const { Vec::new() }; 4];
    let commands =
        [Command::join("Bo"), Command::Ready, Command::Start, Command::OfferDraw, Command::Resign];
    for (who, command) in ["bo", "bo", "ann", "bo", "bo"].into_iter().zip(commands) {
        let outcome = table.handle(who, command, 0);
        snapshots.push(table.save(0));
        journal.push(outcome.journal_entry().unwrap().to_json());
        views.push(table.view("ann", 0).to_json());
        messages.push(outcome.reply().to_json());
        messages.extend(outcome.events().iter().map(|envelope| envelope.event().to_json()));
    }
    messages.extend(views.clone());
    // The first is the one that a client starts from by default, and a race has more to call.
    views.rotate_left(2);
    let explanation = puzzles[0].explain().unwrap();
    let steps =
        explanation.steps().iter().map(|step| serde_json::to_string(step).unwrap()).collect();
    let logs = vec![table.log().unwrap().to_json()];
    Stock { puzzles, saves, snapshots, journal, views, messages, logs, steps }
});

pub fn number(c_type: &str, name: &str, choices: &mut Choices) -> u64 {
    let number = choices.number();
    match (c_type, name) {
        ("double", _) if number < 80 => (number as f64 + f64::from(name == "most")).to_bits(),
        // A large one is a request for long work, unless it is so large as to be refused.
        (_, "count") if number > 1 << 40 => number,
        (_, "count" | "threads" | "attempts") => number % 4,
        (_, "limit" | "steps") => number % 500,
        (_, "digit" | "version" | "score_version" | "per_page") if number < 5 => number + 1,
        (_, "now") if number < 80 => number * 1000,
        _ => number,
    }
}

fn good_text(name: &str, choices: &mut Choices) -> String {
    let mut stocked = |texts: &[String]| texts[choices.below(texts.len())].clone();
    let words = match name {
        "save" => return stocked(&STOCK.saves),
        "snapshot" => return stocked(&STOCK.snapshots),
        "journal" => return stocked(&STOCK.journal),
        "view_json" => return stocked(&STOCK.views),
        "message" => return stocked(&STOCK.messages),
        "log" => return stocked(&STOCK.logs),
        "step_json" => return stocked(&STOCK.steps),
        "text" | "file" => return puzzle(choices).to_text(),
        "variant" => return puzzle(choices).variant().to_string(),
        "technique" => return choices.among(Technique::ALL).to_string(),
        "field" => return choices.among(Field::ALL).to_string(),
        "format" => return choices.among(Format::ALL).to_string(),
        "json" => {
            r#"{"type":"undo"} {"type":"start"} {"type":"tap","cell":[0,1]} {"type":"key","key":"2"}"#
        }
        "request" => {
            r#"{"call":"about"} {"call":"puzzle.grade"} {"call":"game.log"} {"call":"sheet.view"}"#
        }
        "level_name" => "easy beyond",
        "techniques" => "easy expert x_wing,naked_single",
        "list" => "level technique format",
        "method" => "auto dancing_links search",
        "kernel" => "portable avx2 neon",
        "symmetry" => "none rotate180 rotate90",
        "seed" | "version" => "1 7",
        "symbols" => "letters digits a,b,c,d ★☆♠♣",
        "notes" => "dots digits",
        "page" => "a5 6x9in 30x900mm",
        "margin" | "gutter" => "1cm 0in 90mm",
        _ => "ann bo cy ArrowUp <&\"é",
    };
    choices.among(&words.split(' ').collect::<Vec<_>>()).into()
}

fn puzzle(choices: &mut Choices) -> &'static Puzzle {
    &STOCK.puzzles[choices.below(STOCK.puzzles.len())]
}

/// A good text, one that an earlier call wrote, either of them damaged, or any bytes.
pub fn text(name: &str, written: &[Vec<u8>], choices: &mut Choices) -> Vec<u8> {
    let how = choices.below(8);
    let mut text = match written.iter().rev().nth(how / 2).filter(|_| how % 2 == 1) {
        Some(text) => text.clone(),
        None if how == 2 => choices.bytes(),
        None => good_text(name, choices).into_bytes(),
    };
    if how >= 5 {
        let start = text.len() * choices.below(256) / 255;
        let end = text.len().min(start + choices.below(8));
        text.splice(start..end, choices.bytes());
    }
    let is_large = |variant: Variant| variant.size() > 12;
    if name == "variant"
        && String::from_utf8_lossy(&text).trim_end_matches('\0').parse().is_ok_and(is_large)
    {
        text.clear();
    }
    text
}

/// The bytes of a grid, of packed rows or of a file.
pub fn bytes(name: &str, written: &[Vec<u8>], choices: &mut Choices) -> Vec<u8> {
    let mut bytes = match name {
        "file" => return text(name, written, choices),
        "font" => notosans::REGULAR_TTF.to_vec(),
        "rows" => STOCK.puzzles[2].givens().values().repeat(1 + choices.below(20)),
        "regions" => puzzle(choices).rules().regions().to_vec(),
        _ => puzzle(choices).givens().values().to_vec(),
    };
    for _ in 0..choices.below(4) {
        let place = choices.below(bytes.len());
        bytes[place] = choices.number() as u8;
    }
    bytes.truncate(bytes.len().saturating_sub(choices.below(64).saturating_sub(56)));
    bytes
}
