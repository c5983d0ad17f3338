//! The thing or the prefab on the open page, as the game draws it.
//!
//! A weapon, a human or a prop takes the room of the views. A prefab takes only a corner, since it is to be put down
//! in them.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_content::{Mission, Sidecar};
use oxops_formats::bd1::{Block, BlockFile};
use oxops_formats::pd1::{PLAYER_ID, Point, kind};
use oxops_i18n::Msg;
use oxops_sim::{Inputs, PlayerId, PlayerInput, World};
use oxops_tables::Tables;
use oxops_view::{Area, Camera, CameraRig, Colour, Lens, Renderer, Scene, TextStyle, View};

use super::views::BACKGROUND;
use crate::blocks::uv;
use crate::ids::NO_ID;
use crate::model::{Editor, Page};
use crate::prefab::Prefab;
use crate::space::{Bounds, HUMAN_HEIGHT};
use crate::still::{Failure, world_of};
use crate::tables::Table;
use crate::things::fit::TENTHS;

const BACKDROP: Colour = Colour::hex(0x4A5668);
/// Of the hold, the muzzle and the port.
const HANDLES: [Colour; 3] = [Colour::hex(0x7EC787), Colour::hex(0xFFB347), Colour::hex(0x79C0FF)];
/// How many points from a handle it can be taken hold of.
const GRASP: f32 = 12.0;
const SHOULDERS: Vec3 = vec3(0.0, 16.0, 0.0);
const FLOOR: &str = "data/texture/concrete.bmp";

#[derive(Clone)]
enum Subject {
    /// With the revision of the mission's layers.
    Kind(Table, i32, Arc<Tables>, u64),
    Prefab(Arc<Prefab>),
}

impl Subject {
    fn of(editor: &Editor) -> Option<Self> {
        match editor.page {
            Page::Things => {
                let ((table, id), layers) = (editor.shown_kind(), editor.document().revision().layers);
                Some(Self::Kind(table, id, Arc::clone(&editor.mission().tables), layers))
            }
            Page::Prefabs => editor.shelf.chosen.as_ref().map(|(_, prefab)| Self::Prefab(Arc::clone(prefab))),
            _ => None,
        }
    }

    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Kind(a, b, tables, c), Self::Kind(d, e, others, f)) => {
                (a, b, c) == (d, e, f) && Arc::ptr_eq(tables, others)
            }
            (Self::Prefab(one), Self::Prefab(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }

    /// A mission that holds nothing else. A prop has a human beside it, to tell its size by.
    fn mission(&self, whole: &Mission) -> Result<Mission, Failure> {
        let (table, id) = match self {
            Self::Prefab(prefab) => return Ok(prefab.mission.clone()),
            &Self::Kind(table, id, ..) => (table, id),
        };
        let floor = uv::tiled(Block::cuboid([-30.0, -2.0, -30.0], [30.0, 0.0, 30.0], 0));
        let mut mission = Mission {
            blocks: BlockFile { blocks: vec![floor], ..BlockFile::default() },
            textures: vec![None; oxops_formats::bd1::TEXTURE_SLOTS],
            sidecar: Sidecar::default(),
            ..whole.clone()
        };
        mission.textures[0] = Some(FLOOR.to_owned());
        let (human, aside) = match table {
            Table::Human => (id, 0.0),
            Table::Prop => (0, 6.0 + whole.tables.props.get(id).map_or(0.0, |row| row.size as f32 / TENTHS)),
            _ => (0, 0.0),
        };
        let plain = |kind, a, b, id| Point { kind, a, b, id, ..Point::new(0, 0, 0, 0) };
        mission.points.points = vec![
            plain(kind::HUMAN_INFO, human, 0, 1),
            plain(kind::HUMAN, 1, NO_ID, PLAYER_ID).at([-aside, 0.0, 0.0], 0.0),
        ];
        if table == Table::Prop {
            mission.points.points.push(plain(kind::PROP, id, 1, NO_ID).at([0.0, HUMAN_HEIGHT, 0.0], 0.0));
        } else if table == Table::Weapon {
            mission.tables =
                Arc::new(whole.tables.with_overrides(&format!("[[human]]\nid = 0\nweapons = [0, {id}]"))?);
        }
        Ok(mission)
    }

    /// What the camera that goes round it keeps in view.
    fn bounds(&self) -> Bounds {
        let around = |min, max| Bounds { min, max };
        match self {
            Self::Kind(Table::Weapon, ..) => around(vec3(-2.0, 13.0, 0.0), vec3(2.0, 20.0, 8.0)),
            Self::Kind(Table::Prop, id, tables, _) => {
                let reach = tables.props.get(*id).map_or(0.0, |row| row.size as f32 / TENTHS);
                around(vec3(-8.0 - reach, 0.0, -reach), vec3(reach, HUMAN_HEIGHT.max(2.0 * reach), reach))
            }
            Self::Kind(..) => around(vec3(-4.0, 0.0, -4.0), vec3(4.0, HUMAN_HEIGHT + 1.0, 6.0)),
            Self::Prefab(prefab) => {
                around(prefab.bounds.min, prefab.bounds.max.max(prefab.bounds.min + HUMAN_HEIGHT / 2.0))
            }
        }
    }
}

