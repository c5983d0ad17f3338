//! The page of a mission's weapons, humans and props.

mod files;

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use oxops_content::path::{file_name, stem};
use oxops_i18n::Msg;
use oxops_tables::{NO_WEAPON, Tables};
use toml::Value;

use self::files::fitting;
use super::form::{self, BARE, Control, Form, surely};
use super::shelf::FileRequest;
use super::{Action, Editor, Page};
use crate::document::Outcome;
use crate::ids::Ids;
use crate::media::Media;
use crate::points::words;
use crate::tables::{Row, Table};
use crate::things::fields::{self, Field, HOLD, MUZZLE, PORT, Shape};
use crate::things::{self, fit};
use crate::tools::{Thing, ToolKind};

const PAGES: [(Table, Msg); 3] = [
    (Table::Weapon, Msg("editor-kinds-weapons")),
    (Table::Human, Msg("editor-kinds-humans")),
    (Table::Prop, Msg("editor-kinds-props")),
];
const FILES: [(Media, Msg); 3] = [
    (Media::Model, Msg("editor-choose-model")),
    (Media::Picture, Msg("editor-choose-picture")),
    (Media::Sound, Msg("editor-choose-sound")),
];
const ARM_PLAYER: Msg = Msg("editor-kind-arm-player");
const NEW_KIND: Msg = Msg("editor-kind-copy");
/// What the page shows at first, and a dropped model starts as: an M4 or a cardboard box.
const RIFLE: i32 = 9;
const BOX: i32 = 8;
/// The fields that only fit together.
const LOOK: [&str; 8] = ["model", "texture", "scale", "grip", "size", HOLD.key, MUZZLE.key, PORT.key];

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Copy,
    Place,
    ArmPlayer,
    Remove,
}

pub(crate) struct Workshop {
    pub(crate) table: Table,
    /// The row that was last chosen on each page.
    chosen: [Option<i32>; 3],
    /// The tables without the mission's rows.
    pub(crate) base: Arc<Tables>,
    /// The author's sounds, whether or not anything names them yet.
    sounds: Vec<String>,
}

impl Default for Workshop {
    fn default() -> Self {
        Self { table: Table::Weapon, chosen: [None; 3], base: Tables::builtin(), sounds: Vec::new() }
    }
}

fn row_of<const N: usize>(fields: [(&str, Value); N]) -> Row {
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn number(value: &Value) -> f32 {
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).unwrap_or_default() as f32
}

fn offset_in(row: &Row, field: Field) -> Vec3 {
    Vec3::from([0, 1, 2].map(|axis| field.get(row).and_then(|offset| offset.get(axis)).map_or(0.0, number)))
}

fn text_in<'a>(row: &'a Row, key: &str) -> &'a str {
    row.get(key).and_then(Value::as_str).unwrap_or_default()
}

fn name_key(table: Table) -> &'static str {
    if table == Table::Weapon { "name" } else { "label" }
}

impl Editor {
    /// The kind that the page shows: the one last chosen, or else the mission's first own.
    pub(crate) fn shown_kind(&self) -> (Table, i32) {
        let (Workshop { table, chosen, .. }, tables) = (&self.workshop, &self.mission().tables);
        let chosen = chosen[*table as usize].filter(|&id| table.has(tables, id));
        let own = || table.ids(tables).find(|&id| things::is_stated(self.document(), (*table, id)));
        let usual = match table {
            Table::Weapon => RIFLE,
            Table::Prop => BOX,
            _ => 0,
        };
        (*table, chosen.or_else(own).unwrap_or(usual))
    }

    fn shown_row(&self) -> Row {
        let (table, id) = self.shown_kind();
        table.row(&self.mission().tables, id).unwrap_or_default()
    }

    /// The paths of its model and its texture.
    pub(crate) fn shown_model(&self) -> Option<(String, String)> {
        let row = self.shown_row();
        Some((row.get("model")?.as_str()?.to_owned(), text_in(&row, "texture").to_owned()))
    }

