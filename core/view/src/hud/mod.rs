//! What is drawn over the world in a mission.
//!
//! It has two looks: our own, and that of X Operations when the picture font comes from a game folder or a mod.
//! Both grow with the window.

mod classic;
mod crosshair;
mod feedback;
mod guide;
mod keys;
mod modern;
mod radar;
mod readout;
mod show;
mod showcase;
mod sights;

use glam::vec2;
use oxops_content::{LayerKind, Layers, Mission, Source};
use oxops_i18n::{Locale, Msg};
use oxops_sim::show::Holder;
use oxops_sim::{PlayerId, Status, World};

pub use self::crosshair::Crosshair;
use self::feedback::Feedback;
pub use self::guide::{Guide, Mark, ObjectiveLine};
pub use self::keys::KeyNames;
use self::radar::Radar;
use self::readout::Readout;
pub use self::show::{draw_progress_sign, draw_sign};
use crate::{Area, Canvas, Colour, Look, Renderer, Scene, Sight, Texture, View};

const PICTURE_FONT: &str = "data/char.dds";
const SCOPE_MASK: &str = "data/scope.dds";

/// The share of the window, from its top, that is above the heads of those on the player's level.
const HEADROOM: f32 = 0.42;

const FADE_IN_TICKS: f32 = 66.0;
const FADE_OUT_TICKS: f32 = 116.0;
/// The ending's text fades in over this many ticks, and out over as many from [`VERDICT_LEAVES`].
const VERDICT_FADE: f32 = 33.0;
const VERDICT_LEAVES: f32 = 100.0;

/// How much of the panels is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HudMode {
    /// Health, ammunition and both weapons.
    #[default]
    Full,
    /// The weapon's name, and a border in the colour of the player's health.
    Simple,
    /// No panels. Sights and messages stay.
    Hidden,
}

/// What the HUD adds to a mission by itself. By default it adds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// The objectives and the clock that are worked out from its events.
    pub objectives: bool,
    /// Markers for those, and over allies.
    pub markers: bool,
    /// Leaves out even the markers that its logic shows.
    pub hides_markers: bool,
    /// The compass.
    pub compass: bool,
}

/// The last time that the player was hit.
#[derive(Clone, Copy, Debug)]
struct Hit {
    tick: u32,
    /// Even if frames are skipped, one of them shows the flash.
    was_drawn: bool,
}

/// The heads-up display of one mission.
pub struct Hud {
    /// How much of the panels is shown.
    pub mode: HudMode,
    /// Whether the radar is shown.
    pub radar: bool,
    /// How the crosshair looks.
    pub crosshair: Crosshair,
    /// Whether messages are always at the top of the window.
    pub subtitles_on_top: bool,
    /// The language of its words. The classic look has only English letters, and keeps its own.
    pub locale: Locale,
    /// The player's keys, as prompts and texts name them.
    pub keys: KeyNames,
    /// What it adds to the mission.
    pub aids: Aids,
    /// Made when there is first a world to draw.
    guide: Option<Guide>,
    /// The tick that it is up to date with, until the next has run.
    guided: Option<u32>,
    source: Source,
    messages: Vec<String>,
    /// Present in the classic look.
    font: Option<Texture>,
    scope_mask: Option<Texture>,
    hit: Option<Hit>,
    feedback: Feedback,
    plan: Radar,
    gauges: Option<Area>,
}

impl Renderer {
    /// Loads the picture font that stands in on a system without any font.
    pub fn load_fallback_font(&mut self, layers: &Layers) {
        if let Some(font) = self.load_picture(layers, PICTURE_FONT) {
            self.text.set_fallback(font);
        }
    }
}

/// How many pixels stand for one of the classic 640 by 480.
fn scale(screen: Area) -> f32 {
    (screen.height / 480.0).min(screen.width / 640.0)
}

/// The ticks since the mission began, at the moment that a frame shows.
fn clock(world: &World, blend: f32) -> f32 {
    world.tick() as f32 - (1.0 - blend)
}

