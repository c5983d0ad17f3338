//! Maps from and to other editors, in memory.

use glam::{Mat4, Vec2, Vec3, vec3};
use oxops_formats::bd1::{self, Face, TextureName};
use oxops_formats::pd1::{event, kind, mode};
use oxops_formats::picture::{self, Picture};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;
use crate::LibraryOptions;
use crate::brush::{self, Brush};
use crate::convert::tests::{assert_refused, mutation, result, run};
use crate::model::scene::{Object, Part, Scene};

const SCALE: f32 = 0.3125;

/// A face through three points of a map that run anticlockwise from outside.
fn face([a, b, c]: [Vec3; 3], look: &str) -> String {
    [a, c, b].map(|at| format!("( {} {} {} ) ", at.x, at.y, at.z)).concat() + look + "\n"
}

fn cuboid(low: [i32; 3], high: [i32; 3], look: &str) -> String {
    let (low, high) = (glam::IVec3::from(low).as_vec3(), glam::IVec3::from(high).as_vec3());
    let faces = (0..3).flat_map(|axis| {
        let [one, other] = [1, 2].map(|next| Vec3::AXES[(axis + next) % 3]);
        [[low, low + other, low + one], [high, high + one, high + other]].map(|points| face(points, look))
    });
    format!("{{\n{}}}\n", faces.collect::<String>())
}

/// Keys are written `key=value;key=value`.
fn entity(class: &str, keys: &str, brushes: &str) -> String {
    let keys = keys.split(';').filter_map(|pair| pair.split_once('='));
    let keys: String = keys.map(|(key, value)| format!("\"{key}\" \"{value}\"\n")).collect();
    format!("{{\n\"classname\" \"{class}\"\n{keys}{brushes}}}\n")
}

const WALL: &str = "base/wall 0 0 0 1 1";

fn wall() -> Vec<u8> {
    picture::write_png(&Picture::from_fn(128, 32, |x, y| [x as u8, y as u8, 0, 255])).unwrap()
}

fn import_files(files: Files) -> Result<(Mission, Vec<Problem>), Problem> {
    let place = Path::new("/work").join(&files.last().unwrap().0);
    let memory: MemoryFiles =
        files.into_iter().map(|(name, bytes)| (format!("work/{name}"), bytes)).collect();
    import(&Library::new(Arc::new(memory), LibraryOptions::default())?, &place)
}

fn import_map(text: &str) -> Result<(Mission, Vec<Problem>), Problem> {
    import_files(vec![("textures/Base/wall.png".into(), wall()), ("maps/a.map".into(), text.into())])
}

