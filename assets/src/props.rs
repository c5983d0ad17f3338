//! The props, each modelled about its centre, the bullet and the rocket.

use glam::Vec3;

use crate::Pack;
use crate::paint::{Canvas, Colour, Lettering, noise};
use crate::sculpt::{Frame, Kit, Mark, Solid, View, cuboid, lathe, path, slab, tube};

const FRAME: Frame = Frame { origin: Vec3::ZERO, scale: 5.0, faces_back: false };
const PAPER: Colour = Colour::hex(0xece9e0);
const METAL: Colour = Colour::hex(0xb2b7bc);
const DARK: Colour = Colour::hex(0x2b2d32);
const CASING: Colour = Colour::hex(0x4b4f57);

pub(crate) fn add(pack: &mut Pack) {
    for (name, kit) in [("can", can()), ("isu", chair()), ("dan", carton()), ("cone", cone())] {
        add_kit(pack, &format!("data/article/{name}"), &kit, [256, 256], FRAME);
    }
    add_computers(pack);
    add_kit(pack, "data/model/bullet", &bullet(), [64, 64], Frame { scale: 1.0, faces_back: true, ..FRAME });
    add_kit(pack, "data/model/rocket", &rocket(), [128, 64], Frame { scale: 1.0, faces_back: true, ..FRAME });
}

fn add_kit(pack: &mut Pack, stem: &str, kit: &Kit, size: [usize; 2], frame: Frame) {
    let atlas = kit.bake(size);
    pack.add(format!("{stem}.x"), atlas.model(frame, kit.pieces()));
    pack.add(format!("{stem}.bmp"), kit.coat(&atlas).picture().bmp());
}

/// A tracer: a bright head with a long tail.
fn bullet() -> Kit {
    let mut kit = Kit::default();
    kit.add(Colour::hex(0xffb85a), lathe(4, "-70,0.1 0,1.1 6,0.2").turned(Vec3::X, 90.0))
        .across(Mark::rect("-22,-9 40,9").blurred(50.0), Colour::hex(0xfff8d8));
    kit
}

fn rocket() -> Kit {
    let mut kit = Kit::default();
    let along = |profile| lathe(8, profile).turned(Vec3::X, 90.0);
    kit.add(Colour::hex(0x5f6b47), along("-4,2.2 4,5 12,5 24,1.6 27,0.6"))
        .across(Mark::rect("6,-9 9,9"), Colour::hex(0xcfa64c));
    kit.add(CASING, along("-34,3 -30,2.2 -4,2.2"));
    let fins = slab(0.3, 0.0, "-34,-8 -34,8 -29,8 -20,2 -20,-2 -29,-8");
    kit.add(DARK, fins.clone() + fins.turned(Vec3::Z, 90.0));
    kit
}

fn can() -> Kit {
    let mut kit = Kit::default();
    kit.add(Colour::hex(0xc23d34), lathe(12, "-10,4.2 -8.8,5.3 7.6,5.3 9.4,4.3 10,4.5 10,3.9 9.5,3.8"))
        .mark(View::Through, Mark::polygon("-6,-5 -1,-2.6 6,-3.6 6,-1 -1,0 -6,-2.4"), PAPER)
        .mark(View::Through, Mark::dot(0.0, 3.6, 2.4), Colour::hex(0xf0c04a))
        .across(Mark::band(8.0, 11.0), METAL)
        .across(Mark::band(-11.0, -9.0), METAL)
        .mark(View::Top, Mark::oval(0.0, 1.8, 1.2, 1.5), DARK);
    kit
}

fn cone() -> Kit {
    let mut kit = Kit::default();
    kit.add(DARK.shade(1.3), cuboid(4.0, 42.0, 42.0, 1.5).turned(Vec3::Z, 90.0).moved(0.0, -33.0, 0.0));
    kit.add(Colour::hex(0xe8662a), lathe(12, "-31.2,18 -29,15 33,3.4 35,2.4"))
        .across(Mark::band(-10.0, 0.0).repeated(2, 0.0, 20.0), PAPER)
        .mark(View::Top, Mark::dot(0.0, 0.0, 1.6), DARK);
    kit
}

