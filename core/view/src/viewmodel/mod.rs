//! The player's own hands and weapon in the modern look.
//!
//! They hang on the camera and are drawn over the world through a lens of their own. So they keep their place at any
//! pitch and field of view, and no wall cuts into them.

mod anatomy;
mod hand;
mod handling;
mod holds;
mod meshes;
mod pose;
mod reloads;
#[cfg(test)]
mod tests;

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Mat3, Mat4, Quat, Vec3, vec3};
use oxops_port::graphics::GraphicsError;
use oxops_sim::{HumanId, PlayerId, World};
use oxops_tables::{Nature, Tables, WeaponRow};

use self::anatomy::{Anatomy, Class};
use self::handling::{Handling, since};
use self::meshes::Meshes;
use self::pose::{Moment, Pose};
use crate::art::proportions::TENTHS;
use crate::art::{Art, ById, Look as Picture, SeenFrom, Shape, Skin};
use crate::gpu::Gpu;
use crate::{Camera, Lens, SceneSwitches, Sight, View};

/// The vertical field of view through which the hands are seen.
const FOV: f32 = 54_f32.to_radians();
/// In a window that is narrower than the first, they move toward the middle. Past the second they shrink instead.
const WIDE: f32 = 1.5;
const NARROW: f32 = 1.0;
/// The ticks for which a flash, its smoke and a casing are seen.
const FLASH_TICKS: f32 = 1.25;
const SMOKE_TICKS: f32 = 9.0;
const CASING_TICKS: f32 = 14.0;
/// As many as there are views in split screen.
const MAX_FOLLOWED: usize = 4;

/// A weapon's model, taken apart.
struct Gun {
    anatomy: Anatomy,
    frame: Option<Shape>,
    magazine: Option<Shape>,
    slide: Option<Shape>,
}

pub(crate) struct Viewmodel {
    /// Whose hands are followed: the few that were drawn last, the very last first.
    followed: Vec<(PlayerId, Handling)>,
    meshes: Meshes,
    guns: ById<Gun>,
}

/// The hands and the weapon of one frame.
pub(crate) struct Posed<'a> {
    pub(crate) human: HumanId,
    viewmodel: &'a Viewmodel,
    handling: &'a Handling,
    held: Option<(&'a Gun, &'a WeaponRow)>,
    moment: Moment,
    pose: Pose,
    camera: Camera,
    /// From the view's space to the world.
    to_world: Affine3A,
    /// Within the view's space, shrinks the picture toward the bottom of a narrow window.
    shrink: Affine3A,
}

/// A number from −1 to 1 that goes with a tick.
fn chance(tick: Option<u32>, salt: u32) -> f32 {
    let hash = xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&[tick.unwrap_or(0), salt]));
    f32::from(hash as i16) / f32::from(i16::MAX)
}

impl Viewmodel {
    /// The most models that it draws.
    pub(crate) const MODELS: usize = 48;

    pub(crate) fn new(gpu: &mut Gpu, art: &Art) -> Result<Self, GraphicsError> {
        let meshes = Meshes::new(gpu, art)?;
        Ok(Self { followed: vec![(PlayerId::FIRST, Handling::default())], meshes, guns: ById::default() })
    }

    pub(crate) fn forget(&mut self) {
        self.followed.iter_mut().for_each(|(_, handling)| *handling = Handling::default());
    }

    /// Follows the tick that the world has just run. `stride` says how far a human moved in it.
    pub(crate) fn tick(&mut self, world: &World, stride: impl Fn(HumanId) -> Vec3) {
        self.followed.iter_mut().for_each(|(player, handling)| handling.tick(world, *player, &stride));
    }

