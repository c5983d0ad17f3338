//! The reload of each class, as key frames from 0 at its start to 1 at its end.

use super::anatomy::Class;
use super::holds::Spot::{self, Bolt, Cover, Magazine, Support};
use crate::eased;

/// A magazine that is this far out is below the view.
const AWAY: f32 = 46.0;

type Track<T> = &'static [(f32, T)];

pub(super) struct Reload {
    /// The gun's move right, up and ahead in tenths, and its pitch, yaw and roll in degrees.
    pub(super) gun: Track<[f32; 6]>,
    pub(super) hand: Track<Spot>,
    /// How far the magazine or the shell is out of the gun.
    pub(super) magazine: Track<f32>,
    /// When the slide of an empty gun runs forward.
    pub(super) closes: f32,
}

/// The keys on either side of `time`, and how far it is from the first to the second.
pub(super) fn sample<T: Copy>(track: Track<T>, time: f32) -> (T, T, f32) {
    let next = track.partition_point(|key| key.0 <= time).min(track.len() - 1);
    let ((start, from), (end, to)) = (track[next.saturating_sub(1)], track[next]);
    (from, to, if end > start { eased((time - start) / (end - start)) } else { 1.0 })
}

const LEVEL: [f32; 6] = [0.0; 6];

/// The magazine is pulled and a new one rammed home, and the bolt is cocked.
const RIFLE: Reload = Reload {
    gun: &[
        (0.0, LEVEL),
        (0.14, [1.0, 8.0, 9.0, 15.0, -20.0, 26.0]),
        (0.22, [0.5, 6.8, 9.0, 13.0, -20.0, 23.0]),
        (0.42, [2.0, 8.5, 9.0, 18.0, -22.0, 31.0]),
        (0.63, [1.0, 7.5, 9.0, 15.0, -20.0, 27.0]),
        (0.67, [1.8, 9.6, 9.0, 19.0, -19.0, 31.0]),
        (0.78, [0.0, 4.0, 7.0, 9.0, -13.0, 14.0]),
        (0.85, [0.0, 3.6, 4.5, 10.0, -13.0, 11.0]),
        (0.89, [0.0, 3.0, 7.0, 6.0, -11.0, 13.0]),
        (1.0, LEVEL),
    ],
    hand: &[
        (0.0, Support(0.0)),
        (0.14, Magazine(0.0)),
        (0.21, Magazine(6.0)),
        (0.35, Magazine(AWAY)),
        (0.44, Magazine(AWAY)),
        (0.6, Magazine(5.0)),
        (0.63, Magazine(4.0)),
        (0.66, Magazine(0.0)),
        (0.69, Magazine(0.0)),
        (0.79, Bolt(0.0)),
        (0.85, Bolt(7.0)),
        (0.87, Bolt(7.0)),
        (0.98, Support(0.0)),
    ],
    magazine: &[(0.14, 0.0), (0.21, 6.0), (0.35, AWAY), (0.44, AWAY), (0.6, 5.0), (0.63, 4.0), (0.66, 0.0)],
    closes: 0.86,
};

/// The magazine drops by itself while the hand fetches another.
const PISTOL: Reload = Reload {
    gun: &[
        (0.0, LEVEL),
        (0.16, [1.0, 8.0, -1.0, 22.0, -20.0, 8.0]),
        (0.42, [2.0, 10.0, 0.0, 28.0, -30.0, 26.0]),
        (0.65, [1.5, 9.0, 0.0, 26.0, -30.0, 24.0]),
        (0.7, [2.4, 11.4, 0.5, 31.0, -28.0, 27.0]),
        (0.84, [0.5, 3.0, 0.0, 9.0, -10.0, 8.0]),
        (0.88, [0.4, 1.6, 1.2, 1.0, -7.0, 6.0]),
        (1.0, LEVEL),
    ],
    hand: &[
        (0.0, Support(0.0)),
        (0.26, Magazine(AWAY)),
        (0.38, Magazine(AWAY)),
        (0.58, Magazine(9.0)),
        (0.63, Magazine(7.0)),
        (0.68, Magazine(0.0)),
        (0.73, Magazine(0.0)),
        (0.92, Support(0.0)),
    ],
    magazine: &[(0.12, 0.0), (0.38, AWAY), (0.58, 9.0), (0.63, 7.0), (0.68, 0.0)],
    closes: 0.85,
};

