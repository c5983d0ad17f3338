//! Stock files that fit only each other.
//!
//! Which part of a picture is a face or a trigger is known only to the model's texture coordinates, so an
//! original picture is no use on a free model, nor the reverse.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use oxops_tables::Tables;

type Group = BTreeSet<String>;

/// The group of a stock file, given by its plain path in lower case.
pub(super) fn of(path: &str) -> Option<&'static Group> {
    static GROUPS: LazyLock<Vec<Group>> = LazyLock::new(|| build(&Tables::builtin()));
    GROUPS.iter().find(|group| group.contains(path))
}

fn numbered(stem: &str, numbers: std::ops::RangeInclusive<u8>, extension: &str) -> Vec<String> {
    numbers.map(|number| format!("data/{stem}{number}.{extension}")).collect()
}

fn build(tables: &Tables) -> Vec<Group> {
    let humans = [
        tables.human_bodies.iter().map(|row| row.model.clone()).collect(),
        tables.human_textures.iter().map(|row| row.path.clone()).collect(),
        vec!["data/model/leg.x".to_owned()],
        numbered("model/arm0", 0..=2, "x"),
        numbered("model/walk0", 1..=4, "x"),
        numbered("model/run0", 1..=6, "x"),
    ];
    let skies = [vec!["data/sky/sky.x".to_owned()], numbered("sky/sky", 1..=5, "bmp")];
    let mut groups = vec![Group::from_iter(humans.concat()), Group::from_iter(skies.concat())];

    let weapons = tables.weapons.iter().map(|row| [&row.model, &row.texture]);
    let props = tables.props.iter().map(|row| [&row.model, &row.texture]);
    let bullets = tables.bullets.iter().map(|row| [&row.model, &row.texture]);
    for pair in weapons.chain(props).chain(bullets).filter(|pair| pair.iter().all(|path| !path.is_empty())) {
        let sharing = groups.extract_if(.., |group| pair.iter().any(|path| group.contains(*path)));
        let merged = sharing.flatten().chain(pair.map(String::clone)).collect();
        groups.push(merged);
    }
    groups
}

#[cfg(test)]
mod tests {
    #[test]
    fn files_that_share_a_model_or_picture_are_one_group() {
        let size = |path| super::of(path).map(|group| group.len());
        assert_eq!(size("data/model/up0.x"), Some(20 + 30));
        assert_eq!(size("data/sky/sky3.bmp"), Some(1 + 5));
        assert_eq!(size("data/article/pc_d.bmp"), Some(6 + 3));
        assert_eq!(size("data/model/weapon/glock17.bmp"), Some(3));
        assert_eq!(size("data/model/weapon/mk23sd.x"), Some(3));
        assert_eq!(size("data/model/bullet.x"), Some(2));
        assert_eq!(size("data/sound/bang1.wav"), None);
    }
}
