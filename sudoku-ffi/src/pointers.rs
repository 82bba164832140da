//! Every pointer that comes from C is read or written here.
//!
//! Handles and single outputs are `Option`s of references, which have a pointer's ABI. Text and
//! arrays are the types below. Rust cannot make one, so each comes from a C caller, who promises in
//! the header that it is NULL or is valid, for the length passed beside it, until the call returns.

use std::ffi::{CStr, c_char};
use std::fmt::Display;
use std::mem::MaybeUninit;
use std::str::FromStr;

use crate::failure::{
    Failure, Fallible, SUDOKU_ERROR_NULL, SUDOKU_ERROR_SHORT_BUFFER, SUDOKU_ERROR_UTF8, c_string,
};

/// An argument that C may have left NULL.
pub(crate) trait Argument {
    type Checked;

    fn check(self, name: &str) -> Fallible<Self::Checked>;
}

/// Replaces each argument with its checked form, or returns a failure that names it.
macro_rules! require {
    ($($name:ident),+) => {
        $(let $name = $crate::pointers::Argument::check($name, stringify!($name))?;)+
    };
}

pub(crate) use require;

fn null(name: &str) -> Failure {
    Failure::new(SUDOKU_ERROR_NULL, format_args!("`{name}` is NULL"))
}

impl<T> Argument for Option<T> {
    type Checked = T;

    #[inline]
    fn check(self, name: &str) -> Fallible<T> {
        self.ok_or_else(|| null(name))
    }
}

/// `const char *`, ended by a NUL.
#[derive(Debug, Clone, Copy)]
#[repr(transparent)]
pub struct Text<'call>(*const c_char, std::marker::PhantomData<&'call str>);

impl<'call> Text<'call> {
    pub(crate) fn optional(self, name: &str) -> Fallible<Option<&'call str>> {
        if self.0.is_null() {
            return Ok(None);
        }
        // SAFETY: it is not NULL, and the caller promises a NUL at its end.
        let text = unsafe { CStr::from_ptr(self.0) }.to_str().map_err(|error| {
            let place = error.valid_up_to() + 1;
            Failure::new(SUDOKU_ERROR_UTF8, format_args!("`{name}` is not UTF-8, at byte {place}"))
        })?;
        Ok(Some(text))
    }
}

impl<'call> Argument for Text<'call> {
    type Checked = &'call str;

    fn check(self, name: &str) -> Fallible<&'call str> {
        self.optional(name)?.check(name)
    }
}

pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> Fallible<T> {
    text.parse().map_err(Failure::invalid)
}

/// `const T *`, with its length in another argument.
#[derive(Debug)]
#[repr(transparent)]
pub struct Array<'call, T>(*const T, std::marker::PhantomData<&'call [T]>);

impl<'call, T> Array<'call, T> {
    pub(crate) fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// An empty array may be NULL, as an empty C++ vector's is.
    pub(crate) fn slice(self, length: usize, name: &str) -> Fallible<&'call [T]> {
        if length == 0 {
            return Ok(&[]);
        }
        check_extent(self.0, length, name)?;
        // SAFETY: it is not NULL, and the caller promises `length` items.
        Ok(unsafe { std::slice::from_raw_parts(self.0, length) })
    }
}

impl<'call, T> Array<'call, Option<&'call T>> {
    pub(crate) fn handles(self, count: usize, name: &str) -> Fallible<Vec<&'call T>> {
        let handles = self.slice(count, name)?.iter().enumerate();
        handles
            .map(|(place, handle)| handle.ok_or_else(|| null(&format!("{name}[{place}]"))))
            .collect()
    }
}

fn check_extent<T>(start: *const T, length: usize, name: &str) -> Fallible {
    let most = isize::MAX as usize / size_of::<T>();
    match length {
        _ if start.is_null() => Err(null(name)),
        _ if length > most => Err(Failure::range(name, format_args!("{length} long"), "shorter")),
        _ => Ok(()),
    }
}

