//! The intrinsics of x86. They are too many for an enum, so they go by name.
//!
//! `scripts/x86-builtins` writes `x86.txt`. A row is a name without `llvm.x86.`, and then the result, the parameters and
//! the attributes in LLVM's own notation:
//!
//! ```text
//! sse2.pmovmskb.128 i32;<16 x i8>;nocallback nofree nosync nounwind willreturn memory(none)
//! ```

use crate::ir::{Attribute, AttributeList, AttributeSet, GlobalId, MemoryEffects, Module, Type, TypeKind};
use crate::version::{Difference, RevisedTable};

static TABLE: RevisedTable = RevisedTable {
    original: include_str!("x86.txt"),
    revisions: &[
        (Difference::X86FeaturesOf2024, include_str!("x86-20.txt")),
        (Difference::X86FeaturesOf2025, include_str!("x86-21.txt")),
        (Difference::X86WithoutEvex512, include_str!("x86-22.txt")),
    ],
};

impl Module {
    /// The declaration of `llvm.x86.NAME`.
    pub(crate) fn declare_x86_intrinsic(&mut self, name: &str) -> GlobalId {
        let full_name = ["llvm.x86.", name].concat();
        if let Some(declared) = self.find_global(&full_name) {
            self.note_use(declared);
            return declared;
        }
        let row = TABLE.row(TABLE.find(name, self.clang).expect("every builtin's intrinsic has a row"));
        let mut cells = row[name.len() + 1..].split(';');
        let [result, parameters, effects] = std::array::from_fn(|_| cells.next().unwrap_or_default());

        let mut list = AttributeList { function: self.attributes.set(parse_effects(effects)), ..Default::default() };
        let mut types = Vec::new();
        for parameter in parameters.split_terminator(", ") {
            let immediate = parameter.strip_suffix(" immarg");
            if immediate.is_some() {
                *list.parameter_mut(types.len()) = self.attributes.set(AttributeSet::of(&[Attribute::ImmArg]));
            }
            types.push(self.parse_type(immediate.unwrap_or(parameter)));
        }
        let result = self.parse_type(result);
        let ty = self.types.function(result, &types, false);
        let attributes = self.attributes.list(list);
        let declared = self.declare_function(&full_name, ty, attributes);
        self.note_use(declared);
        declared
    }

    pub(crate) fn x86_mmx_type(&mut self) -> Type {
        self.types.intern(TypeKind::X86Mmx)
    }

    fn parse_type(&mut self, text: &str) -> Type {
        let number = |digits: &str| digits.parse().expect("the table holds only LLVM's types");
        if text.starts_with('{') {
            let fields = text.trim_matches(['{', ' ', '}']).split(", ");
            let fields: Vec<Type> = fields.map(|field| self.parse_type(field)).collect();
            return self.types.literal_struct(&fields, false);
        }
        if let Some((length, element)) = text.trim_matches(['<', '>']).split_once(" x ") {
            let element = self.parse_type(element);
            return self.types.vector(element, number(length));
        }
        match text {
            "void" => Type::VOID,
            "ptr" => Type::PTR,
            "bfloat" => Type::BFLOAT,
            "half" => Type::HALF,
            "float" => Type::FLOAT,
            "double" => Type::DOUBLE,
            "x86_mmx" => self.x86_mmx_type(),
            "x86_amx" => self.types.intern(TypeKind::X86Amx),
            _ => self.types.integer(number(&text[1..])),
        }
    }
}

fn parse_effects(text: &str) -> AttributeSet {
    let (flags, memory) = text.trim_end_matches(')').split_once(" memory(").unwrap_or((text, ""));
    let mut set = AttributeSet::default();
    for &attribute in Attribute::ALL {
        set.add_if(flags.split(' ').any(|flag| flag == attribute.keyword()), attribute);
    }
    set.memory = MemoryEffects::ALL.iter().copied().find(|effects| effects.keyword() == memory);
    set
}
