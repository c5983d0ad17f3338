//! The commands that are about the mission as a whole, and their keys.

use oxops_i18n::Msg;
use oxops_port::window::{Key, Layout};

use crate::chord::Chord;

/// What the File and Play menus hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileCommand {
    New,
    Open,
    Save,
    SaveAs,
    Export,
    History,
    Import,
    ExportAs,
    Attach,
    Leave,
    Play,
    PlayHere,
    Help,
}

impl FileCommand {
    pub(crate) const FILE_MENU: [&[Self]; 5] = [
        &[Self::New, Self::Open],
        &[Self::Save, Self::SaveAs, Self::History, Self::Export],
        &[Self::Import, Self::ExportAs],
        &[Self::Attach],
        &[Self::Leave],
    ];
    pub(crate) const BUTTONS: [Self; 3] = [Self::Play, Self::PlayHere, Self::Help];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::FILE_MENU.into_iter().flatten().copied().chain(Self::BUTTONS)
    }

    pub(crate) fn of_press(press: Chord, layout: &Layout) -> Option<Self> {
        Self::all().find(|command| command.describe().1.placed(layout) == press)
    }

    pub(crate) fn describe(self) -> (Msg, Chord) {
        match self {
            Self::New => (Msg("editor-new"), Chord::ctrl(Key::N)),
            Self::Open => (Msg("editor-open-menu"), Chord::ctrl(Key::O)),
            Self::Save => (Msg("editor-save"), Chord::ctrl(Key::S)),
            Self::SaveAs => (Msg("editor-save-as-menu"), Chord::ctrl(Key::S).shifted()),
            Self::Export => (Msg("editor-export"), Chord::ctrl(Key::E)),
            Self::History => (Msg("editor-history-menu"), Chord::ctrl(Key::R)),
            Self::Import => (Msg("editor-import-menu"), Chord::ctrl(Key::I)),
            Self::ExportAs => (Msg("editor-export-as-menu"), Chord::ctrl(Key::E).shifted()),
            Self::Attach => (Msg("editor-edit-server"), Chord::ctrl(Key::L)),
            Self::Leave => (Msg("editor-leave"), Chord::ctrl(Key::Q)),
            Self::Play => (Msg("editor-play"), Chord::plain(Key::F5)),
            Self::PlayHere => (Msg("editor-play-from-here"), Chord::plain(Key::F5).shifted()),
            Self::Help => (Msg("editor-keys"), Chord::plain(Key::F1)),
        }
    }
}
