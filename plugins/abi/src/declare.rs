//! One declaration gives the Rust item, and what the tests need to write its C form and its layout.

macro_rules! declare {
    (
        constants {
            $($(#[doc = $const_doc:literal])* $constant:ident: $const_type:ty = $value:expr;)*
        }
        $(
            $(#[doc = $doc:literal])*
            $(#[derive($($derive:ident),*)])?
            struct $name:ident {
                $($(#[doc = $field_doc:literal])* $field:ident: $field_type:ty,)*
            }
        )*
    ) => {
        $($(#[doc = $const_doc])* pub const $constant: $const_type = $value;)*
        $(
            $(#[doc = $doc])*
            #[derive(Clone, Copy, Debug $($(, $derive)*)?)]
            #[repr(C)]
            pub struct $name {
                $($(#[doc = $field_doc])* pub $field: $field_type,)*
            }
        )*

        #[cfg(test)]
        pub(crate) mod declared {
            use super::*;
            use crate::tests::{Constant, Field, Module, Struct};

            pub(crate) const MODULE: Module = Module {
                constants: &[$(
                    Constant { doc: &[$($const_doc),*], name: stringify!($constant), value: &$constant }
                ),*],
                structs: &[$(Struct {
                    doc: &[$($doc),*],
                    name: stringify!($name),
                    size: size_of::<$name>(),
                    fields: &[$(Field {
                        doc: &[$($field_doc),*],
                        name: stringify!($field),
                        rust_type: stringify!($field_type),
                        offset: std::mem::offset_of!($name, $field),
                    }),*],
                }),*],
            };
        }
    };
}
