//! A world made visible and audible. Every mode that shows a world has a stage; the world is the mode's own.

use std::sync::Arc;
use std::time::Duration;

use glam::{Vec2, vec2};
use oxops_config::HudMode;
use oxops_content::Mission;
use oxops_port::graphics::GraphicsError;
use oxops_sim::{Play, PlayerId, World};
use oxops_view::sound::Listener;
use oxops_view::{Camera, CameraRig, Colour, FreeFlight, Hud, Renderer, Scene, SceneLoader, View};

use crate::Context;
use crate::input::Action;
use crate::screens::draw_progress;
use crate::ui::Page;

/// How long one frame may spend on loading pictures and models.
const LOADING_SLICE: Duration = Duration::from_millis(40);

/// The pictures and models, which load over several frames and are lost with the renderer.
enum Art {
    Absent,
    Loading(Box<SceneLoader>),
    Ready(Box<Scene>, Box<Hud>),
    Failed(GraphicsError),
}

/// The scene, the HUD, the sounds and the camera of one mission.
pub(crate) struct Stage {
    /// The camera that follows the player.
    pub(crate) rig: CameraRig,
    /// Whether the HUD shows the radar.
    pub(crate) radar: bool,
    mission: Arc<Mission>,
    player: Option<PlayerId>,
    art: Art,
    /// Whether the game's sounds are this mission's.
    has_sounds: bool,
    /// The camera of the last frame, which is also the ear.
    camera: Camera,
}

impl Stage {
    /// A stage for a player, or for an onlooker. It loads as it is [drawn](Self::draw_scene).
    pub(crate) fn new(mission: Arc<Mission>, world: &World, player: Option<PlayerId>) -> Self {
        let rig = CameraRig::new(world, player.unwrap_or(PlayerId::FIRST));
        let camera = rig.view(world, 1.0, None).camera;
        Self { rig, radar: false, mission, player, art: Art::Absent, has_sounds: false, camera }
    }

    /// The mission.
    pub(crate) fn mission(&self) -> &Arc<Mission> {
        &self.mission
    }

    /// The camera of the last frame.
    pub(crate) fn camera(&self) -> Camera {
        self.camera
    }

    /// Whether it has loaded. Until then the world should wait.
    pub(crate) fn is_ready(&self) -> bool {
        matches!(self.art, Art::Ready(..))
    }

    /// The scene, once it has loaded.
    pub(crate) fn scene(&mut self) -> Option<&mut Scene> {
        match &mut self.art {
            Art::Ready(scene, _) => Some(scene),
            _ => None,
        }
    }

    /// Shows and plays the tick that the world has just run.
    pub(crate) fn after_tick(&mut self, cx: &mut Context, world: &World) {
        self.rig.tick(world);
        if let Art::Ready(scene, hud) = &mut self.art {
            scene.tick(world);
            hud.tick(world, self.player.unwrap_or(PlayerId::FIRST));
        }
        if !std::mem::replace(&mut self.has_sounds, true) {
            cx.sounds.load(&mut *cx.audio, &self.mission);
        }
        cx.sounds.tick(&mut *cx.audio, world, self.listener());
        // What is missing from a scene behind the menus is no concern of the player's.
        if !matches!(world.play(), Play::Opening | Play::Menu) {
            cx.show_warnings(&self.mission.layers.take_warnings());
        }
    }

    /// Turns the sounds that are playing with the view. Call it once a frame.
    pub(crate) fn turn_sounds(&self, cx: &mut Context) {
        cx.sounds.turn(&mut *cx.audio, self.listener());
    }

    fn listener(&self) -> Listener {
        Listener { position: self.camera.position, yaw: self.camera.yaw, player: self.player }
    }

    /// Cuts to a world of the same mission that did not come by ticks.
    pub(crate) fn cut_to(&mut self, cx: &mut Context, world: &World) {
        let old =
            std::mem::replace(&mut self.rig, CameraRig::new(world, self.player.unwrap_or(PlayerId::FIRST)));
        self.rig.set_third_person(old.is_third_person());
        if old.is_free() {
            self.rig.set_free_at(self.camera);
        }
        if let Some(scene) = self.scene() {
            scene.reset(world);
        }
        cx.sounds.stop(&mut *cx.audio);
    }

    /// Lets go of the renderer's and the sound device's resources. They load again when next needed.
    pub(crate) fn release(&mut self, cx: &mut Context) {
        self.art = Art::Absent;
        if std::mem::take(&mut self.has_sounds) {
            cx.sounds.stop(&mut *cx.audio);
        }
    }

