//! The view on real missions, drawing to the renderer that shows nothing.

mod cameras;
mod costs;
mod show;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxops_backend_std::Disk;
use oxops_content::{Library, LibraryOptions, Mission};
use oxops_port::graphics::{NullGraphics, Validated};
use oxops_view::Renderer;

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(path)
}

/// A mission among the project's tests, with the calibration pack as its game folder.
fn mission(folder: &str) -> Mission {
    let options = LibraryOptions { game_folder: Some(fixture("pictures/game")), ..LibraryOptions::default() };
    Library::new(Arc::new(Disk), options).unwrap().load(fixture(folder).join("mission.mif")).unwrap()
}

fn renderer() -> Renderer {
    Renderer::new(Validated::new(Box::new(NullGraphics::default())), Arc::new(oxops_backend_std::SystemFonts))
        .unwrap()
}
