//! Renderers.

use std::ffi::c_void;
use std::sync::Arc;

use oxops_plugin_abi::{self as abi, Buffer, Bytes, bridge};
use oxops_port::graphics::{
    Frame, Graphics, GraphicsError, GraphicsInfo, MeshDesc, MeshId, PipelineDesc, PipelineId, PixelSurface,
    Pixels, Resource, Size, TargetDesc, TextureDesc, TextureId, TextureUpdate, Validated,
};

use crate::Plugin;

/// A renderer of a plugin's. Once that is switched off, its device is lost.
struct Renderer {
    plugin: Arc<Plugin>,
    table: abi::GraphicsTable,
    device: *mut c_void,
    last_size: Size,
}

impl Plugin {
    /// Starts its renderer, with the window to show each frame in, if there is one.
    pub fn open_graphics(
        self: &Arc<Self>,
        surface: Option<Box<dyn PixelSurface>>,
    ) -> Result<Validated, GraphicsError> {
        let missing = || GraphicsError::Unavailable(format!("the plugin `{}` is no renderer", self.id()));
        let (table, mut device) = (self.offered.graphics.ok_or_else(missing)?, std::ptr::null_mut());
        // It is made within the call, so that it is closed even if the plugin is switched off meanwhile.
        let opened = self.call(|plugin| {
            let surface = surface.map(|surface| abi::Surface {
                context: Box::into_raw(Box::new(surface)).cast(),
                show,
                release,
            });
            let surface = surface.as_ref().map_or(std::ptr::null(), std::ptr::from_ref);
            // SAFETY: the surface is the plugin's until it releases it, and the rest lasts for the call.
            bridge::graphics_result(|error| unsafe { (table.open)(plugin, surface, &mut device, error) })
                .map(|()| Renderer { plugin: self.clone(), table, device, last_size: Size::default() })
        });
        let graphics = Validated::new(Box::new(opened.unwrap_or_else(|| Err(self.lost()))?));
        self.failure().map_or(Ok(graphics), |_| Err(self.lost()))
    }

    fn lost(&self) -> GraphicsError {
        GraphicsError::DeviceLost(self.why_off())
    }
}

impl Renderer {
    fn call(&self, call: impl FnOnce(*mut Buffer) -> u32) -> Result<(), GraphicsError> {
        self.plugin.call(|_| bridge::graphics_result(call)).unwrap_or_else(|| Err(self.plugin.lost()))
    }

    fn require(&self, holds: bool, breach: &str) -> Result<(), GraphicsError> {
        if holds {
            return Ok(());
        }
        self.plugin.switch_off(breach);
        Err(self.plugin.lost())
    }

    fn create(&self, call: impl FnOnce(*mut u64, *mut Buffer) -> u32) -> Result<u64, GraphicsError> {
        let mut handle = 0;
        self.call(|error| call(&mut handle, error))?;
        self.require(handle != 0, "it gave 0 as the handle of a new resource").map(|()| handle)
    }
}

impl Graphics for Renderer {
    fn info(&self) -> GraphicsInfo {
        let mut abilities = abi::Abilities::default();
        let name = self.plugin.call(|_| {
            // SAFETY: the device is open and on its own thread, and everything that is lent lasts for the call.
            Buffer::with_text(|name| unsafe { (self.table.info)(self.device, &mut abilities, name) }).1
        });
        let abi::Abilities { max_texture_size, max_texture_layers, runs_shaders, is_software } = abilities;
        let (id, device) = (self.plugin.id().to_owned(), name.unwrap_or_default());
        GraphicsInfo { id, device, max_texture_size, max_texture_layers, runs_shaders, is_software }
    }

    fn create_mesh(&mut self, desc: &MeshDesc) -> Result<MeshId, GraphicsError> {
        let mesh = abi::Mesh::new(desc);
        // SAFETY: as in `info`.
        self.create(|handle, error| unsafe { (self.table.create_mesh)(self.device, &mesh, handle, error) })
            .map(MeshId)
    }

