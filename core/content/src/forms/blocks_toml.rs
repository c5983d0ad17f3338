//! A block file as TOML.

use std::collections::BTreeMap;

use oxops_formats::bd1::{Block, BlockFile, Face, MAX_TEXTURES, NAME_BYTES, TEXTURE_SLOTS, TextureName};
use oxops_formats::text::Encoding;
use serde::Deserialize;

use super::readable::{Contents, Exactly, Hex, Number, Readable, array, heading, hex, within_limit};
use crate::Problem;

/// The flag that map editors write, which the TOML leaves out.
const USUAL_FLAG: i32 = 1;

const LAYOUT_NOTE: &str = "\
# On an upright box the first four vertices are the top and the others lie under them, and the faces are
# the top, the bottom, -Z, +X, +Z and -X. A face whose texture has no slot, such as -1, is solid but never drawn.
";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    encoding: Option<String>,
    #[serde(default)]
    textures: BTreeMap<String, Name>,
    #[serde(default)]
    block: Vec<BlockEntry>,
}

/// A texture's name as text or, if it is not text in the file's encoding, as bytes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Name {
    name: Option<String>,
    bytes: Option<Hex>,
    /// What follows the zero that ends the name. It gives way if the name is made longer.
    #[serde(default)]
    junk: Hex,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BlockEntry {
    vertices: Exactly<Exactly<Number, 3>, 8>,
    faces: Exactly<FaceEntry, 6>,
    flag: Option<i32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FaceEntry {
    texture: i32,
    uvs: Exactly<Exactly<Number, 2>, 4>,
}

/// Gives the encoding of the textures' names too.
pub(crate) fn read(file: Readable) -> Result<(BlockFile, Encoding), Problem> {
    let (mut map, mut encoding) = (BlockFile::default(), Encoding::default());
    for piece in file.body() {
        let (piece, Piece { encoding: label, textures, block }) = piece?;
        let refuse = |key: &str, cause: String| piece.error_at(key, format!("{key}: {cause}"));
        if let Some(label) = label {
            let unknown =
                || refuse("encoding", format!("expected a name such as \"Shift_JIS\", found \"{label}\""));
            encoding = Encoding::for_label(&label).ok_or_else(unknown)?;
        }
        for (slot, name) in textures {
            let key = format!("textures.{slot}");
            let place =
                slot.parse().ok().filter(|&place: &usize| place < MAX_TEXTURES && place.to_string() == slot);
            let unknown = || refuse(&key, format!("expected a slot from 0 to {}", MAX_TEXTURES - 1));
            let place = place.ok_or_else(unknown)?;
            map.textures.resize(map.textures.len().max(place + 1), TextureName::default());
            map.textures[place] = name.stored(encoding).map_err(|cause| refuse(&key, cause))?;
        }
        map.blocks.extend(block.into_iter().map(BlockEntry::block));
        within_limit(piece, "block", map.blocks.len())?;
    }
    Ok((BlockFile { trailing: file.trailing, ..map }, encoding))
}

impl Name {
    fn stored(self, encoding: Encoding) -> Result<TextureName, String> {
        let mut bytes = match (self.name, self.bytes) {
            (Some(name), None) => {
                TextureName::new(&name, encoding).map_err(|error| error.to_string())?.bytes().to_vec()
            }
            (None, Some(Hex(bytes))) if bytes.len() <= NAME_BYTES => bytes,
            _ => return Err(format!("expected either a name, or at most {NAME_BYTES} bytes")),
        };
        bytes.push(0);
        bytes.extend(self.junk.0);
        Ok(TextureName(std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0))))
    }
}

impl BlockEntry {
    fn block(self) -> Block {
        Block {
            vertices: self.vertices.0.map(Exactly::floats),
            faces: self
                .faces
                .0
                .map(|face| Face { uvs: face.uvs.0.map(Exactly::floats), texture: face.texture }),
            flag: self.flag.unwrap_or(USUAL_FLAG),
        }
    }
}

pub(crate) fn write(file: &BlockFile, encoding: Encoding) -> String {
    let mut text = heading(Contents::Blocks, &file.trailing, file.textures.len() <= TEXTURE_SLOTS);
    text += &format!("encoding = \"{encoding}\" # of the textures' names in the game's file\n\n[textures]\n");
    for (slot, name) in file.textures.iter().enumerate() {
        text += &format!("{slot} = {{ {} }}\n", name_keys(name, encoding));
    }
    text.extend(["\n", LAYOUT_NOTE]);
    for (index, block) in file.blocks.iter().enumerate() {
        text += &format!("\n[[block]] # {index}\nvertices = [\n");
        for half in block.vertices.chunks(4) {
            let vertices: Vec<_> = half.iter().map(|vertex| array(vertex.map(Number))).collect();
            text += &format!("  {},\n", vertices.join(", "));
        }
        text += "]\nfaces = [\n";
        for Face { uvs, texture } in &block.faces {
            text += &format!(
                "  {{ texture = {texture}, uvs = {} }},\n",
                array(uvs.map(|uv| array(uv.map(Number))))
            );
        }
        text += "]\n";
        if block.flag != USUAL_FLAG {
            text += &format!("flag = {}\n", block.flag);
        }
    }
    text
}

fn name_keys(name: &TextureName, encoding: Encoding) -> String {
    let bytes = name.bytes();
    let text = encoding.decode(bytes).text;
    // Names with control characters would need a string of several lines, and are only junk anyway.
    let is_text = !text.contains(crate::problem::is_control)
        && encoding.encode(&text).is_ok_and(|again| again == bytes);
    let keys = if is_text {
        format!("name = {}", toml::Value::from(&*text))
    } else {
        format!("bytes = {}", hex(bytes))
    };
    let junk = name.0.get(bytes.len() + 1..).unwrap_or_default();
    match junk.iter().rposition(|&byte| byte != 0) {
        Some(last) => format!("{keys}, junk = {}", hex(&junk[..=last])),
        None => keys,
    }
}
