//! Lowers the builtins that ask about an x86 processor. The support library keeps the answers in two variables.

use super::BuiltinCall;
use crate::ir::{self, Align, AttributeListId, BinaryOperator, GepFlags, GlobalKind, IntegerPredicate, Value};
use crate::lower::emit::Emitter;
use crate::sema::builtins::{Processor, processor_feature, processor_identity};

/// The field of `__cpu_model` that follows the vendor, the family and the model.
const FEATURES_FIELD: u32 = 3;

impl BuiltinCall<'_, '_, '_> {
    pub(super) fn processor_builtin(&mut self, question: Processor) -> Value {
        match question {
            Processor::Detect => self.detect_processor(),
            Processor::HasFeature => match processor_feature(self.unit, self.arguments[0]) {
                Some(bit) => has_feature(self.ir(), bit),
                None => self.ir().boolean(false).into(),
            },
            Processor::Is => {
                let (field, wanted) = processor_identity(self.unit, self.arguments[0]).unwrap_or_default();
                let model = processor_model(self.ir());
                let wanted = self.ir().integer_value(ir::Type::I32, wanted);
                let found = load_word(self.ir(), model, &[0, field]);
                self.ir().integer_compare(IntegerPredicate::Eq, found, wanted, "")
            }
        }
    }

    fn detect_processor(&mut self) -> Value {
        let ty = self.ir().types.function(ir::Type::VOID, &[], false);
        let routine = self.function.module.symbols().address_of_runtime_function(
            "__cpu_indicator_init",
            ty,
            AttributeListId::EMPTY,
        );
        let ir = self.ir();
        if let Some(routine) = ir.as_global(routine) {
            ir[routine].is_dso_local = true;
        }
        ir.call(ty, routine.into(), &[], AttributeListId::EMPTY, "")
    }
}

fn has_feature(ir: &mut Emitter, bit: u32) -> Value {
    let first_word = if bit < u32::BITS { Some(processor_model(ir)) } else { None };
    // To match clang, the later words are declared even if they are not needed.
    let words = ir.types.array(ir::Type::I32, 3);
    let later_words = support_variable(ir, "__cpu_features2", words);
    let features = match first_word {
        Some(model) => load_word(ir, model, &[0, FEATURES_FIELD, 0]),
        None => load_word(ir, later_words, &[0, bit / u32::BITS - 1]),
    };
    let mask = ir.integer_value(ir::Type::I32, 1u32 << (bit % u32::BITS));
    let wanted = ir.binary(BinaryOperator::And, features, mask, "");
    let is_set = ir.integer_compare(IntegerPredicate::Eq, wanted, mask, "");
    let yes = ir.boolean(true).into();
    ir.binary(BinaryOperator::And, yes, is_set, "")
}

fn processor_model(ir: &mut Emitter) -> ir::GlobalId {
    let types = &mut ir.types;
    let features = types.array(ir::Type::I32, 1);
    let ty = types.literal_struct(&[ir::Type::I32, ir::Type::I32, ir::Type::I32, features], false);
    support_variable(ir, "__cpu_model", ty)
}

fn support_variable(ir: &mut Emitter, name: &str, ty: ir::Type) -> ir::GlobalId {
    let declaration = GlobalKind::Variable(ir::Variable { initializer: None, is_constant: false });
    let variable = ir.find_global(name).unwrap_or_else(|| ir.add_global(name, ty, declaration));
    ir[variable].is_dso_local = true;
    variable
}

fn load_word(ir: &mut Emitter, variable: ir::GlobalId, path: &[u32]) -> Value {
    let indices: Vec<Value> = path.iter().map(|&index| ir.integer_value(ir::Type::I32, index)).collect();
    let ty = ir[variable].value_type;
    let base = ir[variable].address().into();
    let address = ir.gep(ty, base, &indices, GepFlags::IN_BOUNDS, "");
    ir.load(ir::Type::I32, address, Align::from_bytes(4), "")
}
