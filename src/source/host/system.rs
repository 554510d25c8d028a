//! The real machine. Outside the driver, no other file asks the operating system for files or the date.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Host;

/// WebAssembly by itself has no files and no clock, and the standard library panics when asked for the time there.
const HAS_OPERATING_SYSTEM: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The [`Host`] that is the machine itself. On `wasm32-unknown-unknown` it has no files.
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemHost;

impl Host for SystemHost {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
        if !HAS_OPERATING_SYSTEM {
            return Ok(None);
        }
        let file = match File::open(path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            file => file?,
        };
        let metadata = file.metadata()?;
        if metadata.is_dir() {
            return Ok(None);
        }
        // Devices and pipes claim to be empty.
        let size = metadata.len().min(limit);
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize)?;
        // One call nearly always gets the whole file, which `read_to_end` would take in pieces.
        #[cfg(unix)]
        if size > 0 {
            rustix::io::retry_on_intr(|| rustix::io::read(&file, rustix::buffer::spare_capacity(&mut bytes)))?;
            bytes.truncate(size as usize);
        }
        let wanted = if size > 0 { size } else { limit };
        file.take(wanted - bytes.len() as u64).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.into())
    }

    /// As the shell spells it, which may be through a symbolic link.
    fn current_folder(&self) -> PathBuf {
        if let Some(folder) = std::env::var_os("PWD").map(PathBuf::from)
            && folder.is_absolute()
            && self.real_path(&folder) == self.real_path(Path::new("."))
        {
            return folder;
        }
        std::env::current_dir().unwrap_or_else(|_| ".".into())
    }

    fn now(&self) -> Duration {
        if HAS_OPERATING_SYSTEM { SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() } else { Duration::ZERO }
    }

    fn modified(&self, path: &Path) -> Option<i64> {
        seconds_since_1970(path.metadata().ok()?.modified().ok()?)
    }

    fn utc_offset(&self, time: i64) -> i32 {
        Timestamp::from_second(time).map_or(0, |time| TimeZone::system().to_offset(time).seconds())
    }

    /// The highest of the architecture's levels that this machine has.
    #[cfg(target_arch = "x86_64")]
    fn x86_processor(&self) -> &str {
        macro_rules! has {
            ($($feature:tt)*) => { $(std::arch::is_x86_feature_detected!($feature))&&* };
        }
        let levels = [
            ("x86-64-v2", has!("cmpxchg16b" "popcnt" "sse4.2")),
            ("x86-64-v3", has!("avx2" "bmi1" "bmi2" "f16c" "fma" "lzcnt" "movbe")),
            ("x86-64-v4", has!("avx512bw" "avx512cd" "avx512dq" "avx512vl")),
        ];
        levels.into_iter().take_while(|&(_, is_met)| is_met).last().map_or("x86-64", |(name, _)| name)
    }
}

fn seconds_since_1970(time: SystemTime) -> Option<i64> {
    Some(Timestamp::try_from(time).ok()?.as_second())
}
