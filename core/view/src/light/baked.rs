//! Keeps a lightmap that fits the map as it is now.
//!
//! A draft is baked at once, and the fine lightmap a little in each frame, to take its place when it is whole.
//! Edited blocks are left out of the lightmap, and another is begun once the edits pause.

use std::rc::Rc;

use oxops_content::Lamp;
use oxops_formats::bd1::Block;
use oxops_port::graphics::{GraphicsError, TextureId};

use super::atlas::Grade;
use super::bake::Baker;
use super::daylight::Daylight;
use super::facet::Facet;
use super::lightmap::Lightmap;
use super::loose::Loose;
use super::mesh::MapMesh;
use super::probes::Probes;
use super::set::Set;
use crate::art::Surface;
use crate::gpu::Gpu;

/// The rays that a frame spends on the next lightmap.
const WORK_A_FRAME: usize = 30_000;
/// A map of more blocks shows flat light until its draft is baked, and gets a draft after an edit too.
const MAX_DRAFTED_AT_ONCE: usize = 800;
/// The frames without an edit that count as a pause.
const PAUSE: u32 = 12;
/// While more blocks than this are being edited, the map is not lit.
const MAX_EDITED: usize = 400;

/// A map, and all that lights it.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) blocks: &'a [Block],
    /// Whether the block of that number can move or vanish.
    pub(super) moves: &'a dyn Fn(usize) -> bool,
    pub(super) surfaces: &'a [Surface],
    pub(super) daylight: Daylight,
    pub(super) lamps: &'a [Lamp],
}

impl Subject<'_> {
    pub(super) fn set(&self) -> Rc<Set> {
        let is_still = |number| !(self.moves)(number);
        Rc::new(Set::new(self.blocks, is_still, self.surfaces, self.daylight, self.lamps))
    }

    fn loose(&self, edited: &[usize]) -> Loose {
        let is_loose = |number: usize| (self.moves)(number) || edited.binary_search(&number).is_ok();
        let blocks = self.blocks.iter().enumerate().filter(|&(number, _)| is_loose(number));
        Loose::new(blocks.flat_map(|(number, block)| Facet::of(number, block, self.surfaces)))
    }

    fn textures(&self) -> impl Iterator<Item = TextureId> {
        self.surfaces.iter().flat_map(Surface::parts).map(|skin| skin.texture.id)
    }
}

pub(super) struct Baked {
    pub(super) shown: Lightmap,
    pub(super) probes: Probes,
    pub(super) loose: Loose,
    next: Option<Lightmap>,
    baker: Baker,
    /// What `shown` was baked from.
    blocks: Vec<Block>,
    textures: Vec<TextureId>,
    daylight: Daylight,
    lamps: Vec<Lamp>,
    /// Those of its blocks that have changed since, and the frames since the last did.
    stale: Vec<usize>,
    quiet_frames: Option<u32>,
    edited_count: usize,
    /// The blocks that the mesh of `shown` lacks.
    pub(super) left_out: Vec<usize>,
}

impl Baked {
    pub(super) fn new(gpu: &mut Gpu, subject: Subject) -> Result<Self, GraphicsError> {
        let (set, mut baker) = (subject.set(), Baker::new());
        let grade = if subject.blocks.len() > MAX_DRAFTED_AT_ONCE { Grade::Flat } else { Grade::Draft };
        let mut shown = Lightmap::new(gpu, set, grade)?;
        shown.bake(gpu, &mut baker, usize::MAX)?;
        Ok(Self {
            next: finer(gpu, &shown)?,
            shown,
            probes: Probes::new(),
            loose: subject.loose(&[]),
            baker,
            blocks: subject.blocks.to_vec(),
            textures: subject.textures().collect(),
            daylight: subject.daylight,
            lamps: subject.lamps.to_vec(),
            stale: Vec::new(),
            quiet_frames: None,
            edited_count: 0,
            left_out: Vec::new(),
        })
    }

    /// Whether it is of this subject, give or take some blocks.
    pub(super) fn is_of(&self, subject: Subject) -> bool {
        self.daylight == subject.daylight
            && self.lamps == subject.lamps
            && subject.textures().eq(self.textures.iter().copied())
    }

