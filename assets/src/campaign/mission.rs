//! A mission, and the classic files that it becomes.

use oxops_formats::mif::{self, MissionFile};
use oxops_formats::msg::{self, MessageFile};
use oxops_formats::pd1::{self, PointFile};

use super::script::Script;
use crate::Pack;
use crate::maps::{Place, Plan};

/// The widest line that a briefing shows.
const BRIEFING_COLUMNS: usize = 48;

/// The sky, and whether the mission is dark.
#[derive(Debug, Clone, Copy)]
pub(super) enum Hour {
    Day,
    Overcast,
    Night,
    Dusk,
    Sunset,
}

pub(super) struct Mission {
    /// For the menu.
    pub(super) title: &'static str,
    /// For the briefing and the result.
    pub(super) subtitle: &'static str,
    pub(super) place: Place,
    pub(super) hour: Hour,
    /// Paragraphs, which are wrapped to fit. A mission without any gets no plan either.
    pub(super) briefing: &'static [&'static str],
    pub(super) script: Script,
}

impl Mission {
    /// Adds `STEM.mif` and the files that it names. Its sidecar is `sidecar` and the lamps that burn at its hour.
    pub(super) fn add(&self, pack: &mut Pack, stem: &str, sidecar: &str) {
        let (map, script) = (self.place.build(), &self.script);
        let classic_path = |path: &str| format!("./{path}").replace('/', "\\");
        let mut description =
            MissionFile::new(self.title, &classic_path(&map.path()), &classic_path(&format!("{stem}.pd1")));
        description.long_name = self.subtitle.into();
        description.sky = self.hour as u8 + 1;
        description.dark = matches!(self.hour, Hour::Night);
        // Without it a human's chest passes through sills and the rims of low walls.
        description.extra_collision = true;
        description.pictures[0] = Some(classic_path("data/briefing/np.bmp"));
        if !self.briefing.is_empty() {
            let mut plan = Plan::new(&map);
            script.goals.iter().zip('A'..).for_each(|(goal, letter)| plan.goal(goal.position, letter));
            plan.start(script.start.position, script.start.yaw);
            pack.add(format!("{stem}.bmp"), plan.bmp());
            description.pictures[0] = Some(classic_path(&format!("{stem}.bmp")));
            description.briefing =
                self.briefing.iter().map(|paragraph| wrap(paragraph)).collect::<Vec<_>>().join("\n");
        }

        let is_dim = matches!(self.hour, Hour::Night | Hour::Dusk);
        let lamps = map.lamps.iter().filter(|lamp| lamp.is_indoors || is_dim);
        let strength = |is_indoors| if is_indoors { 1 } else { 2 };
        let lamps: String = lamps
            .map(|it| {
                format!("\n[[lamp]]\nposition = {}\nstrength = {}\n", it.position, strength(it.is_indoors))
            })
            .collect();
        if !(sidecar.is_empty() && lamps.is_empty()) {
            pack.add(format!("{stem}.toml"), [sidecar, &lamps].concat().trim_start());
        }

        let points = PointFile { points: script.points.clone(), ..PointFile::default() };
        let mut add = |extension: &str, bytes: oxops_formats::Result<Vec<u8>>| {
            pack.add(
                format!("{stem}.{extension}"),
                bytes.unwrap_or_else(|error| panic!("{stem}.{extension}: {error}")),
            );
        };
        add("mif", mif::write(&description));
        add("pd1", pd1::write(&points));
        if !script.messages.is_empty() {
            add("msg", msg::write(&MessageFile::new(script.messages.iter().copied())));
        }
    }
}

/// Breaks a paragraph into lines, each with its ending.
fn wrap(paragraph: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= BRIEFING_COLUMNS => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n") + "\n"
}
