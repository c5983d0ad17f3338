//! Pixels as text. Each cell is an upper half-block, whose ink is one pixel and whose paper is the one below.

use std::io::Write;

use oxops_port::graphics::{GraphicsError, PixelSurface, Size};

/// The game draws this many times finer than the terminal shows, which smooths edges.
const OVERSAMPLING: u32 = 2;

/// The size of the picture for so many columns and rows.
pub(crate) fn size_for((columns, rows): (u16, u16)) -> Size {
    Size::new(u32::from(columns) * OVERSAMPLING, u32::from(rows) * 2 * OVERSAMPLING)
}

/// Writes pictures of the size that [`size_for`] gives.
pub(crate) struct HalfBlocks<W> {
    terminal: W,
    text: Vec<u8>,
}

impl<W: Write> HalfBlocks<W> {
    pub(crate) fn new(terminal: W) -> Self {
        Self { terminal, text: Vec::new() }
    }

    fn write(&mut self, size: Size, pixels: &[[u8; 4]]) -> std::io::Result<()> {
        let mean = |x: u32, y: u32| {
            let block =
                (0..OVERSAMPLING).flat_map(|down| (0..OVERSAMPLING).map(move |across| (across, down)));
            let places = block
                .map(|(across, down)| (y * OVERSAMPLING + down) * size.width + x * OVERSAMPLING + across);
            let sum = |channel: usize| {
                places.clone().map(|place| u32::from(pixels[place as usize][channel])).sum::<u32>()
            };
            [0, 1, 2].map(|channel| sum(channel) / OVERSAMPLING.pow(2))
        };
        self.text.clear();
        for row in 0..size.height / OVERSAMPLING / 2 {
            write!(self.text, "\x1b[{};1H", row + 1)?;
            // Ink and paper last from cell to cell, so only changes are sent.
            let mut colours = [None; 2];
            for column in 0..size.width / OVERSAMPLING {
                for (half, code) in [(0, 38), (1, 48)] {
                    let [red, green, blue] = mean(column, row * 2 + half);
                    if colours[half as usize].replace([red, green, blue]) != Some([red, green, blue]) {
                        write!(self.text, "\x1b[{code};2;{red};{green};{blue}m")?;
                    }
                }
                self.text.extend("▀".as_bytes());
            }
        }
        self.terminal.write_all(&self.text)?;
        self.terminal.flush()
    }
}

impl<W: Write> PixelSurface for HalfBlocks<W> {
    fn show(&mut self, size: Size, rgba: &[u8]) -> Result<(), GraphicsError> {
        // A terminal that takes no more has been closed, which the window reports.
        let _ = self.write(size, rgba.as_chunks().0);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_upper_pixel_is_the_ink_and_the_lower_the_paper() {
        let size = size_for((2, 1));
        let rgba = [[255, 0, 0, 255].repeat(size.rgba_len() / 8), [0, 0, 9, 255].repeat(size.rgba_len() / 8)]
            .concat();
        let mut surface = HalfBlocks::new(Vec::new());
        surface.show(size, &rgba).unwrap();
        assert_eq!(
            String::from_utf8(surface.terminal).unwrap(),
            "\x1b[1;1H\x1b[38;2;255;0;0m\x1b[48;2;0;0;9m▀▀"
        );
    }
}