    /// Gets ready for a view: takes apart each weapon that has been loaded since.
    pub(crate) fn prepare(
        &mut self,
        gpu: &mut Gpu,
        art: &Art,
        tables: &Tables,
        view: &View,
    ) -> Result<(), GraphicsError> {
        if let Some(player) = view.player {
            let known = self.followed.iter().position(|(other, _)| *other == player);
            let followed = known.map_or_else(|| (player, Handling::default()), |at| self.followed.remove(at));
            self.followed.truncate(MAX_FOLLOWED - 1);
            self.followed.insert(0, followed);
        }
        for row in tables.weapons.iter() {
            if let Some(model) = art.weapons.get(row.id).filter(|_| self.guns.get(row.id).is_none()) {
                let (anatomy, parts) = Anatomy::of_model(row, model);
                let [frame, magazine, slide] =
                    [parts.frame, parts.magazine, parts.slide].map(|it| it.upload(gpu, SeenFrom::Close));
                self.guns
                    .set(row.id, Some(Gun { anatomy, frame: frame?, magazine: magazine?, slide: slide? }));
            }
        }
        Ok(())
    }

    /// Poses the hands, if the view shows them.
    pub(crate) fn pose<'a>(
        &'a self,
        world: &'a World,
        view: &View,
        aspect: f32,
        switches: &SceneSwitches,
    ) -> Option<Posed<'a>> {
        let id =
            world.player(view.player.filter(|_| view.sight == Sight::FirstPerson && view.show_arms)?)?.human;
        let human = world.humans().get(id).filter(|human| human.is_alive())?;
        let (_, handling) = self.followed.iter().find(|(player, _)| view.player == Some(*player))?;
        let clock = world.tick() as f32 - 1.0 + view.blend;
        let kind = handling.weapon(world, id, human);
        let held = kind.and_then(|kind| Some((self.guns.get(kind)?, world.tables().weapon(kind))));
        let in_hand = world.weapon_in_hand(human).filter(|weapon| Some(weapon.kind) == kind);
        let reload = held.filter(|_| human.arms.is_reloading()).map(|(_, row)| {
            let left = human.arms.reload_timer as f32 - view.blend;
            (1.0 - left / row.reload_ticks.max(1) as f32).clamp(0.0, 1.0)
        });
        let moment = Moment {
            drift: handling.drift(view.blend),
            clock,
            since_shot: since(handling.shot, clock),
            since_throw: since(handling.throw, clock),
            recoil: handling.recoil(clock),
            jerk: chance(handling.shot, 0),
            reload,
            is_empty: in_hand.is_some_and(|weapon| weapon.loaded == 0),
            is_zombie: human.nature == Nature::Zombie,
            sways: switches.sway,
            width: aspect.clamp(NARROW, WIDE) / WIDE,
        };
        let [right, up, ahead] = view.camera.axes().map(|axis| (axis / TENTHS).into());
        let size = (aspect / NARROW).min(1.0);
        let depth = vec3(0.0, (size - 1.0) * (FOV / 2.0).tan(), 1.0);
        Some(Posed {
            shrink: Affine3A::from_mat3(Mat3::from_cols(Vec3::X * size, Vec3::Y * size, depth)),
            human: id,
            viewmodel: self,
            handling,
            held,
            moment,
            pose: moment.pose(held.map(|(gun, row)| (&gun.anatomy, row))),
            camera: view.camera,
            to_world: Affine3A::from_cols(right, up, ahead, view.camera.position.into()),
        })
    }
}

