//! Opening a [`source`], buffering the [`output`], and the platform's side of a [`stream`] and a
//! [`console`].

pub mod console;
pub mod output;
pub mod source;
pub mod stream;
