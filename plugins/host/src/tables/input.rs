//! Gamepads.

use std::collections::BTreeSet;
use std::ffi::c_void;
use std::sync::Arc;

use oxops_plugin_abi::{self as abi, Buffer};
use oxops_port::gamepad::{Gamepads, PadEvent, PadId, Rumble};

use crate::Plugin;

/// How many pad ids each plugin has. Theirs count down from the top, well away from any platform's.
const IDS_EACH: u32 = 1 << 16;
const MAX_BURST: u32 = 4096;

/// The pads of one plugin.
pub(crate) struct Pads {
    plugin: Arc<Plugin>,
    table: abi::InputTable,
    device: *mut c_void,
    first_id: u32,
    /// To be unplugged if the plugin fails, so that no button stays down.
    connected: BTreeSet<u32>,
    burst: u32,
}

impl Pads {
    /// `place` tells this plugin's pads from those of others.
    pub(crate) fn open(plugin: &Arc<Plugin>, place: u32) -> Option<Result<Self, String>> {
        let (table, mut device) = (plugin.offered.input?, std::ptr::null_mut());
        let first_id = (!place).wrapping_mul(IDS_EACH);
        // They are made within the call, so that they are closed even if the plugin is switched off meanwhile.
        let opened = plugin.call(|instance| {
            // SAFETY: everything that is lent lasts for the call.
            let (is_open, reason) =
                Buffer::with_text(|error| unsafe { (table.open)(instance, &mut device, error) });
            let connected = BTreeSet::new();
            is_open
                .then(|| Self { plugin: plugin.clone(), table, device, first_id, connected, burst: 0 })
                .ok_or(reason)
        });
        Some(opened.unwrap_or_else(|| Err(plugin.why_off())))
    }

    fn next(&mut self) -> Option<PadEvent> {
        let mut event = abi::PadEvent::default();
        // SAFETY: the device is open, and on its own thread.
        if !self.plugin.call(|_| unsafe { (self.table.poll)(self.device, &mut event) })? {
            self.burst = 0;
            return None;
        }
        self.burst += 1;
        let renumbered = abi::PadEvent { pad: self.first_id | event.pad, ..event };
        let Some(valid) = renumbered.to_port().filter(|_| event.pad < IDS_EACH) else {
            self.plugin.switch_off(&format!("it gave an event that is out of range: {event:?}"));
            return None;
        };
        if self.burst > MAX_BURST {
            self.plugin.switch_off(&format!("it gave more than {MAX_BURST} events without a pause"));
        }
        match valid {
            PadEvent::Disconnected { pad } => self.connected.remove(&pad.0),
            _ => self.connected.insert(renumbered.pad),
        };
        Some(valid)
    }
}

impl Gamepads for Pads {
    fn poll_event(&mut self) -> Option<PadEvent> {
        self.next().or_else(|| {
            self.plugin.failure()?;
            Some(PadEvent::Disconnected { pad: PadId(self.connected.pop_first()?) })
        })
    }

    fn rumble(&mut self, pad: PadId, Rumble { heavy, light, milliseconds }: Rumble) {
        if self.connected.contains(&pad.0) {
            // SAFETY: the device is open, and on its own thread.
            self.plugin.call(|_| unsafe {
                (self.table.rumble)(self.device, pad.0 % IDS_EACH, heavy, light, milliseconds)
            });
        }
    }
}

impl Drop for Pads {
    fn drop(&mut self) {
        // SAFETY: this is the device's last use.
        unsafe { (self.table.close)(self.device) }
    }
}

struct Merged(Vec<Box<dyn Gamepads>>);

pub(crate) fn merged(platform: Box<dyn Gamepads>, plugins: &[Arc<Plugin>]) -> Box<dyn Gamepads> {
    let mut all = vec![platform];
    for (plugin, place) in plugins.iter().zip(0..) {
        match Pads::open(plugin, place) {
            Some(Ok(pads)) => all.push(Box::new(pads)),
            Some(Err(reason)) => tracing::warn!("no gamepads from the plugin `{}`: {reason}", plugin.id()),
            None => {}
        }
    }
    Box::new(Merged(all))
}

impl Gamepads for Merged {
    fn poll_event(&mut self) -> Option<PadEvent> {
        self.0.iter_mut().find_map(|pads| pads.poll_event())
    }

    fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        self.0.iter_mut().for_each(|pads| pads.rumble(pad, rumble));
    }
}
