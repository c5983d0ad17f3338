//! The questions that the editor asks, as forms.

use std::path::{Path, PathBuf};

use oxops_game::Phrase;

use super::{Departure, Desk, NOT_OPENED, Order, PICTURES};
use crate::files::autosave::Autosave;
use crate::files::{Collision, Home, Origin, Template, has_extension};
use crate::model::form::{BARE, Control, Field, Form, Layout, surely};

const CANCEL: Phrase = Phrase("Cancel", "キャンセル");

/// How to reach a server as its admin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Login {
    pub(crate) address: String,
    pub(crate) password: String,
    pub(crate) secret: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    /// The autosaves that crashes have left, each with its mission's name.
    Recover {
        unsaved: Vec<(String, String)>,
        then_start: bool,
    },
    Start {
        seed: String,
        depth: i8,
    },
    /// What has been typed, what the folder holds, and the ids and names of the listed missions.
    Open {
        path: String,
        entries: Vec<(PathBuf, String)>,
        missions: Vec<(PathBuf, String)>,
    },
    SaveAs {
        name: String,
    },
    Replace {
        home: Home,
        paths: Vec<String>,
    },
    /// Another zip is in the place of an export.
    Exported(PathBuf),
    /// The sidecar has been changed both in this file and in the editor.
    Reload(PathBuf),
    Unsaved(Departure),
    Attach(Login),
    /// With the dialog to go back to.
    Failure {
        title: Phrase,
        cause: String,
        back: Option<Box<Dialog>>,
    },
    Help,
}

/// The buttons at the foot of a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Also given by Enter.
    Yes,
    No,
    /// Also given by Esc.
    Cancel,
}

impl Dialog {
    pub(crate) fn title(&self) -> Phrase {
        match self {
            Self::Recover { .. } => Phrase("Recover unsaved work", "未保存の作業を復元"),
            Self::Start { .. } => Phrase("Start a mission", "ミッションを作る"),
            Self::Open { .. } => Phrase("Open", "開く"),
            Self::SaveAs { .. } => Phrase("Save as", "名前を付けて保存"),
            Self::Replace { .. } => Phrase("Replace these files?", "これらのファイルを置き換えますか?"),
            Self::Exported(_) => Phrase("There is already such a zip", "同じ名前の zip があります"),
            Self::Reload(_) => Phrase("Reload the sidecar?", "サイドカーを読み直しますか?"),
            Self::Unsaved(_) => Phrase("Save the changes?", "変更を保存しますか?"),
            Self::Attach(_) => Phrase("Edit a running server", "稼働中のサーバーを編集"),
            Self::Failure { title, .. } => *title,
            Self::Help => Phrase("Keys", "キー一覧"),
        }
    }

    pub(crate) fn answers(&self) -> Vec<(Answer, Phrase)> {
        let (yes, no) = match self {
            Self::Recover { .. } => {
                (Phrase("Recover the newest", "最新を復元"), Some(Phrase("Discard all", "すべて破棄")))
            }
            Self::Start { .. } => (Phrase("Start empty", "空から始める"), Some(Phrase("Open…", "開く…"))),
            Self::Open { .. } => (Phrase("Open", "開く"), None),
            Self::SaveAs { .. } => (Phrase("Save", "保存"), None),
            Self::Replace { .. } => (Phrase("Replace", "置き換える"), None),
            Self::Exported(_) => (Phrase("Keep both", "両方残す"), Some(Phrase("Replace", "置き換える"))),
            Self::Reload(_) => (Phrase("Reload", "読み直す"), None),
            Self::Unsaved(_) => (Phrase("Save", "保存"), Some(Phrase("Discard", "破棄"))),
            Self::Attach(_) => (Phrase("Connect", "接続"), None),
            Self::Failure { .. } | Self::Help => return vec![(Answer::Yes, Phrase("Close", "閉じる"))],
        };
        let cancel = match self {
            Self::Recover { .. } => Phrase("Later", "あとで"),
            Self::Reload(_) => Phrase("Keep the editor's", "エディターの内容を使う"),
            _ => CANCEL,
        };
        [(Answer::Yes, yes)]
            .into_iter()
            .chain(no.map(|no| (Answer::No, no)))
            .chain([(Answer::Cancel, cancel)])
            .collect()
    }
}

/// A setter for something that the open dialog holds.
fn typed<V>(field: fn(&mut Dialog) -> Option<&mut V>) -> impl Fn(&mut Desk, V) -> crate::document::Outcome {
    surely(move |desk: &mut Desk, value| {
        if let Some(field) = desk.dialog.as_mut().and_then(field) {
            *field = value;
        }
    })
}

