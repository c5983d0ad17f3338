//! What the list of missions shows of the one in focus.

use glam::vec2;
use oxops_content::{Library, MissionEntry, Source};
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer, TextStyle, Texture};

use crate::medals::level_name;
use crate::records::{Medal, Records};
use crate::ui::{PICTURE_ASPECT, Page};
use crate::units::clock_time;

/// With less room than this, in units, the picture is left out.
const MIN_PICTURE_HEIGHT: f32 = 90.0;

const UNPACK_THIS: Msg = Msg("missions-unpack-about");

/// A mission's title, the best time and the medals at each level, and the first picture of its briefing.
pub(super) struct Preview {
    entry: MissionEntry,
    picture: Option<Texture>,
}

impl Preview {
    /// An add-on gets no picture: it may be of any size, and the list must stay quick.
    pub(super) fn new(library: &Library, renderer: &mut Renderer, entry: &MissionEntry) -> Self {
        let mission = (entry.source != Source::Addon).then(|| library.load(&entry.id).ok()).flatten();
        let picture = mission.and_then(|mission| {
            renderer.load_picture(&mission.layers, mission.description.pictures.iter().flatten().next()?)
        });
        Self { entry: entry.clone(), picture }
    }

    pub(super) fn is_of(&self, entry: &MissionEntry) -> bool {
        self.entry.id == entry.id
    }

    pub(super) fn draw(&self, page: &mut Page, area: Area, records: Option<&Records>) {
        let (ui, unit, inside) = (page.ui, page.unit, page.panel(area));
        if self.entry.needs_unpacking {
            let style = page.style(17.0, Colour::TEXT).wrap(inside.width);
            page.canvas.clipped(inside).text(inside.min(), ui.say(UNPACK_THIS), &style);
            return;
        }
        let style = TextStyle::new(page.length(24.0, 19.0), Colour::TEXT).bold().wrap(inside.width);
        let title = self.entry.source.translate(page.ui.locale(), &self.entry.title);
        let title = page.canvas.clipped(inside).text(inside.min(), title, &style);
        let below = inside.min() + vec2(0.0, title.y.min(inside.height / 3.0) + 6.0 * unit);
        let best = records.and_then(|records| records.best(&self.entry.id));
        let (caption, colour) = match best {
            Some(_) => (Msg("missions-best-result"), Colour::AMBER),
            None => (Msg("missions-not-completed"), Colour::MUTED),
        };
        if records.is_some() {
            page.canvas.text(below, ui.say(caption), &page.style(17.0, colour));
        }
        let (mut top, step) = (below.y + 24.0 * unit, page.length(32.0, 26.0));
        for (level, record) in records.into_iter().flat_map(|records| records.of(&self.entry.id).rev()) {
            if top + step > area.bottom() {
                break;
            }
            let (style, middle) = (page.style(17.0, Colour::TEXT).middle(), top + step / 2.0);
            page.canvas.text(vec2(inside.x, middle), ui.say(level_name(level)), &style);
            let mut x = inside.right() - 3.0 * step;
            page.canvas.text(
                vec2(x - 10.0 * unit, middle),
                &clock_time(record.score.ticks),
                &style.bold().right(),
            );
            for medal in Medal::ALL {
                medal.draw(
                    &mut page.canvas,
                    vec2(x + step / 2.0, middle),
                    0.42 * step,
                    record.medals.contains(&medal),
                );
                x += step;
            }
            top += step;
        }
        top += 14.0 * unit;

        let height = (inside.bottom() - top).min(inside.width / PICTURE_ASPECT);
        if let Some(picture) = self.picture.as_ref().filter(|_| height >= MIN_PICTURE_HEIGHT * unit) {
            let middle = vec2(inside.centre().x, top + height / 2.0);
            let frame = Area::around(middle, vec2(height * PICTURE_ASPECT, height)).snapped();
            page.canvas.picture(picture, frame, Colour::WHITE);
            page.canvas.outline(frame, 1.0, Colour::WHITE.alpha(0.25));
        }
    }
}
