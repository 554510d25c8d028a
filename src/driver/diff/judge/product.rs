//! Makes a program of whatever a compiler wrote: an executable, an object file, LLVM IR or assembly.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bstr::ByteSlice;

use super::Judge;
use crate::driver::diff::execute::Execution;
use crate::driver::diff::jobs::{self, Job};
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::{files, llvm};
use crate::version::ClangVersion;

/// Of the job's flags, these are for the linker.
const LINKER_FLAGS: [&str; 3] = ["-l", "-L", "-pthread"];

pub enum Product {
    Program(PathBuf),
    /// It does not pass LLVM's verifier or the assembler, or there is none.
    Invalid {
        reason: &'static str,
        messages: String,
    },
    Unlinkable(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Executable,
    Object,
    Bitcode,
    Ir,
    Assembly,
}

impl Kind {
    fn of(bytes: &[u8]) -> Kind {
        // In the headers of ELF and of Mach-O, the type of a relocatable file is 1.
        match bytes {
            [0x7f, b'E', b'L', b'F', ..] if bytes.get(16) == Some(&1) => Kind::Object,
            [0xcf, 0xfa, 0xed, 0xfe, ..] if bytes.get(12) == Some(&1) => Kind::Object,
            [0x7f, b'E', b'L', b'F', ..] | [0xcf, 0xfa, 0xed, 0xfe, ..] | [b'#', b'!', ..] => Kind::Executable,
            [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => Kind::Bitcode,
            _ if bytes.lines().any(is_ir) => Kind::Ir,
            _ => Kind::Assembly,
        }
    }

    fn extension(self) -> &'static str {
        match self {
            Kind::Executable => "exe",
            Kind::Object => "o",
            Kind::Bitcode => "bc",
            Kind::Ir => "ll",
            Kind::Assembly => "s",
        }
    }
}

fn is_ir(line: &[u8]) -> bool {
    let openings = ["define ", "declare ", "target ", "source_filename ", "; ModuleID", "@"];
    let opens = |opening: &&str| line.trim_ascii_start().starts_with(opening.as_bytes());
    // ARM's assemblers take `@` for a comment.
    openings.iter().any(opens) && !line.trim_ascii_start().starts_with(b"@ ")
}

impl Judge<'_> {
    /// `file` is in a temporary folder, which also takes what is made from it.
    pub(super) fn make_program(&self, file: &Path, job: &Job) -> Result<Product> {
        let bytes = if file.is_file() { files::read(file)? } else { Vec::new() };
        if bytes.is_empty() {
            return Ok(Product::Invalid { reason: "it reports success, but wrote nothing", messages: String::new() });
        }
        let kind = Kind::of(&bytes);
        let mut named = file.with_file_name("output").with_extension(kind.extension());
        fs::rename(file, &named).map_err(|error| Failure::file("rename", file, &error))?;
        if kind == Kind::Executable {
            allow_running(&named)?;
            return Ok(Product::Program(named));
        }
        if kind != Kind::Object {
            let object = named.with_extension("o");
            if let Some(invalid) = self.make_object(kind, &named, &object)? {
                return Ok(invalid);
            }
            named = object;
        }
        let program = named.with_extension("exe");
        let linking = self.link(&named, &program, job)?;
        if linking.succeeded() {
            return Ok(Product::Program(program));
        }
        self.check_that_tools_work()?;
        Ok(Product::Unlinkable(linking.stderr_text()))
    }

    /// Gives the fault, if there is one.
    fn make_object(&self, kind: Kind, file: &Path, object: &Path) -> Result<Option<Product>> {
        let mut minicc = Command::new(&self.setup.compilers.minicc);
        minicc.args(["-w", "-c"]).arg(file).arg("-o").arg(object);
        let reason = if kind == Kind::Assembly {
            // Compilers write for the system's assembler, where that is not LLVM's.
            minicc.args(cfg!(target_os = "linux").then_some("-fno-integrated-as"));
            "it does not assemble"
        } else {
            if let Some(invalid) = self.verify(file)? {
                return Ok(Some(invalid));
            }
            let version = self.version_for_foreign_ir();
            minicc.arg(format!("--clang-version={version}")).args(["-Xclang", "-disable-llvm-passes"]);
            "LLVM cannot make machine code of it"
        };
        let translation = self.tool(&mut minicc)?;
        if translation.succeeded() {
            return Ok(None);
        }
        self.check_that_tools_work()?;
        Ok(Some(Product::Invalid { reason, messages: translation.stderr_text() }))
    }

    /// Gives the fault in a module of IR, if there is one.
    pub(super) fn verify(&self, module: &Path) -> Result<Option<Product>> {
        let mut opt = llvm::find_for("opt", self.version_for_foreign_ir())?.command();
        let verification = self.tool(opt.args(["-passes=verify", "-disable-output"]).arg(module))?;
        let invalid =
            Product::Invalid { reason: "it does not pass LLVM's verifier", messages: verification.stderr_text() };
        Ok((!verification.succeeded()).then_some(invalid))
    }

    /// LLVM reads the IR of all earlier releases, and nothing tells which one a compiler was written for.
    fn version_for_foreign_ir(&self) -> ClangVersion {
        let newest = || {
            let mut versions = ClangVersion::ALL.iter().rev().copied();
            versions.find(|&version| llvm::find_for("opt", version).is_ok()).unwrap_or_default()
        };
        *self.newest_llvm.get_or_init(newest)
    }

    fn link(&self, object: &Path, program: &Path, job: &Job) -> Result<Execution> {
        let mut minicc = Command::new(&self.setup.compilers.minicc);
        minicc.current_dir(&job.directory).arg(object).arg("-o").arg(program);
        for flag in jobs::grouped(&job.flags) {
            if LINKER_FLAGS.iter().any(|start| flag[0].as_encoded_bytes().starts_with(start.as_bytes())) {
                minicc.args(flag);
            }
        }
        // A simple compiler's code is seldom position-independent.
        self.tool(minicc.arg("-lm").args(cfg!(target_os = "linux").then_some("-no-pie")))
    }

    /// A machine that cannot assemble and link at all is not the fault of the compiler under test.
    fn check_that_tools_work(&self) -> Result {
        let folder = self.temporaries.folder()?;
        let source = folder.path().join("main.s");
        files::write_scratch(&source, ".globl main, _main\nmain:\n_main:\n")?;
        let mut minicc = Command::new(&self.setup.compilers.minicc);
        minicc.current_dir(folder.path()).arg(source).args(cfg!(target_os = "linux").then_some("-fno-integrated-as"));
        let build = self.tool(&mut minicc)?;
        if build.succeeded() { Ok(()) } else { Err(format!("cannot link here:\n{}", build.stderr_text()).into()) }
    }
}

/// A compiler that writes an executable by itself may not think of its permissions.
pub fn allow_running(program: &Path) -> Result {
    #[cfg(unix)]
    fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700))
        .map_err(|error| Failure::file("change the permissions of", program, &error))?;
    Ok(())
}
