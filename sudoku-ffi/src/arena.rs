//! Structs that C reads, together with the memory that they point to.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::c_char;
use std::fmt::Display;

use crate::failure::c_string;

/// Keeps everything that one struct points to.
#[derive(Default)]
pub(crate) struct Arena(RefCell<Vec<Box<dyn Any>>>);

impl Arena {
    /// An empty array is NULL.
    pub(crate) fn array<T: 'static>(&self, items: impl IntoIterator<Item = T>) -> *const T {
        let items: Vec<T> = items.into_iter().collect();
        if items.is_empty() {
            return std::ptr::null();
        }
        let start = items.as_ptr();
        self.0.borrow_mut().push(Box::new(items));
        start
    }

    /// An array of pointers, so that `T` can grow in a later release.
    pub(crate) fn list<T: 'static>(&self, items: impl IntoIterator<Item = T>) -> *const *const T {
        let items: Vec<T> = items.into_iter().collect();
        let places = 0..items.len();
        let start = self.array(items);
        self.array(places.map(|place| start.wrapping_add(place)))
    }

    pub(crate) fn one<T: 'static>(&self, item: T) -> *const T {
        self.array([item])
    }

    /// `None` is NULL.
    pub(crate) fn optional<T: 'static>(&self, item: Option<T>) -> *const T {
        self.array(item)
    }

    pub(crate) fn text(&self, text: impl Display) -> *const c_char {
        self.array(c_string(&text.to_string()).into_bytes_with_nul()).cast()
    }

    /// `None` is NULL.
    pub(crate) fn optional_text(&self, text: Option<impl Display>) -> *const c_char {
        text.map_or(std::ptr::null(), |text| self.text(text))
    }

    pub(crate) fn texts(&self, texts: impl IntoIterator<Item: Display>) -> *const *const c_char {
        self.array(texts.into_iter().map(|text| self.text(text)))
    }
}

/// The struct comes first, so a pointer to it is a pointer to the whole.
#[repr(C)]
struct Owned<T> {
    head: T,
    arena: Arena,
}

/// Builds a struct for C to own.
pub(crate) fn publish<T>(build: impl FnOnce(&Arena) -> T) -> *mut T {
    let arena = Arena::default();
    Box::into_raw(Box::new(Owned { head: build(&arena), arena })).cast()
}

/// # Safety
///
/// `struct` is NULL, or came from [`publish`] and is not used again.
pub(crate) unsafe fn free<T>(published: *mut T) {
    if !published.is_null() {
        // SAFETY: `publish` made it from a box of this type.
        drop(unsafe { Box::from_raw(published.cast::<Owned<T>>()) });
    }
}
