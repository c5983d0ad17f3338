//! Between this interface and the types of the port, both ways, for the SDK and the host.
//!
//! The port may change and this interface may not. Arrays cross without being copied, so their layouts are
//! compared at compile time; enums cross as their places in the lists here.

use std::mem::offset_of;

use oxops_port::files::FileError;
use oxops_port::gamepad::{self, Axis, Button, Family, PadId};
use oxops_port::graphics::{
    self as port, Blend, Cull, Depth, Filter, Format, GraphicsError, PipelineKind, Wrap,
};

use crate::*;

macro_rules! same_layout {
    ($($name:ident { $($field:ident)* })*) => {$(
        const _: () = {
            assert!(size_of::<$name>() == size_of::<port::$name>() && align_of::<$name>() == align_of::<port::$name>());
            $(assert!(offset_of!($name, $field) == offset_of!(port::$name, $field));)*
        };
    )*};
}

same_layout! {
    Size { width height }
    Rect { x y size }
    Vertex { position uv colour }
    Pass { target layer clear clear_colour viewport first_draw draw_count }
    Draw { pipeline mesh texture scissor uniforms first_index index_count instance_offset instance_count }
    Uniforms { view_projection eye fog_colour fog viewport extra }
}

const FILTERS: &[Filter] = &[Filter::Nearest, Filter::Linear];
const WRAPS: &[Wrap] = &[Wrap::Repeat, Wrap::Clamp];
const FORMATS: &[Format] = &[Format::Float, Format::Float2, Format::Float3, Format::Float4, Format::Unorm4];
const KINDS: &[PipelineKind] = &[PipelineKind::World, PipelineKind::Model, PipelineKind::Overlay];
const DEPTHS: &[Depth] = &[Depth::Ignore, Depth::Test, Depth::Write];
const BLENDS: &[Blend] = &[Blend::Alpha, Blend::Premultiplied];
const CULLS: &[Cull] = &[Cull::None, Cull::Back];
const FAMILIES: &[Family] = &[Family::Xbox, Family::PlayStation, Family::Nintendo];
const AXES: &[Axis] =
    &[Axis::LeftX, Axis::LeftY, Axis::RightX, Axis::RightY, Axis::LeftTrigger, Axis::RightTrigger];
#[rustfmt::skip]
const BUTTONS: &[Button] = {
    use Button::*;
    &[South, East, West, North, LeftShoulder, RightShoulder, LeftStick, RightStick, Select, Start, Guide,
      DpadUp, DpadDown, DpadLeft, DpadRight]
};

/// A value that the port gained after its table was published has no code.
fn encode<T: PartialEq>(all: &[T], value: T) -> Option<u32> {
    all.iter().position(|known| *known == value).map(|place| place as u32)
}

fn decode<T: Copy>(all: &[T], code: u32) -> Option<T> {
    all.get(code as usize).copied()
}

impl From<port::Size> for Size {
    fn from(port::Size { width, height }: port::Size) -> Self {
        Self { width, height }
    }
}

impl From<Size> for port::Size {
    fn from(Size { width, height }: Size) -> Self {
        Self { width, height }
    }
}

#[doc(hidden)]
impl Mesh {
    /// Points at a mesh of the port's.
    pub fn new(&port::MeshDesc { vertices, indices }: &port::MeshDesc) -> Self {
        let (vertex_count, index_count) = (vertices.len(), indices.len());
        Self { vertices: vertices.as_ptr().cast(), vertex_count, indices: indices.as_ptr(), index_count }
    }

    /// The port's form.
    ///
    /// # Safety
    ///
    /// What it points at is still there.
    pub unsafe fn to_port(&self) -> port::MeshDesc<'_> {
        // SAFETY: as the caller promises, and the layouts are the same.
        unsafe {
            let vertices = slice(self.vertices.cast(), self.vertex_count);
            port::MeshDesc { vertices, indices: slice(self.indices, self.index_count) }
        }
    }
}

#[doc(hidden)]
impl Texture {
    /// Points at a texture of the port's, unless this revision cannot describe it.
    pub fn new(desc: &port::TextureDesc) -> Option<Self> {
        let port::TextureDesc { size, layers, levels, filter, wrap, rgba } = *desc;
        let (filter, wrap) = (encode(FILTERS, filter)?, encode(WRAPS, wrap)?);
        Some(Self { size: size.into(), layers, levels, filter, wrap, rgba: Bytes::new(rgba) })
    }

    /// The port's form, unless a code is unknown.
    ///
    /// # Safety
    ///
    /// What it points at is still there.
    pub unsafe fn to_port(&self) -> Option<port::TextureDesc<'_>> {
        Some(port::TextureDesc {
            size: self.size.into(),
            layers: self.layers,
            levels: self.levels,
            filter: decode(FILTERS, self.filter)?,
            wrap: decode(WRAPS, self.wrap)?,
            // SAFETY: as the caller promises.
            rgba: unsafe { self.rgba.as_slice() },
        })
    }
}

