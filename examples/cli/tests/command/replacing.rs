//! What becomes of the file that `-o` or `--save` replaces.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::{EASY, PROGRAM, SOLVED, Talk, command, folder, sudoku_in};

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_write_that_fails_leaves_the_old_file_whole() {
    let folder = folder("too-large");
    fs::write(folder.join("in"), format!("{EASY}\n").repeat(200)).unwrap();
    fs::write(folder.join("out"), "old").unwrap();
    for subcommand in ["solve", "convert", "solutions", "print --no-levels --no-answers"] {
        let script = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" {subcommand} in -o out");
        let run = Command::new("sh")
            .args(["-c", &script, PROGRAM])
            .current_dir(&folder)
            .output()
            .unwrap();
        assert_eq!(run.status.code(), Some(1), "{run:?}");
        assert_eq!(fs::read_to_string(folder.join("out")).unwrap(), "old");
        assert_eq!(names(&folder), ["in", "out"]);
    }
}

#[test]
fn a_run_that_is_killed_leaves_the_old_file_whole() {
    let folder = folder("killed");
    fs::write(folder.join("out"), "old").unwrap();
    let mut child = command("solve -o out").current_dir(&folder).spawn().unwrap();
    let errors = child.stderr.take().unwrap();
    let mut talk = Talk::listening(child, errors);
    assert!(talk.ask(&format!("{EASY}\nbad\n")).contains("line 2"));
    drop(talk);
    assert_eq!(fs::read_to_string(folder.join("out")).unwrap(), "old");
    assert!(cfg!(not(target_os = "linux")) || names(&folder) == ["out"]);
}

#[test]
fn the_next_run_deletes_drafts_that_no_process_has() {
    for arguments in ["solve -o out", "play --level easy --seed 1 --save out"] {
        let folder = folder("swept");
        for name in ["out.1.new", "out.2.new", "out.mine.new", "other.1.new"] {
            File::create(folder.join(name)).unwrap().write_all(b"draft").unwrap();
        }
        let in_use = File::open(folder.join("out.2.new")).unwrap();
        in_use.lock().unwrap();
        assert_eq!(sudoku_in(&folder, arguments, "").status, 0);
        assert_eq!(names(&folder), ["other.1.new", "out", "out.2.new", "out.mine.new"]);
    }
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_the_link_to_it() {
    let folder = folder("linked");
    fs::write(folder.join("real"), "old").unwrap();
    fs::set_permissions(folder.join("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", folder.join("link")).unwrap();
    assert!(sudoku_in(&folder, "solve -o link", EASY).lines().is_empty());
    assert!(folder.join("link").is_symlink());
    assert_eq!(fs::read_to_string(folder.join("real")).unwrap(), format!("{SOLVED}\n"));
    assert_eq!(fs::metadata(folder.join("real")).unwrap().permissions().mode() & 0o777, 0o640);
}
