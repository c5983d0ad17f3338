//! The pictures of a map that comes in or goes out: where they are found, what stands in for them, and what they
//! are called beside the new map.

use std::collections::BTreeSet;
use std::path::Path;

use oxops_formats::bd1::{NAME_BYTES, TEXTURE_SLOTS, TextureName};
use oxops_formats::picture::{self, Picture};
use oxops_formats::text::Encoding;
use oxops_i18n::Msg;

use super::{Files, Notes, Source};
use crate::layers::{Layer, Volume};
use crate::library::Home;
use crate::model::scene::Image;
use crate::{LayerKind, Layers, Library, Place, explain, limits, path, store};

pub(super) const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "tga", "bmp", "dds"];
/// Where the free pack has the textures for maps.
pub(super) const FREE_FOLDER: &str = "data/texture";
/// The side of a stand-in, in pixels: that of most of Quake's textures.
pub(super) const STAND_IN_SIDE: u32 = 64;
/// What a stand-in is marked with, so that one that was written earlier is not taken for the real picture.
const STAND_IN_MARK: &str = "oxops stand-in";

/// A slot of a map. One that is not used has no name.
#[derive(Clone, Default)]
pub(super) struct Texture {
    /// What it would like to be called.
    pub(super) name: String,
    pub(super) image: Option<Image>,
}

impl Texture {
    pub(super) fn of_image(image: &Image) -> Self {
        Self { name: image.name.clone(), image: Some(image.clone()) }
    }

    fn of_png(name: &str, bytes: oxops_formats::Result<Vec<u8>>) -> Self {
        Self { name: format!("{name}.png"), image: bytes.ok().and_then(|bytes| Image::new(name, bytes)) }
    }

    pub(super) fn plain(name: &str, colour: [u8; 4]) -> Self {
        Self::of_png(name, picture::write_png(&Picture::from_fn(16, 16, |_, _| colour)))
    }

    /// A chequerboard whose tint goes by the name, so that different textures can still be told apart.
    pub(super) fn stand_in(name: &str) -> Self {
        let hash = xxhash_rust::xxh3::xxh3_64(name.as_bytes()).to_le_bytes();
        let picture = chequered([0, 1, 2].map(|channel| 150 + hash[channel] / 4));
        Self::of_png(name, picture::write_marked_png(&picture, STAND_IN_MARK))
    }
}

pub(super) fn chequered(colour: [u8; 3]) -> Picture {
    Picture::from_fn(STAND_IN_SIDE, STAND_IN_SIDE, |x, y| {
        let [red, green, blue] = colour.map(|it| if (x / 16 + y / 16) % 2 == 0 { it } else { it - it / 6 });
        [red, green, blue, u8::MAX]
    })
}

/// The folder that files are about to be written to. The default is an empty one.
#[derive(Default)]
pub(crate) struct Folder(Option<Layer>);

impl Folder {
    pub(crate) fn at(library: &Library, place: &Path) -> Self {
        let volume = || Volume::new(library.file_system().folder(place), place);
        Self(place.is_absolute().then(|| Layer::new(LayerKind::Own, &volume(), "")))
    }

    /// How a file is spelled, and what it holds. That is nothing if it cannot be read.
    pub(crate) fn file(&self, name: &str) -> Option<(String, Vec<u8>)> {
        let found = self.0.as_ref()?.find_plain(name)?;
        Some((found.path.clone(), found.read(limits::FILE_BYTES).unwrap_or_default()))
    }
}

/// Gives each texture a name that fits a map, and lists the files to write. No other file in the folder is replaced.
pub(super) fn name_beside(
    textures: &[Texture],
    folder: &Folder,
    encoding: Encoding,
) -> (Vec<TextureName>, Files) {
    let (mut names, mut files, mut taken) = (Vec::new(), Files::new(), BTreeSet::new());
    for Texture { name: wanted, image } in textures {
        let Some(image) = image else {
            names.push(TextureName::new(wanted, encoding).unwrap_or_default());
            continue;
        };
        let wanted = path::split(&path::tidy(wanted)).1.to_owned();
        let shows_it = |bytes: &[u8]| {
            bytes == image.bytes || picture::read(bytes).is_ok_and(|it| Ok(it) == picture::read(&image.bytes))
        };
        let (extension, bytes) = in_its_format(&wanted, image);
        let stem = if is_picture_name(&wanted) { path::stem(&wanted) } else { &wanted };
        let candidates = (0..u32::MAX).map(|number| fitting(stem, extension, number, encoding));
        let mut candidates = candidates.filter(|name| !taken.contains(&path::fold(name)));
        let free = candidates.find_map(|name| match folder.file(&name) {
            Some((spelled, there)) => {
                let is_usable = TextureName::new(&spelled, encoding).is_ok() && shows_it(&there);
                is_usable.then_some((spelled, false))
            }
            None => Some((name, true)),
        });
        let (name, is_new) = free.unwrap_or_default();
        taken.insert(path::fold(&name));
        names.push(TextureName::new(&name, encoding).unwrap_or_default());
        files.extend(is_new.then_some((name, bytes)));
    }
    names.resize(names.len().max(TEXTURE_SLOTS), TextureName::default());
    (names, files)
}

pub(super) fn is_picture_name(name: &str) -> bool {
    PICTURES.iter().any(|extension| path::has_extension(name, extension))
}

