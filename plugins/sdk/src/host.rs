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
        let parse = |text: String| {
            text.parse().map_err(|why| format!("`{key}` cannot be {text:?}: {}", plainly::<T>(&why)).into())
        };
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

/// Why a setting is no `T`. Of a whole number, the standard library says only "invalid digit found in string".
fn plainly<T: FromStr<Err: Display>>(why: &T::Err) -> String {
    let why = why.to_string();
    match "x".parse::<u8>() {
        Err(no_digit) if no_digit.to_string() == why => {
            let sign = if "-1".parse::<T>().is_ok() { "" } else { " that is not negative" };
            format!("expected a whole number{sign}")
        }
        _ => why,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_that_is_no_whole_number_says_so() {
        assert_eq!(plainly::<i32>(&"2.5".parse::<i32>().unwrap_err()), "expected a whole number");
        assert!(plainly::<u32>(&"-1".parse::<u32>().unwrap_err()).ends_with("not negative"));
        assert!(plainly::<u8>(&"300".parse::<u8>().unwrap_err()).contains("too large"));
    }
}
