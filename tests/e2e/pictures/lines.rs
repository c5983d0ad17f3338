//! Thick lines against their definition: the discs of all their points that are in front of the near plane.

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_view::{Area, Camera, Colour, Lines, Stroke, View};

use super::studio::{SIZE, Studio, on_both_renderers};

const CAMERA: Camera = Camera::new(Vec3::ZERO, 0.0, 0.0);
/// Half clear, so that a pixel blended twice shows.
const INK: Colour = Colour::WHITE.alpha(0.5);
const ONE_COAT: std::ops::RangeInclusive<u8> = 126..=130;
/// Pixels this near an edge are not judged.
const EDGE: f32 = 1.0;
const DISCS: usize = 100;

#[derive(Clone, Copy)]
enum Width {
    Pixels(f32),
    World(f32),
}

/// Discs along the part of a segment that is in front of the near plane, evenly spaced on the screen.
fn discs(start: Vec3, end: Vec3, width: Width) -> Vec<(Vec2, f32)> {
    const NEAR: f32 = 1.0001;
    if start.z.max(end.z) < NEAR {
        return Vec::new();
    }
    let cut = |from: Vec3, to: Vec3| {
        if from.z < NEAR { from.lerp(to, (NEAR - from.z) / (to.z - from.z)) } else { from }
    };
    let (start, end) = (cut(start, end), cut(end, start));
    let focus = SIZE.height as f32 / 2.0 / (Camera::FOV / 2.0).tan();
    let disc = |share: f32| {
        let point = start.lerp(end, share * start.z / (share * start.z + (1.0 - share) * end.z));
        let diameter = match width {
            Width::Pixels(pixels) => pixels,
            Width::World(units) => units * focus / point.z,
        };
        (CAMERA.project(point, Area::from(SIZE)).unwrap(), diameter / 2.0)
    };
    (0..=DISCS).map(|step| disc(step as f32 / DISCS as f32)).collect()
}

/// Checks every pixel, and gives the number that the line covers.
fn check(studio: &mut Studio, name: &str, points: &[Vec3], width: Width) -> usize {
    let mut lines = Lines::new();
    let stroke = match width {
        Width::Pixels(pixels) => Stroke::pixels(pixels, INK),
        Width::World(units) => Stroke::world(units, INK),
    };
    lines.polyline(points, stroke);
    let mut view = View::new(CAMERA);
    view.lines = Some(&lines);
    let picture = studio.draw(&view);

    let discs: Vec<_> = points.windows(2).flat_map(|pair| discs(pair[0], pair[1], width)).collect();
    let mut covered = 0;
    for (x, y) in (0..SIZE.height).flat_map(|y| (0..SIZE.width).map(move |x| (x, y))) {
        let middle = vec2(x as f32, y as f32) + 0.5;
        let outside =
            discs.iter().map(|(centre, radius)| centre.distance(middle) - radius).fold(f32::MAX, f32::min);
        let found = picture.pixel(x, y)[0];
        let is_right =
            if outside < -EDGE { ONE_COAT.contains(&found) } else { outside <= EDGE || found == 0 };
        assert!(is_right, "{name} on {}: {found} at ({x}, {y}), {outside} outside", studio.renderer_id());
        covered += usize::from(outside < -EDGE);
    }
    covered
}

#[test]
fn lines_are_right_across_the_near_plane_end_on_and_at_joins() {
    let through_the_near_plane = [vec3(0.5, -0.4, -20.0), vec3(0.5, -0.4, 30.0)];
    let end_on = [vec3(0.0, 0.0, 10.0), vec3(0.0, 0.0, 60.0)];
    let through_the_eye = [vec3(0.0, 0.0, 40.0), vec3(0.0, 0.0, -40.0)];
    let zigzag = [
        vec3(-14.0, -8.0, 20.0),
        vec3(-8.0, 9.0, 20.0),
        vec3(-4.0, -8.0, 24.0),
        vec3(5.0, -8.0, 18.0),
        vec3(9.0, 9.0, 30.0),
    ];
    let turning_behind = [vec3(-6.0, 3.0, 15.0), vec3(0.0, -0.5, -1.0), vec3(6.0, 3.0, 15.0)];
    on_both_renderers(&[], &[], |studio| {
        for (name, points, width) in [
            ("a wire through the near plane", &through_the_near_plane[..], Width::Pixels(7.0)),
            ("a pipe through the near plane", &through_the_near_plane, Width::World(0.4)),
            ("a wire end-on", &end_on, Width::Pixels(14.0)),
            ("a pipe end-on", &end_on, Width::World(3.0)),
            ("a pipe through the eye", &through_the_eye, Width::World(0.5)),
            ("a zigzag", &zigzag, Width::Pixels(12.0)),
            ("a join behind the camera", &turning_behind, Width::Pixels(6.0)),
        ] {
            assert!(check(studio, name, points, width) > 100, "{name} is hardly in view");
        }
        let behind = [vec3(-3.0, 1.0, -5.0), vec3(3.0, -1.0, 0.9)];
        assert_eq!(check(studio, "a wire behind the camera", &behind, Width::Pixels(9.0)), 0);
    });
}
