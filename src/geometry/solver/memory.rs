//! Asks for memory before it is taken, since an allocation that fails aborts the program.

use crate::geometry::Error;
use alloc::vec::Vec;
use core::hint::black_box;

/// Tables must leave the rest of the program as much memory as they take, up to this.
const SPARE: usize = 8 << 20;

/// Checks that there is room for tables of so many `bytes`. It keeps none of that room, since only
/// `vec![0; n]` gives zeros without touching their pages.
pub fn check(bytes: usize) -> Result<(), Error> {
    let (bytes, mut probe) = (bytes + bytes.min(SPARE), Vec::<u8>::new());
    probe.try_reserve_exact(bytes).or(Err(Error::OutOfMemory { bytes }))?;
    // The optimizer drops an allocation that nothing uses.
    black_box(probe);
    Ok(())
}
