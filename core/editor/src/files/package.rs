//! Turning a mission into files.
//!
//! A mission that is saved where it came from keeps its layout, and whatever has not changed keeps its bytes.
//! Anywhere else it gets `NAME.mif`, `NAME.toml` and a folder `NAME` with a copy of all that it uses, so that
//! it also opens in OpenXOPS, which has no free pack.

use std::io::{Cursor, Write};

use oxops_content::path::{NO_PICTURE, file_name, in_addon, stem};
use oxops_content::store::Package;
use oxops_content::{Mission, Sidecar, forms, names_a_file};
use oxops_formats::bd1::{NAME_BYTES, TextureName};
use oxops_formats::media;
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::msg::{self, MessageFile};
use oxops_formats::prop_file::{self, PropFile};
use oxops_formats::text::{Encoding, Source, classic_length};
use oxops_port::files::{FileError, Files};

use super::{EditorError, FILE_BYTES, Home, Original, Project, sidecar_text};
use crate::blocks::bits;
use crate::media::{change_paths, is_imported, is_own, paths_in, paths_in_script, plain};

/// Takes the place of a line of a prop file that names nothing usable.
const MISSING: &str = "missing";

struct Packer<'a> {
    mission: &'a Mission,
    opened: &'a Mission,
    project: &'a Project,
    original: Option<&'a Original>,
    name: &'a str,
    existing: &'a dyn Files,
    files: Package,
    copies: Vec<(String, String)>,
}

pub(super) struct Packed {
    pub(super) files: Package,
    /// Each path of the mission's whose file is among them, and its path there.
    pub(super) copies: Vec<(String, String)>,
}

fn is_same_map(one: &Mission, other: &Mission) -> bool {
    (&one.textures, &one.blocks.textures) == (&other.textures, &other.blocks.textures)
        && bits(&one.blocks.blocks) == bits(&other.blocks.blocks)
}

/// Writes a text file as it was or, if its encoding lacks one of its characters, as UTF-8.
fn write_text(
    source: &Source,
    write: impl Fn(Source) -> oxops_formats::Result<Vec<u8>>,
) -> oxops_formats::Result<Vec<u8>> {
    write(source.clone()).or_else(|_| write(Source::new(Encoding::UTF_8)))
}

/// Whether a mission's texts have a character that only UTF-8 can hold, which OpenXOPS does not read.
pub(crate) fn needs_unicode(mission: &Mission) -> bool {
    let MissionFile { short_name, long_name, briefing, .. } = &mission.description;
    let mut texts = [short_name, long_name, briefing].into_iter().chain(&mission.messages);
    texts.any(|text| mission.encoding.encode(text).is_err())
}

/// The files of a mission at a home that holds `existing`. The description comes last.
pub(super) fn files(
    mission: &Mission,
    project: &Project,
    home: &Home,
    existing: &dyn Files,
) -> Result<Packed, EditorError> {
    let (opened, original, name) = (&*project.opened, home.original.as_ref(), stem(&home.mif));
    let mut packer =
        Packer { mission, opened, project, original, name, existing, files: Vec::new(), copies: Vec::new() };
    let mut description = mission.description.clone();
    if original.is_some() {
        // Undo can take the mission back to before it was moved here.
        description.block_file.clone_from(&opened.description.block_file);
        description.point_file.clone_from(&opened.description.point_file);
    }
    packer.map(&mut description)?;
    let is_map_alone = original.is_some_and(|original| original.is_bare)
        && !home.known.contains_key(&home.mif)
        && (&mission.points, &mission.messages, &mission.sidecar)
            == (&opened.points, &opened.messages, &opened.sidecar)
        && mission.description == opened.description;
    if !is_map_alone {
        packer.points(&mut description)?;
        packer.trimmings(&mut description)?;
        packer.sidecar()?;
        packer.script();
        let kept = project.texts.description.clone().filter(|_| description == opened.description);
        let write = |source| mif::write(&MissionFile { source, ..description.clone() });
        packer.add(home.mif.clone(), kept.map_or_else(|| write_text(&description.source, write), Ok))?;
    }
    Ok(Packed { files: packer.files, copies: packer.copies })
}

