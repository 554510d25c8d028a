//! The flags for debug information.

use super::*;

#[rustfmt::skip]
pub(super) const DEBUG: &[Flag] = &[
    flag(&["-g", "-g2", "-g3", "-ggdb", "-ggdb2", "-ggdb3", "-gdwarf"], "Describe lines, variables and types for a debugger",
        Set(|it| it.options.code.debug_info = DebugInfo::Full)),
    flag(&["-gline-tables-only", "-gmlt", "-g1", "-ggdb1"], "Describe only lines",
        Set(|it| it.options.code.debug_info = DebugInfo::LineTables)),
    flag(&["-g0", "-ggdb0"], "Describe nothing",
        Set(|it| it.options.code.debug_info = DebugInfo::None)),
    flag(&["-gdwarf-<VERSION>"], "The same as -g, in this version of DWARF",
        Parse(|it, version| values::dwarf_version(it, version).map(|()| it.options.code.debug_info = DebugInfo::Full))),
    flag(&["-fdebug-default-version=<VERSION>"], "Choose the version without implying -g",
        Parse(values::dwarf_version)),
    flag(&["-g[no-]column-info"], "Give each location a column",
        Toggle(|it, on| it.options.code.debug_columns = on)),
    flag(&["-fdebug-compilation-dir=<DIR>", "-fdebug-compilation-dir DIR", "-ffile-compilation-dir=<DIR>"],
        "Name this folder instead of the current one",
        Raw(|it, folder| it.options.code.compilation_folder = Some(folder.into()))),
    flag(&["-fdebug-prefix-map=<OLD=NEW>"], "Rewrite the start of paths in debug information",
        Parse(values::debug_prefix)),
    flag(&["-ffile-prefix-map=<OLD=NEW>"], "Rewrite it there and in __FILE__",
        Parse(|it, mapping| values::debug_prefix(it, mapping).and(values::macro_prefix(it, mapping)))),
];
