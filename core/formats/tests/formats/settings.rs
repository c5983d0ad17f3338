//! The two settings files of a game folder.

use oxops_formats::config_dat::{self, Key, Settings};
use oxops_formats::ini::{self, ExtraSettings};

use crate::sample;

#[test]
fn the_defaults_are_those_of_the_reset_button() {
    let settings = Settings::default();
    let keys = settings.keys.map(|key| key.name().unwrap()).join(",");
    assert_eq!(keys, "UP,DOWN,LEFT,RIGHT,W,S,A,D,TAB,SPACE,R,G,SHIFT,X,Z,1,2,MOUSE L");
    assert_eq!((settings.sensitivity, settings.brightness, settings.name()), (25, 4, &b"xopsplayer"[..]));
    assert!(settings.fullscreen && settings.sound && settings.blood && !settings.invert_mouse);
    let last_codes = [-1, 58, 65, 66, 69, 74, 75].map(|code| Key(code).name());
    assert_eq!(last_codes, [None, Some("/"), Some("BACKSLASH"), Some("\\"), Some("^"), Some("NUM."), None]);
}

#[test]
fn a_short_file_is_completed_with_defaults() {
    let settings = config_dat::read(&[54; 19]);
    assert_eq!(settings, Settings { keys: [Key(54); 18], sensitivity: 54, ..Settings::default() });
}

#[test]
fn a_real_name_ends_before_its_junk() {
    let Some(bytes) = sample("config/config.dat") else { return };
    let settings = config_dat::read(&bytes);
    assert_eq!((settings.name(), settings.sensitivity, settings.brightness), (&b"Daxie"[..], 10, 10));
    assert!(!settings.fullscreen && settings.sound && settings.blood);
}

#[test]
fn the_first_key_in_the_first_section_wins() {
    let text = "\u{feff}[Game]\r\n; Language = 0\r\n\tLanguage = '1' ; Korean\r\nLanguage = 0\r\nWindowSize = 1\r\n\
        [Graphics]\r\nWindowSize=12\r\n[Sounds]\r\nMasterVolume = 7.5\r\n[Input]\r\nMouseLimit = 0\r\n\
        [Game]\r\nShowArm = 1";
    let settings = ini::read(text.as_bytes()).unwrap();
    assert!(settings.korean && !settings.show_arm && !settings.mouse_limit);
    assert_eq!((settings.window_size, settings.master_volume), ([1920, 1080], 1.0));
    assert_eq!(ini::read(b"[Sounds]\nMasterVolume = .25").unwrap().master_volume, 0.25);
}

#[test]
fn what_openxops_would_not_see_is_not_seen() {
    for text in ["", " [Game]\nLanguage = 1", "[game]\nLanguage = 1", "[Game]\nLanguages = 1"] {
        assert_eq!(ini::read(text.as_bytes()).unwrap(), ExtraSettings::default(), "{text:?}");
    }
}
