//! Giving the author's models, pictures and sounds to the mission's kinds.

use oxops_formats::x::Mesh;
use oxops_i18n::Msg;
use oxops_tables::Grip;
use toml::Value;

use super::{BOX, RIFLE, name_key, row_of, text_in};
use crate::document::Outcome;
use crate::media::{self, Media};
use crate::model::{Editor, Page};
use crate::tables::{Row, Table};
use crate::things::{self, fit};

const USE_FILE: Msg = Msg("editor-kind-use-file");
/// What a short gun starts as: an M92F.
const PISTOL: i32 = 3;

impl Editor {
    /// Offers a picture or a sound of the author's wherever one is chosen.
    pub(crate) fn list_file(&mut self, path: &str) {
        let list = match Media::of(path) {
            Some(Media::Picture) => &mut self.palette,
            Some(Media::Sound) => &mut self.workshop.sounds,
            _ => return,
        };
        if list.iter().all(|known| known != path) {
            list.push(path.to_owned());
        }
    }

    /// The paths of the files that the author has added, or that the sidecar names.
    pub(crate) fn own_files(&self, wanted: Media) -> Vec<String> {
        let mut paths = media::paths_in(&self.mission().sidecar);
        paths.extend(
            self.palette.iter().filter(|it| media::is_imported(it)).chain(&self.workshop.sounds).cloned(),
        );
        paths.into_iter().filter(|path| Media::of(path) == Some(wanted)).collect()
    }

    fn use_file(&mut self, change: impl FnOnce(&mut Self) -> Outcome) {
        self.settle();
        self.refusal = self.step(USE_FILE, change).err();
    }

    /// The id of a body or a skin with these fields, which is added unless there is one.
    fn part_of_human(&mut self, table: Table, row: Row) -> Outcome<Value> {
        let tables = &self.mission().tables;
        let known = table.ids(tables).find(|&id| table.row(tables, id).as_ref() == Some(&row));
        known
            .map_or_else(|| things::add(&mut self.bench.document, &self.workshop.base, table, &row), Ok)
            .map(Value::from)
    }

    fn skin_fields(&mut self, table: Table, path: &str) -> Outcome<Row> {
        let is_human = table == Table::Human;
        let skin = if is_human {
            self.part_of_human(Table::Skin, row_of([("path", path.into())]))?
        } else {
            path.into()
        };
        Ok(row_of([("texture", skin)]))
    }

    /// Dresses the kind that is shown in a picture.
    pub(crate) fn use_skin(&mut self, path: &str) {
        self.use_file(|editor| {
            let fields = editor.skin_fields(editor.workshop.table, path)?;
            editor.change_kind(fields)
        });
    }

    /// Gives a sound to the weapon or the prop that is shown, or to the selected group. Says false if there is neither.
    pub(crate) fn use_sound(&mut self, path: &str) -> bool {
        if self.page == Page::Things && self.workshop.table != Table::Human {
            self.use_file(|editor| editor.change_kind(row_of([("sound", path.into())])));
        } else if let Some(name) = crate::groups::selected(self.document()).map(str::to_owned) {
            self.transact(USE_FILE, |document| {
                document
                    .change_sidecar(|it| it.groups.entry(name).or_default().sound = Some(path.to_owned()));
                Ok(())
            });
        } else {
            return false;
        }
        true
    }

    /// Gives a model to the mission's own kind that is shown, or else to a new one that is called `name`.
    pub(crate) fn use_model(
        &mut self,
        table: Table,
        name: &str,
        (path, mesh): (&str, &Mesh),
        texture: Option<String>,
    ) {
        let shown = (self.page == Page::Things).then(|| self.shown_kind().1);
        let is_new = shown.is_none_or(|id| table.has(&self.workshop.base, id));
        let grip = fit::grip_of(mesh);
        let like = shown.unwrap_or(match (table, grip) {
            (Table::Weapon, Grip::Pistol) => PISTOL,
            (Table::Weapon, _) => RIFLE,
            _ => BOX,
        });
        let mut row = table.row(&self.mission().tables, like).unwrap_or_default();
        let name: String = name.chars().filter(|letter| !letter.is_control()).take(32).collect();
        self.use_file(|editor| {
            if table == Table::Human {
                let body = row_of([("label", name.as_str().into()), ("model", path.into())]);
                row.insert("body".to_owned(), editor.part_of_human(Table::Body, body)?);
            } else {
                row.extend(row_of([("model", path.into()), ("texture", "".into())]));
                if ["long", "pistol"].contains(&text_in(&row, "grip"))
                    && text_in(&row, "projectile") != "thrown"
                {
                    row.extend(Value::try_from(grip).map(|grip| ("grip".to_owned(), grip)));
                }
                row.extend(fitting(table, &row, mesh));
            }
            if let Some(texture) = texture {
                row.extend(editor.skin_fields(table, &texture)?);
            }
            if !is_new {
                return editor.change_kind(row);
            }
            let name = if table == Table::Weapon { name.to_uppercase() } else { name };
            row.insert(name_key(table).to_owned(), name.into());
            // A copy that changed its mode would turn into the stock weapon.
            row.get_mut("mode_switch_to").into_iter().for_each(|other| *other = (-1).into());
            editor.add_kind(table, &row)
        });
        self.page = Page::Things;
    }

    /// Gives the kind that is shown its model again, turned or sized.
    pub(crate) fn replace_model(&mut self, (path, mesh): (&str, &Mesh), texture: String) {
        let mut fields = fitting(self.workshop.table, &self.shown_row(), mesh);
        fields.extend(row_of([("model", path.into()), ("texture", texture.into())]));
        self.use_file(|editor| editor.change_kind(fields));
    }
}

/// The fields that put a row's model in the hand, or on the ground.
pub(super) fn fitting(table: Table, row: &Row, mesh: &Mesh) -> Row {
    match row.get("grip").and_then(|grip| grip.clone().try_into().ok()).filter(|_| table == Table::Weapon) {
        Some(grip) => fit::weapon_fields(mesh, grip, text_in(row, "projectile") == "thrown"),
        None => fit::prop_fields(mesh),
    }
}
