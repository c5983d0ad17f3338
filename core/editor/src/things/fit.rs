//! Guessing from a model's shape how it is to be turned, sized and held.
//!
//! A weapon's model has its barrel along −Z and its top toward +Y. The arms' space has X to the right and Z forward,
//! in tenths of a unit from the shoulders.

use glam::{Affine3A, Mat3, Vec3, vec3};
use oxops_formats::x::Mesh;
use oxops_sim::measures::UNITS_PER_METRE;
use oxops_tables::Grip;
use oxops_view::PROP_SCALE;
use toml::Value;

use crate::space::Bounds;
use crate::tables::{Row, real};

pub(crate) const TENTHS: f32 = 10.0;
/// What is less than so many times as long as it is high is a handgun.
const PISTOL_SHAPE: f32 = 2.0;
/// The shares of its length that count as an end of a gun, and as its very tip.
const END: f32 = 0.2;
const TIP: f32 = 0.02;

fn corners(mesh: &Mesh) -> impl Iterator<Item = Vec3> + Clone {
    mesh.triangles.as_flattened().iter().map(|&corner| mesh.positions[corner as usize].into())
}

pub(crate) fn bounds(mesh: &Mesh) -> Bounds {
    Bounds::around(corners(mesh)).unwrap_or(Bounds::between(Vec3::ZERO, Vec3::ZERO))
}

pub(crate) fn transformed(mesh: &Mesh, transform: Affine3A) -> Mesh {
    let positions = mesh.positions.iter().map(|&at| transform.transform_point3(at.into()).into()).collect();
    Mesh { positions, ..mesh.clone() }
}

/// The box around what lies within `reach` of one end of an axis.
fn end(mesh: &Mesh, axis: usize, at: f32, reach: f32) -> Bounds {
    Bounds::around(corners(mesh).filter(|corner| (corner[axis] - at).abs() <= reach)).unwrap_or(bounds(mesh))
}

/// Turns a model about its middle, sizes it, and brings that middle to the origin.
fn centred(mesh: &Mesh, turn: Mat3, scale: f32) -> Affine3A {
    let scale = if scale.is_normal() { scale } else { 1.0 };
    Affine3A::from_mat3(turn * scale) * Affine3A::from_translation(-bounds(mesh).centre())
}

/// What makes a weapon's model of a mesh. A gun is longest along its barrel, thinnest across it, and lower at the
/// muzzle than at the grip or the stock. A `.x` file that is already right stays as it is, so that the numbers that
/// its maker gives for it hold.
pub(crate) fn as_weapon(mesh: &Mesh, is_classic: bool) -> Affine3A {
    let whole = bounds(mesh);
    // What is about as long as it is high is taken to stand upright already.
    let size = whole.size();
    let along = (size * vec3(1.0, 0.8, 1.01)).max_position();
    let mut across = size * vec3(1.0, 2.0, 1.0);
    across[along] = -1.0;
    let up = across.max_position();
    let [low, high] = [whole.min, whole.max].map(|it| end(mesh, along, it[along], END * size[along]));
    let points_up_the_axis = high.size()[up] < 0.95 * low.size()[up];
    let (back, muzzle) =
        if points_up_the_axis { (-Vec3::AXES[along], high) } else { (Vec3::AXES[along], low) };
    let is_upside_down = up != 1 && muzzle.centre()[up] < whole.centre()[up];
    let top = Vec3::AXES[up] * if is_upside_down { -1.0 } else { 1.0 };
    let turn = Mat3::from_cols(top.cross(back), top, back).transpose();
    let is_tame = (0.05..50.0).contains(&size[along]) && whole.centre().length() < 5.0 * size[along];
    if is_classic && is_tame && turn == Mat3::IDENTITY {
        Affine3A::IDENTITY
    } else {
        centred(mesh, turn, 1.0 / size[along])
    }
}

/// What makes a prop's model of a mesh. It keeps its size if that is one that a prop could have, in metres or, for a
/// `.x` file, in the game's own scale.
pub(crate) fn as_prop(mesh: &Mesh, is_classic: bool) -> Affine3A {
    const LIKELY: std::ops::RangeInclusive<f32> = 0.5..=60.0;
    const USUAL: f32 = 8.0;
    let (longest, units) =
        (bounds(mesh).size().max_element(), if is_classic { PROP_SCALE } else { UNITS_PER_METRE });
    let units = if LIKELY.contains(&(longest * units)) { units } else { USUAL / longest };
    centred(mesh, Mat3::IDENTITY, units / PROP_SCALE)
}

/// What gives a mesh the height and the place of another.
pub(crate) fn as_body(mesh: &Mesh, other: &Mesh) -> Affine3A {
    let wanted = bounds(other);
    Affine3A::from_translation(wanted.centre())
        * centred(mesh, Mat3::IDENTITY, wanted.size().y / bounds(mesh).size().y)
}

/// How a weapon's model looks to be held.
pub(crate) fn grip_of(mesh: &Mesh) -> Grip {
    let size = bounds(mesh).size();
    if size.z < PISTOL_SHAPE * size.y { Grip::Pistol } else { Grip::Long }
}

pub(crate) fn offset(at: Vec3) -> Value {
    Value::Array(at.to_array().map(|it| real((it * 10.0).round() / 10.0 + 0.0)).into())
}

/// The fields that put a weapon's model in the hand. The places are those of the stock weapons.
pub(crate) fn weapon_fields(mesh: &Mesh, grip: Grip, is_thrown: bool) -> Row {
    let whole = bounds(mesh);
    let (size, tip) = (whole.size().max(Vec3::splat(1e-6)), end(mesh, 2, whole.min.z, TIP * whole.size().z));
    let muzzle = tip.centre().with_z(whole.min.z);
    // Tenths to a unit of the model, a place in the model, and where that goes.
    let (scale, anchor, place) = match grip {
        _ if is_thrown => (11.0 / size.max_element(), whole.centre(), vec3(1.0, 6.0, 57.0)),
        Grip::Carried => (45.0 / size.max_element(), whole.centre(), vec3(15.0, -2.0, 35.0)),
        Grip::Pistol => {
            let scale = (26.0 / size.z).min(20.0 / size.y);
            (scale, muzzle, vec3(2.0, 14.0, 53.0 + 0.83 * scale * size.z))
        }
        Grip::Long => {
            let length = (24.0 * size.z / size.y).clamp(55.0, 100.0);
            (length / size.z, muzzle, vec3(8.0, 13.0, 28.0 + 0.7 * length))
        }
    };
    let turned = |at: Vec3| at * vec3(-scale, scale, -scale);
    let hold = place - turned(anchor);
    let port = place.with_z(place.z - 0.55 * scale * size.z);
    let word = Value::try_from(grip).unwrap_or(Value::from("long"));
    let fields = [
        ("grip", word),
        ("scale", real((scale / TENTHS * 1000.0).round() / 1000.0)),
        ("hold_offset", offset(hold)),
        ("muzzle_offset", offset(hold + turned(muzzle))),
        ("casing_offset", offset(port)),
    ];
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// The field that stands a prop's model on the ground.
pub(crate) fn prop_fields(mesh: &Mesh) -> Row {
    let size = (-bounds(mesh).min.y * PROP_SCALE * TENTHS).round().clamp(1.0, 1000.0);
    Row::from_iter([("size".to_owned(), Value::Integer(size as i64))])
}