fn depot() -> String {
    let floor = cuboid([-256, -256, -32], [256, 256, 0], WALL)
        + &*cuboid([0; 3], [8, 8, 99], "common/clip 0 0 0 1 1");
    [
        entity("worldspawn", r#"message=The \"Depot\";wad=C:\quake\"#, &floor),
        entity("info_player_start", "origin=32 64 24;angle=90", ""),
        entity("monster_army", "origin=0 -64 24;angle=0;target=p1", ""),
        entity("path_corner", "origin=0 0 8;targetname=p1;target=p2", ""),
        entity("path_corner", "origin=64 0 8;targetname=p2", ""),
        entity("weapon_nailgun", "origin=0 32 0", ""),
        entity("light", "origin=0 0 96;light=320;_color=255 0 0", ""),
        entity("func_door", "angle=-1;targetname=gate", &cuboid([96, 0, 0], [104, 64, 104], WALL)),
        entity("func_door", "angle=90;lip=0;wait=-1", &cuboid([128, 0, 0], [136, 64, 96], WALL)),
        entity("func_button", "angle=180;target=gate", &cuboid([0, 96, 32], [8, 112, 48], WALL)),
        entity("func_plat", "height=128", &cuboid([160, 0, 120], [224, 64, 128], WALL)),
        entity("trigger_changelevel", "", &cuboid([0, 192, 0], [64, 256, 64], "trigger 0 0 0 1 1")),
        entity("oxops_event", "kind=18;message=Go north;target=end", ""),
        entity("oxops_event", "kind=13;targetname=end;origin=0 200 0", ""),
        entity(
            "func_group",
            "_tb_type=_tb_layer;_tb_id=1;_tb_layer_omit_from_export=1",
            &cuboid([0; 3], [9; 3], WALL),
        ),
        entity("func_group", "_tb_type=_tb_group;_tb_id=2;_tb_layer=1", ""),
        entity("monster_ogre", "_tb_group=2", ""),
        entity(
            "func_group",
            "_tb_type=_tb_group;_tb_id=3;_tb_name=West wing",
            &cuboid([-99; 3], [-64; 3], WALL),
        ),
        entity("item_health", "origin=0 0 0", ""),
    ]
    .concat()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_convex_brush_becomes_solid_blocks_that_fill_its_space(
        cuts in proptest::collection::vec((proptest::array::uniform3(-4..=4_i8), 20..70_u8), 0..12),
        probes in proptest::collection::vec(proptest::array::uniform3(-70.0..70.0_f32), 200),
    ) {
        let cuts: Vec<_> = cuts.iter().filter_map(|&(way, far)| Some((Vec3::from(way.map(f32::from)).try_normalize()?, f32::from(far)))).collect();
        let faces = cuts.iter().map(|&(normal, far)| {
            let (one, other) = normal.any_orthonormal_pair();
            face([normal * far, normal * far + one * 512.0, normal * far + other * 512.0], WALL)
        });
        let brush = cuboid([-64; 3], [64; 3], WALL).replace('}', &(faces.collect::<String>() + "}"));
        let (mission, warnings) = import_map(&entity("worldspawn", "", &brush))?;
        let blocks = &mission.blocks.blocks;
        prop_assert!(warnings.is_empty() && blocks.iter().all(|block| brush::fault(block).is_none()));
        let solids: Vec<_> = blocks.iter().map(|block| oxops_sim::Block::new(block.vertices.map(Vec3::from))).collect();
        for probe in probes.into_iter().map(Vec3::from) {
            let height = cuts.iter().map(|(normal, far)| normal.dot(probe) - far).fold(probe.abs().max_element() - 64.0, f32::max);
            let at = vec3(probe.x, probe.z, probe.y) * SCALE;
            let holds = |solid: &oxops_sim::Block| {
                (0..6).all(|face| solid.normal(face as u8).dot(at - solid.corners()[bd1::FACE_CORNERS[face][0]]) < 0.01)
            };
            prop_assert!(height.abs() < 0.2 || solids.iter().any(holds) == (height < 0.0), "{probe} is at {height}");
        }
    }
}

/// The texture coordinates of the face that looks along `normal`, at one of its corners.
fn uv_at(block: &Block, normal: Vec3, corner: Vec3) -> Vec2 {
    let solid = oxops_sim::Block::new(block.vertices.map(Vec3::from));
    let face = (0..6).find(|&face| solid.normal(face).dot(normal) > 0.99).unwrap();
    block.corners(face.into()).iter().find(|it| corner.distance(it.position.into()) < 0.01).unwrap().uv.into()
}

#[test]
fn textures_lie_as_in_quake() {
    // The corner (64, 32, 16) of a box, on its top and on its east side. The picture is 128 × 32.
    for (look, top, east) in [
        ("0 0 0 1 1", [64.0, -32.0], [32.0, -16.0]),
        ("8 4 0 2 0.5 0 0 0", [40.0, -60.0], [24.0, -28.0]),
        ("0 0 90 0 0 134217728 4294967295 0 255 0 0", [32.0, 64.0], [16.0, 32.0]),
        ("[0 1 0 3][ 1 0 1 -2 ] 45 0.5 2", [67.0, 38.0], [67.0, 38.0]),
    ] {
        let text = entity("worldspawn", "", &cuboid([0; 3], [64, 32, 16], &format!("base/wall {look}")));
        let block = import_map(&text).unwrap().0.blocks.blocks[0];
        assert_eq!(block.vertices, Block::cuboid([0.0; 3], [20.0, 5.0, 10.0], 0).vertices);
        let found = [Vec3::Y, Vec3::X]
            .map(|normal| uv_at(&block, normal, vec3(20.0, 5.0, 10.0)) * Vec2::new(128.0, 32.0));
        assert!(
            found[0].abs_diff_eq(top.into(), 1e-3) && found[1].abs_diff_eq(east.into(), 1e-3),
            "{look}: {found:?}"
        );
    }
}

#[test]
fn entities_become_points_doors_and_lamps() {
    let (mission, warnings) = import_map(&depot()).unwrap();
    assert!(matches!(&warnings[..], [only] if only.message.contains("item_health")), "{warnings:?}");
    assert_eq!((&*mission.description.short_name, mission.blocks.blocks.len()), ("The \"Depot\"", 7));
    let [player, enemy, first, last, weapon, message, arrival, ..] = mission.points.points[..] else {
        panic!()
    };
    assert_eq!((player.id, player.position, player.angle), (0, [10.0, 0.0, 20.0], 0.0));
    assert_eq!((enemy.angle, enemy.b, first.b, last.a), (90_f32.to_radians(), first.id, last.id, mode::WAIT));
    assert_eq!(mission.points.points.iter().find(|it| it.id == enemy.a).unwrap().role(), (26, 1));
    assert_eq!(
        (weapon.kind, weapon.a, message.id, message.b),
        (kind::PICKUP, 1, event::LINE_STARTS[0], arrival.id)
    );
    assert_eq!(mission.messages[message.a as usize], "Go north");
    let Sidecar { groups, lamps, triggers, zones, .. } = &mission.sidecar;
    assert_eq!(groups.keys().collect::<Vec<_>>(), ["West-wing", "button", "clip", "door", "gate", "plat"]);
    assert_eq!((groups["gate"].slide, groups["gate"].door), ([0.0, 30.0, 0.0], false));
    assert_eq!(
        (groups["door"].slide, groups["door"].door, groups["door"].close_after),
        ([0.0, 0.0, 20.0], true, None)
    );
    assert_eq!((groups["plat"].slide, groups["plat"].open), ([0.0, -40.0, 0.0], true));
    assert_eq!(
        (lamps[0].reach, lamps[0].colour, triggers.len(), zones.len()),
        (100.0, [1.0, 0.0, 0.0], 2, 1)
    );
    assert!(mission.sidecar.write().contains("open = \"gate\""));
    assert!(oxops_sim::World::new(&mission.scenario(), oxops_sim::Setup::default()).is_ok());
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let (clean, patch) = (
        depot(),
        "{\npatchDef2\n{\nwall\n( 3 3 0 0 0 )\n(\n( ( 0 0 0 0 0 ) )\n)\n}\n}\n}\n{\n\"classname\" \"info_player_s",
    );
    let digest = |text: &str| import_map(text).unwrap().0.digest();
    for text in [
        format!(
            "\u{feff}// Game: Quake\r\n{}\x1a",
            clean.replace('\n', " // note\r\n").replace("\\\" // note", "\\\"")
        ),
        clean.replace('\n', "\r"),
        clean
            .replace("( ", "(")
            .replace(" )", ")")
            .replace("base/wall", "\"BASE\\wall\"")
            .replace("\n(", "\n\t("),
        clean.replacen("}\n{\n\"classname\" \"info_player_s", patch, 1),
    ] {
        assert_eq!(import_map(&text).unwrap().0.blocks.blocks, import_map(&clean).unwrap().0.blocks.blocks);
        assert!(text.contains("BASE") || digest(&text) == digest(&clean));
    }
}

#[test]
fn a_bad_map_gets_its_line_and_cause() {
    let good =
        entity("worldspawn", "", &cuboid([0; 3], [64; 3], WALL)) + &*entity("light", "origin=1 2 3", "");
    for (old, new, words) in [
        ("( 64 64 64 )", "( 64 x 64 )", "line 5: expected number, found `x`"),
        ("( 64 64 64 )", "( 64 nan 64 )", "line 5: expected a finite number"),
        ("( 64 64 64 )", "( 64 64 )", "line 5: expected number, found `)`"),
        ("\"light\"", "\"light", "line 13: expected a closing quotation mark"),
        ("1 2 3\"\n}\n", "1 2 3\"\n", "line 14: the file is cut short"),
        ("1 2 3", "1,2,3", "line 12: light: \"origin\": expected three numbers"),
        ("( 64 64 64 )", "// ", "line 3: the faces of this brush do not enclose it"),
        ("{\n(", "{\nbrushDef\n(", "line 4: brush primitives"),
    ] {
        assert_refused("a.map", &good.replacen(old, new, 1).replace('\n', "\r\n"), "a.bd1", words);
    }
    assert_refused("a.map", &"{}".repeat(100_001), "a.bd1", "too many entities");
}

#[test]
fn missing_textures_get_stand_ins_and_more_than_ten_make_toml() {
    let brushes: String =
        (0..11).map(|at| cuboid([at; 3], [99; 3], &format!("lost{at} 0 0 0 1 1"))).collect();
    let text = entity("worldspawn", "", &brushes);
    let (mission, warnings) = import_map(&text).unwrap();
    assert!(warnings[10].to_string().contains("line 83: there is no picture for the texture \"lost10\""));
    assert!(
        mission.description.block_file.ends_with(".toml")
            && mission.problems.iter().all(|it| it.file.contains("np.bmp"))
    );
    assert_refused("a.map", &text, "a.bd1", "convert it to a .toml or a .mif");
}

#[test]
fn a_mission_comes_back_from_both_forms_of_a_map() {
    let turned = depot().replace(WALL, "base/wall 3 -7 30 0.5 -2");
    let mission = import_map(&turned).unwrap().0;
    for format in [Format::Valve, Format::Standard] {
        let (files, warnings) = export(&mission, format, "depot").unwrap();
        assert!(matches!(&warnings[..], [only] if only.message.contains("stay behind")), "{warnings:?}");
        let (again, warnings) = import_files(files).unwrap();
        assert_eq!((&warnings[..], &again.messages), (&[][..], &mission.messages));
        assert_eq!((&again.points, &again.sidecar.lamps), (&mission.points, &mission.sidecar.lamps));
        for (name, plan) in &mission.sidecar.groups {
            let other = &again.sidecar.groups[name];
            assert_eq!(oxops_sim::groups::GroupPlan { blocks: plan.blocks.clone(), ..other.clone() }, *plan);
            let [one, other] = [(&mission, plan), (&again, other)]
                .map(|(it, plan)| it.blocks.blocks[plan.blocks[0] as usize]);
            assert_eq!(one.vertices, other.vertices);
            for (one, other) in one.faces.iter().zip(other.faces).filter(|(face, _)| face.texture >= 0) {
                assert!(
                    (0..4).all(|at| Vec2::from(one.uvs[at]).abs_diff_eq(other.uvs[at].into(), 1e-3)),
                    "{one:?} {other:?}"
                );
            }
        }
    }
}

/// A box, a turned one with odd faces, a gently twisted one, a board, and a wedge that is only drawn.
fn odd_map() -> BlockFile {
    let mut blocks = [Block::cuboid([1.0, 2.0, 3.0], [40.0, 26.0, 28.0], 2); 5];
    blocks[1].vertices =
        blocks[1].vertices.map(|at| Mat4::from_rotation_y(0.3).transform_point3(at.into()).into());
    (blocks[1].faces[1], blocks[1].faces[4]) = (Face::new(10), Face::new(-1));
    blocks[1].faces[3] = Face { uvs: [[0.1, 1e-3], [7.3, -0.7], [9.0, 2.2], [-1.0, 4.0]], texture: 0 };
    blocks[2].vertices[1][1] += 1.0;
    blocks[3] = Block::cuboid([0.0; 3], [9.0, 9.0, 0.0], 2);
    (blocks[4].vertices[0], blocks[4].vertices[1]) = (blocks[4].vertices[4], blocks[4].vertices[5]);
    let mut map = BlockFile { blocks: blocks.into(), ..BlockFile::default() };
    map.textures[2] = TextureName::new("ソ wall.png", Encoding::SHIFT_JIS).unwrap();
    map
}

fn exported(name: &str) -> Vec<(String, Vec<u8>)> {
    let files =
        run(&[("a.bd1", &bd1::write(&odd_map()).unwrap()), ("ソ wall.png", &wall())], name).unwrap().files;
    files
        .into_iter()
        .map(|(path, bytes)| (path.file_name().unwrap().to_string_lossy().into(), bytes))
        .collect()
}

#[test]
fn a_map_comes_back_from_gltf_and_obj_unchanged() {
    for name in ["b.gltf", "b.glb", "b.obj"] {
        let mut files = exported(name);
        files.extend(name.ends_with("obj").then(|| ("ソ wall.png".into(), wall())));
        files.sort_by_key(|file| file.0 == name);
        let (mission, warnings) = import_files(files).unwrap();
        assert_eq!((&mission.blocks, &warnings[..]), (&odd_map(), &[][..]), "{name}");
        assert_eq!(mission.layers.read(mission.textures[2].as_ref().unwrap()).unwrap(), wall());
    }
}

/// The drawn triangles that have an area, in an order that does not depend on how a block is numbered.
fn drawn(block: &Block) -> Vec<String> {
    let halves = (0..6)
        .flat_map(|face| [[0, 1, 2], [0, 2, 3]].map(|half| (face, half.map(|at| block.corners(face)[at]))));
    let halves = halves.filter(|(_, half)| (0..3).all(|at| half[at].position != half[(at + 1) % 3].position));
    let name = |(face, half): (usize, [bd1::Corner; 3])| {
        let turns = (0..3).map(|turn| format!("{:.3?}", [0, 1, 2].map(|at| half[(at + turn) % 3])));
        format!("{} {}", block.faces[face].texture, turns.min().unwrap())
    };
    let mut names: Vec<_> = halves.map(name).collect();
    names.sort();
    names
}

#[test]
fn a_map_comes_back_after_what_blender_does_to_it() {
    let mut scene = Model::read("b.glb", &exported("b.glb")[0].1).unwrap().scene;
    scene.objects.reverse();
    for object in &mut scene.objects {
        object.parts.sort_by_key(|part| part.material);
        for Part { mesh, .. } in &mut object.parts {
            let old = std::mem::take(mesh);
            for triangle in [1, 0].iter().flat_map(|&odd| old.triangles.iter().skip(odd).step_by(2)) {
                let corners = [1, 2, 0]
                    .map(|at| (old.positions[triangle[at] as usize], old.uvs[triangle[at] as usize]));
                if (0..3).all(|at| corners[at].0 != corners[(at + 1) % 3].0) {
                    mesh.add_polygon(
                        corners.map(|([x, y, z], uv)| ([(x - 8.0) / 2.0, y / 2.0, z / 2.0], uv)),
                    );
                }
            }
        }
    }
    let mut document: Value = serde_json::from_slice(&gltf_writer::text(&scene)).unwrap();
    for node in document["nodes"].as_array_mut().unwrap() {
        (node["translation"], node["scale"]) = (json!([8, 0, 0]), json!([2, 2, 2]));
    }
    let map = bd1::read(&result("b.gltf", document.to_string().as_bytes(), "c.bd1")).unwrap();
    assert_eq!((map.blocks[0], &map.textures), (odd_map().blocks[0], &odd_map().textures));
    for (block, original) in map.blocks.iter().zip(&odd_map().blocks) {
        assert_eq!((drawn(block), brush::fault(block)), (drawn(original), brush::fault(original)));
    }
}

/// An upright prism over a plan that runs clockwise from above.
fn prism(name: &str, plan: &[[f32; 2]], height: f32) -> Object {
    let (mut mesh, at) = (oxops_formats::x::Mesh::default(), |[x, z]: [f32; 2], y| ([x, y, z], [0.0; 2]));
    mesh.add_polygon(plan.iter().map(|&corner| at(corner, height)));
    for (&from, &to) in plan.iter().zip(plan.iter().cycle().skip(1)).filter(|_| height > 0.0) {
        mesh.add_polygon([at(from, 0.0), at(to, 0.0), at(to, height), at(from, height)]);
    }
    mesh.add_polygon(plan.iter().rev().filter(|_| height > 0.0).map(|&corner| at(corner, 0.0)));
    Object { name: name.to_owned(), parts: vec![Part { mesh, material: None }] }
}

#[test]
fn any_convex_object_is_filled_and_any_other_is_named() {
    let house = HOUSE;
    let bent = [[10.0, 10.0], [20.0, 10.0], [20.0, 0.0], [0.0, 0.0], [0.0, 20.0], [10.0, 20.0]];
    let mut pair = prism("Pair", &house[..3], 10.0);
    pair.parts.extend(prism("", &house.map(|[x, z]| [x + 50.0, z]), 1.0).parts);
    let objects =
        vec![prism("House", &house, 10.0), prism("Ell", &bent, 10.0), prism("Plane", &house, 0.0), pair];
    let file = gltf_writer::binary(&Scene { objects, ..Scene::default() });
    let (mission, warnings) = import_files(vec![("a.glb".into(), file)]).unwrap();
    assert!(
        matches!(&warnings[..], [only] if only.message.contains("\"Ell\" is not convex")),
        "{warnings:?}"
    );
    assert!(mission.blocks.blocks.iter().all(|block| brush::fault(block).is_none()));
    let volume: f64 =
        mission.blocks.blocks.iter().map(|block| Brush::from_block(block).unwrap().volume()).sum();
    assert!((volume - (5000.0 + 1000.0 + 1000.0 + 500.0)).abs() < 0.1, "{volume}");
    let alone = gltf_writer::text(&Scene { objects: vec![prism("Ell", &bent, 10.0)], ..Scene::default() });
    assert_refused("a.gltf", &String::from_utf8(alone).unwrap(), "a.bd1", "\"Ell\" is not convex");

    let mut inside_out = prism("Room", &house, 30.0);
    inside_out.parts[0].mesh.triangles.iter_mut().for_each(|triangle| triangle.reverse());
    let mut objects = vec![inside_out; 2 * crate::limits::PROBLEMS_PER_CHECK];
    objects.push(prism("Ell", &bent, 10.0));
    let file = gltf_writer::binary(&Scene { objects, ..Scene::default() });
    let (_, warnings) = import_files(vec![("a.glb".into(), file)]).unwrap();
    assert!(
        warnings[0].message.contains("\"Ell\"") && warnings[1].message.contains("filled"),
        "{warnings:?}"
    );
}

#[test]
fn the_entities_for_trenchbroom_all_mean_something() {
    let library = Library::new(Arc::new(MemoryFiles::default()), LibraryOptions::default()).unwrap();
    let files = game_config(&library);
    let text =
        |name: &str| String::from_utf8(files.iter().find(|file| file.0 == name).unwrap().1.clone()).unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&text("GameConfig.cfg")).unwrap()["entities"]["definitions"][0],
        "oxops.fgd"
    );
    let (definitions, solid) = (text("oxops.fgd"), cuboid([0; 3], [32; 3], WALL));
    assert!(definitions.contains("9 : \"M4\"") && !definitions.contains('$'));
    let classes = definitions.lines().filter(|line| line.starts_with("@Point") || line.starts_with("@Solid"));
    let entities = classes.map(|line| {
        let class = line.split(" = ").nth(1).unwrap().split(' ').next().unwrap();
        entity(
            class,
            if class.contains("tele") { "targetname=a;target=a" } else { "" },
            if line.starts_with("@Solid") { &solid } else { "" },
        )
    });
    assert_eq!(import_map(&entities.collect::<String>()).unwrap().1, []);
}

