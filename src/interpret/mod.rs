//! Runs a C program without LLVM, and stops at its first undefined operation.
//!
//! ```
//! use minicc::interpret::{Kind, Limits, Machine, MemorySystem, Program, Status, Unit};
//!
//! let source = r#"#include <stdio.h>
//! int main(void) {
//!     int marks[5] = {7, 9, 4, 8, 6}, sum = 0;
//!     for (int i = 0; i <= 5; i++) printf("%d ", sum += marks[i]);
//! }"#;
//! let program = Program::link(vec![Unit::compile("sum.c", source, &minicc::Options::default())?])?;
//! let mut system = MemorySystem::default();
//! let mut machine = Machine::new(&program, ["sum"], Limits::default());
//!
//! // Step until something has been printed, and look at the variables.
//! while system.output.is_empty() {
//!     machine.step(&mut system);
//! }
//! let frame = machine.frames().last().unwrap();
//! let variables: Vec<_> = frame.variables().map(|(name, value)| format!("{name} = {value}")).collect();
//! assert_eq!(variables, ["marks = {7, 9, 4, 8, 6}", "sum = 7", "i = 0"]);
//!
//! let Status::Stopped(report) = machine.run(&mut system) else { panic!("the overrun is caught") };
//! assert_eq!(system.output, b"7 16 20 28 34 ");
//! assert_eq!(report.kind, Kind::OutOfBounds);
//! assert_eq!(report.place.as_ref().unwrap().to_string(), "sum.c:4:55");
//! assert_eq!(report.message, "`marks[i]` reads 4 bytes past the end of `marks`, which has 5 elements (`i` is 5)");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Compile and link | [`Unit`] and [`Program`] |
//! | Run, step, or go back | [`Machine`] |
//! | Give the program input and files | [`MemorySystem`], or a [`System`] of your own |
//! | Read calls, variables and memory | [`Frame`], [`View`] and [`Object`] |
//! | Read why it stopped | [`Status`] and [`Report`] |

// | Folder | Its job | It never knows |
// |---|---|---|
// | `memory` | objects, and what may be done with a pointer | IR, C |
// | `program` | units, symbols and constants | how anything runs |
// | `decode` | a function's IR to ops | values |
// | `execute` | ops, calls and the stack | the C library |
// | `library` | the C library, over a `System` | ops |
// | `report` | a fault, put into the program's words | |
// | `inspect` | the machine, by C's names and types | |

mod decode;
mod execute;
mod fault;
mod image;
mod inspect;
mod library;
mod machine;
mod math;
mod memory;
mod program;
mod report;
mod signature;
mod system;
mod word;

#[cfg(feature = "explain")]
pub(crate) use {image::Image, inspect::Row};

pub use inspect::{Bytes, Content, Frame, Object, Storage, View};
pub use machine::{Limits, Machine, Status};
pub use program::{LinkError, Program, Unit};
pub use report::{Kind, Note, Place, Report};
pub use system::{Handle, MemorySystem, OpenMode, System};
