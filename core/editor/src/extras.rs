//! What the sidecar places in the world: crystals, zones, lamps, and the places that its logic writes out.
//!
//! A sidecar can bind any operators to any targets. The common case, a task with one operator for one zone or one
//! crystal, is that thing's *effect*, and goes wherever it goes.

use glam::{Affine3A, Quat, Vec3};
use oxops_content::{Crystal, Lamp, Sidecar};
use oxops_i18n::Msg;
use oxops_sim::logic::{Value, Word};
use oxops_sim::operators::{Operator, Place, Target, Task, Zone};

use crate::operators::{anchors, place_mut, thrust};
use crate::space::{Bounds, MIN_SIZE, facing, yaw_of};
use crate::triggers::{labels, rounded, spots};

/// A crystal or a lamp by its number, a zone by its place in the order of names, or a place that logic writes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Extra {
    Crystal(usize),
    Zone(usize),
    Lamp(usize),
    Spot(spots::Owner, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Body {
    Crystal(Crystal),
    Zone(Zone),
    Lamp(Lamp),
    /// With the word and the parameter that it is for, or neither for a named place.
    Spot {
        position: Vec3,
        facing_deg: f32,
        word: Option<&'static Word>,
        key: &'static str,
    },
}

/// An operator, and its task's targets and triggers. The task's names are filled in when it is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Effect {
    pub(crate) operator: Operator,
    pub(crate) task: Task,
}

impl Effect {
    pub(crate) fn new(operator: Operator) -> Self {
        Self { operator, task: Task::new("", &[], &[Target::Humans, Target::Grenades]) }
    }
}

/// One of them, taken out of the sidecar.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub(crate) body: Body,
    pub(crate) effect: Option<Effect>,
}

pub(crate) fn all(sidecar: &Sidecar) -> impl Iterator<Item = Extra> + use<> {
    let spots_of = |owner| (0..spots::of(sidecar, owner).len()).map(move |nth| Extra::Spot(owner, nth));
    let spots: Vec<_> = spots::owners(sidecar).flat_map(spots_of).collect();
    let boxes =
        (0..sidecar.crystals.len()).map(Extra::Crystal).chain((0..sidecar.zones.len()).map(Extra::Zone));
    boxes.chain((0..sidecar.lamps.len()).map(Extra::Lamp)).chain(spots)
}

fn zone_name(sidecar: &Sidecar, place: usize) -> &String {
    sidecar.zones.keys().nth(place).expect("an extra is used only with its own sidecar")
}

/// Removes tasks, and the operators that only they used.
pub(crate) fn remove_tasks(sidecar: &mut Sidecar, is_doomed: impl FnMut(&mut Task) -> bool) {
    let gone: Vec<_> = sidecar.tasks.extract_if(.., is_doomed).collect();
    for name in gone.iter().flat_map(|task| &task.operators) {
        if !sidecar.tasks.iter().any(|task| task.operators.contains(name)) {
            sidecar.operators.remove(name);
        }
    }
}

impl Extra {
    /// The task that is its effect.
    fn task(self, sidecar: &Sidecar) -> Option<usize> {
        let is_about = |task: &Task| match self {
            Self::Crystal(number) => task.zone.is_none() && task.targets == [Target::Crystal(number as u16)],
            Self::Zone(place) => task.zone.as_ref() == Some(zone_name(sidecar, place)),
            Self::Lamp(_) | Self::Spot(..) => false,
        };
        let users = |name| sidecar.tasks.iter().filter(|task| task.operators.contains(name)).count();
        let is_own = |name| sidecar.operators.contains_key(name) && users(name) == 1;
        sidecar
            .tasks
            .iter()
            .position(|task| is_about(task) && task.operators.len() == 1 && is_own(&task.operators[0]))
    }

    pub(crate) fn get(self, sidecar: &Sidecar) -> Piece {
        let body = match self {
            Self::Crystal(number) => Body::Crystal(sidecar.crystals[number]),
            Self::Zone(place) => Body::Zone(sidecar.zones[zone_name(sidecar, place)]),
            Self::Lamp(number) => Body::Lamp(sidecar.lamps[number]),
            Self::Spot(owner, nth) => {
                let spot = spots::get(sidecar, owner, nth);
                let (position, facing_deg, word, key) =
                    spot.map(|it| (it.position, it.facing(sidecar), it.word, it.key)).unwrap_or_default();
                Body::Spot { position, facing_deg, word, key }
            }
        };
        let task = self.task(sidecar).map(|task| sidecar.tasks[task].clone());
        Piece {
            body,
            effect: task.map(|task| Effect { operator: sidecar.operators[&task.operators[0]].clone(), task }),
        }
    }

