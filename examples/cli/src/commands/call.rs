use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use clap::Args;
use serde_json::value::RawValue;
use sudoku_engine::call::{CallError, JSON_SCHEMA, MAX_REQUEST_BYTES, Reply, Session};

use crate::failure::Outcome;
use crate::json::to_json;
use crate::lines::{Line, Lines, Next};
use crate::options::Global;
use crate::output::{Output, Report};
use crate::progress::Progress;

#[derive(Args)]
#[command(
    after_help = r#"Each line of standard input is a request, {"call": NAME, "on": SUBJECT, "with": ARGUMENTS}, and is
answered by a line with "gives" or "error". Bytes, such as a PDF, go both ways as base64 under "bytes".

Examples:
  echo '{"call": "deal", "with": {"level": "hard", "seed": 7}}' | sudoku call
  echo '{"call": "puzzle.solve", "on": ".1....2..3....3."}' | sudoku call
  sudoku call --schema"#
)]
pub struct Call {
    /// Print the JSON Schema of every call, and read nothing
    #[arg(long)]
    schema: bool,
}

impl Call {
    pub fn run(&self, global: &Global) -> Outcome {
        let mut output = Output::open_for_format(global, Progress::default())?;
        let mut report = Report::default();
        if self.schema {
            report.line(JSON_SCHEMA.trim_end());
            output.deliver(&mut report)?;
            return output.finish();
        }
        let (lines, mut session) = (Lines::up_to(MAX_REQUEST_BYTES)?, Session::new());
        while let Next::Line(Line { number, text }) = lines.next(None)? {
            let reply = match text.and_then(take_bytes) {
                Ok((request, bytes)) => session.call(&request, &bytes),
                Err(cause) => CallError::bad_request(cause).into(),
            };
            if let Err(error) = reply.result() {
                report.complain(format!("line {number}: {error}"));
            }
            report.line(&with_bytes(&reply));
            output.deliver(&mut report)?;
        }
        output.finish()
    }
}

/// Parts a line into the request and its bytes. The session reports any other fault in it.
fn take_bytes(line: String) -> Result<(String, Vec<u8>), String> {
    let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(&line).unwrap_or_default();
    let Some(bytes) = fields.remove("bytes") else { return Ok((line, Vec::new())) };
    let text: String = serde_json::from_str(bytes.get()).map_err(|_| "`bytes` is not a string")?;
    let bytes = BASE64_STANDARD.decode(text).map_err(|error| format!("`bytes`: {error}"))?;
    Ok((to_json(&fields), bytes))
}

fn with_bytes(reply: &Reply) -> String {
    match (reply.result(), reply.bytes()) {
        (Ok(gives), bytes @ [_, ..]) => {
            format!(r#"{{"gives":{gives},"bytes":"{}"}}"#, BASE64_STANDARD.encode(bytes))
        }
        _ => reply.to_json(),
    }
}