impl Packer<'_> {
    fn add(&mut self, path: String, bytes: oxops_formats::Result<Vec<u8>>) -> Result<(), EditorError> {
        let bytes = bytes.map_err(|cause| EditorError::file(&path, cause))?;
        self.files.push((path, Some(bytes)));
        Ok(())
    }

    /// Adds a file to a folder under a name like that of `source` that fits a map, and gives that name. It replaces
    /// nothing: where another file has the name, it takes the next.
    fn add_beside(&mut self, folder: &str, source: &str, bytes: Vec<u8>) -> String {
        const ROOM_FOR_NUMBER: usize = 4;
        let wanted = file_name(source);
        let (mut base, extension) = (stem(wanted).to_owned(), &wanted[stem(wanted).len()..]);
        base.retain(|character| self.mission.encoding.encode(character.encode_utf8(&mut [0; 4])).is_ok());
        let length =
            |base: &str| self.mission.encoding.encode(base).map_or(0, |bytes| bytes.len()) + extension.len();
        while !base.is_empty() && length(&base) + ROOM_FOR_NUMBER >= NAME_BYTES {
            base.pop();
        }
        let there = self.existing.list(folder.trim_end_matches('/')).unwrap_or_default();
        let is_free = |name: &String| {
            let path = format!("{folder}{name}");
            let ours = self.files.iter().find(|(other, _)| other.eq_ignore_ascii_case(&path));
            let theirs = there.iter().find(|entry| entry.name.eq_ignore_ascii_case(name));
            ours.is_none_or(|(other, held)| *other == path && held.as_ref() == Some(&bytes))
                && theirs
                    .is_none_or(|_| self.existing.read(&path, FILE_BYTES).is_ok_and(|held| held == bytes))
        };
        let numbered = (2..usize::MAX).map(|number| format!("{base}-{number}{extension}"));
        let name =
            [format!("{base}{extension}")].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let path = format!("{folder}{name}");
        self.copies.push((source.to_owned(), path.clone()));
        if self.files.iter().all(|(other, _)| *other != path) {
            self.files.push((path, Some(bytes)));
        }
        name
    }

    fn add_own(&mut self, wanted: &str, bytes: Vec<u8>) -> String {
        let folder = format!("{}/", self.name);
        let name = self.add_beside(&folder, wanted, bytes);
        in_addon(&format!("{folder}{name}"))
    }

    /// A picture, a model or a sound. No other file is copied, whatever it is called: it could be a private key.
    fn media(&self, path: &str) -> Option<Vec<u8>> {
        Some(self.mission.layers.read_media(path)?.1)
    }

    /// Copies the file that a path names into the mission's folder, and makes the path name the copy.
    fn bring(&mut self, path: &mut String) {
        if let Some((kind, bytes)) = self.mission.layers.read_media(path) {
            // A model that draws on files beside it has been packed into one.
            let name = if kind == "glb" { format!("{}.glb", stem(path)) } else { path.clone() };
            *path = self.add_own(&name, bytes);
        }
    }

    /// Where the map or the points go in a new home. What was TOML stays so.
    fn new_path(&self, old: &str, what: &str, extension: &str) -> String {
        if forms::is_readable(old) || extension == "toml" {
            format!("{}/{what}.toml", self.name)
        } else {
            format!("{0}/{0}.{extension}", self.name)
        }
    }

    fn map(&mut self, description: &mut MissionFile) -> Result<(), EditorError> {
        let (mission, own) = (self.mission, self.original.and_then(|original| original.blocks.clone()));
        // A block file that has outgrown its ten textures moves to a TOML file.
        let own =
            own.filter(|path| forms::is_readable(path) || forms::map_extension(&mission.blocks) == "bd1");
        if self.original.is_some() && own.is_none() && is_same_map(mission, self.opened) {
            return Ok(());
        }
        let path = own.clone().unwrap_or_else(|| {
            self.new_path(&description.block_file, "map", forms::map_extension(&mission.blocks))
        });
        if own.is_none() || self.original.is_some_and(|original| original.is_bare) {
            description.block_file = in_addon(&path);
        }
        let (mut blocks, folder) = (mission.blocks.clone(), &path[..path.len() - file_name(&path).len()]);
        for (slot, texture) in mission.textures.iter().enumerate() {
            let is_as_opened = Some(texture) == self.opened.textures.get(slot);
            let found = texture.as_ref().filter(|_| own.is_none() || !is_as_opened);
            if let Some((texture, bytes)) = found.and_then(|texture| Some((texture, self.media(texture)?))) {
                let name = self.add_beside(folder, texture, bytes);
                blocks.textures[slot] = TextureName::new(&name, mission.encoding)
                    .map_err(|cause| EditorError::file(&path, cause))?;
            } else if is_as_opened {
                blocks.textures[slot] = self.opened.blocks.textures[slot];
            } else if let Some(missing) = found.filter(|_| blocks.textures[slot] == TextureName::default()) {
                // It shows once the author puts it beside the map.
                blocks.textures[slot] =
                    TextureName::new(file_name(missing), mission.encoding).unwrap_or_default();
            }
        }
        let bytes = forms::write_map(&path, &blocks, mission.encoding, self.project.texts.map.as_deref())?;
        self.add(path, Ok(bytes))
    }

    fn points(&mut self, description: &mut MissionFile) -> Result<(), EditorError> {
        let (mission, own) = (self.mission, self.original.and_then(|original| original.points.clone()));
        let has_same_messages = mission.messages == self.opened.messages;
        let own =
            own.filter(|path| forms::is_readable(path) || forms::points_extension(&mission.points) == "pd1");
        let is_borrowed = self.original.is_some_and(|original| !original.is_bare) && own.is_none();
        if is_borrowed && has_same_messages && mission.points == self.opened.points {
            return Ok(());
        }
        let path = own.clone().unwrap_or_else(|| {
            self.new_path(&description.point_file, "points", forms::points_extension(&mission.points))
        });
        if own.is_none() {
            description.point_file = in_addon(&path);
        }
        let message_path = self.as_spelled(format!("{}.msg", stem(&path)));
        let bytes = forms::write_points(&path, &mission.points, self.project.texts.points.as_deref())?;
        self.add(path, Ok(bytes))?;
        // A template's messages are in no file yet.
        if has_same_messages
            && (self.project.texts.messages.is_some() || mission.messages.concat().is_empty())
        {
            self.files.push((message_path, self.project.texts.messages.clone()));
            return Ok(());
        }
        let bytes = self.edited_messages().and_then(|MessageFile { lines, source }| {
            write_text(&source, |source| msg::write(&MessageFile { lines: lines.clone(), source }))
        });
        self.add(message_path, bytes)
    }

    /// The message file in its old encoding, with any notes that its author keeps below the messages.
    fn edited_messages(&self) -> oxops_formats::Result<MessageFile> {
        let Mission { messages, encoding, .. } = self.mission;
        let old = match &self.project.texts.messages {
            Some(bytes) => msg::read(bytes, self.mission.decoding)?,
            None => MessageFile { lines: Vec::new(), source: Source::new(*encoding) },
        };
        let mut numbers = 0;
        let notes = old.lines.into_iter().skip_while(|line| {
            let is_message = numbers < msg::MESSAGES;
            numbers += 1 + classic_length(line) / (msg::LINE_BYTES + 1);
            is_message
        });
        let mut lines = messages.clone();
        // The first piece of an overlong line is a byte too long to be a line of its own.
        for line in lines.iter_mut().filter(|line| classic_length(line) > msg::LINE_BYTES) {
            line.pop();
        }
        lines.extend(notes);
        while lines.pop_if(|line| line.is_empty()).is_some() {}
        Ok(MessageFile { lines, source: old.source })
    }

    /// A path in the letter case of the file that is there, if there is one.
    fn as_spelled(&self, path: String) -> String {
        let name = file_name(&path);
        let folder = &path[..path.len() - name.len()];
        let there = self.existing.list(folder.trim_end_matches('/')).unwrap_or_default();
        let twin = there
            .iter()
            .filter(|entry| entry.name.eq_ignore_ascii_case(name))
            .min_by_key(|entry| entry.name != name);
        twin.map_or_else(|| path.clone(), |entry| format!("{folder}{}", entry.name))
    }

    /// The briefing's pictures and the add-on prop.
    fn trimmings(&mut self, description: &mut MissionFile) -> Result<(), EditorError> {
        let has_moved = self.original.is_none();
        for picture in description.pictures.iter_mut().flatten() {
            let is_new = !self.opened.description.pictures.contains(&Some(picture.clone()));
            if (has_moved || is_new) && picture != NO_PICTURE {
                self.bring(picture);
            }
        }
        let is_new = has_moved || description.prop_file != self.opened.description.prop_file;
        if let (true, Some(path), Some(mut prop)) =
            (is_new, &mut description.prop_file, self.mission.prop.clone())
        {
            for path in [&mut prop.model, &mut prop.texture, &mut prop.sound] {
                // Any six lines read as a prop file. Of one that is something else, no text may get out.
                if names_a_file(path) && media::extension(path).is_none() && self.media(path).is_none() {
                    (*path, prop.source) = (MISSING.to_owned(), Source::new(self.mission.encoding));
                }
                self.bring(path);
            }
            let bytes =
                write_text(&prop.source, |source| prop_file::write(&PropFile { source, ..prop.clone() }))
                    .map_err(|cause| EditorError::file(&*path, cause))?;
            *path = self.add_own(path, bytes);
        }
        Ok(())
    }

    fn sidecar(&mut self) -> Result<(), EditorError> {
        let (mut sidecar, path) =
            (self.mission.sidecar.clone(), self.as_spelled(format!("{}.toml", self.name)));
        let in_place = self.original.map(|_| paths_in(&self.opened.sidecar)).unwrap_or_default();
        change_paths(&mut sidecar, &mut |path| {
            if is_imported(path) || is_own(&self.mission.layers, path) && !in_place.contains(path) {
                self.bring(path);
            }
        });
        let bytes = match &self.project.texts.sidecar {
            Some(bytes) if sidecar == self.opened.sidecar => Some(bytes.clone()),
            old => {
                let text = sidecar_text::rewrite(old.as_deref(), &self.opened.sidecar, &sidecar)
                    .map_err(|cause| EditorError::refusal(&path, oxops_game::explain(&*cause)))?;
                let has_comments = text.contains('#');
                (sidecar != Sidecar::default() || has_comments).then(|| text.into_bytes())
            }
        };
        if let Some(bytes) = &bytes {
            Sidecar::read(&path, bytes)?;
        }
        self.files.push((path, bytes));
        Ok(())
    }

    /// The editor never changes a script, and so replaces none.
    fn script(&mut self) {
        let path = self.as_spelled(format!("{}.rhai", self.name));
        if let Some(script) = self.mission.script.as_ref().filter(|_| self.original.is_none())
            && self.existing.read(&path, FILE_BYTES) == Err(FileError::NotFound)
        {
            self.files.push((path, Some(script.source.as_bytes().to_vec())));
        }
        // Its text is not rewritten, so the sounds that it names keep their paths.
        for path in paths_in_script(self.mission).filter(|_| self.original.is_none()) {
            let Some((copy, bytes)) = plain(&path).zip(self.media(&path)) else { continue };
            let within = copy.split_once('/').filter(|(top, _)| top.eq_ignore_ascii_case("addon"));
            let copy = within.map_or(&*copy, |(_, rest)| rest).to_owned();
            let is_free = self.existing.read(&copy, 0) == Err(FileError::NotFound)
                && self.files.iter().all(|(other, _)| !other.eq_ignore_ascii_case(&copy));
            if is_free && is_own(&self.mission.layers, &path) {
                self.files.push((copy, Some(bytes)));
            }
        }
    }
}

/// An archive with the files under `addon`.
pub(super) fn zip(files: Package) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        if let Some(bytes) = bytes {
            zip.start_file(format!("addon/{path}"), zip::write::SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}
