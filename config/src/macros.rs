//! What turns the lines of `declarations.rs` into structs and definitions.

/// Declares the enums of keys that take one of a few words.
macro_rules! choices {
    ($($(#[$attribute:meta])* $name:ident { $($variant:ident),+ })+) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, strum::VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        #[allow(missing_docs, reason = "the setting says what each word means")]
        pub enum $name {
            $($variant),+
        }

        impl Setting for $name {
            const KIND: Kind = Kind::Choice(<Self as strum::VariantNames>::VARIANTS);
        }
    )+};
}

/// Declares `Config`, a struct for each of its tables, and `declared`, which lists their keys.
macro_rules! settings {
    (
        $($table:ident: $struct:ident {$(
            $(#[doc = $about:literal])+
            $name:ident: $type:ty = $default:expr $(, $kind:expr)? $(=> $tab:ident $(, $scale:expr)?)?;
        )+})+
        [bindings]
        $($(#[doc = $action_about:literal])+ $action:ident = $buttons:expr;)+
    ) => {
        /// Every setting: a table is a struct, and a key is a field of the same name.
        #[derive(Clone, Debug, PartialEq, serde::Deserialize)]
        pub struct Config {
            $(#[doc = concat!("`[", stringify!($table), "]`")] pub $table: $struct,)+
            /// What each action is bound to.
            pub bindings: BTreeMap<String, Vec<String>>,
            /// Each plugin's own table, by its id.
            #[serde(default)]
            pub plugin: BTreeMap<String, toml::Table>,
        }

        $(
            #[doc = concat!("The keys of `[", stringify!($table), "]`.")]
            #[derive(Clone, Debug, PartialEq, serde::Deserialize)]
            pub struct $struct {
                $($(#[doc = $about])+ pub $name: $type,)+
            }
        )+

        fn declared() -> Vec<Definition> {
            vec![
                $($(Definition::new(
                    concat!(stringify!($table), ".", stringify!($name)),
                    &[$($about),+],
                    stringify!($default),
                    settings!(@first $($kind,)? <$type as Setting>::KIND),
                    settings!(@first $(
                        Some(Row { tab: Tab::$tab, scale: settings!(@first $($scale,)? Scale::Plain) }),
                    )? None),
                ),)+)+
                $(Definition::new(
                    concat!("bindings.", stringify!($action)),
                    &[$($action_about),+],
                    stringify!($buttons),
                    Kind::List,
                    None,
                ),)+
            ]
        }
    };
    (@first $given:expr $(, $otherwise:expr)?) => { $given };
}

pub(crate) use {choices, settings};