impl Hud {
    /// Loads its pictures and takes the mission's messages.
    pub fn new(renderer: &mut Renderer, mission: &Mission) -> Self {
        let layers = &mission.layers;
        let is_classic = layers.layer_of(PICTURE_FONT).is_some_and(|layer| layer != LayerKind::Free);
        Self {
            mode: HudMode::default(),
            radar: false,
            crosshair: Crosshair::default(),
            subtitles_on_top: false,
            locale: Locale::default(),
            keys: KeyNames::default(),
            aids: Aids::default(),
            guide: None,
            guided: None,
            source: mission.source,
            messages: mission.messages.clone(),
            font: is_classic.then(|| renderer.load_picture(layers, PICTURE_FONT)).flatten(),
            scope_mask: renderer.load_picture(layers, SCOPE_MASK),
            hit: None,
            feedback: Feedback::default(),
            plan: Radar::default(),
            gauges: None,
        }
    }

    /// Takes note of the tick that the world has just run. Call it after every step, drawn or not.
    pub fn tick(&mut self, world: &World, player: PlayerId) {
        self.guided = None;
        self.feedback.tick(world, player);
        self.hit = match world.player(player) {
            Some(player) if player.hurt => Some(Hit { tick: world.tick(), was_drawn: false }),
            _ => self.hit.filter(|hit| hit.tick < world.tick()),
        };
    }

    /// Draws everything but the fades, over the whole frame, for the view's player.
    pub fn draw(&mut self, renderer: &mut Renderer, scene: &Scene, world: &World, view: &View) {
        self.spell_message(world);
        if !view.is_cut_scene(world) {
            self.draw_instruments(renderer, scene, world, view);
        }
        self.draw_show(&mut renderer.canvas(), scene, world, view);
    }

    fn draw_instruments(&mut self, renderer: &mut Renderer, scene: &Scene, world: &World, view: &View) {
        let Some(readout) = Readout::new(world, view) else { return };
        let (canvas, look) = (&mut renderer.canvas(), scene.switches.look);
        let is_original = look == Look::Classic && self.font.is_some();
        if view.sight != Sight::Free && scene.switches.flashes {
            self.flash(canvas, &readout, is_original);
        }
        if readout.is_zoomed() {
            sights::scope(canvas, self.scope_mask.as_ref(), readout.zoom.reticle);
        }
        if scene.switches.blindfold && view.sight != Sight::Free && readout.human.is_alive() {
            sights::blindfold(canvas, world.map(), &view.camera, readout.zoom.fov.to_radians());
        }
        match (self.mode, &self.font) {
            (HudMode::Full, Some(font)) => classic::full_panels(canvas, font, &readout),
            (HudMode::Full, None) => modern::full_panels(canvas, &readout, self.locale),
            (HudMode::Simple, Some(font)) => classic::simple_panel(canvas, font, &readout),
            (HudMode::Simple, None) => modern::simple_panel(canvas, &readout, self.locale),
            (HudMode::Hidden, _) => {}
        }
        if self.radar {
            self.plan.draw(canvas, &readout, self.font.is_some(), look);
        }
        self.notices(canvas, &readout);
        if readout.has_crosshair() {
            self.crosshair.draw(canvas, readout.spread(), self.font.as_ref(), look);
        }
        // Without its flash, the original would not tell of a hit at all.
        if view.sight != Sight::Free && !(is_original && scene.switches.flashes) {
            self.feedback.draw_bearings(canvas, &readout);
        }
        if view.sight != Sight::Free && look == Look::Modern {
            self.feedback.draw_confirmation(canvas, &readout);
        }
        if self.mode == HudMode::Full {
            showcase::draw(renderer, &scene.art, &readout, self.font.is_some());
        }
    }

    fn flash(&mut self, canvas: &mut Canvas, readout: &Readout, is_original: bool) {
        let Some(hit) = &mut self.hit else { return };
        let is_fresh = !std::mem::replace(&mut hit.was_drawn, true) || hit.tick == readout.world.tick();
        if !is_original {
            let age = if is_fresh { 0.0 } else { readout.clock - hit.tick as f32 };
            modern::wound(canvas, age);
        } else if is_fresh {
            canvas.fill(canvas.area(), Colour::rgb(1.0, 0.0, 0.0).alpha(0.5));
        }
    }

