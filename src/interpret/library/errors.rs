//! `errno`, and the words for its values. The numbers are those of the portable `<errno.h>`.

use std::io::{self, ErrorKind};

use super::{Call, Shim, VOID, give, shim};
use crate::interpret::fault::Result;
use crate::interpret::system::Handle;
use crate::interpret::word::Word;

pub(super) const EIO: i32 = 5;
pub(super) const EBADF: i32 = 9;
pub(super) const ENOMEM: i32 = 12;
pub(super) const EINVAL: i32 = 22;
pub(super) const EDOM: i32 = 33;
pub(super) const ERANGE: i32 = 34;
pub(super) const EILSEQ: i32 = 84;

const ERRORS: [(i32, Option<ErrorKind>, &str); 21] = [
    (0, None, "Success"),
    (1, None, "Operation not permitted"),
    (2, Some(ErrorKind::NotFound), "No such file or directory"),
    (4, Some(ErrorKind::Interrupted), "Interrupted system call"),
    (EIO, None, "Input/output error"),
    (EBADF, None, "Bad file descriptor"),
    (11, None, "Resource temporarily unavailable"),
    (ENOMEM, Some(ErrorKind::OutOfMemory), "Cannot allocate memory"),
    (13, Some(ErrorKind::PermissionDenied), "Permission denied"),
    (17, Some(ErrorKind::AlreadyExists), "File exists"),
    (20, Some(ErrorKind::NotADirectory), "Not a directory"),
    (21, Some(ErrorKind::IsADirectory), "Is a directory"),
    (EINVAL, Some(ErrorKind::InvalidInput), "Invalid argument"),
    (28, Some(ErrorKind::StorageFull), "No space left on device"),
    (29, Some(ErrorKind::NotSeekable), "Illegal seek"),
    (30, Some(ErrorKind::ReadOnlyFilesystem), "Read-only file system"),
    (32, Some(ErrorKind::BrokenPipe), "Broken pipe"),
    (EDOM, None, "Numerical argument out of domain"),
    (ERANGE, None, "Numerical result out of range"),
    (75, None, "Value too large for defined data type"),
    (EILSEQ, None, "Invalid or incomplete multibyte or wide character"),
];

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "__errno_location" => shim(0, |call| give(call.errno()?)),
        "strerror" => shim(1, |call| give(call.constant_string(describe(call.int(0)).as_bytes())?)),
        "perror" => shim(1, |call| {
            let errno = call.errno()?;
            let description = describe(call.read_integer(errno, 4)? as i32);
            let prefix = if call.is_null(0) { &[] } else { call.string(0)? };
            let line = [prefix, if prefix.is_empty() { b"" } else { b": " }, description.as_bytes(), b"\n"].concat();
            let _ = call.system.write(Handle::ERROR, &line);
            VOID
        }),
        _ => None,
    }
}

fn describe(number: i32) -> String {
    let known = ERRORS.iter().find(|&&(known, ..)| known == number);
    known.map_or_else(|| format!("Unknown error {number}"), |&(.., text)| text.into())
}

impl Call<'_, '_> {
    fn errno(&mut self) -> Result<Word> {
        self.object("`errno`", 4)
    }

    pub(super) fn set_errno(&mut self, number: i32) -> Result {
        let errno = self.errno()?;
        self.write_integer(errno, 4, number.into())
    }

    /// What the system gave, or nothing once `errno` says why not.
    pub(super) fn unless_failed<T>(&mut self, outcome: io::Result<T>) -> Result<Option<T>> {
        if let Err(error) = &outcome {
            let known = ERRORS.iter().find(|&&(_, kind, _)| kind == Some(error.kind()));
            self.set_errno(known.map_or(EIO, |&(number, ..)| number))?;
        }
        Ok(outcome.ok())
    }
}