struct Exhibit {
    world: World,
    scene: Scene,
}

impl Exhibit {
    fn new(renderer: &mut Renderer, mut mission: Mission, is_posed: bool) -> Result<Self, Failure> {
        (mission.description.sky, mission.description.dark, mission.script) = (1, false, None);
        let mut scenario = mission.scenario();
        scenario.groups.clear();
        let mut world = world_of(scenario)?;
        // Everybody starts with the arms lowered.
        if is_posed {
            world.step(&Inputs::single(PlayerInput { pitch: Some(0.0), ..PlayerInput::default() }));
        }
        let mut scene = Scene::load(renderer, &mission, &world)?;
        scene.switches.fog = false;
        if is_posed {
            scene.settle(renderer, &world)?;
        }
        Ok(Self { world, scene })
    }
}

/// The parts of the window that it fills.
struct Panes {
    whole: Area,
    /// Seen from a camera that goes round it.
    orbit: Area,
    /// Of a weapon, from the side and through its bearer's eyes.
    weapon: Option<[Area; 2]>,
}

impl Panes {
    fn new(subject: &Subject, room: Area) -> Self {
        let part = |min: Vec2, max: Vec2| {
            Area::between((room.min() + room.size() * min).round(), (room.min() + room.size() * max).round())
        };
        match subject {
            Subject::Prefab(_) => {
                let corner = part(vec2(0.6, 0.6), Vec2::ONE);
                Self { whole: corner, orbit: corner.inset(2.0), weapon: None }
            }
            Subject::Kind(Table::Weapon, ..) => {
                let [side, orbit, eyes] = [
                    (Vec2::ZERO, vec2(1.0, 0.55)),
                    (vec2(0.0, 0.55), vec2(0.45, 1.0)),
                    (vec2(0.45, 0.55), Vec2::ONE),
                ]
                .map(|(min, max)| part(min, max).inset(1.0));
                Self { whole: room, orbit, weapon: Some([side, eyes]) }
            }
            Subject::Kind(..) => Self { whole: room, orbit: room, weapon: None },
        }
    }
}

/// The camera that looks at the arms from the right.
fn from_the_side(area: Area) -> Camera {
    let height = (15.0 * area.height / area.width).max(8.0);
    Camera {
        lens: Lens::Orthographic { height },
        ..Camera::new(SHOULDERS + vec3(0.0, 0.8, 4.8), -FRAC_PI_2, 0.0)
    }
}

pub(crate) struct Showroom {
    /// `None` in it for what could not be made.
    shown: Option<(Subject, Option<Exhibit>)>,
    /// How far the author has turned the camera that goes round, and how far off it is.
    turn: Vec2,
    distance: f32,
    /// The handle that is being dragged, and where it has come to.
    held: Option<(Msg, Vec3)>,
    /// Where the pointer was in the last frame of a drag.
    pointer: Option<egui::Pos2>,
}

