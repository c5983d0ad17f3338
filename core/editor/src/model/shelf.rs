//! The clipboard, and the page of prefabs.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use oxops_i18n::Msg;

use super::form::{BARE, Field, Form, Layout, surely};
use super::{Action, Editor};
use crate::files::builtin_prefabs::Builtin;
use crate::media::Media;
use crate::pick;
use crate::prefab::Prefab;
use crate::tools::{Stamp, ToolKind};

/// What a page asks of the workspace, which has the files.
pub(crate) enum FileRequest {
    /// Lets the author choose a file for the kind that is shown.
    Browse(Media),
    /// Turns or sizes that kind's model.
    Reshape(Affine3A),
    /// Takes a prefab in hand.
    Take(Entry),
    SavePrefab,
    Discard(String),
    /// Lets other editors paste a copy.
    Share(Arc<Prefab>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Builtin(Builtin),
    Own(String),
}

#[derive(Default)]
pub(crate) struct Shelf {
    /// The names of the author's prefabs, once they have been listed.
    pub(crate) own: Option<Vec<String>>,
    pub(crate) chosen: Option<(Entry, Arc<Prefab>)>,
    /// What the next is to be called.
    pub(crate) name: String,
}

impl Editor {
    pub(super) fn copy(&mut self) {
        self.clipboard = Prefab::copy(self.document()).map(Arc::new);
        self.file_requests.retain(|request| !matches!(request, FileRequest::Share(_)));
        self.file_requests.extend(self.clipboard.clone().map(FileRequest::Share));
    }

    /// Pastes on the ground under the pointer or, if that is in no view, where the copy was made.
    pub(super) fn paste(&mut self, name: Msg) {
        let (Some(copy), options) = (self.clipboard.clone(), &self.bench.options) else { return };
        let ground =
            self.hover.and_then(|it| pick::ground(self.document(), &it, options.grid, options.focus));
        let offset = ground.map_or(Vec3::ZERO, |ground| {
            let offset = ground - copy.foot(options.focus.y);
            options.grid.snap_point(offset).with_y(offset.y)
        });
        self.transact(name, |document| copy.paste(document, Affine3A::from_translation(offset)));
    }

    pub(super) fn duplicate(&mut self, name: Msg) {
        let (copy, step) = (Prefab::copy(self.document()), self.bench.options.grid.step);
        let aside = Affine3A::from_translation(Vec3::new(step, 0.0, -step));
        self.transact(name, |document| copy.map_or(Ok(()), |copy| copy.paste(document, aside)));
    }

    /// Shows a prefab, and takes the tool that puts it down.
    pub(crate) fn take_prefab(&mut self, entry: Entry, prefab: Prefab) {
        let prefab = Arc::new(prefab);
        self.perform(Action::Use(ToolKind::Stamp));
        self.tool = Box::new(Stamp::of(Arc::clone(&prefab)));
        self.shelf.chosen = Some((entry, prefab));
    }

    pub(crate) fn drop_prefab(&mut self) {
        (self.shelf.chosen, self.shelf.own) = (None, None);
        self.perform(Action::Use(ToolKind::Select));
    }

    pub(super) fn prefabs_form(&self) -> Vec<Field<Self>> {
        let (mut form, shelf) = (Form::new(self.locale), &self.shelf);
        let chosen = shelf.chosen.as_ref().map(|(entry, _)| entry.clone());
        let take = || surely(|editor: &mut Self, entry| editor.file_requests.push(FileRequest::Take(entry)));
        let builtin = Builtin::ALL.map(|(it, name)| (Entry::Builtin(it), self.locale.say(name).to_owned()));
        form.choice(Msg("editor-prefabs-builtin"), chosen.clone(), builtin.into(), take())
            .laid_out(Layout::Buttons);

        let own: Vec<_> =
            shelf.own.iter().flatten().map(|name| (Entry::Own(name.clone()), name.clone())).collect();
        if !own.is_empty() {
            form.choice(Msg("editor-prefabs-own"), chosen.clone(), own, take()).laid_out(Layout::List);
        }
        if let Some(Entry::Own(name)) = chosen {
            let discard =
                move |editor: &mut Self, ()| editor.file_requests.push(FileRequest::Discard(name.clone()));
            form.buttons(BARE, None, &[((), Msg("editor-prefabs-discard"))], surely(discard));
        }

        form.heading(Msg("editor-prefabs-new"));
        if !Prefab::can_copy(self.document()) {
            form.note(Msg("editor-prefabs-about"));
        } else {
            form.text(
                Msg("editor-kind-name"),
                &shelf.name,
                1,
                surely(|it: &mut Self, name| it.shelf.name = name),
            );
            let save = |editor: &mut Self, ()| editor.file_requests.push(FileRequest::SavePrefab);
            form.buttons(BARE, None, &[((), Msg("editor-prefabs-save"))], surely(save));
        }
        form.fields
    }
}
