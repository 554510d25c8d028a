//! Every way in which a later clang differs from clang 19, under the release that brought it.

use super::ClangVersion;

/// Makes the enum from rows of the form `Name = "One sentence on what changed, and why.";`.
macro_rules! differences {
    ($($release:ident { $($name:ident = $why:literal;)* })*) => {
        /// One change in what clang writes or accepts. It holds from its release on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Difference {
            $($(#[doc = $why] $name,)*)*
        }

        impl Difference {
            /// In the order of their releases.
            pub const ALL: &[Difference] = &[$($(Difference::$name,)*)*];

            /// The release that brought it.
            #[inline]
            pub fn release(self) -> ClangVersion {
                match self {
                    $($(Difference::$name => ClangVersion::$release,)*)*
                }
            }

            /// One sentence on what changed, and why.
            pub fn why(self) -> &'static str {
                match self {
                    $($(Difference::$name => $why,)*)*
                }
            }
        }
    };
}

differences! {
    V20 {
        MemberAddressNuw = "The address of a member is `nuw`: its offset is never negative, so adding it cannot wrap \
            around.";
        UnsignedIndexNuw = "Indexing by an unsigned value is `nuw`, because such an index can only move a pointer \
            forwards.";
        SeparatePointerWrapping = "`-fwrapv` is about integers alone, as in GCC; pointers may wrap only under \
            `-fwrapv-pointer` or `-fno-strict-overflow`.";
        SplatConstants = "A constant vector whose lanes are all one number is written `splat (i32 1)`, which is \
            shorter to read.";
        StructResultFloatClasses = "A result that is a struct of floats can be `nofpclass` too, since LLVM allows the \
            attribute there.";
        Atan2Intrinsic = "`atan2` is an intrinsic where it need not set `errno`, so that it can be vectorized.";
        UnmergedTraps = "Without optimization each trap of `-ftrapv` is `nomerge`, so that a debugger can tell which \
            check failed.";
        ZeroedPadding = "An initializer sets padding and the rest of a union to zero, as C23 asks of `{}` and as the \
            Linux kernel expects.";
        TypedPointerAliasing = "Pointers to different types get different `!tbaa` tags, since C does not let one be \
            read as the other.";
        BoolWidthOne = "`__BOOL_WIDTH__` is 1, because C23 counts the bits of the value and not those of the object.";
        ConstantMacros = "`__INT64_C` and its kin are predefined, as in GCC.";
        ArmPointerSpaces = "AArch64's data layout has the address spaces of `__ptr32` and `__ptr64`, as x86's has.";
        ArmExtensionMacros = "AArch64's macros announce the 2024 edition of Arm's C language extensions.";
        AppleCacheClean = "The Apple M1 is known to have `ccpp`, the instruction that cleans a cache line to \
            persistent memory.";
        WasmInt128Alignment = "WebAssembly's data layout aligns `i128` to 16 bytes, as C's `__int128` always was.";
        WasmBulkMemory = "WebAssembly uses bulk memory operations and conversions that do not trap, which all engines \
            have by now.";
        RiscvAtomicParts = "RISC-V's `a` extension implies its two halves, `zaamo` and `zalrsc`, and more extensions \
            are known.";
        RiscvNoSmallData = "RISC-V has no section for small data unless it is asked for, since relaxation makes up for \
            it.";
        IfBranchAtCondition = "The branch of an `if` has the debug location of its condition, and not that of where \
            the condition starts.";
        FlagBuiltinsAreAtomicExpressions = "`__atomic_test_and_set` and `__atomic_clear` are lowered as the other \
            atomic builtins are, with a temporary for the result.";
        ListBeforeLengths = "`va_arg` evaluates its list before the lengths in its type, from left to right.";
        UniformEnumerators = "If one enumerator does not fit in `int`, all have the enumeration's type, and one may \
            count on past `int` (C23 6.7.3.3).";
        MathCallsAliasInt = "A call of a math function that may set `errno` is tagged as an access to an `int`, so \
            that other loads can move past it.";
        DistinctCompoundLiterals = "Two compound literals are known to have different addresses in a constant \
            expression, since they are never merged.";
        X86FeaturesOf2024 = "x86 gains AVX10.2, MOVRS and more of AMX, and its MMX intrinsics are built on SSE2, since \
            LLVM lost the type for MMX.";
        ElementwisePopulation = "`__builtin_elementwise_popcount` and `_atan2` are new, and the first replaces \
            builtins of x86 in its headers.";
        AllOnesBitCasts = "A constant with all bits set is folded through any `bitcast`, since the result has all bits \
            set too.";
        CountAddressInOneStep = "The member that `counted_by` names is reached by one `getelementptr`, however deep it \
            lies.";
        PoisonIndirectBranch = "An `indirectbr` that no `goto` reaches jumps to `poison`, as part of retiring \
            `undef`.";
        RegisterAfterInt128 = "An `__int128` that goes on the stack leaves the last register of x86-64 to a later \
            argument, as the ABI says.";
    }

    V21 {
        CapturesAttribute = "`nocapture` is spelled `captures(none)`, since the attribute can now say which parts of a \
            pointer escape.";
        ModfIntrinsic = "`modf` is an intrinsic that returns both parts, so that neither has to pass through memory.";
        ThreadPointerAddressSpace = "`llvm.thread.pointer` has the type of its result in its name, since that can be \
            in any address space.";
        UnlikelyTraps = "The branch to a trap has weights that call it unlikely, which keeps it out of the hot path.";
        PointerDepthAliasing = "The `!tbaa` types of pointers are grouped by depth, so that `void **` overlaps only \
            pointers to pointers.";
        LabelColumns = "The description of a label has its column, as that of a statement has.";
        AppleTuningFeatures = "The Apple M1's `zcm` and `zcz` are left out of its features, since they are only hints \
            for tuning.";
        ArmFalseSharing = "`__GCC_DESTRUCTIVE_SIZE` is 256 on AArch64, the longest cache line that such a processor \
            has.";
        UefiTargetMacro = "`TARGET_OS_UEFI` joins the macros that name the system on macOS.";
        RiscvCompressedParts = "RISC-V's `c` extension implies its parts, `zca` and `zcd`, and more extensions are \
            known.";
        TemporaryLifetimes = "A struct value whose member is used gets a temporary that lives to the end of the full \
            expression, as C11 says.";
        AlignedByValueCopies = "Inlining copies a `byval` argument with the alignments that are known, and no longer \
            with 1.";
        LocatedResumeBranches = "The branch that replaces an inlined `resume` keeps its debug location.";
        PoisonInDebugRecords = "A debug record whose operand has been erased holds `poison`, as part of retiring \
            `undef`.";
        InlineFollowUps = "A loop's follow-up metadata lists its properties itself, and no longer points to a loop \
            node of its own.";
        NoConstantProducts = "`mul` is no longer a constant expression, since no object file can hold the product of \
            an address.";
        WindowsCompileUnit = "A module for Windows always has a compile unit, from which the object file names its \
            compiler.";
        ChainedComparisonIsError = "`a < b < c` is an error by default, since it hardly ever means what it computes.";
        CalleeLoadAtCall = "The load of a function pointer has the debug location of the call, because it is where the \
            pointer may be authenticated.";
        AnyDeclarationInFor = "A `for` loop may declare anything, since C23 dropped the rule that allowed only local \
            variables.";
        RestrictOnArrays = "`restrict` may qualify an array of pointers, and then qualifies its elements, as C23 \
            says.";
        IncompleteAssociations = "A `_Generic` association may have an incomplete type, as the next edition of C \
            allows.";
        UnbalancedElementwise = "The operands of `__builtin_elementwise_*` must have one type, and are no longer \
            converted to a common one.";
        X86FeaturesOf2025 = "AVX512-FP16 no longer implies DQ and VL, Alder Lake loses CLDEMOTE, and some builtins of \
            x86 are renamed.";
        C23VaStartBuiltin = "C23's `va_start` is a builtin of its own, `__builtin_c23_va_start`, so that its extra \
            arguments can be checked.";
        CountedSizeInBytes = "The size behind a `counted_by` array is worked out in bytes after the pointer is \
            evaluated, so that one rule serves arrays and pointers.";
        NullBasedMembers = "The address of a member of a null pointer is not `inbounds`, so that a hand-made \
            `offsetof` is not poison.";
        ArmPointerAggregates = "On AArch64 a small struct of pointers travels as pointers and not as integers, so the \
            optimizer still knows where they point.";
    }

    V22 {
        DeadOnReturn = "The pointer to an argument's copy is `dead_on_return`: the caller never reads the copy again, \
            so stores to it can be dropped.";
        FewerFastMathAttributes = "Functions lose `unsafe-fp-math` and `approx-func-fp-math`, because the flags on \
            each instruction say the same.";
        UnreservedFramePointer = "A leaf function that keeps no frame pointer may use that register for other values, \
            which `non-leaf-no-reserve` says.";
        UnsizedLifetimeMarkers = "A lifetime marker has no size, because it always covers the whole of its `alloca`.";
        IntrinsicsCreateNoPoison = "An intrinsic that is defined for all operands is `nocreateundeforpoison`, which \
            spares the optimizer a `freeze`.";
        TrapWritesMemory = "`llvm.ubsantrap` is known to touch no memory of the program, so a check does not hold \
            loads and stores in place.";
        MaskedAccessAlignAttribute = "A masked load or store takes its alignment from an attribute of the pointer, as \
            `memcpy` does.";
        SignCopiesNuw = "The subtraction in `__builtin_clrsb` is `nuw`, since the count that it starts from is at \
            least one.";
        ErrnoAliasing = "`!llvm.errno.tbaa` says that `errno` is an `int`, so that a call which sets only `errno` \
            leaves other types alone.";
        WholeInt128 = "On x86-64 an `__int128` travels as one `i128` and not as two halves, now that the back end \
            places that correctly.";
        KeyInstructions = "Optimized code marks the instructions that do the work of each assignment, branch and \
            return, so that a debugger's steps jump about less.";
        ClusterMemoryScope = "`__MEMORY_SCOPE_CLUSTR` names one more scope for the atomic operations of GPUs.";
        ArmRangePrefetch = "`__ARM_PREFETCH_RANGE` announces the hint that prefetches a range of addresses.";
        WasiPreviewMacros = "`__wasip1__` or `__wasip2__` says which edition of WASI the target is.";
        RiscvBaseFeature = "RISC-V's base set `i` is a feature like the others, and more extensions are known.";
        RiscvCacheLine = "A cache line of RISC-V is taken to have 64 bytes, as on nearly all its processors.";
        MacroArgumentLocations = "Code from a macro's argument has the debug location of that argument, so that a \
            debugger can step through it.";
        NoReturnCalleesUndescribed = "A called function is described once its call is complete, and so never if it \
            does not return.";
        AlignmentThroughSums = "What is known of a pointer's alignment survives the adding of an index, as it does a \
            subscript.";
        FlagResultIsByte = "The result of `__atomic_test_and_set` is stored as a whole byte, as every other `_Bool` \
            is.";
        UnfoldedPointerRoundTrips = "A constant cast from a pointer to an integer and back is kept, since folding it \
            needs the data layout.";
        BitIntWidthInDebugInfo = "The description of a `_BitInt` has its width, so that a debugger ignores the bits of \
            padding.";
        PointerMismatchIsError = "Converting between incompatible pointer types without a cast is an error by default, \
            as in GCC 14.";
        AllCalleesDescribed = "A called function is described for a debugger whatever the type of the call, and even \
            if a `cleanup` attribute calls it.";
        FoldedLogarithmOfZero = "The logarithm of a constant that is not positive is folded, since the intrinsic sets \
            no `errno`.";
        X86WithoutEvex512 = "Every AVX-512 processor has 512-bit registers, so `evex512` is gone, and many builtins of \
            x86 give way to generic ones.";
        ElementwiseShiftsAndCounts = "`__builtin_elementwise_fshl`, `_fshr`, `_clzg` and `_ctzg` are new, and replace \
            builtins of x86 in its headers.";
        KeyLockerFailure = "A Key Locker builtin that fails stores zeros without first taking its results apart.";
        GenericRounding = "SSE's rounding in a fixed direction, without exceptions, becomes `llvm.floor` and its kin, \
            which the optimizer understands.";
        NoForScopeInC89 = "Before C99 a `for` statement is no scope of its own, so a debugger is told of one block \
            less.";
        UnnamedConstrainedRemainder = "The constrained intrinsic for `fmod` is made as those of other math functions \
            are, and so has no name.";
        TargetMemoryKinds = "`memory(...)` tells apart two kinds of state that only the target knows, so bitcode has \
            more fields for it.";
        RiscvExtendedBitInts = "RISC-V extends a `_BitInt` of up to 128 bits to fill its registers, as its ABI now \
            says.";
    }
}
