//! The tables that speak the vocabulary of triggers and scripts: rules that act at once, and widgets that ask.

use std::ffi::c_void;

use crate::{Buffer, Bytes, Canvas, Vec3, World};

declare! {
    constants {
        /// The name of `LogicTable`.
        LOGIC_TABLE: &str = "oxops.logic/1";
        /// The name of `WidgetTable`.
        WIDGET_TABLE: &str = "oxops.widget/1";

        /// What a `Value` is: nothing,
        VALUE_NONE: u32 = 0;
        /// true or false, as 1 or 0 in `whole`,
        VALUE_FLAG: u32 = 1;
        /// `whole`,
        VALUE_WHOLE: u32 = 2;
        /// `number`,
        VALUE_NUMBER: u32 = 3;
        /// the text in `bytes`,
        VALUE_TEXT: u32 = 4;
        /// `point`,
        VALUE_POINT: u32 = 5;
        /// the human in slot `whole`,
        VALUE_HUMAN: u32 = 6;
        /// any other thing, for which `bytes` is a handle that may be compared, kept in a state and given back,
        VALUE_THING: u32 = 7;
        /// `items`,
        VALUE_LIST: u32 = 8;
        /// or `items` that each have a `name`.
        VALUE_TABLE: u32 = 9;
    }

    /// An argument, an answer or an event. Only the fields that its kind names are read. One that the host gives
    /// lasts until the plugin's next call of the same `Logic`. One that the plugin gives may lie 16 deep, and have
    /// 65536 parts.
    struct Value {
        /// A `VALUE_`.
        kind: u32,
        /// A number.
        number: f32,
        /// A whole number.
        whole: i64,
        /// A place or a velocity.
        point: Vec3,
        /// Its key in a table, or the parameter that an argument is for. Arguments without one come first, in order.
        name: Bytes,
        /// A text or a handle.
        bytes: Bytes,
        /// What a list or a table holds. It may be null if that is nothing.
        items: *const Value,
        /// How many they are.
        len: usize,
    }

    /// The queries, events and commands that the manual lists, by their names. Later versions have more of them.
    struct Logic {
        /// The host's.
        context: *mut c_void,
        /// Answers a query, or carries out a command at once. If it is refused, the answer is why, as a text.
        call: unsafe extern "C" fn(context: *mut c_void, word: Bytes, arguments: *const Value, len: usize, answer: *mut Value) -> bool,
        /// Gives event `index` of the latest tick, as a table of its fields whose own `name` is the event's, or returns
        /// false if there are no more.
        event: unsafe extern "C" fn(context: *mut c_void, index: u32, event: *mut Value) -> bool,
        /// Gives the text that the command `publish` has put under a name, or returns false if there is none.
        published: unsafe extern "C" fn(context: *mut c_void, name: Bytes, text: *mut Bytes) -> bool,
    }

    /// A game rule. What `RulesTable` says of determinism holds here too.
    struct LogicTable {
        /// The size of this struct.
        size: usize,
        /// Writes the name of the game mode that it is, which is formed like an id, or returns false if it is a rule
        /// for every game. The answer never changes.
        mode: unsafe extern "C" fn(plugin: *mut c_void, name: *mut Buffer) -> bool,
        /// Called near the end of every tick. `state` starts empty. The callbacks of `world` see what commands have
        /// done, but its other fields do not.
        tick: unsafe extern "C" fn(plugin: *mut c_void, world: *const World, logic: *const Logic, state: *mut Buffer),
    }

    /// What the player sees in one frame.
    struct Scene {
        /// The host's.
        context: *mut c_void,
        /// Where the camera is.
        position: Vec3,
        /// The way that it faces.
        yaw: f32,
        /// How far up it looks.
        pitch: f32,
        /// Its vertical field of view.
        fov: f32,
        /// Gives the pixel at which a point appears, which may be off the screen, or returns false if the point is
        /// behind the camera.
        project: unsafe extern "C" fn(context: *mut c_void, point: Vec3, x: *mut f32, y: *mut f32) -> bool,
        /// Stretches a picture over a rectangle, multiplied by a colour, or returns false if it cannot be read. `file` is
        /// a PNG or the like, which is read only the first time that its name is used. If it is empty, the name is
        /// a path in the game data. A mission may have 256 names.
        picture: unsafe extern "C" fn(context: *mut c_void, name: Bytes, file: Bytes, x: f32, y: f32, width: f32, height: f32, colour: u32) -> bool,
    }

    /// Draws over the HUD.
    struct WidgetTable {
        /// The size of this struct.
        size: usize,
        /// Called once a frame. `logic` refuses commands. Online it knows only what the server has sent: things that
        /// are near, scores and what is published, but no events or variables.
        draw: unsafe extern "C" fn(plugin: *mut c_void, world: *const World, player: u32, logic: *const Logic, scene: *const Scene, canvas: *const Canvas),
    }
}

impl Value {
    /// Nothing, with no name.
    pub const NONE: Self = Self {
        kind: VALUE_NONE,
        number: 0.0,
        whole: 0,
        point: Vec3::new(0.0, 0.0, 0.0),
        name: Bytes::EMPTY,
        bytes: Bytes::EMPTY,
        items: std::ptr::null(),
        len: 0,
    };
}

/// Holds what [`Value`]s point to, until it is cleared or dropped.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct ValueStore {
    bytes: Vec<Vec<u8>>,
    items: Vec<Vec<Value>>,
}

impl ValueStore {
    pub fn bytes(&mut self, bytes: impl Into<Vec<u8>>) -> Bytes {
        self.bytes.push(bytes.into());
        Bytes::new(&self.bytes[self.bytes.len() - 1])
    }

    /// A list or a table.
    pub fn holding(&mut self, kind: u32, items: Vec<Value>) -> Value {
        self.items.push(items);
        let items = &self.items[self.items.len() - 1];
        Value { kind, items: items.as_ptr(), len: items.len(), ..Value::NONE }
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.items.clear();
    }
}
