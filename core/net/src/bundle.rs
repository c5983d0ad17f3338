//! A mission as a set of files that stands alone: for handing to clients, and for saving.
//!
//! A client never unpacks one onto its disk, and takes nothing from it but game data.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use oxops_content::{LayerKind, Library, LoadError, Mission, Problem, Sidecar, forms, model, sounds};
use oxops_formats::bd1::{MAX_TEXTURES, NAME_BYTES, TextureName};
use oxops_formats::text::{Encoding, Source};
use oxops_formats::{media, mif, msg, prop_file};
use oxops_port::files::{MemoryFiles, require_plain};

use crate::link::secrets::{Digest, digest};

/// The most bytes in a bundle, packed and unpacked, and the most files.
pub(crate) const MAX_PACKED_BYTES: usize = 32 << 20;
const MAX_BYTES: usize = 128 << 20;
const MAX_FILES: usize = 2 * MAX_TEXTURES;
/// A server packs its missions as it starts, so speed counts for more than the last few percent.
const COMPRESSION: u8 = 3;

pub(crate) const DESCRIPTION: &str = "mission.mif";
const SIDECAR: &str = "mission.toml";
/// Those of the files that a bundle makes itself. All that it copies is models, pictures and sounds.
const OWN_EXTENSIONS: &[&str] = &["mif", "bd1", "pd1", "msg", "toml", "txt"];

