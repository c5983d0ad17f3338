use std::time::Duration;

use glam::Vec2;
use oxops_config::{Config, Settings};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_port::gamepad::{Axis, Button, Family, MemoryGamepads, PadEvent, PadId};
use oxops_port::window::{Event, Key, Layout, MemoryWindow, MouseButton};
use oxops_sim::{Buttons, Dice, Inputs, PlayerId, PlayerInput, Scenario, Setup, World};
use oxops_view::Symbol;

use super::*;

const ME: PlayerId = PlayerId::FIRST;
const PAD: PadId = PadId(7);
const FRAME: Duration = Duration::from_millis(10);

/// A sniper facing +Z, an enemy 100 units that way, and a pad.
struct Rig {
    controls: Controls,
    world: World,
}

impl Rig {
    fn new(assignments: &[&str]) -> Self {
        let points = vec![
            Point::new(kind::HUMAN_INFO, 1, 0, 1),
            Point::new(kind::HUMAN_INFO, 1, 1, 2),
            Point::new(kind::HUMAN, 1, -1, 0),
            Point::new(kind::HUMAN, 2, -1, 3).at([0.0, 0.0, 100.0], 0.0),
        ];
        let floor = Block::cuboid([-500.0, -10.0, -500.0], [500.0, 0.0, 500.0], 0);
        let setup = Setup { ai: false, dice: Dice::Seeded(1), ..Setup::default() };
        let world = World::new(&Scenario::new(vec![floor], points), setup).unwrap();
        let mut controls = Controls::new(settings(assignments).config());
        controls.pad_event(PadEvent::Connected { pad: PAD, family: Family::PlayStation });
        for axis in [Axis::LeftX, Axis::LeftY, Axis::RightX, Axis::RightY] {
            controls.pad_event(PadEvent::Axis { pad: PAD, axis, value: 0.0 });
        }
        Self { controls, world }
    }

    fn key(&mut self, key: Key, down: bool) {
        self.controls.window_event(&Event::Key { key, down, repeat: false });
    }

    fn tap(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
    }

    fn button(&mut self, button: Button, down: bool) {
        self.controls.pad_event(PadEvent::Button { pad: PAD, button, down });
    }

    fn axis(&mut self, axis: Axis, value: f32) {
        self.controls.pad_event(PadEvent::Axis { pad: PAD, axis, value });
    }

    fn tick(&mut self) -> PlayerInput {
        let input = self.controls.sample(&self.world, ME);
        self.world.step(&Inputs::single(input));
        input
    }

    fn aim(&mut self, yaw: f32, pitch: f32) {
        self.world.step(&Inputs::single(PlayerInput {
            yaw: Some(yaw),
            pitch: Some(pitch),
            ..Default::default()
        }));
    }

    fn ticks_with<const N: usize>(&mut self, button: Buttons) -> [bool; N] {
        [(); N].map(|()| self.tick().buttons.contains(button))
    }

    #[track_caller]
    fn assert_turns(&mut self, degrees: [f32; 2]) {
        let found = Vec2::from(self.tick().look.map(f32::to_degrees));
        assert!(found.abs_diff_eq(degrees.into(), 0.01), "turned {found}, expected {degrees:?}");
    }

    fn is_zoomed(&self) -> bool {
        self.world.player_human(ME).unwrap().arms.zoom != 0
    }
}

fn settings(assignments: &[&str]) -> Settings {
    let assignments: Vec<_> = assignments.iter().map(ToString::to_string).collect();
    Settings::load(None, None, &assignments).unwrap()
}

#[test]
fn the_settings_and_the_actions_agree() {
    let mut names: Vec<_> = Action::all().map(|action| action.to_string()).collect();
    names.sort();
    assert_eq!(names, Config::default().bindings.into_keys().collect::<Vec<_>>());
    check_bindings(&Settings::default()).unwrap();
}

#[test]
fn every_binding_reads_back_and_has_a_label() {
    for binding in Binding::all() {
        assert_eq!(format!(" {binding} ").to_uppercase().parse(), Ok(binding));
        assert!(!binding.label(&Layout::default(), Family::Xbox, oxops_languages::english()).is_empty());
    }
}

