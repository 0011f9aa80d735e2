//! How much the kernel works on at a time.
//!
//! A *pair* is two numbers in a row, called x and y, so a line of four numbers has two pairs. A
//! *group* is as many pairs as a vector has elements of 32 bits. It is taken or declined as one.

/// How many pairs a group has.
pub const GROUP: usize = 8;

/// The most groups to a batch, and the most pairs.
pub const GROUPS: usize = 64;
pub const PAIRS: usize = GROUPS * GROUP;

/// A value for each pair of a batch.
pub type Column = [[u32; GROUP]; GROUPS];
