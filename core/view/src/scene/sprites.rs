//! Draws the effects: sprites from the farthest to the nearest in one call, and tracers.

use glam::{Affine3A, Vec3};
use oxops_port::graphics::{GraphicsError, Vertex};
use oxops_port::pipelines::ModelInstance;
use oxops_sim::math::{bearing, elevation};
use oxops_sim::{HumanId, World};

use super::figures::bullet_lag;
use crate::art::proportions::{SHOULDER, TENTHS};
use crate::art::{Art, Look};
use crate::camera::axes;
use crate::effects::Sprite;
use crate::frame::QUAD;
use crate::gpu::{Gpu, Mesh, Pipeline};
use crate::light::Light;
use crate::pass::{ScenePass, instance};
use crate::{Colour, Lines, Stroke};

/// A square's corners and their texture coordinates, clockwise seen from −Z.
const CORNERS: [([f32; 3], [f32; 2]); 4] = [
    ([-0.5, 0.5, 0.0], [0.0, 0.0]),
    ([0.5, 0.5, 0.0], [1.0, 0.0]),
    ([0.5, -0.5, 0.0], [1.0, 1.0]),
    ([-0.5, -0.5, 0.0], [0.0, 1.0]),
];
const OUTLINE: Stroke = Stroke::pixels(1.0, Colour::grey(0.75));

/// A streak is as long as its move in this many ticks.
const STREAK_TICKS: f32 = 1.6;

const TRACER: Stroke = Stroke::world(0.14, Colour::hex(0xFFE9B8).alpha(0.85));
const TRACER_TAIL: Colour = Colour::hex(0xFF9A3C).alpha(0.0);
const TRACER_LENGTH: f32 = 36.0;
/// A bullet leaves the eye, but its tracer leaves the muzzle and joins its path after this many units.
const TRACER_MERGE: f32 = 160.0;
/// How far the eye is above the point that a weapon's offsets count from.
const EYE_ABOVE_SHOULDER: f32 = oxops_sim::EYE_HEIGHT - SHOULDER.y;

pub(super) struct Sprites {
    square: Mesh,
    instances: Vec<ModelInstance>,
    /// Squared distances, with indices into `instances`.
    order: Vec<(f32, u32)>,
}

impl Sprites {
    pub(super) fn new(gpu: &mut Gpu, room: usize) -> Result<Self, GraphicsError> {
        let vertices = CORNERS.map(|(position, uv)| Vertex { position, uv, colour: [u8::MAX; 4] });
        let (instances, order) = (Vec::with_capacity(room), Vec::with_capacity(room));
        Ok(Self { square: gpu.create_mesh(&vertices, &QUAD)?, instances, order })
    }

    /// With `outlines`, the sprites go there instead.
    pub(super) fn draw<'a>(
        &mut self,
        pass: &mut ScenePass,
        light: Option<&Light>,
        sprites: impl Iterator<Item = &'a Sprite>,
        art: &Art,
        blend: f32,
        mut outlines: Option<&mut Lines>,
    ) {
        let screen = pass.camera.axes();
        for sprite in sprites {
            let state = sprite.at(blend);
            let Some(skin) = art.sprites.get(sprite.look as u8) else { continue };
            if !pass.frustum.touches_sphere(state.position, state.size.abs())
                || (outlines.is_none()
                    && !sprite.is_streak
                    && pass.hides(state.position, 0.71 * state.size.abs()))
            {
                continue;
            }
            let [right, up, ahead] =
                sprite.normal.map_or(screen, |normal| axes(bearing(-normal), elevation(-normal)));
            let (sin, cos) = state.angle_deg.to_radians().sin_cos();
            let (mut x, mut y) =
                ((right * cos + up * sin) * state.size, (up * cos - right * sin) * state.size);
            if sprite.is_streak {
                let (way, speed) = sprite.velocity.reject_from_normalized(ahead).normalize_and_length();
                (x, y) = (way * (state.size + speed * STREAK_TICKS), ahead.cross(way) * state.size);
            }
            let placement = Affine3A::from_cols(x.into(), y.into(), ahead.into(), state.position.into());
            if let Some(lines) = &mut outlines {
                lines.polygon(&CORNERS.map(|(corner, _)| placement.transform_point3(corner.into())), OUTLINE);
                continue;
            }
            let nearer = if sprite.is_ablaze { 0.3 } else { 1.0 };
            self.order.push((
                state.position.distance_squared(pass.camera.position) * nearer,
                self.instances.len() as u32,
            ));
            let lit = light_on(light, sprite.look, state.position);
            let colour = sprite.tint.unwrap_or(Colour::WHITE).lit(lit).alpha(state.alpha);
            self.instances.push(instance(placement, colour, skin.layer));
        }
        self.order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        if let Some(skin) = art.sprites.iter().next() {
            let draw = pass.brush(Pipeline::Sprite, skin.texture.id).whole(&self.square);
            pass.frame.instances(draw, self.order.iter().map(|&(_, index)| self.instances[index as usize]));
        }
        self.order.clear();
        self.instances.clear();
    }

    /// Draws a few squares, each with its picture and opacity, in the light of the eye and, in the order given.
    pub(super) fn draw_squares(
        &mut self,
        pass: &mut ScenePass,
        light: Option<&Light>,
        art: &Art,
        squares: impl Iterator<Item = (Look, Affine3A, f32)>,
    ) {
        let Some(any) = art.sprites.iter().next() else { return };
        let draw = pass.brush(Pipeline::Sprite, any.texture.id).whole(&self.square);
        self.instances.extend(squares.filter_map(|(look, placement, opacity)| {
            let colour = light_on(light, look, pass.camera.position).alpha(opacity);
            Some(instance(placement, colour, art.sprites.get(look as u8)?.layer))
        }));
        pass.frame.instances(draw, self.instances.drain(..));
    }
}

fn light_on(light: Option<&Light>, look: Look, place: Vec3) -> Colour {
    light.filter(|_| look != Look::Flash).map_or(Colour::WHITE, |light| light.at(place))
}

/// Adds a streak behind each bullet in view. Silenced weapons leave none. `own` is a human whose muzzle is seen
/// elsewhere than the tables say, with that place to the right of the eye, above it and ahead.
pub(super) fn add_tracers(
    lines: &mut Lines,
    pass: &ScenePass,
    world: &World,
    blend: f32,
    own: Option<(HumanId, Vec3)>,
) {
    for bullet in world.bullets().values() {
        let weapon = world.tables().weapon(bullet.weapon);
        let Some(lag) = bullet_lag(bullet, blend).filter(|_| !weapon.silenced) else { continue };
        if !pass.frustum.touches_sphere(bullet.position, lag + TRACER_LENGTH) {
            continue;
        }
        let [right, up, _] = axes(bullet.yaw, bullet.pitch);
        let (muzzle, drop) = match own {
            Some((human, muzzle)) if human == bullet.shooter => (muzzle, 0.0),
            _ => (Vec3::from(weapon.muzzle_offset) / TENTHS, EYE_ABOVE_SHOULDER),
        };
        let aside = right * muzzle.x + up * muzzle.y - Vec3::Y * drop;
        let flown = bullet.speed() * f32::from(bullet.age);
        let after = |distance: f32| {
            bullet.position
                + bullet.direction * (distance - flown)
                + aside * (1.0 - distance / TRACER_MERGE).max(0.0)
        };
        let head = flown - lag;
        if head > muzzle.z {
            lines.gradient(after(head), after((head - TRACER_LENGTH).max(muzzle.z)), TRACER, TRACER_TAIL);
        }
    }
}