#[test]
fn fuzz_map() {
    let valve = cuboid([0; 3], [64; 3], "skip [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1");
    let points =
        entity("oxops_human", "origin=1 2 3;target=a", "") + &*entity("light", "targetname=a;light=9", "");
    let seeds =
        [entity("func_door", "angle=9", &valve), entity("func_button", "target=a", &valve) + &*points];
    let search_path = textures::SearchPath { layers: Layers::default(), folder: String::new() };
    mutation::fuzz(&seeds.map(String::into_bytes), |bytes| {
        let level = quake::read("a.map", bytes, &search_path, &oxops_tables::Tables::builtin());
        level
            .map(|(level, _)| assert!(level.blocks.iter().all(|block| brush::fault(block).is_none())))
            .is_ok()
    });
}

#[test]
fn fuzz_objects() {
    let map =
        bd1::write(&BlockFile { blocks: odd_map().blocks[1..2].into(), ..BlockFile::default() }).unwrap();
    mutation::fuzz(&[result("a.bd1", &map, "a.obj")], |bytes| {
        let level =
            Model::read("a.obj", bytes).and_then(|model| objects::level_of(&model.scene, Notes::new("a")));
        level.map(|(level, _)| bd1::check_finite(&level.blocks).unwrap()).is_ok()
    });
}

