//! Navigation for any map, made from its blocks.
//!
//! The faces that feet hold on to are cut into convex cells, on which a body has room. Cells are linked where one
//! can walk, drop, jump, ride or be thrown from one to another. A group of blocks is cut out in each of its poses,
//! so a door that swings changes nothing. An edit of the map has the mesh made anew.
//!
//! A [`Navigation`] answers questions about a world as it stands, and a [`Walker`] takes a human to a goal. Every
//! answer follows from the world alone, to the bit. What is remembered only saves time, and is never stored.

mod boxes;
mod build;
mod carriers;
mod mesh;
mod movers;
mod outlook;
mod places;
mod regions;
mod route;
mod search;
mod steering;
mod survey;
#[cfg(test)]
mod tests;
mod walker;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::World;

use self::mesh::{Link, Mesh, Spot};
use self::movers::{Access, Effort, Stray};
use self::outlook::{Means, Outlook, Passage};
pub use self::places::Place;
use self::regions::{Direction, Field};
pub use self::survey::Survey;
pub use self::walker::{Progress, Stride, Walker};

/// How far from any floor a point can be and still be taken to mean it.
const SNAP: f32 = 64.0;
/// The states of the groups whose fields are remembered.
const OUTLOOKS: usize = 3;
/// On a map with more cells, a group that stops at none of its poses does not have the mesh made anew.
const MAX_CELLS_FOR_STRAYS: usize = 20_000;

/// A mesh, and what is remembered of searching it.
struct Atlas {
    mesh: Mesh,
    /// The last that was used is last.
    outlooks: Mutex<Vec<Arc<Outlook>>>,
    scratch: Mutex<search::Scratch>,
}

/// What a map keeps for navigation.
struct Kept {
    usual: Arc<Atlas>,
    /// For the last set of groups that operators left at none of their poses.
    strayed: Mutex<Option<(Vec<Stray>, Arc<Atlas>)>>,
}

/// Nothing that is locked here can be left half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stirs a number into a hash.
fn mix(hash: u32, number: u32) -> u32 {
    let hash = (hash ^ number.wrapping_mul(0x85eb_ca6b)).wrapping_mul(0x9e37_79b1);
    (hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d) ^ hash >> 13
}

impl Atlas {
    fn new(world: &World, strays: &[Stray]) -> Arc<Self> {
        let mesh = build::build(world, strays);
        Arc::new(Self { mesh, outlooks: Mutex::default(), scratch: Mutex::default() })
    }

    fn outlook(&self, world: &World) -> Arc<Outlook> {
        let (means, mut known) = (Means::of(world, &self.mesh), lock(&self.outlooks));
        let outlook = match known.iter().position(|outlook| outlook.means == means) {
            Some(index) => known.remove(index),
            None => Arc::new(Outlook::new(&self.mesh, means)),
        };
        if known.len() == OUTLOOKS {
            known.remove(0);
        }
        known.push(Arc::clone(&outlook));
        outlook
    }
}

/// The ways through a world in one tick. Positions are those of the feet, and one that is a little off the floor is
/// taken to mean the nearest.
#[derive(Clone)]
pub struct Navigation {
    atlas: Arc<Atlas>,
    outlook: Arc<Outlook>,
    access: Access,
}

/// A convex piece of floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Surface {
    /// Its outline.
    pub corners: Vec<Vec3>,
    /// Whether it is always there to be walked on upright: no door, lift, pad or crawlway.
    pub is_plain: bool,
}

impl Navigation {
    /// For somebody who opens doors, calls lifts and takes pads, but fetches no keys. The mesh is made the first
    /// time, and after each edit of the map. After that this costs a glance at each group.
    pub fn of(world: &World) -> Self {
        let kept = world.map().derived(|| Kept { usual: Atlas::new(world, &[]), strayed: Mutex::default() });
        let (mut atlas, strays) = (Arc::clone(&kept.usual), kept.usual.mesh.movers.strays(world));
        if !strays.is_empty() && atlas.mesh.cells.len() <= MAX_CELLS_FOR_STRAYS {
            let mut last = lock(&kept.strayed);
            last.take_if(|(known, _)| *known != strays);
            atlas = Arc::clone(&last.get_or_insert_with(|| (strays.clone(), Atlas::new(world, &strays))).1);
        }
        let access = Access { effort: Effort::Direct, is_player: false };
        Self { outlook: atlas.outlook(world), atlas, access }
    }

