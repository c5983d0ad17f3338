//! The vocabulary, for rules that act through it and widgets that ask.

use std::ffi::c_void;
use std::sync::Arc;

use oxops_plugin_abi::{self as abi, Buffer, Bytes, ValueStore};
use oxops_sim::logic::{Class, Refusal, Value, Word};
use oxops_sim::operators::Thing;
use oxops_sim::record::{decode, encode};
use oxops_sim::rules::Rules;
use oxops_sim::show::Kind;
use oxops_sim::{PluginRules, World};
use oxops_toml::did_you_mean;

use super::play::{MAX_STATE_BYTES, Named};
use super::world::{inward, outward, show};
use crate::Plugin;
use crate::library::{is_id, line};

/// In the arguments of one call.
const MAX_PARTS: usize = 1 << 16;

/// A table, with the game mode that it has said it is.
pub(super) struct Rule(Named<abi::LogicTable>, Option<String>);

pub(crate) fn rule(plugin: &Arc<Plugin>) -> Option<Arc<dyn PluginRules>> {
    Some(Arc::new(Rule(Named::new(plugin, plugin.offered.logic?), plugin.mode())))
}

impl Plugin {
    /// The game mode that it is, if it is one.
    pub fn mode(&self) -> Option<String> {
        let table = self.offered.logic?;
        // SAFETY: the buffer lasts for the call.
        let (is_one, name) =
            self.call(|plugin| Buffer::with_text(|name| unsafe { (table.mode)(plugin, name) }))?;
        if is_one && !is_id(&name) {
            self.switch_off(&format!(
                "its mode {name:?} is not named in small letters, digits and underscores"
            ));
            return None;
        }
        is_one.then_some(name)
    }
}

impl Rules for Rule {
    type State = Vec<u8>;
}

impl PluginRules for Rule {
    fn id(&self) -> &str {
        &self.0.name
    }

    fn mode(&self) -> Option<&str> {
        self.1.as_deref()
    }

    fn act(&self, world: &mut World, state: &mut Vec<u8>) {
        let (Named { plugin, table, .. }, world) = (&self.0, std::ptr::from_mut(world));
        let mut context = LogicContext { plugin, world, may_act: true, store: ValueStore::default() };
        // SAFETY: everything that is lent lasts for the call, and the world changes only between its callbacks.
        plugin.call(|plugin| unsafe {
            let (shown, logic) = (show(world.cast_const()), context.logic());
            Buffer::lend(state, MAX_STATE_BYTES, |state| (table.tick)(plugin, &shown, &logic, state));
        });
    }
}

/// What the callbacks of one [`abi::Logic`] work on.
pub(super) struct LogicContext<'a> {
    plugin: &'a Plugin,
    world: *mut World,
    may_act: bool,
    /// What the last answer points to.
    store: ValueStore,
}

impl<'a> LogicContext<'a> {
    /// One that only reads.
    pub(super) fn reading(plugin: &'a Plugin, world: &'a World) -> Self {
        Self {
            plugin,
            world: std::ptr::from_ref(world).cast_mut(),
            may_act: false,
            store: ValueStore::default(),
        }
    }

    /// The callbacks, which are good while it stays where it is.
    pub(super) fn logic(&mut self) -> abi::Logic {
        abi::Logic { context: std::ptr::from_mut(self).cast(), call, event, published }
    }

    /// The arguments must be values that the plugin has lent for this call.
    unsafe fn answer(&mut self, name: &str, arguments: &[abi::Value]) -> Result<Value, Refusal> {
        let words = || Word::all().filter(|word| word.class != Class::Event && !word.is_clock());
        let found = Word::find(Class::Query, name).or_else(|| Word::find(Class::Command, name));
        let word = found.ok_or_else(|| {
            Refusal(format!(
                "there is no query or command `{name}`{}",
                did_you_mean(name, words().map(|it| it.name))
            ))
        })?;
        // SAFETY: the world lasts for the call, and nothing changes it during a callback but that callback.
        let mut reader = Reader { world: unsafe { &*self.world }, parts: 0 };
        let (mut in_order, mut by_name) = (Vec::new(), Vec::new());
        for argument in arguments {
            // SAFETY: as the caller promises.
            let (key, value) = unsafe { (line(argument.name), reader.read(argument, Value::MAX_DEPTH)) };
            let value = value.map_err(|why| Refusal(format!("{name}: {why}")))?;
            if key.is_empty() { in_order.push(value) } else { by_name.push((key, value)) }
        }
        let arguments = word.bind(in_order, by_name)?;
        match word.class {
            // SAFETY: only a context that was made from a world to change may act.
            Class::Command if self.may_act => unsafe { &mut *self.world }.act(word, &arguments),
            Class::Command => Err(Refusal(format!("{name}: a widget cannot give commands"))),
            _ => reader.world.ask(word, &arguments),
        }
    }
}

struct Reader<'a> {
    world: &'a World,
    parts: usize,
}

