//! The most that a reader accepts. Each limit is far above what real add-ons hold, and together they
//! keep every allocation within 256 MB, whatever a header claims. The public ones are those that a caller
//! needs in order to make nothing that a reader would refuse.

/// Bytes in a `.mif`, `.msg`, briefing, prop, `.ini` or grid file.
pub(crate) const TEXT_BYTES: usize = 1 << 20;

/// Blocks in a `.bd1` or points in a `.pd1`: all that the file's 16-bit count can say.
pub const RECORDS: usize = u16::MAX as usize;

/// Bytes in a model: as stored, decompressed and decoded. All three may be held at once, beside the mesh.
pub const MODEL_BYTES: usize = 32 << 20;

/// Vertices in a model, over all its meshes.
pub const MODEL_VERTICES: usize = 1_000_000;

/// Triangles in a model, over all its meshes.
pub const MODEL_TRIANGLES: usize = 1_000_000;

/// Frames and meshes in a model.
pub(crate) const MODEL_PARTS: usize = 100_000;

/// Objects inside one another in a model.
pub(crate) const MODEL_NESTING: usize = 256;

/// The width or height of a picture.
pub(crate) const PICTURE_SIDE: usize = 32_768;

/// Pixels in a picture: 8192 × 4096, which is 128 MiB once decoded.
pub(crate) const PICTURE_PIXELS: usize = 1 << 25;

/// Pixels in a JPEG: 4096 × 4096. A progressive one takes up to eight more bytes for each while it is decoded.
pub(crate) const JPEG_PIXELS: usize = 1 << 24;

/// Bytes in a JPEG, of which the decoder makes a copy.
pub(crate) const JPEG_BYTES: usize = 16 << 20;

/// The rows or columns of a grid.
pub(crate) const GRID_SIDE: usize = 1024;
