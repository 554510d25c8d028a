//! Expressions as values: scalars, complex numbers and aggregates.

mod aggregate;
mod arithmetic;
mod assignment;
mod availability;
mod complex;
mod complex_arithmetic;
mod condition;
mod conversion;
mod initializer;
mod padding;
mod pointer;
mod scalar;
mod temporary;
mod trapping;
