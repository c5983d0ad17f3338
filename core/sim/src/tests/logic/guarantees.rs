//! What holds whatever an author writes: saves, hashes, limits and plain errors.

use proptest::prelude::*;

use super::*;
use crate::logic::{Call, Class, Type, Word};
use crate::operators::Thing;
use crate::replay::{Header, Recorder};
use crate::tests::replays::open;
use crate::tests::strategies::seeded;
use crate::{Buttons, Dice, Inputs, PlayerInput, Plugins, Setup};

/// It puts something into every part of logic's state.
const BUSY: &str = r#"
variable.wave = 0
trigger = [
    { when = "start", do = [{ verdict = false }, { respawns = true, seconds = 0.5 }, { protect = 1 }, "checkpoint"] },
    { when = "start", do = [{ usable = "box", at = "carton", hold = 0.4 }, { timer = "beat", seconds = 0.5, repeat = true }] },
    { when = "use", once = true, do = [{ countdown = "fuse", seconds = 1 }, { look = "guard", at = "$who" }] },
    { when = { timer = "fuse" }, do = [{ explode = "players" }, { wait = 0.3 }, { signal = "more", data = [1, "two"] }] },
    { when = { timer = "beat" }, do = [{ add = "wave" }, { random = 6, into = "luck" }] },
    { when = { signal = "more" }, do = { spawn_human = 2, at = "porch", count = 2, name = "late" } },
    { when = { enter = "porch", who = "humans" }, do = [{ until = { variable = "wave", above = 5 } }, { kill = "$who" }] },
    { when = { head_count = 1 }, do = { counter = "left", number = "$left" } },
    { when = { dead = "late" }, do = [{ scene = "end", shots = { from = [0, 40, 0], look = "players" } }, "win"] },
]"#;

fn inputs(tick: u32) -> Inputs {
    let buttons = if tick % 30 > 5 { Buttons::USE } else { Buttons::empty() };
    Inputs::single(PlayerInput { buttons, ..PlayerInput::default() })
}

#[test]
fn a_save_at_any_tick_goes_on_to_the_same_hash() {
    const TICKS: u32 = 150;
    let mut world = yard(BUSY).lively(Dice::Seeded(3));
    let mut saves = Vec::new();
    for tick in 0..TICKS {
        saves.push(world.save());
        world.step(&inputs(tick));
        assert_eq!(world.logic_faults(), [""; 0]);
    }
    assert_eq!(world.status(), crate::Status::Complete, "the triggers have not all run");
    for save in saves {
        let mut loaded = World::load(&save, Plugins::default()).unwrap();
        let from = loaded.tick();
        (from..TICKS).for_each(|tick| loaded.step(&inputs(tick)));
        assert_eq!(loaded.hash(), world.hash(), "from tick {from}");
    }
}

#[test]
fn the_hash_covers_the_triggers_and_what_commands_leave_behind() {
    let hash_after = |sidecar: &str, command: &str| {
        let mut world = yard(sidecar).still();
        world.order(command);
        world.hash()
    };
    let nothing = r#"{ hide = "nothing" }"#;
    let idle = r#"trigger = [{ name = "idle", when = { after = 9 }, do = "win" }]"#;
    assert_ne!(hash_after(idle, nothing), hash_after(&idle.replace("win", "fail"), nothing));
    for command in [
        r#"{ set = "x" }"#,
        r#"{ timer = "egg", seconds = 1 }"#,
        r#"{ disable = "idle" }"#,
        r#"{ usable = "box", at = "carton" }"#,
        r#"{ protect = "guard" }"#,
        r#"{ freeze = "guard" }"#,
        "{ respawns = true }",
        "{ verdict = false }",
    ] {
        assert_ne!(hash_after(idle, command), hash_after(idle, nothing), "{command}");
    }
}

