//! What `oxops replay --verify`, `oxops sim` and `oxops shot` prove on a desktop, for tests and benchmarks.

use std::sync::Arc;

use anyhow::ensure;
use oxops_frontend::Frontend;
use oxops_frontend::port::clock::Clock;
use oxops_frontend::port::conformance;
use oxops_frontend::port::fonts::MemoryFonts;
use oxops_frontend::port::graphics::Size;
use oxops_game::{Framing, Studio, open_replay};
use oxops_sim::{Dice, Inputs, PlayerInput, Setup, World};
use oxops_view::{Camera, Renderer};
use wasm_bindgen::prelude::*;

use crate::game::thrown;
use crate::platform::Browser;

fn check<T>(settings: &[String], work: impl FnOnce(Frontend) -> anyhow::Result<T>) -> Result<T, JsError> {
    Frontend::new(Browser, &Vec::from_iter(settings.iter().map(String::as_str)))
        .and_then(work)
        .map_err(thrown)
}

/// Plays a recording, and gives its last hash. It fails at the first tick that differs.
#[wasm_bindgen]
pub fn verify(recording: &[u8]) -> Result<String, JsError> {
    check(&[], |frontend| {
        let (_, mut playback) = open_replay(&frontend.library, None, recording, None, Default::default())?;
        while playback.divergence().is_none() && playback.step() {}
        ensure!(playback.divergence().is_none(), "it differs at tick {}", playback.position());
        Ok(format!("{:016x}", playback.world().hash()))
    })
}

/// The milliseconds that so many ticks of a mission take on autopilot, with seed 1.
#[wasm_bindgen(js_name = timeTicks)]
pub fn time_ticks(mission: &str, ticks: u32) -> Result<f64, JsError> {
    check(&[], |frontend| {
        let setup = Setup { dice: Dice::Seeded(1), autopilot: true, ..Setup::default() };
        let mut world = World::new(&frontend.library.load(mission)?.scenario(), setup)?;
        let (inputs, began) = (Inputs::single(PlayerInput::default()), Browser.now());
        for _ in 0..ticks {
            world.step(&inputs);
        }
        Ok((Browser.now() - began).as_secs_f64() * 1000.0)
    })
}

/// The cases of the renderer suite that fail.
#[wasm_bindgen]
pub fn conform() -> Result<Vec<String>, JsError> {
    check(&[], |frontend| {
        let mut graphics = frontend.renderers().open_offscreen(&frontend.config().graphics)?;
        Ok(conformance::run(&mut graphics).iter().map(ToString::to_string).collect())
    })
}

/// Draws the end of a recording of a mission, without fonts. `camera` is empty or as `oxops shot` takes it, and
/// `flags` are that command's.
#[wasm_bindgen]
pub fn shoot(
    mission: &str,
    recording: &[u8],
    settings: Vec<String>,
    flags: Vec<String>,
    camera: &[f32],
    width: u32,
    height: u32,
) -> Result<Vec<u8>, JsError> {
    check(&settings, |frontend| {
        let (library, config) = (&frontend.library, frontend.config());
        let (_, mut playback) =
            open_replay(library, None, recording, Some(mission.as_ref()), Default::default())?;
        let camera = <[f32; 5]>::try_from(camera).ok();
        let camera = camera
            .map(|[x, y, z, yaw, pitch]| Camera::new([x, y, z].into(), yaw.to_radians(), pitch.to_radians()));
        let [third_person, no_hud, radar] =
            ["--third-person", "--no-hud", "--radar"].map(|it| flags.contains(&it.into()));
        let framing = Framing { size: Size::new(width, height), camera, third_person, no_hud, radar };
        let graphics = frontend.renderers().open_offscreen(&config.graphics)?;
        let renderer = Renderer::new(graphics, Arc::<MemoryFonts>::default())?;
        let mut studio =
            Studio::new(renderer, config.clone(), framing, library.load(mission)?, playback.world())?;
        while playback.step() {
            studio.stage.after_tick(playback.world());
        }
        studio.settle(playback.world())?;
        // As `oxops shot` does, it keeps the second frame.
        for _ in 0..2 {
            studio.build_frame(playback.world(), &frontend.plugins);
            studio.renderer.finish()?;
        }
        Ok(studio.renderer.read_pixels()?.rgba)
    })
}
