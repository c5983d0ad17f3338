//! Things of a few blocks that several maps stand about: plants, vehicles, cover and roofs.

use std::ops::Range;

use oxops_blocks::textures::kit::{self, Paint};
use oxops_blocks::{Pieces, Surface};

use super::Map;
use super::area::{Area, around, grown};
use super::map::ROOM_HEIGHT;

/// The three liveries of vehicles and containers, in the order of the kit's pictures.
#[derive(Debug, Clone, Copy)]
pub(super) enum Livery {
    Red,
    Blue,
    /// Olive on a vehicle, ochre on a container.
    Drab,
}

/// The height of a watchtower's floor.
pub(crate) const TOWER_FLOOR: i32 = 44;

impl Map {
    /// A cube low enough to shoot over, turned by `yaw`.
    pub(super) fn crate_at(&mut self, x: i32, z: i32, yaw: i32, surface: Surface) {
        self.block(around(x, z, 14, 14), 0..14, surface).turn(yaw);
    }

    /// Two crates with a third on top: full cover.
    pub(super) fn crate_pile(&mut self, x: i32, z: i32, yaw: i32, surface: Surface) {
        self.group(|map| {
            map.block(around(x - 8, z, 14, 14), 0..14, surface);
            map.block(around(x + 8, z + 1, 14, 14), 0..14, surface);
            map.block(around(x - 1, z, 14, 14), 14..28, surface).turn(12);
        })
        .turn(yaw);
    }

