//! Fonts. With none, the game falls back on the free pack's picture of the ASCII characters.

use std::sync::Arc;

/// The bytes of a TrueType or OpenType file, or of a collection of such.
pub type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// The fonts that text may be set in.
pub trait Fonts: Send + Sync {
    /// All of them. The game picks families by name, and takes missing characters from any other. It asks when it
    /// first draws text, and again for each new renderer and for the editor. A file that is no font is passed over.
    fn files(&self) -> Vec<FontFile>;

    /// Hears of a character that none of them has, perhaps many times. A platform may then fetch another font.
    fn request(&self, _character: char) {}

    /// A number that changes whenever [`files`](Self::files) does. The game asks in every frame.
    fn revision(&self) -> u32 {
        0
    }
}

/// The stand-in: these files, and by default none.
#[derive(Clone, Default)]
pub struct MemoryFonts(pub Vec<FontFile>);

impl Fonts for MemoryFonts {
    fn files(&self) -> Vec<FontFile> {
        self.0.clone()
    }
}
