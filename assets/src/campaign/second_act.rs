//! The second act. Its sources are the files in `assets/act2`, which the editor opens. They are packed as they are.

use crate::Pack;

/// The name and the bytes of each mission's description, sidecar, map, points and briefing picture.
macro_rules! missions {
    ($($stem:literal),*) => {
        [$(
            source!($stem, ".mif"),
            source!($stem, ".toml"),
            source!($stem, ".bd1"),
            source!($stem, ".pd1"),
            source!($stem, ".jpg"),
        )*]
    };
}

macro_rules! source {
    ($stem:literal, $extension:literal) => {
        (concat!($stem, $extension), include_bytes!(concat!("../../act2/", $stem, $extension)).as_slice())
    };
}

pub(super) fn add(pack: &mut Pack) {
    let missions = missions!["13-freight", "14-dam", "15-tower", "16-river", "17-mine", "18-summit"];
    for (name, bytes) in missions.into_iter().chain([source!("15-tower-pane", ".png")]) {
        pack.add(format!("addon/free/{name}"), bytes);
    }
}
