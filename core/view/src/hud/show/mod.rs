//! What a mission's logic shows, and what the [`Guide`] adds to that.
//!
//! Lengths are those of [`modern`]. Authors' texts are only ever typeset, and each list has a greatest length.

mod allies;
mod cinema;
mod compass;
mod gauges;
mod markers;
mod objectives;
mod subtitles;
mod words;

use glam::Vec2;
use oxops_i18n::Locale;
use oxops_sim::show::{Element, Entry, Kind, Spot};
use oxops_sim::{PlayerId, World};

pub use self::markers::draw_sign;
pub use self::objectives::draw_progress_sign;
use self::subtitles::Lanes;
use super::{Aids, Guide, Hud, HudMode, KeyNames, Mark, classic, modern};
use crate::rig::cut_scene;
use crate::{Area, Canvas, Colour, Scene, Symbol, TextStyle, View};

const MARGIN: f32 = 24.0;
const GAP: f32 = 6.0;
/// The least width of the room for texts at the top.
const NARROWEST: f32 = 320.0;
const ROUNDING: f32 = 8.0;
/// The ticks in which something comes into view, or goes.
const FADE_TICKS: f32 = 8.0;

/// One player's entries at the moment that a frame shows.
struct Sheet<'a> {
    world: &'a World,
    player: PlayerId,
    now: u32,
    blend: f32,
    window: Area,
    unit: f32,
    locale: Locale,
    /// The name of the key or button for Use.
    key: &'a str,
    keys: &'a KeyNames,
    guide: &'a Guide,
    aids: Aids,
}

impl<'a> Sheet<'a> {
    fn all(&self, kind: Kind) -> impl Iterator<Item = &'a Entry> + Clone + use<'a> {
        self.world.shown_as(self.player, kind)
    }