#[test]
fn a_misspelt_binding_is_refused_with_its_place_and_a_hint() {
    let error = check_bindings(&settings(&["bindings.jump=key:spaec"])).unwrap_err().to_string();
    for part in ["--set", "`bindings.jump`", "key:spaec", "`key:space`"] {
        assert!(error.contains(part), "{error}");
    }
}

#[test]
fn no_tap_between_ticks_is_lost() {
    let mut rig = Rig::new(&[]);
    rig.tap(Key::Space);
    rig.tap(Key::Space);
    assert_eq!(rig.ticks_with(Buttons::JUMP), [true, false, true, false, false]);
    rig.tap(Key::W);
    assert_eq!(rig.ticks_with(Buttons::FORWARD), [true, false]);
}

#[test]
fn letting_go_and_pressing_again_between_ticks_is_a_press_but_no_stumble() {
    for (key, button, expected) in
        [(Key::R, Buttons::RELOAD, [false, true, true]), (Key::W, Buttons::FORWARD, [true; 3])]
    {
        let mut rig = Rig::new(&[]);
        rig.key(key, true);
        rig.tick();
        rig.key(key, false);
        rig.key(key, true);
        assert_eq!(rig.ticks_with(button), expected);
    }
}

#[test]
fn what_closed_a_menu_does_not_fire_but_running_goes_on() {
    let mut rig = Rig::new(&[]);
    rig.controls.window_event(&Event::MouseButton { button: MouseButton::Left, down: true });
    rig.controls.window_event(&Event::MouseMoved([50.0, 0.0]));
    rig.key(Key::W, true);
    rig.controls.discard();
    assert_eq!(rig.tick(), PlayerInput { buttons: Buttons::FORWARD, ..Default::default() });
    rig.controls.window_event(&Event::Focus(false));
    assert_eq!(rig.tick(), PlayerInput::default());
}

#[test]
fn the_mouse_turns_at_once_by_the_factor_of_the_zoom() {
    let mut rig = Rig::new(&[]);
    rig.controls.window_event(&Event::MouseMoved([40.0, 8.0]));
    assert!((rig.controls.pending_look(&rig.world, ME, 0.0).x.to_degrees() - 10.0).abs() < 0.001);
    rig.assert_turns([10.0, -2.0]);
    rig.tap(Key::LeftShift);
    rig.assert_turns([0.0, 0.0]);
    rig.controls.configure(settings(&["input.invert_mouse=true"]).config());
    rig.controls.window_event(&Event::MouseMoved([40.0, 8.0]));
    rig.assert_turns([6.0, 1.2]);
}

#[test]
fn turn_keys_ease_in_and_stop_dead() {
    let mut rig = Rig::new(&[]);
    rig.key(Key::Right, true);
    rig.key(Key::Down, true);
    rig.assert_turns([0.8, -0.8]);
    rig.assert_turns([1.44, -1.44]);
    rig.key(Key::Left, true);
    rig.assert_turns([0.0, -1.952]);
}

#[test]
fn the_free_camera_gets_each_turn_once() {
    let mut rig = Rig::new(&[]);
    rig.controls.window_event(&Event::MouseMoved([40.0, 0.0]));
    rig.key(Key::Up, true);
    let looks = [1.0, 2.0].map(|ticks| rig.controls.take_free_look(ticks).map(f32::to_degrees).round());
    assert_eq!(looks, [Vec2::new(10.0, 3.0), Vec2::new(0.0, 6.0)]);
}

#[test]
fn the_look_stick_turns_as_far_at_any_frame_rate() {
    for (frames, invert, pitch) in [(1, "false", 14.0), (8, "false", 14.0), (100, "true", -14.0)] {
        for (axis, expected) in [(Axis::RightX, [20.0, 0.0]), (Axis::RightY, [0.0, pitch])] {
            let mut rig = Rig::new(&[&format!("input.invert_pad={invert}")]);
            rig.axis(axis, 1.0);
            (0..frames).for_each(|_| rig.controls.begin_frame(Duration::from_millis(100) / frames));
            rig.assert_turns(expected);
        }
    }
}

