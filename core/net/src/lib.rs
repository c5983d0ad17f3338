//! Playing together.
