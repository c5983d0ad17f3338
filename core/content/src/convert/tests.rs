//! Conversions in memory: exactness, handedness, and hostile input.

#[path = "../../../formats/tests/formats/mutation.rs"]
pub(crate) mod mutation;

use std::sync::Arc;

use glam::Vec3;
use oxops_formats::bd1::{Block, Face, TextureName};
use oxops_formats::pd1::Point;
use oxops_formats::picture::{self, Picture};
use oxops_formats::text::Encoding;
use oxops_port::files::MemoryFiles;
use proptest::array::{uniform2, uniform3, uniform4, uniform6, uniform8, uniform10};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::*;
use crate::LibraryOptions;

const QUAD: &str = "# a square\nmtllib a.mtl\no A\nv 0 0 1\nv 1 0 1 1.0\nv 1 1 1\nv 0 1 1\nvt 0 0\nvt 1 1 0\nvn 0 0 1\n\
    usemtl b\ns off\nf 1/1/1 2/1 -2/-1/1 \\\n 4//1\nl 1 2\n";

/// Converts the first of some files.
pub(crate) fn run(files: &[(&str, &[u8])], output: &str) -> Result<Converted, Problem> {
    let memory: MemoryFiles =
        files.iter().map(|(name, bytes)| (format!("work/{name}"), bytes.to_vec())).collect();
    let library = Library::new(Arc::new(memory), LibraryOptions::default())?;
    convert(&library, &Path::new("/work").join(files[0].0), &Path::new("/work").join(output))
}

pub(crate) fn result(input: &str, bytes: &[u8], output: &str) -> Vec<u8> {
    run(&[(input, bytes)], output).unwrap().files.pop().unwrap().1
}

#[track_caller]
pub(crate) fn assert_refused(input: &str, text: &str, output: &str, words: &str) {
    let message = run(&[(input, text.as_bytes())], output).unwrap_err().to_string();
    assert!(message.contains(input) && message.contains(words), "{message}");
}

/// A box from (1, 2, 3) to (4, 6, 8) with a texture, and one that is never drawn.
fn small_map() -> Vec<u8> {
    let blocks = [2, 10].map(|slot| Block::cuboid([1.0, 2.0, 3.0], [4.0, 6.0, 8.0], slot)).to_vec();
    let mut map = BlockFile { blocks, ..BlockFile::default() };
    map.textures[2] = TextureName::new("ソ glass.DDS", Encoding::SHIFT_JIS).unwrap();
    bd1::write(&map).unwrap()
}

fn small_points() -> Vec<u8> {
    let points = vec![Point::new(2, 4, -56, -100).at([1.5, 0.0, -2.0], 0.25)];
    pd1::write(&PointFile { points, trailing: vec![0; 10] }).unwrap()
}

fn glass() -> Picture {
    Picture::from_fn(3, 1, |x, _| [x as u8, 2, 3, 128])
}

fn finite() -> impl Strategy<Value = f32> + Clone {
    any::<u32>().prop_map(f32::from_bits).prop_filter("finite", |value| value.is_finite())
}

fn any_block() -> impl Strategy<Value = Block> {
    let uv = prop_oneof![9 => any::<u32>(), 1 => 0xff80_0000_u32..].prop_map(f32::from_bits);
    let face = (uniform4(uniform2(uv)), any::<i32>()).prop_map(|(uvs, texture)| Face { uvs, texture });
    (uniform8(uniform3(finite())), uniform6(face), -1..3).prop_map(|(vertices, faces, flag)| Block {
        vertices,
        faces,
        flag,
    })
}

