//! Libraries that make a process see hardware that is not there. Each C file says what it can do.

use std::path::PathBuf;
use std::process::Command;

use super::{User, project};

/// Builds one of this folder's C files as a library in the user's home.
pub(crate) fn build(user: &User, source: &str, library: &str) -> PathBuf {
    let (source, library) = (project("tests/e2e/support").join(source), user.write(library, ""));
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "-Wl,-z,nodelete"]).arg(source).arg("-o").arg(&library);
    assert!(cc.status().expect("cc is installed").success());
    library
}

/// Puts `vulkan_driver.c` between a command and Vulkan, with these habits.
pub(crate) fn vulkan_driver<'a>(user: &User, command: &'a mut Command, habits: &[&str]) -> &'a mut Command {
    let real = Command::new("cc").arg("-print-file-name=libvulkan.so.1").output().expect("cc is installed");
    let library = build(user, "vulkan_driver.c", "driver/libvulkan.so.1");
    command
        .env("LD_LIBRARY_PATH", library.parent().expect("a folder"))
        .env("VK_REAL_LOADER", String::from_utf8_lossy(&real.stdout).trim())
        .envs(habits.iter().map(|habit| (habit, "1")))
}
