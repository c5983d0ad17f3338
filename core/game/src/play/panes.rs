//! How the window is shared among the views of split screen.

use oxops_port::graphics::{Rect, Size};
use oxops_view::{Lens, View};

/// A view that is wider than this for its height shows less above and below, and no more at the sides.
const MAX_ASPECT: f32 = 2.4;

/// Parts of the window that are all of one size, with dark lines between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Panes {
    size: Size,
    gap: u32,
    columns: u32,
    count: usize,
}

impl Panes {
    /// Room for so many views. Two are one above the other, unless the window is very wide or `is_abreast` says so.
    pub(super) fn new(window: Size, views: usize, is_abreast: bool) -> Self {
        let (columns, rows) = match views {
            0 | 1 => (1, 1),
            2 if is_abreast || window.width as f32 > MAX_ASPECT * window.height as f32 => (2, 1),
            2 => (1, 2),
            _ => (2, 2),
        };
        let gap = (window.height / 360).max(2);
        let share = |length: u32, parts: u32| length.saturating_sub(gap * (parts - 1)) / parts;
        let size = Size::new(share(window.width, columns), share(window.height, rows));
        Self { size, gap, columns, count: (columns * rows) as usize }
    }

    /// The one of this number, in reading order. With three views there is a fourth.
    pub(super) fn get(&self, number: usize) -> Option<Rect> {
        let (column, row) = (number as u32 % self.columns, number as u32 / self.columns);
        let (x, y) = (column * (self.size.width + self.gap), row * (self.size.height + self.gap));
        (number < self.count).then_some(Rect { x, y, size: self.size })
    }

    /// Keeps a view in a wide strip from looking as through a fish's eye.
    pub(super) fn fit(&self, view: &mut View) {
        let excess = self.size.width as f32 / self.size.height.max(1) as f32 / MAX_ASPECT;
        if let Lens::Perspective { fov } = &mut view.camera.lens
            && self.count > 1
            && excess > 1.0
        {
            *fov = 2.0 * ((*fov / 2.0).tan() / excess).atan();
        }
    }
}
