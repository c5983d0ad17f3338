//! From the values that name things and places to those.

use glam::{Vec3, Vec3A};
use oxops_toml::did_you_mean;

use super::{Refusal, Row, Type, Value, state};
use crate::groups::{Group, Placement};
use crate::math::raised;
use crate::operators::{Thing, Zone};
use crate::show::{Anchor, Audience};
use crate::{Human, HumanId, PlayerId, World};

/// The keys of the tables that pick things by a number: each with its type, and what it picks.
pub const SELECTORS: &[(&str, Type, &str)] = &[
    ("human", Type::Id, "the humans with that id"),
    ("team", Type::Team, "the humans of that team"),
    ("player", Type::Whole(0, PlayerId::LIMIT as i64 - 1), "the human of that player, counted from 0"),
    ("prop", Type::Id, "the props with that id"),
    ("weapon", Type::Id, "the weapons that points with that id have placed"),
    ("pickup", Type::Kind(Row::Weapon), "the weapons of that kind"),
    ("point", Type::Id, "the points with that id"),
    ("block", Type::Whole(0, u16::MAX as i64), "that block of the map, counted from 0"),
    ("crystal", Type::Whole(0, u16::MAX as i64), "that crystal, counted from 0"),
];

/// The names that every mission has, with what each means.
pub const CROWDS: &[(&str, &str)] = &[
    ("players", "the humans that players have"),
    ("humans", "everybody"),
    ("enemies", "those who are not on the players' team"),
    ("allies", "those who are on it, and are no players"),
    ("props", "every prop"),
    ("pickups", "every weapon that nobody carries"),
];

/// Half of a human's height.
pub(super) const WAIST: f32 = 10.0;

/// One of what a value names.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Thing(Thing),
    Zone(Zone),
    /// Something of the map, by the box around it.
    Solid(Vec3, Vec3),
    Spot(Location),
}

/// Humans who can be told by a glance at each, which spares filters and counts from listing them.
#[derive(Clone, Copy)]
pub(super) enum Crowd {
    All,
    Id(i64),
    Team(i64),
    EnemiesOf(i8),
    AlliesIn(i8),
}

impl Crowd {
    #[inline]
    pub(super) fn has(self, human: &Human) -> bool {
        match self {
            Self::All => true,
            Self::Id(id) => i64::from(human.point_id) == id,
            Self::Team(team) => i64::from(human.team) == team,
            Self::EnemiesOf(team) => human.team != team,
            Self::AlliesIn(team) => human.team == team && human.player.is_none(),
        }
    }

    /// How many of them are alive.
    pub(super) fn count(self, world: &World) -> usize {
        let counted = |is_wanted: &dyn Fn(i8) -> bool| {
            world
                .state
                .logic
                .seen
                .teams
                .iter()
                .filter(|it| is_wanted(it.team))
                .map(|it| it.alive as usize)
                .sum()
        };
        let living = || world.humans().values().filter(|human| human.is_alive());
        match (self, world.scratch.logic.has_head_counts) {
            (Self::All, true) => counted(&|_| true),
            (Self::Team(wanted), true) => counted(&|team| i64::from(team) == wanted),
            (Self::EnemiesOf(home), true) => counted(&|team| team != home),
            (Self::AlliesIn(home), _) => living().filter(|human| Self::AlliesIn(home).has(human)).count(),
            _ => living().filter(|human| self.has(human)).count(),
        }
    }
}

/// A place, and the way that whatever is there faces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Location {
    pub(super) position: Vec3,
    pub(super) yaw: f32,
}

impl From<Vec3> for Location {
    fn from(position: Vec3) -> Self {
        Self { position, yaw: 0.0 }
    }
}

#[inline]
pub(super) fn is_in(zone: &Zone, human: &Human) -> bool {
    zone.touches(raised(human.position, WAIST), WAIST)
}

impl World {
    /// Visits all that an accepted value names, the dead and the destroyed too.
    pub(super) fn each(&self, value: &Value, visit: &mut impl FnMut(Item)) -> Result<(), Refusal> {
        match value {
            _ if let Some(crowd) = self.crowd(value) => {
                let members = self.humans().iter().filter(|(_, human)| crowd.has(human));
                members.for_each(|(id, _)| visit(Item::Thing(Thing::Human(id))));
            }
            Value::Thing(thing) => visit(Item::Thing(*thing)),
            Value::Point(point) => visit(Item::Spot((*point).into())),
            Value::List(list) => return list.iter().try_for_each(|item| self.each(item, visit)),
            Value::Text(name) => return self.each_named(name, visit),
            Value::Table(table) if let [(key, Value::Whole(number))] = &table[..] => {
                self.each_selected(key, *number, visit);
            }
            _ => {}
        }
        Ok(())
    }

