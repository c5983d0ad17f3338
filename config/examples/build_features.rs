//! Prints the cargo features that `build.backends` asks for. `./dev` runs it with the game's own arguments,
//! of which it reads `--config` and `--set`.

#![expect(clippy::disallowed_methods, reason = "this is a host, and no part of the game")]

use std::path::PathBuf;
use std::process::ExitCode;

use oxops_config::{Settings, SettingsFile};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let values_of = |flag: &str| -> Vec<String> {
        let spaced = arguments.windows(2).filter(|pair| pair[0] == flag).map(|pair| pair[1].as_str());
        let joined = arguments.iter().filter_map(|argument| argument.strip_prefix(flag)?.strip_prefix('='));
        spaced.chain(joined).map(str::to_owned).collect()
    };
    // A file that cannot be read is for the game to report.
    let read = |path: PathBuf| {
        Some(SettingsFile { name: path.display().to_string(), text: std::fs::read_to_string(path).ok()? })
    };
    let user = oxops_backend_std::user_folders().and_then(|folders| read(folders.settings_file()));
    let extra = values_of("--config").pop().and_then(|path| read(path.into()));
    match Settings::load(user, extra, &values_of("--set")) {
        Ok(settings) => {
            println!("{}", settings.config().build.backends.join(","));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
