use std::collections::BTreeSet;
use std::time::Duration;

use oxops_content::Sidecar;
use oxops_sim::logic::{COMPARISONS, Class, Word};
use oxops_sim::{Buttons, Command, Inputs, PlayerId, PlayerInput, Setup, Status, World};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::sidecar::{PATH, saved, select, with_sidecar};
use super::*;
use crate::document::Item;
use crate::extras::Extra;
use crate::model::Page;
use crate::triggers::spots::Owner;

const LOCKDOWN: &str = include_str!("../../../../assets/src/campaign/missions/lockdown.toml");

fn caption(field: &Field<Editor>) -> &str {
    field.caption.as_deref().unwrap_or(oxops_languages::english().say(field.label))
}

impl Author {
    /// Clicks the last button, row or entry of a menu on the page that begins with some words.
    pub(super) fn press(&mut self, words: &str) -> &mut Self {
        let value = |field: &Field<Editor>| match &field.control {
            Control::Choice { options, .. } => {
                options.iter().position(|it| it.starts_with(words)).map(Value::Choice)
            }
            Control::Row(row) => row.text.starts_with(words).then_some(Value::Choice(0)),
            _ => None,
        };
        let fields = self.workspace.editor.page_form();
        let found = fields.iter().rev().find_map(|field| Some((field, value(field)?)));
        let (field, value) = found.unwrap_or_else(|| panic!("there is no {words:?}"));
        assert_eq!(self.set(field, value).workspace.editor.refusal, None, "{words}");
        self
    }

    fn field(&self, name: &str) -> Field<Editor> {
        let found = self.workspace.editor.page_form().into_iter().find(|field| caption(field) == name);
        found.unwrap_or_else(|| panic!("there is no field {name:?}"))
    }

    /// Types a text letter by letter, from nothing.
    fn type_in(&mut self, name: &str, text: &str) -> &mut Self {
        for end in 0..=text.len() {
            let field = self.field(name);
            self.editor().set(&field, Value::Text(text[..end].to_owned()));
        }
        self.editor().finish_field();
        self
    }

    /// Takes an entry from the menu of a row.
    fn row_menu(&mut self, row: &str, entry: &str) -> &mut Self {
        let is_it =
            |field: &Field<Editor>| matches!(&field.control, Control::Row(it) if it.text.starts_with(row));
        let field = self.workspace.editor.page_form().into_iter().find(is_it).unwrap();
        self.set(&field, Value::Menu(field.menu.iter().position(|it| it == entry).unwrap()))
    }

    /// Takes a word from the menu of words that has a prompt.
    fn add_word(&mut self, prompt: &str, word: &Word) -> &mut Self {
        let is_it = |field: &Field<Editor>| oxops_languages::english().say(field.label).starts_with(prompt);
        let field = self.workspace.editor.page_form().into_iter().find(is_it).unwrap();
        let Control::Choice { layout: crate::model::form::Layout::Catalogue { hints, .. }, .. } =
            &field.control
        else {
            panic!("{prompt} is no menu of words")
        };
        let place =
            hints.iter().position(|hint| *hint == format!("{}: {}", word.name, word.about())).unwrap();
        assert_eq!(self.set(&field, Value::Choice(place)).workspace.editor.refusal, None, "{}", word.name);
        self
    }

    fn on_page(&mut self, page: Page) -> &mut Self {
        self.editor().page = page;
        self
    }

    /// Adds a box, and selects it.
    fn add_box(&mut self, min: [f32; 3], max: [f32; 3]) -> &mut Self {
        self.editor().transact(oxops_i18n::Msg(""), |document| {
            let index = document.add_block(bd1::Block::cuboid(min, max, 0))?;
            document.select(Item::Block(index));
            Ok(())
        });
        self
    }

    fn shown_problems(&mut self) -> Vec<String> {
        let problems = self.editor().review().problems.clone();
        problems.iter().map(|problem| self.workspace.editor.problem_text(problem)).collect()
    }

    /// A room with a wall across it, a closed door in that, and the player south of it.
    fn at_a_door() -> Self {
        let mut author = Self::in_a_room();
        author.place("Player", [0.0, -50.0]).take(ToolKind::Select);
        author
            .add_box([-100.0, 0.0, -2.0], [-10.0, 40.0, 2.0])
            .add_box([10.0, 0.0, -2.0], [100.0, 40.0, 2.0]);
        author.add_box([-10.0, 0.0, -2.0], [10.0, 35.0, 2.0]).press("Sliding door");
        author
    }

