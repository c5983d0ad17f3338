//! Writing a `.map`: each block as a brush, and points, groups and lamps as entities.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, Vec3};
use oxops_formats::bd1::{Block, FACE_CORNERS};
use oxops_formats::pd1::{self, PLAYER_ID, Point, PointId, event, kind};
use oxops_i18n::{Msg, Text};
use oxops_sim::groups::GroupPlan;

use super::groups::{AXES, BLOCKINGS, PASSERS, SWITCHES};
use super::points::{ID, NO_ID, has_subject};
use super::{COLLECTION, ORIGIN_HEIGHT, Scale, alignment, swapped};
use crate::brush::{Brush, Paint, Plane, Projection, Side};
use crate::exchange::textures::{FREE_FOLDER, STAND_IN_SIDE};
use crate::exchange::{Files, Format, Notes, Source};
use crate::{LayerKind, Mission, Place, Sidecar, path};

const SCALE: Scale = Scale::USUAL;
/// How far each side of a flat block is moved out, since a brush needs a volume.
const SHEET: f64 = 0.15625;

type Keys = Vec<(&'static str, String)>;

struct Writer<'a> {
    source: Source<'a>,
    format: Format,
    text: String,
    /// By slot, a texture's name and size.
    textures: BTreeMap<usize, (String, [u32; 2])>,
    /// The blocks that no brush matches, and those with a face whose texture cannot lie as it did.
    reshaped: Vec<usize>,
    shifted: Vec<usize>,
}

/// A number with no more digits than single precision gave it.
fn number(value: f64) -> String {
    let near = (value * 1e4).round() / 1e4;
    let is_round = (near - value).abs() <= value.abs() * 2e-7 + 1e-9;
    ((if is_round { near } else { (value * 1e9).round() / 1e9 }) + 0.0).to_string()
}

fn vector(vector: DVec3) -> String {
    vector.to_array().map(number).join(" ")
}

fn place(position: [f32; 3]) -> String {
    vector(SCALE.outward(Vec3::from(position).as_dvec3()))
}

/// The `.map`. The pictures that TrenchBroom does not have from the free pack are added to `files`.
pub(in crate::exchange) fn write(
    source: Source,
    format: Format,
    stem: &str,
    files: &mut Files,
    notes: &mut Notes,
) -> Vec<u8> {
    let name = if format == Format::Valve { "Valve" } else { "Standard" };
    let (text, textures) =
        (format!("// Game: {COLLECTION}\n// Format: {name}\n"), textures(source, stem, files, notes));
    let mut writer = Writer { source, format, text, textures, reshaped: Vec::new(), shifted: Vec::new() };
    let empty = Sidecar::default();
    let sidecar = source.mission.map_or(&empty, |mission| &mission.sidecar);

    let mut world = vec![("classname", "worldspawn".to_owned())];
    world.extend((format == Format::Valve).then(|| ("mapversion", "220".to_owned())));
    if let Some(Mission { description, .. }) = source.mission {
        let texts = [("message", &description.short_name), ("_briefing", &description.briefing)];
        world.extend(texts.map(|(key, text)| (key, text.trim_end().to_owned())));
        world.push(("_sky", description.sky.to_string()));
        let has_long_name = description.long_name != description.short_name;
        world.extend(has_long_name.then(|| ("_long_name", description.long_name.clone())));
        let options = [("_dark", description.dark), ("_extra_collision", description.extra_collision)];
        world.extend(options.into_iter().filter(|option| option.1).map(|(key, _)| (key, "1".to_owned())));
    }
    let grouped: BTreeSet<_> = sidecar.groups.values().flat_map(|plan| &plan.blocks).collect();
    let loose = (0..source.map.blocks.len() as u32).filter(|index| !grouped.contains(index));
    let is_solid = |&index: &u32| {
        oxops_sim::Block::new(source.map.blocks[index as usize].vertices.map(Into::into)).is_solid()
    };
    let (solid, boards): (Vec<_>, Vec<_>) = loose.partition(is_solid);
    writer.entity(world, &solid);
    if !boards.is_empty() {
        writer.entity(vec![("classname", "func_illusionary".to_owned())], &boards);
    }
    for (index, (name, plan)) in sidecar.groups.iter().enumerate() {
        writer.entity(group_keys(index, name, plan), &plan.blocks);
    }
    if let Some(mission) = source.mission {
        point_keys(mission).into_iter().for_each(|keys| writer.entity(keys, &[]));
    }
    for lamp in &sidecar.lamps {
        let values = [
            ("classname", "light".to_owned()),
            ("origin", place(lamp.position)),
            ("light", number(f64::from(lamp.reach) / SCALE.0)),
            ("_color", vector(Vec3::from(lamp.colour).as_dvec3())),
            ("strength", lamp.strength.to_string()),
        ];
        writer.entity(values.into(), &[]);
    }

    for (blocks, text) in
        [(&writer.reshaped, Msg("exchange-reshaped")), (&writer.shifted, Msg("exchange-shifted"))]
    {
        if let Some(&first) = blocks.first() {
            notes.warn(Place::Block(first), text.with("count", blocks.len()));
        }
    }
    if let Some(&first) = boards.first() {
        notes.warn(Place::Block(first as usize), Msg("exchange-boards").with("count", boards.len()));
    }
    if let Some(Mission { description, .. }) = source.mission {
        let pictures = description.pictures.iter().flatten().map(|file| (file, Msg("role-briefing-picture")));
        for (file, role) in description.prop_file.iter().map(|file| (file, Msg("role-prop"))).chain(pictures)
        {
            let file = path::tidy(file);
            if path::fold(&file) != path::tidy(path::NO_PICTURE) {
                notes.warn(
                    Place::File,
                    Msg("exchange-file-stays").with("file", file).with("role", Text::from(role)),
                );
            }
        }
    }
    let has_script = source.mission.is_some_and(|mission| mission.script.is_some());
    let mut rest = sidecar.clone();
    (rest.groups, rest.lamps) = Default::default();
    if has_script || rest != empty {
        notes.warn(Place::File, Msg("exchange-logic-stays"));
    }
    writer.text.into_bytes()
}

