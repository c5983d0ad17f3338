//! Puts the models of humans and things in their places.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Vec3, vec3};
use oxops_sim::{CROUCH_DEPTH, Human, HumanId, LegPose, Weapon, World};
use oxops_tables::{Grip, Projectile};

use super::batch::Batch;
use super::motion::Motion;
use super::nearby::Nearby;
use crate::art::proportions::{BODY_ORIGIN, BODY_SCALE, LEGS_ORIGIN, LIMB_SCALE, SHOULDER, TENTHS};
use crate::art::{Art, Model, Shape, Skin};
use crate::camera::Frustum;
use crate::pose::Pose;
use crate::ragdoll::{Bodies, Puppet};
use crate::{Colour, Lines, Sight, Stroke, View};

/// The rows of the table of bullets.
const BULLET: u8 = 0;
const GRENADE: u8 = 1;
const ROCKET: u8 = 2;
/// Where standing legs end.
const WAIST: f32 = 10.8;
/// Between ticks a bullet is never drawn nearer than this to where it began, which is inside a head.
const MIN_FLIGHT: f32 = 15.0;
/// The classic game loads this many skins for a mission.
const CLASSIC_SKINS: usize = 10;
const AXES: Stroke = Stroke::pixels(1.0, Colour::rgb(1.0, 0.5, 0.0));

/// How far from where the world has it any part of a human, a pickup or a prop can be drawn.
pub(super) fn longest_reach(art: &Art, human_reach: f32) -> f32 {
    let things = art.props.iter().chain(art.weapons.iter());
    things.map(|model| model.shape.radius * model.scale.abs()).fold(human_reach, f32::max) + Motion::REACH
}

/// How far from its feet any part of a human can reach, with any weapon.
pub(super) fn human_reach(art: &Art, world: &World) -> f32 {
    let held = world.tables().weapons.iter().filter_map(|row| {
        let model = art.weapons.get(row.id)?;
        Some(model.shape.radius * model.scale.abs() + Vec3::from(row.hold_offset).length() / TENTHS)
    });
    SHOULDER.y + held.fold(art.largest_human_part() * BODY_SCALE, f32::max)
}

/// Quirk: a classic mission has only its first ten skins, and humans with any other wear their neighbour's.
pub(super) fn drop_surplus_skins(art: &mut Art, world: &World) {
    let mut loaded = Vec::new();
    for row in world.humans().values().filter_map(|human| world.tables().humans.get(human.kind)) {
        if loaded.contains(&row.texture) {
            continue;
        }
        if loaded.len() < CLASSIC_SKINS {
            loaded.push(row.texture);
        } else {
            art.skins.set(row.texture, None);
        }
    }
}

/// How far a bullet is drawn behind where the world has it, or `None` if it has not moved yet.
pub(super) fn bullet_lag(bullet: &oxops_sim::Bullet, blend: f32) -> Option<f32> {
    let flown = bullet.speed() * f32::from(bullet.age);
    (bullet.age > 0).then(|| (bullet.speed() * (1.0 - blend)).min((flown - MIN_FLIGHT).max(0.0)))
}

/// The legs for a share of a crouch, and the stretch that makes them meet the trunk.
fn legs(art: &Art, pose: LegPose, crouch: f32) -> (Option<&Shape>, f32) {
    let waist = WAIST - crouch * CROUCH_DEPTH;
    match pose {
        LegPose::Crouch(_) if let Some(bent) = art.legs(pose).filter(|_| crouch > 0.6) => {
            (Some(bent), waist / (WAIST - CROUCH_DEPTH))
        }
        LegPose::Crouch(step) => (art.legs(LegPose::Run(3 * step)), waist / WAIST),
        _ => (art.legs(pose), waist / WAIST),
    }
}

fn standing(position: Vec3, yaw: f32) -> Affine3A {
    Affine3A { translation: position.into(), ..Affine3A::from_rotation_y(yaw) }
}

fn scaled(placement: Affine3A, scale: f32) -> Affine3A {
    Affine3A { matrix3: placement.matrix3 * scale, ..placement }
}

