//! What the faces of a map are made of, for the sound of a step and the dust of a shot.
//!
//! No map says so. The name of a face's picture is asked first, and then the colour of the part that it shows.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use oxops_content::Mission;
use oxops_formats::bd1::Block;
use oxops_formats::picture::{self, Picture};
use oxops_sim::{BlockFace, Hit, Map};

use crate::art::{Facing, stand_in};
use crate::boxes::BoxTree;
use crate::camera::bounds_of;

/// The samples along each side of a face from which its colour is judged.
const SAMPLES: usize = 4;
/// A bullet's impact is reported one unit before the face. Along the nearest axis that is at most √3.
const IMPACT_REACH: f32 = 1.8;
/// A board this thin and this near to a face covers it, as paving or a rug does a floor.
const COVERING: f32 = 0.5;

/// What a face is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Surface {
    /// Also concrete, brick, plaster and whatever is not known.
    #[default]
    Stone,
    Metal,
    Wood,
    Earth,
    /// Also leaves.
    Grass,
    Sand,
    Snow,
    Glass,
    Water,
    Cloth,
}

/// Words that name a material for which there is no stand-in.
const MORE_WORDS: [(Surface, &[&str]); 3] = [
    (Surface::Cloth, &["cloth", "curtain", "sofa", "tent", "bed", "nuno", "futon", "布"]),
    (Surface::Metal, &["siding", "warehouse", "rust", "sabi", "totan", "kinzoku", "金属", "トタン"]),
    (Surface::Stone, &["ashlar", "adobe", "stucco", "bunker", "frieze", "chapel", "manor", "tenement"]),
];

/// The stand-ins that are mostly holes.
const OPENWORK: [&str; 2] = ["fence.dds", "railing.dds"];

impl Surface {
    /// The material that a picture's name tells of. A name such as "floor" or "door" tells of none.
    fn named(path: &str) -> Option<Self> {
        let suggested = stand_in::by_name(path).and_then(|file| file.split('.').next());
        Some(match suggested.unwrap_or_default() {
            "brick" | "sandstone" | "marble" | "concrete" | "rock" | "stone" | "asphalt" | "paving"
            | "roof" | "ceiling" | "paper" | "facade" | "plaster" => Self::Stone,
            "fence" | "railing" | "container" | "metal" => Self::Metal,
            "crate" | "wood" => Self::Wood,
            "gravel" | "dirt" => Self::Earth,
            "grass" | "leaves" => Self::Grass,
            "sand" => Self::Sand,
            "snow" => Self::Snow,
            "glass" => Self::Glass,
            "water" => Self::Water,
            "carpet" => Self::Cloth,
            _ => return MORE_WORDS.iter().find(|(_, words)| stand_in::mentions(path, words)).map(|it| it.0),
        })
    }

    /// A guess from red, green, blue and opacity. What is grass or soil underfoot is paint or wood on a wall.
    fn coloured([r, g, b, a]: [f32; 4], facing: Facing) -> Self {
        let (most, is_ground) = (r.max(g).max(b), facing == Facing::Up);
        let saturation = (most - r.min(g).min(b)) / most.max(0.05);
        let is_warm = r >= g && g > b + 0.2 * (r - b);
        match () {
            () if a < 0.8 => Self::Glass,
            () if saturation < 0.2 && is_ground && most > 0.88 && b >= r => Self::Snow,
            () if saturation < 0.2 || most < 0.12 => Self::Stone,
            () if is_warm && most > 0.68 && saturation < 0.5 && is_ground => Self::Sand,
            () if is_warm && most > 0.68 && saturation < 0.5 => Self::Stone,
            () if is_warm && is_ground && saturation < 0.42 => Self::Earth,
            () if is_warm => Self::Wood,
            () if is_ground && g == most => Self::Grass,
            () => Self::Metal,
        }
    }
}

/// The surface of every face of one mission's map. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Surfaces {
    blocks: Arc<[[Finish; 6]]>,
    /// The blocks that are seen but stop nothing, so that no query of the map finds them.
    boards: Arc<BoxTree<Board>>,
}