/// Names a field of one kind of dialog, for [`typed`].
macro_rules! part {
    ($pattern:pat => $field:expr) => {
        typed(|dialog| if let $pattern = dialog { Some($field) } else { None })
    };
}

impl Desk {
    pub(crate) fn answer(&mut self, answer: Answer) {
        let Some(dialog) = self.dialog.clone() else { return };
        match (dialog, answer) {
            (Dialog::Recover { mut unsaved, .. }, Answer::Yes) => {
                self.depart(Departure::Recover(unsaved.remove(0).0))
            }
            (Dialog::Recover { unsaved, then_start }, _) => {
                if answer == Answer::No {
                    // Another editor may have recovered one meanwhile.
                    let unclaimed =
                        unsaved.iter().flat_map(|(name, _)| Autosave::claim(&self.workplace, name));
                    unclaimed.for_each(|autosave| autosave.remove(&self.workplace));
                }
                self.dialog = None;
                if then_start {
                    self.obey(Order::New);
                }
            }
            (Dialog::Failure { back, .. }, _) => self.dialog = back.map(|back| *back),
            (Dialog::Reload(_), _) => self.settle_sidecar(answer == Answer::Yes),
            // With nothing started yet, there is nothing here to go back to.
            (Dialog::Start { .. }, Answer::Cancel) if self.is_unused() => self.go(Departure::Leave),
            (Dialog::Help, _) | (_, Answer::Cancel) => (self.dialog, self.pending) = (None, None),
            (Dialog::Start { .. }, Answer::Yes) => {
                self.depart(Departure::Open(Origin::Template(Template::Empty)))
            }
            (Dialog::Start { .. }, _) => self.obey(Order::Open),
            (Dialog::Open { path, .. }, _) => self.visit(Path::new(path.trim())),
            (Dialog::SaveAs { name }, _) => self.save_as(&name),
            (Dialog::Replace { home, .. }, _) => self.save(home, true),
            (Dialog::Exported(_), Answer::Yes) => self.export(Collision::KeepBoth),
            (Dialog::Exported(_), _) => self.export(Collision::Replace),
            (Dialog::Unsaved(departure), Answer::Yes) => {
                self.pending = Some(departure);
                self.obey(Order::Save);
            }
            (Dialog::Unsaved(departure), _) => {
                self.dialog = None;
                self.go(departure);
            }
            (Dialog::Attach(login), _) => self.depart(Departure::Attach(login)),
        }
    }

    /// Looks into a folder, or opens a file.
    fn visit(&mut self, path: &Path) {
        if self.workplace.file_system.folder(path).list("").is_ok() {
            self.browse(path)
        } else {
            self.take_file(path)
        }
    }

    pub(super) fn browse(&mut self, folder: &Path) {
        let file_system = &self.workplace.file_system;
        let folder = self.workplace.locate(folder).unwrap_or_else(|_| self.workplace.folder.clone());
        let mut listing = match file_system.folder(&folder).list("") {
            Err(error) if error != oxops_port::files::FileError::NotFound => {
                return self.fail(NOT_OPENED, error);
            }
            listing => listing.unwrap_or_default(),
        };
        listing.retain(|entry| {
            !entry.name.starts_with('.')
                && (entry.is_folder || Origin::opens(&entry.name) || has_extension(&entry.name, &PICTURES))
        });
        listing.sort_by_key(|entry| !entry.is_folder);
        let rows = listing.iter().map(|entry| {
            (folder.join(&entry.name), format!("{}{}", entry.name, if entry.is_folder { "/" } else { "" }))
        });
        let entries = folder
            .parent()
            .map(|parent| (parent.to_owned(), "../".to_owned()))
            .into_iter()
            .chain(rows)
            .collect();
        let missions =
            self.library.missions().into_iter().map(|entry| (entry.id.into(), entry.name)).collect();
        self.show(Dialog::Open { path: folder.join("").to_string_lossy().into_owned(), entries, missions });
    }

