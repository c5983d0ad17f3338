//! ALSA's messages, which it would print: dozens at each try without a sound card, and one for each write
//! that fails. Whichever library opens ALSA, they are caught here, thread by thread.

#[cfg(not(all(target_os = "linux", feature = "cpal")))]
pub(crate) use elsewhere::*;
#[cfg(all(target_os = "linux", feature = "cpal"))]
pub(crate) use linux::*;

#[cfg(all(target_os = "linux", feature = "cpal"))]
mod linux {
    use std::cell::RefCell;
    use std::rc::Rc;

    use alsa::Output;

    thread_local! {
        static CAUGHT: RefCell<Option<Rc<RefCell<Output>>>> = RefCell::new(Output::local_error_handler().ok());
    }

    /// Keeps ALSA from printing on this thread.
    pub(crate) fn catch() {
        CAUGHT.with(|_| {});
    }

    /// The same, and gives the first line that it has said here since the last call. After the first call, only
    /// a message makes this allocate.
    pub(crate) fn take() -> Option<String> {
        let first_line = |text: &[u8]| String::from_utf8_lossy(text).lines().next().map(String::from);
        CAUGHT.with_borrow_mut(|caught| {
            let line = caught.as_ref()?.borrow().buffer_string(first_line)?;
            *caught = Output::local_error_handler().ok();
            Some(line)
        })
    }
}

#[cfg(not(all(target_os = "linux", feature = "cpal")))]
mod elsewhere {
    #[cfg(feature = "cpal")]
    pub(crate) fn catch() {}

    pub(crate) fn take() -> Option<String> {
        None
    }
}