    fn radar_area(&self, canvas: &Canvas) -> Option<Area> {
        self.radar.then(|| radar::area(canvas, self.font.is_some()))
    }

    /// The part of the window above the line of sight that the radar and a touch screen's row of buttons leave free.
    pub fn headroom(&self, canvas: &Canvas) -> Area {
        let window = canvas.area();
        let right = self.radar_area(canvas).map_or(window.right(), |radar| radar.x);
        Area::between(vec2(0.0, canvas.interface().buttons_height()), vec2(right, window.height * HEADROOM))
    }

    /// Where it last drew scores, clocks, counters and bars, if it drew any.
    pub fn gauges(&self) -> Option<Area> {
        self.gauges
    }

    /// The words of the event message that is up, and their opacity.
    fn message(&self, world: &World) -> Option<(&str, f32)> {
        let message = world.message()?;
        let text = self.messages.get(usize::from(message.number)).filter(|text| !text.is_empty())?;
        Some((self.keys.shown(self.source.translate(self.locale, text)), message.opacity()))
    }

    fn spell_message(&mut self, world: &World) {
        if let Some(text) = world.message().and_then(|message| self.messages.get(usize::from(message.number)))
        {
            self.keys.prepare(self.source.translate(self.locale, text));
        }
    }

    /// Whether event messages are written as in X Operations, and not as subtitles.
    fn has_classic_messages(&self) -> bool {
        self.font.is_some() && !self.subtitles_on_top
    }

    /// A classic event message, and what the hands are busy with.
    fn notices(&self, canvas: &mut Canvas, readout: &Readout) {
        if let Some((text, opacity)) = self.message(readout.world).filter(|_| self.has_classic_messages()) {
            classic::message(&mut canvas.faded(opacity), text);
        }
        match &self.font {
            Some(font) => classic::activity(canvas, font, readout),
            None => modern::activity(canvas, readout, self.locale),
        }
    }

    /// Draws the black from which a mission opens. It belongs over the console.
    pub fn draw_fade_in(&self, canvas: &mut Canvas, world: &World, blend: f32) {
        canvas.fill(canvas.area(), Colour::BLACK.alpha((1.0 - clock(world, blend) / FADE_IN_TICKS).min(1.0)));
    }

    /// Once the mission is decided, draws the black into which it closes and the verdict. It belongs last.
    pub fn draw_ending(&self, canvas: &mut Canvas, world: &World, player: PlayerId, blend: f32) {
        let Some(end) = world.closes_at() else { return };
        let age = (clock(world, blend) - end as f32 + 2.0).max(0.0);
        if clock(world, blend) >= FADE_IN_TICKS {
            canvas.fill(canvas.area(), Colour::BLACK.alpha((age / FADE_OUT_TICKS).min(1.0)));
        }
        let (screen, is_won) = (canvas.area(), world.status_for(player) == Status::Complete);
        let canvas = &mut canvas.faded((age / VERDICT_FADE).min(1.0 - (age - VERDICT_LEAVES) / VERDICT_FADE));
        // A client has no battle, but is shown the teams' scores.
        let is_match =
            world.show().scores().filter(|(holder, _)| matches!(holder, Holder::Team(_))).count() > 1;
        let words = match is_match {
            true => [Msg("hud-defeat"), Msg("hud-victory")],
            false => [Msg("hud-failed"), Msg("hud-complete")],
        };
        let (at, text) =
            (vec2(screen.centre().x, screen.height * 0.4), self.locale.say(words[usize::from(is_won)]));
        match self.font.as_ref().filter(|_| !is_match) {
            Some(font) => classic::verdict(canvas, font, is_won),
            None => modern::verdict(canvas, at, is_won, text),
        }
        self.draw_reason(canvas, world, player);
    }
}
