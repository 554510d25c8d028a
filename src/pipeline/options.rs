//! Everything that a command line can say about one translation unit.

use std::sync::Arc;

use crate::options::{CodeOptions, DebugInfo, Dialect};
use crate::preprocess::{self, portable};
use crate::source::{Diagnostic, Host, SystemHost};
use crate::target::Target;
use crate::version::ClangVersion;

/// How to compile. The default is what no flags at all give, and [`Options::from_flags`] gives the rest.
///
/// Many settings follow from the target or from the level of optimization, so none can be changed alone.
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) target: Target,
    pub(crate) dialect: Dialect,
    pub(crate) preprocess: preprocess::Options,
    pub(crate) code: CodeOptions,
    pub(crate) host: Arc<dyn Host>,
    /// The caller may ask about any declaration or instruction afterwards, so none of the tree is skipped or dropped.
    pub(crate) is_inspected: bool,
    /// About the flags that made these options. Each compilation reports them.
    pub(crate) flag_warnings: Vec<Diagnostic>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            target: Target::default(),
            dialect: Dialect::default(),
            preprocess: preprocess::Options::default(),
            code: CodeOptions::default(),
            host: Arc::new(SystemHost),
            is_inspected: true,
            flag_warnings: Vec::new(),
        }
    }
}

impl Options {
    /// Takes headers, the date and the current folder from `host` instead of the real machine.
    pub fn with_host(self, host: impl Host + 'static) -> Options {
        Options { host: Arc::new(host), ..self }
    }

    /// Uses the headers of minicc's portable C library in place of the target's, which need not be installed.
    ///
    /// They describe no real library, so the IR can be read or [interpreted](crate::interpret), but should not be
    /// linked.
    pub fn with_portable_headers(mut self) -> Options {
        if std::mem::take(&mut self.preprocess.use_library_headers) {
            self.preprocess.after_folders.insert(0, portable::FOLDER.into());
            self.host = Arc::new(portable::WithPortableHeaders(self.host));
        }
        self
    }

    /// The machine and system to compile for.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The release of clang to follow, which `--clang-version=` chooses.
    pub fn clang_version(&self) -> ClangVersion {
        self.target.clang
    }

    /// A copy with the host's answers filled in, so that the phases after preprocessing need no host.
    pub(super) fn resolved(&self) -> Options {
        let mut options = self.clone();
        options.target.adapt_to(&*self.host);
        let names_folder = self.code.debug_info != DebugInfo::None || self.target.always_has_compile_unit();
        if names_folder && self.code.compilation_folder.is_none() {
            options.code.compilation_folder = Some(self.host.current_folder());
        }
        options
    }
}
