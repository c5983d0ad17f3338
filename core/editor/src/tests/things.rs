//! A mission's own weapons, humans and props.

use std::collections::BTreeSet;
use std::time::Duration;

use glam::{Affine3A, Quat};
use oxops_formats::x::{self, Mesh};
use oxops_tables::{Grip, Tables};

use super::files::{RAID, disk_with_a_mission};
use super::*;
use crate::model::Page;
use crate::tables::{Row, Table};
use crate::things::fields::{Shape, fields_of};
use crate::things::fit;
use crate::workspace::{Answer, Dialog, FileCommand};

const WAVE: &[u8] = b"RIFF\0\0\0\0WAVEbang";

fn boxes(boxes: &[([f32; 3], [f32; 3])]) -> Mesh {
    let mut mesh = Mesh::default();
    for block in boxes.iter().map(|&(min, max)| bd1::Block::cuboid(min, max, 0)) {
        bd1::FACE_CORNERS
            .iter()
            .for_each(|face| mesh.add_polygon(face.map(|at| (block.vertices[at], [0.5; 2]))));
    }
    mesh
}

/// A barrel whose tip is at (0, 10, -60), with a grip and a stock.
fn rifle() -> Mesh {
    boxes(&[
        ([-1.0, 9.0, -60.0], [1.0, 11.0, 0.0]),
        ([-1.5, -4.0, -4.0], [1.5, 11.0, 2.0]),
        ([-2.0, 0.0, 2.0], [2.0, 11.0, 25.0]),
    ])
}

fn as_obj(mesh: &Mesh) -> String {
    let vertices = mesh.positions.iter().map(|[x, y, z]| format!("v {x} {y} {z}\n"));
    let faces = mesh.triangles.iter().map(|[a, b, c]| format!("f {} {} {}\n", a + 1, b + 1, c + 1));
    ["mtllib gun.mtl\nusemtl steel\n".to_owned()].into_iter().chain(vertices).chain(faces).collect()
}

impl Author {
    pub(super) fn drop_file(&mut self, path: &str) -> &mut Self {
        self.workspace.take_file(Path::new(path));
        self
    }

    pub(super) fn turn_to(&mut self, page: Page) -> &mut Self {
        self.editor().page = page;
        self
    }

    /// Clicks a button of the open page, and lets the workspace do what that asks.
    pub(super) fn push(&mut self, name: &str) -> &mut Self {
        let has_it = |field: &Field<Editor>| matches!(&field.control, Control::Choice { options, .. } if options.iter().any(|it| it == name));
        let field =
            self.editor().page_form().into_iter().find(has_it).unwrap_or_else(|| panic!("no {name:?}"));
        self.set(&field, option(&field, name)).workspace.tick(Duration::ZERO);
        self
    }

    /// Makes a weapon of `/art/gun.obj` with a sound, and a human who carries it, and places that human.
    pub(super) fn arm_a_guard(&mut self, disk: &MemoryFiles) -> &mut Self {
        put(disk, "art/gun.obj", as_obj(&rifle()));
        put(disk, "art/gun.mtl", "newmtl steel\nKd 0.2 0.3 0.4\n");
        put(disk, "art/bang.wav", WAVE);
        assert!(matches!(self.drop_file("/art/gun.obj").workspace.dialog, Some(Dialog::Model { .. })));
        self.workspace.answer(Answer::Yes);
        self.drop_file("/art/bang.wav").enter("Damage", Value::Number(77.0));
        self.push("Humans").push("New from a copy").choose("In hand", "GUN").push("Place").click([50.0, 50.0])
    }
}

/// Asserts that a mission places one human who has the weapon of [`Author::arm_a_guard`], and has its files.
pub(super) fn assert_is_armed(mission: &Mission) {
    let infos = mission.points.points.iter().filter(|point| point.kind == pd1::kind::HUMAN_INFO);
    let weapons =
        infos.map(|info| mission.tables.weapon(mission.tables.humans.get(info.a).unwrap().weapons[1]));
    let [gun] = weapons.filter(|row| row.name == "GUN").collect::<Vec<_>>()[..] else { panic!("no one gun") };
    let read = |path| mission.layers.read(path).unwrap();
    assert_eq!((gun.damage, x::read(&read(&gun.model)).unwrap().triangles.len()), (77, 36));
    assert_eq!((picture::read(&read(&gun.texture)).is_ok(), &read(&gun.sound)[..]), (true, WAVE));
}