fn any_name() -> impl Strategy<Value = TextureName> {
    let byte = prop_oneof![6 => b' '..=b'~', 1 => Just(0), 1 => any::<u8>()];
    vec(byte, 31).prop_map(|bytes| TextureName(bytes.try_into().unwrap()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_map_survives_toml(textures in uniform10(any_name()), blocks in vec(any_block(), 0..3), trailing: Vec<u8>) {
        let bytes = bd1::write(&BlockFile { textures: textures.into(), blocks, trailing })?;
        prop_assert_eq!(result("a.toml", &result("a.bd1", &bytes, "a.toml"), "a.bd1"), bytes);
    }

    #[test]
    fn any_points_survive_toml(points in vec((uniform4(finite()), any::<[i8; 4]>()), 0..9), trailing: Vec<u8>) {
        let point = |([x, y, z, angle], [kind, a, b, id]): ([f32; 4], [i8; 4])| Point::new(kind % 30, a, b, id).at([x, y, z], angle);
        let bytes = pd1::write(&PointFile { points: points.into_iter().map(point).collect(), trailing })?;
        prop_assert_eq!(result("a.toml", &result("a.pd1", &bytes, "a.toml"), "a.pd1"), bytes);
    }

    #[test]
    fn any_model_survives_obj(polygons in vec(vec((uniform3(finite()), uniform2(-99..99_i8)), 3..6), 1..4)) {
        let mut mesh = Mesh::default();
        for corners in polygons {
            mesh.add_polygon(corners.into_iter().map(|(position, uv)| (position, uv.map(|value| f32::from(value) / 8.0))));
        }
        let again = x::read(&result("a.obj", &result("a.x", &x::write(&mesh), "a.obj"), "a.x"))?;
        let corners = |mesh: &Mesh| -> Vec<_> {
            mesh.triangles.as_flattened().iter().map(|&at| (mesh.positions[at as usize], mesh.uvs[at as usize])).collect()
        };
        prop_assert_eq!(corners(&again), corners(&mesh));
        prop_assert_eq!(again.positions.len(), mesh.positions.len());
    }

    #[test]
    fn a_grids_walls_stand_on_exactly_its_ones(rows in vec(vec(any::<bool>(), 6), 1..7)) {
        let digits = |row: &Vec<bool>| row.iter().map(|&one| if one { '1' } else { '0' }).chain(['\n']).collect::<String>();
        let text: String = rows.iter().map(digits).collect();
        let map = bd1::read(&result("a.txt", text.as_bytes(), "a.bd1"))?;
        let blocks_at = |column: i32, y: f32, row: i32| {
            let place = Vec3::new(20.0 * column as f32 + 10.0, y, 20.0 * (rows.len() as i32 - row) as f32 - 10.0);
            let holds = |block: &&Block| place.clamp(block.vertices[4].into(), block.vertices[2].into()) == place;
            map.blocks.iter().filter(holds).count()
        };
        for (row, cells) in (0..).zip(&rows) {
            for (column, &one) in (0..).zip(cells) {
                prop_assert_eq!((blocks_at(column, 10.0, row), blocks_at(column, -1.0, row)), (usize::from(one), 1));
                // From an open cell, every step ends on the floor.
                for [across, down] in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
                    prop_assert!(one || blocks_at(column + across, -1.0, row + down) == 1);
                }
            }
        }
    }
}

#[test]
fn the_one_float_that_a_double_would_change_survives() {
    let points = vec![Point::default().at([7.038531e-26, -0.0, f32::MAX], f32::from_bits(1))];
    let bytes = pd1::write(&PointFile { points, trailing: Vec::new() }).unwrap();
    assert_eq!(result("a.toml", &result("a.pd1", &bytes, "a.toml"), "a.pd1"), bytes);
}

#[test]
fn a_slip_in_toml_is_named() {
    let points = String::from_utf8(result("a.pd1", &small_points(), "a.toml")).unwrap();
    for (old, new, words) in [
        ("version = 1", "version = 3", "line 4: this oxops reads such files up to `version` 2, not 3"),
        ("b = 200", "b = 65536", "line 10: point[0].b: expected a number from -128 to 65535"),
        ("b = 200", "b = 256", "a number up to 255, for a .pd1"),
        ("radians", "angle", "unknown field `angle`"),
        ("-2.0]", "-2.0, 1]", "expected 3 items, found 4"),
        ("1.5", "1e39", "expected a finite number"),
        ("1.5", "\"0x7fc00000\"", "point 0: expected a finite X"),
    ] {
        assert_refused("a.toml", &points.replace(old, new), "a.pd1", words);
    }
    assert_refused("a.toml", &points, "a.bd1", "points convert to .pd1 or .toml");
    let map = String::from_utf8(result("a.bd1", &small_map(), "a.toml")).unwrap();
    assert_refused("a.toml", &map.replace("glass", &"s".repeat(30)), "a.bd1", "textures.2: too many bytes");
    assert_refused("a.toml", &map.replace("\n9 =", "\n4096 ="), "a.bd1", "expected a slot from 0 to 4095");
}

#[test]
fn a_long_toml_survives_and_its_slips_are_named_by_their_place_in_the_whole() {
    let blocks = (0..400).map(|at| Block::cuboid([at as f32; 3], [500.0; 3], 0)).collect();
    let bytes = bd1::write(&BlockFile { blocks, ..bd1::read(&small_map()).unwrap() }).unwrap();
    let text = String::from_utf8(result("a.bd1", &bytes, "a.toml")).unwrap();
    assert!(text.len() as u64 > limits::TOML_BYTES * 3 / 4);
    assert_eq!(result("a.toml", text.as_bytes(), "a.bd1"), bytes);

    let line = 2 + text.lines().position(|line| line == "[[block]] # 399").unwrap();
    let slip = text.replace("# 399\n", "# 399\nflag = 'x'\n");
    assert_refused("a.toml", &slip, "a.bd1", &format!("line {line}: block[399].flag"));
}

#[test]
fn toml_made_to_swell_takes_bounded_memory() {
    const BOUND: u64 = 180_000_000;
    let row = format!("[[point]]\n{}a = 1\n", "a.".repeat(60));
    let keys =
        |count: usize| (0..count).map(|at| format!("{at}{} = 1\n", ".a".repeat(60))).collect::<String>();
    for (body, words) in
        [(row.repeat(16_000), "point[0].a"), (keys(2000), "unknown field"), (keys(16_000), "the limit is")]
    {
        let text = format!("format = 'oxops-points'\nversion = 1\n{body}");
        let memory = allocation_counter::measure(|| assert_refused("a.toml", &text, "a.pd1", words));
        assert!(memory.bytes_max < BOUND, "{} bytes", memory.bytes_max);
    }
}

#[test]
fn a_model_made_to_swell_takes_bounded_memory() {
    const VERTICES: usize = 300_000;
    let positions = "1e-44;-3e38;1e-44;".repeat(VERTICES);
    let model = format!("xof 0302txt 0032 Mesh{{{VERTICES};{positions}1;3;0,1,2;}}");
    let memory = allocation_counter::measure(|| assert_refused("a.x", &model, "b.x", "the limit is"));
    assert!(memory.bytes_max < MODEL_BYTES as u64, "{} bytes", memory.bytes_max);
    assert!(result("a.x", model.as_bytes(), "a.obj").len() < 2 * model.len());
}

#[test]
fn a_map_as_text_never_takes_the_place_of_a_sidecar() {
    let files = [("raid.bd1", &small_map()[..]), ("raid.mif", b"RAID")];
    assert!(run(&files, "raid.toml").unwrap_err().to_string().contains("the sidecar of"));
    assert!(run(&files, "raid-map.toml").is_ok());
}

#[test]
fn a_grid_too_large_for_its_result_is_refused() {
    let chequered = format!("{}\n{}\n", "10".repeat(400), "01".repeat(400)).repeat(400);
    assert_refused("a.txt", &chequered, "a.toml", "too many blocks");
    assert_refused("a.txt", &chequered, "a.glb", "too many 1s");
}

#[test]
fn an_obj_keeps_its_front_and_its_picture_upright() {
    for text in
        [QUAD.to_owned(), format!("\u{feff}{}", QUAD.replace('\n', " \r\n")), QUAD.replace('\n', "\r")]
    {
        let mesh = x::read(&result("a.OBJ", text.as_bytes(), "a.x")).unwrap();
        // It faced a viewer at +Z, anticlockwise. Now that viewer is at −Z, and sees it clockwise.
        assert_eq!(mesh.positions, [[0.0, 0.0, -1.0], [1.0, 0.0, -1.0], [1.0, 1.0, -1.0], [0.0, 1.0, -1.0]]);
        assert_eq!(mesh.triangles, [[0, 2, 1], [0, 3, 2]]);
        assert_eq!(mesh.uvs, [[0.0, 1.0], [0.0, 1.0], [1.0, 0.0], [0.0, 0.0]]);
    }
}

#[test]
fn a_slip_in_an_obj_is_named() {
    assert_refused(
        "a.obj",
        &QUAD.replace("4//1", "5//1"),
        "a.x",
        "line 14: expected the number of one of the 4",
    );
    assert_refused("a.obj", &QUAD.replace("v 1 1 1", "v 1,5 1 1"), "a.x", "line 6: expected a finite number");
    assert_refused("a.obj", "v 0 0 0", "a.x", "expected faces");
}

#[test]
fn a_concave_face_is_covered_once_whichever_way_it_faces() {
    let corners = "v 0 0 0\nv 0 0 3\nv 1 0 3\nv 1 0 1\nv 2 0 1\nv 2 0 3\nv 3 0 3\nv 3 0 0\n";
    for (face, up) in [("f 1 2 3 4 5 6 7 8", 1.0), ("f 8 7 6 5 4 3 2 1", -1.0)] {
        let mesh = x::read(&result("a.obj", format!("{corners}{face}").as_bytes(), "a.x")).unwrap();
        let area = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|index| Vec3::from(mesh.positions[index as usize]));
            up * (b - a).cross(c - a).y / 2.0
        };
        assert!(mesh.triangles.iter().all(|triangle| area(triangle) > 0.0), "{mesh:?}");
        assert_eq!(mesh.triangles.iter().map(area).sum::<f32>(), 7.0);
    }
}