fn textures(
    source: Source,
    stem: &str,
    files: &mut Files,
    notes: &mut Notes,
) -> BTreeMap<usize, (String, [u32; 2])> {
    let plain = |name: &str| name.replace(|it: char| !it.is_alphanumeric() && it != '-', "_");
    let (mut textures, mut taken) = (BTreeMap::new(), BTreeSet::new());
    for slot in source.used_slots() {
        let file = source.textures.get(slot).cloned().flatten().unwrap_or_else(|| "untextured".to_owned());
        let (picture, own) = (source.picture(slot, notes), plain(path::stem(path::file_name(&file))));
        let size = picture.as_ref().map_or([STAND_IN_SIDE; 2], |&(_, size)| size);
        // A mission keeps its own copies of the free textures.
        let free =
            source.layers.only(|kind| kind == LayerKind::Free).read(&format!("{FREE_FOLDER}/{own}.bmp"));
        if picture.as_ref().is_some_and(|(image, _)| free.is_ok_and(|bytes| bytes == image.bytes)) {
            textures.insert(slot, (format!("{COLLECTION}/{own}"), size));
            continue;
        }
        let is_usable = super::brushes::is_plain(&own) && taken.insert(path::fold(&own));
        let name = format!("{}/{}", plain(stem), if is_usable { own } else { format!("slot{slot}_{own}") });
        let file = picture.and_then(|(image, _)| image.for_the_web());
        files.extend(file.map(|(extension, bytes)| (format!("textures/{name}.{extension}"), bytes)));
        textures.insert(slot, (name, size));
    }
    textures
}

