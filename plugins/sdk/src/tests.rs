//! A renderer, called through its table as no host of this version would call it.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use oxops_port::graphics::{Graphics, GraphicsError, NullGraphics, PixelSurface};

use crate::abi::{self, Buffer, Bytes, bridge};
use crate::export::{self, Exported, Offer};
use crate::graphics::{self, Renderer};
use crate::{Error, Host, Plugin};

struct Blank<const PANICS: bool>;

impl<const PANICS: bool> Plugin for Blank<PANICS> {
    const ID: &str = "blank";
    const ABOUT: &str = "";

    fn new(_: &Host) -> Result<Self, Error> {
        Ok(Self)
    }
}

impl<const PANICS: bool> Renderer for Blank<PANICS> {
    fn open(&self, _: Option<Box<dyn PixelSurface>>) -> Result<Box<dyn Graphics>, GraphicsError> {
        assert!(!PANICS);
        Ok(Box::new(NullGraphics::default()))
    }
}

impl<const PANICS: bool> Exported for Blank<PANICS> {
    const TABLES: &[Offer<Self>] = &[graphics::offer::<Self>()];
}

extern "C" fn log(_: *mut c_void, _: u32, _: Bytes) {}

extern "C" fn setting(_: *mut c_void, _: Bytes, _: usize, _: *mut Bytes) -> bool {
    false
}

extern "C" fn fail(_: *mut c_void, _: Bytes) {}

extern "C" fn table(_: *mut c_void, _: Bytes) -> *const c_void {
    null()
}

/// Starts a plugin and its renderer, and lends out the table and the device.
fn with_renderer<P: Exported, R>(
    borrower: impl FnOnce(&abi::GraphicsTable, *mut c_void) -> R,
) -> Result<R, GraphicsError> {
    let host = abi::Host { minor: abi::MINOR, context: null_mut(), log, setting, fail, table };
    let (mut instance, mut device) =
        (abi::Instance { plugin: null_mut(), table: None, destroy: None }, null_mut());
    // SAFETY: these are the calls of a host, in order, and all that they are lent outlasts them.
    unsafe {
        assert!(
            Buffer::with_text(|error| export::entry::<P>("1").create.unwrap()(&host, &mut instance, error)).0
        );
        let offered = instance.table.unwrap()(instance.plugin, Bytes::text(abi::GRAPHICS_TABLE));
        let offered = &*offered.cast::<abi::GraphicsTable>();
        let opened =
            bridge::graphics_result(|error| (offered.open)(instance.plugin, null(), &mut device, error));
        let outcome = opened.map(|()| {
            let outcome = borrower(offered, device);
            (offered.close)(device);
            outcome
        });
        instance.destroy.unwrap()(instance.plugin);
        outcome
    }
}

#[test]
fn a_renderer_that_panics_as_it_opens_is_not_said_to_be_open() {
    assert!(with_renderer::<Blank<true>, _>(|_, _| ()).is_err());
}

#[test]
fn a_texture_with_an_unknown_code_is_refused() {
    let created = with_renderer::<Blank<false>, _>(|table, device| {
        [0, u32::MAX].map(|filter| {
            let (size, rgba) = (abi::Size { width: 1, height: 1 }, Bytes::new(&[0; 4]));
            let texture = abi::Texture { size, layers: 1, levels: 1, filter, wrap: 0, rgba };
            // SAFETY: the device is open, and the rest lasts for the call.
            bridge::graphics_result(|error| unsafe {
                (table.create_texture)(device, &texture, &mut 0, error)
            })
        })
    });
    let [known, unknown] = created.unwrap();
    assert_eq!(known, Ok(()));
    assert!(unknown.unwrap_err().to_string().contains("cannot describe"));
}
