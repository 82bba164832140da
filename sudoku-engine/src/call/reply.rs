use super::CallError;
use super::declare::write;

/// The answer to a request.
#[derive(Clone, PartialEq, Eq)]
#[must_use = "the call may have failed"]
pub struct Reply {
    pub(super) result: Result<String, CallError>,
    pub(super) bytes: Vec<u8>,
}

impl Reply {
    /// The JSON of what the call gives, or why it failed.
    pub fn result(&self) -> Result<&str, &CallError> {
        self.result.as_deref()
    }

    /// The bytes that it gives besides, such as packed rows or a PDF. Most calls give none.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// `{"gives": …}` or `{"error": {"kind": …, "message": …, "field": …}}`, on one line.
    pub fn to_json(&self) -> String {
        match &self.result {
            Ok(gives) => format!(r#"{{"gives":{gives}}}"#),
            Err(error) => format!(r#"{{"error":{}}}"#, write(error)),
        }
    }
}

impl From<CallError> for Reply {
    fn from(error: CallError) -> Self {
        Self { result: Err(error), bytes: Vec::new() }
    }
}

/// It leaves out what the call gives, which may be a seed or a solution.
impl std::fmt::Debug for Reply {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reply").field("error", &self.result().err()).finish_non_exhaustive()
    }
}
