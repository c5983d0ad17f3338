//! The models and pictures of one mission.

mod cut;
mod demand;
mod detail;
mod image;
mod normals;
mod plan;
pub(crate) mod proportions;
mod silhouette;
mod simplify;
pub(crate) mod stand_in;
mod store;
mod surface;
mod swatch;

use std::rc::Rc;

use oxops_port::graphics::GraphicsError;
use oxops_sim::LegPose;
use oxops_tables::Grip;

pub(crate) use self::cut::{Soup, middle_of};
pub(crate) use self::demand::Demand;
pub(crate) use self::detail::{Part, SeenFrom};
pub(crate) use self::image::Use;
pub use self::plan::PROP_SCALE;
pub(crate) use self::plan::{Task, plan};
pub(crate) use self::stand_in::Facing;
pub(crate) use self::store::{Loader, Shape, Skin, Store};
pub(crate) use self::surface::{Surface, normal};
pub(crate) use self::swatch::Swatch;
use crate::gpu::Gpu;

const WALK_FRAMES: usize = 8;
const RUN_FRAMES: usize = 12;
const CROUCH_FRAMES: u8 = 4;
/// What a model wears when its picture is missing.
const PRIMER: [u8; 4] = [150, 152, 156, 255];

/// A shape in the picture that it always wears.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) shape: Rc<Shape>,
    pub(crate) skin: Skin,
    /// World units to a unit of the shape.
    pub(crate) scale: f32,
}

/// A sprite's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Look {
    Flash,
    #[default]
    Smoke,
    Blood,
    Casing,
}

impl Look {
    pub(crate) const FILES: [&str; 4] =
        ["data/mflash.dds", "data/smoke.dds", "data/blood.dds", "data/yakkyou.dds"];
}

/// Things by the ids of a table, some of which may be missing.
#[derive(Debug)]
pub(crate) struct ById<T>(Vec<Option<T>>);

impl<T> Default for ById<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ById<T> {
    pub(crate) fn get(&self, id: u8) -> Option<&T> {
        self.0.get(usize::from(id))?.as_ref()
    }

    pub(crate) fn set(&mut self, id: u8, thing: Option<T>) {
        let index = usize::from(id);
        self.0.resize_with(self.0.len().max(index + 1), || None);
        self.0[index] = thing;
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }
}

#[derive(Debug)]
pub(crate) struct Art {
    pub(crate) white: Skin,
    primer: Skin,
    /// One for each texture slot.
    pub(crate) surfaces: Vec<Surface>,
    pub(crate) sky: Option<Model>,
    pub(crate) bodies: ById<Rc<Shape>>,
    /// Empty hands, a long gun, a pistol.
    arms: ById<Rc<Shape>>,
    /// Standing, then the walk's frames, then the run's.
    legs: ById<Rc<Shape>>,
    pub(crate) skins: ById<Skin>,
    pub(crate) weapons: ById<Model>,
    pub(crate) props: ById<Model>,
    /// The bullet and the grenade.
    pub(crate) projectiles: ById<Model>,
    /// In the order of [`Look`], as layers of one texture.
    pub(crate) sprites: ById<Skin>,
}

impl Art {
    pub(crate) fn new(gpu: &mut Gpu) -> Result<Self, GraphicsError> {
        Ok(Self {
            white: Skin::plain(gpu, [u8::MAX; 4])?,
            primer: Skin::plain(gpu, PRIMER)?,
            surfaces: Vec::new(),
            sky: None,
            bodies: ById::default(),
            arms: ById::default(),
            legs: ById::default(),
            skins: ById::default(),
            weapons: ById::default(),
            props: ById::default(),
            projectiles: ById::default(),
            sprites: ById::default(),
        })
    }

    /// What something wears that is dressed in one of the map's textures.
    pub(crate) fn map_skin(&self, slot: u8) -> &Skin {
        self.surfaces.get(usize::from(slot)).map_or(&self.white, |surface| &surface.parts()[0])
    }

    pub(crate) fn arms(&self, grip: Option<Grip>) -> Option<&Shape> {
        let pose = match grip {
            None | Some(Grip::Carried) => 0,
            Some(Grip::Long) => 1,
            Some(Grip::Pistol) => 2,
        };
        self.arms.get(pose).map(Rc::as_ref)
    }

    pub(crate) fn legs(&self, pose: LegPose) -> Option<&Shape> {
        self.legs.get(leg_index(pose)).map(Rc::as_ref)
    }

    /// Gives each model that lacks it what the modern look draws it with.
    pub(crate) fn add_detail(&self, gpu: &mut Gpu) -> Result<(), GraphicsError> {
        let things = self.weapons.iter().chain(self.props.iter()).chain(self.projectiles.iter());
        let parts = self.bodies.iter().chain(self.arms.iter()).chain(self.legs.iter());
        parts
            .chain(things.map(|model| &model.shape))
            .try_for_each(|it| it.add_detail(gpu, SeenFrom::Anywhere))
    }

    /// The radius of the largest body, arms or legs, in their own units.
    pub(crate) fn largest_human_part(&self) -> f32 {
        let parts = self.bodies.iter().chain(self.arms.iter()).chain(self.legs.iter());
        parts.map(|shape| shape.radius).fold(0.0, f32::max)
    }
}

fn leg_index(pose: LegPose) -> u8 {
    match pose {
        LegPose::Standing => 0,
        LegPose::Walk(frame) => 1 + frame % WALK_FRAMES as u8,
        LegPose::Run(frame) => 1 + WALK_FRAMES as u8 + frame % RUN_FRAMES as u8,
        LegPose::Crouch(frame) => 1 + (WALK_FRAMES + RUN_FRAMES) as u8 + frame % CROUCH_FRAMES,
    }
}
