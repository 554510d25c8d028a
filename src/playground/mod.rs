//! Answers the playground's questions, in JSON. `playground/script/protocol.js` describes both.
//!
//! Each question holds the whole program, so a worker that has had to be stopped can be replaced by a new one.

mod diagnostics;
mod run;
mod size;

use serde::Deserialize;
use serde_json::json;

use self::run::Run;
use crate::explain::{self, Focus, Vocabulary};
use crate::interpret::Unit;
use crate::pipeline::on_large_stack;
use crate::source::MemoryHost;
use crate::target::Target;
use crate::version::ClangVersion;
use crate::{Explanation, Options};

#[derive(Default)]
pub struct Playground {
    /// Kept only so that the next step need not start from the first.
    run: Option<Run>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Question {
    Constants,
    Compile { program: Source, focus: Focus },
    Run(run::Question),
}

#[derive(Clone, Deserialize, PartialEq)]
struct Source {
    name: String,
    text: String,
    /// As they would be typed in a shell.
    flags: String,
}

impl Playground {
    /// A run that takes long asks `is_time_up` now and then, and answers with how far it has come.
    pub fn answer(&mut self, question: &str, is_time_up: &dyn Fn() -> bool) -> String {
        let answer = on_large_stack(|| match serde_json::from_str(question).map_err(|error| error.to_string())? {
            Question::Constants => Ok(constants()),
            Question::Compile { program, focus } => compile(&program, &focus),
            Question::Run(question) => run::answer(&mut self.run, &question, is_time_up),
        });
        answer.and_then(size::check_answer).unwrap_or_else(|refusal| json!({ "refusal": refusal }).to_string())
    }
}

impl Source {
    fn options(&self) -> Result<Options, String> {
        let options = Options::from_flags(words(&self.flags, "flags")?).map_err(|error| error.to_string())?;
        Ok(options.with_host(MemoryHost::new()).with_portable_headers())
    }
}

fn words(text: &str, what: &str) -> Result<Vec<String>, String> {
    shlex::split(text).ok_or_else(|| format!("a quotation in the {what} is not closed"))
}

fn constants() -> String {
    let name = |triple: &&'static str| Some((*triple, explain::abi_name(Target::from_triple(triple)?.abi)));
    let targets: Vec<_> = Target::KNOWN_TRIPLES.iter().filter_map(name).collect();
    let versions: Vec<_> = ClangVersion::ALL.iter().map(ClangVersion::to_string).collect();
    json!({ "vocabulary": Vocabulary::read(), "targets": targets, "versions": versions }).to_string()
}

fn compile(source: &Source, focus: &Focus) -> Result<String, String> {
    let mut options = source.options()?;
    let is_ssa = options.code.ssa;
    if focus.view == "run" {
        options = Unit::options_for(&options);
    }
    let explanation = match Explanation::new(&source.name, source.text.as_str(), &options) {
        Ok(explanation) => explanation,
        Err(failed) => return Ok(json!({ "diagnostics": diagnostics::of(&failed, &options) }).to_string()),
    };
    size::check_program(&explanation.program())?;
    let targets = if focus.view == "signature" { explanation.signatures() } else { Vec::new() };
    let facts = explain::focused_facts(&explanation.program(), focus, &targets, is_ssa);
    let facts = facts.map_err(|error| error.to_string())?;
    let diagnostics = json!(diagnostics::of(explanation.compilation(), &options));
    Ok(format!(r#"{{"diagnostics":{diagnostics},"facts":{facts}}}"#))
}
