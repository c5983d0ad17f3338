//! A mesh as text, laid out as OpenXOPS's strictest reader wants it.

use super::Mesh;

/// Writes a mesh as a text `.x` file. Each number reads back exactly.
pub fn write(mesh: &Mesh) -> Vec<u8> {
    let mut text = String::from("xof 0302txt 0032\n\nMesh {\n");
    list(&mut text, " ", &mesh.positions, |&[x, y, z]| format!("{};{};{};", float(x), float(y), float(z)));
    list(&mut text, " ", &mesh.triangles, |[a, b, c]| format!("3;{a},{b},{c};"));
    text += "\n MeshTextureCoords {\n";
    list(&mut text, "  ", &mesh.uvs, |&[u, v]| format!("{};{};", float(u), float(v)));
    text += " }\n}\n";
    text.into_bytes()
}

/// A count and that many items, one a line.
fn list<T>(text: &mut String, indent: &str, items: &[T], show: impl Fn(&T) -> String) {
    text.extend([indent, &items.len().to_string(), ";\n"]);
    for (index, item) in items.iter().enumerate() {
        text.extend([indent, &show(item), if index + 1 == items.len() { ";\n" } else { ",\n" }]);
    }
}

/// Direct3D wants a decimal point in every float, and no exponent.
fn float(value: f32) -> String {
    if value.fract() == 0.0 { format!("{value}.0") } else { value.to_string() }
}