#[derive(Clone, Copy, Debug)]
struct Board {
    block: u32,
    surface: Surface,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Finish {
    surface: Surface,
    /// Whether it is drawn all over, so that no mark on it would hang in the air.
    is_whole: bool,
}

impl Surfaces {
    /// Judges every face. Only the pictures whose names tell nothing are read.
    pub fn new(mission: &Mission) -> Self {
        let mut blocks = vec![[Finish::default(); 6]; mission.blocks.blocks.len()];
        let mut wearers = vec![Vec::new(); mission.textures.len()];
        for (number, block) in mission.blocks.blocks.iter().enumerate() {
            for (face, slot) in block.faces.iter().map(|face| face.slot(mission.textures.len())).enumerate() {
                slot.and_then(|slot| wearers.get_mut(slot))
                    .into_iter()
                    .for_each(|it| it.push((number, face)));
            }
        }
        for (path, faces) in mission.textures.iter().zip(wearers) {
            let named = path.as_deref().and_then(|path| {
                let is_open = stand_in::by_name(path).is_some_and(|file| OPENWORK.contains(&file));
                Some(Finish { surface: Surface::named(path)?, is_whole: !is_open })
            });
            let path = path.as_deref().filter(|_| named.is_none());
            let picture = path.and_then(|path| picture::read(&mission.layers.read(path).ok()?).ok());
            for (number, face) in faces {
                let seen =
                    picture.as_ref().map(|picture| judge(&mission.blocks.blocks[number], face, picture));
                blocks[number][face] =
                    named.or(seen).unwrap_or(Finish { is_whole: true, ..Finish::default() });
            }
        }
        for &block in
            mission.sidecar.groups.values().filter(|group| !group.visible).flat_map(|group| &group.blocks)
        {
            blocks.get_mut(block as usize).into_iter().flatten().for_each(|face| face.is_whole = false);
        }
        Self::with_boards(blocks, &mission.blocks.blocks)
    }

    fn with_boards(blocks: Vec<[Finish; 6]>, shapes: &[Block]) -> Self {
        let boards = (0..).zip(shapes).zip(&blocks).filter_map(|((block, shape), faces)| {
            let corners = shape.vertices.map(Vec3::from);
            let (surface, (min, max)) = (faces.iter().find(|it| it.is_whole)?.surface, bounds_of(corners));
            (!oxops_sim::Block::new(corners).is_solid()).then_some(((min, max), Board { block, surface }))
        });
        Self { boards: Arc::new(BoxTree::new(boards)), blocks: blocks.into() }
    }

    /// What a face is made of.
    pub fn of(&self, face: BlockFace) -> Surface {
        self.finish(face).surface
    }

    /// What is seen at a point of a face, such as the one that a human has as its `ground`.
    pub(crate) fn at(&self, face: BlockFace, point: Vec3) -> Surface {
        let thin =
            self.boards_near(point, COVERING).filter(|((min, max), _)| (max - min).min_element() < COVERING);
        let covering = thin.map(|(_, board)| board).min_by_key(|board| board.block);
        covering.map_or_else(|| self.of(face), |board| board.surface)
    }

    fn boards_near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = ((Vec3, Vec3), Board)> {
        self.boards.passing(move |(min, max)| point.max(min).min(max).abs_diff_eq(point, reach))
    }

    /// The numbers of the boards that come within `reach` of a point along each axis.
    pub(crate) fn boards_within(&self, point: Vec3, reach: f32) -> impl Iterator<Item = u32> {
        self.boards_near(point, reach).map(|(_, board)| board.block)
    }

    /// Whether bullet holes and the like can lie on a face.
    pub(crate) fn takes_marks(&self, face: BlockFace) -> bool {
        let Finish { surface, is_whole } = self.finish(face);
        // A block that was added in play is drawn all over.
        (is_whole && surface != Surface::Water) || face.block as usize >= self.blocks.len()
    }

    fn finish(&self, face: BlockFace) -> Finish {
        let faces = self.blocks.get(face.block as usize);
        faces.and_then(|faces| faces.get(usize::from(face.face)).copied()).unwrap_or_default()
    }

    /// What a bullet struck whose impact was reported at `point`.
    pub fn at_impact(&self, map: &Map, point: Vec3) -> Surface {
        struck_face(map, point).map_or_else(Surface::default, |hit| self.struck(&hit, point))
    }

    /// The same, given the point's [`struck_face`].
    pub(crate) fn struck(&self, hit: &Hit, point: Vec3) -> Surface {
        self.at(BlockFace { block: hit.block, face: hit.face }, point - hit.normal * hit.distance)
    }
}

/// The face nearest to where a bullet's impact was reported, with its distance straight along the normal.
pub(crate) fn struck_face(map: &Map, point: Vec3) -> Option<Hit> {
    let hits = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).filter_map(|way| {
        let hit = map.cast_on(oxops_sim::Layers::all(), point, way, IMPACT_REACH)?;
        Some(Hit { distance: hit.distance * -way.dot(hit.normal), ..hit })
    });
    hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
}