#[test]
fn what_a_map_cannot_hold_of_a_mission_is_named_and_its_options_come_back() {
    let mut mission = import_map(&entity("worldspawn", "", &cuboid([0; 3], [64; 3], WALL))).unwrap().0;
    assert_eq!(export(&mission, Format::Valve, "a").unwrap().1, []);
    let file = &mut mission.description;
    (file.prop_file, file.pictures[1]) = (Some("lost-prop.txt".into()), Some("gates.jpg".into()));
    (file.long_name, file.dark, file.extra_collision) = ("A long name".into(), true, true);
    mission.blocks.blocks.push(Block::cuboid([0.0; 3], [9.0, 9.0, 0.0], 0));
    let (files, warnings) = export(&mission, Format::Valve, "a").unwrap();
    for word in ["lost-prop.txt", "gates.jpg", "decor"] {
        assert!(warnings.iter().any(|it| it.message.contains(word)), "{word}: {warnings:?}");
    }
    let again = import_files(files).unwrap().0.description;
    assert_eq!((&*again.long_name, again.dark, again.extra_collision), ("A long name", true, true));
}

const HOUSE: [[f32; 2]; 5] = [[0.0, 0.0], [0.0, 20.0], [10.0, 30.0], [20.0, 20.0], [20.0, 0.0]];