#[test]
fn an_axis_that_rests_off_centre_counts_only_while_it_is_moved() {
    let (mut rig, pad) = (Rig::new(&[]), PadId(8));
    rig.controls.pad_event(PadEvent::Connected { pad, family: Family::Xbox });
    let look_after = |controls: &mut Controls, values: &[f32]| {
        for &value in values {
            controls.pad_event(PadEvent::Axis { pad, axis: Axis::RightX, value });
            controls.begin_frame(FRAME);
        }
        controls.look_stick().x
    };
    let controls = &mut rig.controls;
    assert_eq!(look_after(controls, &[-1.0, -0.98, -1.0]), 0.0);
    assert_eq!(controls.device(), Device::Keyboard);
    controls.pad_event(PadEvent::Button { pad, button: Button::South, down: true });
    assert_eq!(look_after(controls, &[-1.0]), 0.0, "a button does not wake it");
    assert_eq!(look_after(controls, &[-0.5, 0.0, 1.0]), 1.0);
    assert_eq!(look_after(controls, &[0.0, -1.0]), 0.0, "a pedal has come back");
    look_after(controls, &[0.0; 30]);
    assert_eq!(look_after(controls, &[-1.0]), -1.0, "it is a stick, and was being held");
}

#[test]
fn dead_zones_are_round_and_the_curve_keeps_the_direction() {
    assert_eq!(pads::shape(Vec2::splat(0.14), 0.2, 1.0), Vec2::ZERO);
    assert!(pads::shape(Vec2::splat(0.15), 0.2, 1.0).cmpgt(Vec2::ZERO).all());
    let direction = Vec2::from_angle(0.1);
    assert!(pads::shape(direction * 0.55, 0.15, 2.0).abs_diff_eq(direction * 0.25, 1e-5));
}

#[test]
fn the_move_stick_never_passes_the_rim_even_on_a_square_pad() {
    let mut rig = Rig::new(&[]);
    rig.axis(Axis::LeftY, 1.0);
    assert_eq!(rig.tick().stick, [0, 127]);
    rig.axis(Axis::LeftX, -1.0);
    assert_eq!(rig.tick().stick, [-89, 89]);
}

#[test]
fn the_stick_slows_only_over_an_enemy_and_only_if_asked() {
    let turn = |setting: &str, yaw: f32| {
        let mut rig = Rig::new(&[setting]);
        rig.button(Button::Guide, true);
        rig.aim(yaw, -0.05);
        rig.tick();
        rig.axis(Axis::RightX, 1.0);
        rig.controls.begin_frame(FRAME);
        (rig.tick().look[0].to_degrees() * 10.0).round()
    };
    let (on, off) = ("input.aim_slowdown=true", "input.aim_slowdown=false");
    assert_eq!([turn(on, 0.0), turn(on, 0.5), turn(on, 3.1), turn(off, 0.0)], [9.0, 20.0, 20.0, 20.0]);
}

#[test]
fn a_trigger_zooms_while_it_is_held() {
    let mut rig = Rig::new(&[]);
    for (pull, zoomed) in [(0.25, false), (0.9, true), (0.25, true), (0.0, false)] {
        rig.axis(Axis::LeftTrigger, pull);
        for _ in 0..4 {
            rig.tick();
            assert_eq!(rig.is_zoomed(), zoomed, "at {pull}");
        }
    }
}

#[test]
fn the_mouse_toggles_the_zoom_unless_it_is_set_to_hold_it() {
    for (assignments, stays) in [(&[][..], true), (&["input.hold_mouse_to_zoom=true"], false)] {
        let mut rig = Rig::new(assignments);
        for (down, zoomed) in [(true, true), (false, stays)] {
            rig.controls.window_event(&Event::MouseButton { button: MouseButton::Right, down });
            for _ in 0..4 {
                rig.tick();
                assert_eq!(rig.is_zoomed(), zoomed, "{assignments:?}");
            }
        }
    }
}

