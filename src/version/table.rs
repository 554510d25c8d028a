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
        AlignedCoercionCopies = "The temporary through which a struct is coerced into arguments has the struct's own \
            size and alignment in mind.";
        LabelColumns = "The description of a label has its column, as that of a statement has.";
        AppleTuningFeatures = "The Apple M1's `zcm` and `zcz` are left out of its features, since they are only hints \
            for tuning.";
        ArmFalseSharing = "`__GCC_DESTRUCTIVE_SIZE` is 256 on AArch64, the longest cache line that such a processor \
            has.";
        UefiTargetMacro = "`TARGET_OS_UEFI` joins the macros that name the system on macOS.";
        RiscvCompressedParts = "RISC-V's `c` extension implies its parts, `zca` and `zcd`, and more extensions are \
            known.";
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
    }
}
