//! The options of `minicc diff`.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use super::judge::Limits;

const USUAL_TIMEOUT: Duration = Duration::from_secs(10);
/// One of Csmith's programs ends within milliseconds, or most likely never.
const CSMITH_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Options {
    /// Also build and run each file that has a main, and compare output and exit status
    #[arg(long)]
    pub run: bool,
    /// Test this compiler instead of minicc, as in 'mycc {src} -o {out}'; {flags} stands for the compiler flags
    #[arg(long, value_name = "COMMAND", conflicts_with = "passes")]
    pub cc: Option<String>,
    /// With --cc, blame the compiler also for programs that use clang's extensions
    #[arg(long, requires = "cc")]
    pub extensions: bool,
    /// Test these LLVM passes, named as for opt -passes, on minicc's IR
    #[arg(long, value_name = "PIPELINE")]
    pub passes: Option<String>,
    /// A plugin for opt that defines those passes
    #[arg(long, value_name = "FILE", requires = "passes")]
    pub pass_plugin: Vec<PathBuf>,
    /// Generate this many programs with Csmith
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub csmith: Option<u64>,
    /// The seed of the first of them; the others count up from it
    #[arg(long, value_name = "N", default_value = "1", requires = "csmith")]
    pub seed: u32,
    /// More flags for Csmith, as in '--float --max-funcs 10'
    #[arg(long, value_name = "FLAGS", requires = "csmith", allow_hyphen_values = true)]
    pub csmith_flags: Option<String>,
    /// Shrink the smallest program of each kind of failure with C-Vise
    #[arg(long)]
    pub reduce: bool,
    /// Where to keep reduced programs, and generated ones that fail [default: minicc-findings]
    #[arg(long, value_name = "FOLDER", default_value = "minicc-findings", hide_default_value = true)]
    pub save: PathBuf,
    /// How long a program, or the compiler under test, may run [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Name what differs, without the diffs
    #[arg(long)]
    pub brief: bool,
    /// Print the whole report as JSON
    #[arg(long)]
    pub json: bool,
    /// Also write the report to this file as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// The reference compiler [default: $MINICC_CLANG, or the oldest clang from 19 on]
    #[arg(long, value_name = "PROGRAM")]
    pub clang: Option<PathBuf>,
    /// Run programs in minicc's interpreter for reference, as where there is no clang
    #[arg(long, conflicts_with = "clang")]
    pub interpreter: bool,
    /// How many files to work on at once [default: one per core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
}

impl Options {
    /// `interprets` says that the reference is the interpreter, which is far slower than machine code.
    pub fn limits(&self, interprets: bool) -> Limits {
        let reference = if self.csmith.is_some() && !interprets { CSMITH_TIMEOUT } else { USUAL_TIMEOUT };
        let subject = self.timeout.unwrap_or(USUAL_TIMEOUT);
        Limits { reference: self.timeout.unwrap_or(reference), subject, compiler: subject }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a positive number of seconds")
}
