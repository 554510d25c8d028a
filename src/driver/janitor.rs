//! Makes sure that no temporary file or child process outlives the driver, even when it is interrupted.
//!
//! A normal run cleans up by dropping what it made. A signal runs no destructors, so everything is also listed here,
//! for a thread that waits for one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};

use tempfile::{Builder, NamedTempFile, TempDir};

use super::failure::{Failure, Result};

pub const DRAFT_PREFIX: &str = ".minicc-";

pub struct Janitor {
    leftovers: Arc<Mutex<Leftovers>>,
    watching: Once,
}

#[derive(Default)]
struct Leftovers {
    paths: Vec<PathBuf>,
    children: Vec<u32>,
}

impl Default for Janitor {
    fn default() -> Janitor {
        Janitor { leftovers: Arc::default(), watching: Once::new() }
    }
}

impl Janitor {
    /// A private folder for intermediate files.
    pub fn folder(&self) -> Result<TempDir> {
        let mut leftovers = self.leftovers();
        let folder = Builder::new().prefix("minicc-").tempdir();
        let folder = folder.map_err(|error| Failure::file("create a folder in", &std::env::temp_dir(), &error))?;
        leftovers.paths.push(folder.path().to_owned());
        Ok(folder)
    }

    /// A hidden file with ordinary permissions, meant to be renamed once it is complete.
    pub fn file_in(&self, folder: &Path) -> io::Result<NamedTempFile> {
        let mut leftovers = self.leftovers();
        let file = Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?;
        leftovers.paths.push(file.path().to_owned());
        Ok(file)
    }

    /// Runs a command to its end.
    pub fn status(&self, command: &mut Command) -> io::Result<ExitStatus> {
        Ok(self.wait(self.spawn(command)?)?.status)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut leftovers = self.leftovers();
        let child = command.spawn()?;
        leftovers.children.push(child.id());
        Ok(child)
    }

    pub fn wait(&self, child: Child) -> io::Result<Output> {
        let id = child.id();
        let output = child.wait_with_output();
        self.leftovers().children.retain(|&other| other != id);
        output
    }

    /// Holding the lock while something is created keeps a signal from falling between that and its listing.
    fn leftovers(&self) -> MutexGuard<'_, Leftovers> {
        self.watching.call_once(|| {
            #[cfg(unix)]
            signals::watch(Arc::clone(&self.leftovers));
        });
        self.leftovers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(unix)]
mod signals {
    use rustix::process::{Pid, Signal, kill_process};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{Arc, Leftovers, Mutex, PoisonError, fs};

    /// Starts the thread that cleans up after a signal, and then lets the signal end the process.
    pub fn watch(leftovers: Arc<Mutex<Leftovers>>) {
        let ignored = ignored_signals();
        let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0);
        let Ok(mut signals) = Signals::new(fatal) else { return };
        std::thread::spawn(move || {
            for signal in &mut signals {
                let leftovers = leftovers.lock().unwrap_or_else(PoisonError::into_inner);
                for child in leftovers.children.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
                    let _ = kill_process(child, Signal::from_named_raw(signal).unwrap_or(Signal::TERM));
                }
                for path in &leftovers.paths {
                    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
                }
                let _ = emulate_default_handler(signal);
            }
        });
    }

    /// One bit for each signal that our parent, such as `nohup`, wants ignored, where the system tells.
    fn ignored_signals() -> u64 {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
    }
}
