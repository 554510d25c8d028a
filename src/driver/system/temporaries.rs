//! Makes sure that no temporary file or child process outlives the command, even when it is interrupted.
//!
//! A normal run cleans up by dropping what it made. A signal runs no destructors, so everything is also listed here,
//! for a thread that waits for one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use tempfile::{Builder, NamedTempFile, TempDir};

use super::failure::{Failure, Result};
#[cfg(unix)]
use super::signals::{self, Signal};

/// Starts the name of a file that stands beside an output for a moment.
pub const HIDDEN_PREFIX: &str = ".minicc-";

/// A long run makes folders without end, so from this count on the list forgets those that are gone.
const MANY_PATHS: usize = 4096;

#[derive(Default)]
pub struct Temporaries(OnceLock<Arc<Shared>>);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    /// Held while files are not as the user may find them.
    critical_section: Mutex<()>,
}

#[derive(Default)]
struct State {
    paths: Vec<PathBuf>,
    children: Vec<u32>,
    is_interrupted: bool,
    /// Set once the user's own program has started. Signals are then the program's to handle.
    forwards_signals: bool,
}

impl Temporaries {
    /// A private folder for intermediate files.
    pub fn folder(&self) -> Result<TempDir> {
        let mut state = self.state();
        let folder = Builder::new().prefix("minicc-").tempdir();
        let folder = folder.map_err(|error| Failure::file("create a folder in", &std::env::temp_dir(), &error))?;
        if state.paths.len() >= MANY_PATHS {
            state.paths.retain(|path| path.exists());
        }
        state.paths.push(folder.path().to_owned());
        Ok(folder)
    }

    /// A hidden file with ordinary permissions, meant to be renamed once it is complete.
    pub fn file_in(&self, folder: &Path) -> io::Result<NamedTempFile> {
        let mut state = self.state();
        let file = Builder::new().prefix(HIDDEN_PREFIX).make_in(folder, |path| File::create_new(path))?;
        state.paths.push(file.path().to_owned());
        Ok(file)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut state = self.state();
        let child = command.spawn()?;
        state.children.push(child.id());
        Ok(child)
    }

    pub fn wait(&self, child: Child) -> io::Result<Output> {
        let id = child.id();
        let output = child.wait_with_output();
        self.state().children.retain(|&other| other != id);
        output
    }

    /// Runs the user's program to its end. From here on a signal does not end this process, but goes to the program.
    pub fn run_in_foreground(&self, program: &mut Command) -> io::Result<ExitStatus> {
        let child = self.spawn(program)?;
        self.state().forwards_signals = true;
        Ok(self.wait(child)?.status)
    }

    /// A signal that comes during `work` stops its child processes at once, and this process only afterwards.
    pub fn in_critical_section<T>(&self, work: impl FnOnce() -> T) -> T {
        let section = locked(&self.shared().critical_section);
        let outcome = work();
        drop(section);
        while self.state().is_interrupted {
            thread::park();
        }
        outcome
    }

    /// Lets the work in a critical section wind up early.
    pub fn is_interrupted(&self) -> bool {
        self.state().is_interrupted
    }

    /// Holding the lock while something is created keeps a signal from falling between that and its listing.
    fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.shared().state)
    }

    fn shared(&self) -> &Shared {
        self.0.get_or_init(|| {
            let shared = Arc::new(Shared::default());
            #[cfg(unix)]
            {
                let shared = Arc::clone(&shared);
                signals::watch(move |signal| shared.respond_to(signal));
            }
            shared
        })
    }
}

#[cfg(unix)]
impl Shared {
    fn respond_to(&self, signal: Signal) {
        let mut state = locked(&self.state);
        if state.forwards_signals {
            // The terminal signals the program itself, and so does the program when it signals its group.
            if signal.sender.is_some_and(|sender| !state.children.contains(&sender)) {
                signal.send_to(&state.children);
            }
            return;
        }
        state.is_interrupted = true;
        signal.send_to(&state.children);
        drop(state);

        let _section = locked(&self.critical_section);
        let state = locked(&self.state);
        signal.send_to(&state.children);
        for path in &state.paths {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
        }
        signal.end_this_process();
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