    fn kind_names(&self, table: Table) -> words::Menu {
        let (mission, locale) = (self.mission(), self.locale);
        let tables = &mission.tables;
        let skill = |level: u8| locale.format(Msg("editor-kind-level").with("level", level));
        match table {
            Table::Weapon => words::weapons(mission, locale),
            Table::Human => words::humans(mission),
            Table::Prop => tables.props.iter().map(|row| (row.id.into(), row.label.clone())).collect(),
            Table::Scope => tables.scopes.iter().map(|row| (row.id.into(), row.label.clone())).collect(),
            Table::Body => tables.human_bodies.iter().map(|row| (row.id.into(), row.label.clone())).collect(),
            Table::AiLevel => tables.ai_levels.iter().map(|row| (row.id.into(), skill(row.id))).collect(),
            Table::Skin => tables
                .human_textures
                .iter()
                .map(|it| (it.id.into(), stem(file_name(&it.path)).to_owned()))
                .collect(),
        }
    }

    pub(super) fn things_form(&self) -> Vec<form::Field<Self>> {
        let (mut form, (table, id), row) = (Form::new(self.locale), self.shown_kind(), self.shown_row());
        form.buttons(BARE, Some(table), &PAGES, surely(|editor: &mut Self, it| editor.workshop.table = it));
        self.kind_list(&mut form);
        let is_stock = table.has(&self.workshop.base, id);
        let mut operations = vec![(Operation::Copy, NEW_KIND), (Operation::Place, Msg("editor-kind-place"))];
        if table == Table::Weapon && Ids::new(self.document().points()).player().is_some() {
            operations.push((Operation::ArmPlayer, ARM_PLAYER));
        }
        if things::is_stated(self.document(), (table, id)) {
            operations.push((
                Operation::Remove,
                if is_stock { Msg("editor-kind-reset") } else { Msg("editor-delete") },
            ));
        }
        form.buttons(BARE, None, &operations, Self::handle_kind);
        if is_stock {
            form.note(Msg("editor-kind-about-stock"));
        }
        let files = &FILES[..if table == Table::Human { 2 } else { 3 }];
        let browse = |editor: &mut Self, media| editor.file_requests.push(FileRequest::Browse(media));
        form.buttons(Msg("editor-kind-files"), None, files, surely(browse));

        for section in fields::sections(table).iter().filter(|section| (section.applies)(&row)) {
            section.heading.into_iter().for_each(|heading| form.heading(heading));
            section.fields.iter().for_each(|&field| self.kind_field(&mut form, field, &row));
            section.note.into_iter().for_each(|note| form.note(note));
            if section.fields.iter().any(|field| field.key == "model") && !text_in(&row, "model").is_empty() {
                model_buttons(&mut form, table);
            }
        }
        form.fields
    }

    /// The menu of all kinds, with the mission's own first.
    fn kind_list(&self, form: &mut Form<Self>) {
        let (table, id) = self.shown_kind();
        let mut kinds = self.kind_names(table);
        kinds.retain(|kind| (table, kind.0) != (Table::Weapon, NO_WEAPON.into()));
        kinds.sort_by_key(|kind| !things::is_stated(self.document(), (table, kind.0)));
        for (id, name) in kinds.iter_mut().filter(|kind| things::is_stated(self.document(), (table, kind.0)))
        {
            let mark = if table.has(&self.workshop.base, *id) {
                Msg("editor-kind-changed")
            } else {
                Msg("editor-kind-own")
            };
            *name = self.locale.format(mark.with("name", &*name));
        }
        let choose = move |editor: &mut Self, id| editor.workshop.chosen[table as usize] = Some(id);
        form.choice(super::point_form::KIND, Some(id), kinds, surely(choose));
    }

