//! An image together with the set through which shaders read it.

use ash::vk;
use oxops_port::graphics::{Filter, Wrap};

use crate::bindings::{Bindings, Sampling, Set};
use crate::error::Result;
use crate::frames::Frames;
use crate::memory::Image;

pub(crate) struct Texture {
    set: Set,
    sampling: Sampling,
    pub(crate) image: Image,
}

impl Texture {
    pub(crate) fn new(bindings: &mut Bindings, image: Image, filter: Filter, wrap: Wrap) -> Result<Self> {
        let sampling = Sampling { filter, wrap, anisotropy: 1 };
        Ok(Self { set: bindings.texture(&image, sampling)?, sampling, image })
    }

    pub(crate) fn set(&self) -> vk::DescriptorSet {
        self.set.raw
    }

    /// Follows the frame's degree of anisotropic filtering, if this is a texture that takes it. Frames in
    /// flight still use the old set, so a change makes a new one.
    pub(crate) fn follow(
        &mut self,
        anisotropy: u32,
        bindings: &mut Bindings,
        frames: &mut Frames,
    ) -> Result<()> {
        let takes_it = self.sampling.filter == Filter::Linear && self.image.desc.levels > 1;
        if takes_it && self.sampling.anisotropy != anisotropy {
            let sampling = Sampling { anisotropy, ..self.sampling };
            frames.retire(std::mem::replace(&mut self.set, bindings.texture(&self.image, sampling)?));
            self.sampling = sampling;
        }
        Ok(())
    }
}
