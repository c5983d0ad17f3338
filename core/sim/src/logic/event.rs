//! Something that has happened, as logic is told of it.

use super::{Class, Value, Word};
use crate::record::{Malformed, Reader, Stored, Writer};
use crate::{World, record};

/// The most events that can wait for their turn.
pub(super) const MAX_QUEUED: usize = 8192;
const MAX_FIELDS: usize = 4;

/// An event of the vocabulary, with a value for each of its fields.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// Which it is.
    pub word: &'static Word,
    values: [Value; MAX_FIELDS],
}

impl Event {
    pub(super) fn new(word: &'static Word, values: impl IntoIterator<Item = Value>) -> Self {
        let mut values = values.into_iter();
        Self { word, values: std::array::from_fn(|_| values.next().unwrap_or_default()) }
    }

    /// One for each of the word's parameters.
    pub fn values(&self) -> &[Value] {
        &self.values[..self.word.parameters.len()]
    }
}

impl World {
    /// Tells logic of an event: in this tick if the triggers have not finished yet, and else in the next.
    pub(crate) fn raise<const N: usize>(&mut self, name: &str, values: [Value; N]) {
        let word = Word::find(Class::Event, name).expect("only declared events are raised");
        debug_assert_eq!(N, word.parameters.len(), "{name}");
        if self.state.logic.queue.len() < MAX_QUEUED {
            self.state.logic.queue.push(Event::new(word, values));
        } else {
            self.note_runaway();
        }
    }
}

struct SavedEvent {
    name: String,
    values: Vec<Value>,
}

record!(SavedEvent { 0 name: String, 1 values: Vec<Value> });

impl Event {
    fn saved(&self) -> SavedEvent {
        SavedEvent { name: self.word.name.to_owned(), values: self.values().to_vec() }
    }
}

impl Stored for Event {
    fn blank() -> Self {
        Self::new(Word::find(Class::Event, "tick").expect("it is declared"), [])
    }

    fn is_blank(&self) -> bool {
        false
    }

    fn checksum(&self) -> u64 {
        self.saved().checksum()
    }

    fn write(&self, out: &mut Writer<'_>) {
        self.saved().write(out);
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        let SavedEvent { name, values } = SavedEvent::read(from)?;
        Ok(Self::new(Word::find(Class::Event, &name).ok_or(Malformed::UNKNOWN)?, values))
    }
}