    fn play(&self) -> Player {
        Player(World::new(&self.mission().scenario(), Setup::default()).unwrap())
    }
}

struct Player(World);

impl Player {
    fn tick(&mut self, input: PlayerInput) {
        self.0.step(&Inputs::single(input));
        assert_eq!(self.0.logic_faults(), [""; 0]);
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.tick(PlayerInput::default()));
        self
    }

    fn position(&self) -> Vec3 {
        self.0.player_human(PlayerId::FIRST).unwrap().position
    }

    /// Runs straight toward a place, by X and Z, for as long as it could take.
    fn go(&mut self, [x, z]: [f32; 2]) -> &mut Self {
        for _ in 0..200 {
            let way = (vec3(x, 0.0, z) - self.position()).with_y(0.0);
            if way.length() > 3.0 {
                let yaw = Some(crate::space::yaw_of(way));
                self.tick(PlayerInput { buttons: Buttons::FORWARD, yaw, ..PlayerInput::default() });
            }
        }
        self.wait(10)
    }

    fn use_ahead(&mut self) -> &mut Self {
        self.tick(PlayerInput { buttons: Buttons::USE, pitch: Some(-0.2), ..PlayerInput::default() });
        self.wait(50)
    }
}

#[test]
fn a_locked_door_opens_by_its_switch_and_a_freed_hostage_is_led_out() {
    let mut author = Author::at_a_door();
    author.press("Lock it").click([-90.0, -50.0]);
    author.place("Human", [0.0, 70.0]).press("Make a hostage").click([0.0, -60.0]);
    assert_eq!(author.shown_problems(), [""; 0]);
    assert_eq!(crate::logic::recipes::hostages(author.editor().document()).len(), 1);

    let mut player = author.play();
    assert!(player.go([0.0, -10.0]).use_ahead().go([0.0, 60.0]).position().z < 0.0, "the door is locked");
    player.go([-50.0, -50.0]).go([-90.0, -50.0]).use_ahead().go([0.0, -20.0]).go([0.0, 58.0]).use_ahead();
    assert_eq!((player.0.status(), player.position().z > 50.0), (Status::Playing, true));
    let hostage = player.0.humans().values().find(|human| human.bot.is_some()).unwrap();
    assert!(player.0.arm_pose(hostage).pitch < -1.0, "its empty hands hang");
    assert_eq!(player.go([0.0, -70.0]).wait(100).0.status(), Status::Complete);
}

#[test]
fn a_door_takes_its_travel_along_when_it_is_turned() {
    let mut author = Author::at_a_door();
    let door = |author: &Author| author.mission().sidecar.groups["door-1"].clone();
    assert_eq!(door(&author).slide, [19.0, 0.0, 0.0]);
    assert_eq!(door(author.act(Action::QuarterTurn)).slide, [0.0, 0.0, -19.0]);
    author.act(Action::Undo).press("Swinging door");
    assert_eq!((door(&author).pivot, door(&author).turn), (Some([10.0, 0.0, 0.0]), 90.0));
    author.act(Action::Mirror(0));
    assert_eq!((door(&author).pivot, door(&author).turn), (Some([-10.0, 0.0, 0.0]), -90.0));
    let ways: BTreeSet<_> = (0..4).map(|_| format!("{:?}", door(author.press("The other way")))).collect();
    assert_eq!(ways.len(), 4);
}

#[test]
fn a_lift_finds_the_floor_above_and_carries_its_rider_through_it() {
    let mut author = Author::in_a_room();
    author.place("Player", [0.0, -50.0]).place("Human", [90.0, 90.0]).choose("Kind", "second civilian");
    author.add_box([-100.0, 40.0, -100.0], [100.0, 45.0, 100.0]);
    author.add_box([-15.0, 0.0, -15.0], [15.0, 2.0, 15.0]).press("Lift");
    assert_eq!(author.mission().sidecar.groups["lift-1"].slide, [0.0, 43.0, 0.0]);
    for runs in ["by itself", "when stepped on"] {
        let mut player = author.choose("Runs", runs).play();
        let upstairs = player.go([0.0, 0.0]).wait(140).go([50.0, 0.0]).position();
        assert!(upstairs.distance(vec3(50.0, 45.0, 0.0)) < 8.0, "{runs}: {upstairs}");
    }
}

