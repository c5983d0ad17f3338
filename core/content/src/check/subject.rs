//! What the checks look at, with the look-ups that the game would make.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use glam::Vec3;
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{self, PLAYER_ID, Point, PointId, kind};
use oxops_i18n::Text;
use oxops_sim::groups::GroupPlan;
use oxops_sim::logic::{Logic, Mention};
use oxops_sim::{EYE_HEIGHT, Map};
use oxops_tables::{HumanRow, NO_WEAPON, Tables, WeaponRow};

use crate::{Mission, Place, Problem, limits, path};

pub(super) const WAIST_HEIGHT: f32 = 10.5;

/// A whole mission, or a block file or point file alone.
pub(super) struct Subject<'a> {
    pub(super) mission: Option<&'a Mission>,
    pub(super) tables: &'a Tables,
    pub(super) blocks: &'a [Block],
    pub(super) points: &'a [Point],
    pub(super) humans: Vec<Human<'a>>,
    pub(super) logic: Logic,
    /// Every argument that its logic has written out.
    pub(super) mentions: Vec<Mention>,
    /// The same of its script, if it has one that can run.
    pub(super) script: Option<oxops_script::Mentions>,
    /// The groups that are more than a name.
    pub(super) groups: Vec<&'a GroupPlan>,
    /// False for a block file alone.
    pub(super) has_point_file: bool,
    pub(super) block_file: String,
    pub(super) point_file: String,
    /// The numbers of the points that have each id, in file order.
    by_id: BTreeMap<PointId, Vec<usize>>,
    map: OnceCell<Map>,
}

/// A point that spawns a human.
pub(super) struct Human<'a> {
    pub(super) index: usize,
    pub(super) point: &'a Point,
    /// Its human-info point, if that exists.
    pub(super) info: Option<&'a Point>,
    /// Its kind's row, if that exists.
    pub(super) row: Option<&'a HumanRow>,
}

impl Human<'_> {
    pub(super) fn team(&self) -> i8 {
        self.info.map_or(0, |info| info.role().1)
    }

    pub(super) fn is_alive(&self) -> bool {
        self.row.is_some_and(|row| row.hp > 0)
    }

    /// The weapon kinds that it spawns with.
    pub(super) fn weapons(&self) -> impl Iterator<Item = u8> {
        let slots = if self.point.kind == kind::LIGHT_HUMAN { 1 } else { 2 };
        self.row.into_iter().flat_map(|row| row.weapons).take(slots).filter(|&weapon| weapon != NO_WEAPON)
    }

    /// The middle of its body. The feet would not do, as authors often sink them a little into a slope.
    pub(super) fn waist(&self) -> Vec3 {
        Vec3::from(self.point.position) + Vec3::Y * WAIST_HEIGHT
    }

    pub(super) fn eyes(&self) -> Vec3 {
        Vec3::from(self.point.position) + Vec3::Y * EYE_HEIGHT
    }
}

/// An id as messages give it. Map editors show the negative ones as 128 to 255.
pub(super) fn show_id(id: PointId) -> String {
    if id < 0 { format!("id {id} ({})", pd1::unsigned(id)) } else { format!("id {id}") }
}

impl<'a> Subject<'a> {
    pub(super) fn of_mission(mission: &'a Mission) -> Self {
        let (files, logic) = (&mission.description, mission.sidecar.logic());
        Self {
            mentions: logic.check(&mission.sidecar.plan()).unwrap_or_default(),
            logic,
            script: mission.script.as_ref().and_then(oxops_script::mentions),
            groups: mission.acting_groups().map(|(_, plan)| plan).collect(),
            mission: Some(mission),
            blocks: &mission.blocks.blocks,
            block_file: path::tidy(&files.block_file),
            ..Self::of_points(&path::tidy(&files.point_file), &mission.points.points, &mission.tables)
        }
    }

