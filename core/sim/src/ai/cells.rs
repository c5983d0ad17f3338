//! The cells by which glances are dealt out.
//!
//! Each axis is cut into stripes of one width, and a table gives every stripe its line: a column or a row. Mostly each has
//! its own. Where that would make too many cells, a run of empty stripes shares one, so distance alone costs nothing.

use glam::Vec3;

const STRIPE: f32 = 200.0;
/// Whoever is further out than this many counts as in the outermost. That is several times the width of any map.
const MAX_STRIPES: usize = 1 << 15;
/// So many lines a side are never too many.
const FEW_LINES: usize = 128;

#[derive(Clone, Default)]
pub(super) struct Cells {
    corner: Vec3,
    /// The line of each stripe along X, and along Z. They ascend from 0.
    lines: [Vec<u16>; 2],
    /// The numbers of columns and rows.
    size: [usize; 2],
}

impl Cells {
    /// Fits the cells round some places, which are within a box. There are no more than `most`, unless that is few.
    pub(super) fn lay_out(
        &mut self,
        (min, max): (Vec3, Vec3),
        centre: Vec3,
        places: impl Iterator<Item = Vec3>,
        most: usize,
    ) {
        let widest = STRIPE * MAX_STRIPES as f32;
        self.corner = min.max((centre - widest / 2.0).min(max - widest));
        let extent = (max - self.corner) / STRIPE;
        for (lines, stripes) in self.lines.iter_mut().zip([extent.x, extent.z]) {
            lines.clear();
            lines.reserve(FEW_LINES);
            lines.extend(0..(stripes as u16).min(MAX_STRIPES as u16 - 1) + 1);
        }
        let most = most.max(FEW_LINES * FEW_LINES);
        if self.measure() > most {
            self.close_gaps(places);
        }
        while self.measure() > most {
            self.lines[usize::from(self.size[0] < self.size[1])].iter_mut().for_each(|line| *line /= 2);
        }
    }

    /// Notes the size, and returns the number of cells.
    fn measure(&mut self) -> usize {
        self.size = self.lines.each_ref().map(|lines| lines.last().map_or(0, |&last| usize::from(last) + 1));
        self.count()
    }

    fn close_gaps(&mut self, places: impl Iterator<Item = Vec3>) {
        const TAKEN: u16 = u16::MAX;
        for place in places {
            let [x, z] = self.stripes(place);
            (self.lines[0][x], self.lines[1][z]) = (TAKEN, TAKEN);
        }
        for lines in &mut self.lines {
            let (mut count, mut was_taken) = (0, true);
            for line in lines {
                let is_taken = *line == TAKEN;
                count += u16::from(is_taken || was_taken);
                (*line, was_taken) = (count - 1, is_taken);
            }
        }
    }

    #[inline]
    fn stripes(&self, at: Vec3) -> [usize; 2] {
        let (offset, [x, z]) = ((at - self.corner) * (1.0 / STRIPE), &self.lines);
        [usize::from(offset.x as u16).min(x.len() - 1), usize::from(offset.z as u16).min(z.len() - 1)]
    }

    /// The column and the row of a place.
    #[inline]
    pub(super) fn of(&self, at: Vec3) -> [usize; 2] {
        let [x, z] = self.stripes(at);
        [self.lines[0][x].into(), self.lines[1][z].into()]
    }

    #[inline]
    pub(super) fn columns(&self) -> usize {
        self.size[0]
    }

    pub(super) fn count(&self) -> usize {
        self.size[0] * self.size[1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round(places: &[Vec3]) -> Cells {
        let bounds = places.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), &at| (min.min(at), max.max(at)));
        let mut cells = Cells::default();
        cells.lay_out(bounds, places[0], places.iter().copied(), places.len());
        cells
    }

    fn diagonal(start: f32, step: f32, count: u16) -> impl Iterator<Item = Vec3> {
        (0..count).map(move |number| Vec3::splat(start + step * f32::from(number)))
    }

    #[test]
    fn distant_towns_get_cells_as_fine_as_neighbours_do() {
        let places: Vec<_> = diagonal(0.0, 201.0, 10).chain(diagonal(900_001.0, 201.0, 10)).collect();
        let cells = round(&places);
        assert!(places.iter().map(|&at| cells.of(at)).eq((0..10).chain(11..21).map(|line| [line; 2])));
        assert_eq!((cells.of(Vec3::splat(5000.0)), cells.count()), ([10; 2], 21 * 21));
    }

    #[test]
    fn scattered_humans_make_few_cells_and_spread_over_them() {
        let places: Vec<_> = diagonal(0.0, 999.0, 2000).chain([Vec3::splat(-1e30), Vec3::MAX]).collect();
        let cells = round(&places);
        assert!(cells.count() <= FEW_LINES * FEW_LINES);
        assert!(places.windows(20).all(|run| cells.of(run[0]) != cells.of(run[19])));
    }
}
