//! The folders of `tests/pictures`, drawn by `oxops shot`.

use std::path::Path;

use oxops_formats::picture::{self, Picture};

use super::compare::{agreement, read, wrong_pixels};
use crate::support::child::ONLY_GLES;
use crate::support::{Finished, User, accepting, entries, project};

const MAX_WRONG_PIXELS: usize = 40;
/// The renderers agree within this much a channel, on this share of the pixels.
const AGREEMENT: (u8, f64) = (2, 0.995);

fn draw(case: &Path, api: &str) -> Picture {
    let user = User::new();
    let (renderer, variables) = if api == "gles" { ("gl", &ONLY_GLES[..]) } else { (api, &[][..]) };
    let mut command =
        user.command(["shot", "--out", "found.png", "--set", &format!("graphics.renderer={renderer}")]);
    command.arg(case.join("mission.mif")).arg("--data").arg(project("tests/pictures/game"));
    command.args(["--set", "graphics.look=classic"]).envs(variables.iter().copied());
    command.args(std::fs::read_to_string(case.join("args")).unwrap().split_whitespace());
    if case.join("input.txt").exists() {
        command.arg("--input").arg(case.join("input.txt"));
    }
    // Fonts differ between machines, so these runs have none, and write in the picture font.
    let no_fonts = format!("<fontconfig><dir>{}</dir></fontconfig>", user.path("fonts").display());
    command.env("FONTCONFIG_FILE", user.write("fonts.conf", no_fonts));

    let finished = Finished::from(command.output().unwrap()).succeeds();
    assert!(finished.stderr.lines().all(|line| line.contains("no fonts")), "{finished:#?}");
    assert_eq!(finished.summary()["renderer"], renderer);
    read(&user.path("found.png"))
}

fn faults(case: &Path, may_rewrite: bool) -> Vec<String> {
    let (name, stored) = (case.file_name().unwrap().to_string_lossy(), case.join("expected.png"));
    let found = ["gl", "vulkan", "gles"].map(|renderer| (renderer, draw(case, renderer)));
    if may_rewrite {
        std::fs::write(&stored, picture::write_png(&found[0].1).unwrap()).unwrap();
    }
    let (expected, mut faults) = (read(&stored), Vec::new());
    for (renderer, picture) in &found {
        let wrong = wrong_pixels(&expected, picture);
        if wrong > MAX_WRONG_PIXELS {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{renderer}.png"));
            std::fs::write(&kept, picture::write_png(picture).unwrap()).unwrap();
            faults.push(format!("{name} on {renderer}: {wrong} wrong pixels in {}", kept.display()));
        }
    }
    for (renderer, picture) in &found[1..] {
        let share = agreement(&found[0].1, picture, AGREEMENT.0);
        if share < AGREEMENT.1 {
            faults.push(format!("{name}: gl and {renderer} agree on {:.2}% of the pixels", 100.0 * share));
        }
    }
    faults
}

fn check(group: &str, at_least: usize, may_rewrite: bool) {
    let cases = entries(&project("tests/pictures").join(group));
    assert!(cases.len() >= at_least, "{cases:?}");
    let faults: Vec<_> = cases.iter().flat_map(|case| faults(case, may_rewrite)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn both_renderers_draw_what_openxops_drew() {
    check("openxops", 18, false);
}

#[test]
fn both_renderers_draw_our_stored_pictures() {
    check("stored", 6, accepting());
}