    fn kind_field(&self, form: &mut Form<Self>, field: Field, row: &Row) {
        let Some(value) = field.get(row) else { return };
        let (label, id) = (field.label, value.as_integer().map(|id| id as i32));
        let set = move |editor: &mut Self, value: Value| editor.set_kind_field(field, value);
        match field.shape {
            Shape::Text => {
                form.text(label, value.as_str().unwrap_or_default(), 1, move |it, text| set(it, text.into()));
            }
            Shape::Flag => form.flag(label, value.as_bool() == Some(true), move |it, on| set(it, on.into())),
            Shape::Whole(least, most, unit) => {
                let range = least as f32..=most as f32;
                form.number(label, number(value), range, 1.0, move |it, new| {
                    set(it, (new.round() as i64).into())
                });
                form.last().unit = Some(unit);
            }
            Shape::Real(least, most, unit) => {
                form.number(label, number(value), least..=most, 0.1, move |it, new| {
                    set(it, crate::tables::real(new))
                });
                form.last().unit = Some(unit);
            }
            Shape::Offset => {
                let control = Control::Triple { value: offset_in(row, field), step: 0.5 };
                form.triple(label, control, move |it, new| set(it, fit::offset(new)));
            }
            Shape::Word(options) => {
                let now = options.iter().map(|option| option.0).find(|&word| value.as_str() == Some(word));
                form.choice(label, now, words::spoken(options, self.locale), move |it, word| {
                    set(it, word.into())
                });
            }
            Shape::Row(table) => {
                form.choice(label, id, self.kind_names(table), move |it, id| set(it, id.into()));
            }
            Shape::OptionalRow(table) => {
                let mut options = self.kind_names(table);
                options[0].0 = -1;
                form.choice(label, id, options, move |it, id| set(it, id.into()));
            }
            Shape::File(media) => {
                let now = value.as_str().map(str::to_owned);
                form.choice(label, now, self.files_for(field, media), move |it, path| set(it, path.into()));
            }
        }
    }

    /// The files that a field can be given: none, the author's, and those that other rows have there.
    fn files_for(&self, field: Field, media: Media) -> Vec<(String, String)> {
        let (tables, mut paths) = (&self.mission().tables, self.own_files(media));
        let all = match self.workshop.table {
            Table::Weapon => {
                tables.weapons.iter().map(|row| [&row.model, &row.texture, &row.sound]).collect()
            }
            _ => Vec::from_iter(tables.props.iter().map(|row| [&row.model, &row.texture, &row.sound])),
        };
        let column =
            ["model", "texture", "sound"].iter().position(|&key| key == field.key).unwrap_or_default();
        for path in all.into_iter().map(|row| row[column]).filter(|path| !path.is_empty()) {
            if !paths.contains(path) {
                paths.push(path.clone());
            }
        }
        let nothing = (String::new(), self.locale.say(words::NOTHING).to_owned());
        [nothing]
            .into_iter()
            .chain(paths.into_iter().map(|path| (path.clone(), file_name(&path).to_owned())))
            .collect()
    }

    fn change_kind(&mut self, fields: Row) -> Outcome {
        let kind = self.shown_kind();
        // It stays the one that is shown, even if it has just become the mission's second own.
        self.workshop.chosen[kind.0 as usize] = Some(kind.1);
        things::change(&mut self.bench.document, &self.workshop.base, kind, fields)
    }

    /// Gives a field a value, and the fields that go by it what follows from that.
    fn set_kind_field(&mut self, field: Field, value: Value) -> Outcome {
        let (old, table) = (self.shown_row(), self.workshop.table);
        let mut new = old.clone();
        field.get_mut(&mut new).into_iter().for_each(|slot| *slot = value.clone());
        if field.key == HOLD.key || field.key == "scale" {
            let growth = Some(number(&new["scale"]) / number(&old["scale"])).filter(|it| it.is_normal());
            for other in [MUZZLE, PORT] {
                let aside = (offset_in(&old, other) - offset_in(&old, HOLD)) * growth.unwrap_or(1.0);
                new.insert(other.key.to_owned(), fit::offset(offset_in(&new, HOLD) + aside));
            }
        } else if field.key == "model" {
            let tables = &self.mission().tables;
            let mut rows = table.ids(tables).filter_map(|id| table.row(tables, id));
            let owner = rows.find(|row| row.get("model") == Some(&value) && value.as_str() != Some(""));
            new.extend(owner.into_iter().flatten().filter(|(key, _)| LOOK.contains(&key.as_str())));
        } else if field.key == "grip"
            && let Ok(model) = self.mission().layers.read_model(text_in(&old, "model"))
        {
            new.extend(fitting(table, &new, &model.mesh()));
        }
        self.change_kind(new)
    }

