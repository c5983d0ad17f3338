//! The maps of X Operations Online: a folder with `temp.bd1`, `temp.pd1` and `temp.txt`, and no description.
//!
//! Such a map goes by the path of its points, as a mission goes by that of its description.

use std::path::Path;

use super::Library;
use super::home::Home;
use crate::{MissionEntry, Source, path};

const POINTS: &str = "temp.pd1";
const MAP: &str = "temp.bd1";
const BRIEFING: &str = "temp.txt";

/// Whether a file has the name of such a map's points.
pub(crate) fn is_points(file: &str) -> bool {
    file.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(POINTS))
}

/// Whether the names in a folder are those of such a map. Add-ons often call their maps and points the same.
pub(super) fn is_among<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    [POINTS, MAP, BRIEFING].iter().all(|wanted| names.clone().any(|name| name.eq_ignore_ascii_case(wanted)))
        && !names.clone().any(|name| path::has_extension(name, "mif"))
}

/// What the map with an id is called: as its folder is.
pub(super) fn name_in(id: &str) -> &str {
    id.rsplit(['/', '\\']).nth(1).filter(|name| !name.is_empty()).unwrap_or(path::stem(POINTS))
}

pub(super) fn entry(home: &Home) -> MissionEntry {
    let id = home.describe();
    let name = name_in(&id).to_owned();
    MissionEntry { title: name.clone(), name, id, source: Source::Addon, needs_unpacking: false }
}

/// The paths by which its layers find its blocks and its points.
pub(super) fn files(home: &Home) -> [String; 2] {
    let points = home.path_in_game();
    [path::join(path::split(&points).0, MAP), points]
}

impl Library {
    /// The points of the map that a path of the user's names: by its folder, or by any of its three files.
    pub(crate) fn online_map_at(&self, place: &Path) -> Option<Home> {
        let name = place.file_name().unwrap_or_default();
        let is_file = [POINTS, MAP, BRIEFING].iter().any(|file| name.eq_ignore_ascii_case(file));
        let folder = self
            .file_system
            .locate(&Path::new(".").join(if is_file { place.parent()? } else { place }))
            .ok()?;
        let entries = self.file_system.folder(&folder).list("").ok()?;
        let find = |wanted| entries.iter().find(|entry| entry.name.eq_ignore_ascii_case(wanted));
        self.home_of(&folder.join(&find(MAP).and(find(POINTS))?.name)).ok()
    }
}
