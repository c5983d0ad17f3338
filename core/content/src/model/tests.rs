//! Models as other programs write them.

use std::sync::Arc;

use oxops_formats::picture::Picture;
use oxops_port::files::MemoryFiles;
use serde_json::{Value, json};

use super::*;
use crate::convert::tests::mutation;

/// One triangle, anticlockwise from +Z: its positions, its texture coordinates as bytes, and its indices.
fn buffer() -> Vec<u8> {
    let positions = [0.0_f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0].map(f32::to_le_bytes);
    [positions.as_flattened(), &[0, 0, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0], &[0, 0, 1, 0, 2, 0]].concat()
}

/// That triangle twice, red and with a picture, in a mirrored node within a moved one.
fn document() -> Value {
    let primitive = |material| json!({ "attributes": { "POSITION": 0, "TEXCOORD_0": 1 }, "indices": 2, "material": material });
    json!({
        "asset": { "version": "2.0" },
        "extensionsRequired": ["KHR_lights_punctual"],
        "scene": 1,
        "scenes": [{ "name": "empty" }, { "nodes": [0] }],
        "nodes": [{ "translation": [10, 0, 5], "children": [1] }, { "name": "gun", "mesh": 0, "scale": [-2, 2, 2] }],
        "meshes": [{ "primitives": [primitive(0), primitive(1)] }],
        "materials": [
            { "pbrMetallicRoughness": { "baseColorFactor": [1, 0, 0, 1] } },
            { "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } },
        ],
        "textures": [{ "source": 0 }],
        "images": [{ "uri": "skins/My%20Skin.png" }],
        "buffers": [{ "uri": "gun.bin", "byteLength": 54 }],
        "bufferViews": [
            { "buffer": 0, "byteLength": 36 },
            { "buffer": 0, "byteOffset": 36, "byteLength": 12, "byteStride": 4 },
            { "buffer": 0, "byteOffset": 48, "byteLength": 6 },
        ],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3" },
            { "bufferView": 1, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC2" },
            { "bufferView": 2, "componentType": 5123, "count": 3, "type": "SCALAR" },
        ],
    })
}

fn skin() -> Vec<u8> {
    picture::write_png(&Picture::from_fn(2, 2, |_, _| [0, 0, 200, 255])).unwrap()
}

fn layers(name: &str, model: impl Into<Vec<u8>>) -> Layers {
    let library =
        "newmtl a#1\r\nKd 0.8\r\nKd 0.8 0.8 0.8\r\nmap_Kd -s 1 1 1 C:\\Users\\me\\skins\\my skin.png\r\n";
    let files = [
        (name, model.into()),
        ("guns/GUN.bin", buffer()),
        ("guns/gun.mtl", library.into()),
        ("guns/skins/my skin.png", skin()),
        ("secret.toml", buffer()),
    ];
    Layers::default().with_top(Arc::new(MemoryFiles::from_iter(files)))
}

fn read(document: &Value) -> Result<Model, Problem> {
    layers("guns/gun.gltf", format!("\u{feff}{document:#}")).read_model(r".\guns\gun.gltf")
}

#[test]
fn a_gltf_is_placed_by_its_nodes_and_keeps_its_front() {
    let mesh = read(&document()).unwrap().mesh();
    assert_eq!(mesh.positions[..3], [[10.0, 0.0, -5.0], [8.0, 0.0, -5.0], [10.0, 2.0, -5.0]]);
    assert_eq!(mesh.uvs[3..], [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]);
    // It faced +Z there, which is −Z here.
    let [a, b, c] = mesh.triangles[1].map(|at| Vec3::from(mesh.positions[at as usize]));
    assert_eq!((b - a).cross(c - a).normalize(), Vec3::NEG_Z);
}

#[test]
fn several_materials_become_one_picture() {
    let model = read(&document()).unwrap();
    let (mesh, picture) =
        (model.mesh_for_own_picture(), picture::read(&model.own_picture().unwrap()).unwrap());
    let shown = |[u, v]: [f32; 2]| {
        picture.pixel((u * picture.width as f32) as u32, (v * picture.height as f32) as u32)
    };
    let colours: Vec<_> = mesh.uvs.into_iter().map(shown).collect();
    assert_eq!(colours, [[[255, 0, 0, 255]; 3], [[0, 0, 200, 255]; 3]].concat());
}

#[test]
fn a_model_is_packed_with_what_lies_beside_it() {
    let obj = "mtllib gun.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.1 0.3\nusemtl a#1\nf 1/1 2/1 3/1";
    for (name, text) in [("guns/gun.gltf", document().to_string()), ("guns/gun.obj", obj.to_owned())] {
        let layers = layers(name, text);
        let (model, (extension, bytes)) =
            (layers.read_model(name).unwrap(), layers.read_media(name).unwrap());
        let alone = Model::read(name, &bytes).unwrap();
        assert_eq!((extension, media_kind(&bytes), &model.warnings[..]), ("glb", Some("glb"), &[][..]));
        assert_eq!(
            (alone.mesh(), alone.own_picture().unwrap()),
            (model.mesh(), layers.picture_or_warn(name).unwrap())
        );
    }
    assert_eq!(layers("guns/gun.obj", obj).picture_or_warn("guns/gun.obj"), Some(skin()));
    assert_eq!(layers("guns/gun.obj", "password = 1").read_media("guns/gun.obj"), None);
}

#[test]
fn a_bad_gltf_is_refused_with_its_cause() {
    for (place, value, words) in [
        ("/buffers/0/uri", json!("../secret.toml"), "expected the name of a .bin"),
        ("/buffers/0/uri", json!("../../../elsewhere.bin"), "leads outside"),
        ("/accessors/0/count", json!(u64::MAX), "\"gun\": accessors[0] promises"),
        ("/accessors/0/count", json!(2), "one of the 2 vertices, found 2"),
        ("/accessors/0/count", json!("three"), "line 6"),
        ("/bufferViews/0/byteLength", json!(55), "bufferViews[0] reaches past"),
        ("/meshes/0/primitives/0/attributes/POSITION", json!(9), "one of the 3 accessors"),
        ("/nodes/0/children", json!([0]), "its own ancestor"),
        ("/extensionsRequired/0", json!("KHR_draco_mesh_compression"), "without compression"),
    ] {
        let mut document = document();
        *document.pointer_mut(place).unwrap() = value;
        let message = read(&document).unwrap_err().to_string();
        assert!(message.starts_with("guns/gun.gltf") && message.contains(words), "{message}");
    }
    let swollen = format!("{{\"nodes\": [{}]}}", "{},".repeat(400_001));
    assert!(Model::read("a.gltf", swollen.as_bytes()).unwrap_err().message.contains("the limit is"));
}

#[test]
fn fuzz_gltf() {
    let packed = read(&document()).unwrap().packed().1;
    mutation::fuzz(&[document().to_string().into(), packed], |bytes| {
        let model = layers("guns/gun.gltf", bytes).read_model("guns/gun.gltf");
        model.map(|model| assert!(x::read(&x::write(&model.mesh_for_own_picture())).is_ok())).is_ok()
    });
}
