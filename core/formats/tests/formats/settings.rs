//! The two settings files of a game folder.

use oxops_formats::config_dat::{self, Key, Settings};
use oxops_formats::ini::{self, ExtraSettings};

use crate::sample;

#[test]
fn the_defaults_are_those_of_the_reset_button() {
    let settings = Settings::default();
    // The four arrows, then W, S, A and D.
    assert_eq!(settings.keys[..8], [0, 1, 2, 3, 54, 50, 32, 35].map(Key));
    assert_eq!((settings.sensitivity, settings.brightness, settings.name()), (25, 4, &b"xopsplayer"[..]));
    assert!(settings.fullscreen && settings.sound && settings.blood && !settings.invert_mouse);
}

#[test]
fn a_short_file_is_completed_with_defaults() {
    let mut expected = Settings::default();
    (expected.keys, expected.sensitivity) = ([Key(54); 18], 54);
    assert_eq!(config_dat::read(&[54; 19]), expected);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn a_real_name_ends_before_its_junk() {
    let bytes = sample("config/config.dat");
    let settings = config_dat::read(&bytes);
    assert_eq!((settings.name(), settings.sensitivity, settings.brightness), (&b"Daxie"[..], 10, 10));
    assert!(!settings.fullscreen && settings.sound && settings.blood);
}

#[test]
fn the_first_key_in_the_first_section_wins() {
    let text = "\u{feff}[Game]\r\n; Language = 0\r\n\tLanguage = '1' ; Korean\r\nLanguage = 0\r\n\
        MasterVolume = 0\r\n[Sounds]\r\nMasterVolume = 7.5\r\n[Sounds]\r\nMasterVolume = 0";
    let settings = ini::read(text.as_bytes()).unwrap();
    assert_eq!((settings.korean, settings.master_volume), (true, 1.0));
    assert_eq!(ini::read(b"[Sounds]\nMasterVolume = .25").unwrap().master_volume, 0.25);
}

#[test]
fn a_number_ends_where_openxops_stops_reading_it() {
    for volume in ["0.5f", "0.5F ; half", "5e-1", "\"0.5\"", "0,5"] {
        let settings = ini::read(format!("[Sounds]\nMasterVolume = {volume}").as_bytes()).unwrap();
        assert_eq!(settings.master_volume, 0.5, "{volume}");
    }
    for (line, shown) in [("ShowArm = 0", Some(false)), ("ShowArm=2x", Some(true)), ("", None)] {
        assert_eq!(ini::read(format!("[Game]\n{line}").as_bytes()).unwrap().show_arms, shown);
    }
}

#[test]
fn a_key_counts_in_any_letter_case_but_only_in_its_section() {
    for text in [" [Game]\nLanguage = 1", "[game]\nLANGUAGE = 1"] {
        assert!(ini::read(text.as_bytes()).unwrap().korean, "{text:?}");
    }
    for text in ["", "Language = 1", "[Game]\n[Input]\nLanguage = 1", "[Game]\nLanguages = 1"] {
        assert_eq!(ini::read(text.as_bytes()).unwrap(), ExtraSettings::default(), "{text:?}");
    }
}
