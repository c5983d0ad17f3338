//! The site's second module, which the page fetches when somebody joins by invite.
