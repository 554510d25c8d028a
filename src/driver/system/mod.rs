//! The command's dealings with the operating system: files, processes, signals and cores. Nothing here knows C.

pub mod failure;
pub mod files;
pub mod llvm;
pub mod output;
pub mod parallel;
pub mod process_group;
#[cfg(unix)]
mod signals;
pub mod temporaries;
#[cfg(target_os = "linux")]
mod unnamed_file;