#[test]
fn every_field_of_the_tables_is_described_with_the_range_that_they_take() {
    let tables = Tables::builtin();
    for (table, id) in [(Table::Weapon, 23), (Table::Human, 0), (Table::Prop, 0)] {
        let row = table.row(&tables, id).unwrap();
        let described: BTreeSet<_> = fields_of(table).map(|field| field.key).collect();
        assert_eq!(described, row.keys().map(String::as_str).collect());
        for field in fields_of(table) {
            let probes: [toml::Value; 4] = match field.shape {
                Shape::Whole(least, most, _) => [least - 1, least, most, most + 1].map(Into::into),
                Shape::Real(least, most, _) => [least - 0.1, least, most, most + 0.1].map(Into::into),
                _ => continue,
            };
            let is_taken = probes.map(|value| {
                let (mut row, mut author) = (row.clone(), crate::document::Document::new(blank()));
                *field.get_mut(&mut row).unwrap() = value;
                crate::things::change(&mut author, &tables, (table, id), Row::clone(&row)).is_ok()
            });
            assert_eq!(is_taken, [false, true, true, false], "{}", field.key);
        }
    }
}

fn blank() -> Mission {
    static BLANK: std::sync::OnceLock<Mission> = std::sync::OnceLock::new();
    BLANK.get_or_init(|| Author::new().mission().clone()).clone()
}

#[test]
fn a_gun_sits_in_the_hand_however_its_file_turns_and_sizes_it() {
    let quarters =
        |axis, count: u8| Quat::from_axis_angle(axis, f32::from(count) * std::f32::consts::FRAC_PI_2);
    // Y is up with the barrel any way round, or Z is up with the barrel along Y.
    let upright = (0..4).map(|count| quarters(Vec3::Y, count));
    for turn in upright.chain([quarters(Vec3::X, 1), quarters(Vec3::X, 3)]) {
        for size in [0.001, 1.0, 300.0] {
            let placement =
                Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, Vec3::splat(40.0 * size));
            let file = fit::transformed(&rifle(), placement);
            let baking = fit::as_weapon(&file, false);
            let mesh = fit::transformed(&file, baking);
            let fields = fit::weapon_fields(&mesh, fit::grip_of(&mesh), false);
            let offset = |key: &str| Vec3::from(fields[key].clone().try_into::<[f32; 3]>().unwrap());
            let scale = 10.0 * fields["scale"].as_float().unwrap() as f32;
            let held = |at| {
                offset("hold_offset")
                    + (baking * placement).transform_point3(at) * vec3(-scale, scale, -scale)
            };
            assert!(held(vec3(0.0, 10.0, -60.0)).distance(offset("muzzle_offset")) < 0.2, "{turn} {size}");
            assert!(
                held(vec3(0.0, 2.0, -1.0)).distance(vec3(8.0, 2.6, 28.0)) < 3.0,
                "{turn} {size}: the grip"
            );
        }
    }
    let pistol = boxes(&[([-1.0, 8.0, -15.0], [1.0, 11.0, 3.0]), ([-1.0, 0.0, 0.0], [1.0, 8.0, 4.0])]);
    assert_eq!((fit::grip_of(&pistol), fit::as_weapon(&pistol, true)), (Grip::Pistol, Affine3A::IDENTITY));
}

#[test]
fn an_own_weapon_goes_with_its_files_into_a_save_a_zip_and_an_autosave() {
    let disk = disk_with_a_mission();
    let mut crashed = Author::on(Arc::new(disk.clone()), "2", RAID);
    let before = bytes(crashed.mission());
    crashed.arm_a_guard(&disk).workspace.tick(Duration::from_secs(11));
    assert_is_armed(crashed.mission());
    while crashed.editor().is_enabled(Action::Undo) {
        crashed.act(Action::Undo);
    }
    assert_eq!((bytes(crashed.mission()), &crashed.mission().tables), (before, &Tables::builtin()));
    drop(crashed);
    tree(&disk, "art").iter().for_each(|(path, _)| disk.remove(path).unwrap());

    let mut author = Author::on(Arc::new(disk.clone()), "3", None);
    author.workspace.answer(Answer::Yes);
    author.save().workspace.execute(FileCommand::Export);
    for (folder, file) in [("home/addon", "raid.mif"), ("home/exports", "raid.zip")] {
        let alone: MemoryFiles = tree(&disk, folder).into_iter().collect();
        assert_is_armed(&library(Arc::new(alone), None).load(format!("/{folder}/{file}")).unwrap());
    }
}

