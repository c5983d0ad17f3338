//! Write plugins for oxops in safe Rust.
//!
//! Implement [`Plugin`] and the trait of each table that you want to offer, and name those tables in
//! [`export_plugin!`]. Each table has a module here. Those for back ends (`graphics`, `audio`, `input` and
//! `files`) need the feature `port`, and are written against the traits of the engine's own back ends.
//!
//! ```
//! use oxops_plugin_sdk::rules::Rules;
//! use oxops_plugin_sdk::{Command, Commands, Error, Host, Plugin, State, World, export_plugin};
//!
//! struct OneHit;
//!
//! impl Plugin for OneHit {
//!     const ID: &str = "one_hit";
//!     const ABOUT: &str = "Every hit kills";
//!
//!     fn new(_: &Host) -> Result<Self, Error> {
//!         Ok(Self)
//!     }
//! }
//!
//! impl Rules for OneHit {
//!     fn tick(&self, world: &World, _: &mut State, commands: &mut Commands) {
//!         for human in world.humans().filter(|human| human.hp > 1) {
//!             commands.push(Command::SetHp { human: human.slot, hp: 1 });
//!         }
//!     }
//! }
//!
//! export_plugin!(OneHit: rules);
//! ```
//!
//! A panic in any call is caught here: the host is told why, switches the plugin off, and goes on without
//! it. So a plugin does not compile with `panic = "abort"`.
//!
//! Later versions may add variants, fields and provided methods, so match with `..` and `_`.

#![allow(unsafe_code, reason = "the dangerous part is written once, here")]

// WebAssembly cannot unwind.
#[cfg(all(panic = "abort", not(target_family = "wasm")))]
compile_error!("a plugin's panic would end the game: remove `panic = \"abort\"` from the profile");

pub mod ai;
#[cfg(feature = "port")]
pub mod audio;
mod commands;
pub mod console;
pub mod dice;
mod event;
#[doc(hidden)]
pub mod export;
#[cfg(feature = "port")]
pub mod files;
#[cfg(feature = "port")]
pub mod graphics;
mod guard;
mod host;
pub mod hud;
mod human;
#[cfg(feature = "port")]
pub mod input;
pub mod logic;
pub mod operator;
pub mod rules;
mod state;
#[cfg(all(test, feature = "port"))]
mod tests;
mod value;
pub mod widget;
mod world;

pub use abi::{Linked, Vec3};
pub use commands::{Command, Commands};
pub use event::Event;
pub use host::Host;
pub use human::{Human, Player, Weapon, WeaponKind};
use oxops_plugin_abi as abi;
#[cfg(feature = "port")]
pub use oxops_port as port;
pub use state::{State, Word};
pub use value::Value;
pub use world::{Hit, Status, World};

/// Why a plugin cannot start, in words for the user. `?` and `"text".into()` both make one.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// A plugin. The host may call it from any thread, and from several at once.
pub trait Plugin: Send + Sync + Sized + 'static {
    /// Small letters, digits and underscores. The id `x` belongs in a library named `oxops_x`.
    const ID: &str;

    /// One line for the options screen.
    const ABOUT: &str;

    /// Starts it. Read every setting here: the user is warned of those that were not asked for.
    fn new(host: &Host) -> Result<Self, Error>;
}

/// Makes a library the plugin of a type, with the tables that are named: `export_plugin!(Radar: hud, console)`.
/// The type must be the library's own. The plugin's version is that of the package.
///
/// It also defines `pub const OXOPS_PLUGIN: Linked`, by which a host links the plugin in. If the plugin's crate has
/// a feature `oxops-linked` and that is on, no symbol is exported, so that several plugins fit in one program.
#[macro_export]
macro_rules! export_plugin {
    ($plugin:ty: $($table:ident),+ $(,)?) => {
        impl $crate::export::Exported for $plugin {
            const TABLES: &[$crate::export::Offer<Self>] = &[$($crate::$table::offer::<Self>()),+];
        }

        /// This plugin, for a host that links it in.
        #[allow(dead_code, unexpected_cfgs)]
        pub const OXOPS_PLUGIN: $crate::Linked = {
            const VALUE: $crate::export::Entry = $crate::export::entry::<$plugin>(env!("CARGO_PKG_VERSION"));
            // Not `cfg_attr`, whose warning of an undeclared feature cannot be allowed from here.
            #[cfg(not(feature = "oxops-linked"))]
            #[unsafe(export_name = "oxops_entry")]
            static ENTRY: $crate::export::Entry = VALUE;
            #[cfg(feature = "oxops-linked")]
            static ENTRY: $crate::export::Entry = VALUE;
            // SAFETY: the SDK made the entry.
            unsafe { $crate::Linked::new(&ENTRY) }
        };
    };
}

/// Safe code cannot carry a handle out of its call by swapping it with that of another.
///
/// ```compile_fail
/// fn swap(one: &mut oxops_plugin_sdk::State, other: &mut oxops_plugin_sdk::State) {
///     std::mem::swap(one, other);
/// }
/// ```
///
/// With one lifetime for both, which no two calls have, the same compiles.
///
/// ```
/// fn swap<'call>(one: &mut oxops_plugin_sdk::State<'call>, other: &mut oxops_plugin_sdk::State<'call>) {
///     std::mem::swap(one, other);
/// }
/// ```
#[cfg(doctest)]
struct HandlesStayInTheirCall;

/// One type's table cannot be exported for another, whose instance its functions would misread.
///
/// ```compile_fail,E0308
/// use oxops_plugin_sdk::dice::{Dice, offer};
/// use oxops_plugin_sdk::export::Exported;
///
/// fn tables<One: Exported + Dice, Other: Dice>() -> [&'static [impl Sized]; 2] {
///     [One::TABLES, vec![offer::<Other>()].leak()]
/// }
/// ```
///
/// With its own table, the same compiles.
///
/// ```
/// use oxops_plugin_sdk::dice::{Dice, offer};
/// use oxops_plugin_sdk::export::Exported;
///
/// fn tables<One: Exported + Dice, Other: Dice>() -> [&'static [impl Sized]; 2] {
///     [One::TABLES, vec![offer::<One>()].leak()]
/// }
/// ```
#[cfg(doctest)]
struct TablesStayWithTheirType;