impl Posed<'_> {
    /// The matrix from the world to clip space through the hands' own lens, whose near plane is at a tenth of a unit.
    pub(crate) fn view_projection(&self, aspect: f32) -> Mat4 {
        let lens = Camera { lens: Lens::Perspective { fov: FOV }, ..Camera::new(Vec3::ZERO, 0.0, 0.0) };
        lens.view_projection(aspect) * Mat4::from(self.shrink * self.to_world.inverse())
    }

    /// The point of the world that is seen where the muzzle is, as units right, up and ahead of the eye.
    pub(crate) fn muzzle(&self) -> Option<Vec3> {
        let (Lens::Perspective { fov }, (gun, _)) = (self.camera.lens, self.held?) else { return None };
        let widening = (fov / 2.0).tan() / (FOV / 2.0).tan();
        Some(
            (self.shrink * self.pose.gun?).transform_point3(gun.anatomy.muzzle)
                * vec3(widening, widening, 1.0)
                / TENTHS,
        )
    }

    /// Gives each model with its place in the world. The arms wear `skin`.
    pub(crate) fn models(&self, art: &Art, skin: &Skin, mut put: impl FnMut(&Shape, &Skin, Affine3A)) {
        let meshes = &self.viewmodel.meshes;
        let mut put = |shape: &Shape, skin: &Skin, placement| put(shape, skin, self.to_world * placement);
        for (hand, elbow) in self.pose.hands.iter().flatten() {
            meshes
                .arm
                .iter()
                .for_each(|arm| hand.parts(arm, *elbow, |shape, placement| put(shape, skin, placement)));
        }
        let Some(((gun, row), place)) = self.held.zip(self.pose.gun) else { return };
        let Some(model) = art.weapons.get(row.id) else { return };
        let (anatomy, magazine) = (&gun.anatomy, place * holds::withdrawn(self.pose.magazine));
        let slide = place * Affine3A::from_translation(Vec3::NEG_Z * self.pose.slide);
        for (part, placement) in [(&gun.frame, place), (&gun.magazine, magazine), (&gun.slide, slide)] {
            part.iter().for_each(|shape| put(shape, &model.skin, placement));
        }
        // A pistol's own magazine is only what sticks out of the grip.
        if self.pose.magazine > 0.0 && (gun.magazine.is_none() || anatomy.class == Class::Pistol) {
            let shape = if anatomy.class == Class::Shotgun { &meshes.shell } else { &meshes.magazine };
            let foot = if gun.magazine.is_some() { anatomy.magazine.with_y(-5.2) } else { anatomy.magazine };
            let upright = Affine3A::from_rotation_translation(Quat::from_rotation_x(0.12 - FRAC_PI_2), foot);
            put(shape, &art.white, magazine * upright);
        }
        for tick in self.handling.casings {
            let age = since(tick, self.moment.clock);
            if age < CASING_TICKS && row.casing_size != 0.0 {
                let [right, up] = row.casing_speed;
                let speed = vec3(1.2 * right + 0.5 * chance(tick, 1), 0.8 * up + 0.5 * chance(tick, 2), 0.6);
                let start = place.transform_point3(anatomy.port);
                let flown = start + speed.clamp_length_max(6.0) * age - Vec3::Y * 0.4 * age * age;
                let spin = Quat::from_scaled_axis(vec3(0.3 * chance(tick, 3), 0.7, 0.2) * age);
                let (shape, size) = match anatomy.class {
                    Class::Shotgun => (&meshes.shell, Vec3::splat(0.9)),
                    Class::Pistol => (&meshes.casing, vec3(0.55, 0.55, 0.4)),
                    _ => (&meshes.casing, vec3(0.5, 0.5, 0.65)),
                };
                put(shape, &art.white, Affine3A::from_scale_rotation_translation(size, spin, flown));
            }
        }
    }

    /// Gives the smoke and the flash of the last shot: a picture, the place of its square in the world, and its opacity.
    pub(crate) fn sprites(&self, flashes: bool) -> impl Iterator<Item = (Picture, Affine3A, f32)> {
        let (age, shot) = (self.moment.since_shot, self.handling.shot);
        let both = self.held.zip(self.pose.gun).map(|((gun, row), place)| {
            let square = |ahead: f32, rise: f32, size: f32, salt: u32| {
                let middle = place.transform_point3(gun.anatomy.muzzle + Vec3::Z * ahead) + Vec3::Y * rise;
                let turn = Quat::from_rotation_z(3.0 * chance(shot, salt));
                self.to_world * Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, middle)
            };
            let size = if row.silenced { 7.0 } else { (0.42 * row.damage as f32).clamp(12.0, 36.0) };
            let (size, is_lit) = (size * (1.0 + 0.15 * chance(shot, 4)), flashes && age < FLASH_TICKS);
            let smoke = 0.3 * (1.0 - age / SMOKE_TICKS);
            [
                (smoke > 0.0).then(|| {
                    (Picture::Smoke, square(6.0 + 3.0 * age, 0.5 * age, 12.0 + 2.4 * age, 5), smoke)
                }),
                is_lit.then(|| (Picture::Flash, square(0.7 * size, 0.0, 0.75 * size, 6), 0.7)),
                is_lit.then(|| (Picture::Flash, square(2.0, 0.0, size, 7), 0.95)),
            ]
        });
        both.into_iter().flatten().flatten()
    }
}
