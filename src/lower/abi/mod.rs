//! How arguments and results travel. Each target's file classifies a signature, and shared code acts on the answer.

mod aarch64;
mod attributes;
mod riscv;
mod rules;
mod shape;
mod system_v;
mod wasm;
mod win64;

pub(super) use aarch64::alignment_of_fields;

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::rules::TargetRules;
use super::ModuleLowering;
use crate::ir::{self, Align};
use crate::sema::tree::FunctionId;
use crate::sema::types::{Convention, Signature, Type};
use crate::support::table::SideTable;

/// A classified signature, of a function or of one call.
#[derive(Debug)]
pub struct FunctionAbi {
    pub result: Argument,
    /// For a call, the arguments that match `...` too.
    pub parameters: Vec<Argument>,
    pub ir_type: ir::Type,
    pub convention: ir::CallingConvention,
    pub is_noreturn: bool,
    /// Tells this signature from the others of the module.
    number: usize,
    /// One for each IR argument but the `sret` pointer.
    parameter_attributes: OnceCell<Vec<ir::AttributeSetId>>,
}

/// A parameter, an argument or a result.
#[derive(Clone, Debug)]
pub struct Argument {
    pub ty: Type,
    pub passing: Passing,
    pub rule: Rule,
    /// The class of each eightbyte, in the x86-64 System V ABI.
    pub classes: [Class; 2],
    /// The registers that it takes, or would take if there were enough.
    pub needed: Registers,
    /// The argument registers that were free before it.
    pub free: Registers,
    /// The position of its first IR argument. A result's `sret` pointer is argument 0.
    pub first_ir_argument: usize,
    pub ir_argument_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// As a value of type `ty`, which is read from byte `offset` of the object if it is not the object's own type.
    /// An argument that is a struct is flattened: each field is an IR argument.
    Direct {
        ty: ir::Type,
        offset: u64,
        stack_align: Option<Align>,
    },
    /// As an integer of its own type, which the caller (or for a result the callee) widens to a register.
    Extend {
        ty: ir::Type,
        is_signed: bool,
    },
    /// Through a pointer to a copy, which the back end makes if `by_value` (`byval`) and else the caller does.
    /// For a result, the pointer is `sret`, and the callee also keeps it in a variable unless `by_value`.
    Indirect {
        align: Align,
        by_value: bool,
    },
    /// As the fields of the struct `layout` that are not padding (arrays of `i8`), each an IR argument.
    /// A result is `unpadded`: a struct of those fields, or the only one.
    Scattered {
        layout: ir::Type,
        unpadded: ir::Type,
    },
    Ignore,
}

/// The rule of the target's ABI that decided how something travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// `void`, or a struct without data.
    Empty,
    Scalar,
    /// An integer narrower than a register must be widened.
    SmallInteger,
    /// Each eightbyte goes into a register of its class.
    Eightbytes,
    TooLarge,
    /// A field is not at its natural alignment.
    UnalignedField,
    FlexibleArray,
    /// It holds a `long double`, which only a result can have in the x87's registers.
    X87,
    /// It would travel in registers, but too few are left.
    OutOfRegisters,
    /// Its bytes fill one or two general registers, whatever its fields are.
    GeneralRegisters,
    /// On AArch64, one to four floats or vectors of one type.
    Homogeneous,
    /// On RISC-V, a struct of one or two floats, or of a float and an integer.
    FloatFields,
    /// On Windows, a size other than 1, 2, 4 or 8 bytes.
    NotRegisterSized,
    /// On WebAssembly, a struct that only wraps one scalar.
    SingleElement,
    /// On WebAssembly, any other aggregate.
    Aggregate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    None,
    Integer,
    Sse,
    SseUp,
    X87,
    X87Up,
    ComplexX87,
    Memory,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub integer: u32,
    pub float: u32,
}

/// What a target's classifier is asked. Its types are canonical and unqualified.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Request {
    result: Type,
    arguments: SmallVec<[Type; 8]>,
    /// How many of the arguments have a parameter, if the function is variadic.
    fixed_count: Option<usize>,
    /// False for a call without a prototype, which is only made as if it were variadic.
    has_ellipsis: bool,
    convention: Convention,
    is_noreturn: bool,
}

#[derive(Default)]
pub(super) struct Signatures {
    by_request: FxHashMap<Request, Rc<FunctionAbi>>,
    by_type: SideTable<Type, Rc<FunctionAbi>>,
    /// By signature, callee, and the callee's attribute flags at the call.
    call_attributes: FxHashMap<(usize, Option<FunctionId>, u64), ir::AttributeListId>,
}

