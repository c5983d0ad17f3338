//! What logic shows: who gets to see it, and what it costs.

use glam::{Vec3, vec3};
use oxops_port::graphics::Size;
use oxops_sim::show::{Anchor, Audience, CutScene, Element, Holder, Progress, Shape, Shot, Spot, Tint};
use oxops_sim::{Inputs, PlayerId, Setup, World};
use oxops_view::{CameraRig, Hud, Renderer, Scene};

use crate::{mission, renderer};

struct Screen {
    world: World,
    renderer: Renderer,
    scene: Scene,
    hud: Hud,
    rig: CameraRig,
}

impl Screen {
    fn new() -> Self {
        let (mission, mut renderer) = (mission("conformance/bench/full"), renderer());
        let world = World::new(&mission.scenario(), Setup { ai: false, ..Setup::default() }).unwrap();
        let (scene, hud) =
            (Scene::load(&mut renderer, &mission, &world).unwrap(), Hud::new(&mut renderer, &mission));
        Self { rig: CameraRig::new(&world, PlayerId::FIRST), world, renderer, scene, hud }
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.world.step(&Inputs::default());
            self.rig.tick(&self.world);
        }
    }

    /// The triangles that it takes to draw what is shown.
    fn triangles(&mut self) -> u64 {
        let view = self.rig.view(&self.world, 0.5, None);
        self.renderer.begin(Size::new(1280, 720));
        self.hud.draw_show(&mut self.renderer.canvas(), &self.scene, &self.world, &view);
        self.renderer.finish().unwrap().triangles
    }
}

fn one_of_each() -> [Element; 9] {
    [
        Element::Objective(Progress::Open),
        Element::Marker { at: Anchor::Place(Vec3::Z * 90.0), shape: Shape::Star, colour: Tint::Red },
        Element::Countdown { ends_at: 3000 },
        Element::Counter { value: 2, of: Some(5) },
        Element::Bar { from: 0.0, to: 1.0, ticks: 300 },
        Element::Prompt { hold: Some((0, 300)) },
        Element::Text(Spot::Centre),
        Element::Fade { from: 0.2, to: 0.5, ticks: 300 },
        Element::Score { holder: Holder::Team(1), value: 3 },
    ]
}

#[test]
fn each_kind_is_drawn_for_its_audience_alone() {
    let mut screen = Screen::new();
    let team = screen.world.player_human(PlayerId::FIRST).unwrap().team;
    let nothing = screen.triangles();
    for element in one_of_each() {
        for (to, is_drawn) in [
            (Audience::All, true),
            (Audience::Team(team), true),
            (Audience::Player(PlayerId::FIRST), true),
            (Audience::Team(team + 1), false),
            (Audience::Player(PlayerId(1)), false),
        ] {
            screen.world.present(to, "it", "Words", element.clone(), None).unwrap();
            assert_eq!(screen.triangles() > nothing, is_drawn, "{element:?} for {to:?}");
            screen.world.withdraw(None, "it", None);
        }
    }
}

#[test]
fn a_flood_is_cut_short_and_running_clocks_allocate_nothing() {
    let mut screen = Screen::new();
    let mut flood = |names: std::ops::Range<u32>| {
        for (name, element) in names.flat_map(|name| one_of_each().map(|element| (name, element))) {
            screen.world.present(Audience::All, &name.to_string(), "Words", element, None).unwrap();
        }
        screen.triangles()
    };
    assert_eq!(flood(0..40), flood(40..110));
    for second in 0..14 {
        screen.run(33);
        let allocations = allocation_counter::measure(|| _ = screen.triangles()).count_total;
        assert!(allocations == 0 || second < 10, "{allocations} after {second} s");
    }
}

#[test]
fn a_cut_scene_takes_the_camera_along_its_shots_and_gives_it_back() {
    let mut screen = Screen::new();
    let (from, to) = (vec3(0.0, 900.0, 0.0), vec3(100.0, 900.0, 0.0));
    let shot = Shot { ticks: 20, from, to, look: Anchor::Place(vec3(50.0, 900.0, 50.0)), ..Shot::default() };
    let scene = CutScene { shots: vec![shot], skippable: true, locks: true };
    screen.world.present(Audience::All, "it", "", Element::Scene(scene), None).unwrap();
    screen.run(10);
    let view = screen.rig.view(&screen.world, 1.0, None);
    assert!(view.is_cut_scene(&screen.world));
    assert!(view.camera.position.distance(from.midpoint(to)) < 0.01 && view.camera.yaw.abs() < 0.001);
    screen.run(11);
    let (view, eye) = (
        screen.rig.view(&screen.world, 1.0, None),
        screen.world.player_human(PlayerId::FIRST).unwrap().eye(),
    );
    assert!(!view.is_cut_scene(&screen.world) && view.camera.position.distance(eye) < 1.0);
}
