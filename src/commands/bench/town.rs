//! A generated town in which two teams fight, equally dense at every size.
//!
//! It is a square of plots with streets between them. Each plot has ten blocks, six humans, a weapon on the
//! ground and two or three props, so sixteen plots fill a classic mission to its limits.

use std::f32::consts::{FRAC_PI_2, TAU};

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{PLAYER_ID, Point, PointId, kind, mode};

/// With more, they would not fit into a world's pool.
pub(super) const MAX_HUMANS: u32 = 120_000;
const HUMANS_PER_PLOT: u32 = 6;
/// The side of a plot, with half of each street round it.
const PLOT: f32 = 240.0;
/// The teams start in alternate quarters of the town, each this many plots wide.
const QUARTER: u32 = 2;

/// The kinds of human on each team. Their human-info points have the ids from `FIRST_INFO` up.
const KINDS: [i8; 6] = [0, 1, 2, 3, 4, 10];
const FIRST_INFO: i8 = 2;
const WEAPONS: [i8; 8] = [2, 6, 9, 10, 11, 13, 19, 20];
const PROP_KINDS: u32 = 12;
/// The id of everything that nothing refers to, and one that nothing has.
const NAMELESS: i8 = 1;
const NOWHERE: i8 = -1;
/// The ids from here up go to the two ends of each street.
const FIRST_PATH: u32 = 16;
/// How many higher the ids of a second town's streets are.
const SECOND_PATHS: PointId = 1 << 12;

/// The texture slots.
const GROUND: i32 = 0;
const WALL: i32 = 1;
const CRATE: i32 = 2;

/// Two opposite corners from the middle of a plot, and a texture slot.
type Piece = ([f32; 3], [f32; 3], i32);

const HOUSE: [Piece; 9] = [
    ([-30.0, 0.0, -78.0], [78.0, 90.0, 20.0], WALL),
    ([-32.0, 90.0, -80.0], [80.0, 94.0, 22.0], GROUND),
    ([-78.0, 0.0, -78.0], [-30.0, 34.0, -10.0], WALL),
    ([-78.0, 0.0, 73.0], [10.0, 14.0, 78.0], WALL),
    ([-78.0, 0.0, 20.0], [-73.0, 14.0, 73.0], WALL),
    ([30.0, 0.0, 46.0], [78.0, 28.0, 76.0], CRATE),
    ([54.0, 28.0, 50.0], [74.0, 48.0, 72.0], CRATE),
    ([-50.0, 0.0, 30.0], [-26.0, 24.0, 54.0], CRATE),
    ([-6.0, 0.0, 20.0], [14.0, 3.0, 30.0], GROUND),
];
/// On the annex's roof, and in the yard.
const SENTRIES: [[f32; 3]; 2] = [[-66.0, 34.2, -60.0], [-60.0, 0.2, 62.0]];

/// The blocks and the points of a town.
pub(super) struct Town {
    pub(super) blocks: Vec<Block>,
    pub(super) points: Vec<Point>,
    /// The plots along a side.
    side: u32,
}

impl Town {
    /// A town for this many humans, of whom the first is the player and starts in the middle.
    pub(super) fn new(humans: u32) -> Self {
        let side = (f64::from(humans.div_ceil(HUMANS_PER_PLOT)).sqrt().ceil() as u32).max(1);
        let mut town = Self { blocks: Vec::new(), points: Vec::new(), side };
        town.add_walls();
        town.add_cast();
        town.add_patrols();
        town.points.push(Point::new(kind::HUMAN, FIRST_INFO, NOWHERE, PLAYER_ID).at(town.middle(), 0.0));
        for plot in 0..side * side {
            town.build(plot);
            town.litter(plot);
        }
        (1..humans).for_each(|number| town.enlist(number));
        town
    }

    /// Two teams that all start on one spot of a bare floor.
    pub(super) fn heap(humans: u32) -> Self {
        let floor = Block::cuboid([-2000.0, -20.0, -2000.0], [2000.0, 0.0, 2000.0], GROUND);
        let mut town = Self { blocks: vec![floor], points: Vec::new(), side: 1 };
        town.add_cast();
        town.points.extend((0..humans).map(|number| {
            let id = if number == 0 { PLAYER_ID } else { NAMELESS.into() };
            Point::new(kind::HUMAN, FIRST_INFO + (number % 2) as i8, NOWHERE, id).at([0.0, 0.2, 0.0], 0.0)
        }));
        town
    }

    /// Two towns that share the humans, with so wide a gap between them along both X and Z.
    pub(super) fn pair(humans: u32, gap: f32) -> Self {
        let mut town = Self::new(humans.div_ceil(2));
        if humans < 2 {
            return town;
        }
        let Self { mut blocks, mut points, .. } = Self::new(humans / 2);
        let by = town.side as f32 * PLOT + gap;
        let corners = blocks.iter_mut().flat_map(|block| &mut block.vertices);
        for [x, _, z] in corners.chain(points.iter_mut().map(|point| &mut point.position)) {
            (*x, *z) = (*x + by, *z + by);
        }
        for point in &mut points {
            if point.kind == kind::PATH {
                point.id += SECOND_PATHS;
            }
            if matches!(point.kind, kind::PATH | kind::HUMAN) && point.b != PointId::from(NOWHERE) {
                point.b += SECOND_PATHS;
            }
            if point.id == PLAYER_ID {
                point.id = NAMELESS.into();
            }
        }
        town.blocks.append(&mut blocks);
        town.points.append(&mut points);
        town
    }

    /// Where the street before a row or column of plots runs.
    fn street(&self, line: u32) -> f32 {
        (line as f32 - self.side as f32 / 2.0) * PLOT
    }

