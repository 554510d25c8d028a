//! Classifies the signatures of functions and of calls, each of them once.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Argument, Classified, Coercion, FunctionAbi, Passing, Request, rules_of};
use crate::ir;
use crate::lower::types::TypeLowering;
use crate::sema::types::{Convention, Signature, Type, Types};
use crate::support::table::SideTable;
use crate::target::Abi;

#[derive(Default)]
pub(in crate::lower) struct Signatures {
    by_request: FxHashMap<Request, Arc<FunctionAbi>>,
    by_type: SideTable<Type, Arc<FunctionAbi>>,
    /// Those that pass or return a record are kept apart, and not by type.
    with_records: FxHashMap<Request, Arc<FunctionAbi>>,
    count: usize,
}

impl Signatures {
    pub fn forget_those_with_records(&mut self) {
        self.with_records.clear();
    }
}

pub(in crate::lower) fn signature_of(types: &Types, function_type: Type) -> &Signature {
    types.signature(function_type).expect("sema gives functions and callees a function type")
}

impl TypeLowering<'_> {
    /// The signature of a function type. One without a prototype takes `(...)`.
    pub fn function_abi(&mut self, function_type: Type) -> Arc<FunctionAbi> {
        if let Some(abi) = self.lowered.signatures.by_type.get(function_type) {
            return Arc::clone(abi);
        }
        let signature = signature_of(self.types, function_type);
        let is_variadic = signature.is_variadic || !signature.has_prototype;
        let abi = self.arrange(signature, &signature.parameters, is_variadic.then_some(signature.parameters.len()));
        if !self.has_record(signature.result, &signature.parameters) {
            self.lowered.signatures.by_type.insert(function_type, Arc::clone(&abi));
        }
        abi
    }

    /// The signature with which a function of this type is defined: `f() {}` takes nothing.
    pub fn definition_abi(&mut self, function_type: Type) -> Arc<FunctionAbi> {
        let signature = signature_of(self.types, function_type);
        if signature.has_prototype {
            self.function_abi(function_type)
        } else {
            self.arrange(signature, &signature.parameters, None)
        }
    }

    /// The signature of a call to a function of this type with arguments of these types.
    pub fn call_abi(&mut self, function_type: Type, arguments: &[Type]) -> Arc<FunctionAbi> {
        let signature = signature_of(self.types, function_type);
        if signature.has_prototype && !signature.is_variadic {
            return self.function_abi(function_type);
        }
        let fixed_count = if signature.has_prototype {
            Some(signature.parameters.len())
        } else {
            rules_of(signature.convention.abi(&self.types.target))
                .is_unprototyped_call_variadic()
                .then_some(arguments.len())
        };
        self.arrange(signature, arguments, fixed_count)
    }

    /// The signature of a call to a support routine that has no C declaration, such as `__muldc3`.
    pub fn runtime_call_abi(&mut self, result: Type, arguments: &[Type]) -> Arc<FunctionAbi> {
        self.arrange(&Signature::new(result, [], false), arguments, None)
    }

    /// How a value that matches `...` travels, which is where `va_arg` finds it.
    pub fn variadic_argument(&mut self, ty: Type, abi: Abi) -> Argument {
        let argument = rules_of(abi).variadic_argument(self, ty);
        self.resolve(argument)
    }

    fn arrange(&mut self, signature: &Signature, arguments: &[Type], fixed_count: Option<usize>) -> Arc<FunctionAbi> {
        let plain = |ty| self.types.unqualified(self.types.canonical(ty));
        let mut arguments: SmallVec<[Type; 8]> = arguments.iter().copied().map(plain).collect();
        let mut sized = signature.sized_parameters;
        while let Some(last) = sized.checked_ilog2() {
            arguments.insert(last as usize + 1, self.types.size_type());
            sized ^= 1 << last;
        }
        let request = Request {
            result: plain(signature.result),
            arguments,
            fixed_count: fixed_count.map(|count| count + signature.sized_parameters.count_ones() as usize),
            has_ellipsis: signature.is_variadic,
            convention: signature.convention,
            is_noreturn: signature.is_noreturn,
        };
        let Signatures { by_request, with_records, .. } = &self.lowered.signatures;
        if let Some(abi) = by_request.get(&request).or_else(|| with_records.get(&request)) {
            return Arc::clone(abi);
        }
        let abi = Arc::new(self.classify(&request));
        let has_record = self.has_record(request.result, &request.arguments);
        let Signatures { by_request, with_records, count, .. } = &mut self.lowered.signatures;
        let known = if has_record { with_records } else { by_request };
        known.insert(request, Arc::clone(&abi));
        *count += 1;
        abi
    }

    fn has_record(&self, result: Type, arguments: &[Type]) -> bool {
        let is_record = |&ty: &Type| self.types.record_of(self.types.without_atomic(ty)).is_some();
        is_record(&result) || arguments.iter().any(is_record)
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
            Passing::Ignore | Passing::Expanded { .. } => ir::Type::VOID,
            Passing::Indirect { .. } => {
                ir_parameters.push(ir::Type::PTR);
                result.ir_argument_count = 1;
                ir::Type::VOID
            }
        };
        for parameter in &mut *parameters {
            parameter.first_ir_argument = ir_parameters.len();
            ir_parameters.extend(ir_argument_types(self.ir, parameter.passing));
            parameter.ir_argument_count = ir_parameters.len() - parameter.first_ir_argument;
        }
        if let Some(first_variadic) = fixed_count.and_then(|count| parameters.get(count)) {
            ir_parameters.truncate(first_variadic.first_ir_argument);
        }
        self.ir.function(ir_result, &ir_parameters, fixed_count.is_some())
    }

    fn classify(&mut self, request: &Request) -> FunctionAbi {
        let (result, parameters) = rules_of(request.convention.abi(&self.types.target)).classify(self, request);
        // Like clang, convert the arguments' own types only once all of them are classified.
        let mut result = self.resolve(result);
        let mut parameters: Vec<Argument> = parameters.into_iter().map(|parameter| self.resolve(parameter)).collect();
        let ir_type = self.assign_ir_arguments(&mut result, &mut parameters, request.fixed_count);
        FunctionAbi {
            result,
            parameters,
            ir_type,
            convention: calling_convention(request.convention),
            is_noreturn: request.is_noreturn,
            number: self.lowered.signatures.count,
            parameter_attributes: OnceLock::new(),
        }
    }

    /// Gives an argument that is not coerced its own IR type.
    fn resolve(&mut self, argument: Classified) -> Argument {
        let Classified { ty, passing, rule, classes, needed, free } = argument;
        let mut ir_type = |coercion| match coercion {
            Coercion::None => self.value_type(ty),
            Coercion::To(coerced) => coerced,
        };
        let passing = match passing {
            Passing::Direct { ty, offset, stack_align } => Passing::Direct { ty: ir_type(ty), offset, stack_align },
            Passing::Extend { ty, is_signed } => Passing::Extend { ty: ir_type(ty), is_signed },
            Passing::Indirect { align, by_value } => Passing::Indirect { align, by_value },
            Passing::Scattered { layout, unpadded } => Passing::Scattered { layout, unpadded },
            Passing::Expanded { scalars } => Passing::Expanded { scalars },
            Passing::Ignore => Passing::Ignore,
        };
        Argument { ty, passing, rule, classes, needed, free, first_ir_argument: 0, ir_argument_count: 0 }
    }
}

