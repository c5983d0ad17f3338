//! Writing glTF 2.0, as one file with its pictures inside.

use glam::Vec3;
use serde_json::{Value, json};

use super::scene::{Image, Material, Part, Scene, other_hand};
use crate::printable_json;

/// The numbers that glTF takes from OpenGL.
const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// Offsets and chunks are multiples of this.
const ALIGNMENT: usize = 4;

/// A `.gltf`: JSON, with the buffer as a data URI.
pub(crate) fn text(scene: &Scene) -> Vec<u8> {
    let (mut document, buffer) = build(scene);
    if !buffer.is_empty() {
        let uri = format!("data:application/octet-stream;base64,{}", data_encoding::BASE64.encode(&buffer));
        document["buffers"][0]["uri"] = uri.into();
    }
    printable_json(&format!("{document:#}\n")).into_bytes()
}

/// A `.glb`: a header, then the JSON and the buffer as chunks.
pub(crate) fn binary(scene: &Scene) -> Vec<u8> {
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

/// Refuses a file of ours that we would not read again.
pub(crate) fn within_limits(file: &[u8]) -> Result<(), String> {
    let length = file.strip_prefix(b"glTF").and_then(|rest| rest.get(8..)?.first_chunk());
    super::gltf_reader::within_limits(
        length.map_or(file, |&it| &file[20..][..u32::from_le_bytes(it) as usize]),
    )
}

fn build(scene: &Scene) -> (Value, Vec<u8>) {
    let document = json!({ "asset": { "version": "2.0", "generator": "oxops" }, "scene": 0, "scenes": [{}] });
    let mut builder = Builder { document, buffer: Vec::new(), streams: Default::default() };
    let textures: Vec<_> = scene.images.iter().map(|image| builder.texture(image)).collect();
    for material in &scene.materials {
        builder.material(material, material.image.and_then(|it| Some((textures[it]?, &scene.images[it]))));
    }
    let first_stream = textures.iter().flatten().count();
    let mut nodes = Vec::new();
    for object in &scene.objects {
        let mut node = json!({ "name": object.name });
        // glTF forbids empty lists, meshes and buffers.
        if !object.parts.is_empty() {
            let primitives: Vec<_> =
                object.parts.iter().map(|part| builder.primitive(part, first_stream)).collect();
            node["mesh"] =
                builder.add("meshes", json!({ "name": object.name, "primitives": primitives })).into();
        }
        nodes.push(builder.add("nodes", node));
    }
    if !nodes.is_empty() {
        builder.document["scenes"][0]["nodes"] = nodes.into();
    }
    let views = [
        json!({ "target": ARRAY_BUFFER, "byteStride": 12 }),
        json!({ "target": ARRAY_BUFFER, "byteStride": 8 }),
        json!({ "target": ELEMENT_ARRAY_BUFFER }),
    ];
    for (bytes, view) in
        std::mem::take(&mut builder.streams).into_iter().zip(views).filter(|it| !it.0.is_empty())
    {
        builder.view(bytes, view);
    }
    if !builder.buffer.is_empty() {
        builder.add("buffers", json!({ "byteLength": builder.buffer.len() }));
    }
    (builder.document, builder.buffer)
}

struct Builder {
    document: Value,
    buffer: Vec<u8>,
    /// All the positions, texture coordinates and indices. Each becomes one view, after those of the pictures.
    streams: [Vec<u8>; 3],
}

impl Builder {
    /// Adds to one of the document's lists, which exists only once it has an item, and gives the index.
    fn add(&mut self, list: &str, item: Value) -> usize {
        let mut items = if let Value::Array(items) = self.document[list].take() { items } else { Vec::new() };
        items.push(item);
        let index = items.len() - 1;
        self.document[list] = Value::Array(items);
        index
    }

    fn view(&mut self, bytes: Vec<u8>, mut view: Value) -> usize {
        let start = self.buffer.len().next_multiple_of(ALIGNMENT);
        self.buffer.resize(start, 0);
        self.buffer.extend(bytes);
        view["buffer"] = 0.into();
        view["byteOffset"] = start.into();
        view["byteLength"] = (self.buffer.len() - start).into();
        self.add("bufferViews", view)
    }

    /// There are no normals, which tells a viewer to shade each face flat.
    fn primitive(&mut self, Part { mesh, material }: &Part, first_stream: usize) -> Value {
        let mesh = other_hand(mesh.clone());
        let bits = |numbers: &[f32]| numbers.iter().map(|number| number.to_bits()).collect::<Vec<_>>();
        let [positions, uvs, indices] = [
            (0, bits(mesh.positions.as_flattened()), 3, FLOAT, "VEC3"),
            (1, bits(mesh.uvs.as_flattened()), 2, FLOAT, "VEC2"),
            (2, mesh.triangles.as_flattened().to_vec(), 1, UNSIGNED_INT, "SCALAR"),
        ]
        .map(|(stream, words, width, component, kind)| {
            let accessor = json!({
                "bufferView": first_stream + stream,
                "byteOffset": self.streams[stream].len(),
                "componentType": component,
                "count": words.len() / width,
                "type": kind,
            });
            self.streams[stream].extend(words.into_iter().flat_map(u32::to_le_bytes));
            self.add("accessors", accessor)
        });
        let points = || mesh.positions.iter().copied().map(Vec3::from);
        self.document["accessors"][positions]["min"] = json!(points().fold(Vec3::MAX, Vec3::min).to_array());
        self.document["accessors"][positions]["max"] = json!(points().fold(Vec3::MIN, Vec3::max).to_array());
        let mut primitive =
            json!({ "attributes": { "POSITION": positions, "TEXCOORD_0": uvs }, "indices": indices });
        if let Some(material) = *material {
            primitive["material"] = material.into();
        }
        primitive
    }

    /// With no sampler a texture repeats, as the game's do.
    fn texture(&mut self, image: &Image) -> Option<usize> {
        let (extension, bytes) = image.for_the_web()?;
        let media_type = if extension == "png" { "image/png" } else { "image/jpeg" };
        // Only the last name: the rest of a path would tell of its author's machine.
        let name = crate::path::split(&crate::path::tidy(&image.name)).1.to_owned();
        let view = self.view(bytes, json!({}));
        let image = self.add("images", json!({ "name": name, "bufferView": view, "mimeType": media_type }));
        Some(self.add("textures", json!({ "source": image })))
    }

    fn material(&mut self, Material { name, colour, .. }: &Material, texture: Option<(usize, &Image)>) {
        let mut base = json!({ "baseColorFactor": colour, "metallicFactor": 0 });
        if let Some((index, _)) = texture {
            base["baseColorTexture"] = json!({ "index": index });
        }
        let is_clear = colour[3] < 1.0 || texture.is_some_and(|(_, image)| image.has_alpha);
        let mode = if is_clear { "BLEND" } else { "OPAQUE" };
        self.add("materials", json!({ "name": name, "pbrMetallicRoughness": base, "alphaMode": mode }));
    }
}
