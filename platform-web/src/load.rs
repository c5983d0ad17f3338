//! The pack and the fonts, as they arrive.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use oxops_frontend::PackDownload;
use oxops_frontend::port::fonts::{FontFile, Fonts};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../load.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchFontFor)]
    fn fetch_font_for(character: char);
}

pub(crate) static PACK: LazyLock<PackDownload> = LazyLock::new(PackDownload::default);

thread_local! {
    static FONTS: RefCell<Vec<FontFile>> = const { RefCell::new(Vec::new()) };
}

/// Takes a part of the free pack.
#[wasm_bindgen(js_name = addToPack)]
pub fn add_to_pack(zip: Vec<u8>) -> Result<(), JsError> {
    Ok(PACK.add(zip)?)
}

/// Says how much of the missions' art has come or, given nothing, that it has been added.
#[wasm_bindgen(js_name = setPackProgress)]
pub fn set_pack_progress(share: Option<f32>) {
    PACK.set_progress(share);
}

/// Takes a font, which goes before any other of its name.
#[wasm_bindgen(js_name = addFont)]
pub fn add_font(file: Vec<u8>) {
    FONTS.with_borrow_mut(|fonts| fonts.insert(0, Arc::new(file)));
}

/// A page cannot read the system's fonts, so the site brings its own.
pub(crate) struct SiteFonts;

impl Fonts for SiteFonts {
    fn files(&self) -> Vec<FontFile> {
        FONTS.with_borrow(Vec::clone)
    }

    fn request(&self, character: char) {
        fetch_font_for(character);
    }

    fn revision(&self) -> u32 {
        FONTS.with_borrow(Vec::len) as u32
    }
}
