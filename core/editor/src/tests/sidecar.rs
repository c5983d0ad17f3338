use std::time::Duration;

use oxops_content::Sidecar;
use oxops_formats::pd1::event::LINE_STARTS;
use oxops_sim::operators::{Place, Target, Trigger};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::files::{RAID, disk_with_a_mission};
use super::history::{carry_out, operation};
use super::*;
use crate::document::Item;
use crate::extras::Extra;
use crate::ids::{Class, Ids};
use crate::points::wiring;
use crate::workspace::{Answer, Dialog};

pub(super) const PATH: &str = "home/addon/raid.toml";
const WRITTEN: &str = r#"# Raid, by me
zone.pad = { position = [0, 2, 40], size = [20, 4, 20] } # by the gate

# the ruby
[[crystal]]
position = [0, 12.5, 40] # on the altar
size = [10, 25, 10]

[operator]
# gently
throw.jump_pad = { velocity = [0, 4, 2] }

# the sapphire
[[crystal]] # second
size = [
    8, # narrow
    9,
    8,
]
position = [50, 5, 40] # in the corner

[operator.spin.straight]
speed = 0 # on the spot
turn = 2

[[task]]
name = "pad"
operators = ["throw"]
targets = ["humans"] # not grenades
zone = "pad"

[[task]]
name = "spin"
operators = ["spin"]
targets = [{ crystal = 1 }]

[task.attach] # a pulse
every = 4
# the end
"#;

pub(super) fn with_sidecar(text: &str) -> (MemoryFiles, Author) {
    let disk = disk_with_a_mission();
    put(&disk, PATH, text);
    (disk.clone(), Author::on(Arc::new(disk), "2", RAID))
}

pub(super) fn saved(disk: &MemoryFiles, author: &mut Author) -> String {
    assert_eq!(author.save().workspace.dialog, None);
    String::from_utf8(disk.read(PATH, u64::MAX).unwrap()).unwrap()
}

pub(super) fn select(author: &mut Author, item: Item) -> &mut Author {
    author.editor().bench.document.select(item);
    author
}

#[test]
fn a_group_keeps_its_blocks_when_others_are_deleted() {
    let (disk, mut author) = with_sidecar("[group.gate] # the way in\nblocks = [0, 2]\nseconds = 3\n");
    let document = &mut author.editor().bench.document;
    let block = document.blocks()[0];
    while document.blocks().len() < 3 {
        document.add_block(block).unwrap();
    }
    select(&mut author, Item::Block(0)).act(Action::Delete);
    assert_eq!(saved(&disk, &mut author), "[group.gate] # the way in\nblocks = [1]\nseconds = 3\n");
    assert_eq!(author.act(Action::Undo).mission().sidecar.groups["gate"].blocks, [0, 2]);
}

#[test]
fn saving_changes_only_what_was_edited() {
    for written in [WRITTEN.to_owned(), WRITTEN.replace('\n', "\r\n")] {
        let (disk, mut author) = with_sidecar(&written);
        select(&mut author, Item::Extra(Extra::Crystal(1))).enter("Spin", Value::Number(0.3));
        author.enter("Corner", Value::Triple(vec3(56.0, 0.5, 36.0)));
        let expected = written.replace("[50, 5", "[60.0, 5").replace("turn = 2", "turn = 0.3");
        assert_eq!(saved(&disk, &mut author), expected);
    }
}

#[test]
fn comments_stay_with_their_row_or_else_go_to_the_end() {
    let (disk, mut author) = with_sidecar(WRITTEN);
    let text = saved(&disk, select(&mut author, Item::Extra(Extra::Crystal(0))).act(Action::Delete));
    assert!(text.contains("# the sapphire\n[[crystal]] # second\nsize = [\n    8, # narrow"), "{text}");
    assert!(text.ends_with("# the end\n# the ruby\n# on the altar\n"), "{text}");
}

