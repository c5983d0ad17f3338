//! Finding, building and installing plugins.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{User, project};

fn file_name(name: &str) -> String {
    format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")
}

/// A library of the workspace. Each is a dev-dependency, which makes Cargo build it beside this program.
pub(crate) fn library(name: &str) -> PathBuf {
    std::env::current_exe().unwrap().with_file_name(file_name(name))
}

/// Where a user's plugin of this id belongs.
pub(crate) fn home_of(user: &User, id: &str) -> PathBuf {
    std::fs::create_dir_all(user.data("plugins")).unwrap();
    user.data("plugins").join(file_name(&format!("oxops_{id}")))
}

/// A new user with these plugins in their folder.
pub(crate) fn user_with(ids: &[&str]) -> User {
    let user = User::new();
    for &id in ids {
        let name = if id == "testbed" { id.into() } else { format!("oxops_{id}") };
        std::os::unix::fs::symlink(library(&name), home_of(&user, id)).unwrap();
    }
    user
}

/// Builds C against the published header.
pub(crate) fn compile(source: &str, flags: &[&str], out: &Path) {
    let mut cc = Command::new("cc");
    cc.args(["-std=c11", "-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", "-I"])
        .arg(project("plugins/abi/include"));
    assert!(cc.args(flags).arg(project(source)).arg("-o").arg(out).status().unwrap().success());
}
