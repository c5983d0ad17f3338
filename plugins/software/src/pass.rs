//! Sharing the work of one pass among threads.

use std::sync::Mutex;

use glam::Vec4;
use oxops_plugin_sdk::port::graphics::{Clear, Frame, Pass};

use super::geometry::{BAND_ROWS, Batch, Piece};
use super::raster::{Band, Material};
use super::resources::Resources;
use super::texture::{Canvas, pack};

/// The triangles in a batch: enough to be worth handing to a thread, and few enough to keep all busy.
const BATCH_TRIANGLES: u32 = 8192;

/// Draws passes, in buffers that it keeps from one to the next.
pub(crate) struct Painter {
    pub(crate) threads: usize,
    batches: Vec<Batch>,
}

impl Painter {
    pub(crate) fn new(threads: usize) -> Self {
        Self { threads, batches: Vec::new() }
    }

    pub(crate) fn paint(&mut self, canvas: Canvas, frame: &Frame, pass: &Pass, resources: &Resources) {
        let used = self.deal_out(frame, pass);
        let (batches, bands) = (&mut self.batches[..used], (canvas.size.height as usize).div_ceil(BAND_ROWS));
        share(self.threads.min(used), batches.iter_mut(), |batch| {
            batch.project(frame, pass, resources, bands)
        });

        let clear_colour =
            pass.clear.contains(Clear::COLOUR).then(|| pack(Vec4::from(pass.clear_colour) * 255.0));
        let width = canvas.size.width as usize;
        let rows =
            canvas.colour.chunks_mut(width * BAND_ROWS).zip(canvas.depth.chunks_mut(width * BAND_ROWS));
        share(self.threads.min(bands), rows.enumerate(), |(number, (colour, depth))| {
            let mut band = Band { top: number * BAND_ROWS, width, colour, depth };
            band.clear(pass.viewport, clear_colour, pass.clear.contains(Clear::DEPTH));
            let material =
                |draw: u32| Material::new(frame, pass, &frame.draws_of(pass)[draw as usize], resources);
            let runs = batches.iter().flat_map(|batch| {
                let runs =
                    batch.bin(number).chunk_by(|&a, &b| batch.triangle(a).draw == batch.triangle(b).draw);
                runs.map(move |run| {
                    (material(batch.triangle(run[0]).draw), run.iter().map(|&index| batch.triangle(index)))
                })
            });
            // Depth first, so that what a wall hides is never coloured. That is only right up to the first
            // surface that both hides later ones and lets earlier ones show.
            'solids: for (material, triangles) in runs.clone().filter(|(material, _)| material.writes_depth())
            {
                for triangle in triangles {
                    if !material.is_opaque(triangle) {
                        break 'solids;
                    }
                    band.fill_depth(triangle, &material);
                }
            }
            for (material, triangles) in runs {
                triangles.for_each(|triangle| band.fill(triangle, &material));
            }
        });
    }

    /// Divides the pass's instances among batches, in order, and gives the number that are in use.
    fn deal_out(&mut self, frame: &Frame, pass: &Pass) -> usize {
        let (mut used, mut load) = (0, BATCH_TRIANGLES);
        for (draw, number) in
            frame.draws_of(pass).iter().zip(0..).filter(|(draw, _)| draw.area_in(pass).is_some())
        {
            for instance in 0..draw.instance_count {
                if load >= BATCH_TRIANGLES {
                    (used, load) = (used + 1, 0);
                    self.batches.resize_with(self.batches.len().max(used), Batch::default);
                    self.batches[used - 1].pieces.clear();
                }
                self.batches[used - 1].pieces.push(Piece { draw: number, instance });
                load += draw.index_count / 3;
            }
        }
        used
    }
}

/// Does `work` on every item, on up to that many threads, of which this is one.
fn share<T>(threads: usize, items: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let items = Mutex::new(items);
    let take_turns = || {
        while let Some(item) = items.lock().ok().and_then(|mut items| items.next()) {
            work(item);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // A platform may count several cores and still give no thread. The others then do its share.
            if std::thread::Builder::new().spawn_scoped(scope, take_turns).is_err() {
                break;
            }
        }
        take_turns();
    });
}