#[test]
fn a_sidecar_that_is_edited_by_hand_is_reloaded() {
    let disk = disk_with_a_mission();
    let mut author = Author::on(Arc::new(disk.clone()), "2", RAID);
    let by_hand = format!("{WRITTEN}[[tables.weapon]]\nid = 1\ndamage = 77\n");
    for text in [WRITTEN, "half typed", &by_hand] {
        put(&disk, PATH, text);
        author.workspace.tick(Duration::from_secs(2));
        assert_eq!((author.mission().sidecar.crystals.len(), author.workspace.has_changes()), (2, false));
    }
    assert_eq!(author.mission().tables.weapon(1).damage, 77);
    assert_eq!(saved(&disk, author.place("Prop", [0.0, 0.0])), by_hand);
}

#[test]
fn a_sidecar_that_does_not_load_is_a_problem_for_as_long_as_it_lasts() {
    let (disk, mut author) = with_sidecar(WRITTEN);
    for text in ["half typed", "half typed", WRITTEN, "half typed", "large = true", "half typed"] {
        put(&disk, PATH, text);
        author.workspace.tick(Duration::from_secs(2));
        let is_listed = author.problems().iter().any(|it| it.contains("raid.toml: line 1"));
        assert_eq!(is_listed, text == "half typed", "{text}");
    }
}

#[test]
fn what_a_save_replaces_unread_is_kept_beside_it() {
    let (disk, mut author) = with_sidecar(WRITTEN);
    for text in ["half typed", "typed again"] {
        put(&disk, PATH, text);
        assert!(matches!(
            author.place("Prop", [0.0, 0.0]).save().workspace.dialog,
            Some(Dialog::Replace { .. })
        ));
        author.workspace.answer(Answer::Yes);
        assert!(author.problems().iter().all(|it| !it.contains("not TOML")));
    }
    for (ending, text) in [("", WRITTEN), (".bak", "half typed"), ("-2.bak", "typed again")] {
        assert_eq!(disk.read(&format!("{PATH}{ending}"), u64::MAX).unwrap(), text.as_bytes());
    }
    assert_eq!(tree(&disk, "home/addon").iter().filter(|(path, _)| path.ends_with(".bak")).count(), 2);
}

#[test]
fn changes_by_hand_and_in_the_editor_are_merged_or_else_asked_about() {
    let (disk, mut author) = with_sidecar(WRITTEN);
    let by_hand = WRITTEN.replace("[0, 4, 2] }", "[0, 5, 2] } # higher");
    select(&mut author, Item::Extra(Extra::Crystal(1))).enter("Spin", Value::Number(0.3));
    put(&disk, PATH, &by_hand);
    assert_eq!(saved(&disk, &mut author), by_hand.replace("turn = 2", "turn = 0.3"));

    for (answer, turn) in [(Answer::Yes, "turn = 5"), (Answer::Cancel, "turn = 6")] {
        select(&mut author, Item::Extra(Extra::Crystal(1))).enter("Spin", Value::Number(0.4));
        let by_hand = by_hand.replace("turn = 2", turn);
        put(&disk, PATH, &by_hand);
        assert!(matches!(author.save().workspace.dialog, Some(Dialog::Reload(_))));
        author.workspace.answer(answer);
        let asks = matches!(author.save().workspace.dialog, Some(Dialog::Replace { .. }));
        assert_eq!(
            (asks, disk.read(PATH, u64::MAX).unwrap()),
            (answer == Answer::Cancel, by_hand.into_bytes())
        );
    }
}

