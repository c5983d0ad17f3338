//! What to show of a scene.

use oxops_sim::PlayerId;

use crate::{Area, Camera, Colour, Lines, Look};

/// How a camera stands to its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Through the player's eyes: while it lives, its own body is not drawn.
    FirstPerson,
    /// From behind the player, or from where operators have taken its camera.
    ThirdPerson,
    /// From anywhere else.
    Free,
}

/// One picture of a scene. A [`CameraRig`](crate::CameraRig) makes the game's; a frame may hold several.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// Where it is seen from.
    pub camera: Camera,
    /// How far through the last tick it is: 0 shows the world as it was before that tick, 1 as it is.
    pub blend: f32,
    /// Whose view it is.
    pub(crate) player: Option<PlayerId>,
    /// How the camera stands to that player.
    pub sight: Sight,
    /// Whether the player's arms and weapon are drawn in first person.
    pub(crate) show_arms: bool,
    /// The part of the frame that it fills; `None` for all of it.
    pub viewport: Option<Area>,
    /// What shows where there is no sky.
    pub background: Colour,
    /// Lines to draw in the world.
    pub lines: Option<&'a Lines>,
}

impl View<'_> {
    /// The present state, over the whole frame, from a camera that belongs to nobody.
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            blend: 1.0,
            player: None,
            sight: Sight::Free,
            show_arms: false,
            viewport: None,
            background: Colour::BLACK,
            lines: None,
        }
    }

    /// Whose view it is. One that is nobody's counts as the first player's.
    pub fn player(&self) -> PlayerId {
        self.player.unwrap_or(PlayerId::FIRST)
    }
}

/// What the options and the console can change about a scene's look, at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneSwitches {
    /// Which picture is drawn. It follows the renderer's [`Quality`](crate::Quality).
    pub(crate) look: Look,
    /// The sky, which also sets the fog's colour: 1 to 5, or any other for none.
    pub sky: u8,
    /// Whether it is night.
    pub dark: bool,
    /// Whether distant things fade.
    pub fog: bool,
    /// Whether wounds bleed.
    pub blood: bool,
    /// Whether shots and blasts flash, and the screen does at a hit.
    pub flashes: bool,
    /// Whether the player's weapon sways, in the modern look.
    pub sway: bool,
    /// Whether bullets leave streaks.
    pub tracers: bool,
    /// Whether the HUD blacks out the part of the view that is inside a wall.
    pub blindfold: bool,
    /// Whether the modern look leaves out what walls hide. The picture is the same either way.
    pub occlusion: bool,
    /// Whether the modern look draws simpler copies of distant models.
    pub simpler_models: bool,
    /// Draws the edges of blocks instead of their faces.
    pub wireframe: bool,
    /// Draws the axes of models and the outlines of sprites instead of them.
    pub model_axes: bool,
    /// Draws the world's axes through its origin.
    pub world_axes: bool,
}

impl SceneSwitches {
    pub(crate) fn new(look: Look, sky: u8, dark: bool) -> Self {
        Self {
            look,
            sky,
            dark,
            fog: true,
            blood: true,
            flashes: true,
            sway: true,
            tracers: true,
            blindfold: true,
            occlusion: true,
            simpler_models: true,
            wireframe: false,
            model_axes: false,
            world_axes: false,
        }
    }

    pub(crate) fn fog_colour(&self) -> Option<Colour> {
        const BY_SKY: [u32; 6] = [0x000000, 0x405040, 0x101010, 0x001020, 0x201010, 0x402020];
        self.fog.then(|| Colour::hex(BY_SKY.get(usize::from(self.sky)).copied().unwrap_or(BY_SKY[0])))
    }

    /// The brightness of the sky and of models.
    pub(crate) fn grey(&self) -> f32 {
        if self.dark { 0.8 } else { 1.0 }
    }
}
