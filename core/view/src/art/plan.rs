//! Which files a mission's art comes from, as a list of short tasks.

use oxops_content::{Mission, names_a_file};
use oxops_port::graphics::GraphicsError;
use oxops_sim::LegPose;
use oxops_tables::ADD_ON_PROP;

use super::store::{Loaded, Stacking};
use super::{Art, Loader, Look, Model, RUN_FRAMES, Surface, Use, WALK_FRAMES, leg_index};

const SKY_SCALE: f32 = 2.0;
const SKIES: std::ops::RangeInclusive<u8> = 1..=5;
/// The world units to a unit of a prop's model.
pub const PROP_SCALE: f32 = 5.0;

/// Stock files that replace a model that is missing.
const SPARE_BODY: &str = "data/model/up0.x";
const SPARE_WEAPON: Files<&str> =
    Files { model: "data/model/weapon/m4.x", picture: "data/model/weapon/m4.bmp", scale: 6.8 };
const SPARE_PROP: Files<&str> =
    Files { model: "data/article/dan.x", picture: "data/article/dan.bmp", scale: PROP_SCALE };
/// The `size` of the prop that [`SPARE_PROP`] shows, by which it is scaled to stand on the ground.
const SPARE_PROP_SIZE: f32 = 28.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Files<S> {
    model: S,
    picture: S,
    scale: f32,
}

impl Files<String> {
    fn new(model: &str, picture: &str, scale: f32) -> Self {
        Self { model: model.to_owned(), picture: picture.to_owned(), scale }
    }

    fn borrowed(&self) -> Files<&str> {
        Files { model: &self.model, picture: &self.picture, scale: self.scale }
    }
}

#[derive(Debug)]
pub(crate) enum Task {
    Surface(Option<String>),
    Sky(u8),
    Body { id: u8, model: String },
    Limbs,
    Skins(Vec<(u8, String)>),
    Weapon { id: u8, files: Files<String>, map_slot: Option<u8> },
    Prop { id: u8, files: Files<String>, size: f32 },
    Projectile { id: u8, files: Files<String> },
    Sprites,
}

/// The tasks for everything in the tables, in the order in which they must run.
pub(crate) fn plan(mission: &Mission) -> Vec<Task> {
    let tables = &mission.tables;
    let mut tasks: Vec<_> = mission.textures.iter().cloned().map(Task::Surface).collect();
    tasks.extend([Task::Sky(mission.description.sky), Task::Limbs, Task::Sprites]);
    tasks.extend(tables.human_textures.iter().map(|row| Task::Skins(vec![(row.id, row.path.clone())])));
    tasks.extend(tables.human_bodies.iter().map(|row| Task::Body { id: row.id, model: row.model.clone() }));
    tasks.extend(tables.weapons.iter().map(|row| Task::Weapon {
        id: row.id,
        files: Files::new(&row.model, &row.texture, row.scale),
        map_slot: row.map_texture_slot,
    }));
    let prop =
        |id, model, picture, size| Task::Prop { id, files: Files::new(model, picture, PROP_SCALE), size };
    tasks.extend(tables.props.iter().map(|row| prop(row.id, &row.model, &row.texture, row.size as f32)));
    tasks.extend(mission.prop.iter().map(|own| prop(ADD_ON_PROP, &own.model, &own.texture, own.size.into())));
    tasks.extend(
        tables.bullets.iter().map(|row| Task::Projectile {
            id: row.id,
            files: Files::new(&row.model, &row.texture, row.scale),
        }),
    );
    tasks
}