#[doc(hidden)]
impl Pipeline {
    /// Lends out a pipeline of the port's, unless this revision cannot describe it.
    pub fn lend<R>(desc: &port::PipelineDesc, borrower: impl FnOnce(&Self) -> R) -> Option<R> {
        let attribute = |&port::Attribute { location, offset, format }| {
            Some(Attribute { location, offset, format: encode(FORMATS, format)? })
        };
        let attributes = desc.instance_attributes.iter().map(attribute).collect::<Option<Vec<_>>>()?;
        Some(borrower(&Self {
            label: Bytes::text(desc.label),
            wgsl: Bytes::text(desc.wgsl),
            attributes: attributes.as_ptr(),
            attribute_count: attributes.len(),
            instance_stride: desc.instance_stride,
            kind: encode(KINDS, desc.kind)?,
            depth: encode(DEPTHS, desc.depth)?,
            blend: encode(BLENDS, desc.blend)?,
            cull: encode(CULLS, desc.cull)?,
        }))
    }

    /// Lends out the port's form, unless a code is unknown.
    ///
    /// # Safety
    ///
    /// What it points at is still there.
    pub unsafe fn as_port<R>(&self, borrower: impl FnOnce(&port::PipelineDesc) -> R) -> Option<R> {
        // SAFETY: as the caller promises.
        let (label, wgsl, attributes) = unsafe {
            (self.label.to_text(), self.wgsl.to_text(), slice(self.attributes, self.attribute_count))
        };
        let attribute = |&Attribute { location, offset, format }| {
            Some(port::Attribute { location, offset, format: decode(FORMATS, format)? })
        };
        Some(borrower(&port::PipelineDesc {
            label: &label,
            kind: decode(KINDS, self.kind)?,
            wgsl: &wgsl,
            instance_attributes: &attributes.iter().map(attribute).collect::<Option<Vec<_>>>()?,
            instance_stride: self.instance_stride,
            depth: decode(DEPTHS, self.depth)?,
            blend: decode(BLENDS, self.blend)?,
            cull: decode(CULLS, self.cull)?,
        }))
    }
}

#[doc(hidden)]
impl Frame {
    /// Points at a frame of the port's.
    pub fn new(frame: &port::Frame) -> Self {
        let port::Output { size, samples, anisotropy, vsync } = frame.output;
        Self {
            size: size.into(),
            samples,
            anisotropy,
            vsync,
            passes: frame.passes.as_ptr().cast(),
            pass_count: frame.passes.len(),
            draws: frame.draws.as_ptr().cast(),
            draw_count: frame.draws.len(),
            uniforms: frame.uniforms.as_ptr().cast(),
            uniform_count: frame.uniforms.len(),
            instances: Bytes::new(frame.instances),
            mesh: Mesh::new(&port::MeshDesc { vertices: frame.vertices, indices: frame.indices }),
        }
    }

    /// The port's form.
    ///
    /// # Safety
    ///
    /// What it points at is still there.
    pub unsafe fn to_port(&self) -> port::Frame<'_> {
        let Self { size, samples, anisotropy, vsync, .. } = *self;
        // SAFETY: as the caller promises; the layouts are the same, and any bits are valid in them.
        unsafe {
            let port::MeshDesc { vertices, indices } = self.mesh.to_port();
            port::Frame {
                output: port::Output { size: size.into(), samples, anisotropy, vsync },
                passes: slice(self.passes.cast(), self.pass_count),
                draws: slice(self.draws.cast(), self.draw_count),
                uniforms: slice(self.uniforms.cast(), self.uniform_count),
                instances: self.instances.as_slice(),
                vertices,
                indices,
            }
        }
    }
}

/// The error for a texture or a pipeline that cannot cross, in either direction.
pub fn indescribable() -> GraphicsError {
    GraphicsError::Invalid(format!("{GRAPHICS_TABLE} cannot describe this resource"))
}

/// The `GRAPHICS_` number for a result, whose message goes to `error`.
///
/// # Safety
///
/// `error` is on loan to the caller.
pub unsafe fn graphics_code(result: Result<(), GraphicsError>, error: *mut Buffer) -> u32 {
    let (code, message) = match result {
        Ok(()) => return GRAPHICS_OK,
        Err(GraphicsError::Unavailable(message)) => (GRAPHICS_UNAVAILABLE, message),
        Err(GraphicsError::OutOfMemory) => return GRAPHICS_OUT_OF_MEMORY,
        Err(GraphicsError::DeviceLost(message)) => (GRAPHICS_DEVICE_LOST, message),
        Err(GraphicsError::Driver(message)) => (GRAPHICS_FAILED, message),
        Err(other) => (GRAPHICS_FAILED, other.to_string()),
    };
    // SAFETY: as the caller promises.
    unsafe { Buffer::append(error, message.as_bytes()) };
    code
}

