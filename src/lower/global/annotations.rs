//! The `annotate` attribute. Symbols are listed in `llvm.global.annotations`, and other places are marked by calls.

use rustc_hash::FxHashMap;

use crate::ir::{self, Constant, GlobalId, Intrinsic, Linkage, Value};
use crate::lower::ModuleLowering;
use crate::sema::tree::{Annotation, Attributes, Entity};
use crate::source::Span;

pub(super) const SECTION: &str = "llvm.metadata";

#[derive(Default)]
pub(super) struct Annotations {
    /// The global that holds each text and each list of arguments.
    holders: FxHashMap<Constant, GlobalId>,
    entries: Vec<Constant>,
}

impl ModuleLowering<'_> {
    /// Marks the memory of a local variable or a parameter.
    #[inline]
    pub fn annotate_local(&mut self, attributes: &Attributes, span: Span, address: Value) {
        for annotation in &attributes.values().annotations {
            self.call_annotation(Intrinsic::VarAnnotation, ir::Type::VOID, address, annotation, span);
        }
    }

    /// The address of a member, once it has been through a call for each of its annotations.
    #[inline]
    pub fn annotate_member(&mut self, attributes: &Attributes, span: Span, mut address: Value) -> Value {
        for annotation in &attributes.values().annotations {
            address = self.call_annotation(Intrinsic::PtrAnnotation, ir::Type::PTR, address, annotation, span);
        }
        address
    }

    pub(super) fn annotate_symbol(&mut self, entity: Entity, global: GlobalId) {
        for annotation in &self.unit.attributes(entity).values().annotations {
            let [text, file, line, arguments] = self.annotation_fields(annotation, self.unit.span(entity));
            let entry = [self.ir[global].address(), text, file, line, arguments];
            let entry = self.ir.literal_struct(&entry, false);
            self.definitions.annotations.entries.push(entry);
        }
    }

    /// The variables have been listed where they were defined. The functions follow, in the order of the module.
    pub(super) fn annotation_entries(&mut self) -> Vec<Constant> {
        let annotated = self.unit.functions.iter().filter(|(_, it)| !it.attributes.values().annotations.is_empty());
        let mut functions: Vec<_> =
            annotated.filter_map(|(id, _)| Some((self.symbols().global_of(id.into())?, id))).collect();
        functions.sort_by_key(|&(global, _)| self.ir[global].position());
        for (global, function) in functions {
            self.annotate_symbol(function.into(), global);
        }
        std::mem::take(&mut self.definitions.annotations.entries)
    }

    #[cold]
    fn call_annotation(
        &mut self,
        intrinsic: Intrinsic,
        result: ir::Type,
        address: Value,
        annotation: &Annotation,
        span: Span,
    ) -> Value {
        let [text, file, line, arguments] = self.annotation_fields(annotation, span).map(Value::from);
        self.ir.call_intrinsic(intrinsic, result, &[address, text, file, line, arguments], "")
    }

    /// The text, the file and line of the declaration at `span`, and the arguments.
    fn annotation_fields(&mut self, annotation: &Annotation, span: Span) -> [Constant; 4] {
        let sources = self.input.sources;
        let position = sources.presumed_position(sources.expansion_location(span.start));
        let text = self.annotation_text(annotation.text.as_bytes());
        let file = self.annotation_text(position.map_or(b"", |position| position.file_name.as_bytes()));
        let line = self.ir.integer(ir::Type::I32, position.map_or(0, |position| position.line.into()));
        let values: Vec<_> = annotation.arguments.iter().filter_map(|&it| self.constants().try_constant(it)).collect();
        if values.is_empty() {
            return [text, file, line, self.ir.zero(ir::Type::PTR)];
        }
        let arguments = self.ir.literal_struct(&values, false);
        [text, file, line, self.annotation_holder(".args", arguments)]
    }

    fn annotation_text(&mut self, text: &[u8]) -> Constant {
        let value = self.ir.data_array(ir::Type::I8, [text, b"\0"].concat());
        self.annotation_holder(".str", value)
    }

    fn annotation_holder(&mut self, name: &str, value: Constant) -> Constant {
        self.ir.note_dependence_on_order();
        if let Some(&global) = self.definitions.annotations.holders.get(&value) {
            return self.ir[global].address();
        }
        let global = self.symbols().add_variable(name, value, true, Linkage::Private);
        self.ir[global].unnamed_address = ir::UnnamedAddress::Unnamed;
        self.ir[global].section = Some(SECTION.into());
        self.definitions.annotations.holders.insert(value, global);
        self.ir[global].address()
    }
}