#[test]
fn triggers_that_feed_each_other_stay_within_the_limits() {
    for steps in [
        r#"[{ signal = "go" }, { signal = "go" }]"#,
        r#"[{ set = "x", to = "$x$x!" }, { signal = "go" }]"#,
        r#"[{ set = "x", to = ["$x", "$x"] }, { signal = "go" }]"#,
        r#"[{ spawn_human = 0, at = "porch", count = 64 }, { signal = "go" }]"#,
        r#"[{ add = "x" }, { signal = "go", data = "$x" }, { signal = "go", data = ["$x"] }, { wait = 9 }]"#,
    ] {
        let sidecar = format!(
            "trigger = [{{ when = \"start\", do = {steps} }}, {{ when = \"signal\", do = {steps} }}]"
        );
        let (mut world, mut faults) = (yard(&sidecar).still(), 0);
        for _ in 0..5 {
            world.wait(1);
            faults += world.logic_faults().len();
        }
        assert!(faults > 0, "{steps}");
        assert_eq!(World::load(&world.save(), Plugins::default()).unwrap().hash(), world.hash(), "{steps}");
    }
}

#[test]
fn every_preset_fits_its_parameter_and_no_two_words_clash() {
    for word in Word::all() {
        assert!(std::ptr::eq(Word::find(word.class, word.name).unwrap(), word), "{}", word.name);
        let namesakes = Word::all().filter(|other| other.name == word.name).count();
        assert!(word.class != Class::Query || namesakes == 1, "{}", word.name);
        for parameter in word.parameters.iter().filter(|it| it.preset() != Value::None) {
            assert!(parameter.kind.accept(&parameter.preset()).is_ok(), "{}: {}", word.name, parameter.name);
        }
    }
}

/// Values of every form, of which some fit any parameter and most lead to something.
fn samples(world: &World) -> Vec<Value> {
    let written = value(
        r#"[true, false, 0, 1, 2, 13, 64, 80, 255, -1, 0.5, 86400, 1000000, "", "guard", "carton", "porch", "players",
        "humans", "props", "pickups", "use", "run", "red", "top", "ring", "smoke", [], [0, 0, 0], [1e6, -1e6, 1e6],
        [0, 0, 100], ["guard", "guard", "carton"], { team = 1 }, { block = 0 }, { point = 80 }, { crystal = 3 },
        { pickup = 8 }, { player = 3 }, { from = "guard", look = "guard", seconds = 0 }]"#,
    );
    let handles = [Thing::Human(world.humans().id_at(GUARD).unwrap()), Thing::Camera(ME), Thing::Crystal(9)];
    written.items().iter().cloned().chain(handles.map(Value::from)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_words_with_any_arguments_leave_a_world_that_saves_and_replays(
        picks in prop::collection::vec(any::<(prop::sample::Index, [prop::sample::Index; 9])>(), 30),
    ) {
        let mut world = World::new(&yard(BUSY).0, Setup::default()).unwrap();
        let (words, samples): (Vec<_>, _) = (Word::all().filter(|it| it.class != Class::Event).collect(), samples(&world));
        let mut recorder = Recorder::new(&Header::new("yard"), &world);
        for (word, picks) in picks {
            let word = *word.get(&words);
            let argument = |(kind, is_required, pick): (Type, bool, prop::sample::Index)| {
                let fitting = samples.iter().filter(|it| kind.accept(it).is_ok()).cloned();
                let choices: Vec<_> = fitting.chain((!is_required).then_some(Value::None)).collect();
                if choices.is_empty() { Value::None } else { pick.get(&choices).clone() }
            };
            let parameters = word.parameters.iter().zip(picks).map(|(it, pick)| (it.kind, it.is_required, pick));
            let arguments: Vec<_> = parameters.map(argument).collect();
            let _answer = world.ask(word, &arguments);
            let call = Command::Do(Call { word: word.name.into(), arguments });
            let inputs = Inputs { players: Vec::new(), commands: vec![call] };
            world.step(&inputs);
            recorder.record(&inputs, &world);
        }
        prop_assert_eq!(World::load(&world.save(), Plugins::default()).unwrap().hash(), world.hash());
        let mut playback = open(&recorder.finish(), Plugins::default()).unwrap();
        playback.seek(u32::MAX);
        prop_assert_eq!((playback.world().hash(), playback.divergence()), (world.hash(), None));
    }
}
