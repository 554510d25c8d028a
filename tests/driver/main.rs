//! Tests of the `minicc` command as a user meets it: flags, files, other tools and build systems.

mod back_end;
mod build_systems;
mod command_line;
mod conventions;
mod debugger;
mod dependencies;
mod diff;
mod distributions;
mod early_lowering;
mod every_flag;
mod explain;
mod files;
mod generated;
mod generated_inlining;
mod library;
mod optimized;
mod products;
mod reading_ir;
mod redeclarations;
mod run;
mod sandbox;
mod side_products;
mod system_functions;
mod targets;
mod threads;
mod tight_limits;