#[test]
fn the_muzzle_follows_the_hold_and_a_kind_in_use_stays() {
    let (disk, gun) = (disk(), |author: &Author| author.mission().tables.weapon(25).clone());
    let mut author = Author::from_template(&disk, "A yard with a guard");
    let old = gun(author.arm_a_guard(&disk).turn_to(Page::Things).push("Weapons"));
    let new = gun(author.enter("Hold", Value::Triple(Vec3::from(old.hold_offset) + 5.0)));
    assert!(Vec3::from(new.muzzle_offset).abs_diff_eq(Vec3::from(old.muzzle_offset) + 5.0, 0.01));
    assert!(author.push("Delete").editor().refusal.is_some(), "a human carries it");
    assert!(author.push("Humans").push("Delete").editor().refusal.is_some(), "it is placed");
    author.act(Action::Delete).push("Delete").push("Weapons").push("Delete");
    assert_eq!((&author.mission().tables, author.mission().sidecar.tables.len()), (&Tables::builtin(), 0));
}

#[test]
fn a_prop_stands_on_the_ground_and_follows_its_model_on_the_disk() {
    let (disk, barrel) = (disk(), |height: f32| x::write(&boxes(&[([3.0; 3], [4.0, 3.0 + height, 4.0])])));
    put(&disk, "art/barrel.x", barrel(2.0));
    put(&disk, "art/BARREL.bmp", disk.read("game/data/texture/wood.bmp", 999).unwrap());
    let mut author = Author::from_template(&disk, "Empty");
    let shown = |author: &Author| {
        let row = author.mission().tables.props.get(13).unwrap();
        let height = fit::bounds(&author.mission().layers.read_model(&row.model).unwrap().mesh()).size().y;
        (row.size, height, row.texture.ends_with("BARREL.bmp"))
    };
    author.turn_to(Page::Things).push("Props").drop_file("/art/barrel.x");
    assert_eq!((shown(&author), shown(author.push("Larger"))), ((50, 2.0, true), (63, 2.5, true)));
    put(&disk, "art/barrel.x", barrel(4.0));
    author.workspace.tick(Duration::from_secs(2));
    assert_eq!(shown(&author).1, 5.0);

    for (name, text) in [("a.x", "xof 0302txt 0032 Mesh {"), ("a.obj", "v 0 0 0\n"), ("a.wav", "words")] {
        put(&disk, name, text);
        let dialog = author.drop_file(&format!("/{name}")).workspace.dialog.take();
        assert!(matches!(&dialog, Some(Dialog::Failure { cause, .. }) if cause.contains(name)), "{dialog:?}");
    }
}

/// A `.gltf` file and the buffer that it names, `gun.bin`.
fn as_gltf(mesh: &Mesh) -> (String, Vec<u8>) {
    let corners: Vec<_> =
        mesh.triangles.as_flattened().iter().map(|&at| mesh.positions[at as usize]).collect();
    let buffer: Vec<_> = corners.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect();
    let (bounds, count, length) = (fit::bounds(mesh), corners.len(), buffer.len());
    let text = format!(
        r#"{{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "material": 0}}]}}],
        "materials": [{{"pbrMetallicRoughness": {{"baseColorFactor": [1, 0, 0, 1]}}}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {count}, "type": "VEC3", "min": {}, "max": {}}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {length}}}], "buffers": [{{"uri": "gun.bin", "byteLength": {length}}}]}}"#,
        bounds.min, bounds.max
    );
    (text, buffer)
}

/// Exports the mission `raid`, and loads its zip where there is no other file.
fn exported(author: &mut Author, disk: &MemoryFiles) -> Mission {
    author.workspace.execute(FileCommand::Export);
    let alone: MemoryFiles = tree(disk, "home/exports").into_iter().collect();
    library(Arc::new(alone), None).load("/home/exports/raid.zip").unwrap()
}

