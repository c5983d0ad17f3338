//! The prefabs that every editor has. Each stands on the origin, with its front toward −Z.

use std::f32::consts::PI;

use glam::Vec3;
use oxops_content::{Library, Sidecar};
use oxops_formats::bd1::{Block, TextureName};
use oxops_i18n::{Locale, Msg};

use super::{EditorError, templates};
use crate::blocks::FACES;
use crate::blocks::uv::{self, Align};
use crate::document::{Document, Edit};
use crate::points::wiring;
use crate::prefab::Prefab;
use crate::shapes::{self, RISE, USUAL_HEIGHT, USUAL_THICKNESS};

/// The slots of a new mission's textures. Glass takes the place of the grass.
const BRICK: i32 = 1;
const CONCRETE: i32 = 2;
const CRATE: i32 = 3;
const PLASTER: i32 = 4;
const WOOD: i32 = 5;
const METAL: i32 = 6;
const GLASS: i32 = 7;
const LEAF: i32 = 9;
/// From one floor to the next, in rooms of the usual height.
const STOREY: f32 = USUAL_HEIGHT + USUAL_THICKNESS;
const GUARD: (i32, i32) = (26, 1);

/// The least and the greatest corner of a box, and its texture.
type Slab = ([f32; 3], [f32; 3], i32);

/// It fits a doorway that is 20 wide and 35 high. Block 0 is the leaf.
const DOOR: [Slab; 4] = [
    ([-9.5, 0.0, -1.0], [9.5, 34.5, 1.0], LEAF),
    ([-11.5, 0.0, -3.0], [-9.5, 34.5, 3.0], WOOD),
    ([9.5, 0.0, -3.0], [11.5, 34.5, 3.0], WOOD),
    ([-11.5, 34.5, -3.0], [11.5, 36.5, 3.0], WOOD),
];
const SWING: &str = "[group.door]\nblocks = [0]\ndoor = true\nturn = -95\npivot = [-8.5, 0, 0]\n";
/// Block 4, after a door's, is what is used.
const SWITCH: [Slab; 2] =
    [([17.0, 11.0, -12.0], [23.0, 17.0, -8.0], METAL), ([19.0, 0.0, -11.0], [21.0, 11.0, -9.0], CONCRETE)];
