//! Models in each form of the format, and with each habit of those who write them by hand.

use oxops_formats::limits::{MODEL_BYTES, MODEL_TRIANGLES, MODEL_VERTICES};
use oxops_formats::x::{self, Mesh};

use crate::{refusal, sample};

/// Two meshes under nested frames, with a space between any two tokens. The inner frame scales by 2, and
/// its transform comes after its mesh. The outer one turns +X to −Z, then moves 10 along X.
pub(crate) const NESTED: &str = "template Mesh { }
Frame Outer {
 FrameTransformMatrix { 0.0 0.0 -1.0 0.0 0.0 1.0 0.0 0.0 1.0 0.0 0.0 0.0 10.0 0.0 0.0 1.0 }
 Frame Inner {
  Mesh Quad { 4 1.0 0.0 0.0 1.0 1.0 0.0 0.0 1.0 0.0 0.0 0.0 0.5 1 4 0 1 2 3
   MeshTextureCoords { 4 0.0 0.25 1.0 0.25 1.0 1.0 0.0 1.0 } Unknown { 7 { Reference } } }
  FrameTransformMatrix { 2.0 0.0 0.0 0.0 0.0 2.0 0.0 0.0 0.0 0.0 2.0 0.0 0.0 0.0 0.0 1.0 }
 }
}
Mesh { 3 0.0 0.0 0.0 0.0 1.0 0.0 1.0 0.0 0.0 1 3 0 1 2 }";

const TRIANGLE: &str = "Mesh { 3; 0;0;0;, 0;1;0;, 1;0;0;; 1; 3;0,1,2;; }";

fn nested() -> Mesh {
    let quad = [[10.0, 0.0, -2.0], [10.0, 2.0, -2.0], [10.0, 2.0, 0.0], [11.0, 0.0, 0.0]];
    let mut mesh = Mesh::default();
    mesh.add_polygon(quad.into_iter().zip([[0.0, 0.25], [1.0, 0.25], [1.0, 1.0], [0.0, 1.0]]));
    mesh.add_polygon(
        [[0.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]].map(|position| (position, [0.0; 2])),
    );
    mesh
}

pub(crate) fn text(body: &str) -> Vec<u8> {
    format!("xof 0303txt 0032\n{body}").into_bytes()
}

/// The binary form of text whose tokens are separated by spaces, and whose floats have a point.
pub(crate) fn binary(body: &str, float_bits: u32) -> Vec<u8> {
    let mut file = format!("xof 0303bin 00{float_bits}").into_bytes();
    let one = 1_u32.to_le_bytes();
    for word in body.split_whitespace() {
        let (code, data): (u16, _) = match (word, word.parse::<u32>(), word.parse::<f64>()) {
            ("{", ..) => (10, Vec::new()),
            ("}", ..) => (11, Vec::new()),
            ("template", ..) => (31, Vec::new()),
            (_, Ok(integer), _) => (6, [one, integer.to_le_bytes()].concat()),
            (_, _, Ok(float)) if float_bits == 64 => (7, [&one[..], &float.to_le_bytes()].concat()),
            (_, _, Ok(float)) => (7, [one, (float as f32).to_le_bytes()].concat()),
            _ => (1, [&(word.len() as u32).to_le_bytes(), word.as_bytes()].concat()),
        };
        file.extend(code.to_le_bytes().into_iter().chain(data));
    }
    file
}

fn mszip(header: &[u8], blocks: &[(usize, Vec<u8>)]) -> Vec<u8> {
    let mut file = [&header[..9], b"zip", &header[12..16]].concat();
    file.extend((16 + blocks.iter().map(|(size, _)| *size as u32).sum::<u32>()).to_le_bytes());
    for (size, stream) in blocks {
        file.extend(
            [&(*size as u16).to_le_bytes(), &(stream.len() as u16 + 2).to_le_bytes(), b"CK", &stream[..]]
                .concat(),
        );
    }
    file
}

pub(crate) fn compressed(file: &[u8], block_size: usize) -> Vec<u8> {
    let pack = |block: &[u8]| (block.len(), miniz_oxide::deflate::compress_to_vec(block, 6));
    mszip(file, &file[16..].chunks(block_size).map(pack).collect::<Vec<_>>())
}

#[test]
fn every_form_gives_the_same_mesh() {
    for file in [text(NESTED), binary(NESTED, 32), binary(NESTED, 64)] {
        assert_eq!(x::read(&file).unwrap(), nested());
        assert_eq!(x::read(&compressed(&file, 100)).unwrap(), nested());
    }
}