    fn create_texture(&mut self, desc: &TextureDesc) -> Result<TextureId, GraphicsError> {
        let texture = abi::Texture::new(desc).ok_or_else(bridge::indescribable)?;
        // SAFETY: as in `info`.
        self.create(|handle, error| unsafe {
            (self.table.create_texture)(self.device, &texture, handle, error)
        })
        .map(TextureId)
    }

    fn create_target(
        &mut self,
        &TargetDesc { size, layers, samples }: &TargetDesc,
    ) -> Result<TextureId, GraphicsError> {
        // SAFETY: as in `info`.
        self.create(|handle, error| unsafe {
            (self.table.create_target)(self.device, size.into(), layers, samples, handle, error)
        })
        .map(TextureId)
    }

    fn update_texture(
        &mut self,
        id: TextureId,
        &TextureUpdate { layer, area, rgba }: &TextureUpdate,
    ) -> Result<(), GraphicsError> {
        let area = abi::Rect { x: area.x, y: area.y, size: area.size.into() };
        // SAFETY: as in `info`.
        self.call(|error| unsafe {
            (self.table.update_texture)(self.device, id.0, layer, area, Bytes::new(rgba), error)
        })
    }

    fn create_pipeline(&mut self, desc: &PipelineDesc) -> Result<PipelineId, GraphicsError> {
        let created = abi::Pipeline::lend(desc, |pipeline| {
            // SAFETY: as in `info`.
            self.create(|handle, error| unsafe {
                (self.table.create_pipeline)(self.device, pipeline, handle, error)
            })
        });
        created.ok_or_else(bridge::indescribable)?.map(PipelineId)
    }

    fn destroy(&mut self, resource: Resource) {
        let (kind, handle) = match resource {
            Resource::Mesh(id) => (abi::RESOURCE_MESH, id.0),
            Resource::Texture(id) => (abi::RESOURCE_TEXTURE, id.0),
            Resource::Pipeline(id) => (abi::RESOURCE_PIPELINE, id.0),
        };
        // SAFETY: as in `info`.
        self.plugin.call(|_| unsafe { (self.table.destroy)(self.device, kind, handle) });
    }

    fn render(&mut self, frame: &Frame) -> Result<(), GraphicsError> {
        self.last_size = frame.output.size;
        // SAFETY: as in `info`.
        self.call(|error| unsafe { (self.table.render)(self.device, &abi::Frame::new(frame), error) })
    }

    fn read_pixels(&mut self) -> Result<Pixels, GraphicsError> {
        let (mut size, mut rgba, len) = (abi::Size::default(), Vec::new(), self.last_size.rgba_len());
        self.call(|error| {
            // SAFETY: as in `info`.
            Buffer::lend(&mut rgba, len, |rgba| unsafe {
                (self.table.read_pixels)(self.device, &mut size, rgba, error)
            })
        })?;
        let is_whole = self.last_size == size.into() && rgba.len() == len;
        self.require(is_whole, "the picture that it read back is not of the last frame's size")?;
        Ok(Pixels { size: self.last_size, rgba })
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        // SAFETY: this is the device's last use.
        unsafe { (self.table.close)(self.device) }
    }
}

unsafe extern "C" fn show(context: *mut c_void, size: abi::Size, rgba: Bytes, error: *mut Buffer) -> u32 {
    let size = Size::from(size);
    let is_whole =
        !size.is_empty() && u128::from(size.width) * u128::from(size.height) * 4 == rgba.len as u128;
    // SAFETY: the context is a surface that has not been released, and the rest lasts for the call.
    unsafe {
        let shown = if is_whole {
            (*context.cast::<Box<dyn PixelSurface>>()).show(size, rgba.as_slice())
        } else {
            Err(GraphicsError::Invalid("the picture to show is not of its stated size".into()))
        };
        bridge::graphics_code(shown, error)
    }
}

unsafe extern "C" fn release(context: *mut c_void) {
    // SAFETY: the plugin calls this once.
    drop(unsafe { Box::from_raw(context.cast::<Box<dyn PixelSurface>>()) });
}
