//! `oxops.widget/1`: widgets on the HUD that can ask, use the camera and draw pictures.

use std::ffi::c_void;

use crate::abi::{self, Bytes};
use crate::export::Offer;
use crate::hud::Canvas;
use crate::logic::Vocabulary;
use crate::{Plugin, Vec3, World, guard};

/// Draws over the HUD. It cannot change play, so it may keep what it likes in itself.
pub trait Widget: Plugin {
    /// Called once a frame, with the number of the player whose screen it is. Online, `words` knows only what the server
    /// has sent: things that are near, scores and what is [published](Vocabulary::published).
    fn draw(&self, world: &World, player: u32, words: &Vocabulary, scene: &Scene, canvas: &mut Canvas);
}

/// What the player sees in one frame.
pub struct Scene(abi::Scene);

/// Where the player looks from. Angles are radians.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// The eye.
    pub position: Vec3,
    /// The way that it faces.
    pub yaw: f32,
    /// How far up it looks.
    pub pitch: f32,
    /// The vertical field of view.
    pub fov: f32,
}

/// A picture to draw. A mission may have 256.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    name: &'a str,
    file: &'a [u8],
}

impl<'a> Picture<'a> {
    /// The one at a path in the game data, such as `data/effect/smoke.dds`.
    pub const fn at(path: &'a str) -> Self {
        Self { name: path, file: &[] }
    }

    /// One of the plugin's own, from the bytes of a PNG or the like. They are read only the first time that the name is
    /// used, so begin that with the plugin's id.
    pub const fn own(name: &'a str, file: &'a [u8]) -> Self {
        Self { name, file }
    }
}

impl Scene {
    /// The camera, between ticks as the picture is.
    pub fn camera(&self) -> Camera {
        let abi::Scene { position, yaw, pitch, fov, .. } = self.0;
        Camera { position, yaw, pitch, fov }
    }

    /// The pixel at which a point appears, which may be off the screen, unless it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<[f32; 2]> {
        let [mut x, mut y] = [0.0; 2];
        // SAFETY: a scene is only ever borrowed, within the call that the host lent it for.
        unsafe { (self.0.project)(self.0.context, point, &mut x, &mut y) }.then_some([x, y])
    }

    /// Stretches a picture over a rectangle of the canvas, multiplied by a colour. It is false if that cannot be read.
    pub fn picture(
        &self,
        picture: Picture,
        [x, y]: [f32; 2],
        [width, height]: [f32; 2],
        colour: u32,
    ) -> bool {
        let (name, file) = (Bytes::text(picture.name), Bytes::new(picture.file));
        // SAFETY: as in `project`.
        unsafe { (self.0.picture)(self.0.context, name, file, x, y, width, height, colour) }
    }
}

#[doc(hidden)]
pub const fn offer<P: Widget>() -> Offer<P> {
    Offer::new(&const { abi::WidgetTable { size: size_of::<abi::WidgetTable>(), draw: draw::<P> } })
}

unsafe extern "C" fn draw<P: Widget>(
    plugin: *mut c_void,
    world: *const abi::World,
    player: u32,
    logic: *const abi::Logic,
    scene: *const abi::Scene,
    canvas: *const abi::Canvas,
) {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        guard::call(plugin, |plugin: &P| {
            plugin.draw(&World(*world), player, &Vocabulary(*logic), &Scene(*scene), &mut Canvas(&*canvas))
        })
    }
}