    /// For a player with all the time in the world: whatever the mission could ever open is open, and any fall that
    /// can be survived will do.
    #[must_use]
    pub fn at_utmost(&self) -> Self {
        self.with(Access { effort: Effort::Utmost, is_player: true })
    }

    fn with(&self, access: Access) -> Self {
        Self { access, ..self.clone() }
    }

    #[inline]
    fn mesh(&self) -> &Mesh {
        &self.atlas.mesh
    }

    #[inline]
    fn passage(&self, tag: u32) -> Passage {
        self.outlook.passage(tag, self.access)
    }

    #[inline]
    fn is_plain(&self, tag: u32) -> bool {
        self.passage(tag).is_plain
    }

    #[inline]
    fn toll(&self, link: &Link) -> f32 {
        self.outlook.toll(self.mesh(), link, self.access)
    }

    fn field(&self, region: u32, direction: Direction) -> Arc<Field> {
        self.outlook.field(self.mesh(), region, direction, self.access)
    }

    fn spot_at(&self, point: Vec3) -> Option<Spot> {
        self.mesh().locate(point, SNAP, |cell| self.passage(self.mesh().cell(cell).tag).toll.is_finite())
    }

    /// Whether the map was too much for the limits, so that ways may be missing.
    pub fn is_partial(&self) -> bool {
        self.mesh().is_partial
    }

    /// The nearest place to stand, within 64 units.
    pub fn nearest(&self, point: Vec3) -> Option<Vec3> {
        Some(self.spot_at(point)?.position)
    }

    /// Whether there is any way from one place to another.
    pub fn is_reachable(&self, from: Vec3, to: Vec3) -> bool {
        self.spot_at(from).zip(self.spot_at(to)).is_some_and(|(from, to)| self.connects(from, to))
    }

    /// The turning points of the way from one place to another, with both of those.
    pub fn route(&self, from: Vec3, to: Vec3) -> Option<Vec<Vec3>> {
        let (mut from, to) = (self.spot_at(from)?, self.spot_at(to)?);
        let mut points = vec![from.position];
        // Each stretch ends in a region that is nearer to the goal.
        for _ in 0..=self.mesh().regions.all.len() {
            let corridor = self.corridor(from, to)?;
            points.extend(self.waypoints(from, &corridor, 3.0).iter().map(|waypoint| waypoint.at));
            from = corridor.end;
            if from == to {
                return Some(points);
            }
        }
        None
    }

    /// The length of that way.
    pub fn distance(&self, from: Vec3, to: Vec3) -> Option<f32> {
        Some(self.route(from, to)?.windows(2).map(|pair| pair[0].distance(pair[1])).sum())
    }

    /// Where a straight walk towards a place ends: there, or at a wall, a ledge, a door or a pad.
    pub fn trace(&self, from: Vec3, to: Vec3) -> Vec3 {
        let end = |start| self.mesh().trace(start, to.xz(), |tag| self.is_plain(tag)).0.position;
        self.spot_at(from).map_or(from, end)
    }

    /// Whether such a walk gets there.
    pub fn can_walk(&self, from: Vec3, to: Vec3) -> bool {
        self.spot_at(from)
            .is_some_and(|start| self.mesh().reach(start, to, |tag| self.is_plain(tag)).is_some())
    }

    /// All floor that can be got to from a place or, with none, all that there is.
    pub fn surfaces(&self, from: Option<Vec3>) -> impl Iterator<Item = Surface> {
        let mesh = self.mesh();
        let field =
            from.map(|from| Some(self.field(mesh.cell(self.spot_at(from)?.cell).region, Direction::From)));
        let cells = (0..).zip(&mesh.cells).filter(move |(_, cell)| {
            field
                .as_ref()
                .is_none_or(|field| field.as_ref().is_some_and(|it| it[cell.region as usize].0.is_finite()))
        });
        cells.map(|(number, cell)| Surface {
            corners: mesh.outline(number).iter().map(|&corner| cell.lift(corner)).collect(),
            is_plain: self.is_plain(cell.tag),
        })
    }
}