#[test]
fn a_shot_shakes_the_pad_but_not_one_lying_on_the_desk() {
    let mut pads = MemoryGamepads::default();
    for by_pad in [true, false] {
        let mut rig = Rig::new(&[]);
        rig.axis(Axis::RightTrigger, 1.0);
        if !by_pad {
            rig.tap(Key::W);
        }
        rig.tick();
        rig.controls.rumble(&rig.world, ME, &mut pads);
        assert_eq!(pads.take_rumble().is_some_and(|(pad, rumble)| pad == PAD && rumble.heavy > 0.0), by_pad);
    }
}

#[test]
fn unplugging_lets_go_of_everything_and_pauses_only_a_pad_player() {
    for by_pad in [true, false] {
        let mut rig = Rig::new(&[]);
        rig.axis(Axis::LeftY, 1.0);
        rig.button(Button::South, true);
        if !by_pad {
            rig.tap(Key::F2);
        }
        rig.tick();
        rig.controls.pad_event(PadEvent::Disconnected { pad: PadId(8) });
        assert!(!rig.controls.pad_was_unplugged());
        rig.controls.pad_event(PadEvent::Disconnected { pad: PAD });
        assert_eq!(rig.controls.pad_was_unplugged(), by_pad);
        assert_eq!(rig.tick(), PlayerInput::default());
    }
}

#[test]
fn a_held_direction_repeats_in_menus_and_accept_does_not() {
    let steps_in_a_second = |press: fn(&mut Rig)| {
        let mut rig = Rig::new(&[]);
        press(&mut rig);
        let mut steps = Vec::new();
        for _ in 0..100 {
            steps.extend_from_slice(rig.controls.navigation());
            rig.controls.begin_frame(FRAME);
        }
        steps
    };
    assert_eq!(steps_in_a_second(|rig| rig.key(Key::Up, true)), [Nav::Up; 8]);
    assert_eq!(steps_in_a_second(|rig| rig.button(Button::South, true)), [Nav::Accept]);
    let wobble = |rig: &mut Rig| [-0.7, -0.5, -0.7].into_iter().for_each(|tilt| rig.axis(Axis::LeftY, tilt));
    assert_eq!(steps_in_a_second(wobble), [Nav::Down; 8]);
}

#[test]
fn a_tap_that_is_released_after_a_slow_frame_steps_once() {
    let mut rig = Rig::new(&[]);
    rig.key(Key::Right, true);
    assert_eq!(rig.controls.navigation(), [Nav::Right]);
    rig.controls.begin_frame(100 * FRAME);
    rig.key(Key::Right, false);
    assert_eq!(rig.controls.navigation(), []);
}

#[test]
fn prompts_follow_the_device_last_used() {
    let mut rig = Rig::new(&[]);
    let prompts = |rig: &Rig| [rig.controls.prompt(Action::Fire), rig.controls.nav_prompt(Nav::Back)];
    rig.tap(Key::W);
    rig.axis(Axis::LeftX, 0.1);
    assert_eq!(prompts(&rig), ["Mouse Left", "Esc"]);
    rig.button(Button::North, true);
    assert_eq!(prompts(&rig), [Symbol::R2, Symbol::Circle].map(|it| it.character().to_string()));
    assert_eq!(rig.controls.prompt(Action::Forward), Symbol::LeftStick.character().to_string());
}

#[test]
fn a_captured_press_does_nothing_else_and_can_be_bound() {
    let mut rig = Rig::new(&[]);
    rig.controls.start_capture();
    rig.button(Button::South, true);
    assert!(rig.controls.navigation().is_empty() && !rig.controls.pressed(Action::Jump));
    let Some(Capture::Bound(binding)) = rig.controls.take_capture() else { panic!("nothing was captured") };

    let mut changed = Settings::default();
    Action::Screenshot.bind(&mut changed, &[binding]).unwrap();
    rig.controls.configure(changed.config());
    rig.button(Button::South, false);
    rig.button(Button::South, true);
    assert!(rig.controls.pressed(Action::Screenshot));

    rig.controls.start_capture();
    rig.controls.begin_frame(Duration::from_secs(6));
    assert_eq!(rig.controls.take_capture(), Some(Capture::Cancelled));
}

