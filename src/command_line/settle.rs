//! Derives what follows from several flags together, once all have been read.

use super::flag::Result;
use super::front_end;
use super::invocation::{Invocation, Language, Stage};
use crate::ir::FloatExceptions;
use crate::options::{DebugInfo, StackProtector};
use crate::source::Warning;
use crate::target::{FramePointer, ObjectFormat};
use crate::version::Difference;

impl Invocation {
    pub(super) fn settle(&mut self) -> Result {
        let front_end_words = std::mem::take(&mut self.front_end_words);
        front_end::apply(self, front_end_words)?;
        self.settle_floating_point();
        self.settle_overflow();
        self.settle_unwind_tables();
        self.settle_frame_pointer();
        self.settle_debug_info();
        self.settle_attributes();
        self.settle_stage()
    }

    fn settle_overflow(&mut self) {
        let dialect = &mut self.options.dialect;
        dialect.wrapping_overflow &= !dialect.trapping_overflow;
        if !self.options.target.clang.has(Difference::SeparatePointerWrapping) {
            dialect.wrapping_pointers |= dialect.wrapping_overflow;
        }
    }

    fn settle_stage(&mut self) -> Result {
        let has_only_headers =
            self.inputs().next().is_some() && self.inputs().all(|it| it.language == Language::Header);
        if has_only_headers {
            self.stop_after(Stage::Assemble);
        }
        if self.emit_llvm && self.last_stage == Stage::Link {
            self.last_stage = Stage::Compile;
        }
        if self.options.preprocess.keep_comments && self.last_stage > Stage::Preprocess {
            return Err("invalid argument '-C' only allowed with '-E'".into());
        }
        if self.options.preprocess.allow_missing_headers && self.last_stage != Stage::ListDependencies {
            return Err("option '-MG' requires '-M' or '-MM'".into());
        }
        Ok(())
    }

    /// These attributes are written only if another flag gives them a meaning.
    fn settle_attributes(&mut self) {
        let code = &mut self.options.code;
        if self.options.preprocess.warnings.severity(Warning::FrameLargerThan).is_none() {
            code.definition_strings.remove("warn-stack-size");
        }
        if let Some(bytes) = self.stack_protector_buffer_size
            && code.stack_protector != StackProtector::Off
        {
            code.function_strings.insert("stack-protector-buffer-size", bytes.to_string());
        }
    }

    fn settle_floating_point(&mut self) {
        let asks_for_environment = self.float.rounding_math || self.float.exceptions > Some(FloatExceptions::Ignored);
        if asks_for_environment && !self.options.target.has_float_environment() {
            self.warn(
                Warning::UnsupportedFloatingPointOpt,
                "this target has no rounding modes or exception flags".into(),
            );
            self.float.rounding_math = false;
            self.float.exceptions = None;
        }
        self.float.settle(&mut self.options);
    }

    fn settle_frame_pointer(&mut self) {
        let kept = &mut self.options.code.frame_pointer;
        // The profiler finds each caller through it.
        if self.options.code.profiling_routine.is_some() && *kept == FramePointer::None {
            *kept = self.options.target.defaults.frame_pointer;
        }
        if let Some(omits) = self.omits_leaf_frame_pointer
            && *kept != FramePointer::None
        {
            *kept = if omits { FramePointer::NonLeaf } else { FramePointer::All };
        }
    }

    fn settle_debug_info(&mut self) {
        let command = || {
            let escaped =
                self.words.iter().map(|word| word.to_string_lossy().replace('\\', "\\\\").replace(' ', "\\ "));
            ["minicc".to_owned()].into_iter().chain(escaped).collect::<Vec<_>>().join(" ")
        };
        let code = &mut self.options.code;
        code.recorded_command = self.records_command.then(command);
        code.debug_command = self.records_command_for_debugger.then(command);
        self.back_end.splits_debug_info &=
            code.has_debug_info() && self.options.target.object_format != ObjectFormat::MachO;
        code.key_instructions &= code.has_debug_info();
        if self.back_end.splits_debug_info {
            code.debug_name_table.get_or_insert("GNU");
        }
        if code.debug_info == DebugInfo::None && !self.back_end.remarks.is_empty() {
            code.debug_info = DebugInfo::Locations;
        }
    }

    /// Freestanding code has no tables unless it asks for them.
    fn settle_unwind_tables(&mut self) {
        let default = if self.options.dialect.freestanding { 0 } else { self.options.code.unwind_tables };
        self.options.code.unwind_tables = match self.asynchronous_unwind_tables.unwrap_or(default == 2) {
            true => 2,
            false => self.synchronous_unwind_tables.unwrap_or(default == 1).into(),
        };
    }
}
