//! Reading glTF 2.0: the meshes of one scene as they stand at rest, and the base colour of each material.

use std::collections::BTreeMap;

use glam::{Affine2, Mat4, Quat, Vec2, Vec3};
use gltf::json;
use gltf::json::material::AlphaMode;
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use oxops_formats::x::Mesh;
use serde::Deserialize;

use super::Neighbours;
use super::accessor::{Buffers, item};
use super::scene::{Material, Object, Part, Scene, Tally, other_hand};
use crate::{Place, Problem};

/// The most objects and the most values in the JSON. Parsed, two bytes of it can take hundreds.
const JSON_LIMITS: [(u8, usize, &str); 2] = [(b'{', 400_000, "objects"), (b',', 3_000_000, "values")];
const GLB_HEADER_BYTES: usize = 12;

/// The lists that are used. The crate's own root refuses the empty scenes that Blender writes.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Root {
    accessors: Vec<json::Accessor>,
    buffers: Vec<json::Buffer>,
    buffer_views: Vec<json::buffer::View>,
    extensions_required: Vec<String>,
    images: Vec<json::Image>,
    materials: Vec<json::Material>,
    meshes: Vec<json::Mesh>,
    nodes: Vec<json::Node>,
    scene: usize,
    scenes: Vec<Tops>,
    textures: Vec<json::Texture>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tops {
    nodes: Vec<usize>,
}

pub(super) fn read(name: &str, bytes: &[u8], beside: &mut Neighbours) -> Result<Scene, Problem> {
    let refusal = |cause: String| Problem::error(name, cause);
    let is_binary = bytes.starts_with(b"glTF");
    let (text, chunk) = if is_binary { chunks(bytes).map_err(refusal)? } else { (bytes.into(), None) };
    within_limits(&text).map_err(refusal)?;
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    // Some writers pad the chunk with zeros.
    let text = &text[..text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let root: Root = serde_json::from_slice(text).map_err(|error| {
        let problem = refusal(format!("not a readable glTF: {error:.300}"));
        if is_binary { problem } else { problem.at(Place::Line(error.line().max(1))) }
    })?;
    scene(&root, chunk, beside).map_err(refusal)
}

pub(super) fn within_limits(json: &[u8]) -> Result<(), String> {
    JSON_LIMITS.into_iter().try_for_each(|(mark, limit, what)| {
        let is_within = json.iter().filter(|&&byte| byte == mark).count() <= limit;
        is_within.then_some(()).ok_or_else(|| format!("too many {what} in its JSON: the limit is {limit}"))
    })
}

type Chunks<'a> = (std::borrow::Cow<'a, [u8]>, Option<Vec<u8>>);

fn chunks(bytes: &[u8]) -> Result<Chunks<'_>, String> {
    let length =
        bytes.get(8..).and_then(<[u8]>::first_chunk).map_or(0, |&word| u32::from_le_bytes(word) as usize);
    let whole = bytes.get(..length).filter(|_| length >= GLB_HEADER_BYTES).ok_or_else(|| {
        format!("the file is cut short: its header promises {length} bytes, and it has {}", bytes.len())
    })?;
    let glb = gltf::Glb::from_slice(whole).map_err(|error| format!("not a readable glTF 2.0: {error}"))?;
    Ok((glb.json, glb.bin.map(Into::into)))
}

/// The bytes in a `data:` URI, or `None` for any other.
fn embedded(uri: &str) -> Option<Result<Vec<u8>, String>> {
    let (_, data) = uri.strip_prefix("data:")?.split_once(',')?;
    let bytes = data_encoding::BASE64_NOPAD.decode(data.trim_end_matches('=').as_bytes());
    Some(bytes.map_err(|error| format!("its embedded data is not Base64: {error}")))
}

