use std::f32::consts::FRAC_1_SQRT_2;

use oxops_content::brush::{Brush, fault};
use oxops_sim::{Buttons, Inputs, Map, PlayerInput, Setup, World};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;
use crate::blocks::corners;
use crate::document::Item;
use crate::model::{See, Shaping};

impl Author {
    pub(super) fn build(&mut self, shape: &str) -> &mut Self {
        self.take(ToolKind::Draw).set_tool(shape, shape)
    }

    pub(super) fn tune(&mut self, label: &str, value: Value) -> &mut Self {
        self.set(&find(self.workspace.editor.tool_form(), label), value)
    }

    fn on_storey(&mut self, height: f32) -> &mut Self {
        self.editor().bench.options.focus.y = height;
        self
    }

    /// The map as it collides. All of it does so as it looks.
    fn solid(&self) -> Map {
        assert_eq!(self.workspace.editor.refusal, None);
        assert_eq!(self.mission().blocks.blocks.iter().find_map(fault), None);
        Map::new(self.mission().blocks.blocks.iter().map(corners))
    }

    /// Where the player is after running north for so many ticks.
    fn run_from(&mut self, start: Vec3, ticks: u32) -> Vec3 {
        self.editor().transact(oxops_i18n::Msg("editor-shape"), |document| {
            // An enemy far away keeps the mission going.
            document.add_block(bd1::Block::cuboid([890.0, -5.0, 890.0], [910.0, 0.0, 910.0], 0))?;
            crate::points::wiring::put_player(document, start, 0.0)?;
            crate::points::wiring::add_human(document, (0, 1), vec3(900.0, 0.0, 900.0), 0.0).map(drop)
        });
        let mut world = World::new(&self.mission().scenario(), Setup::default()).unwrap();
        self.act(Action::Undo);
        let run = Inputs::single(PlayerInput { buttons: Buttons::FORWARD, ..PlayerInput::default() });
        for _ in 0..ticks {
            world.step(&run);
        }
        let (player, _) = world.players().next().unwrap();
        world.player_human(player).unwrap().position
    }

    fn volume(&self) -> f64 {
        self.mission().blocks.blocks.iter().map(|block| Brush::from_block(block).unwrap().volume()).sum()
    }
}

/// Three storeys, at 0, 45 and 90, from -100 to 100.
fn house() -> Author {
    let mut author = Author::new();
    author.build("Roofed room").tune("Storeys", Value::Number(3.0)).drag([-100.0, -100.0], [100.0, 100.0]);
    author.act(Action::See(See::AllStoreys));
    author
}

fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() <= 1e-3 * wanted.max(1000.0), "{found} is not {wanted}");
}

#[test]
fn openings_take_only_from_the_wall_under_the_pointer() {
    let mut author = house();
    let whole = author.volume();
    author.on_storey(45.0).build("Window").click([0.0, 102.0]).click([-102.0, 30.0]);
    author.build("Doorway").tune("Height", Value::Number(70.0)).drag([100.0, -20.0], [100.0, 10.0]);
    assert_near(whole - author.volume(), (2.0 * 20.0 * 18.0 + 30.0 * 40.0) * 5.0);
    let map = author.solid();
    for (storey, is_open) in [(0.0, false), (45.0, true), (90.0, false)] {
        for way in [vec3(0.0, 0.0, 150.0), vec3(-150.0, 0.0, 45.0), vec3(150.0, 0.0, 0.0)] {
            let eye = Vec3::Y * (storey + 18.0);
            assert_eq!(map.is_clear(eye, eye + way), is_open, "{storey} {way}");
        }
    }

    // From outside, the wall that is clicked tells the storey.
    let spot = vec3(-50.0, 110.0, -105.0);
    let map = author.on_storey(0.0).build("Window").drag_in(Aspect::Front, spot, spot).solid();
    let holes = [95.0, 103.0, 119.0, 121.0].map(|height| !map.contains(vec3(-50.0, height, -102.0)));
    assert_eq!(holes, [false, true, true, false]);
    assert!(map.contains(vec3(-50.0, 110.0, 102.0)), "the far wall is whole");
}

#[test]
fn a_doorway_goes_through_a_turned_wall_and_through_two_that_touch() {
    let mut author = Author::new();
    author.build("Wall").drag([-50.0, -50.0], [50.0, 50.0]);
    let whole = author.volume();
    author.build("Doorway").tune("With a door leaf", Value::Flag(true)).click([0.0, 0.0]);
    let through = vec3(FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2) * 20.0;
    let is_open = |author: &Author| author.solid().is_clear(through.with_y(10.0), (-through).with_y(10.0));
    assert!(!is_open(&author) && is_open(author.act(Action::Delete)));
    assert_near(whole - author.volume(), 20.0 * 35.0 * 5.0);
    assert_eq!(author.mission().blocks.blocks.len(), 3);

    let mut author = Author::in_a_room();
    author.drag([-40.0, 110.0], [40.0, 150.0]).build("Doorway").tune("Round top", Value::Flag(true));
    let map = author.click([0.0, 100.0]).solid();
    assert!(map.is_clear(vec3(0.0, 33.0, 50.0), vec3(0.0, 33.0, 140.0)));
    assert!(map.contains(vec3(9.0, 34.0, 107.0)) && map.contains(vec3(0.0, 10.0, 152.0)));
}