    pub(crate) fn set(self, sidecar: &mut Sidecar, piece: Piece) {
        match (self, piece.body) {
            (Self::Crystal(number), Body::Crystal(crystal)) => sidecar.crystals[number] = crystal,
            (Self::Zone(place), Body::Zone(zone)) => {
                sidecar.zones.insert(zone_name(sidecar, place).clone(), zone);
            }
            (Self::Lamp(number), Body::Lamp(lamp)) => return sidecar.lamps[number] = lamp,
            (Self::Spot(owner, nth), Body::Spot { position, facing_deg, .. }) => {
                return spots::get(sidecar, owner, nth)
                    .iter()
                    .for_each(|it| it.put(sidecar, position, facing_deg));
            }
            _ => return,
        }
        let old = self.task(sidecar);
        let Some(Effect { operator, mut task }) = piece.effect else {
            let name = old.map(|old| sidecar.tasks[old].name.clone());
            return remove_tasks(sidecar, |task| Some(&task.name) == name.as_ref());
        };
        let place = old.unwrap_or_else(|| {
            let name = labels::fresh(sidecar, "effect");
            sidecar.tasks.push(Task::new(&name, &[&name], &[]));
            sidecar.tasks.len() - 1
        });
        task.name.clone_from(&sidecar.tasks[place].name);
        task.operators.clone_from(&sidecar.tasks[place].operators);
        match self {
            Self::Crystal(number) => task.targets = vec![Target::Crystal(number as u16)],
            Self::Zone(zone) => task.zone = Some(zone_name(sidecar, zone).clone()),
            Self::Lamp(_) | Self::Spot(..) => {}
        }
        sidecar.operators.insert(task.operators[0].clone(), operator);
        sidecar.tasks[place] = task;
    }

    /// Removes it with the tasks that cannot do without it. Those after it in its list move up.
    fn remove(self, sidecar: &mut Sidecar) {
        match self {
            Self::Zone(place) => {
                let name = zone_name(sidecar, place).clone();
                sidecar.zones.remove(&name);
                remove_tasks(sidecar, |task| {
                    [task.zone.as_deref(), task.attach.zone(), task.detach.zone()].contains(&Some(&name))
                });
            }
            Self::Crystal(number) => remove_crystal(sidecar, number as u16),
            Self::Lamp(number) => _ = sidecar.lamps.remove(number),
            Self::Spot(..) => {}
        }
    }
}

/// Removes some, which are in order.
pub(crate) fn remove(sidecar: &mut Sidecar, extras: &[Extra]) {
    let spot = |extra: &Extra| {
        if let Extra::Spot(owner, nth) = *extra { spots::get(sidecar, owner, nth) } else { None }
    };
    let doomed: Vec<_> = extras.iter().filter_map(spot).collect();
    spots::remove(sidecar, &doomed);
    extras.iter().rev().for_each(|extra| extra.remove(sidecar));
}

/// Makes logic's `{ KEY = N }` go on meaning the same, or nothing, once those things have other numbers.
pub(crate) fn renumber_in_logic(sidecar: &mut Sidecar, key: &str, new: impl Fn(usize) -> Option<usize>) {
    sidecar.change_mentions(|kind, value| {
        value.each_leaf(&mut |leaf| {
            if let Some((_, old)) = leaf.as_selector().filter(|it| it.0 == key && kind.is_for_things()) {
                *leaf =
                    new(old as usize).map_or(Value::List(Vec::new()), |new| Value::keyed(key, new as i64));
            }
        });
    });
}

/// Makes groups and logic go on meaning the same blocks, once those have other numbers or are gone.
pub(crate) fn renumber_blocks(sidecar: &mut Sidecar, new: impl Fn(usize) -> Option<usize>) {
    for group in sidecar.groups.values_mut() {
        group.blocks = group.blocks.iter().filter_map(|&old| Some(new(old as usize)? as u32)).collect();
    }
    renumber_in_logic(sidecar, "block", new);
}

