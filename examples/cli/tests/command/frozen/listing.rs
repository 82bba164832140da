use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Stdio;

use super::{desk, frozen};
use crate::command;

/// A run to which options are added.
struct Base<'a> {
    subcommand: &'a str,
    arguments: &'a str,
    folder: &'a Path,
}

impl Base<'_> {
    /// Standard output, unless the run fails.
    fn output_with(&self, option: &str) -> Result<Vec<u8>, String> {
        let arguments = format!("{} {} {option}", self.subcommand, self.arguments);
        let mut command = command(&arguments);
        let run = command.current_dir(self.folder).stdin(Stdio::null()).output().unwrap();
        match run.status.success() {
            true => Ok(run.stdout),
            false => Err(format!("{arguments}: {}", String::from_utf8_lossy(&run.stderr))),
        }
    }

    /// Whether this run tells the default from every other value, if the option works.
    fn check(&self, line: &str) -> Result<bool, String> {
        let words = line.split_whitespace();
        let (names, values): (Vec<_>, Vec<_>) = words.partition(|word| word.starts_with('-'));
        let with = |value: &str| self.output_with(&format!("{}={value}", names[0]));
        let fault = |cause| format!("{} {}: {line}: {cause}\n", self.subcommand, self.arguments);
        let (mut default, mut others) = (None, Vec::new());
        for value in &values {
            match value.split_at_checked(1).unwrap_or_default() {
                ("=", value) => default = Some(with(value)?),
                ("?", value) => {
                    let help = String::from_utf8(self.output_with("--help")?).unwrap();
                    let mut words = help.split(|symbol: char| !symbol.is_alphanumeric());
                    words.find(|&word| word == value).ok_or(fault("a value has left the help"))?;
                }
                _ => others.push(with(value.trim_start_matches('\\'))?),
            }
        }
        let any_value = values.first().map_or("", |value| value.trim_start_matches('='));
        for name in &names[usize::from(!values.is_empty())..] {
            self.output_with(&format!("{name} {any_value}"))?;
        }
        match default {
            Some(default) if default != self.output_with("")? => Err(fault("it has a new default")),
            Some(default) => Ok(!others.is_empty() && !others.contains(&default)),
            None => Ok(true),
        }
    }
}

#[test]
fn every_listed_option_is_taken_with_its_values_and_its_default() {
    let (text, folder) = (fs::read_to_string(frozen().join("options.txt")).unwrap(), desk("list"));
    let (mut options, mut faults) = (0, String::new());
    // New techniques can make a puzzle too easy to tell by. The line is then listed again, with a harder one.
    let mut untold = BTreeSet::new();
    for section in format!("\n{text}").split("\n$ ").skip(1) {
        let mut lines = section.lines().filter(|line| !line.is_empty() && !line.starts_with("// "));
        let heading = lines.next().unwrap();
        let (subcommands, arguments) = heading.split_once(' ').unwrap_or((heading, ""));
        for line in lines {
            for subcommand in subcommands.split(',') {
                let option = format!("{subcommand} {line}");
                match (Base { subcommand, arguments, folder: &folder }).check(line) {
                    Ok(true) => _ = untold.remove(&option),
                    Ok(false) => _ = untold.insert(option),
                    Err(fault) => faults += &fault,
                }
                options += 1;
            }
        }
    }
    assert!(options > 100 && faults.is_empty(), "of {options} options, these fail:\n{faults}");
    assert!(untold.is_empty(), "no run tells the default from the other values: {untold:?}");
}