impl Writer<'_> {
    fn entity(&mut self, keys: Keys, blocks: &[u32]) {
        self.text += "{\n";
        for (key, value) in keys {
            let value = value.replace('"', "\\\"").replace('\n', r"\n").replace(char::is_control, "");
            self.text += &format!("\"{key}\" \"{value}\"\n");
        }
        for (index, block) in
            blocks.iter().filter_map(|&at| Some((at as usize, self.source.map.blocks.get(at as usize)?)))
        {
            let brush = Brush::from_block(block).ok().or_else(|| self.hull(index, block));
            let faces: String =
                brush.iter().flat_map(Brush::sides).map(|side| self.face(index, block, side)).collect();
            self.text.extend(brush.map(|_| format!("// block {index}\n{{\n{faces}}}\n")));
        }
        self.text += "}\n";
    }

    /// The brush around a block that is flat or not convex.
    fn hull(&mut self, index: usize, block: &Block) -> Option<Brush> {
        let corners = block.vertices.map(|vertex| Vec3::from(vertex).as_dvec3());
        let areas = FACE_CORNERS.map(|[a, b, c, d]| (corners[c] - corners[a]).cross(corners[d] - corners[b]));
        let paint = |plane: Plane| Paint::facing(block, plane.normal);
        if let Ok(brush) = Brush::around(&corners, paint) {
            self.reshaped.push(index);
            return Some(brush);
        }
        let widest = areas.into_iter().max_by(|one, other| one.length().total_cmp(&other.length()));
        let out = widest?.try_normalize()? * SHEET;
        Brush::around(corners.map(|corner| [corner + out, corner - out]).as_flattened(), paint).ok()
    }

    fn face(&mut self, index: usize, block: &Block, side: &Side) -> String {
        let corners: Vec<_> = side.corners.iter().map(|&corner| SCALE.outward(corner)).collect();
        // The three that are least in line fix the plane best.
        let area = |&[b, c]: &[usize; 2]| (corners[b] - corners[0]).cross(corners[c] - corners[0]).length();
        let pairs = (2..corners.len()).flat_map(|c| (1..c).map(move |b| [b, c]));
        let [b, c] = pairs.max_by(|one, other| area(one).total_cmp(&area(other))).unwrap_or_default();
        let points = [0, b, c].map(|at| format!("( {} )", vector(corners[at]))).join(" ");

        let slot = oxops_formats::bd1::Face::new(side.paint.texture).slot(self.source.map.textures.len());
        let (texture, normal) = (slot.and_then(|slot| self.textures.get(&slot)), swapped(side.plane.normal));
        let wanted = texture.map(|(_, size)| {
            let (Projection { u, v, offset }, [width, height]) = (side.paint.projection, size.map(f64::from));
            let (u, v) = (swapped(u) * (SCALE.0 * width), swapped(v) * (SCALE.0 * height));
            Projection { u, v, offset: [offset[0] * width, offset[1] * height] }
        });
        let plain = quake_map::Alignment { offset: [0.0; 2], rotation: 0.0, scale: [1.0; 2], axes: None };
        let wanted = wanted.unwrap_or_else(|| alignment::projection(&plain, normal));
        let centre = corners.iter().copied().sum::<DVec3>() / corners.len() as f64;
        let laid = match self.format {
            Format::Valve => alignment::valve(wanted, normal),
            _ => alignment::standard(wanted, Plane::new(normal, centre), centre),
        };
        if let Some((_, size)) = texture.filter(|_| self.shifted.last() != Some(&index)) {
            let (got, size) = (alignment::projection(&laid, normal), glam::UVec2::from(*size).as_vec2());
            let is_on = |face: &usize| Paint::of_face(block, *face) == side.paint;
            let is_off = |corner: oxops_formats::bd1::Corner| {
                !got.uv(SCALE.outward(Vec3::from(corner.position).as_dvec3()))
                    .abs_diff_eq(size * glam::Vec2::from(corner.uv), 2.0)
            };
            let own = (0..FACE_CORNERS.len()).find(is_on);
            self.shifted
                .extend(own.is_some_and(|face| block.corners(face).into_iter().any(is_off)).then_some(index));
        }
        let ([across, down], [wide, high]) = (laid.offset.map(number), laid.scale.map(number));
        let offsets = match laid.axes {
            Some([u, v]) => format!("[ {} {across} ] [ {} {down} ]", vector(u.into()), vector(v.into())),
            None => format!("{across} {down}"),
        };
        let name = texture.map_or_else(|| format!("{COLLECTION}/skip"), |(name, _)| name.clone());
        format!("{points} {name} {offsets} {} {wide} {high}\n", number(laid.rotation))
    }
}

