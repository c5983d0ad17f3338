//! `oxops convert`.

use std::fs;

use oxops_formats::{bd1, pd1, x};

use crate::support::{User, project, sample};

fn convert(user: &User, input: impl AsRef<std::path::Path>, output: &str) -> Vec<u8> {
    user.run(["convert".as_ref(), input.as_ref(), output.as_ref()]).succeeds();
    fs::read(user.path(output)).unwrap()
}

#[test]
#[ignore = "needs ../shared/samples"]
fn a_real_mission_comes_back_from_toml_unchanged() {
    let user = User::new();
    for (name, again) in [("map.bd1", "again.bd1"), ("re.pd1", "again.pd1")] {
        let original = sample(&format!("mansion/addon/Mansion/{name}"));
        convert(&user, &original, "readable.toml");
        assert_eq!(convert(&user, "readable.toml", again), fs::read(original).unwrap());
    }
}

#[test]
fn toml_of_version_1_still_reads() {
    let user = User::new();
    let map = bd1::read(&convert(&user, project("tests/convert/map-1.toml"), "map.bd1")).unwrap();
    assert_eq!(map.blocks, [bd1::Block::cuboid([-50.0, -10.0, -50.0], [50.0, 0.0, 50.5], 0)]);
    assert_eq!(map.textures[0].0[..10], *b"\x83\x5c.bmp\0old");
    assert_eq!((map.textures[1].bytes(), map.trailing), (&[0xff][..], vec![0; 10]));
    let points = pd1::read(&convert(&user, project("tests/convert/points-1.toml"), "points.pd1")).unwrap();
    let pickup = pd1::Point::new(2, 4, -56, -100).at([1.5, 0.0, -2.0], 0.25);
    assert_eq!(points.points, [pickup, pd1::Point::new(4, 0, 0, 0)]);
}

#[test]
fn each_grid_becomes_a_model_and_a_map() {
    let user = User::new();
    for (name, ones) in [("packed", 25), ("commas", 14), ("spaces", 7)] {
        let grid = project(format!("tests/inputs/grids/{name}.txt"));
        let mesh = x::read(&convert(&user, &grid, "grid.x")).unwrap();
        assert_eq!((mesh.positions.len(), mesh.triangles.len()), (4 * ones, 2 * ones));
        assert!(bd1::read(&convert(&user, &grid, "grid.bd1")).unwrap().blocks.len() > 4);
    }
}

#[test]
fn a_map_goes_to_blender_with_its_textures() {
    let user = User::new();
    let map = project("tests/inputs/missions/letter-case/addon/OldMill/Map.bd1");
    assert!(String::from_utf8(convert(&user, &map, "out/mill.gltf")).unwrap().contains("image/png"));
    convert(&user, &map, "out/mill.obj");
    let materials = fs::read_to_string(user.path("out/mill.mtl")).unwrap();
    let picture = materials.lines().find_map(|line| line.strip_prefix("map_Kd ")).unwrap();
    assert!(fs::exists(user.path("out").join(picture)).unwrap());
    assert_eq!(x::read(&convert(&user, "out/mill.obj", "mill.x")).unwrap().triangles.len(), 24);
}

#[test]
fn a_refusal_names_the_file_and_leaves_the_output_alone() {
    let user = User::new();
    user.write("out/old.obj", "precious");
    for name in ["cut-short.bd1", "huge-count.x", "bad-index.x", "overcount.pd1", "absent.x"] {
        let input = project("tests/inputs/refused").join(name);
        user.run(["convert", input.to_str().unwrap(), "out/old.obj"]).is_refused_with(&[name]);
    }
    user.write("plan.txt", "11");
    user.run(["convert", "plan.txt", "out/plan.fbx"]).is_refused_with(&["plan.fbx", ".bd1"]);
    fs::create_dir(user.path("out/folder.x")).unwrap();
    user.run(["convert", "plan.txt", "out/folder.x"]).is_refused_with(&["cannot write", "folder.x"]);
    assert_eq!(fs::read(user.path("out/old.obj")).unwrap(), b"precious");
    assert_eq!(fs::read_dir(user.path("out")).unwrap().count(), 2);
}

/// Asserts that a map has the same blocks after a trip through each of Blender's formats.
fn comes_back_from_blender(user: &User, map: &std::path::Path) {
    let original = bd1::read(&fs::read(map).unwrap()).unwrap();
    let missing = |map: &str| user.run(["check", map]).succeeds().stdout.matches("cannot open").count();
    for name in ["glb/map.glb", "obj/map.obj"] {
        convert(user, map, name);
        let again = bd1::read(&convert(user, name, &format!("back-{name}.bd1"))).unwrap();
        assert_eq!(again.blocks, original.blocks, "{name}");
        assert_eq!(missing(&format!("back-{name}.bd1")), missing(map.to_str().unwrap()), "{name}");
    }
}

#[test]
fn a_map_comes_back_from_blender() {
    comes_back_from_blender(&User::new(), &project("tests/conformance/bench/full/map.bd1"));
}

#[test]
#[ignore = "needs ../shared/samples"]
fn a_real_map_comes_back_from_blender() {
    comes_back_from_blender(&User::new(), &sample("mansion/addon/Mansion/map.bd1"));
}

#[test]
fn a_map_from_trenchbroom_is_a_mission_that_can_be_won() {
    let user = User::new();
    let map = project("tests/convert/depot.map");
    let converted = user.run(["convert", map.to_str().unwrap(), "addon/depot.mif"]).succeeds();
    let checked = user.run(["check", "addon/depot.mif"]).succeeds();
    assert!(
        converted.stderr.is_empty() && !checked.stdout.contains("warning"),
        "{converted:#?} {checked:#?}"
    );
    let played = user.run([
        "sim",
        "addon/depot.mif",
        "--autopilot",
        "--skill",
        "elite",
        "--seed",
        "1",
        "--ticks",
        "3000",
    ]);
    assert!(played.succeeds().stdout.contains("complete"));
}