/// The result of a call that takes `error` and returns a `GRAPHICS_` number.
pub fn graphics_result(call: impl FnOnce(*mut Buffer) -> u32) -> Result<(), GraphicsError> {
    match Buffer::with_text(call) {
        (GRAPHICS_OK, _) => Ok(()),
        (GRAPHICS_UNAVAILABLE, message) => Err(GraphicsError::Unavailable(message)),
        (GRAPHICS_OUT_OF_MEMORY, _) => Err(GraphicsError::OutOfMemory),
        (GRAPHICS_DEVICE_LOST, message) => Err(GraphicsError::DeviceLost(message)),
        (_, message) => Err(GraphicsError::Driver(message)),
    }
}

/// The `FILE_` number for a result, whose message goes to `error`.
///
/// # Safety
///
/// `error` is on loan to the caller.
pub unsafe fn file_code(result: Result<(), FileError>, error: *mut Buffer) -> u32 {
    match result {
        Ok(()) => FILE_OK,
        Err(FileError::NotFound) => FILE_NOT_FOUND,
        Err(FileError::NotAFile) => FILE_NOT_A_FILE,
        Err(FileError::TooLarge { .. }) => FILE_TOO_LARGE,
        Err(other) => {
            // SAFETY: as the caller promises.
            unsafe { Buffer::append(error, other.to_string().as_bytes()) };
            FILE_FAILED
        }
    }
}

/// The result of a call that takes `error` and returns a `FILE_` number.
pub fn file_result(limit: u64, call: impl FnOnce(*mut Buffer) -> u32) -> Result<(), FileError> {
    match Buffer::with_text(call) {
        (FILE_OK, _) => Ok(()),
        (FILE_NOT_FOUND, _) => Err(FileError::NotFound),
        (FILE_NOT_A_FILE, _) => Err(FileError::NotAFile),
        (FILE_TOO_LARGE, _) => Err(FileError::TooLarge { limit }),
        (_, message) => Err(FileError::Other(message)),
    }
}

#[doc(hidden)]
impl PadEvent {
    /// An event of the port's, unless this revision cannot describe it. A newer lettering counts as the first.
    pub fn new(event: gamepad::PadEvent) -> Option<Self> {
        use gamepad::PadEvent::{Axis, Button, Connected, Disconnected};
        let (kind, PadId(pad), code, value) = match event {
            Connected { pad, family } => (PAD_CONNECTED, pad, encode(FAMILIES, family).unwrap_or(0), 0.0),
            Disconnected { pad } => (PAD_DISCONNECTED, pad, 0, 0.0),
            Button { pad, button, down } => (PAD_BUTTON, pad, encode(BUTTONS, button)?, f32::from(down)),
            Axis { pad, axis, value } => (PAD_AXIS, pad, encode(AXES, axis)?, value),
            _ => return None,
        };
        Some(Self { kind, pad, code, value })
    }

    /// The port's form, unless a code is unknown or the value is out of range.
    pub fn to_port(self) -> Option<gamepad::PadEvent> {
        use gamepad::PadEvent::{Axis, Button, Connected, Disconnected};
        let (pad, value) = (PadId(self.pad), Some(self.value).filter(|value| value.abs() <= 1.0)?);
        Some(match self.kind {
            PAD_CONNECTED => Connected { pad, family: decode(FAMILIES, self.code)? },
            PAD_DISCONNECTED => Disconnected { pad },
            PAD_BUTTON => Button { pad, button: decode(BUTTONS, self.code)?, down: value != 0.0 },
            PAD_AXIS => Axis { pad, axis: decode(AXES, self.code)?, value },
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_a_table_never_had_gets_no_code() {
        let older = &BUTTONS[..BUTTONS.len() - 1];
        assert_eq!([Button::East, Button::DpadRight].map(|button| encode(older, button)), [Some(1), None]);
    }

    #[test]
    fn each_known_pad_event_crosses_both_ways_and_no_other_does() {
        let kinds = [
            (PAD_CONNECTED, FAMILIES.len(), 0.0),
            (PAD_BUTTON, BUTTONS.len(), 1.0),
            (PAD_AXIS, AXES.len(), 0.5),
        ];
        for (kind, known, value) in kinds {
            let back = |code| PadEvent::new(PadEvent { kind, pad: 7, code, value }.to_port()?);
            for code in 0..known as u32 {
                assert_eq!(back(code), Some(PadEvent { kind, pad: 7, code, value }));
            }
            assert_eq!(back(known as u32), None);
        }
    }
}
