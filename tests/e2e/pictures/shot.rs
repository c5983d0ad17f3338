//! `oxops shot` itself: its figures, its settings and its refusals.

use std::path::Path;

use oxops_formats::picture::Picture;

use super::compare::{agreement, read};
use crate::support::{Finished, User, free_library, project};

const CASE: &str = "tests/pictures/openxops/blocks-above";
const FROM_ABOVE: &str = "--size 320x240 --camera 24.2,26.38,-29.69,-38,-35";

fn shot(user: &User, mission: &Path, flags: &str) -> Finished {
    user.run(
        ["shot", &mission.to_string_lossy(), "--out", "shot.png"].into_iter().chain(flags.split_whitespace()),
    )
}

fn picture(mission: &Path, flags: &str) -> Picture {
    let user = User::new();
    assert_eq!(shot(&user, mission, flags).succeeds().stderr, "");
    read(&user.path("shot.png"))
}

#[test]
fn a_full_mission_takes_few_draws_with_its_hud() {
    let mission = project("tests/conformance/bench/full/mission.mif");
    let flags = "--ticks 200 --seed 1 --autopilot --keep-going --size 320x240";
    for (look, most) in [("classic", 100), ("modern", 150)] {
        let flags = format!("{flags} --set graphics.look={look}");
        let report = shot(&User::new(), &mission, &flags).succeeds().summary();
        assert!((10..=most).contains(&report["draw_calls"].as_u64().unwrap()), "{report}");
        assert!(report["triangles"].as_u64().unwrap() > 1000, "{report}");
    }
}

#[test]
fn quality_settings_refine_the_picture_and_do_not_move_it() {
    let mission = project(CASE).join("mission.mif");
    let plain = picture(&mission, FROM_ABOVE);
    for setting in ["msaa=4", "render_scale=0.5", "render_scale=2"] {
        let other = picture(&mission, &format!("{FROM_ABOVE} --set graphics.{setting}"));
        assert!(agreement(&plain, &other, 0) < 0.999, "{setting} changes nothing");
        assert!(agreement(&plain, &other, 40) > 0.93, "{setting} draws something else");
    }
}

#[test]
fn a_missing_texture_gets_a_stand_in_and_one_warning() {
    let user = User::new();
    for name in ["mission.mif", "map.bd1", "points.pd1", "floor.bmp", "tile2.bmp"] {
        user.write(name, std::fs::read(project(CASE).join(name)).unwrap());
    }
    let finished = shot(&user, &user.path("mission.mif"), FROM_ABOVE).succeeds();
    assert_eq!(finished.stderr.lines().map(|line| line.contains("tile.bmp")).collect::<Vec<_>>(), [true]);

    // The stand-in is the free picture of that name, which a mod can replace.
    let with_free_tiles = read(&user.path("shot.png"));
    user.write("game/data/texture/tile.bmp", free_library().layers().read("data/texture/grass.bmp").unwrap());
    shot(&user, &user.path("mission.mif"), &format!("{FROM_ABOVE} --data game")).succeeds();
    assert!((0.5..0.99).contains(&agreement(&read(&user.path("shot.png")), &with_free_tiles, 8)));
}

#[test]
fn wrong_flags_and_places_are_refused() {
    let (user, mission) = (User::new(), project(CASE).join("mission.mif"));
    for flags in [
        "--size 0x10",
        "--size 640",
        "--size 99999x2",
        "--camera 1,2,3",
        "--camera 0,0,0,0,nan",
        "--frames 0",
    ] {
        let finished = shot(&user, &mission, flags);
        assert!(finished.status == Some(2) && finished.stderr.contains(&flags[..6]), "{finished:#?}");
    }
    user.run(["shot", &mission.to_string_lossy(), "--out", "nowhere/shot.png"])
        .is_refused_with(&["nowhere/shot.png"]);
}
