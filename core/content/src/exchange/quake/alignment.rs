//! How a `.map` lays a texture on a face. Here everything is in the map's own axes and units, and in pixels.

use glam::{DVec3, Vec2};
use quake_map::Alignment;

use crate::brush::{Plane, Projection};

/// The two axes along which the standard format lays a texture on a face, and the third. Of equals, floors win.
fn base_axes(normal: DVec3) -> [DVec3; 3] {
    const TIE: f64 = 1e-9;
    let [x, y, z] = normal.to_array().map(f64::abs);
    if z + TIE >= x.max(y) {
        [DVec3::X, DVec3::Y, DVec3::Z]
    } else if x + TIE >= y {
        [DVec3::Y, DVec3::Z, DVec3::X]
    } else {
        [DVec3::X, DVec3::Z, DVec3::Y]
    }
}

/// The cosine and the sine of so many degrees, which are exact for right angles.
pub(super) fn direction(degrees: f64) -> [f64; 2] {
    let way = Vec2::from_angle((degrees % 360.0).to_radians() as f32);
    (if degrees % 90.0 == 0.0 { way.round() } else { way }).to_array().map(f64::from)
}

/// U and V as the standard format turns them.
fn turned([across, up, _]: [DVec3; 3], degrees: f64) -> [DVec3; 2] {
    let [cosine, sine] = direction(degrees);
    [across * cosine + up * sine, across * sine - up * cosine]
}

pub(super) fn projection(alignment: &Alignment, normal: DVec3) -> Projection {
    let standard = || turned(base_axes(normal), alignment.rotation);
    let [u, v] = alignment.axes.map_or_else(standard, |axes| axes.map(DVec3::from));
    let [across, down] = alignment.scale.map(|scale| if scale.abs() < 1e-9 { 1.0 } else { scale });
    Projection { u: u / across, v: v / down, offset: alignment.offset }
}

/// The same as Valve 220 writes it.
pub(super) fn valve(wanted: Projection, normal: DVec3) -> Alignment {
    let spare = turned(base_axes(normal), 0.0);
    let [u, v] = [(wanted.u, spare[0]), (wanted.v, spare[1])].map(|(axis, spare)| match axis.length() {
        // A face that shows one line of its picture is stretched as far as makes sense.
        length if length < 1e-6 => (spare, 1e6),
        length => (axis / length, 1.0 / length),
    });
    let axes = Some([u.0.to_array(), v.0.to_array()]);
    Alignment { offset: wanted.offset, rotation: 0.0, scale: [u.1, v.1], axes }
}

/// The nearest that the standard format comes. It is exact at `centre`, and everywhere if no shear is needed.
pub(super) fn standard(wanted: Projection, plane: Plane, centre: DVec3) -> Alignment {
    let axes @ [across, up, third] = base_axes(plane.normal);
    // What changes along the third axis is shared out between the other two.
    let [u, v] = [wanted.u, wanted.v].map(|it| it - plane.normal * (it.dot(third) / plane.normal.dot(third)));
    let rotation = f64::from(Vec2::new(u.dot(across) as f32, u.dot(up) as f32).to_angle().to_degrees());
    let rotation = (rotation * 1e4).round() / 1e4;
    let [right, down] = turned(axes, rotation);
    let scale = [u.dot(right), v.dot(down)].map(|rate| if rate.abs() < 1e-6 { 1e6 } else { 1.0 / rate });
    let offset = [
        wanted.u.dot(centre) + wanted.offset[0] - right.dot(centre) / scale[0],
        wanted.v.dot(centre) + wanted.offset[1] - down.dot(centre) / scale[1],
    ];
    Alignment { offset, rotation, scale, axes: None }
}
