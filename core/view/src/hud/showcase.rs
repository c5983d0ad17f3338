//! The models of the player's two weapons, on the panels.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Mat4, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use oxops_port::graphics::Clear;

use super::readout::Readout;
use super::{classic, modern};
use crate::art::{Art, Model};
use crate::frame::Destination;
use crate::gpu::Pipeline;
use crate::pass::{ScenePass, instance};
use crate::{Area, Camera, Colour, Lens, Renderer};

/// How far the weapon in hand turns in a tick.
const SPIN: f32 = 2_f32.to_radians();
/// Where the classic look has the two, in the view space of a 640 by 480 screen, and how large.
const CLASSIC_PLACES: [Vec3; 2] = [vec3(3.387, -3.763, 7.088), vec3(9.251, -8.020, 14.052)];
const CLASSIC_SCALE: f32 = 0.300_56;
/// The share of its box that a model may fill in our look.
const FILL: f32 = 0.88;

/// A model, as a camera at the origin sees it when it fills an area of the window.
struct Exhibit {
    area: Area,
    lens: Lens,
    placement: Affine3A,
}

impl Exhibit {
    fn classic(window: Area, slot: usize, model: &Model, yaw: f32) -> Self {
        let area = classic::place(window, classic::BOTTOM_RIGHT, Area::between(Vec2::ZERO, classic::SCREEN));
        let turned =
            Affine3A::from_rotation_y(yaw) * Affine3A::from_scale(Vec3::splat(CLASSIC_SCALE * model.scale));
        let placement = Affine3A::from_translation(CLASSIC_PLACES[slot]) * turned;
        Self { area, lens: Lens::Perspective { fov: Camera::FOV }, placement }
    }

    /// As large as fits, whichever way it is turned.
    fn modern(area: Area, model: &Model, yaw: f32) -> Self {
        let (min, max) = model.shape.bounds;
        let extent = vec2((max - min).xz().length(), max.y - min.y).max(Vec2::splat(f32::EPSILON));
        let scale = (area.size() / extent).min_element() * FILL / area.height;
        let placement = Affine3A::from_rotation_y(yaw)
            * Affine3A::from_scale(Vec3::splat(scale))
            * Affine3A::from_translation(-min.midpoint(max));
        Self { area, lens: Lens::Orthographic { height: 1.0 }, placement }
    }

    fn view_projection(&self, camera: &Camera, window: Area) -> Mat4 {
        let centre = (self.area.centre() / window.size() * 2.0 - 1.0) * vec2(1.0, -1.0);
        Mat4::from_translation(centre.extend(0.0))
            * Mat4::from_scale((self.area.size() / window.size()).extend(1.0))
            * camera.view_projection(self.area.width / self.area.height)
    }
}

pub(super) fn draw(renderer: &mut Renderer, art: &Art, readout: &Readout, is_classic: bool) {
    let (window, to) = (Area::from(renderer.size), Destination::window(renderer.size.into()));
    let weapons = [(Some(readout.weapon), SPIN * readout.clock - FRAC_PI_2), (readout.spare, FRAC_PI_2)];
    let (boxes, mut clear) = (modern::showcases(&renderer.canvas()), Clear::DEPTH);
    for (slot, (weapon, yaw)) in weapons.into_iter().enumerate() {
        let Some(model) = weapon.and_then(|weapon| art.weapons.get(weapon.id)) else { continue };
        let exhibit = if is_classic {
            Exhibit::classic(window, slot, model, yaw)
        } else {
            Exhibit::modern(boxes[slot], model, yaw)
        };
        let camera = Camera { lens: exhibit.lens, far: 50.0, ..Camera::new(Vec3::ZERO, 0.0, 0.0) };
        let matrix = exhibit.view_projection(&camera, window);
        let mut pass =
            ScenePass::with_matrix(&mut renderer.gpu, &mut renderer.frame, to, camera, matrix, None);
        pass.open(std::mem::replace(&mut clear, Clear::NOTHING), Colour::BLACK);
        let draw = pass.brush(Pipeline::Model, model.skin.texture.id).whole(&model.shape.mesh);
        pass.frame.instances(draw, [instance(exhibit.placement, Colour::WHITE, model.skin.layer)]);
    }
}
