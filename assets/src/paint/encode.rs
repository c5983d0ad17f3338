//! A canvas as the two kinds of picture file that every version of the game reads.

use oxops_formats::picture::{self, Picture};

use super::Canvas;

impl Canvas {
    /// An opaque 24-bit BMP.
    pub(crate) fn bmp(&self) -> Vec<u8> {
        picture::write_bmp(&self.picture()).expect("a canvas has a size that a BMP can hold")
    }

    /// An uncompressed DDS, which keeps the opacity.
    pub(crate) fn dds(&self) -> Vec<u8> {
        picture::write_dds(&self.picture()).expect("a canvas has a size that a DDS can hold")
    }

    fn picture(&self) -> Picture {
        let (width, height) = (self.width() as u32, self.height() as u32);
        Picture::from_fn(width, height, |x, y| self.get(x as usize, y as usize).bytes())
    }
}
