//! The four sprites of the effects. Their clear parts keep the colour beside them, so edges do not
//! darken when they are filtered.

use glam::{Vec2, vec2};

use crate::Pack;
use crate::paint::{Canvas, Colour, noise, smoothstep};
use crate::sculpt::direction;

pub(crate) fn add(pack: &mut Pack) {
    for (name, sprite) in [("blood", blood()), ("mflash", flash()), ("smoke", smoke()), ("yakkyou", casing())]
    {
        pack.add(format!("data/{name}.dds"), sprite.dds());
    }
}

/// From the middle of a picture, reaching 1 at its edges.
fn centred(u: f32, v: f32) -> Vec2 {
    vec2(u, v) * 2.0 - 1.0
}

fn blood() -> Canvas {
    let red = Colour::hex(0x8a1414);
    let mut splash = Canvas::new(128, 128, red.alpha(0.0));
    for drop in 0..46 {
        let (way, reach) = (direction(noise::hash(1, drop, 0)), noise::hash(1, drop, 1));
        let at = 64.0 + way * (4.0 + reach * reach * 50.0);
        let radius = 1.0 + (1.0 - reach) * (2.0 + 11.0 * noise::hash(1, drop, 2));
        splash.disc(at.x, at.y, radius, red);
        if drop % 3 == 0 {
            splash.line(at.lerp(Vec2::splat(64.0), 0.5).into(), at.into(), radius * 0.7, red);
        }
    }
    splash.map(|u, v, colour| colour.shade(0.7 + 0.6 * centred(u, v).length()).alpha(colour.a * 0.92));
    splash
}

fn flash() -> Canvas {
    const RAYS: f32 = 11.0;
    Canvas::from_fn(128, 128, |u, v| {
        let p = centred(u, v);
        let turn = libm::atan2f(p.y, p.x) / std::f32::consts::TAU + 0.5;
        let ray = 1.0 - ((turn * RAYS).fract() * 2.0 - 1.0).abs();
        let length = 0.1 + 0.36 * noise::hash(4, (turn * RAYS) as i32, 0);
        let heat =
            1.0 - p.length() / (0.44 + ray * ray * length + 0.08 * noise::smooth(4, turn, 0.0, (40, 1)));
        let colour = Colour::hex(0xff7a1e)
            .mix(Colour::hex(0xffd45a), smoothstep(0.05, 0.4, heat))
            .mix(Colour::hex(0xfffdf0), smoothstep(0.35, 0.65, heat));
        colour.alpha(smoothstep(0.0, 0.35, heat).max(0.4 * smoothstep(0.85, 0.1, p.length())))
    })
}

fn smoke() -> Canvas {
    Canvas::from_fn(128, 128, |u, v| {
        let billow = noise::fractal(9, u, v, (5, 5), 3);
        let body = smoothstep(0.92, 0.15, centred(u, v).length() + (0.75 - billow).max(0.0) * 0.5);
        Colour::hex(0x8b8985).mix(Colour::hex(0xd6d4ce), billow).alpha(body * (0.6 + 0.4 * billow))
    })
}

fn casing() -> Canvas {
    let brass = Colour::hex(0xd2a545);
    let mut case = Canvas::new(64, 64, brass.alpha(0.0));
    case.polygon(
        &[
            (12.0, 23.0),
            (44.0, 23.0),
            (49.0, 26.0),
            (57.0, 26.0),
            (57.0, 38.0),
            (49.0, 38.0),
            (44.0, 41.0),
            (12.0, 41.0),
        ],
        brass,
    );
    case.rect(9.0, 25.0, 3.0, 14.0, brass.shade(0.55));
    case.rect(6.0, 23.0, 3.0, 18.0, brass);
    case.map(|_, v, colour| colour.shade(1.2 - ((v - 0.45).abs() * 3.4).min(0.7)));
    case
}