#[test]
fn reinforcements_come_on_the_alarm_and_can_be_put_back() {
    let mut author = Author::in_a_room();
    author.place("Player", [0.0, -50.0]).place("Human", [-90.0, 90.0]).place("Human", [80.0, 80.0]);
    author.press("+ When killed").on_page(Page::Selection).press("Comes on the alarm");
    let place = author.field(" ");
    author.set(&place, Value::Triple(vec3(60.0, 0.0, 60.0)));
    assert_eq!(author.shown_problems(), [""; 0]);

    let (log, mut player) = (author.editor().begin_trial(), author.play());
    assert_eq!(player.wait(2).0.humans().values().count(), 2);
    let call = player.0.prepare_call(&phrase! { alert: "enemies" }).unwrap();
    player.0.step(&Inputs { commands: vec![Command::Do(call)], ..Inputs::default() });
    for _ in 0..3 {
        log.record(&player.0);
        player.wait(1);
    }
    let came = player.0.humans().values().last().unwrap();
    assert_eq!((came.position.distance(vec3(60.0, 0.0, 60.0)) < 5.0, came.team), (true, 1));
    let badge =
        |field: Field<Editor>| if let Control::Row(row) = field.control { Some(row.badge) } else { None };
    author.on_page(Page::Logic).press("‹ Back");
    assert_eq!(
        Vec::from_iter(author.workspace.editor.page_form().into_iter().filter_map(badge)),
        [None, Some("×1".into())]
    );

    author.on_page(Page::Selection).choose("Appears", "at the start");
    assert_eq!(author.play().0.humans().values().count(), 3);
    assert_eq!(author.shown_problems(), [""; 0], "the first trigger still knows him");
}

#[test]
fn an_objective_is_made_by_a_click_and_wins_the_mission() {
    let mut author = Author::in_a_room();
    author.place("Player", [0.0, -50.0]).on_page(Page::Logic).press("Objectives");
    let before = bytes(author.mission());
    author.press("+ New objective").click([50.0, 50.0]);
    let mut player = author.play();
    assert_eq!(player.wait(10).0.status(), Status::Playing);
    assert_eq!(player.go([50.0, 50.0]).0.status(), Status::Complete);
    assert_eq!(author.row_menu("Reach the", "Delete").mission().sidecar.triggers, []);
    assert_eq!(bytes(author.act(Action::Undo).act(Action::Undo).mission()), before);
}

#[test]
fn every_word_has_a_form_with_all_its_parameters() {
    let mut author = Author::in_a_room();
    author.on_page(Page::Logic);
    for word in Word::all() {
        let first = Word::find(Class::Event, "start").filter(|_| word.class != Class::Event).unwrap_or(word);
        author.add_word("+ New trigger", first);
        match word.class {
            Class::Query => _ = author.add_word("+ Add a condition", word),
            Class::Command => _ = author.add_word("+ Add a step", word),
            Class::Event => {}
        }
        let (fields, sidecar) = (author.workspace.editor.page_form(), &author.mission().sidecar);
        for parameter in word.parameters.iter().filter(|it| !["condition", "shots"].contains(&it.name)) {
            let is_it = |field: &Field<Editor>| field.about == Some(parameter.about());
            assert!(fields.iter().any(is_it), "{} lacks {}", word.name, parameter.name);
        }
        let trigger = &sidecar.triggers[0];
        let written = [&trigger.conditions, &trigger.when, &trigger.steps][word.class as usize];
        assert_eq!(Word::of_written(&written.items()[0], &[word.class]), Some(word));
        assert_eq!(&Sidecar::read("", sidecar.write().as_bytes()).unwrap(), sidecar);
        while !author.mission().sidecar.triggers.is_empty() {
            author.act(Action::Undo);
        }
    }
}

