//! Declaring records.

/// Declares the record of a struct: `NUMBER field: Type`, with `= DEFAULT` if that is not the type's blank.
///
/// The first list is what the checksum covers. `unchecked` is stored too, and is for what does not affect play.
/// `unstored` is made anew by [`Default`]. A field that is in none of them does not compile.
///
/// ```
/// struct Door { angle: f32, speed: f32, texture: String, has_creaked: bool }
/// oxops_sim::record!(Door { 0 angle: f32, 2 speed: f32 = 0.1 } unchecked { 1 texture: String } unstored { has_creaked });
/// ```
#[macro_export]
macro_rules! record {
    (<$item:ident> $($rest:tt)*) => { $crate::record!(@with [$item] $($rest)*); };
    (@with [$($item:ident)?] $live:ty {
        $($number:literal $field:ident: $stored:ty $(= $default:expr)?),* $(,)?
    } $(unchecked {
        $($other_number:literal $other:ident: $other_stored:ty $(= $other_default:expr)?),* $(,)?
    })? $(unstored { $($unstored:ident),* $(,)? })?) => {
        impl$(<$item: $crate::record::Stored>)? $crate::record::Stored for $live {
            #[inline(always)]
            fn checksum(&self) -> u64 {
                0u64$(.wrapping_add($crate::record::term(
                    $number,
                    $crate::record!(@checksum self.$field, $stored $(, $default)?),
                )))*
            }

            #[inline(always)]
            fn checksum_without(&self, _numbers: &[u32]) -> u64 {
                // Seeing that a field is blank is quicker than finding that it adds nothing.
                0u64$(.wrapping_add(if $crate::record::is_among($number, _numbers)
                    || $crate::record!(@is_default self.$field, $stored $(, $default)?)
                {
                    0
                } else {
                    $crate::record::term($number, $crate::record!(@checksum self.$field, $stored $(, $default)?))
                }))*
            }

            $crate::record!(@fields {
                $($number $field: $stored $(= $default)?,)*
                $($($other_number $other: $other_stored $(= $other_default)?,)*)?
            } { $($($unstored)*)? });
        }
    };
    (@fields { $($number:literal $field:ident: $stored:ty $(= $default:expr)?,)* } { $($unstored:ident)* }) => {
        fn blank() -> Self {
            Self { $($field: $crate::record!(@default $stored $(, $default)?),)* $($unstored: Default::default(),)* }
        }

        fn is_blank(&self) -> bool {
            $($crate::record!(@is_default self.$field, $stored $(, $default)?))&&*
        }

        fn write(&self, out: &mut $crate::record::Writer<'_>) {
            $(let $field = !$crate::record!(@is_default self.$field, $stored $(, $default)?);)*
            out.record(0 $(+ usize::from($field))*);
            $(if $field {
                out.field::<$stored>($number, &self.$field);
            })*
        }

        fn read(from: &mut $crate::record::Reader<'_>) -> Result<Self, $crate::record::Malformed> {
            let (mut value, count) = (<Self as $crate::record::Stored>::blank(), from.record()?);
            from.fields(count, &mut |number, from| {
                match number {
                    $($number => value.$field = <$stored as $crate::record::Stored>::read(from)?,)*
                    _ => from.skip()?,
                }
                Ok(())
            })?;
            Ok(value)
        }
    };
    (@default $stored:ty) => { <$stored as $crate::record::Stored>::blank() };
    (@default $stored:ty, $default:expr) => { $default };
    (@is_default $value:expr, $stored:ty) => { <$stored as $crate::record::Stored>::is_blank(&$value) };
    (@is_default $value:expr, $stored:ty, $default:expr) => { <$stored as PartialEq>::eq(&$value, &$default) };
    (@checksum $value:expr, $stored:ty) => { <$stored as $crate::record::Stored>::checksum(&$value) };
    (@checksum $value:expr, $stored:ty, $default:expr) => {
        $crate::record!(@checksum $value, $stored) ^ $crate::record!(@checksum $default, $stored)
    };
    ($($rest:tt)*) => { $crate::record!(@with [] $($rest)*); };
}

