//! The sounds of the free pack: the original's fourteen files, and those that spatial sound adds.

mod gear;
mod guns;
mod impacts;
mod track;

use crate::Pack;

pub(crate) fn add(pack: &mut Pack) {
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
    ];
    for (name, track, length) in
        guns.map(|(name, gun)| (name, gun.fire(), gun.length())).into_iter().chain(others)
    {
        pack.add(format!("data/sound/{name}.wav"), track.wav(length));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_that_the_tables_name_is_loud_unclipped_and_ends_in_silence() {
        let mut pack = Pack::new();
        add(&mut pack);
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
