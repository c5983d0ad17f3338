//! A canvas as the two kinds of picture file that every version of the game reads.

use super::Canvas;

impl Canvas {
    /// An opaque 24-bit BMP.
    pub(crate) fn bmp(&self) -> Vec<u8> {
        const PIXELS_AT: usize = 54;
        let stride = (self.width() * 3).next_multiple_of(4);
        let size = stride * self.height();
        let (planes, bits) = (1, 24);
        let mut file = b"BM".to_vec();
        push_words(&mut file, &[PIXELS_AT + size, 0, PIXELS_AT]);
        push_words(&mut file, &[40, self.width(), self.height(), planes | bits << 16, 0, size, 0, 0, 0, 0]);
        for y in (0..self.height()).rev() {
            let end = file.len() + stride;
            for x in 0..self.width() {
                let [r, g, b, _] = self.get(x, y).bytes();
                file.extend([b, g, r]);
            }
            file.resize(end, 0);
        }
        file
    }

    /// An uncompressed A8R8G8B8 DDS, which keeps the opacity.
    pub(crate) fn dds(&self) -> Vec<u8> {
        const HAS_SIZE_PITCH_AND_FORMAT: usize = 0x100f;
        const RGB_WITH_ALPHA: usize = 0x41;
        const IS_TEXTURE: usize = 0x1000;
        let mut file = b"DDS ".to_vec();
        push_words(
            &mut file,
            &[124, HAS_SIZE_PITCH_AND_FORMAT, self.height(), self.width(), self.width() * 4],
        );
        push_words(&mut file, &[0; 13]);
        push_words(&mut file, &[32, RGB_WITH_ALPHA, 0, 32, 0xff_0000, 0xff00, 0xff, 0xff00_0000]);
        push_words(&mut file, &[IS_TEXTURE, 0, 0, 0, 0]);
        for y in 0..self.height() {
            for x in 0..self.width() {
                let [r, g, b, a] = self.get(x, y).bytes();
                file.extend([b, g, r, a]);
            }
        }
        file
    }
}

fn push_words(file: &mut Vec<u8>, words: &[usize]) {
    file.extend(words.iter().flat_map(|&word| (word as u32).to_le_bytes()));
}
