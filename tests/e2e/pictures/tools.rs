//! What editors and menus draw with: several viewports, plans, wireframes, live edits and the canvas.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec2};
use oxops_formats::bd1::Block;
use oxops_formats::picture::Picture;
use oxops_port::graphics::{Filter, Size, Vertex};
use oxops_view::{Area, Camera, Colour, Lens, Quality, View};

use super::compare::distance;
use super::studio::{Studio, on_both_renderers};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

#[track_caller]
fn assert_pixels(picture: &Picture, expected: &[((u32, u32), [u8; 4])]) {
    for &((x, y), colour) in expected {
        assert!(distance(picture.pixel(x, y), colour) <= 2, "{:?} at ({x}, {y})", picture.pixel(x, y));
    }
}

/// A plan on black to the left and a front elevation on blue to the right, at a pixel to the unit.
fn plan_and_elevation(studio: &mut Studio, render_scale: f32) -> Picture {
    studio.frame(|renderer, scene, world| {
        renderer.set_quality(Quality { render_scale, ..Quality::default() });
        for (x, pitch, background) in
            [(0.0, -FRAC_PI_2, Colour::BLACK), (80.0, 0.0, Colour::rgb(0.0, 0.0, 1.0))]
        {
            let lens = Lens::Orthographic { height: 120.0 };
            let mut view = View::new(Camera { lens, ..Camera::new(Vec3::ZERO, 0.0, pitch) });
            (view.viewport, view.background) = (Some(Area::new(x, 0.0, 80.0, 120.0)), background);
            scene.draw(renderer, world, &view);
        }
    })
}

#[test]
fn viewports_show_plans_of_a_map_that_is_being_edited() {
    let (top, front) = ([217, 0, 0, 255], [202, 0, 0, 255]);
    on_both_renderers(&[Block::cuboid([0.0; 3], [20.0, 10.0, 40.0], 0)], &[RED], |studio| {
        for render_scale in [0.5, 1.0] {
            let picture = plan_and_elevation(studio, render_scale);
            assert_pixels(
                &picture,
                &[((43, 23), top), ((57, 57), top), ((37, 40), BLACK), ((50, 63), BLACK)],
            );
            assert_pixels(
                &picture,
                &[((123, 53), front), ((137, 57), front), ((130, 47), BLUE), ((90, 9), BLUE)],
            );
        }
        studio.scene.set_blocks(&[Block::cuboid([-20.5, 0.0, 0.0], [0.0, 10.0, 40.0], 0)]);
        assert_pixels(&plan_and_elevation(studio, 1.0), &[((30, 40), top), ((50, 40), BLACK)]);
        studio.scene.switches.wireframe = true;
        assert_pixels(&plan_and_elevation(studio, 1.0), &[((30, 40), BLACK), ((19, 40), [0, 255, 0, 255])]);
    });
}

#[test]
fn the_canvas_clips_fades_and_takes_premultiplied_triangles() {
    on_both_renderers(&[], &[], |studio| {
        let picture = studio.frame(|renderer, _, _| {
            let white = renderer.create_texture(Size::new(1, 1), &[255; 4], Filter::Nearest).unwrap();
            let mut canvas = renderer.canvas();
            let everywhere = canvas.area();
            canvas.clipped(Area::new(10.0, 10.0, 20.0, 20.0)).faded(0.5).fill(everywhere, Colour::WHITE);
            canvas.disc(vec2(80.0, 30.0), 20.0, Colour::rgb(1.0, 0.0, 0.0));
            let corner =
                |[x, y]: [f32; 2]| Vertex { position: [x, y, 0.0], uv: [0.0; 2], colour: [0, 0, 128, 128] };
            canvas.triangles(&white, [[0.0, 80.0], [40.0, 80.0], [0.0, 120.0]].map(corner), &[0, 1, 2]);
        });
        assert_pixels(&picture, &[((10, 29), [128; 4]), ((9, 20), BLACK), ((20, 30), BLACK)]);
        assert_pixels(&picture, &[((80, 11), RED), ((63, 13), BLACK), ((5, 85), [0, 0, 128, 255])]);
    });
}
