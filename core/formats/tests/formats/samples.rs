//! Files made by other people and tools, against counts that were taken independently.

use std::collections::BTreeMap;

use oxops_formats::text::{Decoding, Encoding};
use oxops_formats::{bd1, config_dat, grid, mif, msg, pd1, prop_file, x};
use serde_json::{Value, json};

use crate::{input, refusal, sample};

fn facts(bytes: &[u8]) -> BTreeMap<String, Value> {
    serde_json::from_slice(bytes).unwrap()
}

/// What a file holds, under the names that the lists of facts use. It must be written back unchanged.
fn measure(bytes: &[u8], fact: &Value) -> oxops_formats::Result<Value> {
    let encoding =
        if fact["encoding"] == "cp949" { Decoding::HintedKorean } else { Decoding::HintedJapanese };
    let (found, written) = match fact["kind"].as_str().unwrap() {
        "bd1" => {
            let file = bd1::read(bytes)?;
            (
                json!({ "blocks": file.blocks.len(), "trailing_bytes": file.trailing.len() }),
                bd1::write(&file)?,
            )
        }
        "pd1" => {
            let file = pd1::read(bytes)?;
            (
                json!({ "points": file.points.len(), "trailing_bytes": file.trailing.len() }),
                pd1::write(&file)?,
            )
        }
        "mif" => {
            let file = mif::read(bytes, encoding)?;
            (json!({ "name": file.short_name, "sky": file.sky }), mif::write(&file)?)
        }
        "config" => (json!({ "bytes": bytes.len() }), config_dat::write(&config_dat::read(bytes))),
        "x" => {
            let mesh = x::read(bytes)?;
            assert_eq!(x::read(&x::write(&mesh))?, mesh);
            return Ok(json!({ "vertices": mesh.positions.len(), "triangles": mesh.triangles.len() }));
        }
        "grid" => {
            let cells = grid::read(bytes, encoding)?.rows().concat();
            return Ok(json!({ "ones": cells.iter().filter(|&&one| one).count() }));
        }
        other => panic!("no reader for {other}"),
    };
    assert_eq!(written, bytes);
    Ok(found)
}

fn check(path: &str, bytes: &[u8], fact: &Value) {
    let found = measure(bytes, fact).unwrap_or_else(|error| panic!("{path}: {error}"));
    for (key, value) in found.as_object().unwrap() {
        assert_eq!(*value, fact[key], "{key} of {path}");
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn every_sample_has_its_counts() {
    let list = sample("facts.json");
    for (path, fact) in facts(&list) {
        check(&path, &sample(&path), &fact);
    }
}

#[test]
fn every_awkward_input_has_its_counts() {
    let is_ours =
        |fact: &Value| fact["refused"] != true && fact["kind"] != "archive" && fact["kind"] != "sound";
    for (path, fact) in facts(&input("expected.json")).iter().filter(|(_, fact)| is_ours(fact)) {
        check(path, &input(path), fact);
    }
}

#[test]
fn refusals_give_the_place_and_the_cause() {
    assert_eq!(
        refusal(bd1::read(&input("refused/cut-short.bd1"))),
        "the file is cut short: its header promises 3 blocks, but it ends at byte 768, after 1"
    );
    assert!(
        refusal(pd1::read(&input("refused/overcount.pd1")))
            .contains("90 points, but it ends at byte 82, after 4")
    );
    assert_eq!(
        refusal(x::read(&input("refused/huge-count.x"))),
        "too many vertices: 3900000000, and the limit is 1000000"
    );
    assert_eq!(
        refusal(x::read(&input("refused/bad-index.x"))),
        "line 13: expected a vertex number below 5 in face 3, found \"5\""
    );
    assert!(refusal(bd1::read(&[0; 311])).contains("needs 312"));
    assert!(refusal(pd1::read(&[])).contains("needs 2"));
}

#[test]
fn a_coordinate_must_be_finite_but_a_texture_coordinate_need_not() {
    let with_nan = |path: &str, at: usize| {
        let mut bytes = input(path);
        bytes[at..at + 4].copy_from_slice(&f32::NAN.to_le_bytes());
        bytes
    };
    let (map, points) = ("missions/cp949/addon/yard/map.bd1", "missions/cp949/addon/yard/points.pd1");
    let second_block = 312 + 316;
    assert_eq!(
        refusal(bd1::read(&with_nan(map, second_block + 32 + 4 * 3))),
        "block 1: expected a finite Y for vertex 3, found NaN"
    );
    assert_eq!(
        refusal(pd1::read(&with_nan(points, 2 + 40 + 12))),
        "point 2: expected a finite angle, found NaN"
    );
    let block = bd1::read(&with_nan(map, second_block + 96)).unwrap().blocks[1];
    assert!(block.faces[0].uvs[0][0].is_nan());
    assert_eq!(block.corners(0)[2].uv[0], 0.0);
}

#[test]
fn a_cuboid_faces_outward_and_is_textured_upright() {
    let block = bd1::Block::cuboid([0.0; 3], [1.0; 3], 0);
    let outward = [[0, 1, 0], [0, -1, 0], [0, 0, -1], [1, 0, 0], [0, 0, 1], [-1, 0, 0]];
    for (face, outward) in outward.into_iter().enumerate() {
        let [a, b, c, _] = block.corners(face).map(|corner| glam::Vec3::from(corner.position));
        assert_eq!((b - a).cross(c - a).to_array(), outward.map(|axis| axis as f32));
    }
    for corner in block.corners(2) {
        assert_eq!(corner.uv, [corner.position[0], 1.0 - corner.position[1]]);
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn mansion_has_its_player_and_its_invisible_walls() {
    let map = sample("mansion/addon/Mansion/map.bd1");
    let map = bd1::read(&map).unwrap();
    let is_invisible =
        |index: &usize| map.blocks[*index].faces.iter().all(|face| face.slot(map.textures.len()).is_none());
    assert_eq!((0..160).filter(is_invisible).collect::<Vec<_>>(), [70, 71, 72, 73, 74, 75, 100]);
    assert!(map.textures.iter().any(|name| name.decode(Encoding::SHIFT_JIS) == "water.png"));
    let player = pd1::read(&sample("mansion/addon/Mansion/re.pd1")).unwrap().points[4];
    assert_eq!((player.position, player.id), ([15.625, 60.0, -36.25], 0));
}

#[test]
#[ignore = "needs ../shared/samples"]
fn the_ufo_mission_has_its_messages_and_its_cow() {
    let messages = sample("ufo/ufo.msg");
    assert_eq!(msg::read(&messages, Encoding::SHIFT_JIS).unwrap().lines.len(), 3);
    let cow = prop_file::read(&sample("ufo/cow.txt"), Encoding::SHIFT_JIS).unwrap();
    assert_eq!((cow.size, cow.hp, cow.bounce), (9, 127, 0));
}