#[test]
fn classic_keys_replace_ours_and_leave_the_pad_alone() {
    let mut changed = Settings::default();
    import_classic_keys(
        &mut changed,
        [13, 4, 69, 74, 36, 35, 50, 37, 21, 19, 15, 57, 20, 99, 32, 22, 31, 18],
        &Layout::default(),
    )
    .unwrap();
    let expected = [
        ("turn_up", "key:num9"),
        ("turn_down", "key:num0"),
        ("turn_left", "key:apostrophe"),
        ("turn_right", "key:num_period"),
        ("forward", "key:e"),
        ("jump", "mouse:right pad:south"),
        ("reload", "key:enter key:num_enter pad:west"),
        ("zoom", "key:left_shift key:right_shift pad:left_trigger pad:right_stick"),
        ("mode", "key:x pad:right_shoulder"),
        ("switch", "key:a wheel:up wheel:down pad:north"),
        ("weapon1", "key:0 pad:dpad_left"),
        ("weapon2", "key:9 pad:dpad_right"),
    ];
    for (action, bindings) in expected {
        assert_eq!(changed.config().bindings[action].join(" "), bindings);
    }
}

#[test]
fn classic_keys_go_by_their_letters_and_signs() {
    let imported = |characters: &[(Key, char)], codes: &[i8]| {
        let (window, mut changed) = (MemoryWindow::new(Default::default()), Settings::default());
        window.set_layout(characters);
        let all = std::array::from_fn(|index| codes.get(index).copied().unwrap_or(-1));
        import_classic_keys(&mut changed, all, &Layout::of(&window)).unwrap();
        let actions = ["turn_up", "turn_down", "turn_left", "turn_right", "forward", "back"];
        let bindings = &changed.config().bindings;
        actions[..codes.len()]
            .iter()
            .map(|action| bindings[*action][0].replace("key:", ""))
            .collect::<Vec<_>>()
    };
    // : ; @ \ ¥ ^
    let japanese = [(Key::A, 'a'), (Key::LeftBracket, '@'), (Key::Apostrophe, ':')];
    assert_eq!(
        imported(&japanese, &[59, 60, 62, 65, 66, 69]),
        ["apostrophe", "semicolon", "left_bracket", "ro", "yen", "equals"]
    );
    // Z and Q
    let french = [(Key::W, 'z'), (Key::Z, 'w'), (Key::A, 'q'), (Key::Q, 'a')];
    assert_eq!(imported(&french, &[57, 48]), ["w", "a"]);
}

#[test]
fn the_dpad_orders_a_squad_where_there_is_one_and_else_picks_a_weapon() {
    use oxops_sim::bots::{Skill, SquadOrder};
    let press = |rig: &mut Rig, button| {
        rig.button(button, true);
        let [first, held] = [(); 2].map(|()| rig.tick());
        rig.button(button, false);
        assert_eq!((held.order, held.buttons, rig.tick().buttons), (None, first.buttons, Buttons::empty()));
        (first.order, first.buttons)
    };
    let mut rig = Rig::new(&[]);
    assert_eq!(press(&mut rig, Button::DpadLeft), (None, Buttons::WEAPON1));

    let floor = Block::cuboid([-500.0, -10.0, -500.0], [500.0, 0.0, 500.0], 0);
    let mut points = rig.world.points().to_vec();
    points.push(Point::new(kind::HUMAN, 1, -1, 4).at([20.0, 0.0, 0.0], 0.0));
    let brain = oxops_content::engine(Default::default()).brain;
    let scenario = Scenario { skill: Some(Skill::Recruit), brain, ..Scenario::new(vec![floor], points) };
    rig.world = World::new(&scenario, Setup::default()).unwrap();
    rig.ticks_with::<2>(Buttons::empty());
    let orders = [Button::DpadLeft, Button::DpadLeft, Button::DpadRight].map(|it| press(&mut rig, it));
    assert_eq!(
        orders,
        [SquadOrder::Follow, SquadOrder::Hold, SquadOrder::Go].map(|it| (Some(it), Buttons::empty()))
    );
    assert_eq!(rig.world.squad_order(ME), Some(SquadOrder::Go));
    rig.tap(Key::Digit1);
    assert_eq!(rig.tick().buttons, Buttons::WEAPON1);
}