    pub(super) fn can_be_shown(&self) -> bool {
        self.edited_count <= MAX_EDITED
    }

    /// Takes note that blocks may have changed.
    pub(super) fn edit(&mut self, subject: Subject) {
        let (stale, edited) = differences(&self.blocks, subject.blocks);
        if stale.is_empty() && edited.is_empty() && self.quiet_frames.is_none() {
            return;
        }
        (self.next, self.quiet_frames, self.edited_count) = (None, Some(0), edited.len());
        self.loose = subject.loose(if self.can_be_shown() { &edited } else { &[] });
        self.stale = stale;
    }

    /// Takes the edited blocks and these out of the mesh, and puts all others back.
    pub(super) fn leave_out(&mut self, gpu: &mut Gpu, unseen: &[usize]) -> Result<(), GraphicsError> {
        let mut wanted = [&self.stale, unseen].concat();
        wanted.sort_unstable();
        wanted.dedup();
        if wanted != self.left_out && self.can_be_shown() {
            self.shown.mesh = MapMesh::new(gpu, &self.shown, &wanted)?;
            self.left_out = wanted;
        }
        Ok(())
    }

    /// Does a frame's share of the baking, or all that is left. Says whether another lightmap is shown now.
    pub(super) fn refine(
        &mut self,
        gpu: &mut Gpu,
        subject: Subject,
        to_the_end: bool,
    ) -> Result<bool, GraphicsError> {
        if let Some(frames) = &mut self.quiet_frames {
            *frames = frames.saturating_add(1);
            if self.next.is_none() && (*frames >= PAUSE || to_the_end) {
                let grade =
                    if subject.blocks.len() > MAX_DRAFTED_AT_ONCE { Grade::Draft } else { Grade::Fine };
                self.next = Some(Lightmap::new(gpu, subject.set(), grade)?);
            }
        }
        let (work, mut has_changed) = (if to_the_end { usize::MAX } else { WORK_A_FRAME }, false);
        while let Some(mut next) = self.next.take() {
            if !next.bake(gpu, &mut self.baker, work)? {
                self.next = Some(next);
                break;
            }
            (self.next, has_changed) = (finer(gpu, &next)?, true);
            (self.shown, self.left_out) = (next, Vec::new());
            self.probes.forget();
            self.loose.forget_light();
            if self.quiet_frames.take().is_some() {
                subject.blocks.clone_into(&mut self.blocks);
                (self.loose, self.stale, self.edited_count) = (subject.loose(&[]), Vec::new(), 0);
            }
        }
        Ok(has_changed)
    }
}

/// An unbaked lightmap of the next grade.
fn finer(gpu: &mut Gpu, lightmap: &Lightmap) -> Result<Option<Lightmap>, GraphicsError> {
    let grade = match lightmap.atlas.grade {
        Grade::Flat => Grade::Draft,
        Grade::Draft => Grade::Fine,
        Grade::Fine => return Ok(None),
    };
    Lightmap::new(gpu, Rc::clone(&lightmap.set), grade).map(Some)
}

/// The numbers of the old blocks that are gone, and of the new ones that have come. Removing one renumbers those
/// after it, but does not change them.
fn differences(old: &[Block], new: &[Block]) -> (Vec<usize>, Vec<usize>) {
    // By their bits, since texture coordinates may be NaN.
    let bits = |block: &Block| {
        let faces = block.faces.map(|face| (face.texture, face.uvs.map(|uv| uv.map(f32::to_bits))));
        (block.vertices.map(|vertex| vertex.map(f32::to_bits)), faces)
    };
    let same = |(a, b): &(&Block, &Block)| bits(a) == bits(b);
    let start = old.iter().zip(new).take_while(same).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(same).count();
    let changed = |these: &[Block], those: &[Block]| {
        let is_kept = |&number: &usize| number < those.len() - end && same(&(&these[number], &those[number]));
        (start..these.len() - end).filter(|number| !is_kept(number)).collect()
    };
    (changed(old, new), changed(new, old))
}
