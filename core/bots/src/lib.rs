//! Navigation for any map, and the bots that use it.
