//! What keeps the way through the manual's house short and plain.

use super::*;
use crate::blocks::bounds;
use crate::document::Item;
use crate::logic::motion::Kind;
use crate::model::See;
use oxops_content::path::file_name;

const ON: Value = Value::Flag(true);

/// Three storeys from -100 to 100, with a wall along X through the lowest.
fn house() -> Author {
    let mut author = Author::new();
    author.build("Roofed room").tune("Storeys", Value::Number(3.0)).drag([-100.0, -100.0], [100.0, 100.0]);
    author.build("Wall").drag([-100.0, 0.0], [100.0, 0.0]);
    author
}

fn selected_group(author: &Author) -> Option<&str> {
    crate::groups::selected(author.workspace.editor.document())
}

#[test]
fn a_new_house_is_sliced_open_and_the_views_follow_its_storeys() {
    let mut author = house();
    assert_eq!(author.editor().document().slice().top, 39.5);
    author.build("Stairs").drag([-90.0, 10.0], [0.0, 30.0]).act(Action::See(See::StoreyUp));
    assert!(author.editor().document().selection.is_empty(), "the top steps are not selected alone");
    for view in author.act(Action::See(See::StoreyUp)).editor().views {
        assert!(view.area.contains(view.project(vec3(0.0, 130.0, 0.0)).unwrap()), "{:?}", view.aspect);
    }
}

#[test]
fn leaves_panes_and_platforms_work_at_once_and_look_the_part() {
    let mut author = house();
    let made = |author: &Author| {
        let Mission { sidecar, blocks, textures, .. } = author.mission();
        let plan = &sidecar.groups[selected_group(author).unwrap()];
        let slot = blocks.blocks[plan.blocks[0] as usize].faces[0].texture as usize;
        (Kind::of(plan).unwrap(), file_name(textures[slot].as_ref().unwrap()).to_owned())
    };
    let pane = made(author.build("Window").tune("With a pane", ON).click([0.0, 102.0]));
    assert_eq!(pane, (Kind::Glass, "clear-glass.png".to_owned()));
    let leaf = made(author.build("Doorway").tune("With a door leaf", ON).click([0.0, 0.0]));
    assert_eq!(leaf, (Kind::SlidingDoor, "door.bmp".to_owned()));
    author.editor().choose_storey(2);
    author.build("Hole").tune("Floors", Value::Number(2.0)).tune("With a lift's platform", ON);
    assert_eq!(made(author.drag([60.0, 60.0], [90.0, 90.0])), (Kind::Lift, "metal.bmp".to_owned()));
    assert_eq!(
        (author.mission().sidecar.groups["lift-1"].slide[1], author.mission().textures.len()),
        (88.0, 10)
    );
    assert!(author.editor().needs_oxops() && !house().editor().needs_oxops());
}

#[test]
fn from_above_a_door_is_clicked_through_its_lintel_and_its_switch_goes_on_the_side_that_is_clicked() {
    for (at, face) in [([50.0, -2.0], -2.5), ([50.0, 2.0], 2.5), ([50.0, 104.0], 100.0)] {
        let mut author = house();
        author.build("Doorway").tune("With a door leaf", ON).click([0.0, 0.0]).act(Action::Deselect);
        assert_eq!(selected_group(author.take(ToolKind::Select).click([0.0, 2.0])), Some("door-1"));
        let blocks = &author.press("Lock it").click(at).mission().blocks.blocks;
        let (switch, plate) = (Item::Block(blocks.len() - 1), bounds(blocks.last().unwrap()));
        assert!(plate.size().z == 1.0 && (plate.centre().z - face).abs() == 0.5, "{at:?}: {plate:?}");
        let near = [plate.centre().x + 5.0, plate.centre().z];
        assert_eq!(
            author.act(Action::Deselect).click(near).editor().document().only_selected(),
            Some(switch)
        );
    }
}
