//! The declarations, held against the frozen layouts, the stored header and a C compiler.

mod header;

use std::fmt::{Debug, Write as _};
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub(crate) struct Module {
    pub(crate) constants: &'static [Constant],
    pub(crate) structs: &'static [Struct],
}

pub(crate) struct Constant {
    pub(crate) doc: &'static [&'static str],
    pub(crate) name: &'static str,
    pub(crate) value: &'static dyn Debug,
}

pub(crate) struct Struct {
    pub(crate) doc: &'static [&'static str],
    pub(crate) name: &'static str,
    pub(crate) size: usize,
    pub(crate) fields: &'static [Field],
}

pub(crate) struct Field {
    pub(crate) doc: &'static [&'static str],
    pub(crate) name: &'static str,
    pub(crate) rust_type: &'static str,
    pub(crate) offset: usize,
}

/// In the order in which C needs them.
const MODULES: &[(&str, Module)] = &[
    ("entry", crate::entry::declared::MODULE),
    ("world", crate::world::declared::MODULE),
    ("play", crate::play::declared::MODULE),
    ("interface", crate::interface::declared::MODULE),
    ("devices", crate::devices::declared::MODULE),
    ("graphics", crate::graphics::declared::MODULE),
    ("operator", crate::operator::declared::MODULE),
    ("logic", crate::logic::declared::MODULE),
];

fn structs() -> impl Iterator<Item = &'static Struct> {
    MODULES.iter().flat_map(|(_, module)| module.structs)
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every value, offset and signature, a line each.
fn layout(module: &Module) -> String {
    let mut text = String::new();
    for Constant { name, value, .. } in module.constants.iter().filter(|constant| constant.name != "MINOR") {
        writeln!(text, "{name} = {value:?}").unwrap();
    }
    for Struct { name, size, fields, .. } in module.structs {
        writeln!(text, "{name}: {size} bytes").unwrap();
        for field in *fields {
            writeln!(text, "  {:3} {}", field.offset, header::declaration(field.rust_type, field.name))
                .unwrap();
        }
    }
    text
}

/// Accepting writes the file of a new module, and never changes one that is there.
#[test]
#[cfg(target_pointer_width = "64")]
fn published_layouts_never_change() {
    for (name, module) in MODULES {
        let path = in_crate(&format!("frozen/{name}.txt"));
        if std::env::var_os("OXOPS_ACCEPT").is_some() && !path.exists() {
            std::fs::write(&path, layout(module)).unwrap();
        }
        let frozen = std::fs::read_to_string(path).unwrap();
        assert_eq!(layout(module), frozen, "`{name}` is published: declare a new revision in a new module");
    }
}

#[test]
fn tables_hold_only_their_size_and_functions() {
    for table in structs().filter(|declared| declared.name.ends_with("Table")) {
        let (size, functions) = table.fields.split_first().unwrap();
        assert_eq!((size.name, size.rust_type), ("size", "usize"), "{}", table.name);
        assert!(functions.iter().all(|field| field.rust_type.starts_with("unsafe extern")), "{}", table.name);
        assert_eq!(table.size, table.fields.len() * size_of::<usize>(), "{}", table.name);
    }
}

#[test]
fn the_header_is_current_and_c_lays_it_out_as_rust_does() {
    let (path, mut source) = (in_crate("include/oxops_plugin.h"), header::text());
    if std::env::var_os("OXOPS_ACCEPT").is_some() {
        std::fs::write(&path, &source).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == source, "the header is stale: run `./dev accept`");

    for Struct { name, size, fields, .. } in structs() {
        writeln!(source, "_Static_assert(sizeof(Oxops{name}) == {size}, \"{name}\");").unwrap();
        for Field { name: field, offset, .. } in *fields {
            writeln!(source, "_Static_assert(offsetof(Oxops{name}, {field}) == {offset}, \"{field}\");")
                .unwrap();
        }
    }
    let flags = "-std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c -".split(' ');
    let mut compiler = Command::new("cc").args(flags).stdin(Stdio::piped()).spawn().unwrap();
    compiler.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    assert!(compiler.wait().unwrap().success());
}