/// A picture's file and extension. A BMP or a DDS that went out as a PNG comes back as what it was.
fn in_its_format<'a>(name: &'a str, image: &Image) -> (&'a str, Vec<u8>) {
    let named = name.rsplit_once('.').unwrap_or_default().1;
    let decoded = || picture::read(&image.bytes).ok();
    let bytes = match (path::fold(named).as_str(), image.extension) {
        ("jpeg", "jpg") => Some(image.bytes.clone()),
        (named, real) if named == real => Some(image.bytes.clone()),
        ("bmp", _) => decoded().filter(|it| !has_alpha(it)).and_then(|it| picture::write_bmp(&it).ok()),
        ("dds", _) => decoded().and_then(|it| picture::write_dds(&it).ok()),
        _ => None,
    };
    bytes.map_or_else(|| (image.extension, image.bytes.clone()), |bytes| (named, bytes))
}

fn has_alpha(picture: &Picture) -> bool {
    picture.pixels().iter().any(|&[.., alpha]| alpha < u8::MAX)
}

/// A name that any system allows, and that a map has room for.
fn fitting(stem: &str, extension: &str, number: u32, encoding: Encoding) -> String {
    let is_plain = |letter: char| {
        (letter.is_alphanumeric() || " -_+.()".contains(letter))
            && encoding.encode(&letter.to_string()).is_ok()
    };
    let mut stem: String =
        stem.chars().take(NAME_BYTES).map(|it| if is_plain(it) { it } else { '_' }).collect();
    if !stem.starts_with(|first: char| !" .-".contains(first)) || store::is_device_name(&stem) {
        stem.insert(0, '_');
    }
    loop {
        let name = store::numbered(&stem, &format!(".{extension}"), number);
        if TextureName::new(&name, encoding).is_ok() || stem.pop().is_none() {
            return name;
        }
    }
}

/// Where the textures of a `.map` are looked for.
pub(super) struct SearchPath {
    pub(super) layers: Layers,
    /// The map's own folder in them.
    pub(super) folder: String,
}

impl SearchPath {
    /// A map in a folder called `maps` also brings the `textures` beside that, as in Quake.
    pub(super) fn at(library: &Library, home: &Home) -> Self {
        let place = home.volume.location.join(&home.path);
        let maps =
            place.parent().filter(|it| it.file_name().is_some_and(|it| it.eq_ignore_ascii_case("maps")));
        let beside = maps.map(|maps| maps.with_file_name("textures"));
        let beside = beside
            .map(|it| Layer::new(LayerKind::Mod, &Volume::new(library.file_system().folder(&it), it), ""));
        let folder = path::split(&home.path_in_game()).0.to_owned();
        Self { layers: library.layers_at(home).under(beside), folder }
    }

    /// The files that a face may mean by a name, the likeliest first.
    fn candidates(&self, name: &str) -> Vec<String> {
        // A file cannot be called `*water`, so tools write `#water`.
        let name = path::tidy(&name.replace('*', "#"));
        let last = path::split(&name).1;
        let stems = [format!("textures/{name}"), name.clone(), last.to_owned()];
        let beside = stems.iter().map(|stem| path::join(&self.folder, stem));
        let stems = beside.chain([stems[0].clone(), name.clone(), path::join(FREE_FOLDER, last)]);
        let endings =
            || PICTURES.iter().map(|it| format!(".{it}")).chain(is_picture_name(&name).then(String::new));
        stems.flat_map(|stem| endings().map(move |ending| format!("{stem}{ending}"))).collect()
    }

    /// Where a stand-in that was written earlier lies in the place of a picture.
    pub(super) fn old_stand_in(&self, name: &str) -> Option<String> {
        let is_it =
            |file: &String| self.layers.read(file).is_ok_and(|it| picture::has_mark(&it, STAND_IN_MARK));
        let file = self.candidates(name).into_iter().find(is_it)?;
        Some(self.layers.place_of(&file)?.display().to_string())
    }

    /// The picture that a face names, and its size.
    pub(super) fn find(&self, name: &str) -> Option<(Texture, [u32; 2])> {
        self.candidates(name).into_iter().find_map(|file| {
            let bytes =
                self.layers.read(&file).ok().filter(|bytes| !picture::has_mark(bytes, STAND_IN_MARK))?;
            let Picture { width, height, .. } = picture::read(&bytes).ok()?;
            Some((Texture::of_image(&Image::new(&file, bytes)?), [width, height]))
        })
    }
}

impl Source<'_> {
    /// The slots that some face shows.
    pub(super) fn used_slots(self) -> BTreeSet<usize> {
        let faces = self.map.blocks.iter().flat_map(|block| block.faces);
        faces.filter_map(|face| face.slot(self.map.textures.len())).collect()
    }

    /// The picture in a slot and its size, with a warning if it is named and cannot be had.
    pub(super) fn picture(self, slot: usize, notes: &mut Notes) -> Option<(Image, [u32; 2])> {
        let file = self.textures.get(slot)?.as_ref()?;
        let read = self.layers.read(file).map_err(|error| explain(&error)).and_then(|bytes| {
            let picture = picture::read(&bytes).map_err(|error| explain(&error))?;
            let image = Image::new(file, bytes).map(|it| Image { has_alpha: has_alpha(&picture), ..it });
            Ok(image.map(|image| (image, [picture.width, picture.height])))
        });
        let warn = |cause| {
            notes.warn(Place::File, Msg("exchange-untextured").with("file", file).with("problem", cause))
        };
        read.map_err(warn).ok()?
    }
}
