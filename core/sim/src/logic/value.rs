//! What words take and give.

use std::cmp::Ordering;
use std::fmt;

use glam::Vec3;

use crate::HumanId;
use crate::operators::Thing;

/// An argument, an answer, a field of an event, or what a variable holds.
#[derive(Clone, Debug, Default, PartialEq)]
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
    /// A human, a prop or the like.
    Thing(Thing),
    /// Several values.
    List(Vec<Value>),
    /// Values by key.
    Table(Vec<(String, Value)>),
}

impl Value {
    /// How deep lists and tables may lie in each other.
    pub const MAX_DEPTH: usize = 16;
    /// The most bytes in a text.
    pub const MAX_TEXT_BYTES: usize = 1024;
    /// The most parts in a value that the world keeps. Each 32 bytes of a text count as one.
    pub const MAX_PARTS: usize = 1024;

    /// A table with one key.
    pub fn keyed(key: &str, value: impl Into<Self>) -> Self {
        Self::Table(vec![(key.to_owned(), value.into())])
    }

    /// Whether a condition with this value holds: it does unless it is nothing, false, 0 or empty.
    pub fn is_true(&self) -> bool {
        match self {
            Self::None => false,
            Self::Flag(flag) => *flag,
            Self::Whole(_) | Self::Number(_) => self.as_number() != Some(0.0),
            Self::Text(text) => !text.is_empty(),
            Self::List(list) => !list.is_empty(),
            Self::Point(_) | Self::Thing(_) | Self::Table(_) => true,
        }
    }

    /// It, if it is a number of either kind.
    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Whole(whole) => Some(whole as f64),
            Self::Number(number) => Some(number.into()),
            _ => None,
        }
    }

    /// It, if it is a whole number.
    pub fn as_whole(&self) -> Option<i64> {
        match *self {
            Self::Whole(whole) => Some(whole),
            Self::Number(number) if libm::truncf(number) == number => Some(number as i64),
            _ => None,
        }
    }

    /// It, if it is a text.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its items if it is a list, none if it is nothing, and else itself.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(list) => list,
            Self::None => &[],
            one => std::slice::from_ref(one),
        }
    }

    /// Its key and its number, if it picks things as `{ human = 5 }` does.
    pub fn as_selector(&self) -> Option<(&str, i64)> {
        match self {
            Self::Table(table) if let [(key, Self::Whole(number))] = &table[..] => Some((key, *number)),
            _ => None,
        }
    }

    /// Visits what is no list: itself, or all that its lists hold.
    pub fn each_leaf(&mut self, visit: &mut dyn FnMut(&mut Self)) {
        match self {
            Self::List(list) => list.iter_mut().for_each(|item| item.each_leaf(visit)),
            leaf => visit(leaf),
        }
    }

    /// How it compares with another. Nothing counts as 0 beside a number, and as false beside a flag.
    pub(super) fn compare(&self, other: &Self) -> Option<Ordering> {
        let number = |value: &Self| if *value == Self::None { Some(0.0) } else { value.as_number() };
        match (self, other) {
            (Self::Flag(_), _) | (_, Self::Flag(_)) => Some(self.is_true().cmp(&other.is_true())),
            _ if let (Some(a), Some(b)) = (number(self), number(other)) => a.partial_cmp(&b),
            _ => (self == other).then_some(Ordering::Equal),
        }
    }

    /// How many parts it has, unless it lies deeper than `depth` or has a number that is not finite.
    pub(crate) fn parts(&self, depth: usize) -> Option<usize> {
        Some(match self {
            Self::Number(number) => number.is_finite().then_some(1)?,
            Self::Point(point) => point.is_finite().then_some(1)?,
            Self::Text(text) => 1 + text.len() / 32,
            Self::List(list) => {
                let depth = depth.checked_sub(1)?;
                1 + list.iter().map(|item| item.parts(depth)).sum::<Option<usize>>()?
            }
            Self::Table(table) => {
                let depth = depth.checked_sub(1)?;
                let entry = |(key, item): &(String, Self)| Some(1 + key.len() / 32 + item.parts(depth)?);
                1 + table.iter().map(entry).sum::<Option<usize>>()?
            }
            _ => 1,
        })
    }

    /// Whether the world may keep it.
    pub(crate) fn can_be_kept(&self) -> bool {
        self.parts(Self::MAX_DEPTH).is_some_and(|parts| parts <= Self::MAX_PARTS)
    }

    /// As it stands in a text for players: without quotes, and nothing as 0.
    pub fn to_words(&self) -> String {
        match self {
            Self::None => "0".to_owned(),
            Self::Text(text) => text.clone(),
            other => other.to_string(),
        }
    }
}

/// As a sidecar would have it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => out.write_str("nothing"),
            Self::Flag(flag) => write!(out, "{flag}"),
            Self::Whole(whole) => write!(out, "{whole}"),
            Self::Number(number) => write!(out, "{number}"),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::Point(Vec3 { x, y, z }) => write!(out, "[{x}, {y}, {z}]"),
            Self::Thing(thing) => write!(out, "{thing}"),
            Self::List(list) => {
                write!(out, "[{}]", list.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Table(table) => {
                let entry = |(key, value): &(String, Self)| format!("{} = {value}", key.escape_debug());
                write!(out, "{{ {} }}", table.iter().map(entry).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

macro_rules! conversions {
    ($($from:ty: |$value:pat_param| $to:expr;)*) => {$(
        impl From<$from> for Value {
            fn from($value: $from) -> Self {
                $to
            }
        }
    )*};
}

conversions! {
    (): |()| Self::None;
    bool: |flag| Self::Flag(flag);
    i8: |whole| Self::Whole(whole.into());
    u8: |whole| Self::Whole(whole.into());
    u16: |whole| Self::Whole(whole.into());
    i32: |whole| Self::Whole(whole.into());
    u32: |whole| Self::Whole(whole.into());
    i64: |whole| Self::Whole(whole);
    f32: |number| Self::Number(number);
    &str: |text| Self::Text(text.to_owned());
    String: |text| Self::Text(text);
    Vec3: |point| Self::Point(point);
    Thing: |thing| Self::Thing(thing);
    HumanId: |human| Self::Thing(Thing::Human(human));
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Value {
    fn from(list: Vec<T>) -> Self {
        Self::List(list.into_iter().map(Into::into).collect())
    }
}
