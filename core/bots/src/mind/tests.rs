//! Bots in small worlds.