fn group_keys(index: usize, name: &str, plan: &GroupPlan) -> Keys {
    if plan.is_only_a_name() {
        let values = [("classname", "func_group"), ("_tb_type", "_tb_group"), ("_tb_name", name)];
        return values
            .map(|(key, it)| (key, it.to_owned()))
            .into_iter()
            .chain([("_tb_id", (index + 1).to_string())])
            .collect();
    }
    let (mut plan, mut usual) = (GroupPlan { blocks: Vec::new(), ..plan.clone() }, GroupPlan::default());
    fn word<T: PartialEq>(words: &[(&str, T)], value: &T) -> String {
        words.iter().find(|word| word.1 == *value).map_or("", |word| word.0).to_owned()
    }
    let passes: Vec<_> = plan.passes.iter().map(|passer| word(&PASSERS, passer)).collect();
    let values = [
        ("classname", Some("oxops_group".to_owned())),
        ("targetname", Some(name.to_owned())),
        ("slide", (plan.slide != usual.slide).then(|| place(plan.slide))),
        ("pivot", plan.pivot.map(place)),
        ("turn", (plan.turn != usual.turn).then(|| plan.turn.to_string())),
        ("axis", (plan.axis != usual.axis).then(|| word(&AXES, &plan.axis))),
        ("seconds", (plan.seconds != usual.seconds).then(|| plan.seconds.to_string())),
        ("close_after", plan.close_after.map(|it| it.to_string())),
        ("open_after", plan.open_after.map(|it| it.to_string())),
        ("blocked", (plan.blocked != usual.blocked).then(|| word(&BLOCKINGS, &plan.blocked))),
        ("hp", plan.hp.map(|it| it.to_string())),
        ("passes", (!passes.is_empty()).then(|| passes.join(" "))),
        ("sound", plan.sound.clone().map(|it| if it.is_empty() { "none".to_owned() } else { it })),
        ("prompt", plan.prompt.clone()),
    ];
    let switches = SWITCHES.map(|(key, field)| {
        (key, (field(&mut plan) != field(&mut usual)).then(|| u8::from(*field(&mut plan)).to_string()))
    });
    values.into_iter().chain(switches).filter_map(|(key, value)| Some((key, value?))).collect()
}

fn point_keys(mission: &Mission) -> Vec<Keys> {
    let points = &mission.points.points;
    let infos = points.iter().rev().filter(|point| point.kind == kind::HUMAN_INFO);
    let infos: BTreeMap<_, _> = infos.map(|info| (info.id, info)).collect();
    let is_chained = |point: &Point| kind::is_path(point.kind) || event::is_event(point.kind);
    let names_none = points.iter().any(|point| point.id == NO_ID && is_chained(point));
    let link = |key, id: PointId| (id != NO_ID || names_none).then(|| (key, format!("{ID}{id}")));
    let count = |key, value: i32| Some((key, pd1::unsigned(value).to_string()));
    let keys = |point: &Point| {
        let Point { a, b, id, .. } = *point;
        let mut origin = SCALE.outward(Vec3::from(point.position).as_dvec3());
        let (class, own) = match point.kind {
            kind::HUMAN_INFO => return None,
            kind::HUMAN | kind::LIGHT_HUMAN => {
                let (info, unarmed) =
                    (infos.get(&a)?, count("unarmed", 1).filter(|_| point.kind == kind::LIGHT_HUMAN));
                origin.z += ORIGIN_HEIGHT;
                let class = if id == PLAYER_ID { "info_player_start" } else { "oxops_human" };
                (class, vec![count("kind", info.a), count("team", info.b), unarmed, link("target", b)])
            }
            kind::PICKUP => ("oxops_weapon", vec![count("kind", a), count("rounds", b)]),
            kind::RANDOM_PICKUP => ("oxops_weapon", vec![count("kind", a), count("other", b)]),
            kind::PROP => ("oxops_prop", vec![count("kind", a), count("snap", b)]),
            kind::PATH => ("path_corner", vec![count("mode", a), link("target", b)]),
            kind::FORK => ("path_fork", vec![link("target2", a), link("target", b)]),
            other => {
                let first = if has_subject(other) {
                    Some(("subject", format!("{ID}{a}")))
                } else {
                    count("value", a)
                };
                let said = mission.messages.get(a as usize).filter(|_| other == event::MESSAGE);
                let said = said.map(|text| ("message", text.clone()));
                ("oxops_event", vec![Some(("kind", other.to_string())), first, said, link("target", b)])
            }
        };
        let angle =
            number(((90.0 - f64::from(point.angle).to_degrees()) * 1e3).round().rem_euclid(360e3) / 1e3);
        let start = [("classname", class.to_owned()), ("origin", vector(origin)), ("angle", angle)];
        Some(start.into_iter().chain(link("targetname", id)).chain(own.into_iter().flatten()).collect())
    };
    points.iter().filter_map(keys).collect()
}