#[test]
fn a_dropped_gltf_gun_leads_the_menus_and_is_exported_in_the_players_hands() {
    let (disk, (text, buffer)) = (disk_with_a_mission(), as_gltf(&rifle()));
    put(&disk, "art/gun.gltf", text);
    put(&disk, "art/gun.bin", buffer);
    let mut author = Author::on(Arc::new(disk.clone()), "2", RAID);
    author.drop_file("/art/gun.gltf").workspace.answer(Answer::Yes);
    author.push("Give to the player").turn_to(Page::Things).push("Give to the player");
    assert_eq!(author.mission().tables.humans.iter().count(), Tables::builtin().humans.iter().count() + 1);
    let Control::Choice { options, .. } =
        find(author.take(ToolKind::Place).set_tool("Weapon", "Weapon").editor().tool_form(), "Kind").control
    else {
        panic!("the kinds are no menu")
    };
    assert_eq!(options[0], "GUN");

    let mission = exported(&mut author, &disk);
    let ids = crate::ids::Ids::new(&mission.points.points);
    let player = mission.tables.humans.get(ids.role(ids.player().unwrap()).0).unwrap();
    let gun = mission.tables.weapon(player.weapons[1]);
    assert_eq!(mission.layers.read_model(&gun.model).unwrap().mesh().triangles.len(), 36);
    assert!(picture::read(&mission.layers.read(&gun.texture).unwrap()).is_ok());
}

#[test]
fn an_export_has_the_gltf_model_and_the_sounds_that_its_sidecar_and_its_script_name() {
    let (disk, (text, buffer)) = (disk_with_a_mission(), as_gltf(&rifle()));
    put(&disk, "home/addon/art/gun.gltf", text);
    put(&disk, "home/addon/art/gun.bin", buffer);
    for name in ["creak", "bell", "horn"] {
        put(&disk, &format!("home/addon/art/{name}.wav"), [WAVE, name.as_bytes()].concat());
    }
    let sidecar = "group.gate = { blocks = [1], slide = [0, 9, 0], sound = 'addon/art/creak.wav' }\n\
        [[trigger]]\nwhen = 'start'\ndo = { sound = 'addon/art/bell.wav' }\n\
        [[tables.weapon]]\nid = 25\nlike = 9\nmodel = 'addon/art/gun.gltf'\ntexture = 'addon/art/gun.gltf'";
    put(&disk, "home/addon/raid.toml", sidecar);
    put(&disk, "home/addon/raid.rhai", r#"fn on_start() { sound("addon/art/horn.wav"); }"#);

    let mission = exported(&mut Author::on(Arc::new(disk.clone()), "2", RAID), &disk);
    let paths = mission.sidecar.sounds().into_iter().chain(["addon/art/horn.wav".to_owned()]);
    let heard: BTreeSet<_> =
        paths.map(|path| mission.layers.read(&path).unwrap()[WAVE.len()..].to_vec()).collect();
    assert_eq!(heard, ["bell", "creak", "horn"].map(Vec::from).into());
    let gun = mission.tables.weapon(25);
    let model = mission.layers.read_model(&gun.model).unwrap();
    assert!(model.mesh().triangles.len() == 36 && model.has_own_picture() && gun.texture == gun.model);
}

#[test]
fn the_first_row_of_a_second_table_gets_a_heading_too() {
    let (disk, mut author) = super::sidecar::with_sidecar("[[tables.weapon]]\nid = 25\nlike = 9\n");
    let text =
        super::sidecar::saved(&disk, author.turn_to(Page::Things).push("Humans").push("New from a copy"));
    assert!(text.starts_with("[[tables.weapon]]\nid = 25\nlike = 9\n\n[[tables.human]]\n"), "{text}");
}

#[test]
fn a_kind_that_only_a_selector_names_is_in_use() {
    let (_, mut author) = super::sidecar::with_sidecar(
        "tables.weapon = [{ id = 25, like = 1 }]\ntrigger = [{ when = { pickup = { pickup = 25 } }, do = 'win' }]",
    );
    let (document, base) = (&mut author.editor().bench.document, oxops_tables::Tables::builtin());
    assert!(crate::things::remove(document, &base, (crate::tables::Table::Weapon, 25)).is_err());
}
