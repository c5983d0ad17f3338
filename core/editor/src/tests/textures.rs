use glam::Vec2;
use oxops_content::brush::Paint;

use super::*;
use crate::blocks::uv::UvTransform;
use crate::model::{Page, Shaping};
use crate::workspace::FileCommand;

/// With one block from the origin to (50, 40, 30), selected.
fn with_a_block() -> Author {
    let mut author = Author::new();
    author.build("Block").drag([0.0, 0.0], [50.0, 30.0]);
    author
}

const FRONT: usize = 2;
const RIGHT: usize = 3;

fn uv(author: &Author, face: usize, at: Vec3) -> Vec2 {
    Paint::of_face(&author.mission().blocks.blocks[0], face).projection.uv(at.as_dvec3())
}

/// The picture that each face shows.
fn looks(mission: &Mission) -> Vec<Option<Vec<u8>>> {
    let slots = mission
        .blocks
        .blocks
        .iter()
        .flat_map(|block| block.faces)
        .map(|face| face.slot(mission.textures.len()));
    slots.map(|slot| mission.layers.read(mission.textures[slot?].as_ref()?).ok()).collect()
}

#[test]
fn offset_scale_and_angle_are_numbers_that_leave_one_another_alone() {
    let mut author = with_a_block();
    for (label, value) in [("Offset X", 0.25), ("Scale X", 2.0), ("Angle", 90.0), ("Scale Y", -0.5)] {
        author.enter(label, Value::Number(value));
    }
    let wanted = UvTransform { offset: Vec2::new(0.25, 0.0), scale: Vec2::new(2.0, -0.5), angle_deg: 90.0 };
    assert!((0..6).all(|face| UvTransform::of(&author.mission().blocks.blocks[0], face) == wanted));
    // Turned clockwise, the picture's right points down.
    assert!(uv(&author, FRONT, vec3(20.0, 40.0, 0.0)).abs_diff_eq(Vec2::new(-0.25, 1.0), 1e-5));
}

#[test]
fn a_picture_stays_on_its_block_or_with_the_lock_off_in_the_world() {
    let mut author = with_a_block();
    let (spot, step) = (vec3(20.0, 10.0, 0.0), Vec3::X * 10.0);
    let before = uv(&author, FRONT, spot);
    author.enter("Corner", Value::Triple(step));
    assert!(uv(&author, FRONT, spot + step).abs_diff_eq(before, 1e-5));
    author.act(Action::Shape(Shaping::TextureLock)).enter("Corner", Value::Triple(step * 2.0));
    assert!(uv(&author, FRONT, spot + step).abs_diff_eq(before, 1e-5));
    assert_eq!(author.mission().blocks.blocks[0].vertices[0][0], 20.0);
}

#[test]
fn a_picture_wraps_round_a_corner() {
    let seams = |author: &Author| {
        let edges = [(FRONT, 3, 50.0, 0.0), (3, 4, 50.0, 30.0), (4, 5, 0.0, 30.0), (5, FRONT, 0.0, 0.0)];
        edges.map(|(one, other, x, z)| {
            [0.0, 40.0]
                .iter()
                .any(|&y| uv(author, one, vec3(x, y, z)).distance(uv(author, other, vec3(x, y, z))) > 1e-4)
        })
    };
    let mut author = with_a_block();
    assert!(seams(author.enter("Angle", Value::Number(30.0)))[0]);
    let [press, release] = [(Aspect::Front, vec3(20.0, 20.0, 0.0)), (Aspect::Side, vec3(50.0, 20.0, 10.0))]
        .map(|(aspect, at)| Pointer { ctrl: true, ..author.pointer(aspect, at) });
    let editor = author.take(ToolKind::Paint).editor();
    editor.press(press);
    editor.point_at(release);
    editor.release();
    assert!(!seams(&author)[0]);
    assert_eq!(UvTransform::of(&author.mission().blocks.blocks[0], RIGHT).scale, Vec2::ONE);
    assert_eq!(seams(author.choose("Align", "Wrap")).into_iter().filter(|&is_seam| is_seam).count(), 1);
}

#[test]
fn a_new_picture_repaints_nothing_even_when_all_ten_slots_are_in_use() {
    let disk = super::files::disk_with_a_mission();
    let mut author = Author::on(Arc::new(disk.clone()), "2", super::files::RAID);
    let before = looks(author.mission());
    author.editor().page = Page::Textures;
    author.enter("Search", Value::Text("SN".into()));
    let found = find(author.editor().page_form(), "Take a picture");
    assert!(matches!(&found.control, Control::Choice { options, .. } if options == &["snow"]));
    assert_eq!(looks(author.choose("Take a picture", "snow").mission()), before);
    assert_eq!(author.mission().textures.len(), 10);

    author.editor().transact(oxops_i18n::Msg("editor-shape"), |document| {
        for (index, textures) in [[0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 256]].into_iter().enumerate() {
            document.change_block(index, |block| block.faces = textures.map(bd1::Face::new));
        }
        Ok(())
    });
    let (before, own) =
        (looks(author.mission()), picture::write_png(&Picture::from_fn(1, 1, |_, _| [9; 4])).unwrap());
    put(&disk, "own.png", &own);
    author.workspace.take_file(Path::new("/own.png"));
    assert_eq!((looks(author.mission()), author.mission().textures.len()), (before, 11));
    author.build("Block").drag([70.0, 70.0], [90.0, 90.0]).workspace.execute(FileCommand::Save);
    assert_eq!(author.workspace.dialog, None);
    let saved = library(Arc::new(disk.clone()), None).load("/home/addon/raid.mif").unwrap();
    assert_eq!(looks(&saved), looks(author.mission()));
    assert_eq!(looks(&saved).pop(), Some(Some(own)));

    author
        .act(Action::Undo)
        .act(Action::Undo)
        .drag([70.0, 70.0], [90.0, 90.0])
        .workspace
        .execute(FileCommand::Save);
    assert_eq!(
        looks(&library(Arc::new(disk.clone()), None).load("/home/addon/raid.mif").unwrap()),
        looks(author.mission())
    );
    assert!(looks(author.mission()).pop().unwrap().is_some());
}