impl Default for Showroom {
    fn default() -> Self {
        Self { shown: None, turn: Vec2::ZERO, distance: 1.0, held: None, pointer: None }
    }
}

impl Showroom {
    /// Whether it leaves nothing of the views.
    pub(crate) fn hides_views(editor: &Editor) -> bool {
        editor.page == Page::Things
    }

    /// Takes the pointer in its part of `room`. `scale` is the pixels to a point.
    pub(crate) fn interact(&mut self, ui: &egui::Ui, editor: &mut Editor, room: Area, scale: f32) {
        let Some(subject) = Subject::of(editor) else { return };
        let panes = Panes::new(&subject, room);
        let point = |pixel: Vec2| egui::Pos2::from((pixel / scale).to_array());
        let rect = egui::Rect::from_min_max(point(panes.whole.min()), point(panes.whole.max()));
        let cover = egui::Area::new(ui.make_persistent_id("showroom"))
            .fixed_pos(rect.min)
            .constrain(false)
            .movable(false);
        let response =
            cover.show(ui.ctx(), |ui| ui.allocate_exact_size(rect.size(), egui::Sense::drag()).1).inner;
        // A finger is nowhere before it comes down, so a drag counts from where it began.
        let pointer = response.interact_pointer_pos().filter(|_| response.is_pointer_button_down_on());
        let press = ui.input(|input| input.pointer.press_origin()).filter(|_| pointer.is_some());
        let last = std::mem::replace(&mut self.pointer, pointer).filter(|_| pointer.is_some());
        let moved = pointer.zip(last.or(press)).map_or(egui::Vec2::ZERO, |(now, before)| now - before);
        let moved = vec2(moved.x, moved.y) * scale;

        if let Some([side, _]) = panes.weapon {
            let (camera, from) = (from_the_side(side), press.or(response.hover_pos()));
            if last.is_none() {
                let gap =
                    |at: Vec3| Some(point(camera.project(SHOULDERS + at / TENTHS, side)?).distance(from?));
                let near =
                    editor.weapon_handles().into_iter().filter_map(|handle| Some((gap(handle.1)?, handle)));
                let near =
                    near.filter(|(gap, _)| *gap <= GRASP).min_by(|one, other| one.0.total_cmp(&other.0));
                self.held = near.map(|(_, handle)| handle);
            }
            if let (Some((label, at)), Lens::Orthographic { height }) = (&mut self.held, camera.lens) {
                if moved != Vec2::ZERO {
                    *at += vec3(0.0, -moved.y, moved.x) * height / side.height * TENTHS;
                    editor.move_handle(*label, *at);
                }
                return;
            }
        }
        self.turn = (self.turn + moved * vec2(0.01, -0.01) / scale).clamp(vec2(-1e3, -1.0), vec2(1e3, 1.2));
        if response.hovered() {
            let scrolled = ui.input(|input| input.smooth_scroll_delta.y);
            self.distance = (self.distance * (-scrolled / 300.0).exp()).clamp(0.25, 4.0);
        }
    }

    fn orbit(&self, subject: &Subject, area: Area) -> Camera {
        const FOV: f32 = 0.6;
        // A kind faces +Z, and a prefab's front is toward −Z.
        let start = if let Subject::Prefab(_) = subject { vec2(-0.6, -0.4) } else { vec2(-2.3, -0.25) };
        let (bounds, turn) = (subject.bounds(), start + self.turn);
        let mut camera =
            Camera { lens: Lens::Perspective { fov: FOV }, ..Camera::new(bounds.centre(), turn.x, turn.y) };
        let fitting = bounds.size().length() / 2.0 / (FOV / 2.0).tan() * (area.height / area.width).max(1.0);
        camera.position -= camera.axes()[2] * fitting * self.distance;
        Camera { far: 1000.0 + 6.0 * fitting, ..camera }
    }

