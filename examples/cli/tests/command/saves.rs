//! `--save`, for games and for tables.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use sudoku_engine::game::Game;

use crate::race::{TABLE, handle, start};
use crate::{EASY, SMALL, Talk, command, folder, sudoku_in};

fn open(folder: &Path, arguments: &str) -> Talk {
    let talk = Talk::new(command(arguments).current_dir(folder));
    talk.hear();
    talk
}

fn saved_view(folder: &Path) -> Value {
    let run = sudoku_in(folder, "race --save table --now 0", r#"{"type": "view", "who": "bo"}"#);
    assert_eq!(run.status, 0, "{run:?}");
    run.json()[1]["view"].clone()
}

#[test]
fn a_game_that_is_killed_comes_back_with_every_answered_move() {
    let folder = folder("killed-game");
    let mut talk = open(&folder, &format!("play {SMALL} --json --now 0 --save game"));
    talk.ask("{\"type\": \"pen\", \"cell\": [0, 0], \"digit\": 2}\n");
    let last = talk.ask("{\"type\": \"fill_notes\", \"now\": 700}\n");
    drop(talk);
    let last: Value = serde_json::from_str(&last).unwrap();
    for arguments in ["", SMALL, "--level hard"] {
        let run = sudoku_in(&folder, &format!("play {arguments} --json --now 9 --save game"), "");
        assert_eq!(run.json()[0]["view"], last["view"]);
    }
    let mut game = Game::load(&fs::read_to_string(folder.join("game")).unwrap(), 0).unwrap();
    assert_eq!(json!(game.view(0)), last["view"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_table_that_is_killed_at_any_point_has_every_answered_command() {
    let note = |seq: usize| json!({"type": "pencil", "cell": [seq % 4, 1], "digit": 1, "seq": seq});
    // Far enough for the journal to outgrow its snapshot more than once.
    for answered in [1, 2, 5, 11, 30] {
        let folder = folder("killed-table");
        let mut talk = open(&folder, &format!("{TABLE} --save table"));
        for line in start().into_iter().chain((1..=answered).map(|seq| handle("bo", note(seq)))) {
            talk.ask(&line);
        }
        let unanswered: String = (answered + 1..60).map(|seq| handle("bo", note(seq))).collect();
        talk.child.stdin.as_mut().unwrap().write_all(unanswered.as_bytes()).unwrap();
        drop(talk);
        let view = saved_view(&folder);
        assert_eq!(view["phase"], "racing");
        assert!(view["you"]["last_seq"].as_u64().unwrap() >= answered as u64);
    }
}

#[test]
fn a_journal_entry_that_is_cut_short_is_dropped_and_a_damaged_one_is_refused() {
    let folder = folder("journal");
    let mut talk = open(&folder, &format!("{TABLE} --save table"));
    start()[..2].iter().for_each(|line| drop(talk.ask(line)));
    drop(talk);
    let whole = fs::read_to_string(folder.join("table")).unwrap();
    assert_eq!(whole.lines().count(), 3);

    let cut = &whole[..whole.len() - 5];
    fs::write(folder.join("table"), cut).unwrap();
    let view = saved_view(&folder);
    assert_eq!(
        (&view["seats"][1]["id"], &view["seats"][1]["ready"]),
        (&json!("bo"), &json!(false))
    );

    fs::write(folder.join("table"), format!("{cut}\n")).unwrap();
    assert_eq!(sudoku_in(&folder, "race --save table", "").status, 2);
    assert_eq!(fs::read_to_string(folder.join("table")).unwrap(), format!("{cut}\n"));
}

#[test]
fn a_file_that_is_not_this_save_is_left_alone() {
    let folder = folder("other-files");
    sudoku_in(&folder, &format!("play {SMALL} --save game.svg"), "pen r1c1 2").lines();
    sudoku_in(&folder, &format!("{TABLE} --save table"), "").lines();
    fs::write(folder.join("puzzles"), EASY).unwrap();
    let contents = || ["game.svg", "table", "puzzles"].map(|name| fs::read(folder.join(name)).ok());
    let before = contents();
    for arguments in [
        &format!("play {EASY} --save game.svg"),
        "play --save game.svg --svg ./game.svg",
        "play --save table",
        "play --save puzzles",
        "play --save .",
        "race ann --save game.svg",
        "race ann --save puzzles",
        "race --save table -o table",
        "race --save missing",
    ] {
        let run = sudoku_in(&folder, arguments, "");
        assert!(run.status == 2 && run.out.is_empty(), "{arguments}: {run:?}");
        assert!(contents() == before && !folder.join("missing").exists(), "{arguments}");
    }
}

#[test]
fn a_save_has_one_user_at_a_time() {
    let (folder, play) = (folder("locked"), format!("play {SMALL} --json --save game"));
    let mut first = open(&folder, &play);
    first.ask("{\"type\": \"hint\"}\n");
    let second = sudoku_in(&folder, &play, "");
    assert!(second.status == 2 && second.err.contains("another process"), "{second:?}");
}

#[test]
fn a_move_that_cannot_be_saved_is_not_answered() {
    let folder = folder("unsaved");
    let mut talk = open(&folder, &format!("play {SMALL} --json --save game"));
    let before = fs::read(folder.join("game")).unwrap();
    // A folder in the draft's place stops it, even for a user who may write anywhere.
    fs::create_dir(folder.join(format!("game.{}.new", talk.child.id()))).unwrap();
    talk.child.stdin.take().unwrap().write_all(b"{\"type\": \"fill_notes\"}\n").unwrap();
    assert_eq!(talk.child.wait().unwrap().code(), Some(1));
    assert_eq!(talk.lines.iter().count(), 0);
    assert_eq!(fs::read(folder.join("game")).unwrap(), before);
}

#[test]
#[cfg(unix)]
fn a_new_save_is_private_and_an_old_one_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder("permissions");
    let mode = || fs::metadata(folder.join("table")).unwrap().permissions().mode() & 0o777;
    sudoku_in(&folder, &format!("{TABLE} --save table"), "").lines();
    assert_eq!(mode(), 0o600);
    fs::set_permissions(folder.join("table"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("table", folder.join("link")).unwrap();
    sudoku_in(&folder, "race --save link", &start()[0]);
    assert!(folder.join("link").is_symlink() && mode() == 0o640);
    assert_eq!(saved_view(&folder)["you"]["role"], "player");
}