#[test]
fn stairs_lead_through_the_ceiling_and_a_shaft_through_as_many_floors_as_asked() {
    let mut author = house();
    for storey in [0.0, 45.0] {
        author.on_storey(storey).build("Stairs").drag([70.0, -60.0], [100.0, 30.0]);
    }
    let map = author.solid();
    for (storey, along) in
        [0.0, 45.0].into_iter().flat_map(|storey| (0..18).map(move |step| (storey, step as f32)))
    {
        let tread = vec3(85.0, storey + 2.5 * (along + 1.0), -57.5 + 5.0 * along);
        assert!(
            map.contains(tread - Vec3::Y) && map.is_clear(tread + Vec3::Y, tread + Vec3::Y * 30.0),
            "{tread}"
        );
    }
    assert!(map.contains(vec3(85.0, 132.0, 0.0)), "the roof is whole");
    let rim = map.cast(vec3(85.0, 41.0, 17.5), Vec3::NEG_X, 50.0).unwrap().distance;
    assert!(
        map.contains(vec3(85.0 - rim - 0.2, 39.5, 17.5)),
        "a player at the well's rim has ground all round"
    );
    for storey in [0.0, 45.0] {
        let end = author.run_from(vec3(85.0, storey, -80.0), 300);
        assert!((end.y - storey - 45.0).abs() < 1.0 && end.z > 35.0, "{end}");
    }

    let whole = author.volume();
    author
        .on_storey(90.0)
        .build("Hole")
        .tune("Floors", Value::Number(2.0))
        .drag([-100.0, 70.0], [-70.0, 100.0]);
    assert_near(whole - author.volume(), 2.0 * 30.0 * 30.0 * 5.0);
    let foot = vec3(-85.0, 1.0, 85.0);
    assert_eq!(author.solid().cast(foot, Vec3::Y, 500.0).map(|roof| roof.distance.round()), Some(129.0));
}

#[test]
fn a_cylinder_is_hollowed_as_one_and_an_arch_can_be_walked_under() {
    let mut author = Author::new();
    author.build("Cylinder").drag([-40.0, -40.0], [40.0, 40.0]);
    assert_eq!(author.mission().blocks.blocks.len(), 5);
    let map = author.act(Action::Shape(Shaping::Hollow)).solid();
    assert!(map.is_clear(vec3(-34.0, 20.0, 0.0), vec3(34.0, 20.0, 0.0)));
    for way in [Vec3::X, Vec3::Y, Vec3::NEG_Y, vec3(0.6, 0.0, -0.8)] {
        assert!(map.blocks_ray(Vec3::Y * 20.0, way, 45.0), "{way}");
    }
    let map = author.build("Doorway").click([0.0, 39.0]).solid();
    assert!(map.is_clear(vec3(9.0, 20.0, 0.0), vec3(9.0, 20.0, 60.0)));

    let map = author.build("Arch").drag([60.0, 0.0], [120.0, 0.0]).solid();
    assert!(
        map.is_clear(vec3(90.0, 33.0, -9.0), vec3(90.0, 33.0, 9.0)) && map.contains(vec3(68.0, 33.0, 0.0))
    );
}

#[test]
fn a_cylinder_is_cut_as_one_solid_and_what_is_left_stops_a_human() {
    let mut author = Author::in_a_room();
    author.build("Cylinder").drag([-40.0, -40.0], [40.0, 40.0]).act(Action::Deselect);
    author.take(ToolKind::Clip).drag([-50.0, -20.0], [50.0, -20.0]).act(Action::Deselect);
    assert!([-20.0, 0.0, 20.0].iter().all(|&x| !author.solid().contains(vec3(x, 10.0, -22.0))));
    let end = author.run_from(vec3(3.0, 0.0, -80.0), 150);
    assert!((-24.0..-20.0).contains(&end.z), "{end}");
    author.build("Doorway").click([0.0, -21.0]).solid();
    let end = author.run_from(vec3(3.0, 0.0, -80.0), 300);
    assert!(end.z > 45.0, "{end}");
}

