//! What a plugin can ask of the host: its settings, the log, and to be switched off.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use oxops_plugin_abi::{self as abi, Bytes};
use toml::Value;

use crate::library::line;

/// The most warnings that are logged of one plugin.
const MAX_WARNINGS: usize = 20;

struct Setting {
    items: Vec<String>,
    was_asked_for: AtomicBool,
}

pub(crate) struct Services {
    host: abi::Host,
    id: String,
    settings: BTreeMap<String, Setting>,
    failure: OnceLock<String>,
    /// The host's warnings about it.
    warned: Mutex<BTreeSet<String>>,
    /// The first of its own.
    said: Mutex<BTreeSet<String>>,
}

// SAFETY: the only pointer is the host's context, which is this struct.
unsafe impl Send for Services {}
// SAFETY: likewise.
unsafe impl Sync for Services {}

impl Services {
    pub(crate) fn new(id: &str, settings: &toml::Table) -> Arc<Self> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let setting_of = |value: &Value| Setting {
            items: value.as_array().map_or_else(|| vec![text(value)], |list| list.iter().map(text).collect()),
            was_asked_for: AtomicBool::new(false),
        };
        Arc::new_cyclic(|this: &std::sync::Weak<Self>| Self {
            host: abi::Host {
                minor: abi::MINOR,
                context: this.as_ptr().cast_mut().cast(),
                log,
                setting,
                fail,
                table,
            },
            id: id.to_owned(),
            settings: settings.iter().map(|(key, value)| (key.clone(), setting_of(value))).collect(),
            failure: OnceLock::new(),
            warned: Mutex::default(),
            said: Mutex::default(),
        })
    }

    pub(crate) fn host(&self) -> &abi::Host {
        &self.host
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.get().map(String::as_str)
    }

    pub(crate) fn switch_off(&self, reason: &str) {
        if self.failure.set(reason.to_owned()).is_ok() {
            tracing::warn!("the plugin `{}` is switched off: {reason}", self.id);
        }
    }

    pub(crate) fn warn_once(&self, deed: &str) {
        if remember(&self.warned, deed) {
            tracing::warn!("the plugin `{}` {deed}", self.id);
        }
    }

    pub(crate) fn warn_of_unknown_keys(&self) {
        self.unknown_keys().for_each(|warning| tracing::warn!("{warning}"));
    }

    fn unknown_keys(&self) -> impl Iterator<Item = String> {
        let unknown = self.settings.iter().filter(|(_, it)| !it.was_asked_for.load(Ordering::Relaxed));
        unknown.map(|(key, _)| {
            format!("`plugin.{0}.{key}` does nothing: the plugin `{0}` has no such setting", self.id)
        })
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let deeds =
            [&self.warned, &self.said].map(|it| it.lock().unwrap_or_else(PoisonError::into_inner).clone());
        self.unknown_keys().chain(deeds.iter().flatten().map(|deed| format!("it {deed}"))).collect()
    }
}

/// Whether a warning is new, and there was room for it.
fn remember(warnings: &Mutex<BTreeSet<String>>, deed: &str) -> bool {
    let mut warnings = warnings.lock().unwrap_or_else(PoisonError::into_inner);
    warnings.len() < MAX_WARNINGS && !warnings.contains(deed) && warnings.insert(deed.to_owned())
}

unsafe extern "C" fn log(context: *mut c_void, level: u32, text: Bytes) {
    // SAFETY: the context is the services, which outlive the instance, and the text lasts for the call.
    let (Services { id, said, .. }, text) = unsafe { (&*context.cast(), line(text)) };
    match level {
        abi::LOG_WARN => {
            remember(said, &format!("says: {text}"));
            tracing::warn!("the plugin `{id}` says: {text}");
        }
        abi::LOG_INFO => tracing::info!("the plugin `{id}` says: {text}"),
        _ => tracing::debug!("the plugin `{id}` says: {text}"),
    }
}

unsafe extern "C" fn setting(context: *mut c_void, key: Bytes, index: usize, value: *mut Bytes) -> bool {
    // SAFETY: as in `log`.
    let (Services { settings, .. }, key) = unsafe { (&*context.cast(), key.to_text()) };
    let Some(setting) = settings.get(&*key) else { return false };
    setting.was_asked_for.store(true, Ordering::Relaxed);
    // SAFETY: the plugin passes room for the value.
    setting.items.get(index).map(|item| unsafe { value.write(Bytes::text(item)) }).is_some()
}

unsafe extern "C" fn fail(context: *mut c_void, reason: Bytes) {
    // SAFETY: as in `log`.
    unsafe { (*context.cast::<Services>()).switch_off(&line(reason)) }
}

extern "C" fn table(_context: *mut c_void, _name: Bytes) -> *const c_void {
    std::ptr::null()
}