impl<'a> ModuleLowering<'a> {
    pub fn signature_of(&self, function_type: Type) -> &'a Signature {
        self.types.signature(function_type).expect("sema gives functions and callees a function type")
    }

    /// The signature of a function type. One without a prototype takes `(...)`.
    pub fn function_abi(&mut self, function_type: Type) -> Rc<FunctionAbi> {
        if let Some(abi) = self.signatures.by_type.get(function_type) {
            return Rc::clone(abi);
        }
        let signature = self.signature_of(function_type);
        let is_variadic = signature.is_variadic || !signature.has_prototype;
        let abi = self.arrange(signature, &signature.parameters, is_variadic.then_some(signature.parameters.len()));
        self.signatures.by_type.insert(function_type, Rc::clone(&abi));
        abi
    }

    /// The signature with which a function of this type is defined: `f() {}` takes nothing.
    pub fn definition_abi(&mut self, function_type: Type) -> Rc<FunctionAbi> {
        let signature = self.signature_of(function_type);
        if signature.has_prototype {
            self.function_abi(function_type)
        } else {
            self.arrange(signature, &signature.parameters, None)
        }
    }

    /// The signature of a call to a function of this type with arguments of these types.
    pub fn call_abi(&mut self, function_type: Type, arguments: &[Type]) -> Rc<FunctionAbi> {
        let signature = self.signature_of(function_type);
        if signature.has_prototype && !signature.is_variadic {
            return self.function_abi(function_type);
        }
        let fixed_count = if signature.has_prototype {
            Some(signature.parameters.len())
        } else {
            self.target_rules().is_unprototyped_call_variadic().then_some(arguments.len())
        };
        self.arrange(signature, arguments, fixed_count)
    }

    /// The signature of a call to a support routine that has no C declaration, such as `__muldc3`.
    pub fn runtime_call_abi(&mut self, result: Type, arguments: &[Type]) -> Rc<FunctionAbi> {
        self.arrange(&Signature::new(result, [], false), arguments, None)
    }

    /// How a value that matches `...` travels, which is where `va_arg` finds it.
    pub fn variadic_argument(&mut self, ty: Type) -> Argument {
        self.target_rules().variadic_argument(self, ty)
    }

    /// The IR arguments that stand for one C argument.
    pub fn ir_argument_types(&self, passing: Passing) -> SmallVec<[ir::Type; 2]> {
        match passing {
            Passing::Direct { ty, .. } | Passing::Extend { ty, .. } | Passing::Scattered { unpadded: ty, .. } => {
                SmallVec::from_slice(self.ir.types.as_struct(ty).map_or(&[ty], |body| &body.fields))
            }
            Passing::Indirect { .. } => SmallVec::from_slice(&[ir::Type::PTR]),
            Passing::Ignore => SmallVec::new(),
        }
    }

    fn arrange(&mut self, signature: &Signature, arguments: &[Type], fixed_count: Option<usize>) -> Rc<FunctionAbi> {
        let plain = |ty| self.types.unqualified(self.types.canonical(ty));
        let request = Request {
            result: plain(signature.result),
            arguments: arguments.iter().copied().map(plain).collect(),
            fixed_count,
            has_ellipsis: signature.is_variadic,
            convention: signature.convention,
            is_noreturn: signature.is_noreturn,
        };
        if let Some(abi) = self.signatures.by_request.get(&request) {
            return Rc::clone(abi);
        }
        let abi = Rc::new(self.classify(&request));
        self.signatures.by_request.insert(request, Rc::clone(&abi));
        abi
    }

    fn classify(&mut self, request: &Request) -> FunctionAbi {
        let (mut result, mut parameters) = self.target_rules().classify(self, request);
        for argument in [&mut result].into_iter().chain(&mut parameters) {
            if let Passing::Direct { ty: ty @ ir::Type::VOID, .. } | Passing::Extend { ty: ty @ ir::Type::VOID, .. } =
                &mut argument.passing
            {
                *ty = self.value_type(argument.ty);
            }
        }
        let ir_type = self.assign_ir_arguments(&mut result, &mut parameters, request.fixed_count);
        let convention = match request.convention {
            Convention::C => ir::CallingConvention::C,
            Convention::Fast => ir::CallingConvention::Fast,
            Convention::Cold => ir::CallingConvention::Cold,
            Convention::Tail => ir::CallingConvention::Tail,
            Convention::PreserveMost => ir::CallingConvention::PreserveMost,
            Convention::PreserveAll => ir::CallingConvention::PreserveAll,
        };
        let number = self.signatures.by_request.len();
        FunctionAbi {
            result,
            parameters,
            ir_type,
            convention,
            is_noreturn: request.is_noreturn,
            number,
            parameter_attributes: OnceCell::new(),
        }
    }

    /// Numbers the IR arguments, and returns the IR function type.
    fn assign_ir_arguments(
        &mut self,
        result: &mut Argument,
        parameters: &mut [Argument],
        fixed_count: Option<usize>,
    ) -> ir::Type {
        let mut ir_parameters = Vec::new();
        let ir_result = match result.passing {
            Passing::Direct { ty, .. } | Passing::Extend { ty, .. } | Passing::Scattered { unpadded: ty, .. } => ty,
            Passing::Ignore => ir::Type::VOID,
            Passing::Indirect { .. } => {
                ir_parameters.push(ir::Type::PTR);
                result.ir_argument_count = 1;
                ir::Type::VOID
            }
        };
        for parameter in &mut *parameters {
            parameter.first_ir_argument = ir_parameters.len();
            ir_parameters.extend(self.ir_argument_types(parameter.passing));
            parameter.ir_argument_count = ir_parameters.len() - parameter.first_ir_argument;
        }
        if let Some(first_variadic) = fixed_count.and_then(|count| parameters.get(count)) {
            ir_parameters.truncate(first_variadic.first_ir_argument);
        }
        self.ir.types.function(ir_result, &ir_parameters, fixed_count.is_some())
    }
}

/// Stands for the argument's own type until all of a signature is classified, which is when clang converts it.
const OWN_TYPE: ir::Type = ir::Type::VOID;

impl Request {
    /// Whether the argument at `index` has a parameter.
    fn is_named(&self, index: usize) -> bool {
        self.fixed_count.is_none_or(|count| index < count)
    }
}

impl Argument {
    fn new(ty: Type, passing: Passing, rule: Rule) -> Argument {
        let (needed, free) = Default::default();
        Argument {
            ty,
            passing,
            rule,
            classes: [Class::None; 2],
            needed,
            free,
            first_ir_argument: 0,
            ir_argument_count: 0,
        }
    }
}

impl Passing {
    fn direct(ty: ir::Type) -> Passing {
        Passing::Direct { ty, offset: 0, stack_align: None }
    }
}