#[test]
fn groups_follow_their_blocks_through_every_cut() {
    let mut author = Author::new();
    author.build("Block").drag([-10.0, -30.0], [10.0, 50.0]);
    author.drag([-50.0, 0.0], [50.0, 20.0]).drag([80.0, 0.0], [100.0, 20.0]);
    author.editor().transact(oxops_i18n::Msg("editor-shape"), |document| {
        document.change_sidecar(|sidecar| {
            for (name, block) in [("cut", 1), ("other", 2)] {
                sidecar.groups.entry(name.into()).or_default().blocks = vec![block];
            }
        });
        Ok(())
    });
    let volumes = |author: &Author| {
        ["cut", "other"].map(|name| {
            let blocks = author.mission().sidecar.groups[name].blocks.iter();
            let brush =
                |&index: &u32| Brush::from_block(&author.mission().blocks.blocks[index as usize]).unwrap();
            blocks.map(brush).map(|brush| brush.volume()).sum::<f64>().round()
        })
    };
    author.editor().bench.document.select(Item::Block(0));
    assert_eq!(volumes(author.act(Action::Shape(Shaping::Subtract))), [64_000.0, 16_000.0]);
    author.take(ToolKind::Clip).set_tool("Keep", "Both").drag([20.0, -10.0], [50.0, 20.0]);
    assert_eq!(volumes(&author), [64_000.0, 16_000.0]);
    assert_eq!(volumes(author.act(Action::Shape(Shaping::Merge))), [80_000.0, 16_000.0]);
    assert_eq!(author.solid().blocks().len(), 2);
}

#[test]
fn a_corner_cannot_be_dragged_past_the_diagonal_and_edges_that_meet_make_a_solid_wedge() {
    let mut author = Author::new();
    let before = bytes(author.build("Block").drag([0.0, 0.0], [80.0, 80.0]).mission());
    author.take(ToolKind::Reshape);
    for (from, to, refusal) in [
        ([80.0, 80.0], [30.0, 30.0], crate::blocks::CONCAVE),
        ([80.0, 80.0], [10.0, 10.0], crate::blocks::CONCAVE),
        ([80.0, 40.0], [0.0, 40.0], crate::blocks::NOT_SOLID),
        ([80.0, 40.0], [-40.0, 40.0], crate::blocks::NOT_SOLID),
    ] {
        assert_eq!(bytes(author.drag(from, to).mission()), before, "{to:?}");
        assert_eq!(author.editor().refusal, Some(refusal), "{to:?}");
    }
    let map = author.drag_in(Aspect::Front, vec3(80.0, 40.0, 0.0), vec3(80.0, 0.0, 0.0)).solid();
    assert!(map.contains(vec3(40.0, 19.0, 40.0)) && !map.contains(vec3(40.0, 21.0, 40.0)));
    assert_eq!(map.blocks().len(), 1);
}

#[test]
fn cuts_keep_the_volume_and_undo_restores_the_bytes() {
    let config = ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..Default::default()
    };
    let spot = || [-6..=6, -6..=6].prop_map(|steps| steps.map(|step| step as f32 * 10.0));
    let shapes = prop::sample::select(vec!["Block", "Cylinder", "Ramp", "Arch"]);
    let cases = (shapes, prop::collection::vec((spot(), spot(), 0..3_usize), 3));
    let run = TestRunner::new(config).run(&cases, |(shape, lines)| {
        let mut author = Author::new();
        author.build(shape).drag([-50.0, -40.0], [50.0, 40.0]);
        let (before, whole) = (bytes(author.mission()), author.volume());
        let start = author.editor().document().version();
        for (from, to, view) in lines {
            let aspect = [Aspect::Top, Aspect::Front, Aspect::Side][view];
            let [from, to] = [from, to].map(|[a, b]| if view == 0 { vec3(a, 0.0, b) } else { vec3(a, b, a) });
            author
                .act(Action::SelectAll)
                .take(ToolKind::Clip)
                .set_tool("Keep", "Both")
                .drag_in(aspect, from, to);
            assert_near(author.act(Action::Deselect).volume(), whole);
            author.solid();
        }
        let pieces = author.mission().blocks.blocks.clone();
        let cutter =
            author.build("Wall").drag([-70.0, -30.0], [60.0, 50.0]).mission().blocks.blocks[pieces.len()];
        let cutter = Brush::from_block(&cutter).unwrap();
        let common = pieces.iter().filter_map(|block| Brush::from_block(block).unwrap().intersect(&cutter));
        let common: f64 = common.map(|common| common.volume()).sum();
        assert_near(author.act(Action::Shape(Shaping::Subtract)).volume() + common, whole);
        author.solid();
        while author.editor().document().version() != start {
            author.act(Action::Undo);
        }
        assert_eq!(bytes(author.mission()), before);
        Ok(())
    });
    run.unwrap();
}

#[test]
fn a_solid_of_several_blocks_shows_the_texture_of_its_drawn_faces() {
    let mut author = Author::new();
    author.build("Cylinder").drag([0.0, 0.0], [80.0, 80.0]);
    assert!(author.mission().blocks.blocks.iter().flat_map(|it| it.faces).any(|face| face.texture < 0));
    let field = find(author.workspace.editor.page_form(), "Texture");
    assert!(matches!(field.control, Control::Choice { chosen: Some(_), .. }));
}

#[test]
fn a_cylinder_that_is_subtracted_leaves_no_group_behind() {
    let mut author = Author::in_a_room();
    author.build("Cylinder").drag([80.0, -20.0], [120.0, 20.0]);
    assert_eq!(author.mission().sidecar.groups.len(), 1);
    author.act(Action::Shape(Shaping::Subtract)).solid();
    assert!(author.mission().sidecar.groups.is_empty());
}
