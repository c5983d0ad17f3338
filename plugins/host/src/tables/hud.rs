//! HUD widgets.

use std::ffi::c_void;

use glam::vec2;
use oxops_plugin_abi::{self as abi, Bytes};
use oxops_sim::{PlayerId, World};
use oxops_view::{Area, Camera, Canvas, Colour, Lens, TextStyle, WidgetScene};

use super::logic::LogicContext;
use super::world::{inward, outward, show};
use crate::Plugin;

/// The most shapes and bytes of text in one frame.
const MAX_STROKES: usize = 1 << 16;
/// Shapes with a larger measure, in pixels, are left out.
const MAX_PIXELS: f32 = 1e6;
const MAX_TEXT: f32 = 256.0;

struct DrawContext<'a, 'c> {
    plugin: &'a Plugin,
    canvas: &'a mut Canvas<'c>,
    scene: &'a mut WidgetScene,
    strokes: usize,
}

impl Plugin {
    pub(crate) fn draw_hud(
        &self,
        canvas: &mut Canvas,
        scene: &mut WidgetScene,
        world: &World,
        player: PlayerId,
    ) {
        let (Area { width, height, .. }, Camera { position, yaw, pitch, lens, .. }) =
            (canvas.area(), scene.camera);
        let mut context = DrawContext { plugin: self, canvas, scene, strokes: 0 };
        let (context, player) = ((&raw mut context).cast(), player.0.into());
        let canvas = abi::Canvas { context, width, height, fill, line, disc, text };
        if let Some(table) = self.offered.hud {
            // SAFETY: everything that is lent lasts for the call.
            self.call(|plugin| unsafe { (table.draw)(plugin, &show(world), player, &canvas) });
        }
        if let Some(table) = self.offered.widget {
            let fov = if let Lens::Perspective { fov } = lens { fov } else { 0.0 };
            let scene =
                abi::Scene { context, position: outward(position), yaw, pitch, fov, project, picture };
            let mut words = LogicContext::reading(self, world);
            // SAFETY: likewise.
            self.call(|plugin| unsafe {
                (table.draw)(plugin, &show(world), player, &words.logic(), &scene, &canvas)
            });
        }
    }
}

/// The canvas, if a shape with these measures may be drawn. `context` must be that of the call in progress.
unsafe fn canvas<'a>(context: *mut c_void, strokes: usize, measures: &[f32]) -> Option<&'a mut Canvas<'a>> {
    // SAFETY: as the caller promises.
    let context = unsafe { &mut *context.cast::<DrawContext>() };
    context.strokes = context.strokes.saturating_add(strokes);
    if context.strokes > MAX_STROKES {
        context
            .plugin
            .switch_off(&format!("it drew more than {MAX_STROKES} shapes and bytes of text in one frame"));
        return None;
    }
    measures.iter().all(|measure| measure.abs() <= MAX_PIXELS).then_some(&mut *context.canvas)
}

fn paint(colour: u32) -> Colour {
    Colour::hex(colour >> 8).alpha(f32::from(colour as u8) / 255.0)
}

unsafe extern "C" fn fill(context: *mut c_void, x: f32, y: f32, width: f32, height: f32, colour: u32) {
    // SAFETY: the plugin passes the context that it was given.
    if let Some(canvas) = unsafe { canvas(context, 1, &[x, y, width, height]) } {
        canvas.fill(Area::new(x, y, width, height), paint(colour));
    }
}

unsafe extern "C" fn line(context: *mut c_void, x0: f32, y0: f32, x1: f32, y1: f32, width: f32, colour: u32) {
    // SAFETY: as in `fill`.
    if let Some(canvas) = unsafe { canvas(context, 1, &[x0, y0, x1, y1, width]) } {
        canvas.line(vec2(x0, y0), vec2(x1, y1), width, paint(colour));
    }
}

unsafe extern "C" fn disc(context: *mut c_void, x: f32, y: f32, radius: f32, colour: u32) {
    // SAFETY: as in `fill`.
    if let Some(canvas) = unsafe { canvas(context, 1, &[x, y, radius]) } {
        canvas.disc(vec2(x, y), radius, paint(colour));
    }
}

unsafe extern "C" fn text(
    context: *mut c_void,
    x: f32,
    y: f32,
    size: f32,
    align: u32,
    colour: u32,
    text: Bytes,
) -> f32 {
    // SAFETY: as in `fill`.
    let Some(canvas) = (unsafe { canvas(context, text.len, &[x, y, size]) }) else { return 0.0 };
    let style = TextStyle::new(size.clamp(1.0, MAX_TEXT), paint(colour)).shadow();
    let style = match align {
        abi::ALIGN_CENTRE => style.centre(),
        abi::ALIGN_RIGHT => style.right(),
        _ => style,
    };
    // SAFETY: the text lasts for the call.
    canvas.text(vec2(x, y), &unsafe { text.to_text() }, &style).x
}

unsafe extern "C" fn project(context: *mut c_void, point: abi::Vec3, x: *mut f32, y: *mut f32) -> bool {
    // SAFETY: as in `fill`, and the plugin passes room for the pixel.
    unsafe {
        let context = &*context.cast::<DrawContext>();
        let pixel = context.scene.camera.project(inward(point), context.canvas.area());
        pixel.map(|pixel| (x.write(pixel.x), y.write(pixel.y))).is_some()
    }
}

unsafe extern "C" fn picture(
    context: *mut c_void,
    name: Bytes,
    file: Bytes,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    colour: u32,
) -> bool {
    // SAFETY: as in `fill`, and the name and the file last for the call.
    unsafe {
        canvas(context, 1, &[x, y, width, height]).is_some() && {
            let DrawContext { canvas, scene, .. } = &mut *context.cast();
            scene.picture(
                canvas,
                &name.to_text(),
                file.as_slice(),
                Area::new(x, y, width, height),
                paint(colour),
            )
        }
    }
}
