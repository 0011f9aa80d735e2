//! Opening a [`source`], buffering the [`output`], and the platform's side of a [`stream`].

pub mod output;
pub mod source;
pub mod stream;
