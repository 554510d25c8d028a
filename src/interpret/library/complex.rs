//! `<complex.h>`, computed in `double`.

use num_complex::Complex64;

use super::call::image_of;
use super::{Call, Reply, Shim, give, shim};
use crate::interpret::fault::{Result, undefined};
use crate::interpret::image::Image;
use crate::interpret::math;
use crate::interpret::report::Kind;
use crate::interpret::signature::Class;
use crate::ir::Type;
use crate::ir::arithmetic::little_endian;
use crate::support::float::{Float, FloatFormat};

pub(super) type Complex = [Float; 2];

pub(super) fn find(name: &str) -> Option<Shim> {
    match name.strip_suffix(['f', 'l']).filter(|_| name != "creal").unwrap_or(name) {
        "creal" => shim(1, |call| give(argument(call, 0)?[0])),
        "cimag" => shim(1, |call| give(argument(call, 0)?[1])),
        "conj" => shim(1, |call| argument(call, 0).map(|[real, imaginary]| [real, -imaginary].into())),
        "cabs" => shim(1, |call| to_real(call, Complex64::norm)),
        "carg" => shim(1, |call| to_real(call, Complex64::arg)),
        "cacos" => shim(1, |call| apply(call, Complex64::acos)),
        "cacosh" => shim(1, |call| apply(call, Complex64::acosh)),
        "casin" => shim(1, |call| apply(call, Complex64::asin)),
        "casinh" => shim(1, |call| apply(call, Complex64::asinh)),
        "catan" => shim(1, |call| apply(call, Complex64::atan)),
        "catanh" => shim(1, |call| apply(call, Complex64::atanh)),
        "ccos" => shim(1, |call| apply(call, Complex64::cos)),
        "ccosh" => shim(1, |call| apply(call, Complex64::cosh)),
        "cexp" => shim(1, |call| apply(call, Complex64::exp)),
        "clog" => shim(1, |call| apply(call, Complex64::ln)),
        "csin" => shim(1, |call| apply(call, Complex64::sin)),
        "csinh" => shim(1, |call| apply(call, Complex64::sinh)),
        "csqrt" => shim(1, |call| apply(call, Complex64::sqrt)),
        "ctan" => shim(1, |call| apply(call, Complex64::tan)),
        "ctanh" => shim(1, |call| apply(call, Complex64::tanh)),
        "cproj" => shim(1, |call| apply(call, project)),
        "cpow" => shim(2, |call| {
            let exponent = in_double(argument(call, 1)?);
            apply(call, |base| base.powc(exponent))
        }),
        _ => None,
    }
}

fn project(z: Complex64) -> Complex64 {
    if z.re.is_infinite() || z.im.is_infinite() { Complex64::new(f64::INFINITY, 0f64.copysign(z.im)) } else { z }
}

fn to_real(call: &Call, function: fn(Complex64) -> f64) -> Result<Reply> {
    let z = argument(call, 0)?;
    give(math::from_double(z[0].format, function(in_double(z))))
}

fn apply(call: &Call, function: impl FnOnce(Complex64) -> Complex64) -> Result<Reply> {
    let z = argument(call, 0)?;
    let result = function(in_double(z));
    give([result.re, result.im].map(|part| math::from_double(z[0].format, part)))
}

fn in_double([real, imaginary]: Complex) -> Complex64 {
    Complex64::new(math::to_double(real), math::to_double(imaginary))
}

/// Whichever way the target passes a complex number, its operands in the IR are its bytes in order, or its address.
fn argument(call: &Call, index: usize) -> Result<Complex> {
    let wrong = || undefined(Kind::WrongCall, format!("passes no complex number to `{}`", call.name));
    let Some(site) = call.site else { return wrong() };
    let Some(Class::Compound { size }) = site.arguments.get(index).map(|typed| typed.class) else { return wrong() };
    let formats = [FloatFormat::Single, FloatFormat::Double, call.long_double()];
    let Some(format) = formats.into_iter().find(|format| u64::from(format.size()) * 2 == size) else { return wrong() };

    let operands = &site.operands[site.has_result_pointer.into()..];
    let count = operands.len() / site.arguments.len();
    let mut bytes = Vec::new();
    for &(register, ty) in &operands[index * count..][..count] {
        if ty == Type::PTR {
            bytes.extend_from_slice(call.core.memory.read(call.core.get(register), size)?.values);
        } else {
            bytes.extend(
                Image::of_registers(call.core.registers_from(register), &call.core.unit().module().types, ty).values,
            );
        }
    }
    bytes.resize(size as usize, 0);
    let part =
        |start: u32| Float { format, bits: little_endian(&bytes[start as usize..][..format.bits() as usize / 8]) };
    Ok([part(0), part(format.size())])
}

impl From<Complex> for Reply {
    fn from([real, imaginary]: Complex) -> Reply {
        let stride = real.format.size() as usize;
        let mut result = image_of(real);
        result.resize(2 * stride);
        result.replace_part(stride, &image_of(imaginary));
        Reply::Image(result)
    }
}