fn pitched(placement: Affine3A, angle: f32) -> Affine3A {
    if angle == 0.0 { placement } else { placement * Affine3A::from_rotation_x(angle) }
}

fn shifted(placement: Affine3A, by: Vec3) -> Affine3A {
    Affine3A { translation: placement.transform_point3a(by.into()), ..placement }
}

pub(super) struct Figures<'a> {
    pub(super) art: &'a Art,
    pub(super) motion: &'a Motion,
    pub(super) nearby: &'a Nearby,
    /// Absent in the classic look.
    pub(super) bodies: Option<(&'a Bodies, &'a Puppet)>,
    pub(super) world: &'a World,
    pub(super) view: &'a View<'a>,
    pub(super) frustum: Frustum,
    pub(super) human_reach: f32,
    /// The brightness of all but bullets.
    pub(super) grey: f32,
    /// Whether models cast shadows, as the viewer's own body then does without being seen.
    pub(super) has_shadows: bool,
    pub(super) batch: &'a mut Batch,
    /// Where models go instead, as their axes, if the console says so.
    pub(super) axes: Option<&'a mut Lines>,
}

impl<'a> Figures<'a> {
    /// Adds everything in view, in the order in which OpenXOPS draws it.
    pub(super) fn gather(&mut self) {
        let (art, motion, world, blend) = (self.art, self.motion, self.world, self.view.blend);
        let nearby = self.nearby;
        for (id, human) in nearby.humans.of(world.humans()) {
            if self.frustum.touches_sphere(human.position, self.human_reach + Motion::REACH) {
                self.human(id, human);
            }
        }
        if let Some((bodies, puppet)) = self.bodies {
            bodies.pose(puppet, world, (self.frustum, blend), |id, shape, placement| {
                self.shape(Some(shape), worn_skin(art, world, id.slot()), placement, self.grey);
            });
        }
        let on_its_side = Affine3A::from_rotation_z(FRAC_PI_2);
        for (id, weapon) in nearby.pickups.of(world.weapons()) {
            if let Some(model) =
                weapon.pickup.and_then(|at| self.in_view(art.weapons.get(weapon.kind), at.position))
                && let Some(Pose { position, angles: [yaw] }) = motion.pickups.pose(id, weapon, world, blend)
            {
                self.model(model, standing(position, yaw) * on_its_side, self.grey);
            }
        }
        for (id, prop) in nearby.props.of(world.props()) {
            if let Some(model) = self.in_view(art.props.get(prop.kind), prop.position)
                && let Some(Pose { position, angles: [yaw, tumble] }) =
                    motion.props.pose(id, prop, world, blend)
            {
                self.model(model, pitched(standing(position, yaw), tumble), self.grey);
            }
        }
        for bullet in world.bullets().values() {
            if let Some(position) =
                bullet_lag(bullet, blend).map(|lag| bullet.position - bullet.direction * lag)
                && let Some(model) = self.in_view(art.projectiles.get(BULLET), position)
            {
                self.model(model, pitched(standing(position, bullet.yaw + PI), bullet.pitch), 1.0);
            }
        }
        for (id, grenade) in world.grenades().iter() {
            let is_rocket = world.tables().weapon(grenade.weapon).projectile() == Projectile::Rocket;
            let model = match grenade.weapon {
                _ if is_rocket => art.projectiles.get(ROCKET),
                oxops_tables::GRENADE => art.projectiles.get(GRENADE),
                other => art.weapons.get(other).or(art.projectiles.get(GRENADE)),
            };
            if let Some(model) = self.in_view(model, grenade.position)
                && let Some(Pose { position, angles: [yaw] }) =
                    motion.grenades.pose(id, grenade, world, blend)
            {
                let ahead = standing(position, yaw + PI);
                self.model(
                    model,
                    if is_rocket { pitched(ahead, grenade.pitch()) } else { ahead * on_its_side },
                    self.grey,
                );
            }
        }
    }

