//! Draws every model of the free pack on one sheet, put together as the engine does it.
//!
//!     cargo run -p oxops-assets --example contact_sheet -- sheet.png

mod studio;

use std::error::Error;

use glam::{Affine3A, Vec3, vec3};
use oxops_formats::{picture, x};
use oxops_tables::{Grip, HumanRow, Tables, WeaponRow};
use studio::{Placed, Shot, Studio};

const WIDTH: usize = 2400;
const HEIGHT: usize = 2700;

fn main() -> Result<(), Box<dyn Error>> {
    let out = std::env::args_os().nth(1).ok_or("usage: contact_sheet OUT.png")?;
    let (pack, tables) = (oxops_assets::pack(), Tables::builtin());
    let mut sheet = Sheet { studio: Studio::new(&pack, WIDTH, HEIGHT), tables: &tables, top: 0 };
    sheet.cast();
    sheet.gaits();
    sheet.objects(&pack);
    sheet.first_person();
    Ok(std::fs::write(out, picture::write_png(&sheet.studio.finish())?)?)
}

struct Sheet<'a> {
    studio: Studio<'a>,
    tables: &'a Tables,
    /// Where the next row begins.
    top: usize,
}

impl Sheet<'_> {
    /// Draws scenes in rows of `columns` cells, each with its view and field of view.
    fn rows(&mut self, columns: usize, height: usize, cells: Vec<((Affine3A, f32), Vec<Placed>)>) {
        let width = WIDTH / columns;
        for (n, ((view, field_of_view), scene)) in cells.iter().enumerate() {
            let area = [n % columns * width, self.top + n / columns * height, width, height];
            self.studio.draw(&Shot { area, view: *view, field_of_view: *field_of_view }, scene);
        }
        self.top += cells.len().div_ceil(columns) * height;
    }

    /// One wearer of each skin, in full and close up.
    fn cast(&mut self) {
        let tables = self.tables;
        let mut cast: Vec<&HumanRow> = Vec::new();
        for human in tables.humans.iter() {
            if cast.iter().all(|other| other.texture != human.texture) {
                cast.push(human);
            }
        }
        let dressed = |human: &HumanRow| figure(tables, human, tables.weapon(human.weapons[1]), "leg");
        self.rows(
            15,
            330,
            cast.iter().map(|h| (look_at(vec3(0.0, 10.4, 1.6), 22.5, 205.0, 6.0), dressed(h))).collect(),
        );
        self.rows(
            15,
            170,
            cast.iter().map(|h| (look_at(vec3(0.0, 18.7, 0.0), 4.8, 160.0, 2.0), dressed(h))).collect(),
        );
    }

    /// The key frames of the walk, with the case, and of the run.
    fn gaits(&mut self) {
        let tables = self.tables;
        let frame = |kind: u8, weapon: u8, legs: String, yaw: f32| {
            let human = tables.humans.get(kind).expect("a built-in kind");
            (
                look_at(vec3(0.0, 10.4, 1.0), 22.5, yaw, 4.0),
                figure(tables, human, tables.weapon(weapon), &legs),
            )
        };
        let walk = (1..=4).map(|n| frame(11, 15, format!("walk{n:02}"), 270.0));
        let run = (1..=6).map(|n| frame(26, 9, format!("run{n:02}"), 290.0));
        self.rows(10, 320, walk.chain(run).collect());
    }

    /// Weapons from the side, and props from a corner.
    fn objects(&mut self, pack: &oxops_assets::Pack) {
        let framed = |model: &str, picture: &str, zoom: f32, yaw: f32, pitch: f32| {
            let mesh = x::read(pack.get(model).expect("a path of the tables")).expect("a model");
            let corners = mesh.positions.into_iter().map(Vec3::from);
            let (min, max) = corners.fold((Vec3::MAX, Vec3::MIN), |(min, max), p| (min.min(p), max.max(p)));
            let height = ((max - min).max_element() * zoom).max((max - min).y * 1.2);
            (look_at((min + max) / 2.0, height, yaw, pitch), vec![place(model, picture, Affine3A::IDENTITY)])
        };
        let weapons =
            guns(self.tables).into_iter().map(|w| framed(&w.model, &w.texture, 0.52, 280.0, 12.0)).collect();
        self.rows(7, 170, weapons);
        self.rows(
            12,
            190,
            self.tables.props.iter().map(|p| framed(&p.model, &p.texture, 1.4, 205.0, 20.0)).collect(),
        );
    }

    /// What the player sees, under each sky in turn.
    fn first_person(&mut self) {
        let tables = self.tables;
        let eye = vec3(0.0, 19.0, 0.1);
        let view = |(n, (kind, weapon)): (usize, (u8, u8))| {
            let human = tables.humans.get(kind).expect("a built-in kind");
            let mut scene = figure(tables, human, tables.weapon(weapon), "leg").split_off(2);
            let around = Affine3A::from_translation(eye) * turn_y(n as f32 * 12.0 + 70.0) * scale(2.0);
            scene.push(place("data/sky/sky.x", &format!("data/sky/sky{}.bmp", n % 5 + 1), around));
            ((Affine3A::from_translation(-eye), 65.0), scene)
        };
        let held = [(26, 9), (5, 2), (0, 8), (14, 3), (3, 10), (9, 1), (8, 5), (11, 22), (27, 12), (2, 19)];
        self.rows(5, 340, held.into_iter().enumerate().map(view).collect());
    }
}

