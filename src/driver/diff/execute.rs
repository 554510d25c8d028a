//! Runs a compiler or a compiled program under a time limit, and keeps what it printed.

use std::fmt::{self, Display};
use std::io::{self, PipeWriter, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use wait_timeout::ChildExt;

use crate::driver::system::failure::{Failure, Result, shell_status};
use crate::driver::system::temporaries::Temporaries;

/// A stream is closed after this many bytes, so that a program that prints for ever cannot fill the memory.
const OUTPUT_LIMIT: u64 = 512 << 20;

/// What a process did. Its output is compared as bytes.
#[derive(Debug, Serialize)]
pub struct Execution {
    /// The status as a shell reports it, or `None` if the process ran out of time.
    pub status: Option<u8>,
    #[serde(serialize_with = "as_text")]
    pub stdout: Vec<u8>,
    #[serde(serialize_with = "as_text")]
    pub stderr: Vec<u8>,
}

impl Execution {
    pub fn of(command: &mut Command, limit: Duration, temporaries: &Temporaries) -> Result<Execution> {
        Self::capture(command, limit, temporaries)
            .map_err(|error| Failure::file("run", command.get_program().as_ref(), &error))
    }

    fn capture(command: &mut Command, limit: Duration, temporaries: &Temporaries) -> io::Result<Execution> {
        let (stdout, stdout_writer) = collect()?;
        let (stderr, stderr_writer) = collect()?;
        let spawned = temporaries.spawn(command.stdin(Stdio::null()).stdout(stdout_writer).stderr(stderr_writer));
        // The command holds the pipes open.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = spawned?;
        let status = child.wait_timeout(limit)?.map(shell_status);
        if status.is_none() {
            child.kill()?;
        }
        temporaries.wait(child)?;
        // A process that the child left behind may hold a stream open, so the wait for it is limited too.
        let [stdout, stderr] = [stdout, stderr].map(|stream| stream.recv_timeout(limit).unwrap_or_default());
        Ok(Execution { status, stdout, stderr })
    }

    pub fn succeeded(&self) -> bool {
        self.status == Some(0)
    }

    /// Whether both finished, with the same status and standard output.
    pub fn behaves_like(&self, other: &Execution) -> bool {
        self.status.is_some() && self.status == other.status && self.stdout == other.stdout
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
        match self.status {
            Some(status) => write!(formatter, "exit status {status}"),
            None => write!(formatter, "out of time"),
        }
    }
}

/// A pipe, and where all that was written to it arrives once it is closed.
fn collect() -> io::Result<(Receiver<Vec<u8>>, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        reader.take(OUTPUT_LIMIT).read_to_end(&mut bytes).ok()?;
        sender.send(bytes).ok()
    })?;
    Ok((receiver, writer))
}

fn as_text<S: serde::Serializer>(bytes: &[u8], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(&String::from_utf8_lossy(bytes))
}
