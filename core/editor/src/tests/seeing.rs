//! Storeys, the slice, hiding, locks, groups, the outline and markers.

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::event;
use oxops_port::tasks::InlineTasks;
use oxops_view::Area;
use proptest::prelude::*;

use super::{Author, bytes, find};
use crate::document::{Filter, Item};
use crate::ids::Ids;
use crate::markers::{self, Labels};
use crate::model::form::Value;
use crate::model::{Action, See};
use crate::points::wiring;
use crate::storeys::Storeys;
use crate::tools::ToolKind;
use crate::viewport::{Aspect, Viewport};
use crate::walkable::{Access, Walkable};
use crate::{blocks, groups, pick, selection};

impl Author {
    fn see(&mut self, command: See) -> &mut Self {
        self.act(Action::See(command))
    }

    /// Three rooms on top of each other, with floors at 0, 45 and 90, and a roof at 135.
    fn in_a_tower() -> Self {
        let mut author = Self::in_a_room();
        author.see(See::StoreyUp);
        for shape in ["Room", "Roofed"] {
            author.see(See::StoreyUp).set_tool("Room", shape).drag([-100.0, -100.0], [100.0, 100.0]);
        }
        author.take(ToolKind::Select).act(Action::Deselect);
        author
    }

    fn selected(&self) -> Vec<Item> {
        self.workspace.editor.document().selection.iter().copied().collect()
    }

    fn selected_top(&self) -> Option<f32> {
        selection::bounds(self.workspace.editor.document()).map(|bounds| bounds.max.y)
    }

    fn search(&mut self, text: &str) -> Vec<String> {
        self.set(&find(self.workspace.editor.outline_form(), "Search"), Value::Text(text.to_owned()));
        self.editor().follow_outline();
        self.editor().outline.rows.iter().map(|row| row.text.clone()).collect()
    }
}

#[test]
fn storeys_are_found_from_floors_and_not_from_landings_crates_or_walls() {
    let slab = |y: f32, side: f32| Block::cuboid([0.0, y - 10.0, 0.0], [side, y, side], 0);
    let wall = Block::cuboid([0.0, 0.0, 0.0], [900.0, 95.0, 5.0], 0);
    let map =
        [slab(0.0, 9000.0), slab(20.0, 30.0), slab(35.0, 50.0), slab(70.0, 300.0), slab(130.0, 300.0), wall];
    let found = Storeys::of(&map).all.iter().map(|it| (it.floor, it.slice.top)).collect::<Vec<_>>();
    assert_eq!(found, [(0.0, 59.5), (70.0, 119.5), (130.0, f32::INFINITY)]);
}

#[test]
fn a_tower_has_a_storey_for_each_floor_and_none_for_the_landings_between() {
    let slab = |y: f32, side: f32| Block::cuboid([0.0, y - 4.0, 0.0], [side, y, side], 0);
    let floors = Vec::from_iter((0..12_u8).map(|storey| f32::from(storey) * 60.0));
    let upper = floors[1..].iter().flat_map(|&floor| [slab(floor - 30.0, 60.0), slab(floor, 250.0)]);
    let storeys = Storeys::of(&Vec::from_iter(upper.chain([slab(0.0, 9000.0)])));
    assert_eq!(Vec::from_iter(storeys.all.iter().map(|storey| storey.floor)), floors);
}