/// `T *` to write to, with its capacity in another argument.
#[derive(Debug)]
#[repr(transparent)]
pub struct Buffer<T>(*mut T);

/// `const uint8_t *`.
pub type Bytes<'call> = Array<'call, u8>;
/// `const uint32_t *`.
pub type Masks<'call> = Array<'call, u32>;
/// `uint8_t *`.
pub type ByteBuffer = Buffer<u8>;
/// `char *`.
pub type TextBuffer = Buffer<c_char>;

/// Where to say how long a buffer must be.
pub(crate) type Needed<'call> = Option<&'call mut MaybeUninit<usize>>;

impl<T> Buffer<T> {
    /// Fails unless there is room for `length` items.
    pub(crate) fn reserve(&self, capacity: usize, length: usize, name: &str) -> Fallible {
        if capacity > 0 && self.0.is_null() {
            return Err(null(name));
        }
        if capacity < length {
            let message = format_args!("`{name}` has room for {capacity}, but needs {length}");
            return Err(Failure::new(SUDOKU_ERROR_SHORT_BUFFER, message));
        }
        Ok(())
    }
}

impl ByteBuffer {
    pub(crate) fn fill(self, capacity: usize, needed: Needed, bytes: &[u8]) -> Fallible {
        put(needed, || bytes.len());
        self.reserve(capacity, bytes.len(), "buffer")?;
        if !bytes.is_empty() {
            // SAFETY: it is not NULL, the caller promises `capacity` bytes, and `bytes` is ours.
            unsafe { self.0.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        }
        Ok(())
    }

    /// Lets `write` fill `length` zeros in place. They must not be those of any other argument.
    pub(crate) fn lend<R>(
        self,
        capacity: usize,
        length: usize,
        write: impl FnOnce(&mut [u8]) -> R,
    ) -> Fallible<R> {
        self.reserve(capacity, length, "buffer")?;
        if length == 0 {
            return Ok(write(&mut []));
        }
        // SAFETY: it is not NULL, and the caller promises `capacity` bytes that nothing else uses.
        // They may come straight from `malloc`, and a slice may cover only initialised ones.
        Ok(write(unsafe {
            self.0.write_bytes(0, length);
            std::slice::from_raw_parts_mut(self.0, length)
        }))
    }

    pub(crate) fn overlaps(&self, length: usize, other: &[u8]) -> bool {
        let (start, other) = (self.0.cast_const(), other.as_ptr_range());
        start < other.end && other.start < start.wrapping_add(length)
    }
}

// Where `char` is unsigned, as on Arm, this is a `ByteBuffer`, so no method may share a name.
impl TextBuffer {
    pub(crate) fn fill_text(self, capacity: usize, needed: Needed, text: &str) -> Fallible {
        let text = c_string(text);
        Buffer(self.0.cast::<u8>()).fill(capacity, needed, text.as_bytes_with_nul())
    }

    pub(crate) fn fill_json(
        self,
        capacity: usize,
        needed: Needed,
        value: &impl serde::Serialize,
    ) -> Fallible {
        self.fill_text(capacity, needed, &serde_json::to_string(value).map_err(Failure::invalid)?)
    }
}

/// Writes an output, if the caller wants it.
#[inline]
pub(crate) fn put<T>(output: Option<&mut MaybeUninit<T>>, value: impl FnOnce() -> T) {
    if let Some(output) = output {
        output.write(value());
    }
}

#[cfg(test)]
mod tests {
    use super::Buffer;

    #[test]
    fn lent_bytes_are_initialised_and_the_rest_are_left_alone() {
        let mut memory = [0xaa; 4];
        let seen = Buffer(memory.as_mut_ptr()).lend(4, 3, |bytes| bytes.to_vec());
        assert_eq!(seen.ok(), Some(vec![0; 3]));
        assert_eq!(memory[3], 0xaa);
    }
}