#[test]
fn a_compressed_block_may_repeat_the_one_before() {
    let first = (TRIANGLE.len(), miniz_oxide::deflate::compress_to_vec(TRIANGLE.as_bytes(), 6));
    // A deflate stream that says only "copy 48 bytes from 48 bytes back".
    let second = (48, vec![0x23, 0x55, 0x3d, 0x0]);
    let mesh = x::read(&mszip(&text(""), &[first, second])).unwrap();
    assert_eq!(mesh.triangles, [[0, 1, 2], [3, 4, 5]]);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn an_exporters_three_forms_of_a_cube_agree() {
    let read = |form: &str| x::read(&sample(&format!("x/test_cube_{form}.x"))).unwrap();
    let (text, binary) = (read("text"), read("binary"));
    assert_eq!(read("compressed"), binary);
    assert_eq!(text.triangles, binary.triangles);
    let mut pairs = text.positions.as_flattened().iter().zip(binary.positions.as_flattened());
    assert!(pairs.all(|(text, binary)| (text - binary).abs() < 1e-5));
}

#[test]
fn saving_it_another_way_changes_nothing() {
    let plain = String::from_utf8(text(NESTED)).unwrap();
    let utf_16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shift_jis = |text: &str| oxops_formats::text::Encoding::SHIFT_JIS.encode(text).unwrap();
    for file in [
        plain.replace('\n', " // note\r").into_bytes(),
        format!("\u{feff}{plain}").into_bytes(),
        format!("\r\n  # mine\r\n{plain}\n}}\n\x1a").into_bytes(),
        plain.replace("Mesh", "MESH").replace("Frame", "frame").into_bytes(),
        plain.replace("Quad {", "Quad { <3D82AB44-62DA-11cf-AB39-0020AF71E433>").into_bytes(),
        plain.replace("0.25", "+2.5E-1").replace(" 4 0 1", " 4.0 0 1").into_bytes(),
        utf_16,
        // The second bytes of these two characters are braces.
        shift_jis(&plain.replace("Outer", "本マ").replace("{ 4", "{\u{3000}4")),
    ] {
        assert_eq!(x::read(&file), Ok(nested()), "{}", file.escape_ascii());
    }
}

#[test]
fn faces_are_grouped_by_material() {
    let body = "Mesh { 4; 0;0;0; 0;1;0; 1;1;0; 1;0;0; 4; 4;0,1,2,3; 2;0,1; 3;3,2,1; 3;3,1,0;
        MeshMaterialList { 2; 3; 1,1,0; {A} {B} } }";
    assert_eq!(x::read(&text(body)).unwrap().triangles, [[3, 2, 1], [3, 1, 0], [0, 1, 2], [0, 2, 3]]);
}

#[test]
fn odd_texture_coordinates_become_zero() {
    let body = TRIANGLE.replace('}', "MeshTextureCoords { 2; -1.#IND00;0.5;, 1;1;; } }");
    assert_eq!(x::read(&text(&body)).unwrap().uvs, [[0.0, 0.5], [1.0, 1.0], [0.0, 0.0]]);
}

#[test]
fn faults_are_named() {
    let huge = format!("Frame {{ FrameTransformMatrix {{ {} }} {} }}", "3e38,".repeat(16), TRIANGLE);
    for (body, message) in [
        (TRIANGLE.replace("0;1;0", "0;1e39;0"), "line 2: expected a finite number for vertex 1 of 3"),
        (TRIANGLE.replace(";; }", ";, 3;2,1,0;; }"), "expected no more than 1 faces"),
        (TRIANGLE.replace("0,1,2", "0,-1,2"), "expected a vertex number below 3 in face 0, found \"-1\""),
        (TRIANGLE.replace('}', ""), "expected \"}\", found the end of the file"),
        ("Header { 1; 0; 1; }".to_owned(), "expected a Mesh"),
        ("Frame {".repeat(100_000), "too many objects inside one another"),
        ("{".repeat(100_000), "too many objects inside one another"),
        ("Frame {}".repeat(100_001), "too many frames and meshes"),
        (huge, "frames that keep their vertices finite"),
    ] {
        let found = refusal(x::read(&text(&body)));
        assert!(found.contains(message), "{found}");
    }
    assert!(refusal(x::read(TRIANGLE.as_bytes())).contains("expected a header"));
}

#[test]
fn a_file_cut_inside_an_object_is_refused() {
    let body = NESTED.rsplit_once("Mesh").unwrap().0.trim_end();
    for file in [text(body), binary(body, 32), compressed(&text(body), 100)] {
        assert!(x::read(&file).is_ok());
        assert!((0..file.len()).all(|length| x::read(&file[..length]).is_err()));
    }
}

#[test]
fn a_compression_bomb_is_refused_unopened() {
    let block = (32_768, miniz_oxide::deflate::compress_to_vec(&[b' '; 32_768], 6));
    assert!(refusal(x::read(&mszip(&text(""), &vec![block; 10_000]))).contains("once decompressed"));
}

#[test]
fn a_number_may_end_in_f_and_a_file_in_the_mark_of_ms_dos() {
    let plain = x::read(&text(TRIANGLE)).unwrap();
    for habit in [TRIANGLE.replace("0;1;0;", "0.0f;1.F;0;"), format!("{TRIANGLE}\x1a left over {{")] {
        assert_eq!(x::read(&text(&habit)).unwrap(), plain, "{habit}");
    }
}

#[test]
fn a_model_at_every_limit_at_once_is_read_within_bounded_memory() {
    const BOUND: u64 = 150_000_000;
    let mesh = format!(
        "Mesh {{ {MODEL_VERTICES} {} {MODEL_TRIANGLES} {} MeshMaterialList {{ 2 2 {} }} }} # ",
        "0 0 0 ".repeat(MODEL_VERTICES),
        "3 0 1 2 ".repeat(MODEL_TRIANGLES),
        "1 0 ".repeat(MODEL_TRIANGLES / 2),
    );
    // Half-width katakana: one byte in the file, and three once decoded.
    const KATAKANA: u8 = 0xb1;
    for (filler, triangles) in [(b' ', Some(MODEL_TRIANGLES)), (KATAKANA, None)] {
        let mut file = text(&mesh);
        file.push(KATAKANA);
        file.resize(MODEL_BYTES, filler);
        let file = compressed(&file, 32_768);
        let memory = allocation_counter::measure(|| {
            assert_eq!(x::read(&file).ok().map(|mesh| mesh.triangles.len()), triangles);
        });
        assert!(memory.bytes_max < BOUND, "{} bytes", memory.bytes_max);
    }
}

#[test]
fn a_name_in_unmarked_utf8_does_not_swallow_its_brace() {
    let mesh = x::read("xof 0302txt 0032\nMesh あ{3;0;0;0;,1;0;0;,0;1;0;;1;3;0,1,2;;}".as_bytes()).unwrap();
    assert_eq!(mesh.triangles, [[0, 1, 2]]);
}