    pub(super) fn of_blocks(file: &str, blocks: &'a [Block], tables: &'a Tables) -> Self {
        Self {
            blocks,
            block_file: file.to_owned(),
            has_point_file: false,
            ..Self::of_points("", &[], tables)
        }
    }

    pub(super) fn of_points(file: &str, points: &'a [Point], tables: &'a Tables) -> Self {
        let mut by_id = BTreeMap::<_, Vec<_>>::new();
        let mut infos = BTreeMap::new();
        for (index, point) in points.iter().enumerate() {
            by_id.entry(point.id).or_default().push(index);
            if point.kind == kind::HUMAN_INFO {
                infos.entry(point.id).or_insert(point);
            }
        }
        let spawns = points.iter().enumerate().filter(|(_, point)| kind::is_human(point.kind));
        let humans = spawns.map(|(index, point)| {
            let info = infos.get(&point.a).copied();
            Human { index, point, info, row: tables.humans.get(info.map_or(0, |info| info.a)) }
        });
        Self {
            mission: None,
            tables,
            blocks: &[],
            points,
            humans: humans.collect(),
            logic: Logic::default(),
            mentions: Vec::new(),
            script: None,
            groups: Vec::new(),
            has_point_file: true,
            block_file: String::new(),
            point_file: file.to_owned(),
            by_id,
            map: OnceCell::new(),
        }
    }

    /// The point that a link leads to: the first with the id, of whatever kind.
    pub(super) fn first(&self, id: PointId) -> Option<usize> {
        self.by_id.get(&id)?.first().copied()
    }

    /// All the points with an id.
    pub(super) fn with_id(&self, id: PointId) -> impl Iterator<Item = &Point> {
        self.by_id.get(&id).into_iter().flatten().map(|&index| &self.points[index])
    }

    /// For each id, the first point that has it among those of the wanted kinds.
    pub(super) fn firsts(
        &self,
        is_wanted: impl Fn(i8) -> bool,
    ) -> impl Fn(PointId) -> Option<usize> + 'static {
        let find = |same: &Vec<usize>| same.iter().copied().find(|&index| is_wanted(self.points[index].kind));
        let firsts: BTreeMap<_, _> =
            self.by_id.iter().filter_map(|(&id, same)| Some((id, find(same)?))).collect();
        move |id| firsts.get(&id).copied()
    }

    /// The last properly described human with id 0, or else the first human.
    pub(super) fn player(&self) -> Option<&Human<'a>> {
        let mut marked = self.humans.iter().filter(|human| human.point.id == PLAYER_ID);
        let described = marked.clone().rfind(|human| human.info.is_some());
        described.or_else(|| marked.find(|human| human.index != self.humans[0].index)).or(self.humans.first())
    }

    /// Every kind of weapon that may lie about at the start.
    pub(super) fn pickups(&self) -> impl Iterator<Item = &WeaponRow> {
        self.points.iter().flat_map(pickup_kinds).filter_map(|weapon| self.tables.weapons.get(weapon))
    }

    /// How many humans a check has time to test against the map. Only a huge mission has more.
    pub(super) fn affordable_humans(&self) -> usize {
        limits::HUMAN_BLOCK_PAIRS / self.blocks.len().max(1)
    }

    pub(super) fn map(&self) -> &Map {
        self.map.get_or_init(|| Map::new(self.blocks.iter().map(|block| block.vertices.map(Vec3::from))))
    }

    pub(super) fn at_point(&self, index: usize, message: impl Into<Text>) -> Problem {
        Problem::warning(&self.point_file, message).at(Place::Point(index))
    }
}

/// The weapon kinds that a point may spawn.
pub(super) fn pickup_kinds(point: &Point) -> impl Iterator<Item = i32> + use<> {
    let count = match point.kind {
        kind::PICKUP => 1,
        kind::RANDOM_PICKUP => 2,
        _ => 0,
    };
    [point.a, point.b].into_iter().take(count).filter(|&weapon| weapon != 0)
}
