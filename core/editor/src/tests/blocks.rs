use oxops_sim::Map;

use super::*;
use crate::blocks::{bounds, corners};
use crate::document::Item;
use crate::space::Bounds;

fn map(author: &Author) -> Map {
    Map::new(author.mission().blocks.blocks.iter().map(corners))
}

/// With one block from the origin to (40, 40, 20), selected.
fn with_a_block() -> Author {
    let mut author = Author::new();
    author.take(ToolKind::Draw).set_tool("Block", "Block").drag([1.0, -2.0], [38.0, 21.0]);
    author
}

fn extent(author: &Author) -> [[f32; 3]; 2] {
    let Bounds { min, max } = bounds(&author.mission().blocks.blocks[0]);
    [min.into(), max.into()]
}

#[test]
fn every_shape_is_solid_and_a_doorway_opens_a_wall() {
    let mut author = Author::in_a_room();
    author.set_tool("Ramp", "Ramp").drag([-90.0, -90.0], [-60.0, 0.0]);
    author.set_tool("Stairs", "Stairs").drag([90.0, 0.0], [60.0, -90.0]);
    let (inside, outside) = (vec3(0.0, 10.0, 50.0), vec3(0.0, 10.0, 150.0));
    assert!(!map(&author).is_clear(inside, outside));
    author.set_tool("Doorway", "Doorway").drag([-10.0, 100.0], [10.0, 100.0]);

    let map = map(&author);
    assert!(map.blocks().iter().all(|block| block.is_solid()));
    assert!(map.is_clear(inside, outside));
    for wall in
        [vec3(-15.0, 10.0, 102.0), vec3(15.0, 10.0, 102.0), vec3(0.0, 38.0, 102.0), vec3(0.0, -1.0, 102.0)]
    {
        assert!(map.contains(wall), "{wall}");
    }
    assert!(
        map.contains(vec3(-70.0, 30.0, -5.0)) && !map.contains(vec3(-70.0, 30.0, -85.0)),
        "the ramp climbs as drawn"
    );
    assert!(
        map.contains(vec3(70.0, 30.0, -85.0)) && !map.contains(vec3(70.0, 30.0, -5.0)),
        "so do the stairs"
    );
}

#[test]
fn blocks_snap_move_turn_and_scale() {
    let mut author = with_a_block();
    assert_eq!(extent(&author), [[0.0, 0.0, 0.0], [40.0, 40.0, 20.0]]);
    author.take(ToolKind::Move).drag_in(Aspect::Perspective, vec3(20.0, 40.0, 10.0), vec3(51.0, 40.0, -9.0));
    assert_eq!(extent(&author), [[30.0, 0.0, -20.0], [70.0, 40.0, 0.0]]);
    author.take(ToolKind::Rotate).drag([100.0, -10.0], [52.0, 60.0]);
    assert_eq!(extent(&author), [[40.0, 0.0, -30.0], [60.0, 40.0, 10.0]]);
    author.take(ToolKind::Scale).drag([60.0, -10.0], [101.0, 0.0]);
    assert_eq!(extent(&author), [[40.0, 0.0, -30.0], [100.0, 40.0, 10.0]]);
}

#[test]
fn a_dragged_face_keeps_the_size_of_its_bricks_and_a_vertex_moves_alone() {
    let mut author = with_a_block();
    author.take(ToolKind::Reshape).drag([40.0, 10.0], [80.0, 30.0]);
    let block = author.mission().blocks.blocks[0];
    let drawn = crate::shapes::cuboid(Bounds::between(Vec3::ZERO, vec3(80.0, 40.0, 20.0)), 1);
    assert_eq!(block.vertices, drawn.vertices);
    for (found, wanted) in
        block.faces.iter().flat_map(|face| face.uvs).zip(drawn.faces.iter().flat_map(|face| face.uvs))
    {
        assert!(glam::Vec2::from(found).abs_diff_eq(wanted.into(), 1e-5), "{found:?} for {wanted:?}");
    }

    author.drag_in(Aspect::Perspective, vec3(80.0, 40.0, 0.0), vec3(100.0, 40.0, 0.0));
    let map = map(&author);
    assert!(map.contains(vec3(97.0, 39.0, 0.5)) && !map.contains(vec3(82.0, 1.0, 0.5)));
    assert!(!map.contains(vec3(82.0, 39.0, 19.5)), "its face is folded, and collides so");
}

#[test]
fn a_mirrored_block_is_solid_and_keeps_each_corner_of_its_pictures() {
    let mut author = with_a_block();
    author.take(ToolKind::Paint).set_tool("Texture slot", "4").drag_in(
        Aspect::Side,
        vec3(40.0, 20.0, 10.0),
        vec3(40.0, 20.0, 10.0),
    );
    author.choose("Align", "Fit");
    let painted = |author: &Author, mirror: fn(f32) -> f32| {
        let block = author.mission().blocks.blocks[0];
        let faces =
            (0..6).flat_map(|face| block.corners(face).map(|corner| (block.faces[face].texture, corner)));
        let mut all: Vec<_> = faces
            .map(|(slot, at)| {
                format!("{slot} {} {:?} {:?}", mirror(at.position[0]), &at.position[1..], at.uv)
            })
            .collect();
        all.sort();
        all
    };
    let before = painted(&author, |x| 40.0 - x);
    assert_eq!(before.iter().filter(|corner| corner.starts_with("4 0 ")).count(), 4, "{before:?}");
    author.act(Action::Mirror(0));
    assert_eq!(painted(&author, |x| x), before);
    assert!(map(&author).blocks()[0].is_solid());
}

#[test]
fn clicks_reach_what_lies_behind_and_a_box_takes_what_is_wholly_in_it() {
    let mut author = Author::in_a_room();
    author
        .set_tool("Block", "Block")
        .drag([0.0, 0.0], [40.0, 40.0])
        .take(ToolKind::Select)
        .act(Action::Deselect);
    for expected in [5, 0, 5] {
        assert_eq!(
            author.click([20.0, 20.0]).editor().document().only_selected(),
            Some(Item::Block(expected))
        );
    }
    author.act(Action::Deselect).drag([-20.0, -20.0], [60.0, 60.0]);
    assert_eq!(author.editor().document().only_selected(), Some(Item::Block(5)));
}

#[test]
fn the_meter_turns_past_the_limit_of_openxops() {
    let mut author = Author::in_a_room();
    while author.mission().blocks.blocks.len() <= 160 {
        author.act(Action::SelectAll).act(Action::Duplicate);
    }
    let tightest = author.editor().review().tightest().unwrap().clone();
    assert_eq!((tightest.what, tightest.used, tightest.limit), ("blocks", 320, 160));
}
