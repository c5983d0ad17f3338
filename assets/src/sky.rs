//! The sky: a globe round the camera, and five panoramas for it.
//!
//! Each panorama sinks into its sky's fog colour at the horizon, so that far blocks fade into the hills.

use glam::{Vec2, vec2};
use oxops_formats::x::{self, Mesh};

use crate::Pack;
use crate::paint::{Canvas, Colour, hex, noise, smoothstep};
use crate::sculpt::direction;

const RADIUS: f32 = 40.0;
const SIZE: (usize, usize) = (2048, 512);
/// The picture runs from the zenith down to this many degrees below the horizon.
const DEPTH: f32 = 6.0;
/// The heights of the globe's rings, in degrees. All below `-DEPTH` repeat the picture's last row.
const RINGS: [f32; 11] = [90.0, 78.0, 66.0, 54.0, 42.0, 30.0, 18.0, 6.0, -DEPTH, -45.0, -90.0];
const SECTORS: u32 = 32;

#[derive(Clone, Copy)]
enum Skyline {
    Mountains,
    Mesas,
    City { windows: f32 },
}

struct Weather {
    fog: Colour,
    /// At the horizon, a little above it, and overhead.
    air: [Colour; 3],
    /// The lit side of clouds and the shaded side.
    cloud: [Colour; 2],
    /// From 0 to 1.
    cover: f32,
    /// The sun or moon: its bearing and height in degrees, and its colour.
    light: (Vec2, Colour),
    stars: bool,
    skyline: Skyline,
}

/// A fair day, a heavy overcast, a moonlit night, dusk over a city, and a desert sunset.
const SKIES: [Weather; 5] = [
    Weather {
        fog: hex(0x405040),
        air: [hex(0xcfdfe2), hex(0x8db8dc), hex(0x4a7fbf)],
        cloud: [hex(0xfbfaf5), hex(0xbccbdc)],
        cover: 0.44,
        light: (vec2(260.0, 42.0), hex(0xfff8dc)),
        stars: false,
        skyline: Skyline::Mountains,
    },
    Weather {
        fog: hex(0x101010),
        air: [hex(0x9b9fa0), hex(0x767c83), hex(0x555b64)],
        cloud: [hex(0x858a90), hex(0x4a4f57)],
        cover: 0.6,
        light: (vec2(260.0, 24.0), hex(0xc4c6c2).alpha(0.5)),
        stars: false,
        skyline: Skyline::Mountains,
    },
    Weather {
        fog: hex(0x001020),
        air: [hex(0x28466a), hex(0x122646), hex(0x060d20)],
        cloud: [hex(0x3a5074), hex(0x14223c)],
        cover: 0.38,
        light: (vec2(250.0, 30.0), hex(0xdfe8f2)),
        stars: true,
        skyline: Skyline::City { windows: 0.2 },
    },
    Weather {
        fog: hex(0x201010),
        air: [hex(0xd9794a), hex(0x7d4660), hex(0x282444)],
        cloud: [hex(0xc06a5e), hex(0x43304c)],
        cover: 0.46,
        light: (vec2(265.0, 3.0), hex(0xffb070)),
        stars: false,
        skyline: Skyline::City { windows: 0.08 },
    },
    Weather {
        fog: hex(0x402020),
        air: [hex(0xf7c477), hex(0xdd8f68), hex(0x62679a)],
        cloud: [hex(0xfbc594), hex(0xa06a78)],
        cover: 0.42,
        light: (vec2(260.0, 11.0), hex(0xfff0c0)),
        stars: false,
        skyline: Skyline::Mesas,
    },
];

pub(crate) fn add(pack: &mut Pack) {
    pack.add("data/sky/sky.x", x::write(&globe()));
    for (number, weather) in (1..).zip(&SKIES) {
        let mut picture = weather.paint_air(number);
        weather.paint_land(number, &mut picture);
        pack.add(format!("data/sky/sky{number}.bmp"), picture.bmp());
    }
}

fn globe() -> Mesh {
    // Staying clear of the top and bottom rows keeps the repeating sampler from mixing them.
    const MARGIN: f32 = 4.0 / SIZE.1 as f32;
    let mut mesh = Mesh::default();
    for (ring, height) in (0..).zip(RINGS) {
        let up = direction(height / 360.0) * RADIUS;
        for sector in 0..=SECTORS {
            let round = direction((sector % SECTORS) as f32 / SECTORS as f32) * up.y.max(0.0);
            mesh.positions.push([round.x, up.x, round.y]);
            mesh.uvs.push([
                sector as f32 / SECTORS as f32,
                ((90.0 - height) / (90.0 + DEPTH)).clamp(MARGIN, 1.0 - MARGIN),
            ]);
            if ring > 0 && sector > 0 {
                let (here, above) = (ring * (SECTORS + 1) + sector, (ring - 1) * (SECTORS + 1) + sector);
                mesh.triangles.extend([[above - 1, above, here], [above - 1, here, here - 1]]);
            }
        }
    }
    mesh
}

/// Degrees above the horizon at a picture's V.
fn height_at(v: f32) -> f32 {
    90.0 - v * (90.0 + DEPTH)
}

