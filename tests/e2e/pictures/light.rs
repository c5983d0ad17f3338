//! The light of the modern look, as the renderers show it.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec3};
use oxops_content::Crystal;
use oxops_formats::bd1::Block;
use oxops_formats::picture::Picture;
use oxops_sim::{Buttons, Command, Inputs, PlayerInput};
use oxops_view::{Area, Camera, Look, View};

use super::compare::{agreement, distance, read};
use super::studio::{SIZE, Studio, on_both_renderers, with_sidecar};
use crate::support::Finished;
use crate::support::child::ONLY_GLES;
use crate::support::plugins::user_with;

const GREY: [u8; 4] = [150, 150, 150, 255];
const GROUND: Block = Block::cuboid([-200.0, -10.0, -200.0], [200.0, 0.0, 200.0], 0);
/// Low over +X.
const SUN: &str = "[sun]\nyaw = 90\npitch = 30\nstrength = 1\n";
const OUT_OF_SIGHT: Vec3 = vec3(0.0, 0.0, 190.0);

fn place_human(studio: &mut Studio, position: Vec3) {
    studio.step(&Inputs { commands: vec![Command::Place { human: 0, position }], ..Inputs::default() });
}

fn from_above() -> Camera {
    Camera::new(Vec3::Y * 90.0, 0.0, -FRAC_PI_2)
}

/// How green a point is in a picture taken [`from_above`].
fn brightness(picture: &Picture, point: Vec3) -> u8 {
    let pixel = from_above().project(point, Area::from(SIZE)).unwrap();
    picture.pixel(pixel.x as u32, pixel.y as u32)[1]
}

#[test]
fn a_human_casts_a_shadow_away_from_the_sidecars_sun_and_its_shot_lights_the_ground() {
    with_sidecar(SUN, &[GROUND], &[GREY], |studio| {
        studio.set_look(Look::Modern);
        place_human(studio, Vec3::ZERO);
        let picture = studio.draw(&View::new(from_above()));
        let [shaded, sunlit] = [-21.0, 21.0].map(|x| brightness(&picture, Vec3::X * x));
        assert!(shaded + 25 < sunlit, "{shaded} and {sunlit} on {}", studio.renderer_id());

        let commands = vec![Command::GiveWeapon { human: 0, slot: 1, kind: 1, rounds: 90 }];
        studio.step(&Inputs { commands, ..Inputs::default() });
        let brightest = |studio: &mut Studio| {
            let ticks = (0..30).map(|_| {
                studio
                    .step(&Inputs::single(PlayerInput { buttons: Buttons::FIRE, ..PlayerInput::default() }));
                brightness(&studio.draw(&View::new(from_above())), Vec3::X * -21.0)
            });
            ticks.max().unwrap()
        };
        assert!(brightest(studio) > shaded + 10);
        studio.scene.switches.flashes = false;
        assert!(brightest(studio) < sunlit);
    });
}

#[test]
fn the_shadow_of_a_moving_block_goes_with_it() {
    let sidecar =
        format!("{SUN}[group.gate]\nblocks = [1]\nslide = [0, 0, 60]\nseconds = 0.3\nopen_after = 0.3");
    let gate = Block::cuboid([0.0, 0.0, -45.0], [4.0, 30.0, -15.0], 0);
    with_sidecar(&sidecar, &[GROUND, gate], &[GREY], |studio| {
        studio.set_look(Look::Modern);
        let [closed, open] = [1, 40].map(|ticks| {
            (0..ticks).for_each(|_| studio.step(&Inputs::default()));
            let picture = studio.draw(&View::new(from_above()));
            [-30.0, 30.0].map(|z| brightness(&picture, vec3(-25.0, 0.0, z)))
        });
        assert!(closed[0] + 25 < closed[1] && open[1] + 25 < open[0], "{closed:?}, then {open:?}");
    });
}

#[test]
fn an_enemy_in_the_darkest_corner_is_no_harder_to_see_than_in_the_classic_look() {
    let walls = [
        [-60.0, -60.0, -50.0, 60.0],
        [50.0, -60.0, 60.0, 60.0],
        [-50.0, -60.0, 50.0, -50.0],
        [-50.0, 50.0, 50.0, 60.0],
    ];
    let mut blocks =
        walls.map(|[x, z, east, north]| Block::cuboid([x, 0.0, z], [east, 40.0, north], 0)).to_vec();
    blocks.extend([GROUND, Block::cuboid([-60.0, 40.0, -60.0], [60.0, 50.0, 60.0], 0)]);
    on_both_renderers(&blocks, &[GREY], |studio| {
        for dark in [true, false] {
            (studio.scene.switches.sky, studio.scene.switches.dark) = (3, dark);
            let [classic, modern] = [Look::Classic, Look::Modern].map(|look| {
                studio.set_look(look);
                let in_corner = |(x, z): (f32, f32)| {
                    let view = View::new(Camera::new(vec3(10.0 * x, 15.0, 10.0 * z), x.atan2(z), -0.1));
                    let [empty, manned] = [OUT_OF_SIGHT, vec3(44.0 * x, 0.0, 44.0 * z)].map(|position| {
                        place_human(studio, position);
                        studio.draw(&view)
                    });
                    empty
                        .pixels()
                        .iter()
                        .zip(manned.pixels())
                        .map(|(a, b)| u32::from(distance(*a, *b)))
                        .sum::<u32>()
                };
                [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(in_corner).into_iter().min().unwrap()
            });
            assert!(classic > 2000 && modern >= classic, "{modern} against {classic}, dark: {dark}");
        }
    });
}

#[test]
fn a_crystal_shows_the_human_behind_it() {
    on_both_renderers(&[GROUND], &[GREY], |studio| {
        studio
            .scene
            .crystals
            .push(Crystal { absorption: 0.0, ..Crystal::new([0.0, 15.0, 0.0], [60.0, 30.0, 4.0]) });
        let view = View::new(Camera::new(vec3(0.0, 12.0, -20.0), 0.0, 0.0));
        let [classic, modern] = [Look::Classic, Look::Modern].map(|look| {
            studio.set_look(look);
            let [empty, manned] = [Vec3::Z * -100.0, Vec3::Z * 15.0].map(|position| {
                place_human(studio, position);
                studio.draw(&view)
            });
            1.0 - agreement(&empty, &manned, 8)
        });
        assert!(classic == 0.0 && modern > 0.02, "{classic} and {modern} of the pixels changed");
    });
}

#[test]
fn all_renderers_show_the_same_light() {
    let user = user_with(&["software"]);
    for (mission, view) in [("02-assault", "--third-person"), ("10-finale", "")] {
        let shot = |renderer: &str, variables: &[(&str, &str)]| {
            let words = format!(
                "shot {mission} --out shot.png --size 480x270 --ticks 150 --seed 1 --autopilot --keep-going \
                 --set game.hud=none --set graphics.renderer={renderer} {view}"
            );
            let mut command = user.command(words.split_whitespace());
            Finished::from(command.envs(variables.iter().copied()).output().unwrap()).succeeds();
            read(&user.path("shot.png"))
        };
        let gl = shot("gl", &[]);
        for (name, picture, tolerance, least) in [
            ("Vulkan", shot("vulkan", &[]), 4, 0.99),
            ("OpenGL ES", shot("gl", &ONLY_GLES), 4, 0.99),
            ("software", shot("software", &[]), 24, 0.9),
        ] {
            let share = agreement(&gl, &picture, tolerance);
            assert!(share >= least, "{mission}: {name} agrees with OpenGL on {share} of the pixels");
        }
    }
}