impl Art {
    pub(crate) fn run(&mut self, task: Task, loader: &mut Loader) -> Result<(), GraphicsError> {
        match task {
            Task::Surface(path) => self.surfaces.push(self.surface(loader, path.as_deref())?),
            Task::Sky(number) if !SKIES.contains(&number) => self.sky = None,
            Task::Sky(number) => {
                let picture = &format!("data/sky/sky{number}.bmp");
                self.sky =
                    self.model(loader, Files { model: "data/sky/sky.x", picture, scale: SKY_SCALE })?;
            }
            Task::Body { id, model } => match loader.shape(&model)? {
                None if names_a_file(&model) => self.bodies.set(id, loader.shape(SPARE_BODY)?),
                shape => self.bodies.set(id, shape),
            },
            Task::Limbs => self.load_limbs(loader)?,
            Task::Skins(rows) => {
                let paths: Vec<_> = rows.iter().map(|(_, path)| path.as_str()).collect();
                for ((id, _), skin) in rows.iter().zip(loader.stack(&paths, Stacking::BySize)?) {
                    self.skins.set(*id, skin);
                }
            }
            Task::Weapon { id, files, map_slot } => {
                let mut model = self.model_or(loader, files.borrowed(), SPARE_WEAPON)?;
                if let Some((model, slot)) = model.as_mut().zip(map_slot) {
                    model.skin = self.map_skin(slot).clone();
                }
                self.weapons.set(id, model);
            }
            Task::Prop { id, files, size } => {
                let spare = Files { scale: SPARE_PROP.scale * size / SPARE_PROP_SIZE, ..SPARE_PROP };
                self.props.set(id, self.model_or(loader, files.borrowed(), spare)?);
            }
            Task::Projectile { id, files } => self.projectiles.set(id, self.model(loader, files.borrowed())?),
            Task::Sprites => {
                for (id, skin) in (0..).zip(loader.stack(&Look::FILES, Stacking::AsOne)?) {
                    self.sprites.set(id, skin);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn surface(&self, loader: &mut Loader, path: Option<&str>) -> Result<Surface, GraphicsError> {
        let Some(path) = path else { return Ok(Surface::uniform(self.white.clone())) };
        match loader.picture(path, Use::World)? {
            Some(skin) => Ok(Surface::uniform(skin)),
            None => Surface::instead_of(path, loader, &self.white),
        }
    }

    fn model(&self, loader: &mut Loader, files: Files<&str>) -> Loaded<Model> {
        let is_dressed = oxops_content::model::is_model_name(files.picture);
        let shape = if is_dressed { loader.dressed_shape(files.model) } else { loader.shape(files.model) };
        let Some(shape) = shape? else { return Ok(None) };
        let skin = loader.picture(files.picture, Use::World)?.unwrap_or_else(|| self.primer.clone());
        Ok(Some(Model { shape, skin, scale: files.scale }))
    }

    /// A model with no name, or with `!`, is meant not to be seen, so only a named one is replaced.
    fn model_or(&self, loader: &mut Loader, files: Files<&str>, spare: Files<&str>) -> Loaded<Model> {
        match self.model(loader, files)? {
            None if names_a_file(files.model) => self.model(loader, spare),
            model => Ok(model),
        }
    }

    fn load_limbs(&mut self, loader: &mut Loader) -> Result<(), GraphicsError> {
        for pose in 0..3 {
            let shape = loader.shape(&format!("data/model/arm0{pose}.x"))?;
            self.arms.set(pose, shape.or_else(|| self.arms.get(0).cloned()));
        }
        let standing = loader.shape("data/model/leg.x")?;
        self.legs.set(leg_index(LegPose::Standing), standing.clone());
        let walk: (_, _, fn(u8) -> LegPose) = ("walk", WALK_FRAMES, LegPose::Walk);
        for (cycle, frames, pose) in [walk, ("run", RUN_FRAMES, LegPose::Run)] {
            let keys = frames as u8 / 2;
            let file = |key: u8| format!("data/model/{cycle}0{}.x", key % keys + 1);
            for key in 0..keys {
                let shape = loader.shape(&file(key))?.or_else(|| standing.clone());
                let between = loader.shape_between(&file(key), &file(key + 1))?.or_else(|| shape.clone());
                self.legs.set(leg_index(pose(2 * key)), shape);
                self.legs.set(leg_index(pose(2 * key + 1)), between);
            }
        }
        for frame in 0..super::CROUCH_FRAMES {
            let file = format!("data/model/crouch0{}.x", frame + 1);
            // X Operations has none, and ours would not fit its skins.
            let fits = loader
                .layers
                .layer_of(&file)
                .is_some_and(|it| Some(it) == loader.layers.layer_of("data/model/leg.x"));
            self.legs.set(leg_index(LegPose::Crouch(frame)), if fits { loader.shape(&file)? } else { None });
        }
        Ok(())
    }
}