/// Declares the stored form of an enum: `NUMBER Variant`, with its fields as in [`record!`](crate::record!), all
/// in the checksum. Those of a tuple need names too. The variant numbered 0 is the blank.
///
/// ```
/// enum Order { Wait, Follow(u32), Open { door: u32, speed: f32 } }
/// oxops_sim::variants!(Order { 0 Wait, 1 Follow(0 human: u32), 2 Open { 0 door: u32, 1 speed: f32 = 0.1 } });
/// ```
#[macro_export]
macro_rules! variants {
    ($live:ty { $(
        $tag:literal $variant:ident
        $(($($place:literal $part:ident: $part_stored:ty),*))?
        $({ $($number:literal $field:ident: $stored:ty $(= $default:expr)?),* $(,)? })?
    ),* $(,)? }) => {
        $crate::variants!(@with $live { $(
            $tag [Self::$variant $(($($part),*))? $({ $($field),* })?] {
                $($($place $part: $part_stored,)*)? $($($number $field: $stored $(= $default)?,)*)?
            }
        )* });
    };
    (@with $live:ty { $(
        $tag:literal [$($shape:tt)*] { $($number:literal $field:ident: $stored:ty $(= $default:expr)?,)* }
    )* }) => {
        #[allow(clippy::match_single_binding, reason = "a variant may have no fields")]
        impl $crate::record::Stored for $live {
            fn blank() -> Self {
                match 0u32 {
                    $($tag => {
                        $(let $field = $crate::record!(@default $stored $(, $default)?);)*
                        $($shape)*
                    })*
                    _ => unreachable!("one variant is numbered 0"),
                }
            }

            fn is_blank(&self) -> bool {
                match self {
                    $($($shape)* => {
                        u32::eq(&$tag, &0) $(&& $crate::record!(@is_default *$field, $stored $(, $default)?))*
                    })*
                }
            }

            #[inline]
            fn checksum(&self) -> u64 {
                match self {
                    $($($shape)* => $crate::record::term(u32::MAX, $tag)$(.wrapping_add($crate::record::term(
                        $number,
                        $crate::record!(@checksum *$field, $stored $(, $default)?),
                    )))*,)*
                }
            }

            fn write(&self, out: &mut $crate::record::Writer<'_>) {
                match self {
                    $($($shape)* => {
                        $(let $field = Some($field)
                            .filter(|_| !$crate::record!(@is_default *$field, $stored $(, $default)?));)*
                        out.variant($tag, 0 $(+ usize::from($field.is_some()))*);
                        $(if let Some(value) = $field {
                            out.field::<$stored>($number, value);
                        })*
                    })*
                }
            }

            fn read(from: &mut $crate::record::Reader<'_>) -> Result<Self, $crate::record::Malformed> {
                let (tag, count) = from.variant()?;
                match tag {
                    $($tag => {
                        $(let mut $field = $crate::record!(@default $stored $(, $default)?);)*
                        from.fields(count, &mut |number, from| match number {
                            $($number => <$stored as $crate::record::Stored>::read(from).map(|value| $field = value),)*
                            _ => from.skip(),
                        })?;
                        Ok($($shape)*)
                    })*
                    _ => Err($crate::record::Malformed::UNKNOWN),
                }
            }
        }
    };
}

/// Stores a type as another: `stored_as!(for Live, Stored, from live to stored, from stored to live)`.
#[macro_export]
macro_rules! stored_as {
    ($(<$item:ident>)? for $live:ty, $stored:ty, $to:expr, $from:expr) => {
        impl$(<$item>)? $crate::record::Stored for $live {
            fn blank() -> Self {
                $from(<$stored as $crate::record::Stored>::blank())
            }

            fn is_blank(&self) -> bool {
                <$stored as $crate::record::Stored>::is_blank(&$to(self))
            }

            #[inline(always)]
            fn checksum(&self) -> u64 {
                <$stored as $crate::record::Stored>::checksum(&$to(self))
            }

            fn write(&self, out: &mut $crate::record::Writer<'_>) {
                <$stored as $crate::record::Stored>::write(&$to(self), out);
            }

            fn read(from: &mut $crate::record::Reader<'_>) -> Result<Self, $crate::record::Malformed> {
                <$stored as $crate::record::Stored>::read(from).map($from)
            }
        }
    };
}
