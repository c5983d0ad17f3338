//! The software renderer, against OpenGL.

use super::compare::{agreement, read};
use crate::support::plugins::user_with;
use crate::support::project;

#[test]
fn a_battle_looks_as_on_opengl_with_any_number_of_threads() {
    let user = user_with(&["software"]);
    let mission = project("tests/conformance/bench/full/mission.mif");
    let shot = |renderer: &str, threads: u32| {
        let flags = format!(
            "--ticks 200 --seed 1 --autopilot --keep-going --size 640x480 --out shot.png \
             --set graphics.look=classic --set graphics.renderer={renderer} --set plugin.software.threads={threads}"
        );
        let arguments = ["shot", mission.to_str().unwrap()].into_iter().chain(flags.split(' '));
        assert_eq!(user.run(arguments).succeeds().summary()["renderer"], renderer);
        read(&user.path("shot.png"))
    };
    let software = shot("software", 1);
    assert!(shot("software", 3) == software);
    let share = agreement(&shot("gl", 1), &software, 8);
    assert!(share > 0.97, "only {share} of the pixels are within 8/255 of OpenGL's");
}
