//! Lists the catalogues for `lib.rs` to embed, so that a new language needs no Rust.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut rows = Vec::new();
    for language in fs::read_dir(".")? {
        for file in fs::read_dir(language?.path()).into_iter().flatten() {
            let path = file?.path().to_string_lossy().replace('\\', "/");
            if let Some(path) = path.strip_prefix('.').filter(|path| path.ends_with(".ftl")) {
                let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
                rows.push(format!("(concat!(\"languages\", {path:?}), {text})"));
            }
        }
    }
    rows.sort();
    let folder = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("Cargo did not set OUT_DIR"))?;
    fs::write(PathBuf::from(folder).join("catalogues.rs"), format!("[{}]", rows.join(",\n")))
}