    /// Acts on the keys that change the view but not the world.
    pub(crate) fn handle_view_keys(&mut self, cx: &mut Context) {
        let ticks = cx.frame_time.div_duration_f32(oxops_sim::TICK);
        let axis = |less, more| cx.controls.axis(less, more);
        self.rig.orbit(
            vec2(axis(Action::OrbitRight, Action::OrbitLeft), axis(Action::OrbitUp, Action::OrbitDown))
                * ticks,
        );
        if cx.controls.pressed(Action::ThirdPerson) {
            self.rig.set_third_person(!self.rig.is_third_person());
        }
        if cx.controls.pressed(Action::ShowArms) {
            cx.change_setting("game.show_arms", !cx.config().game.show_arms);
        }
        if cx.controls.pressed(Action::Hud) {
            let next = match cx.config().game.hud {
                HudMode::Full => "simple",
                HudMode::Simple => "none",
                HudMode::None => "full",
            };
            cx.change_setting("game.hud", next);
        }
    }

    /// Takes the player's controls, which the world then does not get, for the free camera if it is on.
    pub(crate) fn fly(&mut self, cx: &mut Context) {
        let ticks = cx.frame_time.div_duration_f32(oxops_sim::TICK);
        let controls = &mut cx.controls;
        let keys =
            vec2(controls.axis(Action::Left, Action::Right), controls.axis(Action::Back, Action::Forward));
        let stick = (keys + controls.move_stick()).clamp(Vec2::NEG_ONE, Vec2::ONE);
        let fast = controls.held(Action::Fire);
        self.rig.fly(FreeFlight { look: controls.take_free_look(ticks), stick, fast }, ticks);
    }

    /// The player's view, `blend` of the way through the last tick and turned by `look`.
    pub(crate) fn view(
        &mut self,
        cx: &Context,
        world: &World,
        blend: f32,
        look: Option<Vec2>,
    ) -> View<'static> {
        self.rig.fov = cx.config().graphics.fov.to_radians();
        self.rig.show_arms = cx.config().game.show_arms;
        self.rig.view(world, blend, look)
    }

    /// Draws the world, or loads some more of it.
    pub(crate) fn draw_scene(&mut self, cx: &Context, renderer: &mut Renderer, world: &World, view: &View) {
        self.camera = view.camera;
        if !self.is_ready() {
            let art = std::mem::replace(&mut self.art, Art::Absent);
            self.art = self.load(art, cx, renderer, world).unwrap_or_else(|error| {
                tracing::error!("{error}");
                Art::Failed(error)
            });
        }
        if let Some(scene) = self.scene() {
            scene.switches.blood = cx.config().game.blood;
            scene.draw(renderer, world, view);
        }
    }

    fn load(
        &self,
        art: Art,
        cx: &Context,
        renderer: &mut Renderer,
        world: &World,
    ) -> Result<Art, GraphicsError> {
        let mut loader = match art {
            Art::Absent => Box::new(SceneLoader::new(renderer, &self.mission)?),
            Art::Loading(loader) => loader,
            Art::Ready(..) | Art::Failed(_) => return Ok(art),
        };
        let deadline = cx.clock.now() + LOADING_SLICE;
        while loader.step(renderer)? {
            if cx.clock.now() > deadline {
                return Ok(Art::Loading(loader));
            }
        }
        let hud = Hud::new(renderer, &self.mission);
        Ok(Art::Ready(Box::new(loader.finish(renderer, world)?), Box::new(hud)))
    }

    /// Draws the black from which a mission opens, and into which it closes under its verdict.
    pub(crate) fn draw_fades(&self, renderer: &mut Renderer, world: &World, blend: f32) {
        if let Art::Ready(_, hud) = &self.art {
            hud.draw_fade_in(&mut renderer.canvas(), world, blend);
            hud.draw_ending(&mut renderer.canvas(), world, blend);
        }
    }

    /// Draws the HUD over the scene or, while there is no scene, how its loading goes.
    pub(crate) fn draw_hud(&mut self, cx: &Context, renderer: &mut Renderer, world: &World, view: &View) {
        match &mut self.art {
            Art::Ready(scene, hud) => {
                crate::configure_hud(hud, cx.config(), cx.locale());
                hud.radar = self.radar;
                hud.draw(renderer, scene, world, view);
                if let Some(player) = self.player {
                    cx.extensions.draw_hud(&mut renderer.canvas(), world, player);
                }
            }
            Art::Loading(loader) => {
                draw_progress(
                    &mut Page::new(cx, renderer),
                    self.mission.title(cx.locale()),
                    loader.progress(),
                );
            }
            Art::Failed(error) => {
                let mut page = Page::new(cx, renderer);
                let style = page.style(20.0, Colour::TEXT).centre().middle().wrap(page.frame().width);
                page.canvas.text(page.frame().centre(), &error.to_string(), &style);
            }
            Art::Absent => {}
        }
    }
}
