//! What the words of the vocabulary take and give.

use crate::Vec3;
use crate::abi::{self, Bytes, ValueStore};

/// An argument, an answer or a field of an event. `into` makes one of most things.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing: an argument that is left out, or a thing that is not there.
    #[default]
    None,
    /// True or false.
    Flag(bool),
    /// A whole number.
    Whole(i64),
    /// Any other.
    Number(f32),
    /// Words, or a name.
    Text(String),
    /// A place or a velocity.
    Point(Vec3),
    /// The human in a slot.
    Human(u32),
    /// Any other thing. Its bytes may be compared, kept in a [`State`](crate::State) and given back.
    Thing(Vec<u8>),
    /// Several values.
    List(Vec<Value>),
    /// Values by key.
    Table(Vec<(String, Value)>),
}

impl Value {
    /// A table with one key, such as `{ team = 1 }`.
    pub fn keyed(key: &str, value: impl Into<Self>) -> Self {
        Self::Table(vec![(key.to_owned(), value.into())])
    }

    /// What a table has under a key, or else nothing.
    pub fn get(&self, key: &str) -> &Self {
        const NOTHING: &Value = &Value::None;
        let Self::Table(entries) = self else { return NOTHING };
        entries.iter().find(|(other, _)| other == key).map_or(NOTHING, |(_, value)| value)
    }

    /// What a list holds, or else nothing.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// It, if it is a whole number.
    pub fn whole(&self) -> Option<i64> {
        if let Self::Whole(whole) = *self { Some(whole) } else { None }
    }

    /// It, if it is a number of either kind.
    pub fn number(&self) -> Option<f32> {
        if let Self::Number(number) = *self { Some(number) } else { self.whole().map(|whole| whole as f32) }
    }

    /// It, if it is a text.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// It, if it is a point.
    pub fn point(&self) -> Option<Vec3> {
        if let Self::Point(point) = *self { Some(point) } else { None }
    }

    /// The slot, if it is a human.
    pub fn human(&self) -> Option<u32> {
        if let Self::Human(slot) = *self { Some(slot) } else { None }
    }

    /// Its C form, which points into it and into `store`.
    pub(crate) fn lend(&self, name: &str, store: &mut ValueStore) -> abi::Value {
        let of = |kind| abi::Value { kind, ..abi::Value::NONE };
        let value = match self {
            Self::None => abi::Value::NONE,
            &Self::Flag(flag) => abi::Value { whole: flag.into(), ..of(abi::VALUE_FLAG) },
            &Self::Whole(whole) => abi::Value { whole, ..of(abi::VALUE_WHOLE) },
            &Self::Number(number) => abi::Value { number, ..of(abi::VALUE_NUMBER) },
            Self::Text(text) => abi::Value { bytes: Bytes::text(text), ..of(abi::VALUE_TEXT) },
            &Self::Point(point) => abi::Value { point, ..of(abi::VALUE_POINT) },
            &Self::Human(slot) => abi::Value { whole: slot.into(), ..of(abi::VALUE_HUMAN) },
            Self::Thing(handle) => abi::Value { bytes: Bytes::new(handle), ..of(abi::VALUE_THING) },
            Self::List(items) => {
                let items = items.iter().map(|item| item.lend("", store)).collect();
                store.holding(abi::VALUE_LIST, items)
            }
            Self::Table(entries) => {
                let items = entries.iter().map(|(key, item)| item.lend(key, store)).collect();
                store.holding(abi::VALUE_TABLE, items)
            }
        };
        abi::Value { name: Bytes::text(name), ..value }
    }

    /// A copy of one that the host has just given.
    pub(crate) unsafe fn copy(value: &abi::Value) -> Self {
        // SAFETY: the host's values are whole, and last until its next call.
        unsafe {
            let items = abi::slice(value.items, value.len).iter();
            match value.kind {
                abi::VALUE_FLAG => Self::Flag(value.whole != 0),
                abi::VALUE_WHOLE => Self::Whole(value.whole),
                abi::VALUE_NUMBER => Self::Number(value.number),
                abi::VALUE_TEXT => Self::Text(value.bytes.to_text().into()),
                abi::VALUE_POINT => Self::Point(value.point),
                abi::VALUE_HUMAN => Self::Human(value.whole as u32),
                abi::VALUE_THING => Self::Thing(value.bytes.as_slice().into()),
                abi::VALUE_LIST => Self::List(items.map(|item| Self::copy(item)).collect()),
                abi::VALUE_TABLE => {
                    Self::Table(items.map(|it| (it.name.to_text().into(), Self::copy(it))).collect())
                }
                _ => Self::None,
            }
        }
    }
}

macro_rules! conversions {
    ($($from:ty: |$value:ident| $to:expr;)*) => {$(
        impl From<$from> for Value {
            fn from($value: $from) -> Self {
                $to
            }
        }
    )*};
}

conversions! {
    bool: |flag| Self::Flag(flag);
    i32: |whole| Self::Whole(whole.into());
    i64: |whole| Self::Whole(whole);
    usize: |count| Self::Whole(count.try_into().unwrap_or(i64::MAX));
    f32: |number| Self::Number(number);
    &str: |text| Self::Text(text.to_owned());
    String: |text| Self::Text(text);
    Vec3: |point| Self::Point(point);
    &crate::Human: |human| Self::Human(human.slot);
    &Value: |value| value.clone();
}

impl<T: Into<Self>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
