//! A dependant with no `std` and no allocator. `.ci/run` builds it.

#![no_std]

use knights_trip::geometry::{Rectangle, Square};

const A1: Square = Square::new(0, 0);
const _: () =
    assert!(matches!(Rectangle::CHESS.knight_distance(A1, Square::new(1, 1)), Ok(Some(4))));

pub fn moves_from_a1(x: i64, y: i64) -> Option<u64> {
    Rectangle::CHESS.knight_distance(A1, Square::new(x, y)).ok()?
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