/// Why a bundle cannot be made or used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BundleError {
    #[error("its files are larger than the {} MiB that may be downloaded", MAX_PACKED_BYTES >> 20)]
    TooLarge,
    #[error("its files arrived damaged")]
    Damaged,
    #[error("it holds {0:?}, which is not game data")]
    NotData(String),
    #[error(transparent)]
    Unwritable(#[from] oxops_formats::Error),
    #[error(transparent)]
    Unloadable(#[from] LoadError),
}

/// The hash of what decides play in a mission. Copies that differ only in their pictures have the same.
pub(crate) fn rules_digest(mission: &Mission) -> Digest {
    let solids: Vec<_> = mission.blocks.blocks.iter().map(|block| &block.vertices).collect();
    let prop = mission.prop.as_ref().map(|prop| (prop.size, prop.hp, prop.bounce));
    let options = (mission.description.extra_collision, prop, mission.sidecar.write());
    digest(&crate::encode(&(solids, &mission.points.points, options)))
}

fn extension_among(known: &[&'static str], path: &str) -> Option<&'static str> {
    let (_, extension) = path.rsplit_once('.')?;
    known.iter().copied().find(|known| known.eq_ignore_ascii_case(extension))
}

fn is_data(path: &str, bytes: &[u8]) -> bool {
    let by_name = extension_among(OWN_EXTENSIONS, path).or(media::extension(path));
    require_plain(path).is_ok() && by_name.or_else(|| model::media_kind(bytes)).is_some()
}

/// A mission's sidecar as a file that loads. Its author may have written it more tightly than we do.
pub(crate) fn sidecar_bytes(mission: &Mission) -> Result<Vec<u8>, Problem> {
    let written = mission.sidecar.write().into_bytes();
    Sidecar::read(SIDECAR, &written).map(|_| written).or_else(|problem| {
        let original = mission.sidecar_digest().and_then(|file| mission.layers.read(&file.name).ok());
        original
            .filter(|bytes| Sidecar::read(SIDECAR, bytes).is_ok_and(|it| it == mission.sidecar))
            .ok_or(problem)
    })
}

/// Files by their plain paths.
#[derive(Debug, Default)]
pub(crate) struct Bundle(pub(crate) BTreeMap<String, Vec<u8>>);

impl Bundle {
    /// A mission as it stands now, with all that it names outside the free pack.
    pub(crate) fn of(mission: &Mission) -> Result<Self, BundleError> {
        let mut bundle = Self::default();
        let source = Source::new(Encoding::UTF_8);

        let mut blocks = mission.blocks.clone();
        for (slot, (name, path)) in blocks.textures.iter_mut().zip(&mission.textures).enumerate() {
            let path = path.as_ref().map(|path| bundle.carry(mission, path, &format!("texture{slot}")));
            *name = TextureName::new(&path.unwrap_or_default(), Encoding::UTF_8)?;
        }
        let mut description = mif::MissionFile {
            block_file: format!("map.{}", forms::map_extension(&blocks)),
            point_file: format!("points.{}", forms::points_extension(&mission.points)),
            prop_file: mission.prop.as_ref().map(|_| "prop.txt".into()),
            source: source.clone(),
            ..mission.description.clone()
        };
        for (number, picture) in description.pictures.iter_mut().flatten().enumerate() {
            *picture = bundle.carry(mission, picture, &format!("briefing{number}"));
        }
        if let Some(prop) = &mission.prop {
            let mut prop = prop_file::PropFile { source: source.clone(), ..prop.clone() };
            for (path, stem) in
                [(&mut prop.model, "model"), (&mut prop.texture, "skin"), (&mut prop.sound, "sound")]
            {
                *path = bundle.carry(mission, path, &format!("prop-{stem}"));
            }
            bundle.0.insert("prop.txt".into(), prop_file::write(&prop)?);
        }
        mission.sidecar.tables.values().for_each(|rows| bundle.carry_named(mission, rows));
        mission.sidecar.sounds().iter().for_each(|name| bundle.carry_sound(mission, name));
        let hums = mission.sidecar.groups.values().filter_map(|group| group.sound.as_deref());
        // Whatever stands between two quotes may be a name. Only what leads to a sound or a picture is taken.
        let quoted = mission.script.iter().flat_map(|script| script.source.split(['"', '`']));
        let names: BTreeSet<_> = quoted.filter(|text| !text.contains('\n')).chain(hums).collect();
        names.into_iter().for_each(|name| bundle.carry_sound(mission, name));

        let (map, points) = (description.block_file.as_str(), description.point_file.as_str());
        let own_files = [
            (map, forms::write_map(map, &blocks, Encoding::UTF_8, None).map_err(LoadError::from)?),
            (points, forms::write_points(points, &mission.points, None).map_err(LoadError::from)?),
            ("points.msg", msg::write(&msg::MessageFile { lines: mission.messages.clone(), source })?),
            (SIDECAR, sidecar_bytes(mission).map_err(LoadError::from)?),
            (DESCRIPTION, mif::write(&description)?),
        ];
        bundle.0.extend(own_files.map(|(path, bytes)| (path.to_owned(), bytes)));
        Ok(bundle)
    }

    /// Adds a file under a new name, unless everybody has it, and gives the path by which to name it.
    fn carry(&mut self, mission: &Mission, path: &str, stem: &str) -> String {
        let is_free = mission.layers.layer_of(path) == Some(LayerKind::Free);
        if is_free && path.is_ascii() && path.len() <= NAME_BYTES && is_data(path, &[]) {
            return path.to_owned();
        }
        // Any other file counts as missing, whatever it is called: it could be the server's settings.
        let (kind, bytes) = mission.layers.read_media(path).unzip();
        let Some(extension) = kind.or(media::extension(path)) else { return String::new() };
        let name = format!("{stem}.{extension}");
        self.0.extend(bytes.map(|bytes| (name.clone(), bytes)));
        name
    }

    /// Adds, under their own names, the models, pictures and sounds that rows of the tables name.
    fn carry_named(&mut self, mission: &Mission, value: &toml::Value) {
        match value {
            toml::Value::Array(rows) => rows.iter().for_each(|row| self.carry_named(mission, row)),
            toml::Value::Table(row) => row.values().for_each(|field| self.carry_named(mission, field)),
            toml::Value::String(text) => self.carry_as_named(mission, text),
            _ => {}
        }
    }

    /// Adds whichever files logic may mean by the name of a sound or of some music.
    fn carry_sound(&mut self, mission: &Mission, name: &str) {
        for path in sounds::music_paths(name).chain([sounds::path_of(name)]) {
            self.carry_as_named(mission, &path);
        }
    }

    fn carry_as_named(&mut self, mission: &Mission, text: &str) {
        let names: Vec<_> = text.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).collect();
        let path = names.join("/");
        if require_plain(&path).is_ok()
            && !self.0.contains_key(&path)
            && mission.layers.layer_of(text).is_some_and(|layer| layer != LayerKind::Free)
            && let Some((_, bytes)) = mission.layers.read_media(text)
        {
            self.0.insert(path, bytes);
        }
    }

    pub(crate) fn pack(&self) -> Result<Vec<u8>, BundleError> {
        let bytes = crate::encode(&self.0);
        let fits = bytes.len() <= MAX_BYTES && self.0.len() <= MAX_FILES;
        let packed = fits.then(|| miniz_oxide::deflate::compress_to_vec(&bytes, COMPRESSION));
        packed.filter(|packed| packed.len() <= MAX_PACKED_BYTES).ok_or(BundleError::TooLarge)
    }

    /// Undoes [`pack`](Self::pack), for bytes from anywhere that should have this hash.
    pub(crate) fn unpack(packed: &[u8], expected: &Digest) -> Result<Self, BundleError> {
        let unpacked = || {
            let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MAX_BYTES).ok()?;
            postcard::take_from_bytes::<usize>(&bytes).ok().filter(|&(count, _)| count <= MAX_FILES)?;
            postcard::from_bytes(&bytes).ok()
        };
        let bundle =
            Self((digest(packed) == *expected).then(unpacked).flatten().ok_or(BundleError::Damaged)?);
        match bundle.0.iter().find(|(path, bytes)| !is_data(path, bytes)) {
            Some((path, _)) => Err(BundleError::NotData(path.chars().take(80).collect())),
            None => Ok(bundle),
        }
    }

    pub(crate) fn load(self, library: &Library) -> Result<Mission, BundleError> {
        Ok(library.load_from(Arc::new(self.0.into_iter().collect::<MemoryFiles>()), DESCRIPTION)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round_trip(path: &str) -> Result<Bundle, BundleError> {
        let packed = Bundle([(path.to_owned(), vec![1, 2, 3])].into()).pack()?;
        assert!(matches!(Bundle::unpack(&packed, &[0; 32]), Err(BundleError::Damaged)));
        Bundle::unpack(&packed, &digest(&packed))
    }

    #[test]
    fn only_game_data_with_the_right_hash_is_taken() {
        assert_eq!(round_trip("skins/a.BMP").unwrap().0["skins/a.BMP"], [1, 2, 3]);
        for path in ["plugins/liboxops_x.so", "x.dll", "../a.bmp", "/a.bmp", "bmp"] {
            assert!(matches!(round_trip(path), Err(BundleError::NotData(_))), "{path}");
        }
    }
}
