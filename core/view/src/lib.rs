//! A world in, a frame and sound commands out.
//!
//! The view reads the simulation and never changes it. It knows no back end: all that it makes is the plain
//! data of `oxops_port`.
//!
//! | type | job |
//! | --- | --- |
//! | [`Renderer`] | owns the graphics device, and the buffers in which each frame is built |
//! | [`Scene`] | one mission in 3D: blocks, sky, models, effects, [`Lines`] and crystals |
//! | [`CameraRig`] | follows a player, and gives each frame's [`View`] |
//! | [`Hud`] | sights, panels, messages and fades |
//! | [`Guide`] | a mission's objectives and markers, its own or worked out from its events |
//! | [`Canvas`] | shapes, pictures and text in 2D, for the HUD and for menus |
//! | [`sound`] | what the player hears |
//!
//! Whatever remembers the past is told of every tick, and can then draw any moment within the last one:
//!
//! ```no_run
//! # use oxops_port::graphics::{GraphicsError, Size};
//! # use oxops_sim::{Inputs, PlayerId, World};
//! # use oxops_view::{CameraRig, Hud, Renderer, Scene};
//! # fn play(mut renderer: Renderer, mission: oxops_content::Mission, mut world: World, inputs: Inputs)
//! # -> Result<(), GraphicsError> {
//! let mut scene = Scene::load(&mut renderer, &mission, &world)?;
//! let mut rig = CameraRig::new(&world, PlayerId::FIRST);
//! let mut hud = Hud::new(&mut renderer, &mission);
//!
//! world.step(&inputs);
//! scene.tick(&world);
//! rig.tick(&world);
//! hud.tick(&world, PlayerId::FIRST);
//!
//! let view = rig.view(&world, 0.5, None);
//! renderer.begin(Size::new(1280, 720));
//! scene.draw(&mut renderer, &world, &view);
//! hud.draw(&mut renderer, &scene, &world, &view);
//! renderer.finish()?;
//! # Ok(()) }
//! ```
//!
//! Meshes and textures free themselves when their last holder is dropped. A steady frame allocates nothing.

#![forbid(unsafe_code)]

mod area;
mod art;
mod boxes;
mod camera;
mod canvas;
mod colour;
mod effects;
mod frame;
mod gpu;
mod hud;
mod interface;
mod light;
mod lines;
mod pass;
mod perch;
mod polygon;
mod pose;
mod ragdoll;
mod renderer;
mod rig;
mod scene;
pub mod sound;
mod surface;
mod text;
mod view;
mod viewmodel;
mod widgets;

pub use area::Area;
pub use art::PROP_SCALE;
pub use camera::{Camera, Lens};
pub use canvas::Canvas;
pub use colour::Colour;
pub use gpu::Texture;
pub use hud::{
    Aids, Crosshair, Guide, Hud, HudMode, KeyNames, Mark, ObjectiveLine, draw_progress_sign, draw_sign,
};
pub use interface::Interface;
pub use lines::{Lines, Stroke};
pub use renderer::{FrameStats, Look, Quality, Renderer};
pub use rig::{CameraRig, FreeFlight};
pub use scene::{Cutaway, Scene, SceneLoader};
pub use surface::{Surface, Surfaces};
pub use text::{Label, Symbol, TextStyle, chosen_fonts, find_font};
pub use view::{SceneSwitches, Sight, View};
pub use widgets::WidgetScene;

/// 0 up to 0 and 1 from 1 on, with a gentle start and end in between.
fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
