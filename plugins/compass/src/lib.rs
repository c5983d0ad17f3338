//! A compass along the top of the screen, with marks that the player sets from the console.
//!
//! `mark NAME` remembers where the player stands, and the compass then shows the way and the distance there.
//! `unmark NAME` forgets one mark, and `unmark` all. Marks are dropped when the mission's clock starts over.
//!
//! ```toml
//! [plugin.compass]
//! span = 150  # the degrees that the strip covers, from 30 to 360
//! ```

#![forbid(unsafe_code)]

use std::sync::{Mutex, MutexGuard, PoisonError};

use oxops_plugin_sdk::console::Console;
use oxops_plugin_sdk::hud::{Align, Canvas, Hud};
use oxops_plugin_sdk::{Commands, Error, Host, Human, Plugin, Vec3, World, export_plugin};

const POINTS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const DEGREES_A_NOTCH: usize = 15;
const METRES_A_UNIT: f32 = 0.09;
const MAX_MARKS: usize = 8;
const MAX_NAME: usize = 16;
const PANEL: u32 = 0x0D11_1780;
const TEXT: u32 = 0xECEA_E4FF;
const AMBER: u32 = 0xFFB3_47FF;
const GREEN: u32 = 0x7CE0_8AFF;

struct Compass {
    span_deg: f32,
    marks: Mutex<Vec<Mark>>,
}

struct Mark {
    name: String,
    place: Vec3,
    made_at: u32,
}

impl Plugin for Compass {
    const ID: &str = "compass";
    const ABOUT: &str = "A compass on the HUD; `mark NAME` on the console shows the way back to a place";

    fn new(host: &Host) -> Result<Self, Error> {
        let span_deg = host.setting("span")?.unwrap_or(150.0);
        if !(30.0..=360.0).contains(&span_deg) {
            return Err(format!("`span` takes 30 to 360 degrees, not {span_deg}").into());
        }
        Ok(Self { span_deg, marks: Mutex::default() })
    }
}

impl Compass {
    /// The marks, less those from a later time than the world's, which belong to another game.
    fn marks(&self, world: &World) -> MutexGuard<'_, Vec<Mark>> {
        let mut marks = self.marks.lock().unwrap_or_else(PoisonError::into_inner);
        marks.retain(|mark| mark.made_at <= world.tick());
        marks
    }
}

fn human_of(world: &World, player: u32) -> Option<Human> {
    world.human(world.player(player)?.human)
}

impl Hud for Compass {
    fn draw(&self, world: &World, player: u32, canvas: &mut Canvas) {
        let Some(me) = human_of(world, player).filter(Human::is_alive) else { return };
        let [width, height] = canvas.size();
        let (unit, centre) = (height / 480.0, width / 2.0);
        let (reach, top) = (130.0 * unit, 8.0 * unit);
        // From -1 at the strip's left end to 1 at its right.
        let along = |bearing_deg: f32| {
            ((bearing_deg - me.yaw.to_degrees() + 180.0).rem_euclid(360.0) - 180.0) / (self.span_deg / 2.0)
        };

        canvas.fill([centre - reach - 10.0 * unit, top], [2.0 * reach + 20.0 * unit, 20.0 * unit], PANEL);
        for degrees in (0..360).step_by(DEGREES_A_NOTCH).filter(|&degrees| along(degrees as f32).abs() <= 1.0)
        {
            let x = centre + reach * along(degrees as f32);
            if degrees % 45 == 0 {
                let colour = if degrees == 0 { AMBER } else { TEXT };
                canvas.text([x, top + 2.0 * unit], 12.0 * unit, Align::Centre, colour, POINTS[degrees / 45]);
            } else {
                canvas.line([x, top + 7.0 * unit], [x, top + 13.0 * unit], unit, TEXT);
            }
        }
        canvas.line([centre, top - 3.0 * unit], [centre, top + 2.0 * unit], 2.0 * unit, AMBER);

        for (row, mark) in self.marks(world).iter().enumerate() {
            let offset = mark.place - me.position;
            let x = centre + reach * along(world.bearing(offset).to_degrees()).clamp(-1.0, 1.0);
            let label = format!("{} {:.0} m", mark.name, offset.length() * METRES_A_UNIT);
            canvas.disc([x, top + 20.0 * unit], 3.0 * unit, GREEN);
            canvas.text(
                [x, top + (24.0 + 11.0 * row as f32) * unit],
                10.0 * unit,
                Align::Centre,
                GREEN,
                &label,
            );
        }
    }
}

impl Console for Compass {
    const COMMANDS: &[&str] = &["mark", "unmark"];

    fn run(&self, command: &str, name: &str, world: &World, _: &mut Commands) -> String {
        let mut marks = self.marks(world);
        let known = marks.iter().position(|mark| mark.name == name);
        match (command, human_of(world, 0)) {
            ("unmark", _) if name.is_empty() => format!("forgot {} marks", marks.drain(..).count()),
            ("unmark", _) => known.map_or_else(
                || format!("there is no mark `{name}`"),
                |place| format!("forgot `{}`", marks.remove(place).name),
            ),
            (_, None) => "there is no player to mark the place of".into(),
            _ if !(1..=MAX_NAME).contains(&name.chars().count()) => {
                format!("give a name of up to {MAX_NAME} letters, as in `mark exit`")
            }
            _ if known.is_none() && marks.len() == MAX_MARKS => {
                format!("there are {MAX_MARKS} marks already: `unmark` one")
            }
            (_, Some(me)) => {
                marks.retain(|mark| mark.name != name);
                marks.push(Mark { name: name.into(), place: me.position, made_at: world.tick() });
                format!("marked `{name}`")
            }
        }
    }
}

export_plugin!(Compass: hud, console);