    /// The crowd that a value names, if it is one.
    pub(super) fn crowd(&self, value: &Value) -> Option<Crowd> {
        Some(match (value.as_selector(), value.as_text()) {
            (Some(("human", id)), _) => Crowd::Id(id),
            (Some(("team", team)), _) => Crowd::Team(team),
            (_, Some("humans")) => Crowd::All,
            (_, Some("enemies")) => Crowd::EnemiesOf(self.home_team()),
            (_, Some("allies")) => Crowd::AlliesIn(self.home_team()),
            _ => return None,
        })
    }

    fn each_named(&self, name: &str, visit: &mut impl FnMut(Item)) -> Result<(), Refusal> {
        let mut thing = |thing| visit(Item::Thing(thing));
        match name {
            _ if let Some(value) = self.program.names.get(name) => {
                self.each(value, visit)?;
                self.tagged(name).iter().for_each(|&thing| visit(Item::Thing(thing)));
            }
            "players" => self.players().for_each(|(_, player)| thing(Thing::Human(player.human))),
            "props" => self.props().iter().for_each(|(id, _)| thing(Thing::Prop(id))),
            "pickups" => {
                let lying = self.weapons().iter().filter(|(_, weapon)| weapon.pickup.is_some());
                lying.for_each(|(id, _)| thing(Thing::Pickup(id)));
            }
            _ if let Some(zone) = self.program.zones.get(name) => visit(Item::Zone(*zone)),
            _ if let Some(group) = self.group_named(name) => thing(Thing::Group(group.id())),
            _ if let Some(things) = state::entry(&self.state.logic.tags, name) => {
                things.iter().copied().for_each(thing);
            }
            _ => {
                let declared = self.program.names.keys().chain(self.program.zones.keys()).map(String::as_str);
                let declared = declared.chain(self.groups().iter().map(Group::name));
                let hint = did_you_mean(name, declared.chain(CROWDS.iter().map(|&(name, _)| name)));
                return Err(Refusal(format!("nothing is called {name:?}{hint}")));
            }
        }
        Ok(())
    }

    fn tagged(&self, name: &str) -> &[Thing] {
        state::entry(&self.state.logic.tags, name).map_or(&[], Vec::as_slice)
    }

    fn each_selected(&self, key: &str, number: i64, visit: &mut impl FnMut(Item)) {
        let mut thing = |thing| visit(Item::Thing(thing));
        match key {
            "player" => {
                self.player(PlayerId(number as u16)).into_iter().for_each(|it| thing(Thing::Human(it.human)))
            }
            "prop" => {
                // The first is remembered when it is gone, so that logic can tell that it is.
                let first = number.try_into().ok().and_then(|id| self.prop_with_id(id));
                let others = self
                    .props()
                    .iter()
                    .filter(|&(id, it)| i64::from(it.point_id) == number && Some(id) != first);
                first.into_iter().chain(others.map(|(id, _)| id)).for_each(|id| thing(Thing::Prop(id)));
            }
            "weapon" => {
                let placed = self.state.logic.placed_weapons.iter().filter(|&&(id, _)| id == number);
                placed.for_each(|&(_, weapon)| thing(Thing::Pickup(weapon)));
            }
            "pickup" => {
                let weapons = self.weapons().iter().filter(|(_, weapon)| i64::from(weapon.kind) == number);
                weapons.for_each(|(id, _)| thing(Thing::Pickup(id)));
            }
            "crystal" => thing(Thing::Crystal(number as u16)),
            "point" => {
                for point in self.points().iter().filter(|point| i64::from(point.id) == number) {
                    visit(Item::Spot(Location { position: point.position.into(), yaw: point.angle }));
                }
            }
            "block" if let Some(block) = self.map.blocks().get(number as usize) => {
                let corners = match self.group_of(number as u32) {
                    Some(group) => group.placement().apply_to_all(block.corners()),
                    None => Placement::default().apply_to_all(block.corners()),
                };
                let (min, max) = corners
                    .iter()
                    .fold((Vec3A::MAX, Vec3A::MIN), |(min, max), &it| (min.min(it), max.max(it)));
                visit(Item::Solid(min.into(), max.into()));
            }
            _ => {}
        }
    }