fn remove_crystal(sidecar: &mut Sidecar, gone: u16) {
    let place = usize::from(gone);
    renumber_in_logic(sidecar, "crystal", |old| (old != place).then(|| old - usize::from(old > place)));
    sidecar.crystals.remove(gone.into());
    remove_tasks(sidecar, |task| task.targets == [Target::Crystal(gone)]);
    for task in &mut sidecar.tasks {
        task.targets.retain(|&target| target != Target::Crystal(gone));
        for target in &mut task.targets {
            if let Target::Crystal(number) = target {
                *number -= u16::from(*number > gone);
            }
        }
    }
    for place in sidecar.operators.values_mut().filter_map(place_mut) {
        if let Place::Crystal(number) = *place
            && number >= gone
        {
            *place = if number == gone { Place::Home } else { Place::Crystal(number - 1) };
        }
    }
}

impl Piece {
    /// Its centre, its size and its yaw in radians.
    fn frame(&self) -> (Vec3, Vec3, f32) {
        match self.body {
            Body::Crystal(crystal) => {
                (crystal.position.into(), crystal.size.into(), crystal.yaw_deg.to_radians())
            }
            Body::Zone(zone) => (zone.position.into(), zone.size.into(), 0.0),
            Body::Lamp(lamp) => (lamp.position.into(), Vec3::ZERO, 0.0),
            Body::Spot { position, facing_deg, .. } => (position, Vec3::ZERO, facing_deg.to_radians()),
        }
    }

    pub(crate) fn centre(&self) -> Vec3 {
        self.frame().0
    }

    /// Whether it is seen in play. One that is not is picked by its marker, so that it hides nothing.
    pub(crate) fn is_visible(&self) -> bool {
        matches!(self.body, Body::Crystal(_))
    }

    pub(crate) fn corners(&self) -> [Vec3; 8] {
        let (centre, size, yaw) = self.frame();
        Bounds::between(-size / 2.0, size / 2.0)
            .corners()
            .map(|corner| centre + Quat::from_rotation_y(yaw) * corner)
    }

    /// It stays an upright box, so a zone takes only the nearest quarter of a turn.
    pub(crate) fn transformed(mut self, map: Affine3A) -> Self {
        let (centre, size, yaw) = self.frame();
        let axes = Vec3::AXES.map(|axis| map.transform_vector3(Quat::from_rotation_y(yaw) * axis));
        let size = (size * Vec3::from(axes.map(Vec3::length))).max(Vec3::splat(MIN_SIZE));
        let position = map.transform_point3(centre).into();
        match &mut self.body {
            Body::Crystal(crystal) => {
                (crystal.position, crystal.size) = (position, size.into());
                if !axes[2].normalize_or_zero().abs_diff_eq(facing(yaw), 1e-5) {
                    crystal.yaw_deg = yaw_of(axes[2]).to_degrees();
                }
            }
            Body::Lamp(lamp) => lamp.position = position,
            Body::Spot { position: at, facing_deg, .. } => {
                *at = position.into();
                if !axes[2].normalize_or_zero().abs_diff_eq(facing(yaw), 1e-5) {
                    *facing_deg = rounded(yaw_of(axes[2]).to_degrees());
                }
            }
            Body::Zone(zone) => {
                let is_crosswise = axes[2].x.abs() > axes[2].z.abs();
                *zone = Zone {
                    position,
                    size: if is_crosswise { [size.z, size.y, size.x] } else { size.into() },
                };
            }
        }
        if let Some(Effect { operator, .. }) = &mut self.effect {
            anchors(operator).iter_mut().for_each(|at| *at = map.transform_point3((*at).into()).into());
            if let Some(thrust) = thrust(operator) {
                let old = Vec3::from(*thrust);
                let turned = map.transform_vector3(old);
                if (turned.length() - old.length()).abs() < 1e-4 {
                    *thrust = turned.into();
                }
            }
        }
        self
    }
}

pub(crate) const CRYSTAL: Msg = Msg("editor-operator-crystal");
pub(crate) const LAMP: Msg = Msg("logic-lamp");
pub(crate) const ZONE: Msg = Msg("editor-operator-zone");
