//! The data model: one [`Module`] owns everything, and typed ids index into it.

/// Declares an enum whose variants are spelt as keywords in the text.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$variant_meta])* $variant,)* }

        impl $name {
            pub const ALL: &'static [$name] = &[$($name::$variant,)*];

            pub fn keyword(self) -> &'static str {
                const KEYWORDS: &[&str] = &[$($text,)*];
                KEYWORDS[self as usize]
            }

            pub fn from_keyword(word: &str) -> Option<$name> {
                match word {
                    $($text => Some($name::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

mod attribute;
mod calling_convention;
mod constant;
pub mod debug_info;
mod effects;
mod global;
mod inline_asm;
mod instruction;
mod layout;
mod metadata;
mod module;
mod opcode;
mod record;
mod record_list;
mod subtargets;
mod types;
mod typing;
mod value;

pub use attribute::*;
pub use calling_convention::*;
pub use constant::*;
pub use debug_info::{Field, NodeKind};
pub use effects::*;
pub use global::*;
pub(crate) use inline_asm::Constraint;
pub use instruction::*;
pub use layout::*;
pub use metadata::*;
pub use module::*;
pub use opcode::*;
pub use record::*;
pub(crate) use record_list::*;
pub use types::*;
pub use value::*;
