//! What a block wears when its picture is missing, as it is in every add-on that borrows from the original's maps.

use glam::Vec3;

/// Which way a face looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Facing {
    Up,
    Side,
    Down,
}

impl Facing {
    pub(crate) const ALL: [Self; 3] = [Self::Up, Self::Side, Self::Down];
    /// The upward part of the normal of a slope of 50 degrees, the steepest that can be stood on.
    const LEVEL: f32 = 0.64;

    pub(crate) fn of(normal: Vec3) -> Self {
        match normal.y {
            up if up > Self::LEVEL => Self::Up,
            up if up < -Self::LEVEL => Self::Down,
            _ => Self::Side,
        }
    }

    /// The ways across and down a face, which on a wall are level and downward.
    pub(crate) fn axes(normal: Vec3) -> [Vec3; 2] {
        let across = if Self::of(normal) == Self::Side {
            normal.cross(Vec3::Y)
        } else {
            Vec3::X.reject_from_normalized(normal)
        };
        let across = across.normalize_or(Vec3::X);
        [across, normal.cross(across)]
    }
}

/// Free textures, with the words that suggest each: in English, in romanised Japanese and in Japanese.
/// The first that matches wins, so materials come before places.
const SUGGESTIONS: &[(&str, &[&str])] = &[
    ("fence.dds", &["fence", "kanaami", "mesh", "wire", "saku", "金網", "柵"]),
    ("railing.dds", &["railing", "tesuri", "手すり"]),
    ("glass.bmp", &["glass", "garasu", "window", "mado", "窓", "ガラス"]),
    ("door.bmp", &["door", "doa", "tobira", "gate", "shutter", "扉", "ドア"]),
    ("container.bmp", &["container", "kontena", "コンテナ"]),
    ("crate.bmp", &["crate", "box", "hako", "bako", "箱"]),
    ("brick.bmp", &["brick", "renga", "レンガ", "煉瓦"]),
    ("sandstone.bmp", &["sandstone", "ruin", "relic", "iseki", "遺跡"]),
    ("marble.bmp", &["marble", "dairi", "大理石"]),
    ("concrete.bmp", &["conc", "konkuri", "cement", "コンクリ"]),
    ("metal.bmp", &["metal", "steel", "iron", "tetu", "tetsu", "pipe", "鉄"]),
    (
        "wood.bmp",
        &["wood", "plank", "flooring", "moku", "desk", "table", "tukue", "tsukue", "ki", "ita", "木", "板"],
    ),
    ("snow.bmp", &["snow", "yuki", "ice", "雪"]),
    ("sand.bmp", &["sand", "suna", "desert", "sabaku", "砂"]),
    ("grass.bmp", &["grass", "kusa", "lawn", "siba", "shiba", "草", "芝"]),
    ("leaves.bmp", &["leaf", "leaves", "tree", "bush", "hedge", "葉"]),
    ("water.bmp", &["water", "mizu", "river", "kawa", "sea", "umi", "水"]),
    ("gravel.bmp", &["gravel", "jari", "zyari"]),
    ("dirt.bmp", &["dirt", "soil", "mud", "tuti", "tsuchi", "ground", "jimen", "zimen", "土", "地面"]),
    ("rock.bmp", &["rock", "cliff", "iwa", "gake", "岩"]),
    ("stone.bmp", &["stone", "ishi", "isi", "石"]),
    ("asphalt.bmp", &["asphalt", "road", "street", "douro", "miti", "michi", "道"]),
    ("paving.bmp", &["pave", "paving", "sidewalk", "hodou"]),
    ("carpet.bmp", &["carpet", "rug", "jutan", "juutan", "tatami", "絨毯"]),
    ("stairs.bmp", &["stair", "step", "kaidan", "階段"]),
    ("roof.bmp", &["roof", "yane", "屋根"]),
    ("ceiling.bmp", &["ceil", "tenjo", "tenjyo", "tenzyo", "天井"]),
    ("tile.bmp", &["tile", "tairu", "floor", "yuka", "床", "タイル"]),
    ("paper.bmp", &["wallpaper", "kabegami", "ornament", "壁紙"]),
    ("facade.bmp", &["build", "biru", "bill", "office", "ビル"]),
    ("plaster.bmp", &["wall", "kabe", "plaster", "壁"]),
];