#[test]
fn the_catalogue_names_only_what_the_vocabulary_has() {
    let parameters = Word::all().flat_map(|word| word.parameters).flat_map(|it| match it.kind {
        oxops_sim::logic::Type::Rows(keys) => keys.iter().map(|key| key.name).chain([it.name]).collect(),
        _ => vec![it.name],
    });
    let keys = parameters.chain(COMPARISONS).chain(oxops_sim::logic::SELECTORS.iter().map(|it| it.0));
    let words = Word::all().map(|word| format!("{:?}-{}", word.class, word.name));
    let topics = Word::all().map(|word| format!("topic-{}", word.topic.replace(',', "")));
    let known = keys.map(|key| format!("key-{key}")).chain(words).chain(topics);
    let known: BTreeSet<_> = known.map(|id| id.to_lowercase().replace(['_', ' '], "-")).collect();
    let named =
        oxops_languages::english().own_messages().filter_map(|(id, _)| id.strip_prefix("vocabulary-"));
    assert_eq!(
        Vec::from_iter(named.filter(|id| !id.starts_with("choice-") && !known.contains(*id))),
        [""; 0]
    );
}

#[test]
fn what_is_renamed_is_followed_and_what_is_deleted_is_reported() {
    const WRITTEN: &str = r#"variable.kills = 0
zone.yard = { position = [0, 2, 40], size = [20, 4, 20] }
operator.up.gravity = { acceleration = [0, 1, 0] }
task = [{ name = "up", operators = ["up"], targets = ["humans"], zone = "yard", detach = { outside = "yard" } }]

[[trigger]]
when = { enter = "yard" } # the way in
if = { not = { inside = "ya" } }
do = [{ add = "kills" }, { text = "$kills of $kills-all, $$kills" }, { explode = ["yard", "$who"] }]
"#;
    let (disk, mut author) = with_sidecar(WRITTEN);
    select(&mut author, Item::Extra(Extra::Zone(0))).type_in("Name", "yardarm");
    author.on_page(Page::Logic).press("Names").press("$kills").type_in("Name", "score");
    let text = saved(&disk, &mut author);
    let expected = WRITTEN
        .replace("\"yard\"", "\"yardarm\"")
        .replace("\"kills", "\"score")
        .replace("\"$kills", "\"$score");
    assert_eq!(text[text.find("operator").unwrap()..], expected[expected.find("operator").unwrap()..]);
    assert_eq!(author.act(Action::Undo).act(Action::Undo).workspace.editor.document().next_undo(), None);

    let mut author = Author::at_a_door();
    author.press("Lock it").click([50.0, -50.0]);
    let switch = author.mission().blocks.blocks.len() - 1;
    select(&mut author, Item::Block(switch)).act(Action::Delete);
    let problem = author.editor().review().problems.iter().find(|it| it.key().is_some()).unwrap().clone();
    assert!(author.workspace.editor.problem_text(&problem).starts_with("[switch-1]: nothing is chosen"));
    author.editor().show_problem(&problem);
    author.press("Pick").click([100.0, 50.0]);
    assert_eq!(
        author.mission().sidecar.mentions().iter().filter(|it| it.value == crate::triggers::UNCHOSEN).count(),
        0
    );
}

#[test]
fn steps_keep_their_comments_as_they_move() {
    const HEAD: &str = "# First.\n[[trigger]]\nwhen = \"start\"\ndo = [ # in order\n";
    const WAIT: &str = "    { wait = 1 }, # a breath\n";
    const BOOM: &str = "    # The fuel tank.\n    { explode = [0, 0, 40] },\n";
    const SECOND: &str = "\n# Second.\n[[trigger]]\nwhen = \"tick\"\ndo = \"win\" # at once\n";
    let (disk, mut author) = with_sidecar(&format!("{HEAD}{WAIT}{BOOM}]\n{SECOND}"));
    author.on_page(Page::Logic).press("The mission starts").row_menu("Wait", "Move down");
    author.add_word("+ Add a step", Word::find(Class::Command, "spawn_human").unwrap()).click([10.0, 20.0]);
    let first = format!("{HEAD}{BOOM}{WAIT}    {{ spawn_human = 12, at = [10, 0, 20] }},\n]\n");
    assert_eq!(saved(&disk, &mut author), format!("{first}{SECOND}"));
    author.press("‹ Back").row_menu("In every tick", "Move up");
    assert_eq!(saved(&disk, &mut author).trim_start(), format!("{SECOND}{first}").trim_start());

    let owner = Owner::Trigger(1);
    select(&mut author, Item::Extra(Extra::Spot(owner, 0))).act(Action::Delete);
    assert!(
        saved(&disk, &mut author).ends_with("{ spawn_human = 12, at = [10, 0, 20] },\n]\n# The fuel tank.\n")
    );
}

