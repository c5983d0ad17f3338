//! One floor: terrain from a layout, and then everything that is placed in it.

mod files;
mod garrison;
mod hazards;
mod loot;
mod points;
mod stored;

use glam::{Vec3, Vec3Swizzles};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::Point;
use oxops_sim::math::forward;
use oxops_sim::operators::Plan;
use oxops_sim::{CLASSIC_BLOCKS, EYE_HEIGHT, Human, Map};

pub use self::files::MISSION_FILE;
pub use self::loot::{Find, Item};
use self::points::Points;
pub(crate) use self::points::{SUPPLIES_ID, WARDEN_ID};
use crate::chance::Chance;
use crate::ground::Distances;
use crate::layouts::sanctum;
use crate::site::{Pair, Site, fixtures, part, surfaces};
use crate::{FLOORS, Ground, Look, Seed, Upgrade, difficulty};

/// The exit is at least this far from the start on foot.
const MIN_WALK: u32 = 550;
/// The ground around the exit is clear this far, so that its event cannot be reached through a wall.
const EXIT_ROOM: i32 = 20;
/// The player arrives with no wall ahead for this far.
pub(crate) const MIN_VIEW: f32 = 80.0;
/// Nor is there a low one, which reaches above this height, for half as far.
pub(crate) const LOW_WALL: f32 = 8.0;
/// The height of the ledge under the ground on which the last enemy lives.
const CELLAR: i32 = -70;
/// The most small things to shoot at on a floor.
const MAX_PROPS: usize = 24;

/// Whether someone is the enemy under the ground, whom the player never meets.
pub(crate) fn is_in_the_cellar(human: &Human) -> bool {
    human.position.y < CELLAR as f32 / 2.0
}

/// A generated mission.
#[derive(Clone, Debug)]
pub struct Floor {
    /// The run that it belongs to.
    pub seed: Seed,
    /// From 1 to [`FLOORS`].
    pub depth: u8,
    /// What kind of place it is.
    pub(crate) look: Look,
    /// Where the player arrives.
    pub start: Vec3,
    /// The way down.
    pub exit: Vec3,
    /// What there is to find.
    pub(crate) items: Vec<Item>,
    /// Where a human can walk.
    pub ground: Ground,
    /// Where its lights are. A floor that an earlier generator made has none.
    lamps: Vec<Vec3>,
    textures: Vec<String>,
    blocks: Vec<Block>,
    points: Vec<Point>,
    hazards: Plan,
    tables: toml::Table,
}

impl Floor {
    /// Makes a floor of a run. A depth outside 1 to [`FLOORS`] counts as the nearer end.
    pub fn new(seed: Seed, depth: u8) -> Self {
        Self::for_player(seed, depth, &[])
    }

    /// The same floor, with the tables of a player who has these upgrades.
    pub(crate) fn for_player(seed: Seed, depth: u8, upgrades: &[Upgrade]) -> Self {
        let depth = depth.clamp(1, FLOORS);
        let mut chance = Chance::new(seed, "floor", depth.into());
        // A layout that leaves no fair place for something is thrown away. Most are kept.
        loop {
            if let Some(floor) = Draft::begin(seed, depth, &mut chance).and_then(|it| it.finish(upgrades)) {
                return floor;
            }
        }
    }
}

/// A floor whose terrain and ends are settled.
struct Draft<'a> {
    seed: Seed,
    depth: u8,
    look: Look,
    chance: &'a mut Chance,
    site: Site,
    ground: Ground,
    map: Map,
    start: Vec3,
    exit: Vec3,
    from_start: Distances,
}

impl<'a> Draft<'a> {
    fn begin(seed: Seed, depth: u8, chance: &'a mut Chance) -> Option<Self> {
        let look = Look::of(seed, depth);
        let mut site = look.lay_out(depth, chance);
        let bare = Ground::survey(&site);
        let [start, exit] = match look {
            Look::Sanctum => [sanctum::START, sanctum::EXIT].map(|at| bare.cell_at(at.as_vec2())),
            _ => far_apart(&bare, chance)?,
        }
        .map(|cell| bare.place(cell));
        let approach =
            bare.route(exit, start)?.into_iter().find(|corner| corner.distance(exit) > 25.0)? - exit;
        site.build(
            &fixtures::EXIT,
            Pair::truncated(exit.xz()),
            0,
            if approach.x.abs() > approach.z.abs() { 90 } else { 0 },
        );

        let ground = Ground::survey(&site);
        let from_start = ground.distances(ground.cell_at(start.xz()));
        let map = Map::new(site.solids.iter().map(|solid| solid.piece.corners));
        Some(Self { seed, depth, look, chance, site, ground, map, start, exit, from_start })
    }