    fn in_view(&self, model: Option<&'a Model>, position: Vec3) -> Option<&'a Model> {
        model.filter(|model| {
            self.frustum.touches_sphere(position, model.shape.radius * model.scale.abs() + Motion::REACH)
        })
    }

    fn model(&mut self, model: &Model, placement: Affine3A, grey: f32) {
        self.shape(Some(&model.shape), &model.skin, scaled(placement, model.scale), grey);
    }

    fn shape(&mut self, shape: Option<&Shape>, skin: &Skin, placement: Affine3A, grey: f32) {
        let Some(shape) = shape else { return };
        match &mut self.axes {
            None => self.batch.push(shape, skin, placement, grey),
            Some(lines) => {
                for axis in Vec3::AXES {
                    lines.segment(placement.transform_point3(-axis), placement.transform_point3(axis), AXES);
                }
            }
        }
    }

    fn human(&mut self, id: HumanId, human: &Human) {
        let (art, world, bodies) = (self.art, self.world, self.bodies.map(|(bodies, _)| bodies));
        if bodies.is_some_and(|bodies| bodies.has(id)) {
            return;
        }
        let Some(pose) = self.motion.humans.pose(id, human, world, self.view.blend) else { return };
        let Pose { position, angles: [yaw, leg_yaw, arm, _, tilt, crouch] } = pose;
        let lowered = position - Vec3::Y * (crouch * CROUCH_DEPTH);
        let skin = worn_skin(art, world, id.slot());
        let (grip, weapon) = (world.arm_pose(human).grip, world.weapon_in_hand(human));
        let is_viewer = self.view.sight == Sight::FirstPerson
            && human.is_alive()
            && human.player.is_some()
            && human.player == self.view.player;
        if is_viewer {
            self.own_arms(Pose { position: lowered, ..pose }, skin, grip, weapon);
            if !self.has_shadows || self.axes.is_some() {
                return;
            }
        }
        self.batch.is_unseen = is_viewer;
        let trunk = pitched(standing(lowered, yaw + PI), tilt);
        let flinch = bodies.and_then(|bodies| bodies.flinched(id, lowered, world.tick(), self.view.blend));
        let trunk = flinch.map_or(trunk, |flinch| flinch * trunk);
        let body = art.bodies.get(world.tables().humans.get(human.kind).map_or(0, |row| row.body));
        self.shape(body.map(AsRef::as_ref), skin, scaled(shifted(trunk, BODY_ORIGIN), BODY_SCALE), self.grey);
        let hips = shifted(pitched(standing(position, leg_yaw + PI), tilt), LEGS_ORIGIN);
        let (legs, stretch) = legs(art, human.animation.legs, crouch);
        let hips = if stretch == 1.0 { hips } else { hips * Affine3A::from_scale(vec3(1.0, stretch, 1.0)) };
        self.shape(legs, skin, scaled(hips, LIMB_SCALE), self.grey);
        self.arms(pitched(shifted(trunk, SHOULDER), arm), skin, grip, weapon.filter(|_| human.tilt == 0.0));
        self.batch.is_unseen = false;
    }

    fn arms(&mut self, shoulder: Affine3A, skin: &Skin, grip: Option<Grip>, weapon: Option<&Weapon>) {
        self.shape(self.art.arms(grip), skin, scaled(shoulder, LIMB_SCALE), self.grey);
        if let Some(weapon) = weapon
            && let Some(model) = self.art.weapons.get(weapon.kind)
        {
            let [right, up, ahead] = self.world.tables().weapon(weapon.kind).hold_offset;
            self.model(model, shifted(shoulder, vec3(-right, up, -ahead) / TENTHS), self.grey);
        }
    }

    /// The viewer's own arms turn with the camera, which is ahead of the world by the mouse's last move.
    fn own_arms(&mut self, pose: Pose<6>, skin: &Skin, grip: Option<Grip>, weapon: Option<&Weapon>) {
        // The modern look has a viewmodel instead.
        if !self.view.show_arms || self.bodies.is_some() {
            return;
        }
        let (camera, [_, _, hanging, kick, ..]) = (self.view.camera, pose.angles);
        let pitch = match grip {
            Some(Grip::Long | Grip::Pistol) => camera.pitch + kick,
            Some(Grip::Carried) | None => hanging,
        };
        self.arms(pitched(standing(pose.position + SHOULDER, camera.yaw + PI), pitch), skin, grip, weapon);
    }
}

/// Quirk: a human of no known kind wears the map's first texture, and one whose skin is not loaded wears
/// the weapon of the human in the slot before it, or else what that human wears.
pub(super) fn worn_skin<'a>(art: &'a Art, world: &World, slot: usize) -> &'a Skin {
    let own = |human: &Human| match world.tables().humans.get(human.kind) {
        Some(row) => art.skins.get(row.texture),
        None => Some(art.map_skin(0)),
    };
    let held = |human: &Human| Some(&art.weapons.get(world.weapon_in_hand(human)?.kind)?.skin);
    let mut wearers = (0..=slot).rev().map_while(|slot| world.humans().at(slot));
    let skin = wearers.next().and_then(own);
    skin.or_else(|| wearers.find_map(|human| held(human).or_else(|| own(human)))).unwrap_or(&art.white)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use oxops_formats::pd1::{Point, kind};
    use oxops_sim::{Command, Inputs, Play, Scenario, Setup};
    use oxops_tables::{NO_WEAPON, Tables};

    use super::*;
    use crate::gpu::Gpu;

    const RIFLE: u8 = 1;
    /// The layers that tell the rifle's picture and plain white from the skins, which go by their slots.
    const RIFLE_LAYER: u32 = 100;
    const WHITE_LAYER: u32 = 200;

    /// Twelve humans with empty hands, each in another skin, and art in which those of `missing` are.
    fn parade(missing: &[usize]) -> (World, Art) {
        let (tables, mut gpu) = (Tables::builtin(), Gpu::null());
        let mut art = Art::new(&mut gpu).unwrap();
        let mut rows: Vec<_> = tables.humans.iter().collect();
        rows.sort_by_key(|row| row.texture);
        rows.dedup_by_key(|row| row.texture);
        let mut points = Vec::new();
        for (slot, row) in rows[..12].iter().enumerate() {
            let id = slot as i8 + 1;
            points.push(Point::new(kind::HUMAN_INFO, row.id as i8, 0, id));
            points.push(Point::new(kind::LIGHT_HUMAN, id, -1, id));
            let skin = Skin { layer: slot as u32, ..art.white.clone() };
            art.skins.set(row.texture, Some(skin).filter(|_| !missing.contains(&slot)));
        }
        let shape = Rc::new(Shape::of_vertices(&mut gpu, &[], &[]).unwrap());
        let skin = Skin { layer: RIFLE_LAYER, ..art.white.clone() };
        art.weapons.set(RIFLE, Some(Model { shape, skin, scale: 1.0 }));
        art.white.layer = WHITE_LAYER;
        let setup = Setup { ai: false, play: Play::Match, ..Setup::default() };
        let world = World::new(&Scenario::new(Vec::new(), points), setup).unwrap();
        drop_surplus_skins(&mut art, &world);
        (world, art)
    }

    fn layers(art: &Art, world: &World) -> [u32; 12] {
        std::array::from_fn(|slot| worn_skin(art, world, slot).layer)
    }

    #[test]
    fn the_eleventh_skin_is_borrowed_afresh_from_the_human_before() {
        let (mut world, art) = parade(&[]);
        for (kind, borrowed) in [(RIFLE, RIFLE_LAYER), (NO_WEAPON, 9)] {
            let commands = vec![Command::GiveWeapon { human: 9, slot: 1, kind, rounds: 0 }];
            world.step(&Inputs { commands, ..Inputs::default() });
            assert_eq!(layers(&art, &world), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, borrowed, borrowed]);
        }
    }

    #[test]
    fn a_missing_skin_is_borrowed_too_and_still_counts_among_the_ten() {
        let (world, art) = parade(&[0, 4]);
        assert_eq!(layers(&art, &world), [WHITE_LAYER, 1, 2, 3, 3, 5, 6, 7, 8, 9, 9, 9]);
    }
}