    pub(crate) fn dialog_form(&self) -> Vec<Field<Self>> {
        let mut form = Form::new(self.editor.language);
        let visit = || surely(|desk: &mut Self, path: PathBuf| desk.visit(&path));
        match &self.dialog {
            Some(Dialog::Recover { unsaved, .. }) => {
                form.note(Phrase(
                    "These were open when the editor last stopped.",
                    "前回エディターが止まったときに開いていたものです。",
                ));
                let rows = unsaved
                    .iter()
                    .map(|(name, mission)| (name.clone(), format!("{mission}   ({name})")))
                    .collect();
                form.choice(
                    BARE,
                    None,
                    rows,
                    surely(|desk: &mut Self, name| desk.depart(Departure::Recover(name))),
                )
                .laid_out(Layout::List);
            }
            Some(Dialog::Start { seed, depth }) => start_fields(&mut form, seed, *depth),
            Some(Dialog::Open { path, entries, missions }) => {
                form.choice(Phrase("Mission", "ミッション"), None, missions.clone(), visit());
                form.text(Phrase("Or a file", "ファイル"), path, 1, part!(Dialog::Open { path, .. } => path));
                form.choice(BARE, None, entries.clone(), visit()).laid_out(Layout::List);
                form.note(Phrase(
                    "A mission (.mif, .zip, .7z, .lzh), a map (.bd1), a grid of 0s and 1s (.txt, .csv), or a picture to add.",
                    "ミッション (.mif, .zip, .7z, .lzh)、マップ (.bd1)、0 と 1 のグリッド (.txt, .csv)、または追加する画像。",
                ));
            }
            Some(Dialog::SaveAs { name }) => {
                form.text(
                    Phrase("Name or path", "名前かパス"),
                    name,
                    1,
                    part!(Dialog::SaveAs { name } => name),
                );
                let place = self.workplace.home_for(name).map(|home| home.path().display().to_string());
                form.show(place.map_or_else(|error| Control::Warning(error.to_string()), Control::Note));
            }
            Some(Dialog::Replace { home, paths }) => {
                form.note(Phrase(
                    "They belong to another mission, or were changed by another program.",
                    "別のミッションのものか、他のプログラムが変更したものです。",
                ));
                paths.iter().for_each(|path| {
                    form.show(Control::Warning(home.folder.join(path).display().to_string()))
                });
            }
            Some(Dialog::Exported(place)) => {
                form.note(Phrase(
                    "It holds another mission, or an earlier state of this one.",
                    "別のミッションか、このミッションの以前の状態が入っています。",
                ));
                form.show(Control::Warning(place.display().to_string()));
            }
            Some(Dialog::Reload(place)) => {
                form.note(Phrase(
                    "Another program has changed what you changed here too. Undo takes a reload back.",
                    "ここで変更した箇所を他のプログラムも変更しました。読み直しは元に戻せます。",
                ));
                form.show(Control::Warning(place.display().to_string()));
            }
            Some(Dialog::Unsaved(_)) => {
                form.show(Control::Note(
                    Phrase("{0} has changes that are not saved.", "{0} には未保存の変更があります。")
                        .fill(form.language, &[&self.name()]),
                ));
            }
            Some(Dialog::Attach(login)) => login_fields(&mut form, login),
            Some(Dialog::Failure { cause, .. }) => form.show(Control::Warning(cause.clone())),
            Some(Dialog::Help) | None => {}
        }
        form.fields
    }
}

fn start_fields(form: &mut Form<Desk>, seed: &str, depth: i8) {
    let start = |desk: &mut Desk, template| desk.depart(Departure::Open(Origin::Template(template)));
    form.heading(Phrase("From a template", "テンプレートから"));
    form.buttons(BARE, None, &Template::ALL, surely(start));
    form.heading(Phrase("From a floor of the roguelike", "ローグライクのフロアから"));
    form.text(Phrase("Seed", "シード"), seed, 1, part!(Dialog::Start { seed, .. } => seed));
    form.byte(
        Phrase("Floor", "フロア"),
        depth,
        1..=oxops_rogue::FLOORS.into(),
        part!(Dialog::Start { depth, .. } => depth),
    );
    let origin = Origin::Floor { seed: seed.to_owned(), depth: depth.cast_unsigned() };
    let generate = move |desk: &mut Desk, ()| desk.depart(Departure::Open(origin.clone()));
    form.buttons(BARE, None, &[((), Phrase("Generate", "生成"))], surely(generate));
    form.heading(Phrase("From a mission, a map or a text grid", "ミッション・マップ・グリッドから"));
    form.note(Phrase("Open it, or drop it on the window.", "「開く」か、ウィンドウにドロップしてください。"));
}

fn login_fields(form: &mut Form<Desk>, login: &Login) {
    form.text(
        Phrase("Address", "アドレス"),
        &login.address,
        1,
        part!(Dialog::Attach(login) => &mut login.address),
    );
    form.text(
        Phrase("Admin secret", "管理者キー"),
        &login.secret,
        1,
        part!(Dialog::Attach(login) => &mut login.secret),
    )
    .conceal();
    form.text(
        Phrase("Password", "パスワード"),
        &login.password,
        1,
        part!(Dialog::Attach(login) => &mut login.password),
    )
    .conceal();
    form.note(Phrase(
        "The server's mission opens here. Blocks and humans change at once for all who play.",
        "サーバーのミッションを開きます。ブロックと人の変更はすぐ全員に反映されます。",
    ));
}
