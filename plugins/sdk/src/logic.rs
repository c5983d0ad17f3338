//! `oxops.logic/1`: game rules and game modes, in the vocabulary of triggers and scripts.
//!
//! ```
//! use oxops_plugin_sdk::logic::{Logic, Vocabulary};
//! use oxops_plugin_sdk::{Error, Host, Plugin, State, World, call};
//!
//! struct Martyrs;
//! # impl Plugin for Martyrs {
//! #     const ID: &str = "martyrs";
//! #     const ABOUT: &str = "";
//! #     fn new(_: &Host) -> Result<Self, Error> { Ok(Self) }
//! # }
//!
//! impl Logic for Martyrs {
//!     fn tick(&self, _: &World, words: &Vocabulary, _: &mut State) -> Result<(), Error> {
//!         for (_, fields) in words.events().filter(|(name, _)| name == "death") {
//!             call!(words, explode(fields.get("who")))?;
//!             call!(words, text("Stand clear!"; seconds = 2))?;
//!         }
//!         Ok(())
//!     }
//! }
//! ```

use std::ffi::c_void;
use std::fmt;

use crate::abi::{self, Buffer, Bytes, ValueStore};
use crate::export::Offer;
use crate::{Error, Plugin, State, Value, World, guard};

/// A game rule.
pub trait Logic: Plugin {
    /// The game mode that it is: small letters, digits and underscores. It then applies only where that is chosen.
    const MODE: Option<&str> = None;

    /// Called near the end of every tick. What it does must depend on its arguments and its settings alone. An error
    /// ends its turn in this tick, and is logged once. So is each refusal, whether or not it is passed on.
    fn tick(&self, world: &World, words: &Vocabulary, state: &mut State) -> Result<(), Error>;
}

/// The queries, events and commands that the manual lists.
pub struct Vocabulary(pub(crate) abi::Logic);

/// Why the host would not answer or act, which it has logged.
#[derive(Debug)]
struct Refusal(String);

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// Answers a query or carries out a command: `call!(words, sound("alarm"; at = place, volume = 2.0))`. Arguments in
/// order come first, and any by name after a semicolon.
///
/// Name a human by `&human` or [`Value::Human`]. A bare number is a mission's id and not a slot, so a `u32` is not taken.
#[macro_export]
macro_rules! call {
    ($words:expr, $word:ident($($argument:expr),* $(; $($name:ident = $value:expr),+)?)) => {
        $words.call(
            stringify!($word),
            &[$($crate::Value::from($argument)),*],
            &[$($((stringify!($name), $crate::Value::from($value))),+)?],
        )
    };
}

impl Vocabulary {
    /// Answers a query, or carries out a command at once. [`call!`](crate::call) is shorter. The error says why it was
    /// refused, as every command of a widget is.
    pub fn call(&self, word: &str, in_order: &[Value], by_name: &[(&str, Value)]) -> Result<Value, Error> {
        let (mut store, mut answer) = (ValueStore::default(), abi::Value::NONE);
        let all = in_order
            .iter()
            .map(|value| ("", value))
            .chain(by_name.iter().map(|(name, value)| (*name, value)));
        let arguments: Vec<_> = all.map(|(name, value)| value.lend(name, &mut store)).collect();
        // SAFETY: this is only ever borrowed, within the call that the host lent it for. The arguments outlast the call.
        let (is_done, answer) = unsafe {
            let is_done = (self.0.call)(
                self.0.context,
                Bytes::text(word),
                arguments.as_ptr(),
                arguments.len(),
                &mut answer,
            );
            (is_done, Value::copy(&answer))
        };
        if is_done { Ok(answer) } else { Err(Refusal(answer.text().unwrap_or_default().into()).into()) }
    }

    /// What has happened in the latest tick, in order: each event's name, and a table of its fields.
    pub fn events(&self) -> impl Iterator<Item = (String, Value)> {
        (0..).map_while(|index| {
            let mut event = abi::Value::NONE;
            // SAFETY: as in `call`.
            unsafe {
                (self.0.event)(self.0.context, index, &mut event)
                    .then(|| (event.name.to_text().into(), Value::copy(&event)))
            }
        })
    }

    /// The text that a rule, a script or a trigger has put under a name, with the command `publish`. Clients get it too.
    /// A value that is no text is spelt out, such as `3` and `[1.5, 0, 40]`.
    pub fn published(&self, name: &str) -> Option<String> {
        let mut text = Bytes::EMPTY;
        // SAFETY: as in `call`.
        unsafe {
            (self.0.published)(self.0.context, Bytes::text(name), &mut text).then(|| text.to_text().into())
        }
    }
}

#[doc(hidden)]
pub const fn offer<P: Logic>() -> Offer<P> {
    Offer::new(
        &const { abi::LogicTable { size: size_of::<abi::LogicTable>(), mode: mode::<P>, tick: tick::<P> } },
    )
}

unsafe extern "C" fn mode<P: Logic>(_plugin: *mut c_void, name: *mut Buffer) -> bool {
    // SAFETY: the host lends the buffer for this call.
    P::MODE.is_some_and(|mode| unsafe { Buffer::append(name, mode.as_bytes()) })
}

unsafe extern "C" fn tick<P: Logic>(
    plugin: *mut c_void,
    world: *const abi::World,
    logic: *const abi::Logic,
    state: *mut Buffer,
) {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        let failure = guard::call(plugin, |plugin: &P| {
            plugin
                .tick(&World(*world), &Vocabulary(*logic), &mut State::new(state))
                .err()
                .filter(|error| !error.is::<Refusal>())
                .map(|it| it.to_string())
        });
        if let Some(failure) = failure {
            guard::warn_once::<P>(plugin, failure);
        }
    }
}