    /// The team that the players are on, as the classic verdict has it.
    pub fn home_team(&self) -> i8 {
        let first = self.players().next().and_then(|(_, player)| self.humans().get(player.human));
        first.map_or(self.state.start.team, |human| human.team)
    }

    /// The most things that have to be looked at to find what a value names.
    pub(crate) fn breadth(&self, value: &Value) -> usize {
        match value {
            Value::List(list) => 1 + list.iter().map(|item| self.breadth(item)).sum::<usize>(),
            Value::Text(name) => match name.as_str() {
                _ if let Some(value) = self.program.names.get(name) => {
                    self.breadth(value) + self.tagged(name).len()
                }
                "players" => self.state.players.len(),
                "props" => self.props().slots(),
                "pickups" => self.weapons().slots(),
                _ => self.humans().slots() + self.tagged(name).len(),
            },
            Value::Table(table) if let [(key, _)] = &table[..] => match key.as_str() {
                "human" | "team" => self.humans().slots(),
                "prop" => self.props().slots(),
                "weapon" | "pickup" => self.weapons().slots(),
                "point" => self.points().len(),
                _ => 1,
            },
            Value::Table(row) => row.iter().map(|(_, value)| self.breadth(value)).sum(),
            _ => 1,
        }
    }

    /// Visits the things among them. A zone stands for the living in it.
    pub(super) fn each_thing(&self, value: &Value, mut visit: impl FnMut(Thing)) -> Result<(), Refusal> {
        self.each(value, &mut |item| match item {
            Item::Thing(thing) => visit(thing),
            Item::Zone(zone) => {
                let within =
                    self.humans().iter().filter(|(_, human)| is_in(&zone, human) && human.is_alive());
                within.for_each(|(id, _)| visit(Thing::Human(id)));
            }
            Item::Solid(..) | Item::Spot(_) => {}
        })
    }

    /// Each thing once, by kind and then by slot.
    pub(super) fn things(&self, value: &Value) -> Result<Vec<Thing>, Refusal> {
        let mut things = Vec::new();
        self.each_thing(value, |thing| things.push(thing))?;
        things.sort_unstable();
        things.dedup();
        Ok(things)
    }

    pub(crate) fn living(&self, value: &Value) -> Result<Vec<HumanId>, Refusal> {
        let living = |thing| match thing {
            Thing::Human(id) if self.is_whole(thing) => Some(id),
            _ => None,
        };
        Ok(self.things(value)?.into_iter().filter_map(living).collect())
    }

    /// Whether any of the living humans that a value names passes a test.
    pub(super) fn any_living(&self, value: &Value, test: impl Fn(&Human) -> bool) -> Result<bool, Refusal> {
        let mut is_found = false;
        self.each_thing(value, |thing| {
            if let (false, Thing::Human(id)) = (is_found, thing) {
                is_found = self.humans().get(id).is_some_and(|human| human.is_alive() && test(human));
            }
        })?;
        Ok(is_found)
    }

    /// The first living thing, or else the first that is there at all.
    pub(super) fn first_thing(&self, value: &Value) -> Result<Option<Thing>, Refusal> {
        let (mut whole, mut any) = (None, None);
        self.each_thing(value, |thing| {
            whole = whole.or_else(|| self.is_whole(thing).then_some(thing));
            any = any.or(Some(thing));
        })?;
        Ok(whole.or(any))
    }

    pub(super) fn first_human(&self, value: &Value) -> Result<Option<&Human>, Refusal> {
        Ok(if let Some(Thing::Human(id)) = self.first_thing(value)? { self.humans().get(id) } else { None })
    }

    /// Whether a human is alive, a prop whole, or anything else there.
    #[inline]
    pub(super) fn is_whole(&self, thing: Thing) -> bool {
        match thing {
            Thing::Human(id) => self.humans().get(id).is_some_and(Human::is_alive),
            Thing::Prop(id) => self.props().get(id).is_some_and(|prop| prop.hp > 0),
            Thing::Pickup(id) => self.weapons().get(id).is_some(),
            Thing::Group(id) => self.group(id).is_some_and(Group::is_present),
            _ => self.middle_of(thing).is_some(),
        }
    }