/// The IR arguments that stand for one C argument.
fn ir_argument_types(ir: &ir::Types, passing: Passing) -> SmallVec<[ir::Type; 2]> {
    match passing {
        Passing::Direct { ty, .. }
        | Passing::Extend { ty, .. }
        | Passing::Scattered { unpadded: ty, .. }
        | Passing::Expanded { scalars: ty } => {
            SmallVec::from_slice(ir.as_struct(ty).map_or(&[ty], |body| &body.fields))
        }
        Passing::Indirect { .. } => SmallVec::from_slice(&[ir::Type::PTR]),
        Passing::Ignore => SmallVec::new(),
    }
}

fn calling_convention(convention: Convention) -> ir::CallingConvention {
    match convention {
        Convention::C | Convention::Registers(_) => ir::CallingConvention::C,
        Convention::Stdcall => ir::CallingConvention::Stdcall,
        Convention::Fast => ir::CallingConvention::Fast,
        Convention::Cold => ir::CallingConvention::Cold,
        Convention::Tail => ir::CallingConvention::Tail,
        Convention::PreserveMost => ir::CallingConvention::PreserveMost,
        Convention::PreserveAll => ir::CallingConvention::PreserveAll,
        Convention::Win64 => ir::CallingConvention::Win64,
        Convention::SystemV => ir::CallingConvention::SystemV,
    }
}