#[test]
fn a_sidecar_that_is_edited_by_hand_after_a_crash_is_no_conflict() {
    let (disk, mut crashed) = with_sidecar(WRITTEN);
    put(&disk, PATH, WRITTEN.replace("turn = 2", "turn = 3"));
    crashed.workspace.tick(Duration::from_secs(2));
    crashed.place("Prop", [0.0, 0.0]).workspace.tick(Duration::from_secs(11));
    let points = crashed.mission().points.points.clone();
    drop(crashed);

    let by_hand = WRITTEN.replace("turn = 2", "turn = 4");
    put(&disk, PATH, &by_hand);
    let mut author = Author::on(Arc::new(disk.clone()), "3", None);
    author.workspace.answer(Answer::Yes);
    assert_eq!(saved(&disk, &mut author), by_hand);
    assert_eq!(author.mission().points.points, points);
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(3), failure_persistence: None, max_shrink_iters: 50, ..Config::default() })]

    #[test]
    fn any_edits_read_back_and_lose_no_comment(operations in prop::collection::vec((operation(), any::<usize>()), 10..30)) {
        let (disk, mut author) = with_sidecar(WRITTEN);
        author.place("Zone", [50.0, -50.0]).place("Crystal", [-50.0, -50.0]);
        for (operation, chosen) in &operations {
            let extras: Vec<_> = crate::extras::all(&author.mission().sidecar).collect();
            if let Some(&extra) = extras.get(chosen % (extras.len() + 1)) {
                select(&mut author, Item::Extra(extra));
            }
            carry_out(&mut author, operation);
        }
        let text = saved(&disk, &mut author);
        prop_assert_eq!(&Sidecar::read(PATH, text.as_bytes())?, &author.mission().sidecar, "{}", text);
        for (_, comment) in WRITTEN.lines().filter_map(|line| line.split_once("# ")) {
            prop_assert_eq!(text.matches(&format!("# {comment}\n")).count(), 1, "{} in {}", comment, text);
        }
    }
}

#[test]
fn the_sidecar_follows_a_point_that_gets_another_id() {
    let (_, mut author) = with_sidecar(
        "operator.pull.magnet = { toward = { human = 77 }, strength = 1, range = 9 }
        [[task]]
        name = 'a'
        operators = ['pull']
        targets = [{ human = 77 }, { prop = 77 }]
        attach = { event = -100 }
        detach = { death = 77 }",
    );
    let document = &mut author.editor().bench.document;
    let [first, twin] = [(); 2].map(|()| {
        let human = wiring::add_human(document, (1, 1), Vec3::ZERO, 0.0).unwrap();
        document.change_point(human, |point| point.id = 77);
        human
    });
    let start = Ids::new(document.points()).find(Class::Event, LINE_STARTS[0]).unwrap();
    wiring::set_starts_line(document, start, false).unwrap();
    // To be waited for, the twin needs an id of its own.
    wiring::connect(document, start + 1, twin).unwrap();
    wiring::make_player(document, first);

    let (sidecar, id) = (&document.mission().sidecar, |index: usize| document.points()[index].id);
    let task = &sidecar.tasks[0];
    assert_eq!((&task.attach, &task.detach), (&Trigger::Event(id(start)), &Trigger::Death(0)));
    assert_eq!(task.targets, [Target::Prop(77), Target::Human(id(twin)), Target::Human(0)]);
    assert!(matches!(sidecar.operators["pull"].place(), Some((_, Place::Human(0)))));
    assert!(
        wiring::free_ids(document.points(), document.mission()).all(|id| id != 77),
        "no new point may be taken for it"
    );
}

const TRIGGERS: &str = r#"
[name]
twins = { human = 77 } # both of them

# The alarm.
[[trigger]]
when = { death = 77 }
do = [
    { explode = { crystal = 1 } }, # the sapphire
    { wait = 0.1 },
    { effect = "smoke", at = { crystal = 0 } },
]
"#;

#[test]
fn triggers_stay_as_written_but_for_numbers_that_have_changed() {
    let written = WRITTEN.replace("# the end\n", TRIGGERS);
    let (disk, mut author) = with_sidecar(&written);
    assert!(saved(&disk, author.place("Zone", [50.0, -50.0])).contains(TRIGGERS));

    let document = &mut author.editor().bench.document;
    assert!(wiring::free_ids(document.points(), document.mission()).all(|id| id != 77));
    let human = wiring::add_human(document, (1, 1), Vec3::ZERO, 0.0).unwrap();
    document.change_point(human, |point| point.id = 77);
    wiring::make_player(document, human);
    let text = saved(&disk, select(&mut author, Item::Extra(Extra::Crystal(0))).act(Action::Delete));
    let expected = TRIGGERS
        .replace("human = 77", "human = 0")
        .replace("death = 77", "death = { human = 0 }")
        .replace("{ crystal = 0 }", "[]")
        .replace("crystal = 1", "crystal = 0");
    assert!(text.contains(&expected), "{text}");
}