    pub(crate) fn draw(&mut self, renderer: &mut Renderer, editor: &Editor, room: Area, scale: f32) {
        let Some(subject) = Subject::of(editor) else { return self.shown = None };
        if self.shown.as_ref().is_none_or(|(shown, _)| !shown.is(&subject)) {
            let page =
                |subject: &Subject| if let Subject::Kind(table, ..) = subject { Some(*table) } else { None };
            if self.shown.as_ref().is_none_or(|(shown, _)| page(shown) != page(&subject)) {
                (self.turn, self.distance) = (Vec2::ZERO, 1.0);
            }
            let is_posed = matches!(subject, Subject::Kind(..));
            let exhibit =
                subject.mission(editor.mission()).and_then(|it| Exhibit::new(renderer, it, is_posed));
            self.shown = Some((subject.clone(), exhibit.inspect_err(|error| tracing::warn!("{error}")).ok()));
        }
        let panes = Panes::new(&subject, room);
        let orbit = self.orbit(&subject, panes.orbit);
        renderer.canvas().fill(panes.whole, BACKGROUND);
        let Some((_, Some(Exhibit { world, scene }))) = &mut self.shown else { return };
        let mut views = vec![(View::new(orbit), panes.orbit, Msg("editor-showroom-orbit"))];
        if let Some([side, eyes]) = panes.weapon {
            let own = CameraRig::new(world, PlayerId::FIRST).view(world, 1.0, None);
            views.push((View::new(from_the_side(side)), side, Msg("editor-showroom-side")));
            views.push((own, eyes, Msg("editor-showroom-eyes")));
        }
        for (mut view, area, caption) in views {
            (view.viewport, view.background) = (Some(area), BACKDROP);
            scene.draw(renderer, world, &view);
            tag(renderer, area.min() + 5.0 * scale, editor.locale.say(caption), Colour::MUTED, scale);
        }
        if let Some([side, _]) = panes.weapon {
            self.draw_handles(renderer, editor, [(from_the_side(side), side), (orbit, panes.orbit)], scale);
        }
    }

    /// Only those in the first view are named.
    fn draw_handles(&self, renderer: &mut Renderer, editor: &Editor, views: [(Camera, Area); 2], scale: f32) {
        /// How many points above a handle its name is, so that names keep apart.
        const RISES: [f32; 3] = [-70.0, 60.0, 90.0];
        for (((label, at), colour), rise) in editor.weapon_handles().into_iter().zip(HANDLES).zip(RISES) {
            for (place, (camera, area)) in views.into_iter().enumerate() {
                let seen =
                    camera.project(SHOULDERS + at / TENTHS, area).filter(|&pixel| area.contains(pixel));
                let Some(pixel) = seen else { continue };
                let radius = match place {
                    0 if self.held.is_some_and(|held| held.0 == label) => 9.0,
                    0 => 6.0,
                    _ => 3.0,
                } * scale;
                if place == 0 {
                    let end = pixel - Vec2::Y * rise * scale;
                    renderer.canvas().line(pixel, end, scale, colour);
                    tag(renderer, end - vec2(6.0, 9.0) * scale, editor.locale.say(label), colour, scale);
                }
                renderer.canvas().disc(pixel, radius + 1.5 * scale, BACKGROUND);
                renderer.canvas().disc(pixel, radius, colour);
            }
        }
    }
}

/// Text on a dark ground.
fn tag(renderer: &mut Renderer, at: Vec2, text: &str, colour: Colour, scale: f32) {
    let (mut canvas, at) = (renderer.canvas(), at.round());
    let (style, margin) = (TextStyle::new(12.0 * scale, colour), vec2(5.0, 1.0) * scale);
    let size = canvas.measure(text, &style) + 2.0 * margin;
    canvas.rounded(Area::between(at, at + size), 3.0 * scale, BACKGROUND.alpha(0.85));
    canvas.text(at + margin, text, &style);
}