    /// Chest-high cover.
    pub(super) fn sandbags(&mut self, area: Area, foot: i32) -> Pieces<'_> {
        self.block(area, foot..foot + 12, kit::SANDBAGS).top(Paint::Canvas)
    }

    pub(super) fn barrier(&mut self, area: Area) -> Pieces<'_> {
        self.block(area, 0..11, kit::HAZARD).top(Paint::Stone).taper(0.9)
    }

    /// Shipping containers, lying east to west before they are turned, stacked from `foot` up.
    pub(super) fn containers(&mut self, (x, z): (i32, i32), foot: i32, stack: &[Livery]) -> Pieces<'_> {
        self.group(|map| {
            for (level, &livery) in (0..).zip(stack) {
                let (floor, paint) =
                    (foot + level * 26, [Paint::Red, Paint::Blue, Paint::Ochre][livery as usize]);
                let area = around(x + level % 2 * 3, z, 64, 26);
                map.block(area, floor..floor + 26, kit::CONTAINERS[livery as usize])
                    .top(paint)
                    .underside(paint);
            }
        })
    }

    /// A chassis lying east to west, and its paint.
    fn chassis(&mut self, area: Area, height: i32, livery: Livery) -> Paint {
        let paint = [Paint::Red, Paint::Blue, Paint::Olive][livery as usize];
        self.block(area, 0..height, kit::FLANKS[livery as usize]).top(paint).ends(kit::GRILLE);
        paint
    }

    /// Heading east before it is turned by `yaw`.
    pub(super) fn car(&mut self, x: i32, z: i32, yaw: i32, livery: Livery) {
        self.group(|map| {
            let paint = map.chassis(around(x, z, 46, 20), 10, livery);
            map.block(around(x - 3, z, 28, 18), 10..17, kit::WINDSCREEN).top(paint).taper(0.78);
        })
        .turn(yaw);
    }

    /// Heading east before it is turned by `yaw`.
    pub(super) fn truck(&mut self, x: i32, z: i32, yaw: i32, livery: Livery) {
        self.group(|map| {
            let paint = map.chassis(around(x, z, 64, 24), 15, livery);
            map.block(around(x + 16, z, 16, 22), 15..25, kit::WINDSCREEN).top(paint).taper(0.86);
            map.block(
                around(x - 12, z, 38, 24),
                15..32,
                if let Livery::Drab = livery { Paint::Canvas } else { Paint::White },
            )
            .taper(0.92);
        })
        .turn(yaw);
    }

    pub(super) fn fir(&mut self, x: i32, z: i32, height: i32, needles: Paint) {
        self.block(around(x, z, 4, 4), 0..24, Paint::Bark);
        let (width, waist) = (height * 2 / 5, 22 + (height - 22) * 2 / 5);
        self.block(around(x, z, width, width), 22..waist + 6, Paint::Pine).taper(0.35).turn(x);
        self.block(around(x, z, width * 3 / 4, width * 3 / 4), waist..height, needles)
            .taper(0.0)
            .turn(x + 40);
    }

    pub(super) fn tree(&mut self, x: i32, z: i32, leaves: Surface) {
        self.block(around(x, z, 6, 6), 0..28, Paint::Bark).taper(0.6);
        self.group(|map| {
            map.block(around(x, z, 18, 18), 25..38, leaves).taper(2.0);
            map.block(around(x, z, 36, 36), 38..58, leaves).taper(0.4);
        })
        .turn(x + z);
    }

    /// A plant painted on two crossed boards.
    pub(super) fn cutout(&mut self, x: i32, z: i32, height: i32, surface: Surface) {
        let half = height / 2;
        self.group(|map| {
            map.board([x - half, z, x + half, z], 0..height, surface);
            map.board([x, z - half, x, z + half], 0..height, surface);
        })
        .turn(x - z);
    }

    /// A street lamp, which lights the ground around it at night.
    pub(super) fn lamp(&mut self, x: i32, z: i32) {
        self.block(around(x, z, 2, 2), 0..38, Paint::Soot).taper(0.6);
        self.block(around(x, z, 4, 4), 38..44, Paint::Lamp).taper(1.6).top(Paint::Soot);
        self.light(x, 41.0, z, false);
    }

    /// A light in the ceiling of a room. It is flat, so that nobody's head catches on it.
    pub(super) fn ceiling_lamp(&mut self, x: i32, z: i32) {
        self.block(around(x, z, 16, 16), ROOM_HEIGHT - 1..ROOM_HEIGHT, Paint::Ochre).underside(Paint::Lamp);
        self.light(x, ROOM_HEIGHT as f32 - 1.0, z, true);
    }

    /// A platform on a mast, under a roof.
    pub(super) fn watchtower(&mut self, x: i32, z: i32, surface: Surface) {
        self.block(around(x, z, 18, 18), 0..TOWER_FLOOR - 6, surface).taper(0.7);
        self.block(around(x, z, 14, 14), TOWER_FLOOR - 6..TOWER_FLOOR, surface).taper(2.0);
        for dx in [-13, 13] {
            self.block(around(x + dx, z, 2, 2), TOWER_FLOOR..TOWER_FLOOR + 28, Paint::Soot);
        }
        self.block(around(x, z, 36, 36), TOWER_FLOOR + 28..TOWER_FLOOR + 38, Paint::Olive).taper(0.1);
    }

    /// A gabled roof with eaves, over walls that cover `area`.
    pub(super) fn gable(
        &mut self,
        area: Area,
        heights: Range<i32>,
        cover: Surface,
        gables: impl Into<Surface>,
    ) {
        self.block(grown(area, 4), heights, cover).ends(gables).underside(Paint::Soot).ridge();
    }

    /// A post at each corner of an area.
    pub(super) fn posts(&mut self, area: Area, width: i32, heights: Range<i32>, surface: impl Into<Surface>) {
        let surface = surface.into();
        for (x, z) in [(0, 1), (2, 1), (2, 3), (0, 3)] {
            self.block(around(area[x], area[z], width, width), heights.clone(), surface);
        }
    }

    /// A summit of two stages, the upper one in `cap`, with a lower shoulder on each side.
    pub(super) fn mountain(
        &mut self,
        (x, z): (i32, i32),
        width: i32,
        height: i32,
        flank: Surface,
        cap: Surface,
    ) {
        let (line, waist) = (height * 3 / 5, width / 2);
        self.group(|map| {
            map.block(around(x, z, width, width), 0..line, flank).taper(0.5);
            map.block(around(x, z, waist, waist), line..height, cap)
                .taper(0.06)
                .lean(width / 12, -width / 16);
        })
        .turn(x + z);
        // Along the skyline, as seen from the middle of the map.
        let (dx, dz) = if x.abs() > z.abs() { (0, width * 2 / 5) } else { (width * 2 / 5, 0) };
        self.crag((x + dx, z + dz), width * 4 / 5, height * 3 / 4, cap).taper(0.1).lean(dx / 5, dz / 5);
        self.crag((x - dx, z - dz), width * 3 / 4, height / 2, flank).taper(0.2);
    }

    /// A butte or a boulder.
    pub(super) fn crag(
        &mut self,
        (x, z): (i32, i32),
        width: i32,
        height: i32,
        surface: Surface,
    ) -> Pieces<'_> {
        self.block(around(x, z, width, width * 4 / 5), 0..height, surface).turn(x * 7 + z * 3)
    }
}