impl Reader<'_> {
    /// `value` must be one that the plugin has lent for this call.
    unsafe fn read(&mut self, value: &abi::Value, depth: usize) -> Result<Value, String> {
        self.parts += 1;
        if self.parts > MAX_PARTS || depth == 0 {
            return Err(format!("arguments may lie {} deep and have {MAX_PARTS} parts", Value::MAX_DEPTH));
        }
        // SAFETY: as the caller promises, for the fields that the kind names.
        unsafe {
            let items = || abi::slice(value.items, value.len).iter();
            Ok(match value.kind {
                abi::VALUE_NONE => Value::None,
                abi::VALUE_FLAG => Value::Flag(value.whole != 0),
                abi::VALUE_WHOLE => Value::Whole(value.whole),
                abi::VALUE_NUMBER => Value::Number(value.number),
                abi::VALUE_TEXT => Value::Text(value.bytes.to_text().into()),
                abi::VALUE_POINT => Value::Point(inward(value.point)),
                // An empty slot is nobody, and not an argument that is left out, which may mean everybody.
                abi::VALUE_HUMAN => {
                    let human =
                        usize::try_from(value.whole).ok().and_then(|slot| self.world.humans().id_at(slot));
                    human.map_or(Value::List(Vec::new()), Value::from)
                }
                abi::VALUE_THING => decode::<Thing>(value.bytes.as_slice(), 0)
                    .map_err(|_| "a thing's handle is damaged")?
                    .into(),
                abi::VALUE_LIST => {
                    Value::List(items().map(|it| self.read(it, depth - 1)).collect::<Result<_, _>>()?)
                }
                abi::VALUE_TABLE => {
                    let entry = |it: &abi::Value| Ok((line(it.name), self.read(it, depth - 1)?));
                    Value::Table(items().map(entry).collect::<Result<_, String>>()?)
                }
                kind => return Err(format!("{kind} is no kind of value")),
            })
        }
    }
}

/// A value's C form, which points into `store`.
fn lend(value: &Value, world: &World, store: &mut ValueStore) -> abi::Value {
    let of = |kind| abi::Value { kind, ..abi::Value::NONE };
    match *value {
        Value::None => abi::Value::NONE,
        Value::Flag(flag) => abi::Value { whole: flag.into(), ..of(abi::VALUE_FLAG) },
        Value::Whole(whole) => abi::Value { whole, ..of(abi::VALUE_WHOLE) },
        Value::Number(number) => abi::Value { number, ..of(abi::VALUE_NUMBER) },
        Value::Text(ref text) => abi::Value { bytes: store.bytes(text.as_str()), ..of(abi::VALUE_TEXT) },
        Value::Point(point) => abi::Value { point: outward(point), ..of(abi::VALUE_POINT) },
        // Its slot may be another's by now.
        Value::Thing(Thing::Human(human)) if world.humans().get(human).is_none() => abi::Value::NONE,
        Value::Thing(Thing::Human(human)) => {
            abi::Value { whole: human.slot() as i64, ..of(abi::VALUE_HUMAN) }
        }
        Value::Thing(thing) => abi::Value { bytes: store.bytes(encode(&thing)), ..of(abi::VALUE_THING) },
        Value::List(ref items) => {
            let items = items.iter().map(|item| lend(item, world, store)).collect();
            store.holding(abi::VALUE_LIST, items)
        }
        Value::Table(ref entries) => {
            lend_table(entries.iter().map(|(key, item)| (key.as_str(), item)), world, store)
        }
    }
}

fn lend_table<'a>(
    entries: impl Iterator<Item = (&'a str, &'a Value)>,
    world: &World,
    store: &mut ValueStore,
) -> abi::Value {
    let items = entries
        .map(|(key, item)| abi::Value { name: store.bytes(key), ..lend(item, world, store) })
        .collect();
    store.holding(abi::VALUE_TABLE, items)
}

unsafe extern "C" fn call(
    context: *mut c_void,
    word: Bytes,
    arguments: *const abi::Value,
    len: usize,
    room: *mut abi::Value,
) -> bool {
    // SAFETY: the context is that of the call in progress, and the plugin lends the rest for this one. The last
    // answer may be among the arguments, so it is kept until they have been read.
    unsafe {
        let context = &mut *context.cast::<LogicContext>();
        let answer = context.answer(&line(word), abi::slice(arguments, len));
        let is_done = answer.is_ok();
        let answer = answer.unwrap_or_else(|refusal| {
            let why = refusal.0.replace(char::is_control, " ");
            context.plugin.warn_once(&format!("made a call that was refused: {why}"));
            refusal.0.into()
        });
        context.store.clear();
        room.write(lend(&answer, &*context.world, &mut context.store));
        is_done
    }
}

unsafe extern "C" fn event(context: *mut c_void, index: u32, room: *mut abi::Value) -> bool {
    // SAFETY: as in `call`.
    let (LogicContext { store, .. }, world) =
        unsafe { (&mut *context.cast(), &*(*context.cast::<LogicContext>()).world) };
    let Some(event) = world.logic_events().get(index as usize) else { return false };
    store.clear();
    let fields = event.word.parameters.iter().map(|field| field.name).zip(event.values());
    // SAFETY: the plugin passes room for the event.
    unsafe {
        room.write(abi::Value { name: Bytes::text(event.word.name), ..lend_table(fields, world, store) })
    };
    true
}

unsafe extern "C" fn published(context: *mut c_void, name: Bytes, room: *mut Bytes) -> bool {
    // SAFETY: as in `call`. The text is the world's, and stays until a command changes that.
    unsafe {
        let entry = (*(*context.cast::<LogicContext>()).world).show().get(Kind::Public, &name.to_text());
        entry.map(|entry| room.write(Bytes::text(&entry.text))).is_some()
    }
}