    /// Whether the value of an event's field is what a trigger's filter names.
    pub(super) fn names(&self, filter: &Value, value: &Value) -> Result<bool, Refusal> {
        if let &Value::Thing(Thing::Human(id)) = value
            && let Some(crowd) = self.crowd(filter)
        {
            return Ok(self.humans().get(id).is_some_and(|human| crowd.has(human)));
        }
        let mut is_named = filter == value || filter.items().contains(value);
        if let (false, &Value::Thing(wanted)) = (is_named, value) {
            self.each(filter, &mut |item| {
                is_named |= match (item, wanted) {
                    (Item::Thing(thing), _) => thing == wanted,
                    (Item::Zone(zone), Thing::Human(id)) => {
                        self.humans().get(id).is_some_and(|it| is_in(&zone, it))
                    }
                    _ => false,
                };
            })?;
        }
        Ok(is_named)
    }

    /// Where an item is: a human's feet, the middle of a zone's floor, and else the middle.
    fn location_of(&self, item: Item) -> Option<Location> {
        Some(match item {
            Item::Thing(Thing::Human(id)) => {
                self.humans().get(id).map(|human| Location { position: human.position, yaw: human.yaw })?
            }
            Item::Thing(Thing::Prop(id)) => {
                self.props().get(id).map(|prop| Location { position: prop.position, yaw: prop.yaw })?
            }
            Item::Thing(thing) => self.anchor(Anchor::Thing(thing))?.into(),
            Item::Zone(zone) => Vec3::from(zone.position).with_y(zone.corners().0.y).into(),
            Item::Solid(min, max) => min.midpoint(max).into(),
            Item::Spot(location) => location,
        })
    }

    /// The first item that is alive or whole, or else the first that has a place.
    fn first_item(&self, value: &Value) -> Result<Option<Item>, Refusal> {
        let (mut whole, mut any) = (None, None);
        self.each(value, &mut |item| {
            whole =
                whole.or_else(|| (!matches!(item, Item::Thing(it) if !self.is_whole(it))).then_some(item));
            any = any.or_else(|| self.location_of(item).map(|_| item));
        })?;
        Ok(whole.or(any))
    }

    pub(super) fn try_location(&self, value: &Value) -> Result<Option<Location>, Refusal> {
        Ok(self.first_item(value)?.and_then(|item| self.location_of(item)))
    }

    pub(super) fn location(&self, value: &Value) -> Result<Location, Refusal> {
        self.try_location(value)?.ok_or_else(|| nowhere(value))
    }

    /// At least one.
    pub(super) fn locations(&self, value: &Value) -> Result<Vec<Location>, Refusal> {
        let mut found = Vec::new();
        self.each(value, &mut |item| found.extend(self.location_of(item)))?;
        if found.is_empty() { Err(nowhere(value)) } else { Ok(found) }
    }

    /// What to look at, to see what a value names.
    pub(super) fn try_anchor_of(&self, value: &Value) -> Result<Option<Anchor>, Refusal> {
        Ok(self.first_item(value)?.map(|item| match item {
            Item::Thing(thing) => Anchor::Thing(thing),
            Item::Zone(zone) => Anchor::Place(zone.position.into()),
            Item::Solid(min, max) => Anchor::Place(min.midpoint(max)),
            Item::Spot(location) => Anchor::Place(location.position),
        }))
    }

    pub(super) fn anchor_of(&self, value: &Value) -> Result<Anchor, Refusal> {
        self.try_anchor_of(value)?.ok_or_else(|| nowhere(value))
    }

    /// `"players"` and a team take in those who come later too.
    pub(super) fn audiences(&self, value: &Value) -> Result<Vec<Audience>, Refusal> {
        let player = |thing| match thing {
            Thing::Human(id) => self.humans().get(id)?.player.map(Audience::Player),
            _ => None,
        };
        Ok(match value {
            Value::Text(name) if name == "players" => vec![Audience::All],
            Value::Table(table)
                if let [(key, Value::Whole(team))] = &table[..]
                    && key == "team" =>
            {
                vec![Audience::Team(*team as i8)]
            }
            _ => self.things(value)?.into_iter().filter_map(player).collect(),
        })
    }
}

fn nowhere(value: &Value) -> Refusal {
    Refusal(format!("{} is nowhere", super::types::abridged(value)))
}