fn carton() -> Kit {
    let (card, tape, print) = (Colour::hex(0xb88f5c), Colour::hex(0xd9bd8a), Colour::hex(0x4a3524));
    let arrow = Mark::polygon("10,-20 12,-20 12,-12 14.4,-12 11,-6.6 7.6,-12 10,-12").repeated(2, 9.0, 0.0);
    let mut kit = Kit::default();
    kit.add(card, cuboid(62.0, 50.0, 54.0, 0.7).moved(0.0, -3.0, 0.0))
        .mark(View::Through, Mark::rect("-4,8 4,30"), tape)
        .mark(View::Top, Mark::rect("-0.3,-30 0.3,30"), print.alpha(0.5))
        .mark(View::Through, arrow.clone(), print)
        .mark(View::Through, Mark::rect("-24,-20 -4,-6"), PAPER)
        .mark(View::Through, Mark::rect("-22,-18 -21,-12").repeated(8, 2.1, 0.0), DARK)
        .mark(View::Through, Mark::rect("-22,-9.8 -10,-8.4"), Colour::hex(0xb8402f))
        .side(Mark::stroke(4.4, "-6,10 6,10"), print)
        .side(arrow, print);
    kit
}

/// An office chair on five castors, with its seat toward +Z.
fn chair() -> Kit {
    let cloth = Colour::hex(0x44618c);
    let spoke = |n: usize| {
        let castor = cuboid(4.0, 6.0, 6.0, 1.6).moved(0.0, -53.0, 30.0);
        (slab(2.0, 0.0, "0,-47 32,-50.4 32,-47.6 0,-41.6") + castor)
            .turned(Vec3::Y, n as f32 * 72.0)
            .detail(0.3)
    };
    let rest = tube(4, Vec3::Z, 1.6, &path("20,-8,0,1.8 29,-5,0,1.8 29,16,0,1.8"))
        + cuboid(6.0, 3.0, 28.0, 1.0).moved(29.0, 17.0, 1.0);
    let spine = slab(3.4, 0.0, "0,-11 -27,-11 -33,30 -30,30 -24.6,-8 0,-8");
    let mut kit = Kit::default();
    kit.add(DARK.shade(1.3), (0..5).map(spoke).sum());
    kit.add(METAL, lathe(8, "-48,3.6 -28,3.6 -28,2.2 -10,2.2").detail(0.6));
    kit.add(DARK.shade(1.3), (rest.paired() + spine).detail(0.4));
    kit.add(cloth, slab(25.0, 3.0, "-22,-9 24,-9 27,-4 23,0.6 -19,0 -23,-3")).mark(
        View::Top,
        Mark::rect("11,-17 11.8,21").paired(),
        DARK.alpha(0.3),
    );
    kit.add(cloth, slab(22.0, 3.0, "-27,8 -22,7 -19.6,18 -24,50 -28,54 -31,50")).mark(
        View::Front,
        Mark::rect("-17,22 17,22.8").repeated(2, 0.0, 14.0),
        DARK.alpha(0.3),
    );
    kit
}

/// The pieces of the computers' kit.
const TOWER: usize = 0;
const KEYBOARD: usize = 1;
const STAND: usize = 2;
const SCREEN: usize = 3;

