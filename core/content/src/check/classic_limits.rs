//! Whatever is more than OpenXOPS can hold.

use std::collections::BTreeSet;

use oxops_formats::pd1::{self, kind};
use oxops_formats::text::classic_length;
use oxops_i18n::{Msg, Text};
use oxops_sim::{CLASSIC_BLOCKS, CLASSIC_POINTS};
use oxops_tables::ADD_ON_PROP;

use super::subject::{Subject, pickup_kinds};
use crate::reason::counted;
use crate::{Mission, Place, Problem, path};

const HUMANS: usize = 96;
const WEAPONS: usize = 200;
const PROPS: usize = 40;
const SKINS: usize = 10;
const SHORT_NAME_BYTES: usize = 22;
const LONG_NAME_BYTES: usize = 62;
const PATH_BYTES: usize = 258;
const BRIEFING_BYTES: usize = 815;

/// How much a mission takes of one thing that OpenXOPS limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Usage {
    /// The things counted, in the plural.
    pub what: &'static str,
    /// How many the mission has.
    pub used: usize,
    /// The most that OpenXOPS takes.
    pub limit: usize,
    /// The first block or point that does not fit.
    first_over: Option<Place>,
}

impl Usage {
    /// What is counted, to be put into the author's language.
    pub fn name(&self) -> Text {
        counted(self.what)
    }
}

fn count(what: &'static str, limit: usize, places: impl Iterator<Item = Place>) -> Usage {
    let places: Vec<_> = places.collect();
    Usage { what, used: places.len(), limit, first_over: places.get(limit).copied() }
}

pub(super) fn usage(subject: &Subject<'_>) -> Vec<Usage> {
    let (tables, humans) = (subject.tables, || subject.humans.iter());
    let points = || subject.points.iter().enumerate();
    let carried = humans().flat_map(|human| human.weapons().map(|_| human.index));
    let lying =
        points().filter(|(_, point)| pickup_kinds(point).any(|kind| tables.weapons.get(kind).is_some()));
    let mut weapons: Vec<_> = carried.chain(lying.map(|(index, _)| index)).collect();
    weapons.sort_unstable();
    let props = points().filter(|(_, point)| {
        point.kind == kind::PROP && (pd1::byte(point.a) == ADD_ON_PROP || tables.props.get(point.a).is_some())
    });
    let mut skins = BTreeSet::new();
    let first_wearers = humans().filter(|human| human.row.is_some_and(|row| skins.insert(row.texture)));
    vec![
        count("blocks", CLASSIC_BLOCKS, (0..subject.blocks.len()).map(Place::Block)),
        count("points", CLASSIC_POINTS, (0..subject.points.len()).map(Place::Point)),
        count("humans", HUMANS, humans().map(|human| Place::Point(human.index))),
        count("weapons", WEAPONS, weapons.into_iter().map(Place::Point)),
        count("props", PROPS, props.map(|(index, _)| Place::Point(index))),
        count("different skins", SKINS, first_wearers.map(|human| Place::Point(human.index))),
    ]
}

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    // Whoever asks for a large mission has left OpenXOPS behind on purpose.
    if subject.mission.is_some_and(|mission| mission.sidecar.large) {
        return Vec::new();
    }
    let counts = usage(subject).into_iter().filter_map(|Usage { what, used, limit, first_over }| {
        let place = first_over?;
        let file = if matches!(place, Place::Block(_)) { &subject.block_file } else { &subject.point_file };
        let message = Msg("check-count").with("used", used).with("what", counted(what)).with("limit", limit);
        Some(Problem::warning(file, message).at(place))
    });
    let files =
        subject.mission.iter().flat_map(|it| [&it.description.block_file, &it.description.point_file]);
    let readable = files.filter(|file| crate::forms::is_readable(file));
    let readable = readable.map(|file| Problem::warning(path::tidy(file), Msg("check-readable-form")));
    counts.chain(readable).chain(subject.mission.into_iter().flat_map(long_fields)).collect()
}

fn long_fields(mission: &Mission) -> Vec<Problem> {
    let file = &mission.description;
    let [first_picture, second_picture] = file.pictures.each_ref().map(Option::as_ref);
    let fields = [
        (1, Msg("check-field-short-name"), Some(&file.short_name), SHORT_NAME_BYTES),
        (2, Msg("check-field-long-name"), Some(&file.long_name), LONG_NAME_BYTES),
        (3, Msg("check-field-path"), Some(&file.block_file), PATH_BYTES),
        (4, Msg("check-field-path"), Some(&file.point_file), PATH_BYTES),
        (7, Msg("check-field-path"), file.prop_file.as_ref(), PATH_BYTES),
        (8, Msg("check-field-path"), first_picture, PATH_BYTES),
        (9, Msg("check-field-path"), second_picture, PATH_BYTES),
        (10, Msg("check-field-briefing"), Some(&file.briefing), BRIEFING_BYTES),
    ];
    let name = if path::has_extension(&mission.id, "mif") { &mission.id } else { "the description" };
    let problems = fields.into_iter().filter_map(|(line, what, text, limit)| {
        let length = Some(classic_length(text?)).filter(|&length| length > limit)?;
        let message = Msg("check-length").with("what", what).with("length", length).with("limit", limit);
        Some(Problem::warning(name, message).at(Place::Line(line)))
    });
    problems.collect()
}