impl Weather {
    fn paint_air(&self, seed: u32) -> Canvas {
        let bearings: Vec<Vec2> = (0..SIZE.0).map(|x| direction(x as f32 / SIZE.0 as f32)).collect();
        let clouds = Clouds::new(seed);
        let (light_round, light_up) = (direction(self.light.0.x / 360.0), direction(self.light.0.y / 360.0));
        let light = (light_round * light_up.y).extend(light_up.x);
        let mut picture = Canvas::new(SIZE.0, SIZE.1, self.fog);
        for y in 0..SIZE.1 {
            let height = height_at((y as f32 + 0.5) / SIZE.1 as f32).max(0.0);
            let up = direction(height / 360.0);
            let clear = self.air[0]
                .mix(self.air[1], smoothstep(-6.0, 22.0, height))
                .mix(self.air[2], smoothstep(8.0, 70.0, height));
            for (x, bearing) in bearings.iter().enumerate() {
                let from_light = (bearing * up.y).extend(up.x).distance(light);
                let mut air = clear;
                if self.stars && height < 62.0 && noise::hash(seed, x as i32, y as i32) < 0.002 * up.y {
                    air = air.mix(
                        self.light.1,
                        noise::hash(seed, y as i32, x as i32) * smoothstep(4.0, 25.0, height),
                    );
                }
                let glow = smoothstep(0.7, 0.0, from_light) * 0.25 / (0.5 + from_light * 5.0);
                air = air.mix(self.light.1, (glow + smoothstep(0.04, 0.034, from_light)) * self.light.1.a);

                // Clouds lie on a ceiling, so they crowd together toward the horizon.
                let overhead = bearing * up.y / (up.x + 0.22);
                let thickness = clouds.at(overhead) + self.cover - 1.0;
                if thickness > 0.0 {
                    let underside = clouds.at(overhead * 0.96) + self.cover - 1.0;
                    let cloud = self.cloud[0]
                        .mix(self.cloud[1], smoothstep(-0.02, 0.16, underside))
                        .mix(self.light.1, glow);
                    air = air
                        .mix(cloud, smoothstep(0.0, 0.035, thickness) * smoothstep(1.0, 14.0, height) * 0.92);
                }
                picture.set(x, y, air.alpha(1.0));
            }
        }
        picture
    }

    /// Three ranges, each nearer one lower and closer to the fog's colour.
    fn paint_land(&self, seed: u32, picture: &mut Canvas) {
        const ROWS_PER_DEGREE: f32 = SIZE.1 as f32 / (90.0 + DEPTH);
        for (range, (rise, fogginess)) in (0..).zip([(13.0, 0.4), (8.0, 0.7), (4.0, 0.93)]) {
            let haze = self.air[0].mix(self.air[1], 0.6).mix(self.fog, fogginess);
            for x in 0..SIZE.0 {
                let top = self.skyline.height(seed * 8 + range, (x as f32 + 0.5) / SIZE.0 as f32) * rise;
                for y in ((90.0 - top) * ROWS_PER_DEGREE) as usize..SIZE.1 {
                    let height = height_at((y as f32 + 0.5) / SIZE.1 as f32);
                    let mut land = haze.mix(
                        self.air[0],
                        0.14 * smoothstep(0.0, rise * 0.6, top - height) * (1.0 - fogginess),
                    );
                    if let Skyline::City { windows } = self.skyline {
                        let is_window = x % 3 == 0 && y % 3 == 0 && height < top - 0.4;
                        if is_window && noise::hash(range, x as i32, y as i32) < windows {
                            land = land.mix(hex(0xf5d68a), fogginess * 0.8);
                        }
                    }
                    let land = land.mix(self.fog, smoothstep(1.5, 0.0, height));
                    picture.set(x, y, picture.get(x, y).mix(land, (top - height) * ROWS_PER_DEGREE + 0.5));
                }
            }
        }
    }
}

impl Skyline {
    /// From 0 to 1, at `u` of the way round.
    fn height(self, seed: u32, u: f32) -> f32 {
        let broad = noise::smooth(seed, u, 0.0, (7, 1));
        match self {
            Self::Mountains => {
                let ridge = |points: i32| {
                    let at = u * points as f32;
                    let peak = |n: i32| noise::hash(seed, (at as i32 + n) % points, points);
                    peak(0) + (peak(1) - peak(0)) * at.fract()
                };
                0.1 + broad * 0.35 + ridge(29) * 0.4 + ridge(83) * 0.11 + ridge(251) * 0.04
            }
            Self::Mesas => {
                let rock = noise::fractal(seed, u, 0.0, (19, 1), 4);
                0.14 + broad * 0.1 + smoothstep(0.35, 0.6, rock) * 0.25 + smoothstep(0.56, 0.6, rock) * 0.3
            }
            Self::City { .. } => {
                let tower = |count: i32| noise::hash(seed, (u * count as f32) as i32, count);
                0.2 + (tower(97) * tower(97)).max(tower(151) * 0.6) * (0.2 + 0.7 * broad)
            }
        }
    }
}

/// A map of cloud thickness over the ceiling, worked out once because the noise is slow.
struct Clouds(Vec<f32>);

impl Clouds {
    const SIDE: usize = 256;

    fn new(seed: u32) -> Self {
        let share = |texel: usize| texel as f32 / Self::SIDE as f32;
        Self(
            (0..Self::SIDE * Self::SIDE)
                .map(|n| noise::fractal(seed, share(n % Self::SIDE), share(n / Self::SIDE), (6, 8), 5))
                .collect(),
        )
    }

    fn at(&self, place: Vec2) -> f32 {
        let texel = (place / 4.5 + 2.0) * Self::SIDE as f32;
        let (x, y) = (texel.x as usize, texel.y as usize);
        let (across, down) = (texel.x - x as f32, texel.y - y as f32);
        let get = |x: usize, y: usize| self.0[y % Self::SIDE * Self::SIDE + x % Self::SIDE];
        let row = |y| get(x, y) * (1.0 - across) + get(x + 1, y) * across;
        row(y) * (1.0 - down) + row(y + 1) * down
    }
}
