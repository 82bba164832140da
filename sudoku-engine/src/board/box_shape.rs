use super::{MAX_SIZE, MIN_SIZE, VariantError};

/// The rows and columns of a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BoxShape {
    rows: u8,
    columns: u8,
}

impl BoxShape {
    pub(super) const CLASSIC: Self = Self { rows: 3, columns: 3 };

    /// A box of `rows` by `columns`.
    pub fn new(rows: usize, columns: usize) -> Result<Self, VariantError> {
        if rows < 2 || columns < 2 {
            return Err(VariantError::Box { rows, columns });
        }
        check_size(rows.saturating_mul(columns))?;
        Ok(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The usual box for a size: as square as can be, and no taller than it is wide.
    pub fn for_size(size: usize) -> Result<Self, VariantError> {
        check_size(size)?;
        let rows = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows));
        rows.map_or(Err(VariantError::NoBoxes(size)), |rows| Self::new(rows, size / rows))
    }

    /// How many rows a box has.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many columns a box has.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The side of the grid, which is the number of cells in a box.
    pub const fn size(self) -> usize {
        self.rows() * self.columns()
    }
}

pub(super) fn check_size(size: usize) -> Result<(), VariantError> {
    if (MIN_SIZE..=MAX_SIZE).contains(&size) { Ok(()) } else { Err(VariantError::Size(size)) }
}