/// The cover is lifted, the box changed, and the cover slapped shut.
const MACHINE_GUN: Reload = Reload {
    gun: &[
        (0.0, LEVEL),
        (0.12, [0.0, 0.0, 9.0, 5.0, -14.0, -8.0]),
        (0.19, [0.0, 1.0, 9.0, 7.0, -14.0, -5.0]),
        (0.3, [2.0, 8.0, 11.0, 12.0, -22.0, 24.0]),
        (0.48, [3.0, 9.5, 11.0, 15.0, -24.0, 30.0]),
        (0.66, [2.0, 7.5, 11.0, 12.0, -22.0, 24.0]),
        (0.7, [2.6, 9.0, 11.0, 15.0, -21.0, 27.0]),
        (0.83, [0.0, 1.0, 9.0, 6.0, -14.0, -6.0]),
        (0.87, [0.0, -1.6, 9.0, 2.0, -14.0, -9.0]),
        (1.0, LEVEL),
    ],
    hand: &[
        (0.0, Support(0.0)),
        (0.12, Cover(0.0)),
        (0.19, Cover(4.0)),
        (0.3, Magazine(0.0)),
        (0.44, Magazine(AWAY)),
        (0.51, Magazine(AWAY)),
        (0.65, Magazine(4.0)),
        (0.69, Magazine(0.0)),
        (0.71, Magazine(0.0)),
        (0.82, Cover(5.0)),
        (0.86, Cover(0.0)),
        (0.88, Cover(0.0)),
        (0.99, Support(0.0)),
    ],
    magazine: &[(0.3, 0.0), (0.44, AWAY), (0.51, AWAY), (0.65, 4.0), (0.69, 0.0)],
    closes: 0.86,
};

/// Three shells are pushed in from below, and the gun is pumped. A shell at 0 is inside.
const SHOTGUN: Reload = Reload {
    gun: &[
        (0.0, LEVEL),
        (0.12, [1.0, 6.0, 9.0, 16.0, -20.0, 42.0]),
        (0.25, [1.0, 5.4, 9.0, 15.0, -20.0, 44.0]),
        (0.29, [1.6, 6.6, 10.0, 17.0, -19.0, 46.0]),
        (0.46, [1.0, 5.4, 9.0, 15.0, -20.0, 43.0]),
        (0.5, [1.6, 6.6, 10.0, 17.0, -19.0, 46.0]),
        (0.67, [1.0, 5.4, 9.0, 15.0, -20.0, 43.0]),
        (0.71, [1.6, 6.6, 10.0, 17.0, -19.0, 46.0]),
        (0.83, [0.0, 2.0, 3.0, 9.0, -6.0, 8.0]),
        (0.88, [0.0, 2.0, -1.5, 13.0, -6.0, 6.0]),
        (0.93, [0.0, 0.0, 2.0, 1.0, -3.0, 4.0]),
        (1.0, LEVEL),
    ],
    hand: &[
        (0.0, Support(0.0)),
        (0.13, Magazine(AWAY)),
        (0.24, Magazine(6.0)),
        (0.28, Magazine(0.0)),
        (0.36, Magazine(AWAY)),
        (0.45, Magazine(6.0)),
        (0.49, Magazine(0.0)),
        (0.57, Magazine(AWAY)),
        (0.66, Magazine(6.0)),
        (0.7, Magazine(0.0)),
        (0.83, Support(0.0)),
        (0.88, Support(7.0)),
        (0.93, Support(0.0)),
    ],
    magazine: &[
        (0.13, 0.0),
        (0.13, AWAY),
        (0.24, 6.0),
        (0.28, 0.0),
        (0.36, 0.0),
        (0.36, AWAY),
        (0.45, 6.0),
        (0.49, 0.0),
        (0.57, 0.0),
        (0.57, AWAY),
        (0.66, 6.0),
        (0.7, 0.0),
    ],
    closes: 0.9,
};

/// Whatever is done to it is done out of sight.
const LOWERED: Reload = Reload {
    gun: &[
        (0.0, LEVEL),
        (0.25, [2.0, -14.0, -3.0, -28.0, -18.0, 10.0]),
        (0.6, [2.0, -16.0, -3.0, -31.0, -20.0, 14.0]),
        (0.66, [2.0, -13.0, -3.0, -26.0, -18.0, 10.0]),
        (1.0, LEVEL),
    ],
    hand: &[(0.0, Support(0.0))],
    magazine: &[(0.0, 0.0)],
    closes: 0.5,
};

impl Reload {
    pub(super) fn of(class: Class) -> &'static Self {
        match class {
            Class::Pistol => &PISTOL,
            Class::Rifle => &RIFLE,
            Class::MachineGun => &MACHINE_GUN,
            Class::Shotgun => &SHOTGUN,
            Class::Launcher | Class::Thrown | Class::Carried => &LOWERED,
        }
    }
}
