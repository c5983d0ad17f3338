//! Runs the scripts of missions and game modes, in a sandbox.