    fn cell(&self, place: Vec3) -> usize {
        self.ground.cell_at(place.xz())
    }

    /// A fair sample, in random order, of the places that can be walked to and have this much room.
    fn spots(&mut self, room: i32, is_wanted: impl Fn(Vec3) -> bool) -> Vec<Vec3> {
        let reachable = self.ground.roomy(room).filter(|&cell| self.from_start.to(cell).is_some());
        let places = reachable.step_by(3).map(|cell| self.ground.place(cell));
        self.chance.shuffled(places.filter(|&place| is_wanted(place)).collect())
    }

    fn finish(mut self, upgrades: &[Upgrade]) -> Option<Floor> {
        let hazards = self.lay_hazards();
        self.from_start = self.ground.distances(self.cell(self.start));
        self.from_start.to(self.cell(self.exit)).filter(|&walk| walk >= MIN_WALK)?;
        let items = self.hide_items().filter(|_| !hazards.tasks.is_empty())?;
        let points = self.people(&items)?;

        let Self { seed, depth, look, mut site, ground, start, exit, .. } = self;
        site.add(part(40, 40, CELLAR - 10, CELLAR, surfaces::SOOT).unseen().at(exit.x as i32, exit.z as i32));
        site.add_last_block();
        let ((textures, blocks), tables) = (site.blocks(), difficulty::overrides(depth, upgrades));
        (blocks.len() <= CLASSIC_BLOCKS).then_some(Floor {
            seed,
            depth,
            look,
            start,
            exit,
            items,
            ground,
            lamps: site.lamps,
            textures: textures.into_iter().map(String::from).collect(),
            blocks,
            points,
            hazards,
            tables,
        })
    }

    /// The yaw along which the view from the start is the most open, in its middle above all, unless there is a wall
    /// close ahead even there.
    fn opening_view(&self) -> Option<f32> {
        const FAR: f32 = 300.0;
        const STEPS: usize = 64;
        let yaw = |step: usize| step as f32 * std::f32::consts::TAU / STEPS as f32;
        let depths: [f32; STEPS] = std::array::from_fn(|step| {
            let hit = self.map.cast(self.start + Vec3::Y * EYE_HEIGHT, forward(yaw(step)), FAR);
            hit.map_or(FAR, |hit| hit.distance)
        });
        let fan = |step: usize, half: usize| {
            (STEPS + step - half..=STEPS + step + half).map(|it| depths[it % STEPS])
        };
        let ahead = |step| fan(step, 1).fold(FAR, f32::min);
        let is_barred =
            |step| self.map.blocks_ray(self.start + Vec3::Y * LOW_WALL, forward(yaw(step)), MIN_VIEW / 2.0);
        let open = (0..STEPS).filter(|&step| ahead(step) >= MIN_VIEW && !is_barred(step));
        open.max_by_key(|&step| (6.0 * ahead(step) + fan(step, 6).sum::<f32>()) as u32).map(yaw)
    }

    fn people(&mut self, items: &[Item]) -> Option<Vec<Point>> {
        let mut points = Points::default();
        points.player(self.start, self.opening_view()?);
        if self.look == Look::Sanctum {
            points.finale(self.exit, |at| self.ground.place(self.ground.cell_at(at.as_vec2())));
        } else {
            points.exit(self.exit);
        }
        self.post_guards(items, points.humans())?.iter().for_each(|guard| points.guard(guard));
        points.survivor(self.exit.with_y(CELLAR as f32));
        items.iter().for_each(|&item| points.item(item));
        for &(kind, place, yaw_deg) in self.site.props.iter().take(MAX_PROPS) {
            points.prop(kind, None, place, yaw_deg);
        }
        Some(points.finish())
    }
}

/// A start and an exit at the two ends of the longest walk, unless much of the ground is cut off.
fn far_apart(ground: &Ground, chance: &mut Chance) -> Option<[usize; 2]> {
    let level = |room| ground.roomy(room).filter(|&cell| ground.place(cell).y == 0.0).collect::<Vec<_>>();
    let (starts, exits) = (level(10), level(EXIT_ROOM));
    let farthest = |from: usize, among: &[usize]| {
        let distances = ground.distances(from);
        let reached: Vec<_> = among.iter().filter_map(|&cell| Some((distances.to(cell)?, cell))).collect();
        reached.iter().max().filter(|_| reached.len() * 2 > among.len()).map(|&(_, cell)| cell)
    };
    let exit = farthest(*starts.get(chance.below(starts.len()))?, &exits)?;
    Some([farthest(exit, &starts)?, exit])
}