fn computer_parts() -> Kit {
    let mut kit = Kit::default();
    kit.add(CASING, cuboid(19.0, 44.0, 42.0, 1.0).moved(0.0, -7.0, -6.0).detail(0.7))
        .mark(View::Front, Mark::rect("-7,7 7,11").repeated(2, 0.0, -5.2), DARK)
        .mark(View::Front, Mark::rect("-6,-25 6,-24").repeated(6, 0.0, 2.2), DARK)
        .mark(View::Front, Mark::dot(0.0, -5.0, 2.0), METAL)
        .mark(View::Front, Mark::dot(5.0, -5.0, 0.8), Colour::hex(0x7fe07a))
        .mark(View::Back, Mark::dot(0.0, 4.0, 6.0), DARK)
        .side(Mark::rect("-20,-22 -19,-8").repeated(8, 2.4, 0.0), DARK);
    kit.add(DARK, slab(20.0, 0.6, "-7,0 7,0 7,1.6 -7,3"));
    for row in 0..3 {
        kit.mark(
            View::Top,
            Mark::rect(&format!("-18,{} -15.8,{}", row * 3 - 6, row * 3 - 4)).repeated(12, 3.07, 0.0),
            METAL.shade(0.7),
        );
    }
    kit.mark(View::Top, Mark::rect("-6,3 10,5"), METAL.shade(0.7));
    kit.add(
        DARK.shade(1.3),
        (cuboid(20.0, 2.0, 16.0, 0.6).moved(0.0, -28.0, -9.0)
            + cuboid(6.0, 26.0, 3.0, 0.0).moved(0.0, -15.0, -12.0))
        .detail(0.4),
    );
    kit.add(DARK.shade(1.2), cuboid(42.0, 34.0, 4.0, 0.8).moved(0.0, 0.0, -8.6).detail(1.3));
    kit
}

/// A desktop with a terminal and a chart open.
fn desktop() -> Canvas {
    let mut screen = Canvas::from_fn(128, 96, |_, v| Colour::hex(0x2f6f9e).mix(Colour::hex(0x5fb0b8), v));
    screen.rect(0.0, 88.0, 128.0, 8.0, Colour::hex(0x1d2c3c));
    screen.rect(70.0, 30.0, 52.0, 50.0, PAPER);
    screen.rect(6.0, 6.0, 70.0, 56.0, Colour::hex(0x10181c));
    screen.rect(6.0, 6.0, 70.0, 6.0, METAL);
    screen.text(8.0, 17.0, Lettering::new(8.0), Colour::hex(0x7fe07a), "> LOGIN");
    for n in 0..5 {
        let (length, step) = (12.0 + noise::hash(2, n, 0) * 26.0, n as f32);
        screen.rect(10.0, 31.0 + step * 6.0, length * 1.5, 2.0, Colour::hex(0x4fa860));
        screen.rect(80.0 + step * 8.0, 76.0 - length, 5.0, length, Colour::hex(0xe08a3a));
    }
    screen
}

fn add_computers(pack: &mut Pack) {
    let kit = computer_parts();
    let atlas = kit.bake([512, 256]);
    for (name, brightness) in [("pc", 0.0), ("pc_d", 0.4), ("pc_sw", 1.0)] {
        let mut screen = desktop();
        screen.map(|u, v, lit| {
            Colour::hex(0x161a20).shade(if u + v * 0.6 < 0.6 { 1.5 } else { 1.0 }).mix(lit, brightness)
        });
        let mut coat = kit.coat(&atlas);
        coat.on(&[SCREEN]).view(View::Front).glowing().label("19,15 -19,-14", &screen);
        pack.add(format!("data/article/{name}.bmp"), coat.picture().bmp());
    }
    for (name, tower_side, keyboard_on_top) in [("pc", -1.0, false), ("pc2", -1.0, true), ("pc3", 1.0, false)]
    {
        for (suffix, stretch) in [("", 1.0), ("_w", 1.3)] {
            let (screen_x, tower_x) = (-11.0 * tower_side, (21.0 * stretch + 1.0) * tower_side);
            let place = |piece: usize, solid: Solid| match piece {
                TOWER => solid.moved(tower_x, 0.0, 0.0),
                KEYBOARD if keyboard_on_top => solid.turned(Vec3::Y, 84.0).moved(tower_x, 15.0, -6.0),
                KEYBOARD => solid.moved(screen_x, -29.0, 16.0),
                STAND => solid.moved(screen_x, 0.0, 0.0),
                _ => solid.scaled(stretch, 1.0, 1.0).moved(screen_x, 0.0, 0.0),
            };
            let pieces: Vec<_> =
                kit.pieces().iter().map(|(piece, solid)| (*piece, place(*piece, solid.clone()))).collect();
            pack.add(format!("data/article/{name}{suffix}.x"), atlas.model(FRAME, &pieces));
        }
    }
}
