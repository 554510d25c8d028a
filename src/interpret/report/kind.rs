//! The kinds of report, each with the rule of C behind it.

macro_rules! kinds {
    ($($(#[doc = $meaning:literal])+ $name:ident $(= $clause:literal $rule:literal)?,)*) => {
        /// What a [`Report`](super::Report) is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind { $($(#[doc = $meaning])+ $name,)* }

        impl Kind {
            /// The clause of C17 that makes it undefined, and what that says. Only undefined behaviour has one.
            pub fn rule(self) -> Option<(&'static str, &'static str)> {
                match self { $(Kind::$name => None$(.or(Some(($clause, $rule))))?,)* }
            }
        }
    };
}

kinds! {
    /// An access outside an object, or outside the array in it that the pointer was taken from.
    OutOfBounds = "6.5.6p8" "a pointer may be used only to reach the array that it points into",
    /// Arithmetic takes a pointer there.
    PointerArithmetic = "6.5.6p8" "arithmetic must keep a pointer inside its array, or just past the end",
    /// Pointers into different objects are ordered or subtracted.
    UnrelatedPointers = "6.5.6p9 and 6.5.8p5" "only pointers into one object can be subtracted or ordered",
    /// A block is used after `free` or `realloc`, or a stream after `fclose`.
    UseAfterFree = "7.22.3p1" "what has been allocated may be used only until it is given back",
    /// A local is used after its block or its function has ended.
    EndedLifetime = "6.2.4p2" "an object may not be used after its lifetime, which for a local ends with its block",
    /// `free` or `realloc` is given anything but the start of a living block.
    InvalidFree = "7.22.3.3p2" "only a pointer that an allocation returned may be freed, and only once",
    /// A null pointer is followed or called.
    NullPointer = "6.5.3.2p4" "a null pointer points to no object and no function",
    /// So is a pointer that belongs to no object.
    WildPointer = "6.5.3.2p4" "only a pointer to an object or a function may be followed",
    /// An access at an address that its type cannot have.
    Misaligned = "6.3.2.3p7" "a pointer must be aligned for the type that it points to",
    /// A write to a string literal or a `const` object.
    ReadOnly = "6.4.5p7 and 6.7.3p7" "a string literal, or an object that is defined as `const`, may not be changed",
    /// A value is used that was never set.
    Unset = "6.3.2.1p2 and 6.7.9p10"
        "a local without an initializer, like memory from `malloc`, has no value until one is stored",
    /// An object is read whose bytes are no value of its type.
    InvalidValue = "6.2.6.1p5" "an object may be read only if its bytes represent a value of its type",
    /// A signed result does not fit its type.
    SignedOverflow = "6.5p5" "the result of signed arithmetic must fit in its type",
    /// A division by zero, or one whose quotient does not fit.
    Division = "6.5.5p5 and p6" "the divisor may not be zero, and the quotient must fit in its type",
    /// A shift by too much, or of a signed number out of range.
    Shift = "6.5.7p3 and p4"
        "a count must be less than the width and not negative, and a signed `<<` must not be negative or overflow",
    /// A floating number is converted to an integer type that cannot hold it.
    FloatToInteger = "6.3.1.4p1"
        "the integral part of a floating number must fit in the integer type that it is converted to",
    /// A variable length array has no positive length.
    ArrayLength = "6.7.6.2p5" "the length of a variable length array must be greater than zero",
    /// The caller uses a result that the function has not returned.
    MissingReturn = "6.9.1p12" "a function may end without `return` only if its value is not used",
    /// A function is called as if it had another type.
    WrongCall = "6.5.2.2p6 and p9" "a function must be called with the type that it is defined with",
    /// `va_arg` asks for an argument that is missing or has another type.
    VariadicArgument = "7.16.1.1p2" "`va_arg` needs a next argument, of the type that it names",
    /// The format of `printf`, `scanf` or their kin is invalid, or does not suit the arguments.
    Format = "7.21.6" "each conversion in a format must be valid, and have an argument of its type",
    /// A copy between regions that overlap.
    Overlap = "6.5.16.1p3 and 7.24.2" "only `memmove` may copy between objects that overlap",
    /// Control reaches a place that the program says it cannot.
    Unreachable = "6.7.4p8, and C23 7.21.1" "control may not get where the program has promised that it never does",
    /// `longjmp` has nowhere to go.
    InvalidJump = "7.13.2.1p2" "`longjmp` may only go back to a `setjmp` in a function that is still running",
    /// A library function is given a value for which it is not defined.
    LibraryArgument = "7.1.4p1" "a library function may be given only values for which it is defined",
    /// The program has reached `__builtin_trap`.
    Trap,
    /// The program needs something that the interpreter does not have.
    Unsupported,
    /// The program has reached one of the [`Limits`](crate::interpret::Limits).
    Limit,
    /// Blocks were never freed, and can no longer be reached.
    Leak,
}

impl Kind {
    /// Whether it is undefined behaviour, and so a fault of the program.
    pub fn is_undefined(self) -> bool {
        self.rule().is_some()
    }
}
