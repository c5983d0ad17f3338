//! Errors, in the player's language.

use std::error::Error;

use oxops_i18n::{Msg, Text};
use oxops_net::AddressError;

use crate::records::{self, RecordsError};

/// What to tell the player of any error. One that we have no message for, such as a driver's, is shown in its
/// own words.
pub fn explain(error: &(dyn Error + 'static)) -> Text {
    match error.downcast_ref() {
        Some(AddressError::Malformed(text)) => {
            return Msg("address-malformed").with("text", format!("{text:?}"));
        }
        Some(AddressError::Unknown(host, cause)) => {
            return Msg("address-unknown").with("host", format!("{host:?}")).with("detail", cause);
        }
        None => {}
    }
    match error.downcast_ref() {
        Some(RecordsError::File(cause)) => explain(cause).at(records::FILE),
        _ => oxops_content::explain(error),
    }
}