const LIFT: [Slab; 5] = [
    ([-15.0, 0.0, -15.0], [15.0, 1.0, 15.0], METAL),
    ([-17.0, 0.0, -17.0], [-15.0, STOREY + 15.0, -15.0], METAL),
    ([15.0, 0.0, -17.0], [17.0, STOREY + 15.0, -15.0], METAL),
    ([-17.0, 0.0, 15.0], [-15.0, STOREY + 15.0, 17.0], METAL),
    ([15.0, 0.0, 15.0], [17.0, STOREY + 15.0, 17.0], METAL),
];
const WINDOW_WALL: [Slab; 7] = [
    ([-25.0, 12.0, 2.0], [-5.0, 30.0, 3.0], GLASS),
    ([5.0, 12.0, 2.0], [25.0, 30.0, 3.0], GLASS),
    ([-40.0, 0.0, 0.0], [40.0, 12.0, 5.0], BRICK),
    ([-40.0, 30.0, 0.0], [40.0, 40.0, 5.0], BRICK),
    ([-40.0, 12.0, 0.0], [-25.0, 30.0, 5.0], BRICK),
    ([-5.0, 12.0, 0.0], [5.0, 30.0, 5.0], BRICK),
    ([25.0, 12.0, 0.0], [40.0, 30.0, 5.0], BRICK),
];
const GUARD_POST: [Slab; 8] = [
    ([-20.0, 0.0, -20.0], [20.0, 11.0, -16.0], CONCRETE),
    ([-20.0, 0.0, -16.0], [-16.0, 11.0, 20.0], CONCRETE),
    ([16.0, 0.0, -16.0], [20.0, 11.0, 20.0], CONCRETE),
    ([-19.0, 11.0, -19.0], [-17.0, 34.0, -17.0], WOOD),
    ([17.0, 11.0, -19.0], [19.0, 34.0, -17.0], WOOD),
    ([-19.0, 11.0, 17.0], [-17.0, 34.0, 19.0], WOOD),
    ([17.0, 11.0, 17.0], [19.0, 34.0, 19.0], WOOD),
    ([-24.0, 34.0, -24.0], [24.0, 36.0, 24.0], METAL),
];
const CRATES: [Slab; 4] = [
    ([-16.0, 0.0, -8.0], [-1.0, 15.0, 7.0], CRATE),
    ([1.0, 0.0, -6.0], [16.0, 15.0, 9.0], CRATE),
    ([-9.0, 15.0, -7.0], [6.0, 30.0, 8.0], CRATE),
    ([-6.0, 0.0, -20.0], [4.0, 10.0, -10.0], CRATE),
];
/// The walls behind a door, with a window at the back. Block 4, after the door's, is its pane.
const HUT: [Slab; 10] = [
    ([-10.0, 12.0, 57.0], [10.0, 28.0, 58.0], GLASS),
    ([-35.0, 0.0, -2.5], [-10.0, 40.0, 2.5], PLASTER),
    ([10.0, 0.0, -2.5], [35.0, 40.0, 2.5], PLASTER),
    ([-10.0, 35.0, -2.5], [10.0, 40.0, 2.5], PLASTER),
    ([-35.0, 0.0, 2.5], [-30.0, 40.0, 55.0], PLASTER),
    ([30.0, 0.0, 2.5], [35.0, 40.0, 55.0], PLASTER),
    ([-35.0, 0.0, 55.0], [-10.0, 40.0, 60.0], PLASTER),
    ([10.0, 0.0, 55.0], [35.0, 40.0, 60.0], PLASTER),
    ([-10.0, 0.0, 55.0], [10.0, 12.0, 60.0], PLASTER),
    ([-10.0, 28.0, 55.0], [10.0, 40.0, 60.0], PLASTER),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Builtin {
    Door,
    LockedDoor,
    Lift,
    Stairs,
    WindowWall,
    GuardPost,
    Crates,
    Hut,
}

fn block((min, max, slot): Slab) -> Block {
    let mut block = uv::tiled(Block::cuboid(min, max, slot));
    if [CRATE, LEAF].contains(&slot) {
        (0..FACES).for_each(|face| uv::align(&mut block, face, Align::Fit));
    }
    block
}

fn pane(name: &str, block: usize) -> String {
    format!("[group.{name}]\nblocks = [{block}]\npasses = ['sight']\nhp = 60\n")
}

fn stairs() -> Vec<Block> {
    const TREAD: f32 = 5.0;
    let step = |number: u8| {
        let (top, front) = (RISE * f32::from(number + 1), TREAD * f32::from(number));
        block(([-10.0, 0.0, front], [10.0, top, front + TREAD], CONCRETE))
    };
    (0..(STOREY / RISE) as u8).map(step).collect()
}

fn pitched_roof() -> Block {
    let mut roof = block(([-40.0, 40.0, -7.5], [40.0, 58.0, 65.0], WOOD));
    roof.vertices[..4].iter_mut().for_each(|top| top[0] = top[0].signum());
    uv::tiled(roof)
}

impl Builtin {
    pub(crate) const ALL: [(Self, Msg); 8] = [
        (Self::Door, Msg("editor-prefab-door")),
        (Self::LockedDoor, Msg("editor-prefab-locked-door")),
        (Self::Lift, Msg("editor-prefab-lift")),
        (Self::Stairs, Msg("editor-prefab-stairs")),
        (Self::WindowWall, Msg("editor-prefab-window-wall")),
        (Self::GuardPost, Msg("editor-prefab-guard-post")),
        (Self::Crates, Msg("editor-prefab-crates")),
        (Self::Hut, Msg("editor-prefab-hut")),
    ];

    /// Its blocks, and the text of its sidecar.
    fn parts(self, locale: Locale) -> (Vec<Block>, String) {
        let blocks = |slabs: &[&[Slab]]| slabs.concat().into_iter().map(block).collect::<Vec<_>>();
        match self {
            Self::Door => (blocks(&[&DOOR]), SWING.to_owned()),
            Self::LockedDoor => {
                let prompt = toml::Value::from(locale.say(Msg("editor-prefab-unlock")));
                let trigger = "when = { use = { block = 4 } }\nonce = true\ndo = [{ unlock = 'door' }, { sound = 'unlock' }]";
                (
                    blocks(&[&DOOR, &SWITCH]),
                    format!("{SWING}locked = true\n[[trigger]]\nprompt = {prompt}\n{trigger}"),
                )
            }
            Self::Lift => {
                let timing = "seconds = 3\nopen_after = 2\nclose_after = 2\nblocked = 'reverse'";
                (
                    blocks(&[&LIFT]),
                    format!("[group.lift]\nblocks = [0]\nslide = [0, {}, 0]\n{timing}", STOREY - 1.0),
                )
            }
            Self::Stairs => (stairs(), String::new()),
            Self::WindowWall => {
                (blocks(&[&WINDOW_WALL]), format!("{}{}", pane("pane-1", 0), pane("pane-2", 1)))
            }
            Self::GuardPost => (blocks(&[&GUARD_POST]), "[[lamp]]\nposition = [0, 32, 0]".to_owned()),
            Self::Crates => (blocks(&[&CRATES]), String::new()),
            Self::Hut => {
                let sidecar = format!("{SWING}{}[[lamp]]\nposition = [0, 36, 30]", pane("pane", 4));
                ([blocks(&[&DOOR, &HUT]), vec![pitched_roof()]].concat(), sidecar)
            }
        }
    }

    pub(crate) fn build(self, library: &Library, locale: Locale) -> Result<Prefab, EditorError> {
        let (blocks, sidecar) = self.parts(locale);
        let mut document = Document::new(templates::furnish(library, blocks)?);
        document.apply(Edit::Sidecar(Box::new(Sidecar::read("prefab", sidecar.as_bytes())?)));
        let glass = shapes::clear_glass(&mut document);
        document.apply(Edit::Texture(GLASS as usize, TextureName::default(), Some(glass)));
        if self == Self::GuardPost {
            wiring::add_human(&mut document, GUARD, Vec3::ZERO, PI)
                .map_err(|refusal| EditorError::refusal("prefab", refusal.0))?;
        }
        Ok(Prefab::new(document.mission().clone()))
    }
}
