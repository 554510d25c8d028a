//! What compiled code calls by itself: complex products and quotients (C17 G.5.1), and atomic access to large objects.

use super::complex::Complex;
use super::{Call, Reply, Shim, VOID, give, shim};
use crate::interpret::fault::Result;
use crate::interpret::image::Image;
use crate::interpret::math::from_double;
use crate::support::float::Float;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "__mulhc3" | "__mulsc3" | "__muldc3" | "__mulxc3" | "__multc3" => shim(4, |call| complex(call, multiply)),
        "__divhc3" | "__divsc3" | "__divdc3" | "__divxc3" | "__divtc3" => shim(4, |call| complex(call, divide)),
        "__atomic_load" => shim(3, |call| copy(call, 2, 1).and(VOID)),
        "__atomic_store" => shim(3, |call| copy(call, 1, 2).and(VOID)),
        "__atomic_exchange" => shim(4, |call| {
            let old = Image::of_bytes(call.core.memory.read(call.pointer(1), call.size(0))?);
            copy(call, 1, 2)?;
            call.core.memory.write(call.words[3], old.bytes()).and(VOID)
        }),
        "__atomic_compare_exchange" => shim(4, |call| {
            let read = |index| call.core.memory.read(call.pointer(index), call.size(0));
            let is_as_expected = read(1)?.values == read(2)?.values;
            if is_as_expected {
                copy(call, 1, 3)?
            } else {
                copy(call, 2, 1)?
            }
            give(is_as_expected)
        }),
        "__atomic_is_lock_free" => shim(1, |call| give(call.size(0) <= 8)),
        _ => None,
    }
}

/// Copies between two of the arguments. The first argument is the size.
fn copy(call: &mut Call, to: usize, from: usize) -> Result {
    call.core.memory.copy(call.words[to], call.words[from], call.words[0].bits)
}

fn complex(call: &mut Call, compute: fn(Complex, Complex) -> Complex) -> Result<Reply> {
    give(compute([call.float(0)?, call.float(1)?], [call.float(2)?, call.float(3)?]))
}

fn multiply(left: Complex, right: Complex) -> Complex {
    let product = |[a, b]: Complex, [c, d]: Complex| [a * c - b * d, a * d + b * c];
    let plain = product(left, right);
    if !is_lost(plain) || !is_infinite(left) && !is_infinite(right) {
        return plain;
    }
    let tamed = |factor: Complex| {
        if is_infinite(factor) {
            direction(factor)
        } else {
            factor.map(|part| if part.is_nan() { unit(part, 0.0) } else { part })
        }
    };
    product(tamed(left), tamed(right)).map(|part| part * Float::infinity(part.format))
}

/// Smith's method, which divides by the larger part of the divisor so that nothing overflows on the way.
fn divide(left: Complex, right: Complex) -> Complex {
    let [a, b] = left;
    let [c, d] = right;
    let plain = if c.with_sign(false).compare(d.with_sign(false)).is_some_and(|order| order.is_lt()) {
        let ratio = c / d;
        [a * ratio + b, b * ratio - a].map(|part| part / (c * ratio + d))
    } else {
        let ratio = d / c;
        [b * ratio + a, b - a * ratio].map(|part| part / (d * ratio + c))
    };
    let infinity = Float::infinity(a.format);
    let by_conjugate =
        |[a, b]: Complex, [c, d]: Complex, scale: Float| [a * c + b * d, b * c - a * d].map(|part| part * scale);
    match () {
        _ if !is_lost(plain) => plain,
        _ if c.is_zero() && d.is_zero() => left.map(|part| part * infinity.with_sign(c.is_negative())),
        _ if is_infinite(left) && !is_infinite(right) => by_conjugate(direction(left), right, infinity),
        _ if is_infinite(right) && !is_infinite(left) => {
            by_conjugate(left, direction(right), from_double(a.format, 0.0))
        }
        _ => plain,
    }
}

fn is_lost(number: Complex) -> bool {
    number.iter().all(|part| part.is_nan())
}

fn is_infinite(number: Complex) -> bool {
    number.iter().any(|part| part.is_infinite())
}

/// A finite number that points the way that an infinite one does.
fn direction(number: Complex) -> Complex {
    number.map(|part| unit(part, if part.is_infinite() { 1.0 } else { 0.0 }))
}

fn unit(sign: Float, magnitude: f64) -> Float {
    from_double(sign.format, magnitude).with_sign(sign.is_negative())
}