    /// An author's text. Those of our own missions and modes are translated, on whatever map.
    fn words(&self, text: &'a str) -> &'a str {
        self.keys.shown(self.locale.translate(text).trim())
    }

    fn marks(&self) -> impl Iterator<Item = Mark<'a>> + Clone + use<'a> {
        let Aids { markers, hides_markers, .. } = self.aids;
        self.guide.marks(self.world, self.player, self.locale, markers).filter(move |_| !hides_markers)
    }

    fn age(&self, entry: &Entry) -> f32 {
        entry.age(self.now, self.blend)
    }

    /// The ticks until a tick.
    fn until(&self, tick: u32) -> f32 {
        (tick.wrapping_sub(self.now).cast_signed() as f32 + 1.0 - self.blend).max(0.0)
    }

    fn style(&self, size: f32, colour: Colour) -> TextStyle {
        TextStyle::new(size * self.unit, colour)
    }

    fn label(&self, colour: Colour) -> TextStyle {
        self.style(14.0, colour).bold().spaced(0.04)
    }

    fn panel(&self, canvas: &mut Canvas, area: Area) {
        canvas.rounded(area.snapped(), ROUNDING * self.unit, Colour::PANEL);
    }

    /// A bar of which the first `share` is lit.
    fn bar(&self, canvas: &mut Canvas, area: Area, share: f32) {
        let area = area.snapped();
        canvas.fill(area, Colour::WHITE.alpha(0.18));
        canvas.fill(Area { width: area.width * share, ..area }, Colour::AMBER);
    }

    /// The size of the picture of the Use key.
    fn key_size(&self, canvas: &mut Canvas) -> Vec2 {
        let width = canvas.measure(self.key, &self.style(17.0, Colour::BLACK).bold()).x + 14.0 * self.unit;
        Vec2::new(width, 0.0).max(Vec2::splat(28.0 * self.unit))
    }

    fn draw_key(&self, canvas: &mut Canvas, centre: Vec2) {
        let area = Area::around(centre, self.key_size(canvas)).snapped();
        if self.key.starts_with(|it| Symbol::of(it).is_some()) {
            let style = TextStyle::new(Symbol::text_size(area.height), Colour::TEXT).centre().middle();
            canvas.text(area.centre(), self.key, &style.shadow());
            return;
        }
        canvas.rounded(area, 5.0 * self.unit, Colour::TEXT);
        canvas.text(
            area.centre(),
            self.key,
            &self.style(17.0, Colour::hex(0x0D1117)).bold().centre().middle(),
        );
    }
}

/// The last `most` of a list.
fn last<T>(list: impl Iterator<Item = T> + Clone, most: usize) -> impl Iterator<Item = T> + Clone {
    let surplus = list.clone().count().saturating_sub(most);
    list.skip(surplus)
}

impl Hud {
    fn sheet<'a>(
        &'a self,
        canvas: &Canvas,
        world: &'a World,
        player: PlayerId,
        blend: f32,
    ) -> Option<Sheet<'a>> {
        let (window, now, locale, unit) =
            (canvas.area(), world.show_tick(), self.locale, modern::unit(canvas));
        let (keys, key, guide) = (&self.keys, self.keys.of("use").unwrap_or("F"), self.guide.as_ref()?);
        Some(Sheet { world, player, now, blend, window, unit, locale, key, keys, guide, aids: self.aids })
    }

    /// Brings the guide up to date if an aid needs it, and names the keys in what a player is shown.
    fn prepare(&mut self, world: &World, player: PlayerId) {
        let (guide, now) = (self.guide.get_or_insert_with(|| Guide::new(world)), world.show_tick());
        if (self.aids.objectives || self.aids.markers) && self.guided.replace(now) != Some(now) {
            guide.update(world);
        }
        self.spell_message(world);
        for entry in world.shown_to(player) {
            let shots = if let Element::Scene(scene) = &entry.element { &scene.shots[..] } else { &[] };
            for text in
                shots.iter().map(|shot| &shot.caption).chain([&entry.text]).filter(|it| it.contains('['))
            {
                self.keys.prepare(self.locale.translate(text).trim());
            }
        }
    }

    /// Draws subtitles, and what logic shows to the view's player. It belongs over the rest of the HUD, and is for
    /// spectators too.
    pub fn draw_show(&mut self, canvas: &mut Canvas, scene: &Scene, world: &World, view: &View) {
        self.gauges = None;
        let Some(player) = view.player else { return };
        self.prepare(world, player);
        let message = self.message(world).filter(|_| !self.has_classic_messages());
        let is_blank = message.is_none() && world.show().entries().is_empty() && self.aids == Aids::default();
        let Some(sheet) = &self.sheet(canvas, world, player, view.blend).filter(|_| !is_blank) else {
            return;
        };
        let film = cut_scene::playing(world, view);
        let mut room = sheet.window.inset(MARGIN * sheet.unit);
        let mut low = match self.font {
            Some(_) => [None, Some(Area { height: classic::message_line(sheet.window).y - room.y, ..room })],
            None => modern::subtitle_lanes(canvas).map(Some),
        };
        let floor = low[1].unwrap_or(room).bottom();
        if canvas.interface().has_thumbs {
            low = [None; 2];
        }
        let mut taken = None;
        if film.is_some() {
            room = cinema::picture(sheet).inset(GAP * sheet.unit);
            low = [Some(room), None];
        } else {
            let list = objectives::draw(canvas, sheet, room.min(), self.mode == HudMode::Full);
            let radar = self.radar_area(canvas);
            let left = list.map_or(room.x, |list| list.right() + 2.0 * GAP * sheet.unit);
            let right = radar.map_or(room.right(), |radar| radar.x - 2.0 * GAP * sheet.unit);
            // In a narrow window, words matter more than what they cover.
            let right = right.max(left + NARROWEST * sheet.unit).min(room.right());
            let top = room.y.max(canvas.interface().buttons_height());
            let below = |top| Area::between(Vec2::new(left, top), Vec2::new(right, floor));
            let has_compass = self.aids.compass && self.mode != HudMode::Hidden;
            let top = if has_compass { compass::draw(canvas, sheet, &view.camera, below(top)) } else { top };
            taken = gauges::draw(canvas, sheet, below(top));
            let top = taken.map_or(top, Area::bottom);
            if self.mode != HudMode::Hidden {
                if self.aids.markers {
                    allies::draw(canvas, sheet, scene, &view.camera);
                }
                markers::draw(canvas, sheet, scene, &view.camera, top, [list, radar]);
            }
            room = below(top);
        }
        cinema::draw_fade(canvas, sheet);
        if let Some(film) = film {
            cinema::draw(canvas, sheet, film);
        }
        let high = Area { y: words::draw_texts(canvas, sheet, room), ..room };
        let lanes = Lanes { low: if self.subtitles_on_top { [None; 2] } else { low }, high };
        let texts = words::texts(sheet, Spot::Bottom).chain(message.filter(|_| film.is_none()));
        let top = subtitles::draw(canvas, sheet, lanes, texts);
        if film.is_none() {
            let bottom =
                if top > sheet.window.centre().y { floor.min(top - GAP * sheet.unit) } else { floor };
            words::draw_prompts(canvas, sheet, bottom);
        }
        self.gauges = taken;
    }

    /// Draws, under the verdict, the reason that logic has given for it.
    pub(super) fn draw_reason(&self, canvas: &mut Canvas, world: &World, player: PlayerId) {
        let Some(reason) = world.newest(player, Kind::Reason) else { return };
        let Some(sheet) = self.sheet(canvas, world, player, 1.0) else { return };
        let at = Vec2::new(sheet.window.centre().x, sheet.window.height * 0.4 + 62.0 * sheet.unit);
        let style = sheet.style(24.0, Colour::TEXT).centre().wrap(sheet.window.width * 0.8).shadow();
        canvas.text(at, sheet.words(&reason.text), &style);
    }
}
