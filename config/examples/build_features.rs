//! Prints the cargo features that `build.backends` asks for. `./dev` runs it with the game's own arguments,
//! of which it reads `--config` and `--set`.

use std::path::PathBuf;
use std::process::ExitCode;

use oxops_config::{Settings, UserFolders};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let values_of = |flag: &str| -> Vec<String> {
        let spaced = arguments.windows(2).filter(|pair| pair[0] == flag).map(|pair| pair[1].as_str());
        let joined = arguments.iter().filter_map(|argument| argument.strip_prefix(flag)?.strip_prefix('='));
        spaced.chain(joined).map(str::to_owned).collect()
    };
    let user = UserFolders::find().map(|folders| folders.settings.join(UserFolders::CONFIG_FILE));
    let extra = values_of("--config").pop().map(PathBuf::from);
    match Settings::load(user.as_deref(), extra.as_deref(), &values_of("--set")) {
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
