//! `oxops.graphics/1`: renderers.

use std::ffi::c_void;

use oxops_port::graphics::{
    Graphics, GraphicsError, MeshId, PipelineId, PixelSurface, Rect, Resource, Size, TargetDesc, TextureId,
    TextureUpdate,
};

use crate::abi::{self, Buffer, Bytes, bridge};
use crate::export::Offer;
use crate::{Plugin, guard};

/// A renderer, which `graphics.renderer` names by the plugin's id.
pub trait Renderer: Plugin {
    /// Starts it, with the window to show each frame in, if there is one. The host checks every call first.
    fn open(&self, surface: Option<Box<dyn PixelSurface>>) -> Result<Box<dyn Graphics>, GraphicsError>;
}

type Device = Box<dyn Graphics>;

struct Window(abi::Surface);

impl PixelSurface for Window {
    fn show(&mut self, size: Size, rgba: &[u8]) -> Result<(), GraphicsError> {
        // SAFETY: the surface is ours until it is released, and cannot leave its thread.
        bridge::graphics_result(|error| unsafe {
            (self.0.show)(self.0.context, size.into(), Bytes::new(rgba), error)
        })
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        // SAFETY: this is its last use.
        unsafe { (self.0.release)(self.0.context) }
    }
}

#[doc(hidden)]
pub const fn offer<P: Renderer>() -> Offer<P> {
    Offer::new(
        &const {
            abi::GraphicsTable {
                size: size_of::<abi::GraphicsTable>(),
                open: open::<P>,
                info,
                create_mesh,
                create_texture,
                create_target,
                update_texture,
                create_pipeline,
                destroy,
                render,
                read_pixels,
                close: guard::free::<Device>,
            }
        },
    )
}

unsafe extern "C" fn open<P: Renderer>(
    plugin: *mut c_void,
    surface: *const abi::Surface,
    device: *mut *mut c_void,
    error: *mut Buffer,
) -> u32 {
    // SAFETY: the host passes our instance, gives us the surface, and lends the rest for this call.
    unsafe {
        let surface = surface.as_ref().map(|surface| Box::new(Window(*surface)) as _);
        let code = guard::call(plugin, |renderer: &P| {
            let opened =
                renderer.open(surface).map(|opened| *device = guard::new_device::<P, Device>(plugin, opened));
            Some(bridge::graphics_code(opened, error))
        });
        // The host closes whatever is said to have opened, even after a panic.
        code.unwrap_or(abi::GRAPHICS_FAILED)
    }
}

/// Calls the renderer. `device` must come from `open`, and `error` be on loan.
unsafe fn call(
    device: *mut c_void,
    error: *mut Buffer,
    body: impl FnOnce(&mut Device) -> Result<(), GraphicsError>,
) -> u32 {
    // SAFETY: as the caller promises.
    unsafe { guard::call_device(device, |graphics| bridge::graphics_code(body(graphics), error)) }
}

unsafe extern "C" fn info(device: *mut c_void, abilities: *mut abi::Abilities, name: *mut Buffer) {
    // SAFETY: the host passes a device from `open`, and lends the rest for this call.
    unsafe {
        guard::call_device(device, |graphics: &mut Device| {
            let info = graphics.info();
            *abilities = abi::Abilities {
                max_texture_size: info.max_texture_size,
                max_texture_layers: info.max_texture_layers,
                runs_shaders: info.runs_shaders,
                is_software: info.is_software,
            };
            Buffer::append(name, info.device.as_bytes());
        });
    }
}

unsafe extern "C" fn create_mesh(
    device: *mut c_void,
    mesh: *const abi::Mesh,
    handle: *mut u64,
    error: *mut Buffer,
) -> u32 {
    // SAFETY: as in `info`.
    unsafe {
        call(device, error, |graphics| graphics.create_mesh(&(*mesh).to_port()).map(|id| *handle = id.0))
    }
}

unsafe extern "C" fn create_texture(
    device: *mut c_void,
    texture: *const abi::Texture,
    handle: *mut u64,
    error: *mut Buffer,
) -> u32 {
    // SAFETY: as in `info`.
    unsafe {
        call(device, error, |graphics| {
            graphics
                .create_texture(&(*texture).to_port().ok_or_else(bridge::indescribable)?)
                .map(|id| *handle = id.0)
        })
    }
}

unsafe extern "C" fn create_target(
    device: *mut c_void,
    size: abi::Size,
    layers: u32,
    samples: u32,
    handle: *mut u64,
    error: *mut Buffer,
) -> u32 {
    let desc = TargetDesc { size: size.into(), layers, samples };
    // SAFETY: as in `info`.
    unsafe { call(device, error, |graphics| graphics.create_target(&desc).map(|id| *handle = id.0)) }
}

unsafe extern "C" fn update_texture(
    device: *mut c_void,
    handle: u64,
    layer: u32,
    area: abi::Rect,
    rgba: Bytes,
    error: *mut Buffer,
) -> u32 {
    let area = Rect { x: area.x, y: area.y, size: area.size.into() };
    // SAFETY: as in `info`.
    unsafe {
        let update = TextureUpdate { layer, area, rgba: rgba.as_slice() };
        call(device, error, |graphics| graphics.update_texture(TextureId(handle), &update))
    }
}

unsafe extern "C" fn create_pipeline(
    device: *mut c_void,
    pipeline: *const abi::Pipeline,
    handle: *mut u64,
    error: *mut Buffer,
) -> u32 {
    // SAFETY: as in `info`.
    unsafe {
        call(device, error, |graphics| {
            let created = (*pipeline).as_port(|desc| graphics.create_pipeline(desc));
            created.ok_or_else(bridge::indescribable)?.map(|id| *handle = id.0)
        })
    }
}

unsafe extern "C" fn destroy(device: *mut c_void, kind: u32, handle: u64) {
    let resource = match kind {
        abi::RESOURCE_MESH => Resource::Mesh(MeshId(handle)),
        abi::RESOURCE_TEXTURE => Resource::Texture(TextureId(handle)),
        abi::RESOURCE_PIPELINE => Resource::Pipeline(PipelineId(handle)),
        _ => return,
    };
    // SAFETY: as in `info`.
    unsafe { guard::call_device(device, |graphics: &mut Device| graphics.destroy(resource)) }
}

unsafe extern "C" fn render(device: *mut c_void, frame: *const abi::Frame, error: *mut Buffer) -> u32 {
    // SAFETY: as in `info`.
    unsafe { call(device, error, |graphics| graphics.render(&(*frame).to_port())) }
}

unsafe extern "C" fn read_pixels(
    device: *mut c_void,
    size: *mut abi::Size,
    rgba: *mut Buffer,
    error: *mut Buffer,
) -> u32 {
    // SAFETY: as in `info`.
    unsafe {
        call(device, error, |graphics| {
            let pixels = graphics.read_pixels()?;
            *size = pixels.size.into();
            Buffer::append(rgba, &pixels.rgba).then_some(()).ok_or(GraphicsError::OutOfMemory)
        })
    }
}