/// One row for each model file.
fn guns(tables: &Tables) -> Vec<&WeaponRow> {
    let mut rows: Vec<_> = tables
        .weapons
        .iter()
        .filter(|row| !row.texture.is_empty() && row.map_texture_slot.is_none())
        .collect();
    rows.sort_by_key(|row| (row.grip != Grip::Long, &row.model, &row.texture));
    rows.dedup_by_key(|row| (&row.model, &row.texture));
    rows
}

/// Body, legs, arms and weapon of a human at the origin who faces +Z.
fn figure(tables: &Tables, human: &HumanRow, weapon: &WeaponRow, legs: &str) -> Vec<Placed> {
    let skin = &tables.human_textures.get(human.texture).expect("a built-in skin").path;
    let body = &tables.human_bodies.get(human.body).expect("a built-in body").model;
    let (arms, pitch) = match weapon.grip {
        Grip::Long => ("arm01", 0.0f32),
        Grip::Pistol => ("arm02", 0.0),
        _ => ("arm00", -70.0),
    };
    let lift = |y: f32| Affine3A::from_translation(Vec3::Y * y) * turn_y(180.0);
    let shoulders = lift(16.0) * Affine3A::from_rotation_x(pitch.to_radians());
    let mut parts = vec![
        place(body, skin, lift(-1.0) * scale(9.4)),
        place(&format!("data/model/{legs}.x"), skin, lift(-0.2) * scale(9.0)),
        place(&format!("data/model/{arms}.x"), skin, shoulders * scale(9.0)),
    ];
    if !weapon.model.is_empty() {
        let hand = Affine3A::from_translation(Vec3::from(weapon.hold_offset) * vec3(-0.1, 0.1, -0.1));
        parts.push(place(&weapon.model, &weapon.texture, shoulders * hand * scale(weapon.scale)));
    }
    parts
}

/// A distant camera, turned by `yaw` and looking down by `pitch`, that sees `height` round `target`.
fn look_at(target: Vec3, height: f32, yaw: f32, pitch: f32) -> (Affine3A, f32) {
    const FIELD_OF_VIEW: f32 = 8.0;
    let back = Affine3A::from_translation(Vec3::Z * height / FIELD_OF_VIEW.to_radians());
    (
        back * Affine3A::from_rotation_x(-pitch.to_radians())
            * turn_y(-yaw)
            * Affine3A::from_translation(-target),
        FIELD_OF_VIEW,
    )
}

fn place(model: &str, picture: &str, transform: Affine3A) -> Placed {
    Placed { model: model.to_owned(), picture: picture.to_owned(), transform }
}

fn turn_y(degrees: f32) -> Affine3A {
    Affine3A::from_rotation_y(degrees.to_radians())
}

fn scale(factor: f32) -> Affine3A {
    Affine3A::from_scale(Vec3::splat(factor))
}