#[test]
fn the_blocks_of_one_solid_are_a_group_that_no_map_misses() {
    let corner = vec3(50.0, 64.0, 0.0);
    let cut = face([corner, corner + Vec3::Z, corner + vec3(14.0, -14.0, 0.0)], WALL);
    let pillar = cuboid([0; 3], [64; 3], WALL).replace('}', &(cut + "}"));
    let text = entity("worldspawn", "", &(cuboid([-9; 3], [0; 3], WALL) + &*pillar));
    let objects = vec![prism("Plane", &HOUSE[..4], 0.0), prism("Gable end", &HOUSE, 10.0)];
    let model = gltf_writer::binary(&Scene { objects, ..Scene::default() });
    let imports = [import_map(&text), import_files(vec![("a.glb".into(), model.clone())])];
    for (import, name) in imports.into_iter().zip(["brush-1", "Gable-end"]) {
        let mission = import.unwrap().0;
        let rest: Vec<_> = (1..mission.blocks.blocks.len() as u32).collect();
        assert_eq!((mission.sidecar.groups.len(), &mission.sidecar.groups[name].blocks), (1, &rest));
    }
    assert_eq!(run(&[("a.glb", &model)], "a.bd1").unwrap().warnings, []);
}

#[test]
fn an_unpainted_face_lacks_no_picture_and_an_exported_stand_in_is_named() {
    let import = |look| import_map(&entity("worldspawn", "", &cuboid([0; 3], [64; 3], look))).unwrap();
    let back = |mission| import_files(export(&mission, Format::Valve, "x").unwrap().0).unwrap().1;
    let (unpainted, warnings) = import("__TB_empty 0 0 0 1 1");
    assert_eq!((warnings, back(unpainted)), (vec![], vec![]));
    let warnings = back(import("lost 0 0 0 1 1").0);
    assert!(matches!(&warnings[..], [only] if only.message.contains("lost.png is only")), "{warnings:?}");
}

#[test]
fn a_check_names_what_is_not_convex_in_a_map_but_not_in_a_prop() {
    let bent = [[10.0, 10.0], [20.0, 10.0], [20.0, 0.0], [0.0, 0.0], [0.0, 20.0], [10.0, 20.0]];
    for (height, count) in [(90.0, 1), (10.0, 0)] {
        let objects = vec![prism("House", &HOUSE, height), prism("Ell", &bent, 10.0)];
        let files =
            MemoryFiles::from_iter([("a.glb", gltf_writer::binary(&Scene { objects, ..Scene::default() }))]);
        let library = Library::new(Arc::new(files), LibraryOptions::default()).unwrap();
        let problems = crate::check::Checker::new(&library, |_| Ok(())).check(Path::new("/a.glb")).problems;
        assert!(
            problems.len() == count && problems.iter().all(|it| it.message.contains("\"Ell\"")),
            "{problems:?}"
        );
    }
}
