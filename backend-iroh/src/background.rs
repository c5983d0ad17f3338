//! Where iroh's futures run: on a thread of their own, or in the browser's loop.

use std::io;
use std::time::Duration;

use tokio::sync::oneshot;

/// The time that the last datagrams get to leave before their connection is closed.
pub(crate) const LINGER: Duration = Duration::from_millis(100);

/// Settles when the work should end.
pub(crate) type Stop = oneshot::Receiver<()>;

/// Work that goes on until this is dropped.
pub(crate) struct Background {
    stop: Option<oneshot::Sender<()>>,
    #[cfg(not(target_family = "wasm"))]
    ended: std::sync::Mutex<std::sync::mpsc::Receiver<()>>,
}

impl Background {
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn start<F: Future>(work: impl FnOnce(Stop) -> F + Send + 'static) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let ((stop, stopped), (end, ended)) = (oneshot::channel(), std::sync::mpsc::channel());
        std::thread::Builder::new().name("iroh".to_owned()).spawn(move || {
            runtime.block_on(work(stopped));
            drop(end);
        })?;
        Ok(Self { stop: Some(stop), ended: ended.into() })
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn start<F: Future + 'static>(work: impl FnOnce(Stop) -> F) -> io::Result<Self> {
        let (stop, stopped) = oneshot::channel();
        let work = work(stopped);
        n0_future::task::spawn(async move { drop(work.await) });
        Ok(Self { stop: Some(stop) })
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.stop = None;
        // The program may be about to end, and the others should hear its last datagrams.
        #[cfg(not(target_family = "wasm"))]
        let _ = crate::lock(&self.ended).recv_timeout(3 * LINGER);
    }
}
