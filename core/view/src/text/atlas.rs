//! The textures that hold glyph pictures.

use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use glam::{Vec2, vec2};
use oxops_port::graphics::{
    Filter, Graphics, GraphicsError, Rect, Size, TextureDesc, TextureId, TextureUpdate, Wrap,
};
use swash::scale::image::{Content, Image};

use super::fonts::GlyphKey;
use super::{Glyph, Symbol};
use crate::gpu::Gpu;
use crate::{Area, Texture};

const PAGE_SIDE: u32 = 1024;
/// Past this many pages the atlas starts afresh with the next frame.
const ROOMY_PAGES: usize = 8;
/// Past this many, a glyph that needs another is left out of the frame.
const MAX_PAGES: usize = 16;
/// The side of the white square in each page's top left corner.
const SOLID_SIDE: i32 = 2;

/// A place that is opaque white on every page, with which shapes join the draw calls of text.
pub(crate) const SOLID_UV: Vec2 = Vec2::splat(1.0 / PAGE_SIDE as f32);

struct Page {
    texture: Texture,
    space: AtlasAllocator,
}

impl Page {
    fn new(gpu: &mut Gpu) -> Result<Self, GraphicsError> {
        let size = Size::new(PAGE_SIDE, PAGE_SIDE);
        // Glyphs are drawn texel for pixel, so what lies between them never shows.
        let rgba = &vec![u8::MAX; size.rgba_len()];
        let desc =
            TextureDesc { size, layers: 1, levels: 1, filter: Filter::Nearest, wrap: Wrap::Clamp, rgba };
        Ok(Self { texture: gpu.create_texture(&desc)?, space: Self::empty_space() })
    }

    fn empty_space() -> AtlasAllocator {
        let mut space = AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32));
        space.allocate(size2(SOLID_SIDE, SOLID_SIDE));
        space
    }

    fn allocate(&mut self, size: Size) -> Option<(TextureId, Rect)> {
        let corner = self.space.allocate(size2(size.width as i32, size.height as i32))?.rectangle.min;
        Some((self.texture.id, Rect { x: corner.x as u32, y: corner.y as u32, size }))
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Font(GlyphKey),
    /// With the size of the text.
    Symbol(Symbol, u32),
}

pub(super) struct Atlas {
    /// Never empty.
    pages: Vec<Page>,
    /// Each placed about its own origin on the baseline; `None` for one with nothing to draw.
    glyphs: HashMap<Key, Option<Glyph>>,
}

impl Atlas {
    pub(super) fn new(gpu: &mut Gpu) -> Result<Self, GraphicsError> {
        Ok(Self { pages: vec![Page::new(gpu)?], glyphs: HashMap::new() })
    }

    pub(super) fn first_page(&self) -> TextureId {
        self.pages[0].texture.id
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.pages.len() > ROOMY_PAGES
    }

    pub(super) fn clear(&mut self) {
        self.glyphs.clear();
        self.pages.truncate(1);
        self.pages[0].space = Page::empty_space();
    }

    /// A glyph, drawn by `rasterise` if the atlas does not have it yet.
    pub(super) fn glyph(
        &mut self,
        gpu: &mut Gpu,
        key: GlyphKey,
        rasterise: impl FnOnce() -> Option<Image>,
    ) -> Option<Glyph> {
        self.find(gpu, Key::Font(key), rasterise)
    }

    /// A symbol in text of that size. Its origin is under its middle.
    pub(super) fn symbol(&mut self, gpu: &mut Gpu, symbol: Symbol, size: u32) -> Option<Glyph> {
        self.find(gpu, Key::Symbol(symbol, size), || Some(symbol.rasterise(size)))
    }

    fn find(&mut self, gpu: &mut Gpu, key: Key, rasterise: impl FnOnce() -> Option<Image>) -> Option<Glyph> {
        if let Some(known) = self.glyphs.get(&key) {
            return *known;
        }
        let glyph = rasterise().and_then(|image| self.add(gpu, image));
        self.glyphs.insert(key, glyph);
        glyph
    }

    fn add(&mut self, gpu: &mut Gpu, image: Image) -> Option<Glyph> {
        let place = image.placement;
        let size = Size::new(place.width, place.height);
        if size.is_empty() || size.width.max(size.height) > PAGE_SIDE {
            return None;
        }
        let (texture, area) = self.allocate(gpu, size)?;
        let has_colour = image.content != Content::Mask;
        let rgba = match has_colour {
            true => image.data,
            false => image.data.iter().flat_map(|&cover| [u8::MAX, u8::MAX, u8::MAX, cover]).collect(),
        };
        let updated = gpu.graphics.update_texture(texture, &TextureUpdate { layer: 0, area, rgba: &rgba });
        gpu.defer(updated)?;
        let texels = Area::from(area);
        let uv = Area::between(texels.min() / PAGE_SIDE as f32, texels.max() / PAGE_SIDE as f32);
        let area = Area::from(size).offset(vec2(place.left as f32, -place.top as f32));
        Some(Glyph { texture, area, uv, has_colour })
    }

    fn allocate(&mut self, gpu: &mut Gpu, size: Size) -> Option<(TextureId, Rect)> {
        let found = self.pages.iter_mut().find_map(|page| page.allocate(size));
        if found.is_some() || self.pages.len() >= MAX_PAGES {
            return found;
        }
        let page = Page::new(gpu);
        self.pages.push(gpu.defer(page)?);
        self.pages.last_mut()?.allocate(size)
    }
}
