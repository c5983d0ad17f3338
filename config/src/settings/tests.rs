use super::*;
use crate::{AudioMode, Kind};

fn from_user_file(text: &str) -> Result<Settings, ConfigError> {
    let mut settings = Settings::default();
    settings.apply_file("config.toml", text)?;
    Ok(settings)
}

fn refusal(text: &str) -> String {
    from_user_file(text).unwrap_err().to_string()
}

#[test]
fn later_layers_win_key_by_key() {
    let mut settings = from_user_file("[graphics]\nfov = 70\nmsaa = 2\nvsync = false").unwrap();
    settings.apply_file("extra.toml", "graphics.fov = 80\ngraphics.msaa = 4").unwrap();
    settings.apply_assignment("graphics.fov=90").unwrap();
    let graphics = &settings.config().graphics;
    assert_eq!((graphics.fov, graphics.msaa, graphics.vsync, graphics.width), (90.0, 4, false, 1280));
    assert_eq!(settings.error_at("graphics.msaa", "no").to_string(), "extra.toml:2: `graphics.msaa`: no");
}

#[test]
fn a_platforms_defaults_lie_under_the_users_file_and_count_as_unset() {
    let defaults = Settings::with_defaults(&["graphics.fov=70".into(), "graphics.msaa=2".into()]).unwrap();
    let user = SettingsFile { name: "config.toml".into(), text: "graphics.msaa = 4".into() };
    let settings = defaults.under(Some(user), None, &[]).unwrap();
    assert_eq!((settings.config().graphics.fov, settings.config().graphics.msaa), (70.0, 4));
    assert_eq!([settings.is_set("graphics.fov"), settings.is_set("graphics.msaa")], [false, true]);
    assert_eq!(settings.default_of("graphics.msaa"), Some(&2.into()));
}

#[test]
fn an_assignment_is_toml_or_else_a_bare_string() {
    let mut settings = Settings::default();
    for assignment in
        ["graphics.renderer=gl", "plugins.load=['a', 'b']", "game.player_name=007", "plugin.wav.path=x"]
    {
        settings.apply_assignment(assignment).unwrap();
    }
    let config = settings.config();
    assert_eq!((config.graphics.renderer.as_str(), config.game.player_name.as_str()), ("gl", "007"));
    assert_eq!(config.plugins.load, ["a", "b"]);
    assert_eq!(config.plugin["wav"]["path"].as_str(), Some("x"));
    settings.apply_assignment("plugins.load=").unwrap();
    assert!(settings.config().plugins.load.is_empty());
}

#[test]
fn a_mistake_gets_its_file_its_line_and_a_suggestion() {
    assert_eq!(
        refusal("# mine\n[graphics]\nrendrer = 'gl'"),
        "config.toml:3: there is no setting `graphics.rendrer`; did you mean `graphics.renderer`?"
    );
    assert!(refusal("[game]\nfov = 70").ends_with("did you mean `graphics.fov`?"));
    assert!(refusal("[plugins.wav]\npath = 'x'").ends_with("did you mean `[plugin.wav]`?"));
    assert!(refusal("[audio]\n\nmode = 'clasic'").starts_with("config.toml:3: `audio.mode` takes one of"));
    assert!(refusal("[audio]\nmode = 'clasic'").ends_with("did you mean `classic`?"));
    assert_eq!(
        refusal("graphics.fov = nan"),
        "config.toml:1: `graphics.fov` takes a number from 40 to 110, not nan"
    );
    assert!(refusal("[files]\ndata = \"C:\\games\\xops\"").ends_with("in 'single quotes'"));
    assert!(refusal("version = 2\naardvark = 1").contains("up to `version` 1"));
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let windows = from_user_file("\u{feff}[audio]\r\n\r\n  mode = 'Classic '  \r\n").unwrap();
    assert_eq!(windows.config().audio.mode, AudioMode::Classic);
}

#[test]
fn saving_keeps_comments_and_leaves_out_the_command_line() {
    let text = "# mine\n[graphics]\n# wide\nfov = 70 # for the sofa\n";
    let mut settings = from_user_file(text).unwrap();
    settings.apply_assignment("graphics.msaa=4").unwrap();
    settings.change("graphics.fov", 75.5.into()).unwrap();
    settings.change("game.blood", false.into()).unwrap();
    assert_eq!(
        settings.write_changes("config.toml", text).unwrap(),
        "# mine\n[graphics]\n# wide\nfov = 75.5 # for the sofa\n\n[game]\nblood = false\n"
    );
    assert!(!settings.config().game.blood);
}

#[test]
fn changes_are_not_written_into_a_file_that_cannot_be_loaded() {
    let mut settings = Settings::default();
    settings.change("game.blood", false.into()).unwrap();
    for text in ["\n[graphics", "\nversion = 2", "\ngame = 1"] {
        assert_eq!(settings.write_changes("config.toml", text).unwrap_err().place, "config.toml:2", "{text}");
    }
}

