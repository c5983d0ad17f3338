//! Textures and the samplers that read them.

use std::rc::Rc;

use glow::{HasContext, PixelUnpackData, RGBA, TEXTURE_2D_ARRAY, UNSIGNED_BYTE};
use oxops_port::graphics::{Filter, GraphicsError, Rect, Size, TextureDesc, TextureUpdate, Wrap};

use crate::context::{Gl, Object};

/// The last is WebGL's name.
const ANISOTROPY_EXTENSIONS: [&str; 3] = [
    "GL_EXT_texture_filter_anisotropic",
    "GL_ARB_texture_filter_anisotropic",
    "EXT_texture_filter_anisotropic",
];

pub(crate) struct Texture {
    pub(crate) name: Object<glow::Texture>,
    sampler: Object<glow::Sampler>,
    /// The degree that the sampler is set to; `None` if this texture takes no anisotropic filtering.
    anisotropy: Option<u32>,
}

impl Texture {
    pub(crate) fn new(gl: &Rc<Gl>, desc: &TextureDesc) -> Result<Self, GraphicsError> {
        let texture = Self::without_levels(gl, desc.levels, desc.filter, desc.wrap)?;
        for (level, (size, rgba)) in (0..).zip(desc.level_data()) {
            define_level(gl, level, size, desc.layers, Some(rgba));
        }
        Ok(texture)
    }

    /// A texture to draw into, with undefined content.
    pub(crate) fn for_target(gl: &Rc<Gl>, size: Size, layers: u32) -> Result<Self, GraphicsError> {
        let texture = Self::without_levels(gl, 1, Filter::Linear, Wrap::Clamp)?;
        define_level(gl, 0, size, layers, None);
        Ok(texture)
    }

    /// Leaves the new texture bound.
    fn without_levels(gl: &Rc<Gl>, levels: u32, filter: Filter, wrap: Wrap) -> Result<Self, GraphicsError> {
        let anisotropy = (filter == Filter::Linear && levels > 1).then_some(1);
        let texture = Self { name: gl.make()?, sampler: gl.make()?, anisotropy };
        let (larger, smaller) = match filter {
            Filter::Nearest => (glow::NEAREST, glow::NEAREST_MIPMAP_NEAREST),
            Filter::Linear => (glow::LINEAR, glow::LINEAR_MIPMAP_LINEAR),
        };
        let outside = match wrap {
            Wrap::Repeat => glow::REPEAT,
            Wrap::Clamp => glow::CLAMP_TO_EDGE,
        };
        let parameters = [
            (glow::TEXTURE_MAG_FILTER, larger),
            (glow::TEXTURE_MIN_FILTER, if levels > 1 { smaller } else { larger }),
            (glow::TEXTURE_WRAP_S, outside),
            (glow::TEXTURE_WRAP_T, outside),
        ];
        // SAFETY: the context is current.
        unsafe {
            gl.bind_texture(TEXTURE_2D_ARRAY, Some(*texture.name));
            gl.tex_parameter_i32(TEXTURE_2D_ARRAY, glow::TEXTURE_MAX_LEVEL, levels as i32 - 1);
            for (name, value) in parameters {
                gl.sampler_parameter_i32(*texture.sampler, name, value as i32);
            }
        }
        Ok(texture)
    }

    pub(crate) fn update(&self, gl: &Gl, update: &TextureUpdate) {
        let [x, y, width, height] = signed(update.area);
        let (layer, texels) = (update.layer as i32, PixelUnpackData::Slice(Some(update.rgba)));
        // SAFETY: the context is current, and the slice holds the whole area.
        unsafe {
            gl.bind_texture(TEXTURE_2D_ARRAY, Some(*self.name));
            gl.tex_sub_image_3d(
                TEXTURE_2D_ARRAY,
                0,
                x,
                y,
                layer,
                width,
                height,
                1,
                RGBA,
                UNSIGNED_BYTE,
                texels,
            );
        }
    }

    /// Puts it on unit 0. `anisotropy` is at most [`max_anisotropy`].
    pub(crate) fn bind(&mut self, gl: &Gl, anisotropy: u32) {
        // SAFETY: the context is current, and the degree stays 1 where the extension is missing.
        unsafe {
            if self.anisotropy.is_some_and(|degree| degree != anisotropy) {
                self.anisotropy = Some(anisotropy);
                gl.sampler_parameter_f32(*self.sampler, glow::TEXTURE_MAX_ANISOTROPY, anisotropy as f32);
            }
            gl.bind_texture(TEXTURE_2D_ARRAY, Some(*self.name));
            gl.bind_sampler(0, Some(*self.sampler));
        }
    }

    /// Puts it on another unit, and leaves unit 0 the active one.
    pub(crate) fn bind_extra(&self, gl: &Gl, unit: u32) {
        // SAFETY: the context is current, and every driver has 16 units.
        unsafe {
            gl.active_texture(glow::TEXTURE0 + unit);
            gl.bind_texture(TEXTURE_2D_ARRAY, Some(*self.name));
            gl.bind_sampler(unit, Some(*self.sampler));
            gl.active_texture(glow::TEXTURE0);
        }
    }
}

/// Gives the bound texture one level.
fn define_level(gl: &Gl, level: i32, size: Size, layers: u32, rgba: Option<&[u8]>) {
    let [width, height, layers] = [size.width, size.height, layers].map(|length| length as i32);
    let (format, texels) = (glow::RGBA8 as i32, PixelUnpackData::Slice(rgba));
    // SAFETY: the context is current, and the slice, if any, holds every layer of the level.
    unsafe {
        gl.tex_image_3d(
            TEXTURE_2D_ARRAY,
            level,
            format,
            width,
            height,
            layers,
            0,
            RGBA,
            UNSIGNED_BYTE,
            texels,
        )
    }
}

/// The highest degree of anisotropic filtering; 1 if there is none.
pub(crate) fn max_anisotropy(gl: &Gl) -> u32 {
    let is_there = ANISOTROPY_EXTENSIONS.iter().any(|&name| gl.supported_extensions().contains(name));
    if is_there { gl.limit(glow::MAX_TEXTURE_MAX_ANISOTROPY).max(1) } else { 1 }
}

/// X, Y, width and height, as GL takes them.
pub(crate) fn signed(rect: Rect) -> [i32; 4] {
    [rect.x, rect.y, rect.size.width, rect.size.height].map(|length| length as i32)
}
