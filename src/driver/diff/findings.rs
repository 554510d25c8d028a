//! Keeps programs that are worth a look in the folder of `--save`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::output;
use crate::driver::system::temporaries::Temporaries;

/// Writes the file `name` into `folder`. A different file of that name stays, and the new one gets a number.
pub fn keep(folder: &Path, name: &str, contents: &[u8], temporaries: &Temporaries) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, &error))?;
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "c"));
    let mut path = folder.join(name);
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            output::write(&path, temporaries, |out| out.write_all(contents))?;
            break;
        }
        if fs::read(&path).is_ok_and(|existing| existing == contents) {
            break;
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    Ok(path)
}
