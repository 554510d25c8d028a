//! `<math.h>`. A function computes in the format of its argument, so one shim serves `sin`, `sinf` and `sinl`.

use super::errors::{EDOM, ERANGE};
use super::{Call, Reply, Shim, give, shim};
use crate::interpret::fault::{Result, unsupported};
use crate::interpret::math;
use crate::support::float::{Float, FloatFormat};

pub(super) fn find(name: &str) -> Option<Shim> {
    find_for_double(name).or_else(|| find_for_double(without_suffix(name)?))
}

fn without_suffix(name: &str) -> Option<&str> {
    name.strip_suffix(['f', 'l'])
}

fn find_for_double(name: &str) -> Option<Shim> {
    match name {
        "ldexp" | "scalbn" | "scalbln" => shim(2, |call| {
            let value = call.float(0)?;
            let exponent = call.signed(1).clamp(i32::MIN.into(), i32::MAX.into());
            checked(call, &[value], value.scaled(exponent as i32))
        }),
        "frexp" => shim(2, |call| {
            let (fraction, exponent) = math::split(call.float(0)?);
            call.write_integer(call.pointer(1), 4, exponent.into())?;
            give(fraction)
        }),
        "modf" => shim(2, |call| {
            let value = call.float(0)?;
            let whole = math::truncate(value);
            call.write_float(call.pointer(1), whole)?;
            let fraction = if value.is_infinite() { math::from_double(value.format, 0.0) } else { value - whole };
            give(fraction.with_sign(value.is_negative()))
        }),
        "ilogb" => shim(1, |call| match call.float(0)? {
            value if value.is_zero() || value.is_nan() => give(i32::MIN),
            value if value.is_infinite() => give(i32::MAX),
            value => give(value.exponent()),
        }),
        "remquo" => shim(3, |call| {
            let left = call.float(0)?;
            let (remainder, quotient) = libm::remquo(math::to_double(left), math::to_double(call.float(1)?));
            call.write_integer(call.pointer(2), 4, quotient.into())?;
            give(math::from_double(left.format, remainder))
        }),
        "lrint" | "llrint" => shim(1, |call| give(math::to_integer(call.float(0)?, false))),
        "lround" | "llround" => shim(1, |call| give(math::to_integer(call.float(0)?, true))),
        "nan" => shim(1, |call| {
            let format = match call.name {
                "nanf" => FloatFormat::Single,
                "nanl" => call.long_double(),
                _ => FloatFormat::Double,
            };
            give(Float::nan(format, false, 0))
        }),
        _ => shim(math::function(name)?.operand_count(), apply),
    }
}

fn apply(call: &mut Call) -> Result<Reply> {
    let name = call.name;
    let Some(function) = math::function(name).or_else(|| math::function(without_suffix(name)?)) else {
        return unsupported(format_args!("`{name}`"));
    };
    let count = function.operand_count();
    let mut operands = [call.float(0)?; 3];
    for index in 1..count {
        operands[index] = call.float(index)?.convert(operands[0].format);
    }
    checked(call, &operands[..count], function.apply(operands))
}

/// Sets `errno` if the result is a NaN or an infinity that did not come from an operand.
fn checked(call: &mut Call, operands: &[Float], result: Float) -> Result<Reply> {
    if !math::to_double(result).is_finite() && !operands.iter().any(|operand| operand.is_nan()) {
        if result.is_nan() {
            call.set_errno(EDOM)?;
        } else if result.is_infinite() && !operands.iter().any(|operand| operand.is_infinite()) {
            call.set_errno(ERANGE)?;
        }
    }
    give(result)
}