#[test]
fn a_larger_roof_next_door_does_not_take_the_place_of_a_floor_and_a_sunken_room_is_on_its_storey() {
    let slab = |x: f32, y: f32, side: f32| Block::cuboid([x, y - 5.0, 0.0], [x + side, y, side], 0);
    let house =
        [slab(0.0, 0.0, 200.0), slab(0.0, 50.0, 200.0), slab(200.0, 40.0, 90.0), slab(0.0, 100.0, 300.0)];
    let storeys = Storeys::of(&[&house[..], &[slab(400.0, 60.0, 900.0)]].concat());
    assert_eq!(Vec::from_iter(storeys.all.iter().map(|storey| storey.floor)), [0.0, 50.0, 100.0]);
    assert_eq!(storeys.place_of(40.0), 1);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn mansion_has_three_storeys_and_a_roof() {
    let map = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/samples/mansion/addon/Mansion/map.bd1");
    let map = oxops_formats::bd1::read(&std::fs::read(map).unwrap()).unwrap();
    let storeys = Storeys::of(&map.blocks);
    let found = Vec::from_iter(storeys.all.iter().map(|it| (it.floor.round(), it.slice.top.ceil())));
    assert_eq!(found, [(60.0, 120.0), (130.0, 180.0), (190.0, 230.0), (240.0, f32::INFINITY)]);
}

#[test]
fn a_storey_limits_picking_in_every_view_and_takes_what_is_placed() {
    let mut author = Author::in_a_tower();
    let before = bytes(author.mission());
    assert_eq!(author.see(See::AllStoreys).click([0.0, 0.0]).selected_top(), Some(135.0));
    author.editor().choose_storey(1);
    assert_eq!(author.selected(), [], "the roof is out of sight");
    let middle = vec3(0.0, 45.0, 0.0);
    for aspect in [Aspect::Top, Aspect::Perspective] {
        author.act(Action::Deselect).drag_in(aspect, middle, middle);
        assert_eq!(author.selected_top(), Some(45.0), "{aspect:?}");
    }
    let below = vec3(0.0, 20.0, 0.0);
    assert_eq!(author.drag_in(Aspect::Front, below, below).selected(), []);
    assert_eq!(author.click([102.0, 0.0]).selected_top(), Some(85.0), "a wall is picked by its cut");
    assert_eq!(author.act(Action::SelectAll).selected().len(), 5);
    assert_eq!(bytes(author.mission()), before);

    author.place("Player", [0.0, 0.0]).see(See::StoreyDown).place("Human", [0.0, 0.0]);
    let ids = Ids::new(&author.mission().points.points);
    assert_eq!(Vec::from_iter(ids.shown().map(|index| ids.points[index].position[1])), [45.0, 0.0]);
    assert_eq!(crate::points::shown(author.editor().document()).len(), 1);
}

#[test]
fn hidden_and_locked_blocks_are_passed_over_and_stay_so_while_others_come_and_go() {
    let mut author = Author::in_a_tower();
    author.see(See::AllStoreys).click([0.0, 0.0]).see(See::Hide);
    assert_eq!(author.click([0.0, 0.0]).selected_top(), Some(90.0));
    assert_eq!(author.see(See::Lock).click([0.0, 0.0]).selected_top(), Some(45.0));
    for action in [Action::Delete, Action::Undo, Action::Redo] {
        let document = author.act(action).editor().document();
        let tops = |test: &dyn Fn(Item) -> bool| {
            let chosen = document.blocks().iter().enumerate().filter(|it| test(Item::Block(it.0)));
            Vec::from_iter(chosen.map(|(_, block)| blocks::bounds(block).max.y))
        };
        assert_eq!(tops(&|item| document.is_hidden(item)), [135.0]);
        assert_eq!(tops(&|item| document.flags(item).is_locked), [90.0]);
        assert_eq!(document.cutaway().hidden, [document.blocks().len() as u32 - 1]);
    }
    assert_eq!(author.place("Player", [0.0, 0.0]).selected_top(), Some(90.0), "a locked floor is stood on");

    assert_eq!(author.see(See::Isolate).act(Action::SelectAll).selected().len(), 1);
    assert_eq!(author.see(See::Isolate).act(Action::SelectAll).selected().len(), 14);
    assert_eq!(author.see(See::ShowAll).see(See::UnlockAll).act(Action::SelectAll).selected().len(), 16);
}

#[test]
fn a_group_is_named_found_selected_whole_and_plays_as_plain_blocks() {
    let mut author = Author::in_a_room();
    author.take(ToolKind::Select).act(Action::SelectAll).act(Action::Group);
    for text in ["west", "", "west ", "west w", "west wing"] {
        let field = find(author.workspace.editor.page_form(), "Group");
        author.editor().set(&field, Value::Text(text.to_owned()));
    }
    author.act(Action::Deselect);
    assert_eq!(author.search("WING"), ["Groups  1", "west-wing (5)"]);
    assert_eq!(author.search("wing east"), [""; 0]);
    assert!(author.mission().sidecar.write().contains("[group.west-wing]"));
    assert!(author.mission().scenario().groups.is_empty());

    assert_eq!(author.click([0.0, 0.0]).selected().len(), 5);
    assert_eq!(author.click([0.0, 0.0]).selected().len(), 1);
    assert_eq!(author.click([102.0, 0.0]).selected().len(), 1, "inside a group, a click takes one block");
    author.act(Action::SelectAll).act(Action::Delete);
    assert!(author.mission().sidecar.groups.is_empty());
}

#[test]
fn logic_follows_a_renamed_group_and_keeps_it_in_play() {
    let mut author = Author::in_a_room();
    let text = "[group.gate]\nblocks = [1]\n[[trigger]]\nwhen = 'start'\ndo = [{ vanish = 'gate' }, { signal = 'gate' }]";
    let document = &mut author.editor().bench.document;
    document.change_sidecar(|sidecar| {
        *sidecar = oxops_content::Sidecar::read("m.toml", text.as_bytes()).unwrap()
    });
    crate::logic::names::rename(document, oxops_sim::logic::Label::Group, "gate", "hatch").unwrap();
    let written = document.mission().sidecar.write();
    assert_eq!((written.matches("hatch").count(), written.matches("gate").count()), (2, 1), "{written}");
    assert!(document.mission().scenario().groups.contains_key("hatch"));
    assert!(
        groups::dissolve(document, "hatch").is_err()
            && crate::logic::names::rename(document, oxops_sim::logic::Label::Group, "hatch", "a.b").is_err()
    );
}

#[test]
fn a_click_takes_a_human_before_the_path_point_under_it_unless_humans_are_filtered() {
    let mut author = Author::in_a_room();
    author.place("Player", [0.0, -50.0]).place("Human", [0.0, 50.0]);
    let (human, document) = (author.selected(), &mut author.editor().bench.document);
    let stop = wiring::add_stop(document, None, 0, vec3(1.0, 0.0, 50.0), false).unwrap();
    document.commit(oxops_i18n::Msg("editor-tool-path"));
    author.take(ToolKind::Select).act(Action::Deselect);
    assert_eq!(author.click([1.0, 50.0]).selected(), human);
    assert_eq!(author.click([1.0, 50.0]).selected(), [Item::Point(stop)]);
    author.act(Action::Deselect).editor().bench.document.set_filtered(Filter::Humans, true);
    assert_eq!(author.click([0.0, 50.0]).selected(), [Item::Point(stop)]);
}

#[test]
fn new_humans_are_enemies_whichever_team_the_player_has() {
    for team in [0, 1, 7] {
        let mut author = Author::in_a_room();
        author.place("Player", [0.0, -50.0]).enter("Team", Value::Number(team as f32));
        author.place("Human", [0.0, 0.0]).place("Human", [0.0, 50.0]);
        let ids = Ids::new(&author.mission().points.points);
        let teams: Vec<_> = ids.shown().map(|human| ids.role(human).1).collect();
        assert!(teams[0] == team && teams[1] != team && teams[2] == teams[1], "{teams:?}");
    }
}

#[test]
fn events_in_a_tight_row_are_listed_in_order_and_picked_there() {
    let mut author = Author::in_a_room();
    let (document, mut last) = (&mut author.editor().bench.document, None);
    for step in 0..12_u8 {
        last = wiring::add_event(document, last, event::TIMER, Vec3::X * f32::from(step)).ok();
    }
    for height in [600.0, 150.0] {
        let view = Viewport::new(Aspect::Top, Area::new(0.0, 0.0, 600.0, height));
        let markers = markers::lay_out(document, &view);
        assert_eq!(markers.len(), 12);
        for (index, marker) in markers.iter().enumerate() {
            assert!(view.area.contains(marker.pixel) && marker.is_listed == (height > 500.0));
            assert_eq!(marker.glyph, markers::Glyph::Event(Some((0, index + 1))));
            assert_eq!(pick::points(document, &pick::Pointer::new(view, marker.pixel)), [index]);
        }
    }
}

#[test]
fn floor_that_the_player_cannot_get_to_is_told_apart() {
    let mut author = Author::in_a_tower();
    author.editor().choose_storey(0);
    author.place("Player", [0.0, 0.0]);
    let mut walkable = Walkable::default();
    walkable.follow(author.editor().document(), &InlineTasks);
    assert!(walkable.patches.iter().any(|patch| patch.corners[0].y > 40.0));
    for patch in &walkable.patches {
        assert_eq!(patch.access == Access::Open, patch.corners[0].y < 1.0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_label_covers_a_marker_or_another(pixels in prop::collection::vec((0.0..400_f32, 0.0..300_f32), 1..40)) {
        let view = Viewport::new(Aspect::Top, Area::new(0.0, 0.0, 400.0, 300.0));
        let mut taken: Vec<_> = pixels.iter().map(|&at| Area::around(at.into(), Vec2::splat(10.0))).collect();
        let mut labels = Labels::new(&view);
        taken.iter().for_each(|&marker| labels.avoid(marker));
        for label in pixels.iter().filter_map(|&at| labels.place(at.into(), vec2(70.0, 16.0))) {
            prop_assert!(taken.iter().all(|other| !other.overlaps(label)));
            taken.push(label);
        }
        prop_assert!(taken.len() > pixels.len());
    }
}

#[test]
fn humans_of_one_kind_are_told_apart_in_the_outline() {
    let mut author = Author::in_a_room();
    let rows = author
        .place("Human", [0.0, 0.0])
        .place("Human", [0.0, 50.0])
        .place("Human", [50.0, 0.0])
        .search("team");
    assert!(rows.len() > 2 && std::collections::BTreeSet::from_iter(&rows).len() == rows.len(), "{rows:?}");
}

#[test]
fn a_block_stays_locked_when_another_is_changed_from_outside() {
    let mut author = Author::in_a_room();
    let document = &mut author.editor().bench.document;
    let (mut blocks, points) = (document.blocks().to_vec(), document.points().to_vec());
    let last = Item::Block(blocks.len() - 1);
    document.change_flags([last], |flags| flags.is_locked = true);
    blocks[0].faces[0].texture = 7;
    document.replace_lists(&blocks, &points);
    assert_eq!(document.blocks()[0].faces[0].texture, 7);
    assert!(document.flags(last).is_locked);
}
