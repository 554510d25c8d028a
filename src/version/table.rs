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
    }

    V21 {
        CapturesAttribute = "`nocapture` is spelled `captures(none)`, since the attribute can now say which parts of a \
            pointer escape.";
    }

    V22 {
    }
}