/// The bytes of the buffer view that an accessor or image names.
fn view<'a>(document: &Value, buffer: &'a [u8], user: &Value) -> &'a [u8] {
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let view = &document["bufferViews"][number(&user["bufferView"])];
    &buffer[number(&view["byteOffset"])..][..number(&view["byteLength"])]
}

#[test]
fn a_map_in_gltf_faces_outward_and_carries_its_texture() {
    let files = [("a.bd1", &small_map()[..]), ("ソ glass.dds", &picture::write_dds(&glass()).unwrap())];
    let mut document: Value = serde_json::from_slice(&run(&files, "a.gltf").unwrap().files[0].1).unwrap();
    let uri = document["buffers"][0].as_object_mut().unwrap().remove("uri").unwrap();
    let buffer =
        data_encoding::BASE64.decode(uri.as_str().unwrap().split_once(',').unwrap().1.as_bytes()).unwrap();
    let words = |accessor: usize| view(&document, &buffer, &document["accessors"][accessor]).as_chunks().0;
    assert_eq!(
        (&document["nodes"][0]["name"], &document["nodes"][1]["name"]),
        (&"block 0".into(), &"block 1".into())
    );
    let coordinates: Vec<_> = words(0).iter().copied().map(f32::from_le_bytes).collect();
    let triangles = words(2).as_chunks::<3>().0;
    assert_eq!(triangles.len(), 24);
    for triangle in triangles {
        let [a, b, c] =
            triangle.map(|at| Vec3::from_slice(&coordinates[3 * u32::from_le_bytes(at) as usize..]));
        assert!((b - a).cross(c - a).dot(a - Vec3::new(2.5, 4.0, -5.5)) > 0.0);
    }
    assert_eq!(document["accessors"][0]["min"], serde_json::json!([1.0, 2.0, -8.0]));
    assert_eq!(picture::read(view(&document, &buffer, &document["images"][0])).unwrap(), glass());
    assert_eq!(document["materials"][0]["alphaMode"], "BLEND");

    let binary = run(&files, "a.glb").unwrap().files.remove(0).1;
    let word = |at: usize| u32::from_le_bytes(*binary[at..].first_chunk().unwrap()) as usize;
    assert_eq!((word(8), word(12) % 4, binary.len() % 4), (binary.len(), 0, 0));
    assert_eq!(serde_json::from_slice::<Value>(&binary[20..][..word(12)]).unwrap(), document);
    assert!(binary[28 + word(12)..].starts_with(&buffer));
}

