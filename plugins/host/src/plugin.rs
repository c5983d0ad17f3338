//! One running plugin.

use std::ffi::c_void;
use std::sync::Arc;

use oxops_plugin_abi::{self as abi, Buffer, Bytes, Table as _};

use crate::library::Library;
use crate::services::Services;
use crate::{Origin, Problem};

macro_rules! tables {
    ($($variant:ident $field:ident: $table:ident,)*) => {
        /// A table that this host knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Table {
            $(#[doc = concat!("`oxops.", stringify!($field), "/1`.")] $variant,)*
        }

        impl Table {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name and revision.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => abi::$table::NAME,)*
                }
            }
        }

        /// Checked copies of those that a plugin offers.
        #[derive(Default)]
        pub(crate) struct Offered {
            $(pub(crate) $field: Option<abi::$table>,)*
        }

        impl Plugin {
            /// Whether it has a table.
            pub fn offers(&self, table: Table) -> bool {
                match table {
                    $(Table::$variant => self.offered.$field.is_some(),)*
                }
            }

            fn fetch_all(&self) -> Result<Offered, Problem> {
                Ok(Offered { $($field: self.fetch()?,)* })
            }
        }
    };
}

tables! {
    Graphics graphics: GraphicsTable,
    Audio audio: AudioTable,
    Input input: InputTable,
    Files files: FilesTable,
    Rules rules: RulesTable,
    Logic logic: LogicTable,
    Ai ai: AiTable,
    Dice dice: DiceTable,
    Operator operator: OperatorTable,
    Hud hud: HudTable,
    Widget widget: WidgetTable,
    Console console: ConsoleTable,
}

/// A plugin that has started, and whose tables have been checked.
pub struct Plugin {
    library: Library,
    origin: Origin,
    pub(crate) settings: toml::Table,
    pub(crate) offered: Offered,
    instance: abi::Instance,
    services: Arc<Services>,
}

// SAFETY: the interface lets any thread, and several at once, call the functions that take `plugin`.
unsafe impl Send for Plugin {}
// SAFETY: likewise.
unsafe impl Sync for Plugin {}

impl Plugin {
    pub(crate) fn start(library: Library, origin: Origin, settings: toml::Table) -> Result<Self, Problem> {
        let services = Services::new(&library.id, &oxops_toml::plain_settings(&settings));
        let mut instance = abi::Instance { plugin: std::ptr::null_mut(), table: None, destroy: None };
        // SAFETY: the services are kept until the instance has been destroyed.
        let (has_started, reason) =
            Buffer::with_text(|error| unsafe { (library.create)(services.host(), &mut instance, error) });
        if !has_started {
            let given = Some(reason.as_str()).filter(|reason| !reason.is_empty()).or(services.failure());
            return Err(Problem::Refused(given.unwrap_or("it gave no reason").into()));
        }
        let mut plugin = Self { library, origin, settings, offered: Offered::default(), instance, services };
        plugin.offered = plugin.fetch_all()?;
        if plugin.tables().next().is_none() {
            return Err(Problem::NoTables);
        }
        plugin.services.warn_of_unknown_keys();
        Ok(plugin)
    }

    fn fetch<T: abi::Table>(&self) -> Result<Option<T>, Problem> {
        let ask = self.instance.table.ok_or_else(|| Problem::Null("the `table` of its instance".into()))?;
        // SAFETY: the instance is live.
        let table = self.call(|plugin| unsafe { ask(plugin, Bytes::text(T::NAME)) });
        let words =
            table.ok_or_else(|| Problem::Refused(self.failure().unwrap_or_default().into()))?.cast::<usize>();
        if words.is_null() {
            return Ok(None);
        }
        // SAFETY: every table begins with its size.
        let size = unsafe { words.read_unaligned() };
        if size < size_of::<T>() {
            return Err(Problem::Short {
                what: format!("its table {}", T::NAME),
                size,
                needed: size_of::<T>(),
            });
        }
        // SAFETY: the table is that long.
        let is_null = |place: &usize| unsafe { words.add(*place).read_unaligned() } == 0;
        if let Some(place) = (1..size_of::<T>() / size_of::<usize>()).find(is_null) {
            return Err(Problem::Null(format!("function {place} of its table {}", T::NAME)));
        }
        // SAFETY: a table holds only its size and functions, none of which is null.
        Ok(Some(unsafe { words.cast::<T>().read_unaligned() }))
    }

    /// What it calls itself.
    pub fn id(&self) -> &str {
        &self.library.id
    }

    /// Its own version.
    pub fn version(&self) -> &str {
        &self.library.version
    }

    /// The major and minor version of the interface that it was built for.
    pub fn interface(&self) -> (u32, u32) {
        (abi::MAJOR, self.library.minor)
    }

    /// What it says that it does.
    pub fn about(&self) -> &str {
        &self.library.about
    }

    /// Where its code is.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The tables that it has.
    pub fn tables(&self) -> impl Iterator<Item = Table> {
        Table::ALL.iter().copied().filter(|&table| self.offers(table))
    }

    /// Why it was switched off, if it was.
    pub fn failure(&self) -> Option<&str> {
        self.services.failure()
    }

    /// The warnings that it has caused or given so far, a line for each.
    pub fn warnings(&self) -> Vec<String> {
        self.services.warnings()
    }

    pub(crate) fn switch_off(&self, reason: &str) {
        self.services.switch_off(reason);
    }

    /// Logs what it did wrong, unless that has been logged before.
    pub(crate) fn warn_once(&self, deed: &str) {
        self.services.warn_once(deed);
    }

    /// Why a device of this plugin can do no more.
    pub(crate) fn why_off(&self) -> String {
        format!("the plugin `{}` is switched off ({})", self.id(), self.failure().unwrap_or_default())
    }

    /// All that must be the same for it to play the same: its id, its version and a digest of its settings.
    pub(crate) fn identity(&self) -> String {
        let settings = oxops_toml::spell_settings(&self.settings);
        oxops_sim::Plugins::identity(&format!("{} {}", self.id(), self.version()), &settings)
    }

    /// Makes a call with the `plugin` pointer. There is no result if it is switched off, before or during it.
    pub(crate) fn call<R>(&self, call: impl FnOnce(*mut c_void) -> R) -> Option<R> {
        self.failure().is_none().then(|| call(self.instance.plugin)).filter(|_| self.failure().is_none())
    }
}

impl Drop for Plugin {
    fn drop(&mut self) {
        if let Some(destroy) = self.instance.destroy {
            // SAFETY: every device keeps its plugin alive, so this is the last call.
            unsafe { destroy(self.instance.plugin) }
        }
    }
}