    /// Makes a change as a step of its own, from within a field.
    fn step(&mut self, name: Msg, change: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        self.finish_field();
        let outcome = change(self);
        self.bench.document.transact(name, |_| outcome)
    }

    fn add_kind(&mut self, table: Table, row: &Row) -> Outcome {
        let id = things::add(&mut self.bench.document, &self.workshop.base, table, row)?;
        (self.workshop.table, self.workshop.chosen[table as usize]) = (table, Some(id));
        Ok(())
    }

    fn handle_kind(&mut self, operation: Operation) -> Outcome {
        let ((table, id), mut row) = (self.shown_kind(), self.shown_row());
        match operation {
            Operation::Copy => {
                let (old, taken) = (text_in(&row, name_key(table)).to_owned(), self.kind_names(table));
                let stem =
                    old.trim_end_matches(|it: char| it.is_ascii_digit()).strip_suffix(' ').unwrap_or(&old);
                let mut names = (2..usize::MAX).map(|number| format!("{stem} {number}"));
                let name = names.find(|name| taken.iter().all(|kind| !kind.1.starts_with(name)));
                row.insert(name_key(table).to_owned(), name.unwrap_or_default().into());
                self.step(NEW_KIND, |editor| editor.add_kind(table, &row))
            }
            Operation::Remove => self.step(Msg("editor-delete"), |editor| {
                things::remove(&mut editor.bench.document, &editor.workshop.base, (table, id))
            }),
            Operation::ArmPlayer => {
                self.step(ARM_PLAYER, |editor| {
                    things::arm_player(&mut editor.bench.document, &editor.workshop.base, id)
                })?;
                self.page = Page::Selection;
                Ok(())
            }
            Operation::Place => {
                self.perform(Action::Use(ToolKind::Place));
                let options = &mut self.bench.options;
                match table {
                    Table::Weapon => (options.thing, options.weapon) = (Thing::Weapon, id),
                    Table::Human => (options.thing, options.human) = (Thing::Human, id),
                    _ => (options.thing, options.prop) = (Thing::Prop, id),
                }
                self.page = Page::Selection;
                Ok(())
            }
        }
    }

    /// The hold, the muzzle and the port of the weapon that is shown, in tenths of a unit from the shoulders.
    pub(crate) fn weapon_handles(&self) -> [(Msg, Vec3); 3] {
        let row = self.shown_row();
        [HOLD, MUZZLE, PORT].map(|field| (field.label, offset_in(&row, field)))
    }

    /// Moves one of those, as its field would.
    pub(crate) fn move_handle(&mut self, label: Msg, to: Vec3) {
        if let Some(field) = self.things_form().iter().find(|field| field.label == label) {
            self.set(field, form::Value::Triple(to));
        }
    }
}

fn model_buttons(form: &mut Form<Editor>, table: Table) {
    const GROWTH: f32 = 1.25;
    let turn = (Affine3A::from_rotation_y(FRAC_PI_2), Msg("editor-model-turn"));
    let tip = (Affine3A::from_rotation_x(FRAC_PI_2), Msg("editor-model-tip"));
    let others = if table == Table::Weapon {
        [
            (Affine3A::from_rotation_z(FRAC_PI_2), Msg("editor-model-roll")),
            (Affine3A::from_rotation_y(PI), Msg("editor-model-reverse")),
        ]
    } else {
        [(GROWTH, Msg("editor-model-larger")), (1.0 / GROWTH, Msg("editor-model-smaller"))]
            .map(|(growth, name)| (Affine3A::from_scale(Vec3::splat(growth)), name))
    };
    let reshape = |editor: &mut Editor, linear| editor.file_requests.push(FileRequest::Reshape(linear));
    form.buttons(BARE, None, &[turn, tip, others[0], others[1]], surely(reshape));
}