#[test]
fn every_value_at_the_edge_of_a_definition_fits_the_typed_form() {
    for definition in definitions() {
        let edges: Vec<Value> = match definition.kind {
            Kind::Range(low, high) => vec![low.into(), high.into()],
            Kind::Choice(words) => words.iter().map(|&word| word.into()).collect(),
            _ => vec![],
        };
        for value in edges.into_iter().chain([definition.default.clone()]) {
            assert_eq!(Settings::default().change(&definition.key, value), Ok(()));
        }
    }
}

#[test]
fn settings_of_version_1_still_load() {
    let settings = from_user_file(include_str!("../../fixtures/version-1.toml")).unwrap();
    assert_eq!(settings.config().graphics.renderer, "vulkan");
    assert_eq!(settings.config().bindings["jump"], ["mouse:right", "pad:south"]);
    assert_eq!(settings.config().plugin["ladder"]["steps"].as_integer(), Some(5));
}

#[test]
fn the_generated_file_holds_the_defaults() {
    let settings = from_user_file(&crate::default_file()).unwrap();
    assert!(Settings::keys().all(|key| settings.is_set(key)));
    assert_eq!(*settings.config(), Config::default());
}

#[test]
fn text_makes_a_change_that_is_saved_and_every_word_on_offer_is_taken() {
    let mut settings = Settings::default();
    assert_eq!(settings.assign(" graphics.fov = 80 "), Ok("graphics.fov"));
    assert_eq!(settings.write_changes("config.toml", "").unwrap(), "version = 1\n\n[graphics]\nfov = 80.0\n");
    assert!(
        settings.assign("graphics.fov=5").unwrap_err().to_string().starts_with("set: `graphics.fov` takes")
    );
    assert_eq!(Settings::words("audio.mode"), ["spatial", "classic"]);
    for key in Settings::keys() {
        for word in Settings::words(key) {
            assert_eq!(settings.assign(&format!("{key}={word}")), Ok(key));
        }
    }
}

#[test]
fn a_language_is_any_tag() {
    for (written, stored) in
        [("JA", "ja"), (" pt_BR", "pt-br"), ("zh-Hant-TW", "zh-hant-tw"), ("Auto", "auto")]
    {
        assert_eq!(
            from_user_file(&format!("game.language = '{written}'")).unwrap().config().game.language,
            stored
        );
    }
    for written in ["korean", "", "ko-", "../ko"] {
        assert!(refusal(&format!("game.language = '{written}'")).contains("a language's tag"), "{written}");
    }
}

#[test]
fn every_key_is_explained() {
    assert!(definitions().iter().all(|definition| definition.about.ends_with('.')));
}

#[test]
fn a_saved_password_belongs_to_the_address_that_it_was_saved_with() {
    let text = "[online]\naddress = 'a'\npassword = 'pw'".into();
    let file = SettingsFile { name: "config.toml".into(), text };
    let load = |assignment: &str| Settings::load(Some(file.clone()), None, &[assignment.to_owned()]).unwrap();
    assert_eq!(load("online.password=given").password_address(), None);
    let mut settings = load("online.address=b");
    settings.change("online.address", "c".into()).unwrap();
    assert_eq!(settings.password_address(), Some("a"));
    settings.change("online.password", "new".into()).unwrap();
    assert_eq!(settings.password_address(), Some("c"));
}

#[test]
fn a_secret_of_the_wrong_type_is_not_repeated() {
    let error = Settings::default().write_changes("config.toml", "server.password = 123456").unwrap_err();
    assert!(error.to_string().contains("takes text") && !error.to_string().contains("123456"), "{error}");
}

#[test]
fn the_file_never_pairs_an_address_with_another_servers_password() {
    const FILE: &str = "[online]\naddress = 'a'\npassword = 'of a'\n";
    let saved_after = |for_this_run: &[&str], changes: &[&str]| {
        let file = SettingsFile { name: "config.toml".into(), text: FILE.into() };
        let assignments: Vec<String> = for_this_run.iter().map(|&it| it.into()).collect();
        let mut settings = Settings::load(Some(file), None, &assignments).unwrap();
        changes.iter().for_each(|change| _ = settings.assign(change).unwrap());
        let saved = from_user_file(&settings.write_changes("config.toml", FILE).unwrap()).unwrap();
        format!("{}/{}", saved.config().online.address, saved.config().online.password)
    };
    assert_eq!(saved_after(&[], &["online.address=b"]), "b/");
    assert_eq!(saved_after(&[], &["online.address=a"]), "a/of a");
    assert_eq!(saved_after(&[], &["online.address=b", "online.password=new"]), "b/new");
    assert_eq!(saved_after(&[], &["online.password=new", "online.address=b"]), "b/");
    assert_eq!(saved_after(&["online.address=b"], &["online.password=new"]), "b/new");
}
