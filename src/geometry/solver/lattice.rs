//! Any leaper's distance on the open board, in constant time.
//!
//! Read squares as Gaussian integers, and let z = b + ai. The eight moves are z and its conjugate
//! z' times 1, i, -1 or -i. So a route to T is a way to write T = αz + βz', and its length is
//! |α| + |β|, in the taxicab norm. Given one such pair, (α + kz', β - kz) are all the others.
//!
//! That length is a maximum of affine functions of k, with slopes along the axes and diagonals.
//! The best whole k is therefore less than 2 from the best real one in each component. We find
//! the pair that puts the real one in the unit square, and try the 16 whole k around it.
//!
//! No product passes 2^127: N < 2^63, and a route's probes stay far below 2^90.

use super::vector::Vector;
use crate::geometry::Leaper;

const ONE_PLUS_I: Vector = Vector { x: 1, y: 1 };

#[derive(Clone, Debug)]
pub struct Lattice {
    /// The factor that all the moves share. It divides exactly the squares that can be reached.
    common: Vector,
    /// b + ai for the piece with that factor taken out.
    z: Vector,
    /// N = a² + b², and z / 2b modulo N. Times T, that is αz modulo N, for every route to T.
    norm: i128,
    projector: Vector,
}

impl Lattice {
    pub fn new(leaper: Leaper) -> Self {
        let (a, b) = leaper.lengths();
        let (divisor, _) = euclid(a.into(), b.into());
        let (a, b) = (i128::from(a) / divisor, i128::from(b) / divisor);
        // With a + b even, the piece keeps to one colour: a board turned by 45 degrees.
        let (common, z) = match (a + b) % 2 {
            0 => (ONE_PLUS_I * divisor, Vector::new((b + a) / 2, (b - a) / 2)),
            _ => (Vector::new(divisor, 0), Vector::new(b, a)),
        };
        let norm = norm(z);
        let (_, inverse) = euclid(2 * z.x, norm);
        Self { common, z, norm, projector: modulo(z * inverse, norm) }
    }

    pub fn distance(&self, difference: Vector) -> Option<u128> {
        let reduced = quotient(difference, self.common);
        if product(reduced, self.common) != difference {
            return None;
        }
        let (x, y) = (reduced.x.abs().max(reduced.y.abs()), reduced.x.abs().min(reduced.y.abs()));
        let (target, z, (b, a)) = (Vector::new(x, y), self.z, (self.z.x, self.z.y));

        // With fractions of moves allowed, the best α would be p / q.
        let (p, q) =
            if b * y < a * x { (a * x + b * y, 2 * a * b) } else { (b * x - a * y, b * b - a * a) };
        // Divided first, since p times a side could overflow.
        let (whole, remainder) = (p / q, p % q);
        let best = z * whole + Vector::new(remainder * b / q, remainder * a / q);

        let residue = product(modulo(target, self.norm), self.projector);
        let part = best - modulo(best - residue, self.norm);
        let (alpha, beta) = (quotient(part, z), quotient(target - part, conjugate(z)));
        let length = |k| taxicab(alpha + product(k, conjugate(z))) + taxicab(beta - product(k, z));
        (0..16).map(|n| length(Vector::new(n / 4 - 1, n % 4 - 1))).min()
    }
}

/// The greatest common divisor, and a factor that turns `value` into it modulo `modulus`.
fn euclid(value: i128, modulus: i128) -> (i128, i128) {
    let (mut current, mut next) = ((value, 1), (modulus, 0));
    while next.0 != 0 {
        let times = current.0 / next.0;
        (current, next) = (next, (current.0 - times * next.0, current.1 - times * next.1));
    }
    current
}

fn product(left: Vector, right: Vector) -> Vector {
    Vector::new(left.x * right.x - left.y * right.y, left.x * right.y + left.y * right.x)
}

/// Exact if `divisor` divides `dividend`.
fn quotient(dividend: Vector, divisor: Vector) -> Vector {
    let scaled = product(dividend, conjugate(divisor));
    Vector::new(scaled.x / norm(divisor), scaled.y / norm(divisor))
}

fn modulo(value: Vector, modulus: i128) -> Vector {
    Vector::new(value.x.rem_euclid(modulus), value.y.rem_euclid(modulus))
}

fn conjugate(value: Vector) -> Vector {
    Vector::new(value.x, -value.y)
}

fn norm(value: Vector) -> i128 {
    value.x * value.x + value.y * value.y
}

fn taxicab(value: Vector) -> u128 {
    value.x.unsigned_abs() + value.y.unsigned_abs()
}
