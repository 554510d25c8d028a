//! Writes the self-contained page: the facts as JSON, and the style and scripts that show them.
//!
//! The facts are lines of JSON, compressed together: one for each function, and then the module's. The page parses a
//! function's line only when that function is shown. The scripts build every element from text nodes, so nothing in the
//! program is ever read as markup.

mod facts;
mod files;
mod focus;

pub use files::{Files, Place};
pub use focus::{Focus, focused_facts};

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use rustc_hash::FxHashMap;
use serde::Serialize;

use self::facts::{Collector, Details};
use super::dictionary;
use super::form::Form;
use super::passes::Passes;
use super::signature::TargetSignatures;
use crate::explain::Program;
use crate::ir::ssa::{self, Scope};
use crate::source::Diagnostic;

const FRAME: &str = include_str!("frame.html");
const STYLES: &[&str] = &[
    include_str!("style/frame.css"),
    include_str!("style/code.css"),
    include_str!("style/pictures.css"),
    include_str!("style/sizes.css"),
];
/// They share one scope. `types.js` describes the JSON. The playground has all but `source.js` and `standalone.js`.
const SCRIPTS: &[&str] = &[
    include_str!("script/types.js"),
    include_str!("script/common.js"),
    include_str!("script/ir.js"),
    include_str!("script/listing.js"),
    include_str!("script/source.js"),
    include_str!("script/why.js"),
    include_str!("script/code.js"),
    include_str!("script/zoom.js"),
    include_str!("script/graph.js"),
    include_str!("script/ssa.js"),
    include_str!("script/passes.js"),
    include_str!("script/signature.js"),
    include_str!("script/records.js"),
    include_str!("script/controls.js"),
    include_str!("script/standalone.js"),
];
/// Higher levels take much longer, and gain little.
const COMPRESSION_LEVEL: u8 = 6;
const RULES: &str = include_str!("rules.txt");
const GLOSSARY: &str = include_str!("glossary.txt");

/// The general texts, which are the same for every program.
#[derive(Serialize)]
pub struct Vocabulary {
    rules: BTreeMap<String, String>,
    glossary: BTreeMap<String, String>,
}

impl Vocabulary {
    pub fn read() -> Vocabulary {
        Vocabulary { rules: dictionary(RULES), glossary: dictionary(GLOSSARY) }
    }
}

/// `targets` are compared side by side. With `is_ssa` the page opens on the promoted form.
pub fn write_page(
    program: &Program,
    targets: &[TargetSignatures],
    passes: Option<&Passes>,
    warnings: &[Diagnostic],
    is_ssa: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut reports = FxHashMap::default();
    let promoted =
        ssa::promote(program.module.clone(), Scope::All, |function, report| _ = reports.insert(function, report));
    let memory = Form::new(program, program.module);
    let promoted = Form::new(program, &promoted);
    let mut collector = Collector::new(&memory, Some(&promoted))?;

    let (head, body) = FRAME.split_once("</head>").unwrap_or_default();
    write!(out, "{head}<style>\n{}</style>\n</head>{body}", STYLES.concat())?;
    let mut facts = Vec::new();
    for function in collector.functions() {
        let details = Details { has_lines: true, has_graph: true, report: reports.get(&function), targets, passes };
        serde_json::to_writer(&mut facts, &collector.function(function, details))?;
        facts.push(b'\n');
    }
    serde_json::to_writer(&mut facts, &collector.module(warnings, is_ssa, passes.is_some()))?;
    let packed = BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&facts, COMPRESSION_LEVEL));
    writeln!(out, "<script type=\"text/plain\" id=\"facts\">{packed}</script>")?;
    write_json(out, "vocabulary", &Vocabulary::read())?;
    writeln!(out, "<script type=\"module\">\n{}</script>", SCRIPTS.concat())
}

/// JSON has `<` only inside strings, where it can be escaped. Without it nothing can end the element early.
fn write_json(out: &mut dyn Write, id: &str, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?.replace('<', "\\u003c");
    writeln!(out, "<script type=\"application/json\" id=\"{id}\">{json}</script>")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::{AttachmentKind, Attribute, BinaryOperator, CastOperator, Linkage};
    use crate::lower::reason::Reason;

    #[test]
    fn every_reason_has_a_rule() {
        let rules = dictionary(RULES);
        let missing: Vec<_> = Reason::ALL.iter().filter(|reason| !rules.contains_key(&format!("{reason:?}"))).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn every_keyword_is_in_the_glossary() {
        let glossary = dictionary(GLOSSARY);
        let keywords = (Attribute::ALL.iter().map(|it| it.keyword().to_owned()))
            .chain(BinaryOperator::ALL.iter().map(|it| it.keyword().to_owned()))
            .chain(CastOperator::ALL.iter().map(|it| it.keyword().to_owned()))
            .chain(Linkage::ALL.iter().map(|it| it.keyword().to_owned()))
            .chain(AttachmentKind::ALL.iter().map(|it| format!("!{}", it.keyword())));
        let missing: Vec<_> = keywords.filter(|keyword| !glossary.contains_key(keyword)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
