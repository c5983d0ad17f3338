//! The back end, with handles that free what they name when the last of them is dropped.

mod lit;

use std::cell::RefCell;
use std::rc::Rc;

use oxops_port::graphics::{
    Frame, Graphics, GraphicsError, GraphicsInfo, MeshDesc, MeshId, PipelineId, Resource, Size, TargetDesc,
    TextureDesc, TextureId, Validated, Vertex,
};
use oxops_port::pipelines;

pub(crate) use self::lit::{LitInstance, LitPipeline};

/// Resources that nobody holds any more. The frame being built may still name them, so they wait for its end.
type Discards = Rc<RefCell<Vec<Resource>>>;

#[derive(Debug)]
struct Owner {
    resource: Resource,
    discards: Discards,
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.discards.borrow_mut().push(self.resource);
    }
}

/// A picture on the graphics device. Clones share it, and dropping the last one frees it.
///
/// It can be drawn only by the [`Renderer`](crate::Renderer) that made it.
#[derive(Clone, Debug)]
pub struct Texture {
    pub(crate) id: TextureId,
    size: Size,
    owner: Rc<Owner>,
}

impl Texture {
    /// Its width and height, in texels.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// How many clones of it there are, itself included.
    pub(crate) fn holders(&self) -> usize {
        Rc::strong_count(&self.owner)
    }
}

/// A render target that lasts until another size or quality is wanted.
#[derive(Default)]
pub(crate) struct KeptTarget(Option<(TargetDesc, Texture)>);

impl KeptTarget {
    pub(crate) fn get(&mut self, gpu: &mut Gpu, wanted: TargetDesc) -> Option<Texture> {
        if self.0.as_ref().is_none_or(|(desc, _)| *desc != wanted) {
            let created = gpu.create_target(&wanted);
            self.0 = gpu.defer(created).map(|target| (wanted, target));
        }
        self.0.as_ref().map(|(_, target)| target.clone())
    }
}

/// Triangles on the graphics device, freed when dropped.
#[derive(Debug)]
pub(crate) struct Mesh {
    pub(crate) id: MeshId,
    pub(crate) index_count: u32,
    _owner: Owner,
}

/// Every pipeline that the view draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pipeline {
    World,
    Model,
    Sprite,
    Line,
    LineOnTop,
    Crystal,
    Overlay,
    Premultiplied,
    CrystalLens,
    Lit(LitPipeline),
}

impl Pipeline {
    fn create(self, graphics: &mut Validated) -> Result<PipelineId, GraphicsError> {
        let desc = match self {
            Self::World => &pipelines::WORLD,
            Self::Model => &pipelines::MODEL,
            Self::Sprite => &pipelines::SPRITE,
            Self::Line => &pipelines::LINE,
            Self::LineOnTop => &pipelines::LINE_ON_TOP,
            Self::Crystal => &pipelines::CRYSTAL,
            Self::Overlay => &pipelines::OVERLAY,
            Self::Premultiplied => &pipelines::PREMULTIPLIED,
            Self::CrystalLens => &pipelines::CRYSTAL_LENS,
            Self::Lit(lit) => return lit.create(graphics),
        };
        graphics.create_pipeline(desc)
    }
}

pub(crate) struct Gpu {
    pub(crate) graphics: Validated,
    pub(crate) info: GraphicsInfo,
    pipelines: Vec<(Pipeline, PipelineId)>,
    discards: Discards,
    /// The first failure while the present frame was being built.
    failure: Option<GraphicsError>,
}

impl Gpu {
    pub(crate) fn new(graphics: Validated) -> Self {
        let info = graphics.info();
        let discards = Rc::new(RefCell::new(Vec::with_capacity(16)));
        Self { graphics, info, pipelines: Vec::with_capacity(32), discards, failure: None }
    }

    #[cfg(test)]
    pub(crate) fn null() -> Self {
        Self::new(Validated::new(Box::new(oxops_port::graphics::NullGraphics::default())))
    }

    fn own(&self, resource: Resource) -> Owner {
        Owner { resource, discards: Rc::clone(&self.discards) }
    }

    fn own_texture(&self, id: TextureId, size: Size) -> Texture {
        Texture { id, size, owner: Rc::new(self.own(Resource::Texture(id))) }
    }

    pub(crate) fn create_texture(&mut self, desc: &TextureDesc) -> Result<Texture, GraphicsError> {
        let id = self.graphics.create_texture(desc)?;
        Ok(self.own_texture(id, desc.size))
    }

    pub(crate) fn create_target(&mut self, desc: &TargetDesc) -> Result<Texture, GraphicsError> {
        let id = self.graphics.create_target(desc)?;
        Ok(self.own_texture(id, desc.size))
    }

    pub(crate) fn create_mesh(
        &mut self,
        vertices: &[Vertex],
        indices: &[u32],
    ) -> Result<Mesh, GraphicsError> {
        let id = self.graphics.create_mesh(&MeshDesc { vertices, indices })?;
        Ok(Mesh { id, index_count: indices.len() as u32, _owner: self.own(Resource::Mesh(id)) })
    }

    /// A pipeline, compiled when it is first asked for.
    pub(crate) fn pipeline(&mut self, which: Pipeline) -> PipelineId {
        if let Some(&(_, id)) = self.pipelines.iter().find(|known| known.0 == which) {
            return id;
        }
        let created = which.create(&mut self.graphics);
        let id = self.defer(created);
        self.pipelines.extend(id.map(|id| (which, id)));
        id.unwrap_or(PipelineId::NONE)
    }

    /// Keeps a failure for [`Gpu::render`] to report, so that drawing calls need not return one.
    pub(crate) fn defer<T>(&mut self, result: Result<T, GraphicsError>) -> Option<T> {
        result.map_err(|error| self.failure = self.failure.take().or(Some(error))).ok()
    }

    pub(crate) fn render(&mut self, frame: &Frame) -> Result<(), GraphicsError> {
        let result = self.failure.take().map_or_else(|| self.graphics.render(frame), Err);
        for resource in self.discards.borrow_mut().drain(..) {
            self.graphics.destroy(resource);
        }
        result
    }
}
