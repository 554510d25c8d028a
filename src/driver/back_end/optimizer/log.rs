//! Has `opt` tell what each of its passes changes.

use std::process::Stdio;

use crate::command_line::Product;
use crate::driver::back_end::BackEnd;
use crate::driver::session::Session;
use crate::driver::system::failure::{Failure, Result};
use crate::ir::Module;

/// The log has the whole module after each change to each function. At this product of the two it takes about 300 MB.
const MOST_FUNCTIONS_TIMES_INSTRUCTIONS: usize = 300_000;

impl BackEnd<'_> {
    /// The log, and the optimized text. With a `function`, only the passes that run on that one or on the whole module
    /// are logged.
    pub fn log_of_passes(session: &mut Session, module: &Module, function: Option<&str>) -> Result<(String, String)> {
        let bodies = || module.globals().filter_map(|(_, global)| global.body());
        let instructions: usize = bodies().map(|body| body.all_instructions().count()).sum();
        let functions = if function.is_some() { 1 } else { bodies().count() };
        if functions * instructions > MOST_FUNCTIONS_TIMES_INSTRUCTIONS {
            let advice = if function.is_some() { "" } else { "; choose a function with --function" };
            return Err(format!("the file is too large to follow through the passes{advice}").into());
        }
        let mut command = super::command(session, Product::IrText, true)?;
        command.args(["-print-changed", "-print-module-scope"]);
        command.args(function.map(|name| format!("-filter-print-funcs={name}")));
        let mut bitcode = Vec::new();
        let removes_unused = session.invocation.options.code.optimization.is_on();
        module
            .write_bitcode_for_passes(&mut bitcode, removes_unused)
            .map_err(|error| Failure::from(error.to_string()))?;
        let mut process = session.start(&mut command, Stdio::piped())?;
        let output = session.feed(&mut process, &bitcode)?;
        if !output.status.success() {
            return Err(process.failure(&output));
        }
        Ok((String::from_utf8_lossy(&output.stderr).into_owned(), String::from_utf8_lossy(&output.stdout).into_owned()))
    }
}
