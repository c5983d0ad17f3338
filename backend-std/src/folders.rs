//! Where the user's own files are kept.

use directories::ProjectDirs;
use oxops_port::files::UserFolders;

/// Asks the system. `None` for a user with no home folder, as a service may be.
pub fn user_folders() -> Option<UserFolders> {
    let folders = ProjectDirs::from("", "", "oxops")?;
    Some(UserFolders { settings: folders.config_dir().into(), data: folders.data_dir().into() })
}
