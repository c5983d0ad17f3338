//! The ids by which points name each other, read as the game would: the first match wins.

use oxops_formats::pd1::{PLAYER_ID, Point, PointId, event, kind, mode, unsigned};

/// The id of whatever nothing needs to name, and the link that leads nowhere. The game has no such value, so
/// we never give it to a point that a link could lead to.
pub(crate) const NO_ID: PointId = -1;
/// The kind of a new enemy: a man in a suit.
pub(crate) const USUAL_ENEMY: i32 = 12;

/// What a point is, as far as links care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Human,
    /// The kind and team that humans share.
    Info,
    Pickup,
    Prop,
    Path,
    Event,
    Unknown,
}

impl Class {
    pub(crate) fn of(point: &Point) -> Self {
        match point.kind {
            kind::HUMAN | kind::LIGHT_HUMAN => Self::Human,
            kind::HUMAN_INFO => Self::Info,
            kind::PICKUP | kind::RANDOM_PICKUP => Self::Pickup,
            kind::PROP => Self::Prop,
            kind::PATH | kind::FORK => Self::Path,
            other if event::is_event(other) => Self::Event,
            _ => Self::Unknown,
        }
    }

    /// Whether links to it search all points, so that an earlier one of any class with its id hides it.
    pub(crate) fn is_chained(self) -> bool {
        matches!(self, Self::Path | Self::Event)
    }
}

/// One of a point's two parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    A,
    B,
}

impl Slot {
    pub(crate) fn get(self, point: &Point) -> i32 {
        if self == Self::A { point.a } else { point.b }
    }

    pub(crate) fn set(self, point: &mut Point, value: i32) {
        *(if self == Self::A { &mut point.a } else { &mut point.b }) = value;
    }
}

/// A parameter that names a point of some class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) slot: Slot,
    pub(crate) to: Class,
}

impl Link {
    pub(crate) const INFO: Self = Self { slot: Slot::A, to: Class::Info };
    pub(crate) const NEXT_STOP: Self = Self { slot: Slot::B, to: Class::Path };
    pub(crate) const NEXT_EVENT: Self = Self { slot: Slot::B, to: Class::Event };
}

/// The links of a point.
pub(crate) fn links(point: &Point) -> impl DoubleEndedIterator<Item = Link> + use<> {
    let (a, b) = match point.kind {
        kind::HUMAN | kind::LIGHT_HUMAN => (Some(Class::Info), Some(Class::Path)),
        kind::PATH if point.a == mode::FOLLOW => (None, Some(Class::Human)),
        kind::PATH => (None, Some(Class::Path)),
        kind::FORK => (Some(Class::Path), Some(Class::Path)),
        event::DEATH | event::ARRIVAL | event::CASE | event::CHANGE_TEAM => {
            (Some(Class::Human), Some(Class::Event))
        }
        event::RELEASE => (Some(Class::Path), Some(Class::Event)),
        event::DESTRUCTION => (Some(Class::Prop), Some(Class::Event)),
        event::TIMER | event::MESSAGE | event::ENGINE_CHECK => (None, Some(Class::Event)),
        _ => (None, None),
    };
    [(Slot::A, a), (Slot::B, b)].into_iter().filter_map(|(slot, to)| Some(Link { slot, to: to? }))
}

/// The look-ups that the game makes in a list of points.
pub(crate) struct Ids<'a> {
    pub(crate) points: &'a [Point],
    /// By id, the first point, human, info and prop.
    firsts: Vec<[Option<u32>; 4]>,
    /// By id, whether a human names it as its info.
    is_worn: Vec<bool>,
    player: Option<usize>,
}

fn row(id: PointId) -> usize {
    unsigned(id).into()
}

fn column(class: Class) -> usize {
    [Class::Human, Class::Info, Class::Prop].iter().position(|&own| own == class).map_or(0, |at| at + 1)
}

impl<'a> Ids<'a> {
    pub(crate) fn new(points: &'a [Point]) -> Self {
        let rows = points.iter().map(|point| row(point.id).max(row(point.a)) + 1).max().unwrap_or(0);
        let mut ids =
            Self { points, firsts: vec![[None; 4]; rows], is_worn: vec![false; rows], player: None };
        for (index, point) in points.iter().enumerate() {
            let class = Class::of(point);
            for column in [0, column(class)] {
                ids.firsts[row(point.id)][column].get_or_insert(index as u32);
            }
            if class == Class::Human {
                ids.is_worn[row(point.a)] = true;
                if point.id == PLAYER_ID || ids.player.is_none() {
                    ids.player = Some(index);
                }
            }
        }
        ids
    }

    /// The point of a class that an id leads to.
    pub(crate) fn find(&self, class: Class, id: PointId) -> Option<usize> {
        let index = self.firsts.get(row(id))?[column(class)]? as usize;
        (Class::of(&self.points[index]) == class).then_some(index)
    }

    /// Where a link of a point leads.
    pub(crate) fn follow(&self, index: usize, link: Link) -> Option<usize> {
        self.find(link.to, link.slot.get(&self.points[index]))
    }

    /// The human that the player starts as.
    pub(crate) fn player(&self) -> Option<usize> {
        self.player
    }

    /// The same, unless it is the player only for being the first.
    pub(crate) fn marked_player(&self) -> Option<usize> {
        self.player.filter(|&player| self.points[player].id == PLAYER_ID)
    }

    pub(crate) fn of_class(&self, class: Class) -> impl Iterator<Item = usize> {
        (0..self.points.len()).filter(move |&index| Class::of(&self.points[index]) == class)
    }

    /// A human's kind and team.
    pub(crate) fn role(&self, human: usize) -> (i32, i32) {
        self.follow(human, Link::INFO).map_or((0, 0), |info| (self.points[info].a, self.points[info].b))
    }

    /// Whether a point is the info of some human, and so is edited through that human and never shown.
    pub(crate) fn is_hidden(&self, index: usize) -> bool {
        let id = self.points[index].id;
        self.is_worn[row(id)] && self.find(Class::Info, id) == Some(index)
    }

    /// The points that the author sees.
    pub(crate) fn shown(&self) -> impl Iterator<Item = usize> {
        (0..self.points.len()).filter(|&index| !self.is_hidden(index))
    }

    /// The events that follow from one, itself included, each once.
    pub(crate) fn line_from(&self, first: usize) -> Vec<usize> {
        let mut line = vec![first];
        while let Some(&last) = line.last()
            && links(&self.points[last]).any(|link| link == Link::NEXT_EVENT)
            && let Some(next) = self.follow(last, Link::NEXT_EVENT).filter(|next| !line.contains(next))
        {
            line.push(next);
        }
        line
    }
}
