//! The vector engine: one source for AVX2, SSE4.2 and NEON. It takes numbers of up to ten digits.
//!
//! A [`batch`] of lines goes through many short passes. They beat a few long ones, because the
//! processor can overlap their iterations. The [`kernel`] runs them in this order:
//!
//! | pass | `-120 45` becomes |
//! |---|---|
//! | [`numerals`] finds the numbers: by itself on [`rigid`] lines, and otherwise by the template | ends 4 and 7, lengths 4 and 2 |
//! | [`convert`] checks every byte, and reads the digits | 120 and 45 |
//! | [`solve`] answers the judge's question; any other goes to the geometry | 61 |
//! | [`spell`] writes the answers | `61` and an LF |
//!
//! # For maintainers
//!
//! - Measure after each change, as [the lane](super#measure-every-change) says.
//! - A function gets the processor's instructions only if it is inlined into `vectorize`. So all
//!   that touch a vector are `#[inline(always)]`.
//! - Some arrays are longer than their contents, so that any index of a small type is within them.
//!   That spares the loops their checks of bounds.
//! - `--cfg knight_portable` leaves AVX2 out, to test and time what other processors run.

#![cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(unused))]

mod batch;
mod convert;
mod kernel;
mod numerals;
mod operations;
mod rigid;
mod solve;
mod spell;

use super::engine::Engine;
use fearless_simd::Level;
use kernel::Kernel;

/// The engines that this processor can run, the fastest first. `dispatch!` would add AVX-512, which
/// few machines could test, and SSE2, which has no swizzle.
pub fn detect() -> impl Iterator<Item = Box<dyn Engine>> {
    type Make = fn(Level) -> Option<Box<dyn Engine>>;
    let engines: [Make; _] = [
        #[cfg(all(target_arch = "x86_64", not(knight_portable)))]
        |level| level.as_avx2().map(Kernel::boxed),
        #[cfg(target_arch = "x86_64")]
        |level| level.as_sse4_2().map(Kernel::boxed),
        #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
        |level| level.as_neon().map(Kernel::boxed),
    ];
    engines.into_iter().filter_map(|make| make(Level::new()))
}
