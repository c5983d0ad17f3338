//! The pictures, models and sounds that a mission names, and those that its author adds.
//!
//! An added file is held in memory, under a path of its own in `imported`, until a save copies it to the mission's
//! folder.

use std::collections::BTreeSet;
use std::sync::Arc;

use oxops_content::path::{file_name, stem, tidy};
use oxops_content::{LayerKind, Layers, Mission, Sidecar, model, names_a_file};
use oxops_formats::pd1::event;
use oxops_port::files::MemoryFiles;
use oxops_sim::logic::{Type, Value};
use xxhash_rust::xxh3::xxh3_64;

use crate::document::Document;

const IMPORTED: &str = "imported/";
/// A path in a table may have 160 bytes.
const MAX_STEM: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Media {
    Picture,
    Model,
    Sound,
}

impl Media {
    /// What a file is, by its name.
    pub(crate) fn of(name: &str) -> Option<Self> {
        if has_extension(name, &["bmp", "dds", "png", "jpg", "jpeg", "tga"]) {
            Some(Self::Picture)
        } else if has_extension(name, &["wav", "ogg", "mp3", "flac"]) {
            Some(Self::Sound)
        } else {
            model::is_model_name(name).then_some(Self::Model)
        }
    }
}

pub(crate) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| oxops_content::path::has_extension(path, extension))
}

/// A path from game data as a plain one, unless it climbs.
pub(crate) fn plain(path: &str) -> Option<String> {
    Some(tidy(path)).filter(|path| !matches!(path.split('/').next(), Some("" | "..")))
}

pub(crate) fn is_imported(path: &str) -> bool {
    path.starts_with(IMPORTED)
}

/// Whether somebody who has only the game would lack a file.
pub(crate) fn is_own(layers: &Layers, path: &str) -> bool {
    match layers.layer_of(path).filter(|_| names_a_file(path)) {
        Some(LayerKind::Own | LayerKind::Mod) => true,
        Some(LayerKind::Game) => plain(path).is_none_or(|path| !path.to_lowercase().starts_with("data/")),
        Some(LayerKind::Free) | None => false,
    }
}

/// A picture, a model or a sound, as one file.
pub(crate) fn read(layers: &Layers, path: &str) -> Option<Vec<u8>> {
    layers.read_media(path).map(|(_, bytes)| bytes)
}

/// Makes a path stand for these bytes from now on.
pub(crate) fn overlay(document: &mut Document, path: &str, bytes: &[u8]) {
    document.add_layer(Arc::new(MemoryFiles::from_iter(plain(path).map(|path| (path, bytes)))));
}

/// Lets the mission name a file, and gives the path by which. The same file gets the same path again.
pub(crate) fn offer(document: &mut Document, name: &str, bytes: &[u8]) -> String {
    let name = file_name(name.trim());
    let letters = stem(name).chars().filter(|letter| !letter.is_control());
    let name = format!("{}{}", letters.take(MAX_STEM).collect::<String>(), &name[stem(name).len()..]);
    let mut folder = xxh3_64(bytes) as u32;
    loop {
        let path = format!("{IMPORTED}{folder:08x}/{name}");
        match document.mission().layers.read(&path) {
            Ok(held) if held == bytes => return path,
            Ok(_) => folder = folder.wrapping_add(1),
            Err(_) => {
                overlay(document, &path, bytes);
                return path;
            }
        }
    }
}

/// The path by which the document's mission can name a file of another's.
pub(crate) fn bring(document: &mut Document, from: &Layers, path: &str) -> String {
    let Some((kind, bytes)) = from.read_media(path) else { return path.to_owned() };
    // A stored prefab has a copy of each free texture.
    let known = [path.to_owned(), format!("data/texture/{}", file_name(path))];
    let is_same = |other: &String| read(&document.mission().layers, other).as_ref() == Some(&bytes);
    known.into_iter().find(is_same).unwrap_or_else(|| {
        let name = if kind == "glb" { format!("{}.glb", stem(path)) } else { path.to_owned() };
        offer(document, &name, &bytes)
    })
}

/// Offers each path that a sidecar has to be changed.
pub(crate) fn change_paths(sidecar: &mut Sidecar, change: &mut dyn FnMut(&mut String)) {
    let rows = sidecar.tables.iter_mut().filter_map(|(_, rows)| rows.as_array_mut()).flatten();
    for (key, value) in rows.filter_map(toml::Value::as_table_mut).flat_map(|row| row.iter_mut()) {
        if let ("model" | "texture" | "sound" | "path", toml::Value::String(path)) = (key.as_str(), value) {
            change(path);
        }
    }
    sidecar.groups.values_mut().flat_map(|group| &mut group.sound).for_each(&mut *change);
    sidecar.change_mentions(|kind, value| {
        if let (Type::Sound | Type::Music, Value::Text(path)) = (kind, value) {
            change(path);
        }
    });
}

pub(crate) fn paths_in(sidecar: &Sidecar) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    change_paths(&mut sidecar.clone(), &mut |path| paths.extend([path.clone()]));
    paths
}

/// What a script has in quotes that is named like a sound.
pub(crate) fn paths_in_script(mission: &Mission) -> impl Iterator<Item = String> {
    let quoted = mission.script.iter().flat_map(|script| script.source.split(['"', '`']));
    quoted.filter(|text| Media::of(text) == Some(Media::Sound)).map(|text| text.replace(r"\\", "/"))
}

/// Every picture, model and sound that a mission names itself.
pub(crate) fn named(mission: &Mission) -> BTreeSet<String> {
    let mut paths = paths_in(&mission.sidecar);
    paths.extend(mission.textures.iter().chain(&mission.description.pictures).flatten().cloned());
    paths.extend(mission.prop.iter().flat_map(|prop| [&prop.model, &prop.texture, &prop.sound]).cloned());
    paths.retain(|path| names_a_file(path));
    paths
}

/// The files that loading the mission would warn of, since it needs them and they are not there.
pub(crate) fn missing(mission: &Mission) -> BTreeSet<String> {
    let Mission { description, layers, prop, .. } = mission;
    let is_missing = |path: &&String| names_a_file(path) && layers.layer_of(path).is_none();
    let named = mission.textures.iter().chain(&description.pictures).flatten();
    let of_prop = prop.iter().flat_map(|prop| [&prop.model, &prop.texture, &prop.sound]);
    let named = named.chain(of_prop).chain(description.prop_file.iter().filter(|_| prop.is_none()));
    let mut paths: BTreeSet<_> = named.filter(is_missing).map(|path| tidy(path)).collect();
    let messages = format!("{}.msg", stem(description.point_file.trim()));
    if mission.points.points.iter().any(|point| point.kind == event::MESSAGE)
        && mission.messages.iter().all(String::is_empty)
        && is_missing(&&messages)
    {
        // Until the mission is saved, its folder is made up.
        paths.insert(file_name(&messages).to_owned());
    }
    paths
}