#[test]
fn a_scripts_mistakes_are_problems_with_their_file_and_line() {
    let (disk, mut author) = with_sidecar("");
    let mut told = |source: &[u8]| {
        put(&disk, "home/addon/raid.rhai", source);
        author.workspace.tick(Duration::from_secs(2));
        let (log, scenario) = (author.editor().begin_trial(), author.mission().scenario());
        let mut world = World::new(&scenario, Setup::default()).unwrap();
        for _ in 0..if source.starts_with(b"fn") { 3 } else { 0 } {
            world.step(&Inputs::default());
            log.record(&world);
        }
        assert!(!author.workspace.has_changes());
        author
            .shown_problems()
            .into_iter()
            .filter(|it| it.contains("raid.rhai"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    assert!(told(b"let a = 1;\nspawn_humans(1);").starts_with("raid.rhai: line 2: there is no function"));
    assert!(
        told(b"fn on_start() {\n\n open(\"dor\"); }").starts_with("in the last trial: raid.rhai: line 3: ")
    );
    assert!(told(&[b' '; 300_000]).starts_with("raid.rhai: "));
    assert!(told(b"\nexplode(#{ block: 0 });").contains("line 2: block 0 changes its number"));
    assert_eq!(told(b"win();"), "");
}

/// Fills in any field of the Logic page or of a thing's details, or clicks the map.
fn fiddle(author: &mut Author, (what, number, seed): (u8, usize, [i8; 3])) {
    let (fields, small) = (author.workspace.editor.page_form(), usize::from(seed[0].cast_unsigned()));
    let field = &fields[number % fields.len()];
    let value = match &field.control {
        _ if what == 0 => {
            author.click([seed[0].into(), seed[1].into()]);
            return;
        }
        _ if what == 1 => {
            let items: Vec<_> = crate::selection::all_items(author.workspace.editor.document()).collect();
            let action = [Action::QuarterTurn, Action::Delete, Action::Frame, Action::Frame][small % 4];
            select(author, items[number % items.len()]).act(action).on_page(Page::Selection);
            return;
        }
        _ if what == 2 => return author.editor().page = Page::Logic,
        _ if what < 6 && !field.menu.is_empty() => Value::Menu(small % field.menu.len()),
        Control::Flag(on) => Value::Flag(!on),
        Control::Number { .. } => Value::Number(seed[0].into()),
        Control::Text { .. } | Control::Draft(_) => {
            Value::Text(["", "gate", "a b", "$who", "7", "é"][small % 6].into())
        }
        Control::Choice { options, .. } => Value::Choice(small % options.len().max(1)),
        Control::Row(_) => Value::Choice(0),
        _ => Value::Triple(Vec3::from(seed.map(f32::from))),
    };
    author.set(field, value);
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(24), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn any_use_of_the_forms_saves_what_loads_and_can_be_undone(operations in prop::collection::vec((0..20_u8, any::<usize>(), any::<[i8; 3]>()), 40)) {
        let (disk, mut author) = with_sidecar(LOCKDOWN);
        let before = bytes(author.on_page(Page::Logic).mission());
        operations.into_iter().for_each(|operation| fiddle(&mut author, operation));
        author.editor().sketch();
        let text = saved(&disk, &mut author);
        prop_assert_eq!(&Sidecar::read(PATH, text.as_bytes())?, &author.mission().sidecar, "{}", text);
        prop_assert!(text.starts_with("# Lockdown") && text.contains("# The end, one way"), "{}", text);
        while author.workspace.editor.document().next_undo().is_some() {
            author.act(Action::Undo);
        }
        prop_assert_eq!(bytes(author.mission()), before);
    }
}

#[test]
fn fog_that_would_not_load_is_refused() {
    let mut author = Author::new();
    author.editor().transact(oxops_i18n::Msg("logic-deed"), |document| {
        crate::logic::edit(document, |sidecar| sidecar.fog.end = Some(1.0))
    });
    assert!(author.workspace.editor.refusal.is_some());
    assert_eq!(author.mission().sidecar.fog.end, None);
}
