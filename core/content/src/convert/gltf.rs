//! glTF 2.0, as one file with its pictures inside.

use glam::Vec3;
use serde_json::{Value, json};

use super::scene::{Material, Part, Scene};
use crate::printable_json;

/// The numbers that glTF takes from OpenGL.
const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// Offsets and chunks are multiples of this.
const ALIGNMENT: usize = 4;

/// A `.gltf`: JSON, with the buffer as a data URI.
pub(super) fn text(scene: &Scene) -> Vec<u8> {
    let (mut document, buffer) = build(scene);
    if !buffer.is_empty() {
        let uri = format!("data:application/octet-stream;base64,{}", data_encoding::BASE64.encode(&buffer));
        document["buffers"][0]["uri"] = uri.into();
    }
    printable_json(&format!("{document:#}\n")).into_bytes()
}

/// A `.glb`: a header, then the JSON and the buffer as chunks.
pub(super) fn binary(scene: &Scene) -> Vec<u8> {
    const VERSION: u32 = 2;
    const HEADER_BYTES: usize = 12;
    let (document, buffer) = build(scene);
    let mut chunks = Vec::new();
    for (mut data, kind, padding) in
        [(printable_json(&document.to_string()).into_bytes(), b"JSON", b' '), (buffer, b"BIN\0", 0)]
    {
        if !data.is_empty() {
            data.resize(data.len().next_multiple_of(ALIGNMENT), padding);
            chunks.extend([&(data.len() as u32).to_le_bytes(), kind, &data[..]].concat());
        }
    }
    let length = (HEADER_BYTES + chunks.len()) as u32;
    [b"glTF", &VERSION.to_le_bytes(), &length.to_le_bytes(), &chunks[..]].concat()
}

fn build(scene: &Scene) -> (Value, Vec<u8>) {
    let document = json!({
        "asset": { "version": "2.0", "generator": "oxops" },
        "scene": 0,
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "name": scene.name }],
    });
    let mut builder = Builder { document, buffer: Vec::new() };
    // glTF forbids empty meshes and buffers.
    if !scene.parts.is_empty() {
        let primitives: Vec<_> = scene.parts.iter().map(|part| builder.primitive(part)).collect();
        let mesh = builder.add("meshes", json!({ "name": scene.name, "primitives": primitives }));
        builder.document["nodes"][0]["mesh"] = mesh.into();
        builder.add("buffers", json!({ "byteLength": builder.buffer.len() }));
    }
    (builder.document, builder.buffer)
}

struct Builder {
    document: Value,
    buffer: Vec<u8>,
}

impl Builder {
    /// Adds to one of the document's lists, which exists only once it has an item, and gives the index.
    fn add(&mut self, list: &str, item: Value) -> usize {
        let mut items = if let Value::Array(items) = self.document[list].take() { items } else { Vec::new() };
        items.push(item);
        let index = items.len() - 1;
        self.document[list] = items.into();
        index
    }

    fn view(&mut self, bytes: impl IntoIterator<Item = u8>, mut view: Value) -> usize {
        let start = self.buffer.len().next_multiple_of(ALIGNMENT);
        self.buffer.resize(start, 0);
        self.buffer.extend(bytes);
        view["buffer"] = 0.into();
        view["byteOffset"] = start.into();
        view["byteLength"] = (self.buffer.len() - start).into();
        self.add("bufferViews", view)
    }

    fn attribute<const N: usize>(&mut self, values: &[[f32; N]]) -> usize {
        let bytes = values.as_flattened().iter().flat_map(|value| value.to_le_bytes());
        let view = self.view(bytes, json!({ "target": ARRAY_BUFFER }));
        let kind = format!("VEC{N}");
        self.add(
            "accessors",
            json!({ "bufferView": view, "componentType": FLOAT, "count": values.len(), "type": kind }),
        )
    }

    fn indices(&mut self, indices: &[u32]) -> usize {
        let bytes = indices.iter().flat_map(|index| index.to_le_bytes());
        let view = self.view(bytes, json!({ "target": ELEMENT_ARRAY_BUFFER }));
        let count = indices.len();
        self.add(
            "accessors",
            json!({ "bufferView": view, "componentType": UNSIGNED_INT, "count": count, "type": "SCALAR" }),
        )
    }

    /// There are no normals, which tells a viewer to shade each face flat.
    fn primitive(&mut self, Part { mesh, material }: &Part) -> Value {
        let positions = self.attribute(&mesh.positions);
        let points = || mesh.positions.iter().copied().map(Vec3::from);
        self.document["accessors"][positions]["min"] = json!(points().fold(Vec3::MAX, Vec3::min).to_array());
        self.document["accessors"][positions]["max"] = json!(points().fold(Vec3::MIN, Vec3::max).to_array());
        let mut primitive = json!({
            "attributes": { "POSITION": positions, "TEXCOORD_0": self.attribute(&mesh.uvs) },
            "indices": self.indices(mesh.triangles.as_flattened()),
        });
        if let Some(material) = material {
            primitive["material"] = self.material(material).into();
        }
        primitive
    }

    /// With no sampler a texture repeats, as the game's do.
    fn material(&mut self, Material { name, texture }: &Material) -> usize {
        let mut material = json!({ "name": name, "pbrMetallicRoughness": { "metallicFactor": 0 } });
        if let Some(texture) = texture {
            let view = self.view(texture.bytes.iter().copied(), json!({}));
            let image = self
                .add("images", json!({ "name": name, "bufferView": view, "mimeType": texture.media_type }));
            let index = self.add("textures", json!({ "source": image }));
            material["pbrMetallicRoughness"]["baseColorTexture"] = json!({ "index": index });
            material["alphaMode"] = if texture.has_alpha { "BLEND" } else { "OPAQUE" }.into();
        }
        self.add("materials", material)
    }
}
