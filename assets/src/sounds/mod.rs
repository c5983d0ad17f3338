//! The sounds of the free pack: the original's fourteen files, and all that spatial sound and missions' logic add.

mod ambience;
mod cues;
mod gear;
mod guns;
mod impacts;
mod instruments;
mod machines;
mod mix;
mod music;
mod score;
mod surfaces;
mod track;
mod vorbis;

use crate::Pack;

pub(crate) fn add(pack: &mut Pack) {
    add_short(pack);
    add_long(pack);
    for (name, piece) in music::PIECES {
        pack.add(format!("data/music/{name}.ogg"), piece());
    }
    for (name, place) in ambience::PLACES {
        pack.add(format!("data/ambience/{name}.ogg"), ambience::file(place));
    }
}

fn path_of(name: &str) -> String {
    format!("data/sound/{name}.wav")
}

fn add_short(pack: &mut Pack) {
    let guns = [
        ("bang1", guns::SUBMACHINE_GUN),
        ("bang2", guns::RIFLE),
        ("bang3", guns::MAGNUM),
        ("bang4", guns::CARBINE),
        ("bang5", guns::HEAVY_SUBMACHINE_GUN),
        ("pistol", guns::PISTOL),
        ("sniper", guns::SNIPER_RIFLE),
        ("shotgun", guns::SHOTGUN),
        ("machinegun", guns::MACHINE_GUN),
    ];
    let others = [
        ("ka", guns::silenced(), 0.2),
        ("bang", guns::explosion(), 2.3),
        ("hit1", impacts::wall(), 0.3),
        ("hit2", impacts::flesh(), 0.2),
        ("hit3", impacts::ricochet(), 0.5),
        ("hyu", impacts::whizz(), 0.33),
        ("cco", impacts::grenade_bounce(), 0.22),
        ("can", impacts::can(), 0.5),
        ("dan", impacts::crate_knock(), 0.25),
        ("step1", gear::step(0), 0.19),
        ("step2", gear::step(1), 0.19),
        ("land", gear::landing(), 0.3),
        ("reload1", gear::magazine_out(), 0.5),
        ("reload2", gear::magazine_in(), 0.56),
        ("pickup", gear::pick_up(), 0.26),
        ("beep", machines::beep(), 0.16),
        ("switch", machines::switch(), 0.2),
        ("unlock", machines::unlock(), 0.4),
        ("locked", machines::locked(), 0.35),
        ("clunk", machines::clunk(), 0.4),
        ("cue-move", cues::menu_move(), 0.06),
        ("cue-accept", cues::menu_accept(), 0.25),
        ("cue-back", cues::menu_back(), 0.22),
        ("cue-hit", cues::hit(), 0.07),
        ("cue-kill", cues::kill(), 0.26),
        ("cue-hurt", cues::hurt(), 0.3),
    ];
    for (name, track, length) in
        guns.map(|(name, gun)| (name, gun.fire(), gun.length())).into_iter().chain(others)
    {
        pack.add(path_of(name), track.wav(length));
    }
    for (name, material) in surfaces::MATERIALS {
        for foot in 0..2 {
            pack.add(path_of(&format!("step-{name}{}", foot + 1)), material.step(foot).wav(0.22));
        }
        pack.add(path_of(&format!("hit-{name}")), material.impact().wav(0.28));
    }
}

/// These hold Ogg Vorbis, at a tenth of the size. The game goes by a file's contents.
fn add_long(pack: &mut Pack) {
    for (name, track, length) in [
        ("far-light", guns::distant_shot(640.0), 1.1),
        ("far-heavy", guns::distant_shot(400.0), 1.2),
        ("far-bang", guns::distant_explosion(), 2.8),
        ("rocket", guns::rocket(), 1.3),
        ("alarm", machines::alarm(), 3.0),
        ("door", machines::door(), 0.8),
        ("lift", machines::lift(), 1.2),
        ("rocket-flight", machines::rocket_flight(), 0.6),
        ("shatter", machines::shatter(), 1.1),
        ("rumble", machines::tremor(), 3.2),
        ("radio", cues::radio(), 0.45),
        ("objective", cues::objective(), 1.3),
        ("cue-failed", cues::objective_failed(), 1.2),
        ("cue-alert", cues::alert(), 1.3),
        ("cue-death", cues::death(), 2.2),
        ("cue-win", cues::win(), 4.2),
        ("cue-lose", cues::lose(), 4.2),
    ] {
        pack.add(path_of(name), track.ogg(length));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_that_the_tables_name_is_loud_unclipped_and_ends_in_silence() {
        let mut pack = Pack::new();
        add_short(&mut pack);
        let tables = oxops_tables::Tables::builtin();
        let named =
            tables.weapons.iter().map(|row| &row.sound).chain(tables.props.iter().map(|row| &row.sound));
        for path in named.filter(|path| !path.is_empty()) {
            assert!(pack.get(path).is_some(), "{path} is missing");
        }
        for (path, file) in pack.files() {
            let samples = hound::WavReader::new(file).unwrap().into_samples::<i16>();
            let levels: Vec<_> = samples.map(|sample| sample.unwrap().unsigned_abs()).collect();
            assert!((29_000..30_000).contains(levels.iter().max().unwrap()), "{path}");
            assert!(levels.iter().rev().take(48).all(|level| *level < 30), "{path} is cut off");
        }
    }
}
