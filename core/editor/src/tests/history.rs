use glam::{Vec2, Vec3};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::model::Page;

#[derive(Clone, Debug)]
pub(super) enum Operation {
    /// A tool, a view, and two places: each a point of the mission or a spot near the origin.
    Gesture(usize, usize, [(Option<usize>, [i8; 3]); 2], [bool; 2]),
    Act(usize),
    /// A page or the tool's settings, a field in it, and what to make a value from.
    Fill(usize, usize, [i8; 3]),
}

pub(super) fn operation() -> impl Strategy<Value = Operation> {
    let place = (any::<Option<usize>>(), any::<[i8; 3]>());
    let keys = prop::array::uniform2(prop::bool::weighted(0.15));
    prop_oneof![
        4 => (0..ToolKind::ALL.len(), 0..4_usize, [place.clone(), place], keys).prop_map(|(tool, view, places, keys)| Operation::Gesture(tool, view, places, keys)),
        2 => any::<usize>().prop_map(Operation::Act),
        4 => (0..10_usize, any::<usize>(), any::<[i8; 3]>()).prop_map(|(page, field, value)| Operation::Fill(page, field, value)),
    ]
}

pub(super) fn carry_out(author: &mut Author, operation: &Operation) {
    let editor = author.editor();
    match *operation {
        Operation::Gesture(tool, view, places, [shift, ctrl]) => {
            editor.perform(Action::Use(ToolKind::ALL[tool]));
            let (view, points) = (editor.views[view], editor.document().points());
            let [from, to] = places.map(|(point, spot)| {
                let point = point.and_then(|point| points.get(point % points.len().max(1)));
                let pixel = view.project(point.map_or(spot.map(f32::from), |point| point.position).into());
                Pointer { shift, ctrl, ..Pointer::new(view, pixel.unwrap_or(Vec2::ZERO)) }
            });
            editor.press(from);
            editor.point_at(to);
            editor.sketch();
            editor.release();
        }
        Operation::Act(number) => editor.perform(Action::all().nth(number % Action::all().count()).unwrap()),
        Operation::Fill(page, number, seed) => {
            editor.page = Page::ALL[page.saturating_sub(6)].0;
            let fields = if page < 3 { editor.tool_form() } else { editor.page_form() };
            let Some(field) = fields.get(number % fields.len().max(1)) else { return };
            let value = match &field.control {
                Control::Flag(on) => Value::Flag(!on),
                Control::Number { .. } => Value::Number(seed[0].into()),
                Control::Text { .. } => Value::Text(format!("{seed:?}")),
                Control::Choice { options, .. } => {
                    Value::Choice(usize::from(seed[0].cast_unsigned()) % options.len().max(1))
                }
                _ => Value::Triple(Vec3::from(seed.map(f32::from))),
            };
            author.set(field, value);
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(11), failure_persistence: None, max_shrink_iters: 200, ..Config::default() })]

    #[test]
    fn any_edits_undone_restore_every_byte_and_redone_give_the_same(operations in prop::collection::vec(operation(), 30..70)) {
        let mut author = Author::from_template(&disk(), "Reach the exit");
        let mut states = vec![(author.workspace.editor.document().version(), bytes(author.mission()))];
        for operation in &operations {
            carry_out(&mut author, operation);
            let (version, now) = (author.workspace.editor.document().version(), bytes(author.mission()));
            match states.iter().position(|state| state.0 == version) {
                Some(earlier) => {
                    prop_assert!(states[earlier].1 == now, "{operation:?} changed the mission without a step");
                    states.truncate(earlier + 1);
                }
                None => states.push((version, now)),
            }
        }
        prop_assert!(states.len() > 1, "nothing was edited");
        for (_, expected) in states.iter().rev().skip(1) {
            prop_assert!(bytes(author.act(Action::Undo).mission()) == *expected);
            author.editor().page_form();
        }
        prop_assert!(!author.editor().is_enabled(Action::Undo) && !author.workspace.has_changes());
        for (_, expected) in &states[1..] {
            prop_assert!(bytes(author.act(Action::Redo).mission()) == *expected);
        }
    }
}

#[test]
fn a_drag_is_one_step_and_escape_abandons_it() {
    let mut author = Author::in_a_room();
    let before = bytes(author.mission());
    author.take(ToolKind::Select).drag([0.0, 0.0], [50.0, 0.0]);
    assert_eq!(author.editor().label(Action::Undo), "Undo: Move");
    assert_eq!(bytes(author.act(Action::Undo).mission()), before);

    let [from, to] = [Vec3::ZERO, Vec3::X * 50.0].map(|at| author.pointer(Aspect::Top, at));
    author.editor().press(from);
    author.editor().point_at(to);
    assert_ne!(bytes(author.mission()), before);
    author.act(Action::Deselect).editor().release();
    assert_eq!(bytes(author.mission()), before);
    assert_eq!(author.editor().document().selection.len(), 5, "the first Esc only ends the drag");
}

#[test]
fn typing_in_one_field_is_one_step() {
    let mut author = Author::new();
    author.editor().page = Page::Mission;
    for text in ["R", "Ra", "Raid"] {
        let field = find(author.editor().page_form(), "Name");
        author.editor().set(&field, Value::Text(text.into()));
    }
    assert!(author.workspace.has_changes());
    assert_eq!(author.act(Action::Undo).mission().description.short_name, "New mission");
    assert_eq!(author.act(Action::Redo).mission().description.short_name, "Raid");
}
