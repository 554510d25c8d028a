//! Lowers the builtins that ask about an x86 processor. The support library keeps the answers in two variables.

use crate::ir::{
    self, Align, AttributeListId, BinaryOperator, GepFlags, GlobalKind, IntegerPredicate, Intrinsic, Value,
};
use crate::lower::function::FunctionLowering;
use crate::sema::builtins::{Processor, processor_feature, processor_identity};
use crate::sema::tree::ExprId;

/// The field of `__cpu_model` that follows the vendor, the family and the model.
const FEATURES_FIELD: u32 = 3;

impl FunctionLowering<'_, '_> {
    pub(super) fn processor_builtin(&mut self, question: Processor, arguments: &[ExprId]) -> Value {
        match question {
            Processor::Detect => self.detect_processor(),
            Processor::HasFeature => match processor_feature(self.unit, arguments[0]) {
                Some(bit) => self.has_feature(bit),
                None => self.ir().boolean(false).into(),
            },
            Processor::Is => {
                let (field, wanted) = processor_identity(self.unit, arguments[0]).unwrap_or_default();
                let (model, wanted) = (self.processor_model(), self.integer(ir::Type::I32, wanted));
                let found = self.load_word(model, &[0, field]);
                self.ir().integer_compare(IntegerPredicate::Eq, found, wanted, "")
            }
            Processor::TimeAndNumber => {
                let number = self.pointee(arguments[0]).address;
                let pair = self.ir().types.literal_struct(&[ir::Type::I64, ir::Type::I32], false);
                let both = self.ir().call_intrinsic(Intrinsic::X86Rdtscp, pair, &[], "");
                let second = self.ir().extract_value(both, 1, "");
                self.plain_store(second, number);
                self.ir().extract_value(both, 0, "")
            }
        }
    }

    fn detect_processor(&mut self) -> Value {
        let ty = self.ir().types.function(ir::Type::VOID, &[], false);
        let routine = self.module.address_of_runtime_function("__cpu_indicator_init", ty, AttributeListId::EMPTY);
        let ir = self.ir();
        ir.as_global(routine).into_iter().for_each(|routine| ir[routine].is_dso_local = true);
        ir.call(ty, routine.into(), &[], AttributeListId::EMPTY, "")
    }

    fn has_feature(&mut self, bit: u32) -> Value {
        let first_word = (bit < u32::BITS).then(|| self.processor_model());
        // To match clang, the later words are declared even if they are not needed.
        let words = self.ir().types.array(ir::Type::I32, 3);
        let later_words = self.support_variable("__cpu_features2", words);
        let features = match first_word {
            Some(model) => self.load_word(model, &[0, FEATURES_FIELD, 0]),
            None => self.load_word(later_words, &[0, bit / u32::BITS - 1]),
        };
        let mask = self.integer(ir::Type::I32, 1u32 << (bit % u32::BITS));
        let ir = self.ir();
        let wanted = ir.binary(BinaryOperator::And, features, mask, "");
        let (is_set, yes) = (ir.integer_compare(IntegerPredicate::Eq, wanted, mask, ""), ir.boolean(true).into());
        ir.binary(BinaryOperator::And, yes, is_set, "")
    }

    fn processor_model(&mut self) -> ir::GlobalId {
        let types = &mut self.ir().types;
        let features = types.array(ir::Type::I32, 1);
        let ty = types.literal_struct(&[ir::Type::I32, ir::Type::I32, ir::Type::I32, features], false);
        self.support_variable("__cpu_model", ty)
    }

    fn support_variable(&mut self, name: &str, ty: ir::Type) -> ir::GlobalId {
        let ir = self.ir();
        let declaration = GlobalKind::Variable(ir::Variable { initializer: None, is_constant: false });
        let variable = ir.find_global(name).unwrap_or_else(|| ir.add_global(name, ty, declaration));
        ir[variable].is_dso_local = true;
        variable
    }

    fn load_word(&mut self, variable: ir::GlobalId, path: &[u32]) -> Value {
        let indices: Vec<Value> = path.iter().map(|&index| self.integer(ir::Type::I32, index)).collect();
        let ir = self.ir();
        let address = ir.gep(ir[variable].value_type, ir[variable].address().into(), &indices, GepFlags::IN_BOUNDS, "");
        ir.load(ir::Type::I32, address, Align::from_bytes(4), "")
    }
}
