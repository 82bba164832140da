//! Classic lines to and from packed rows. The loops have no branch, so that they vectorise.

/// The line of a packed classic row, as ASCII with `.` for a blank. A value above 9 becomes `?`.
#[inline]
pub fn row_to_line(row: &[u8; 81]) -> [u8; 81] {
    let mut line = [0; 81];
    for (symbol, &value) in line.iter_mut().zip(row) {
        let digit = if value > 9 { b'?' } else { b'0'.wrapping_add(value) };
        *symbol = if value == 0 { b'.' } else { digit };
    }
    line
}

/// Packs a line of digits and dots into `row`, and says whether that is all it was.
#[inline]
pub(super) fn line_to_row(line: &[u8; 81], row: &mut [u8; 81]) -> bool {
    let mut strays = 0;
    for (value, &symbol) in row.iter_mut().zip(line) {
        *value = symbol.saturating_sub(b'0');
        strays |= u8::from(symbol.wrapping_sub(b'0') > 9) & u8::from(symbol != b'.');
    }
    // A line that ends like a decimal number needs a closer look.
    strays == 0 && !line.ends_with(b".0")
}
