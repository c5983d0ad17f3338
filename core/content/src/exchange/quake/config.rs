//! What TrenchBroom needs in order to list oxops among its games.

use oxops_formats::picture::{self, Picture};

use super::COLLECTION;
use super::points::{USUAL_ENEMY, USUAL_LIGHT, USUAL_PLAYER, USUAL_WEAPON};
use crate::exchange::Files;
use crate::exchange::textures::{FREE_FOLDER, chequered};
use crate::model::scene::Image;
use crate::{Library, path};

/// The textures that are not drawn, each with the colour that it has in TrenchBroom.
const TOOLS: [(&str, [u8; 3]); 5] = [
    ("skip", [230, 120, 190]),
    ("clip", [170, 70, 220]),
    ("trigger", [240, 170, 40]),
    ("origin", [60, 200, 120]),
    ("sky", [110, 170, 240]),
];

/// The files of TrenchBroom's folder `games/oxops`: the configuration, the entities with the kinds that the
/// library's tables have, an icon, and the textures of `data/texture`.
pub fn game_config(library: &Library) -> Files {
    let (tables, layers, mut files) = (library.tables(), library.layers(), Files::new());
    // TrenchBroom reads `assets` with no game path set.
    let place = |name: &str, extension: &str| format!("assets/textures/{COLLECTION}/{name}.{extension}");
    for name in layers.files_in(FREE_FOLDER) {
        let image =
            layers.read(&path::join(FREE_FOLDER, &name)).ok().and_then(|bytes| Image::new(&name, bytes));
        let file = image.and_then(|image| image.for_the_web());
        files.extend(file.map(|(extension, bytes)| (place(path::stem(&name), extension), bytes)));
    }
    let png = |picture: &Picture| picture::write_png(picture).unwrap_or_default();
    files.extend(TOOLS.map(|(name, colour)| (place(name, "png"), png(&chequered(colour)))));
    files.push(("Icon.png".to_owned(), png(&icon())));

    let choices = |rows: Vec<(u8, &String)>| {
        let plain = |label: &str| label.replace(|it: char| it.is_control() || "\"\\".contains(it), " ");
        rows.iter().map(|(id, label)| format!("        {id} : \"{}\"\n", plain(label))).collect::<String>()
    };
    let entities = [
        ("$HUMANS\n", choices(tables.humans.iter().map(|row| (row.id, &row.label)).collect())),
        ("$WEAPONS\n", choices(tables.weapons.iter().map(|row| (row.id, &row.name)).collect())),
        ("$PROPS\n", choices(tables.props.iter().map(|row| (row.id, &row.label)).collect())),
        ("$PLAYER", USUAL_PLAYER.to_string()),
        ("$ENEMY", USUAL_ENEMY.to_string()),
        ("$WEAPON", USUAL_WEAPON.to_string()),
        ("$LIGHT", USUAL_LIGHT.to_string()),
    ];
    let entities =
        entities.iter().fold(include_str!("oxops.fgd").to_owned(), |text, (key, it)| text.replace(key, it));
    files.push(("oxops.fgd".to_owned(), entities.into_bytes()));
    files.push(("GameConfig.cfg".to_owned(), include_bytes!("GameConfig.cfg").to_vec()));
    files.sort_by(|one, other| one.0.cmp(&other.0));
    files.dedup_by(|one, other| one.0 == other.0);
    files
}

/// A sight's ring and ticks, on a dark disc.
fn icon() -> Picture {
    Picture::from_fn(32, 32, |x, y| {
        let from_middle = (glam::vec2(x as f32, y as f32) - 15.5).abs();
        let radius = from_middle.length();
        let is_tick = from_middle.min_element() < 1.0 && (5.0..14.0).contains(&radius);
        let light = if is_tick { 1.0 } else { (1.7 - (radius - 9.5).abs()).clamp(0.0, 1.0) };
        let [red, green, blue] =
            glam::vec3(24.0, 28.0, 34.0).lerp(glam::vec3(240.0, 180.0, 60.0), light).to_array();
        [red, green, blue, 255.0 * (16.0 - radius)].map(|channel| channel as u8)
    })
}