/// The path in a URI, which writes a space as `%20`.
fn unescaped(uri: &str) -> String {
    let mut pieces = uri.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([&[byte], &piece.as_bytes()[2..]].concat()),
            None => bytes.extend([b"%", piece.as_bytes()].concat()),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn scene(root: &Root, mut chunk: Option<Vec<u8>>, beside: &mut Neighbours) -> Result<Scene, String> {
    if let Some(name) = root.extensions_required.iter().find(|name| name.ends_with("_compression")) {
        return Err(format!("it needs {name:.60}, which is not supported; export it without compression"));
    }
    let mut buffers = Buffers { data: Vec::new(), views: &root.buffer_views, accessors: &root.accessors };
    for (index, buffer) in root.buffers.iter().enumerate() {
        let bytes = match &buffer.uri {
            Some(uri) => embedded(uri).unwrap_or_else(|| beside.read_a("bin", &unescaped(uri))),
            None => chunk.take().ok_or_else(|| "it has no data".to_owned()),
        };
        buffers.data.push(bytes.map_err(|cause| format!("buffers[{index}]: {cause}"))?);
    }
    let mut scene = Scene::default();
    add_materials(root, &buffers, beside, &mut scene)?;

    let (mut tally, mut is_placed) = (Tally::default(), vec![false; root.nodes.len()]);
    let mut waiting: Vec<_> = tops(root)?.into_iter().rev().map(|index| (index, Mat4::IDENTITY)).collect();
    while let Some((index, above)) = waiting.pop() {
        let node = item(&root.nodes, "nodes", index)?;
        if std::mem::replace(&mut is_placed[index], true) {
            return Err(format!("nodes[{index}] has two parents, or is its own ancestor"));
        }
        let placement = above * transform(node);
        waiting.extend(node.children.iter().flatten().rev().map(|child| (child.value(), placement)));
        let Some(mesh) = node.mesh else { continue };
        let mesh = item(&root.meshes, "meshes", mesh.value())?;
        let name = node.name.as_ref().or(mesh.name.as_ref());
        let name = name.map_or_else(|| format!("node {index}"), |name| format!("{name:.100}"));
        // A skin, not its node, places a mesh that has one.
        let placement = if node.skin.is_some() { Mat4::IDENTITY } else { placement };
        let parts = mesh.primitives.iter().map(|it| part(root, &buffers, it, placement, &mut tally));
        let mut parts =
            parts.collect::<Result<Vec<_>, _>>().map_err(|cause| format!("\"{name}\": {cause}"))?;
        parts.retain(|part| !part.mesh.triangles.is_empty());
        scene.objects.extend((!parts.is_empty()).then_some(Object { name, parts }));
    }
    if scene.objects.is_empty() {
        return Err("expected a scene with a mesh of triangles, found none".to_owned());
    }
    Ok(scene)
}

/// The nodes at the top of the scene or, in a file that has none, all that are nobody's children.
fn tops(root: &Root) -> Result<Vec<usize>, String> {
    if !root.scenes.is_empty() {
        return Ok(item(&root.scenes, "scenes", root.scene)?.nodes.clone());
    }
    let mut is_top = vec![true; root.nodes.len()];
    for child in root.nodes.iter().flat_map(|node| node.children.iter().flatten()) {
        is_top.get_mut(child.value()).into_iter().for_each(|is_top| *is_top = false);
    }
    Ok((0..is_top.len()).filter(|&index| is_top[index]).collect())
}

fn transform(node: &json::Node) -> Mat4 {
    node.matrix.map_or_else(
        || {
            let rotation = node.rotation.map_or(Quat::IDENTITY, |it| Quat::from_array(it.0).normalize());
            let (scale, shift) = (node.scale.unwrap_or([1.0; 3]), node.translation.unwrap_or_default());
            Mat4::from_scale_rotation_translation(scale.into(), rotation, shift.into())
        },
        |matrix| Mat4::from_cols_array(&matrix),
    )
}

fn add_materials(
    root: &Root,
    buffers: &Buffers,
    beside: &mut Neighbours,
    scene: &mut Scene,
) -> Result<(), String> {
    let mut images = BTreeMap::new();
    for material in &root.materials {
        let (base, mut image) = (&material.pbr_metallic_roughness, None);
        let texture = base.base_color_texture.as_ref();
        let texture = texture.map(|info| item(&root.textures, "textures", info.index.value())).transpose()?;
        // A texture has no source if an extension gives it one, in a format that we do not read.
        if let Some(index) = texture.map(|it| it.source.value()).filter(|&index| index < root.images.len()) {
            image = *images.entry(index).or_insert_with(|| {
                let source = &root.images[index];
                let own_name = source.name.clone().unwrap_or_else(|| format!("image-{index}"));
                let (name, bytes) = match (&source.uri, source.buffer_view) {
                    (Some(uri), _) => match embedded(uri) {
                        Some(bytes) => (own_name, bytes),
                        None => (unescaped(uri), beside.read(&unescaped(uri))),
                    },
                    (None, view) => {
                        let bytes = view.map_or(Ok(&[][..]), |view| buffers.view(view));
                        (own_name, bytes.and_then(|it| beside.spend(it.len()).map(|()| it.to_vec())))
                    }
                };
                scene.images.push(beside.image(&name, bytes)?);
                Some(scene.images.len() - 1)
            });
        }
        let mut colour = base.base_color_factor.0.map(|value| value.clamp(0.0, 1.0));
        if material.alpha_mode == Valid(AlphaMode::Opaque) {
            colour[3] = 1.0;
        } else if let Some(image) = image {
            scene.images[image].has_alpha = true;
        }
        scene.materials.push(Material { name: material.name.clone().unwrap_or_default(), colour, image });
    }
    Ok(())
}

/// The set of texture coordinates that a material's picture uses, and what it does to them.
fn mapping(material: Option<&json::Material>) -> (u32, Option<Affine2>) {
    let Some(info) = material.and_then(|it| it.pbr_metallic_roughness.base_color_texture.as_ref()) else {
        return (0, None);
    };
    let change = info.extensions.as_ref().and_then(|it| it.texture_transform.as_ref());
    let set = change.and_then(|it| it.tex_coord).unwrap_or(info.tex_coord);
    (
        set,
        change.map(|it| {
            Affine2::from_scale_angle_translation(it.scale.0.into(), -it.rotation.0, it.offset.0.into())
        }),
    )
}

fn part(
    root: &Root,
    buffers: &Buffers,
    primitive: &Primitive,
    placement: Mat4,
    tally: &mut Tally,
) -> Result<Part, String> {
    let material = primitive.material.map(|index| index.value());
    let (set, change) = mapping(material.map(|index| item(&root.materials, "materials", index)).transpose()?);
    let attribute = |semantic, width| {
        primitive.attributes.get(&Valid(semantic)).map(|&index| buffers.accessor(index, width)).transpose()
    };
    tally.add(1, 0, 0)?;
    let Some(positions) = attribute(Semantic::Positions, 3)? else {
        return Ok(Part { mesh: Mesh::default(), material });
    };
    let indices = primitive.indices.map(|index| buffers.accessor(index, 1)).transpose()?;
    let count = indices.as_ref().map_or(positions.count, |indices| indices.count);
    let (count, corners): (usize, fn(usize) -> [usize; 3]) = match primitive.mode {
        Valid(Mode::Triangles) => (count / 3, |at| [3 * at, 3 * at + 1, 3 * at + 2]),
        Valid(Mode::TriangleStrip) => (count.saturating_sub(2), |at| [at, at + 1 + at % 2, at + 2 - at % 2]),
        Valid(Mode::TriangleFan) => (count.saturating_sub(2), |at| [0, at + 1, at + 2]),
        _ => (0, |_| [0; 3]),
    };
    tally.add(0, 0, count)?;
    let vertex = |at: usize| indices.as_ref().map_or(at as u32, |indices| indices.number(at, 0) as u32);
    let mut triangles: Vec<_> = (0..count).map(|at| corners(at).map(vertex)).collect();

    // Primitives may share one long list of vertices.
    let mut used = triangles.as_flattened().to_vec();
    used.sort_unstable();
    used.dedup();
    tally.add(0, used.len(), 0)?;
    let uvs = attribute(Semantic::TexCoords(set), 2)?;
    let known = uvs.as_ref().map_or(positions.count, |uvs| uvs.count.min(positions.count));
    if let Some(last) = used.last().filter(|&&last| last as usize >= known) {
        return Err(format!("expected the number of one of the {known} vertices, found {last}"));
    }
    for triangle in &mut triangles {
        *triangle = triangle.map(|corner| used.partition_point(|&other| other < corner) as u32);
        if placement.determinant() < 0.0 {
            triangle.swap(1, 2);
        }
    }
    let mut mesh = Mesh { triangles, ..Mesh::default() };
    for index in used.into_iter().map(|index| index as usize) {
        let position = Vec3::from([0, 1, 2].map(|axis| positions.number(index, axis) as f32));
        let position = (placement * position.extend(1.0)).truncate();
        let uv =
            uvs.as_ref().map_or(Vec2::ZERO, |uvs| [0, 1].map(|axis| uvs.number(index, axis) as f32).into());
        let uv = change.map_or(uv, |change| change.transform_point2(uv));
        if !position.is_finite() || !uv.is_finite() {
            return Err(format!("vertex {index}: expected finite numbers, found {position} and {uv}"));
        }
        mesh.positions.push(position.into());
        mesh.uvs.push(uv.into());
    }
    Ok(Part { mesh: other_hand(mesh), material })
}
