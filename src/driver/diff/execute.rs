//! Runs a compiler or a compiled program under a time limit, and keeps what it printed.
//!
//! Nothing of it is left afterwards: it has a process group and a `TMPDIR` of its own, and both are cleared.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, PipeWriter, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use wait_timeout::ChildExt;

use crate::driver::system::failure::{Failure, Result, shell_status};
use crate::driver::system::temporaries::Temporaries;
use crate::driver::system::{parallel, process_group};

/// For clang, minicc and LLVM's tools, whose speed is not what is being tested.
pub const TOOL_TIME_LIMIT: Duration = Duration::from_secs(600);

/// How soon an interruption is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// What a process did. Its output is compared as bytes.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Execution {
    /// The status as a shell reports it, or `None` if the process ran out of time or printed without end.
    pub status: Option<u8>,
    /// The signal that ended it.
    pub signal: Option<i32>,
    #[serde(serialize_with = "as_text")]
    pub stdout: Vec<u8>,
    #[serde(serialize_with = "as_text")]
    pub stderr: Vec<u8>,
    #[serde(skip)]
    pub elapsed: Duration,
}

/// The conditions under which a process runs.
pub struct Launch<'a> {
    pub time_limit: Duration,
    /// A stream is closed after this many bytes, so that printing for ever cannot fill the memory.
    pub output_limit: u64,
    pub input: Option<&'a Path>,
    /// How long its processes have to clean up when they are stopped.
    pub grace: Duration,
    /// Called now and then while it runs.
    pub meanwhile: &'a dyn Fn(),
}

impl<'a> Launch<'a> {
    pub fn tool(time_limit: Duration) -> Launch<'a> {
        Launch { time_limit, output_limit: 512 << 20, input: None, grace: Duration::ZERO, meanwhile: &|| {} }
    }

    pub fn program(time_limit: Duration, input: Option<&'a Path>) -> Launch<'a> {
        Launch { output_limit: 64 << 20, input, ..Launch::tool(time_limit) }
    }

    /// An interruption is an error.
    pub fn run(&self, command: &mut Command, temporaries: &Temporaries) -> Result<Execution> {
        let scratch = temporaries.folder()?;
        command.env("TMPDIR", scratch.path());
        match self.input {
            Some(path) => command.stdin(File::open(path).map_err(|error| Failure::file("read", path, &error))?),
            None => command.stdin(Stdio::null()),
        };
        let execution = self.capture(command, temporaries);
        if temporaries.is_interrupted() {
            return Err(Failure::Reported);
        }
        execution.map_err(|error| Failure::file("run", command.get_program().as_ref(), &error))
    }

    fn capture(&self, command: &mut Command, temporaries: &Temporaries) -> io::Result<Execution> {
        let (stdout, stdout_writer) = collect(self.output_limit)?;
        let (stderr, stderr_writer) = collect(self.output_limit)?;
        process_group::isolate(command);
        let spawned = temporaries.spawn(command.stdout(stdout_writer).stderr(stderr_writer));
        // The command holds the pipes open.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = spawned?;
        let start = Instant::now();
        let processor_time = (self.time_limit + Duration::from_secs(2)) * parallel::core_count() as u32;
        process_group::limit_processor_time(&child, processor_time);
        let ending = self.wait(&mut child, start, temporaries);
        let elapsed = start.elapsed();
        process_group::stop(&mut child, self.grace);
        temporaries.wait(child)?;

        // A process that has left the group may hold a stream open, so the wait for it is limited too.
        let receive = |stream: Receiver<Vec<u8>>| stream.recv_timeout(Duration::from_secs(10)).unwrap_or_default();
        let [stdout, stderr] = [stdout, stderr].map(receive);
        let was_cut_off = stdout.len().max(stderr.len()) as u64 == self.output_limit;
        let ending = ending?.filter(|_| !was_cut_off);
        Ok(Execution { status: ending.map(shell_status), signal: ending.and_then(signal_of), stdout, stderr, elapsed })
    }

    fn wait(&self, child: &mut Child, start: Instant, temporaries: &Temporaries) -> io::Result<Option<ExitStatus>> {
        loop {
            let ending = child.wait_timeout(POLL_INTERVAL)?;
            if ending.is_some() || start.elapsed() >= self.time_limit || temporaries.is_interrupted() {
                return Ok(ending);
            }
            (self.meanwhile)();
        }
    }
}

impl Execution {
    /// Runs one of the tools that are trusted to end.
    pub fn of_tool(command: &mut Command, temporaries: &Temporaries) -> Result<Execution> {
        Launch::tool(TOOL_TIME_LIMIT).run(command, temporaries)
    }

    pub fn succeeded(&self) -> bool {
        self.status == Some(0)
    }

    /// Whether both finished, with the same status and standard output. A signal loses what was still buffered, so
    /// after one it is enough that neither output contradicts the other.
    pub fn behaves_like(&self, other: &Execution) -> bool {
        let was_signalled = self.signal.is_some() || other.signal.is_some();
        let is_prefix = || self.stdout.starts_with(&other.stdout) || other.stdout.starts_with(&self.stdout);
        let prints_alike = self.stdout == other.stdout || was_signalled && is_prefix();
        self.status.is_some() && self.status == other.status && prints_alike
    }

    pub fn stdout_text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).into_owned()
    }

    pub fn stderr_text(&self) -> String {
        String::from_utf8_lossy(&self.stderr).into_owned()
    }

    /// The standard output and then the way it ended, for a diff.
    pub fn transcript(&self) -> String {
        format!("{}[{self}]\n", self.stdout_text())
    }
}

impl Display for Execution {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.status, self.signal.and_then(signal_name)) {
            (Some(status), Some(signal)) => write!(formatter, "exit status {status}, from {signal}"),
            (Some(status), None) => write!(formatter, "exit status {status}"),
            (None, _) => write!(formatter, "out of time"),
        }
    }
}

#[cfg(unix)]
use signal_hook::low_level::signal_name;

#[cfg(unix)]
fn signal_of(status: ExitStatus) -> Option<i32> {
    std::os::unix::process::ExitStatusExt::signal(&status)
}

#[cfg(not(unix))]
fn signal_name(_: i32) -> Option<&'static str> {
    None
}

#[cfg(not(unix))]
fn signal_of(_: ExitStatus) -> Option<i32> {
    None
}

/// A pipe, and where all that was written to it arrives once it is closed.
fn collect(limit: u64) -> io::Result<(Receiver<Vec<u8>>, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        reader.take(limit).read_to_end(&mut bytes).ok()?;
        sender.send(bytes).ok()
    })?;
    Ok((receiver, writer))
}

fn as_text<S: serde::Serializer>(bytes: &[u8], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(&String::from_utf8_lossy(bytes))
}
