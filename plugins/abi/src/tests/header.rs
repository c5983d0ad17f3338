//! The declarations, in C.

use super::{Constant, MODULES, Struct};

pub(super) fn text() -> String {
    let mut declarations = String::new();
    for (name, module) in MODULES {
        declarations += &format!("/* ---- {name} ---- */\n\n");
        declarations.extend(module.constants.iter().map(constant));
        declarations.extend(module.structs.iter().map(structure));
        declarations += "\n";
    }
    include_str!("template.h").replace("DECLARATIONS\n", &declarations)
}

fn comment(doc: &[&str], indent: &str) -> String {
    doc.iter().map(|line| format!("{indent}//{line}\n")).collect()
}

fn constant(Constant { doc, name, value }: &Constant) -> String {
    let value = format!("{value:?}");
    let suffix = if value.starts_with('"') { "" } else { "u" };
    format!("{}#define OXOPS_{name} {value}{suffix}\n", comment(doc, ""))
}

fn structure(Struct { doc, name, fields, .. }: &Struct) -> String {
    let mut text =
        format!("\n{}typedef struct Oxops{name} Oxops{name};\nstruct Oxops{name} {{\n", comment(doc, ""));
    for field in *fields {
        text += &format!("{}    {};\n", comment(field.doc, "    "), declaration(field.rust_type, field.name));
    }
    text + "};\n"
}

/// How C declares `name` to be of a Rust type.
pub(super) fn declaration(rust_type: &str, name: &str) -> String {
    let rust_type = rust_type.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(inner) = rust_type.strip_prefix("Option<") {
        declaration(inner.strip_suffix('>').unwrap(), name)
    } else if let Some((_, signature)) = rust_type.split_once("fn(") {
        let (parameters, result) = signature.split_once(')').unwrap();
        let parameter = |text: &str| {
            let (name, rust_type) = text.split_once(':').unwrap();
            declaration(rust_type, name.trim())
        };
        let parameters = parameters.split(',').map(parameter).collect::<Vec<_>>().join(", ");
        declaration(result.strip_prefix(" ->").unwrap_or("c_void"), &format!("(*{name})({parameters})"))
    } else if let Some(target) = rust_type.strip_prefix("*const ") {
        format!("const {}", declaration(target, &format!("*{name}")))
    } else if let Some(target) = rust_type.strip_prefix("*mut ") {
        declaration(target, &format!("*{name}"))
    } else if let Some((item, count)) = rust_type.strip_prefix('[').and_then(|array| array.split_once("; ")) {
        declaration(item, &format!("{name}[{count}"))
    } else {
        format!("{} {name}", plain(&rust_type))
    }
}

fn plain(rust_type: &str) -> String {
    match rust_type {
        "c_void" => "void".into(),
        "bool" => "bool".into(),
        "usize" => "size_t".into(),
        "f32" => "float".into(),
        "i32" | "i64" => format!("int{}_t", &rust_type[1..]),
        "u8" | "u32" | "u64" => format!("uint{}_t", &rust_type[1..]),
        declared => format!("Oxops{declared}"),
    }
}
