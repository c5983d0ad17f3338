//! King of the hill, the game mode `hill`: a team scores for each second in which it alone stands on the hill.
//!
//! The rule runs where the world does, and publishes the hill. The widget reads that, on a client too.
//!
//! ```toml
//! [plugin.hill]
//! seconds = 60  # the score that wins
//! ```

#![forbid(unsafe_code)]

use oxops_plugin_sdk::hud::{Align, Canvas};
use oxops_plugin_sdk::logic::{Logic, Vocabulary};
use oxops_plugin_sdk::widget::{Picture, Scene, Widget};
use oxops_plugin_sdk::{Error, Host, Plugin, State, Status, Value, Vec3, World, call, export_plugin};

const RADIUS: f32 = 40.0;
const CROWN: Picture = Picture::own("hill/crown.png", include_bytes!("crown.png"));

/// The state holds the hill's three coordinates.
struct Hill {
    seconds: i64,
}

impl Plugin for Hill {
    const ID: &str = "hill";
    const ABOUT: &str = "The game mode `hill`: hold the middle of any map";

    fn new(host: &Host) -> Result<Self, Error> {
        Ok(Self { seconds: host.setting("seconds")?.unwrap_or(60) })
    }
}

impl Logic for Hill {
    const MODE: Option<&str> = Some("hill");

    fn tick(&self, world: &World, words: &Vocabulary, state: &mut State) -> Result<(), Error> {
        for (name, fields) in words.events().filter(|_| world.status() == Status::Playing) {
            match name.as_str() {
                "start" => begin(words, state)?,
                "timer" if fields.get("name").text() == Some("hill") => {
                    return self.count(world, words, Vec3::new(state.get(0), state.get(1), state.get(2)));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// The hill is half way along the walk from one side to the other.
fn begin(words: &Vocabulary, state: &mut State) -> Result<(), Error> {
    let sides = call!(words, sides())?;
    let starts: Vec<_> = sides.items().iter().filter_map(|side| side.get("starts").items().first()).collect();
    let [home, away] = starts[..] else { return Err("the mission has no starts".into()) };
    let walk = call!(words, route(home, away))?;
    let hill = walk.items().get(walk.items().len() / 2).and_then(Value::point).unwrap_or_default();
    [hill.x, hill.y, hill.z].into_iter().enumerate().for_each(|(index, axis)| state.set(index, axis));
    for side in sides.items() {
        call!(words, set_score(Value::keyed("team", side.get("team")), 0))?;
    }
    call!(words, respawns(true))?;
    call!(words, objective("hill", "Hold the hill"))?;
    call!(words, timer("hill", 1; repeat = true))?;
    publish(words, hill, None)
}

fn publish(words: &Vocabulary, Vec3 { x, y, z }: Vec3, king: Option<i32>) -> Result<(), Error> {
    let king = king.map(|team| team.to_string()).unwrap_or_default();
    call!(words, publish("hill", format!("{x} {y} {z} {king}"))).map(drop)
}

impl Hill {
    fn count(&self, world: &World, words: &Vocabulary, hill: Vec3) -> Result<(), Error> {
        let on_it =
            world.humans().filter(|human| human.is_alive() && (human.position - hill).length() < RADIUS);
        let teams: Vec<_> = on_it.map(|human| human.team).collect();
        let king = teams.first().copied().filter(|first| teams.iter().all(|team| team == first));
        publish(words, hill, king)?;
        let Some(king) = king else { return Ok(()) };
        let team = Value::keyed("team", king);
        call!(words, add_score(&team))?;
        call!(words, sound("beep"; at = hill))?;
        if call!(words, score(&team))?.whole() >= Some(self.seconds) {
            call!(words, win("The hill has been held"; team = king))?;
        }
        Ok(())
    }
}

impl Widget for Hill {
    fn draw(&self, world: &World, player: u32, words: &Vocabulary, scene: &Scene, canvas: &mut Canvas) {
        let published = words.published("hill").unwrap_or_default();
        let numbers: Vec<f32> = published.split(' ').filter_map(|number| number.parse().ok()).collect();
        let [x, y, z, ref king @ ..] = numbers[..] else { return };
        let hill = Vec3::new(x, y, z);
        let Some([x, y]) = scene.project(hill + Vec3::UP * 28.0) else { return };
        let own =
            world.player(player).and_then(|player| world.human(player.human)).map(|human| human.team as f32);
        let colour = match king.first() {
            None => 0xFFFF_FFE0,
            Some(&team) if Some(team) == own => 0x60E0_70FF,
            Some(_) => 0xFF50_40FF,
        };
        let size = canvas.size()[1] / 14.0;
        scene.picture(CROWN, [x - size / 2.0, y - size], [size; 2], colour);
        let metres = (hill - scene.camera().position).length() / 10.0;
        canvas.text([x, y], size / 2.5, Align::Centre, colour, &format!("{metres:.0} m"));
    }
}

export_plugin!(Hill: logic, widget);