#[test]
fn a_map_in_obj_names_its_texture_or_warns() {
    let files = [("a.bd1", &small_map()[..]), ("ソ glass.dds", &picture::write_dds(&glass()).unwrap())];
    let [(name, materials), (_, geometry)] = &run(&files, "b.obj").unwrap().files[..] else {
        panic!("two files")
    };
    let (materials, geometry) = (String::from_utf8_lossy(materials), String::from_utf8_lossy(geometry));
    assert!(name.ends_with("b.mtl") && geometry.contains("\nmtllib b.mtl\n"));
    assert!(
        geometry.contains("\nusemtl 2_ソ_glass.DDS\n") && materials.contains("\nnewmtl 2_ソ_glass.DDS\n")
    );
    assert!(materials.contains("\nmap_Kd ソ glass.dds\n"), "{materials}");
    assert!(run(&files[..1], "b.obj").unwrap().warnings[0].to_string().contains("glass.DDS"));
}

#[test]
fn a_grids_squares_face_up_and_lie_as_typed() {
    let mesh = x::read(&result("a.txt", b"01\n00", "a.x")).unwrap();
    assert_eq!(mesh.positions, [[1.0, 0.0, 2.0], [2.0, 0.0, 2.0], [2.0, 0.0, 1.0], [1.0, 0.0, 1.0]]);
    assert_eq!(mesh.triangles, [[0, 1, 2], [0, 2, 3]]);
    assert_eq!(bd1::read(&result("a.txt", b"1111\n1001\n1001\n1111", "a.bd1")).unwrap().blocks.len(), 5);
}

#[test]
fn a_map_too_large_for_openxops_gets_a_warning() {
    let warnings =
        |rows| run(&[("a.txt", "10101010\n00000000\n".repeat(rows).as_bytes())], "a.bd1").unwrap().warnings;
    assert_eq!((warnings(4).len(), warnings(60).len()), (0, 1));
}

#[test]
fn fuzz_obj() {
    mutation::fuzz(&[QUAD.into(), result("a.txt", b"11", "a.obj")], |bytes| {
        let mesh = crate::model::Model::read("a.obj", bytes).map(|model| model.mesh());
        mesh.map(|mesh| assert_eq!(x::read(&x::write(&mesh)).unwrap(), mesh)).is_ok()
    });
}

#[test]
fn fuzz_toml() {
    let seeds = [result("a.bd1", &small_map(), "a.toml"), result("a.pd1", &small_points(), "a.toml")];
    mutation::fuzz(&seeds, |bytes| read_toml("a.toml", bytes).is_ok());
}