fn judge(block: &Block, face: usize, picture: &Picture) -> Finish {
    let corners = block.corners(face);
    let [a, b, c, d] = corners.map(|corner| Vec2::from(corner.uv));
    let size = Vec2::new(picture.width as f32, picture.height as f32);
    let (mut sum, mut solid) = (glam::Vec4::ZERO, 0);
    for sample in 0..SAMPLES * SAMPLES {
        // The rows are skewed, or on a tiled face every sample could fall on the same seam.
        let [s, t] = [sample % SAMPLES, sample / SAMPLES].map(|step| (step as f32 + 0.37) / SAMPLES as f32);
        let uv = a.lerp(b, s + 0.11 * t).lerp(d.lerp(c, s + 0.11 * t), t + 0.07 * s);
        let texel = ((uv - uv.floor()) * size).min(size - 1.0);
        let texel = picture.pixel(texel.x as u32, texel.y as u32);
        if texel[3] > 0 {
            (sum, solid) = (sum + glam::Vec4::from(texel.map(f32::from)), solid + 1);
        }
    }
    let [a, b, c, d] = corners.map(|corner| Vec3::from(corner.position));
    let facing = Facing::of((c - a).cross(d - b).normalize_or_zero());
    let surface = Surface::coloured((sum / (255 * solid.max(1)) as f32).into(), facing);
    Finish { surface, is_whole: solid == SAMPLES * SAMPLES }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    #[test]
    fn names_tell_of_materials_in_three_scripts_but_not_of_places() {
        for (path, expected) in [
            (r"..\map3\Tetsu_Kabe.BMP", Some(Surface::Metal)),
            ("addon/sand/木の床.jpg", Some(Surface::Wood)),
            ("data/texture/sandstone.bmp", Some(Surface::Stone)),
            ("yuki2.bmp", Some(Surface::Snow)),
            ("red_curtain.png", Some(Surface::Cloth)),
            ("floor1.bmp", None),
            ("t3.bmp", None),
        ] {
            assert_eq!(Surface::named(path), expected, "{path}");
        }
    }

    #[test]
    fn a_face_is_judged_by_its_own_part_of_the_picture_and_the_way_it_faces() {
        let picture = Picture::from_fn(2, 1, |x, _| [[70, 120, 50, 255], [140, 90, 45, 255]][x as usize]);
        let mut block = Block::cuboid([0.0; 3], [9.0; 3], 0);
        for (u, face, expected) in
            [(0.2, 0, Surface::Grass), (0.2, 2, Surface::Metal), (-0.2, 2, Surface::Wood)]
        {
            block.faces[face].uvs = [[u, 0.5]; 4];
            assert_eq!(judge(&block, face, &picture).surface, expected, "{u} on face {face}");
        }
    }

    #[test]
    fn a_picture_with_holes_is_not_whole_but_glass_is() {
        let mut block = Block::cuboid([0.0; 3], [9.0; 3], 0);
        let with_alpha = |alpha| Picture::from_fn(2, 1, |x, _| [90, 90, 90, [alpha, 200][x as usize]]);
        block.faces[2].uvs = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        assert!(!judge(&block, 2, &with_alpha(0)).is_whole);
        assert_eq!(judge(&block, 2, &with_alpha(90)), Finish { surface: Surface::Glass, is_whole: true });
    }

    #[test]
    fn paving_that_is_laid_on_grass_is_what_is_trodden_and_struck() {
        let shapes = [([-50.0, -5.0, -50.0], [50.0, 0.0, 50.0]), ([0.0, 0.05, 0.0], [9.0, 0.05, 9.0])]
            .map(|(low, high)| Block::cuboid(low, high, 0));
        let finishes =
            [Surface::Grass, Surface::Stone].map(|surface| [Finish { surface, is_whole: true }; 6]);
        let surfaces = Surfaces::with_boards(finishes.into(), &shapes);
        let map = Map::new(shapes.map(|shape| shape.vertices.map(Vec3::from)));
        for (x, expected) in [(4.0, Surface::Stone), (-2.0, Surface::Grass)] {
            assert_eq!(surfaces.at(BlockFace { block: 0, face: 0 }, vec3(x, 0.0, 4.0)), expected);
            assert_eq!(surfaces.at_impact(&map, vec3(x, 1.0, 4.0)), expected);
        }
        assert!(surfaces.boards_within(vec3(-2.0, 0.0, 4.0), 3.0).eq([1]));
    }

    #[test]
    fn the_struck_face_is_the_nearest() {
        let blocks = [([-9.0, -9.0, -9.0], [9.0, 0.0, 9.0]), ([1.0, 0.0, -9.0], [9.0; 3])];
        let map = Map::new(blocks.map(|(low, high)| Block::cuboid(low, high, 0).vertices.map(Vec3::from)));
        assert_eq!(struck_face(&map, vec3(0.7, 0.9, 0.0)).map(|hit| hit.normal), Some(Vec3::NEG_X));
        assert_eq!(struck_face(&map, vec3(0.1, 0.3, 0.0)).map(|hit| hit.normal), Some(Vec3::Y));
        assert_eq!(struck_face(&map, vec3(-5.0, 5.0, 0.0)), None);
    }
}
