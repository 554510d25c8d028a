//! What the command line and the pipeline tell the preprocessor.

use std::path::PathBuf;

use crate::options::{CodeOptions, Dialect};
use crate::source::{Contents, Host, WarningSettings};
use crate::target::Target;

#[derive(Clone, Debug)]
pub struct Options {
    /// `-D` and `-U`, in order.
    pub macros: Vec<MacroOption>,
    /// `-include`.
    pub forced_includes: Vec<PathBuf>,
    /// `-imacros`.
    pub macro_includes: Vec<PathBuf>,
    /// `-iquote`.
    pub quote_folders: Vec<PathBuf>,
    /// `-I`.
    pub include_folders: Vec<PathBuf>,
    /// `-isystem`.
    pub system_folders: Vec<PathBuf>,
    /// `-idirafter`.
    pub after_folders: Vec<PathBuf>,
    /// `-F`.
    pub framework_folders: Vec<PathBuf>,
    /// `-iframework`.
    pub system_framework_folders: Vec<PathBuf>,
    /// `--embed-dir=`.
    pub embed_folders: Vec<PathBuf>,
    /// `--sysroot` or `-isysroot`.
    pub sysroot: Option<PathBuf>,
    /// `-resource-dir`: the folder whose `include` holds clang's headers.
    pub resource_folder: Option<PathBuf>,
    /// Folders of programs. A clang in one of them has its headers close by.
    pub tool_folders: Vec<PathBuf>,
    /// Cleared by `-nostdinc` and `-nobuiltininc`.
    pub use_embedded_headers: bool,
    /// Cleared by `-nostdinc` and `-nostdlibinc`.
    pub use_library_headers: bool,
    /// Cleared by `-undef`, which leaves only the macros that the standard asks for.
    pub predefine_target_macros: bool,
    /// `-trigraphs` or `-fno-trigraphs`. Otherwise the dialect decides.
    pub trigraphs: Option<bool>,
    /// `-fmacro-prefix-map=OLD=NEW`, for `__FILE__`.
    pub macro_prefix_map: Vec<(String, String)>,
    pub language: Language,
    /// `-dD`: `#define` and `#undef` lines are kept too.
    pub keep_definitions: bool,
    /// `-C`.
    pub keep_comments: bool,
    /// `-MG`: a header that is not found becomes a dependency instead of an error.
    pub allow_missing_headers: bool,
    /// Seconds since 1970 for `__DATE__` and `__TIME__`, from `SOURCE_DATE_EPOCH`. Otherwise the clock is read.
    pub timestamp: Option<i64>,
    pub warnings: WarningSettings,
}

/// All that the preprocessor is told besides the main file.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub options: &'a Options,
    pub target: &'a Target,
    pub dialect: &'a Dialect,
    /// The source of `__OPTIMIZE__`, `__PIC__` and the like.
    pub code: &'a CodeOptions,
    pub host: &'a dyn Host,
    pub contents: &'a Contents,
    /// Set for `-E`: every pragma is kept for [`Preprocessed::write_text`](super::Preprocessed::write_text).
    pub text_output: bool,
    /// Answers `__is_identifier`.
    pub is_keyword: fn(&str, &Dialect) -> bool,
    /// Answers `__has_builtin`.
    pub has_builtin: fn(&str, &Target) -> bool,
    /// Answers `__has_attribute`. The name has lost any surrounding `__`.
    pub has_attribute: fn(&str, &Target) -> bool,
    /// Answers `__has_c_attribute`, given the scope (`gnu` in `gnu::packed`) and the name, both without `__`.
    pub has_c_attribute: fn(Option<&str>, &str, &Target) -> u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MacroOption {
    /// The text after `-D`: `NAME`, `NAME=VALUE` or `NAME(PARAMETERS)=VALUE`.
    Define(Vec<u8>),
    Undefine(Vec<u8>),
}

/// What kind of text the main file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    C,
    /// A `.i` file.
    PreprocessedC,
    /// A `.S` file, in which stray quotes and unknown directives are just text.
    Assembly,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            macros: Vec::new(),
            forced_includes: Vec::new(),
            macro_includes: Vec::new(),
            quote_folders: Vec::new(),
            include_folders: Vec::new(),
            system_folders: Vec::new(),
            after_folders: Vec::new(),
            framework_folders: Vec::new(),
            system_framework_folders: Vec::new(),
            embed_folders: Vec::new(),
            sysroot: None,
            resource_folder: None,
            tool_folders: Vec::new(),
            use_embedded_headers: true,
            use_library_headers: true,
            predefine_target_macros: true,
            trigraphs: None,
            macro_prefix_map: Vec::new(),
            language: Language::C,
            keep_definitions: false,
            keep_comments: false,
            allow_missing_headers: false,
            timestamp: None,
            warnings: WarningSettings::default(),
        }
    }
}