/// The free textures that show one thing, which a map's own texture coordinates fit best.
const OBJECTS: [&str; 7] = ["railing", "glass", "door", "container", "crate", "stairs", "facade"];
/// The widths in world units of those others that are not [`USUAL_PERIOD`] wide.
const PERIODS: [(&[&str], f32); 3] = [
    (&["brick", "wood", "carpet", "paper", "gravel", "leaves", "fence"], 30.0),
    (&["concrete", "dirt", "grass", "asphalt", "plaster", "sand", "ceiling"], 64.0),
    (&["rock", "sandstone", "snow", "water"], 120.0),
];
const USUAL_PERIOD: f32 = 44.0;

/// How wide a stand-in is laid, if it is a material. A map's own scale was made for another picture.
pub(crate) fn period(path: &str) -> Option<f32> {
    let name = path.rsplit(['/', '.']).nth(1).filter(|name| !OBJECTS.contains(name))?;
    Some(PERIODS.iter().find(|(names, _)| names.contains(&name)).map_or(USUAL_PERIOD, |&(_, period)| period))
}

/// The colour that replaces a picture that was seen through: it is of a format that has alpha, and is named as
/// glass or as painted shadows.
pub(crate) fn see_through(missing: &str) -> Option<[u8; 4]> {
    const PANE: [u8; 4] = [170, 200, 220, 80];
    if ![".png", ".dds", ".tga"].iter().any(|ending| missing.to_lowercase().ends_with(ending)) {
        return None;
    }
    let is_shadow = mentions(missing, &["shade", "shadow", "kage", "影"]);
    is_shadow.then_some([0; 4]).or((by_name(missing) == Some("glass.bmp")).then_some(PANE))
}

/// Keywords this short hide in other words, so they count only as whole words.
const SHORT: usize = 3;

fn suggests(name: &str, keyword: &str) -> bool {
    if keyword.len() <= SHORT && keyword.is_ascii() && keyword != "box" {
        name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == keyword)
    } else {
        name.contains(keyword)
    }
}

/// Whether the file name at the end of `path` has one of `keywords`.
pub(crate) fn mentions(path: &str, keywords: &[&str]) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    keywords.iter().any(|word| suggests(&name, word))
}

/// The free texture that a picture's name suggests.
pub(crate) fn by_name(path: &str) -> Option<&'static str> {
    SUGGESTIONS.iter().find(|(_, keywords)| mentions(path, keywords)).map(|&(file, _)| file)
}

/// The path of the free texture that best replaces `missing` on a face.
pub(crate) fn for_block(missing: &str, facing: Facing) -> String {
    let by_facing = match facing {
        Facing::Up => "paving.bmp",
        Facing::Side => "concrete.bmp",
        Facing::Down => "plaster.bmp",
    };
    format!("data/texture/{}", by_name(missing).unwrap_or(by_facing))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_decides_before_the_facing() {
        for (missing, facing, expected) in [
            (r"..\data\map3\Renga_Kabe2.BMP", Facing::Up, "brick.bmp"),
            ("addon/wood/床.jpg", Facing::Side, "tile.bmp"),
            ("ki01.bmp", Facing::Side, "wood.bmp"),
            ("skin.bmp", Facing::Side, "concrete.bmp"),
            ("glass/t3.bmp", Facing::Up, "paving.bmp"),
        ] {
            assert_eq!(for_block(missing, facing), format!("data/texture/{expected}"), "{missing}");
        }
    }

    #[test]
    fn glass_and_painted_shadows_hide_nothing() {
        let alpha = |missing| see_through(missing).map(|colour| colour[3]);
        assert_eq!(["Glass.PNG", "town-shade.dds"].map(alpha), [Some(80), Some(0)]);
        assert_eq!(["glass.bmp", "lampshade.jpg", "water.png"].map(alpha), [None; 3]);
    }
}
