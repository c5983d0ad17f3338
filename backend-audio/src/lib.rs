//! The sound decoder and mixer of oxops, with an output through cpal.
