//! What bullets and grenades do on their way.

use super::guns::thump;
use super::track::{Pass, Track, glide};

/// A bullet into stone: a smack, dust, and chips falling.
pub(super) fn wall() -> Track {
    Track::default()
        .with(0.0, 1.0, Track::noise(0.06, 10).band(2300.0, 0.8).decay(0.0002, 0.006))
        .with(0.0, 0.6, Track::noise(0.15, 11).band(620.0, 1.4).decay(0.0008, 0.018))
        .with(0.0, 0.35, thump(190.0, 0.012))
        .drive(1.8)
        .with(0.008, 0.09, Track::noise(0.3, 12).band(3800.0, 0.7).decay(0.008, 0.05))
        .with(0.025, 0.2, Track::grit(0.3, 320.0, 13).band(3300.0, 3.0).decay(0.01, 0.07))
}

/// A bullet that glances off, and whines as it tumbles away.
pub(super) fn ricochet() -> Track {
    let pitch = |now: f32| glide(4300.0, 1350.0, 0.16)(now) * (1.0 + 0.025 * libm::sinf(now * 520.0));
    Track::default()
        .with(0.0, 1.0, Track::noise(0.05, 14).band(3200.0, 0.8).decay(0.0002, 0.005))
        .with(0.0, 0.4, Track::noise(0.1, 15).band(800.0, 1.4).decay(0.0008, 0.012))
        .with(0.006, 0.17, Track::tone(0.5, pitch).decay(0.015, 0.11))
        .with(0.006, 0.3, Track::noise(0.5, 16).sweep(Pass::Band, 14.0, pitch).decay(0.015, 0.12))
}

/// A blow to a body: cloth slapped over something heavy and soft.
pub(super) fn flesh() -> Track {
    Track::default()
        .with(0.0, 0.6, Track::noise(0.05, 17).band(1700.0, 0.9).decay(0.0004, 0.007))
        .with(0.0, 1.0, thump(105.0, 0.03))
        .with(
            0.003,
            0.8,
            Track::noise(0.2, 18).sweep(Pass::Band, 2.5, glide(1100.0, 300.0, 0.025)).decay(0.003, 0.03),
        )
        .with(0.02, 0.14, Track::grit(0.2, 300.0, 19).band(1200.0, 5.0).decay(0.005, 0.035))
        .drive(2.0)
}

/// A bullet going past: a snap, and torn air that swells and drops in pitch.
pub(super) fn whizz() -> Track {
    let pitch = |now: f32| 2500.0 - 1400.0 * libm::tanhf((now - 0.05) / 0.045);
    Track::default()
        .with(0.0, 1.0, Track::noise(0.35, 20).sweep(Pass::Band, 7.0, pitch).decay(0.045, 0.055))
        .with(0.0, 0.3, Track::noise(0.35, 21).band(600.0, 1.0).decay(0.05, 0.04))
        .with(0.03, 0.5, Track::shock(0.0002).high(1500.0))
}

/// A solid lump of steel on hard ground.
pub(super) fn grenade_bounce() -> Track {
    let steel =
        Track::ring(&[(930.0, 1.0, 0.022), (1710.0, 0.7, 0.03), (2890.0, 0.45, 0.018), (4420.0, 0.2, 0.01)]);
    Track::default()
        .with(0.0, 0.7, steel.clone())
        .with(0.0, 0.6, thump(230.0, 0.012))
        .with(0.0, 0.5, Track::noise(0.03, 22).band(2000.0, 0.7).decay(0.0002, 0.003))
        .with(0.047, 0.14, steel.high(1500.0))
}

/// Thin sheet metal, whose close modes beat against each other.
pub(super) fn can() -> Track {
    let sheet = Track::ring(&[
        (612.0, 0.6, 0.05),
        (1187.0, 1.0, 0.085),
        (1214.0, 0.7, 0.07),
        (2043.0, 0.8, 0.06),
        (2931.0, 0.6, 0.05),
        (4177.0, 0.45, 0.035),
        (5861.0, 0.3, 0.02),
    ]);
    Track::default()
        .with(0.0, 1.0, sheet.clone())
        .with(0.0, 0.8, Track::noise(0.05, 23).band(3600.0, 0.7).decay(0.0002, 0.006))
        .with(0.083, 0.2, sheet.high(1500.0))
        .drive(1.5)
}

/// Hollow wood or plastic, with splinters.
pub(super) fn crate_knock() -> Track {
    let boards =
        Track::ring(&[(165.0, 1.0, 0.04), (287.0, 0.9, 0.033), (468.0, 0.7, 0.024), (810.0, 0.45, 0.014)]);
    Track::default()
        .with(0.0, 1.0, boards)
        .with(0.0, 0.7, Track::noise(0.08, 24).band(1400.0, 0.9).decay(0.0003, 0.009))
        .with(0.01, 0.22, Track::grit(0.2, 450.0, 25).band(2200.0, 3.0).decay(0.004, 0.035))
        .drive(1.6)
}