    fn middle(&self) -> [f32; 3] {
        [self.street(self.side / 2), 0.2, self.street(self.side / 2)]
    }

    /// A place given from the middle of a plot.
    fn within(&self, plot: u32, [x, y, z]: [f32; 3]) -> [f32; 3] {
        [self.street(plot % self.side) + PLOT / 2.0 + x, y, self.street(plot / self.side) + PLOT / 2.0 + z]
    }

    /// A place given from the middle of a plot's house, which is turned by some quarters.
    fn about_house(&self, plot: u32, [x, y, z]: [f32; 3]) -> [f32; 3] {
        let turns = [[x, y, z], [z, y, -x], [-x, y, -z], [-z, y, x]];
        self.within(plot, turns[(scatter(plot, 0) * 4.0) as usize])
    }

    fn add_walls(&mut self) {
        let (low, high) = (self.street(0) - 40.0, self.street(self.side) - 40.0);
        for at in [low - 10.0, high] {
            self.blocks.push(Block::cuboid([low, -20.0, at], [high, 60.0, at + 10.0], WALL));
            self.blocks.push(Block::cuboid([at, -20.0, low], [at + 10.0, 60.0, high], WALL));
        }
    }

    fn add_cast(&mut self) {
        let cast = KINDS.into_iter().flat_map(|kind| [(kind, 0), (kind, 1)]);
        self.points.extend(
            cast.zip(FIRST_INFO..).map(|((kind, team), id)| Point::new(kind::HUMAN_INFO, kind, team, id)),
        );
    }

    fn add_patrols(&mut self) {
        let ends = [(false, self.street(0), mode::WALK), (true, self.street(self.side) - 60.0, mode::RUN)];
        for (line, along_x) in (0..self.side).flat_map(|line| [(line, false), (line, true)]) {
            for (far_end, end, pace) in ends {
                let [id, next] = [far_end, !far_end].map(|end| patrol(line, along_x, end));
                let place =
                    if along_x { [end, 0.0, self.street(line)] } else { [self.street(line), 0.0, end] };
                self.points.push(Point::new(kind::PATH, pace, next, id).at(place, 0.0));
            }
        }
    }

    fn build(&mut self, plot: u32) {
        let [low, high] =
            [[-160.0, -20.0, -160.0], [80.0, 0.0, 80.0]].map(|corner| self.within(plot, corner));
        self.blocks.push(Block::cuboid(low, high, GROUND));
        for (a, b, texture) in HOUSE {
            let [a, b] = [a, b].map(|corner| self.about_house(plot, corner));
            let [low, high] = [f32::min, f32::max].map(|pick| [0, 1, 2].map(|axis| pick(a[axis], b[axis])));
            self.blocks.push(Block::cuboid(low, high, texture));
        }
    }

    /// Somewhere on one of the two streets that belong to a plot.
    fn on_street(&self, plot: u32, along_x: bool, salt: u32) -> [f32; 3] {
        let (along, across) = (220.0 * scatter(plot, salt) - 150.0, 60.0 * scatter(plot, salt + 1) - 150.0);
        self.within(plot, if along_x { [along, 0.2, across] } else { [across, 0.2, along] })
    }

    fn litter(&mut self, plot: u32) {
        let weapon = Point::new(kind::PICKUP, WEAPONS[plot as usize % WEAPONS.len()], 60, NAMELESS);
        let props = (0..2 + plot % 2)
            .map(|prop| Point::new(kind::PROP, ((plot + prop) % PROP_KINDS) as i8, 1, NAMELESS));
        for (thing, number) in props.chain([weapon]).zip(0..) {
            let [x, _, z] = self.on_street(plot, number % 2 == 0, 100 + 2 * number);
            self.points.push(thing.at([x, 5.0, z], TAU * scatter(plot, number)));
        }
    }

    /// Humans are dealt out to the plots in order. Two of each six stand guard, and the others patrol.
    fn enlist(&mut self, number: u32) {
        let (plot, post) = (number / HUMANS_PER_PLOT, number % HUMANS_PER_PLOT);
        let team = (plot % self.side / QUARTER + plot / self.side / QUARTER) % 2;
        let info = FIRST_INFO + 2 * (scatter(number, 1) * KINDS.len() as f32) as i8 + team as i8;
        let (along_x, far_end) = (post % 2 == 0, scatter(number, 2) < 0.5);
        let line = if along_x { plot / self.side } else { plot % self.side };
        let (place, path) = match SENTRIES.get(post as usize) {
            Some(&place) => (self.about_house(plot, place), NOWHERE.into()),
            None => (self.on_street(plot, along_x, 10 + 2 * post), patrol(line, along_x, far_end)),
        };
        let yaw = FRAC_PI_2 * (4.0 * scatter(number, 3)).floor();
        self.points.push(Point::new(kind::HUMAN, info, path, NAMELESS).at(place, yaw));
    }
}

/// The id of one end of the patrol along a street.
fn patrol(line: u32, along_x: bool, far_end: bool) -> PointId {
    let number = FIRST_PATH + 4 * line + 2 * u32::from(along_x) + u32::from(far_end);
    // The last bytes are left out, since one of them is `NOWHERE`.
    if number < 252 { (number as i8).into() } else { number as PointId + 4 }
}

/// A number in `0..1` that looks random and depends on the arguments alone.
fn scatter(number: u32, salt: u32) -> f32 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |bits: u64| (bits ^ (bits >> 29)).wrapping_mul(GOLDEN_RATIO);
    let bits = stir(stir(stir(u64::from(salt) << 32 | u64::from(number + 1))));
    (bits >> 40) as f32 / (1 << 24) as f32
}
