//! The plugin's settings and the log.

use std::fmt::Display;
use std::str::FromStr;

use crate::Error;
use crate::abi::{self, Bytes};

/// The host, while a plugin starts.
pub struct Host(pub(crate) abi::Host);

impl Host {
    /// A key of `[plugin.ID]` in `config.toml`, if the user has set it. The error names the key.
    pub fn setting<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>, Error> {
        let mut items = self.list(key)?;
        if items.len() > 1 {
            Err(format!("`{key}` takes one value, not a list").into())
        } else {
            Ok(items.pop())
        }
    }

    /// The items of a key that holds a list, or one value. There are none if it is not set.
    pub fn list<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Vec<T>, Error> {
        let parse =
            |text: String| text.parse().map_err(|why| format!("`{key}` cannot be {text:?}: {why}").into());
        (0..).map_while(|index| self.item(key, index)).map(parse).collect()
    }

    fn item(&self, key: &str, index: usize) -> Option<String> {
        let mut value = Bytes::EMPTY;
        // SAFETY: the host is live while it is borrowed, and so is the text that it gives.
        unsafe {
            (self.0.setting)(self.0.context, Bytes::text(key), index, &mut value)
                .then(|| value.to_text().into())
        }
    }

    /// Tells the user of something that they should mend.
    pub fn warn(&self, text: &str) {
        self.log(abi::LOG_WARN, text);
    }

    /// Logs something that they may like to know.
    pub fn info(&self, text: &str) {
        self.log(abi::LOG_INFO, text);
    }

    fn log(&self, level: u32, text: &str) {
        // SAFETY: the host is live while it is borrowed.
        unsafe { (self.0.log)(self.0.context, level, Bytes::text(text)) }
    }
}
