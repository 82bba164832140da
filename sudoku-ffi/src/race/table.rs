//! The server's end of a race.

use std::mem::MaybeUninit;

use sudoku_engine::race::{JSON_SCHEMA, RaceLog, Table};

use super::command::SudokuCommand;
use super::options::SudokuTableOptions;
use super::outcome::SudokuOutcome;
use super::view::{SudokuRaceResult, SudokuTableView};
use crate::arena::publish;
use crate::failure::{Fallible, SudokuStatus, guard};
use crate::handle::clone_handle;
use crate::pointers::{Array, Text, TextBuffer, require};
use crate::solver::SudokuCancel;
use crate::texts::SudokuTexts;

/// A table for races of two to four: commands in, and events and views out. It has no sockets and
/// no clock. One thread at a time may use it.
#[derive(Debug, Clone)]
pub struct SudokuTable(pub(crate) Table);

/// `const char *const *`.
pub type TextArray<'call> = Array<'call, Text<'call>>;

/// Opens a table, with the person whose id is `host` seated.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_new(
    table_options: Option<&SudokuTableOptions>,
    host: Text,
    now: u64,
    table: Option<&mut MaybeUninit<Box<SudokuTable>>>,
) -> SudokuStatus {
    guard(|| {
        require!(table_options, host, table);
        table.write(Box::new(SudokuTable(table_options.0.clone().open(host, now)?)));
        Ok(())
    })
}

/// Brings back a saved table, with `now` on a new clock. Time down does not count, and everyone is
/// away with a fresh 60 s.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_restore(
    snapshot: Text,
    now: u64,
    table: Option<&mut MaybeUninit<Box<SudokuTable>>>,
) -> SudokuStatus {
    guard(|| {
        require!(snapshot, table);
        table.write(Box::new(SudokuTable(Table::restore(snapshot, now)?)));
        Ok(())
    })
}

/// The same, but whoever was connected still is: for moving a table between processes while its
/// connections stay up.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_restore_connected(
    snapshot: Text,
    now: u64,
    table: Option<&mut MaybeUninit<Box<SudokuTable>>>,
) -> SudokuStatus {
    guard(|| {
        require!(snapshot, table);
        table.write(Box::new(SudokuTable(Table::restore_connected(snapshot, now)?)));
        Ok(())
    })
}

/// Restores a table, and then replays the `journal_json` of the outcomes since, in order. Entries
/// that the snapshot includes are skipped.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_recover(
    snapshot: Text,
    journal: TextArray,
    count: usize,
    now: u64,
    table: Option<&mut MaybeUninit<Box<SudokuTable>>>,
) -> SudokuStatus {
    guard(|| {
        require!(snapshot, table);
        let entries = journal.slice(count, "journal")?.iter().map(|&journal| {
            require!(journal);
            Ok(journal)
        });
        let entries: Vec<&str> = entries.collect::<Fallible<_>>()?;
        table.write(Box::new(SudokuTable(Table::recover(snapshot, entries, now)?)));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_clone(
    original: Option<&SudokuTable>,
    copy: Option<&mut MaybeUninit<Box<SudokuTable>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_free(table: Option<Box<SudokuTable>>) {
    drop(table);
}

/// Writes the whole table as JSON. It holds the seed, the solution and every sheet, so it is for
/// the server's eyes only.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_save(
    table: Option<&mut SudokuTable>,
    now: u64,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(table);
        buffer.fill_text(capacity, needed_or_null, &table.0.save(now))
    })
}

/// Takes a command from the person whose id is `who`; the caller must be sure that it is theirs.
///
/// A refusal is not an error of this call: it is in the outcome, beside the events of any deadlines
/// that had passed, so that those are never lost.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_handle(
    table: Option<&mut SudokuTable>,
    who: Text,
    command: Option<&SudokuCommand>,
    now: u64,
    outcome: Option<&mut MaybeUninit<*mut SudokuOutcome>>,
) -> SudokuStatus {
    guard(|| {
        require!(table, who, command, outcome);
        outcome.write(SudokuOutcome::publish(&table.0.handle(who, command.read()?, now)));
        Ok(())
    })
}

/// The same, for a command as JSON, such as a client's request. JSON that is not one is refused.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_handle_json(
    table: Option<&mut SudokuTable>,
    who: Text,
    json: Text,
    now: u64,
    outcome: Option<&mut MaybeUninit<*mut SudokuOutcome>>,
) -> SudokuStatus {
    guard(|| {
        require!(table, who, json, outcome);
        outcome.write(SudokuOutcome::publish(&table.0.handle_json(who, json, now)));
        Ok(())
    })
}

/// Applies the deadlines that have passed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_tick(
    table: Option<&mut SudokuTable>,
    now: u64,
    outcome: Option<&mut MaybeUninit<*mut SudokuOutcome>>,
) -> SudokuStatus {
    guard(|| {
        require!(table, outcome);
        outcome.write(SudokuOutcome::publish(&table.0.tick(now)));
        Ok(())
    })
}

/// When a tick is next needed, or UINT64_MAX if none is. Any other call may change it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_next_deadline(
    table: Option<&SudokuTable>,
    deadline: Option<&mut MaybeUninit<u64>>,
) -> SudokuStatus {
    guard(|| {
        require!(table, deadline);
        deadline.write(table.0.next_deadline().unwrap_or(u64::MAX));
        Ok(())
    })
}

/// What `who` may know. Someone who is not at the table sees what a watcher does.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_view(
    table: Option<&mut SudokuTable>,
    who: Text,
    now: u64,
    view: Option<&mut MaybeUninit<*mut SudokuTableView>>,
) -> SudokuStatus {
    guard(|| {
        require!(table, who, view);
        let seen = table.0.view(who, now);
        let sheet = seen.you.sheet.as_deref().cloned();
        view.write(publish(|arena| SudokuTableView::new(&seen, sheet, arena)));
        Ok(())
    })
}

/// Writes that view as JSON, to send to their client when it connects.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_view_json(
    table: Option<&mut SudokuTable>,
    who: Text,
    now: u64,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(table, who);
        buffer.fill_text(capacity, needed_or_null, &table.0.view(who, now).to_json())
    })
}

/// The ids of everyone at the table, seated or watching, here or away.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_people(
    table: Option<&SudokuTable>,
    ids: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(table, ids);
        ids.write(SudokuTexts::publish(table.0.people()));
        Ok(())
    })
}

/// Has a deal stop, and its command refused, once `cancel` is raised. This is not saved.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_set_cancel(
    table: Option<&mut SudokuTable>,
    cancel: Option<&SudokuCancel>,
) -> SudokuStatus {
    guard(|| {
        require!(table, cancel);
        table.0.cancel_deals_with(&cancel.0);
        Ok(())
    })
}

/// Writes the timed log of the last race to end as JSON, or `null` if there is none. It holds every
/// racer's moves, so it is for the operator only.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_log_json(
    table: Option<&SudokuTable>,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(table);
        buffer.fill_json(capacity, needed_or_null, &table.0.log())
    })
}

/// Plays a log again at a new table, and gives how that race ends.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_replay(
    log: Text,
    result: Option<&mut MaybeUninit<*mut SudokuRaceResult>>,
) -> SudokuStatus {
    guard(|| {
        require!(log, result);
        let replayed = RaceLog::from_json(log)?.replay()?;
        result.write(publish(|arena| SudokuRaceResult::new(&replayed, arena)));
        Ok(())
    })
}

/// Writes the JSON Schema of a race's commands, replies, events, views and logs.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_schema(
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| buffer.fill_text(capacity, needed_or_null, JSON_SCHEMA))
}
