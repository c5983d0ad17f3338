//! A world made visible. The play screen, `oxops shot` and `oxops bench` all draw through a stage.

use std::sync::Arc;

use glam::Vec2;
use oxops_config::{Config, Look};
use oxops_content::Mission;
use oxops_i18n::Locale;
use oxops_port::graphics::GraphicsError;
use oxops_sim::{PlayerId, World};
use oxops_view::{Area, Camera, CameraRig, Canvas, Hud, Renderer, Scene, SceneLoader, View, WidgetScene};

use crate::input::{Action, Controls, PromptSource};
use crate::look::configure_hud;

/// The pictures and models, which load over several frames and are lost with the renderer.
enum Art {
    Absent,
    Loading(Box<SceneLoader>),
    Ready(Box<Scene>, Box<Hud>),
    Failed(GraphicsError),
}

/// The scene, the HUD and the camera of one mission, for the first player. The world is its owner's.
pub struct Stage {
    /// The camera that follows the player.
    pub rig: CameraRig,
    /// Whether the HUD shows the radar.
    pub radar: bool,
    /// What the name of the Use key was last made from.
    use_key: Option<PromptSource>,
    mission: Arc<Mission>,
    art: Art,
    /// Made when plugins first draw, and lost with the art.
    widgets: Option<WidgetScene>,
    /// The camera of the last frame.
    camera: Camera,
}

impl Stage {
    /// A stage that has yet to [load](Self::load).
    pub fn new(mission: Arc<Mission>, world: &World) -> Self {
        let rig = CameraRig::new(world, PlayerId::FIRST);
        let camera = rig.view(world, 1.0, None).camera;
        Self { rig, radar: false, use_key: None, mission, art: Art::Absent, widgets: None, camera }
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

    /// Whether the controls are for the player's human, and neither the AI nor the free camera has taken over.
    pub(crate) fn is_steering(&self, world: &World) -> bool {
        let is_manual = world.player(PlayerId::FIRST).is_some_and(|player| !player.autopilot);
        is_manual && !self.rig.is_free() && self.is_ready()
    }

    /// The scene, once it has loaded.
    pub fn scene(&mut self) -> Option<&mut Scene> {
        match &mut self.art {
            Art::Ready(scene, _) => Some(scene),
            _ => None,
        }
    }

    /// The share that has loaded, or why the rest cannot.
    pub(crate) fn progress(&self) -> Result<f32, &GraphicsError> {
        match &self.art {
            Art::Absent => Ok(0.0),
            Art::Loading(loader) => Ok(loader.progress()),
            Art::Ready(..) => Ok(1.0),
            Art::Failed(error) => Err(error),
        }
    }

    /// Loads pictures and models until they are all there, or `has_time` says no. A failure is given only once.
    pub fn load(
        &mut self,
        renderer: &mut Renderer,
        world: &World,
        has_time: impl FnMut() -> bool,
    ) -> Result<(), GraphicsError> {
        let art = std::mem::replace(&mut self.art, Art::Absent);
        let loaded = self.load_more(art, renderer, world, has_time).map(|art| self.art = art);
        loaded.inspect_err(|error| self.art = Art::Failed(error.clone()))
    }

    fn load_more(
        &self,
        art: Art,
        renderer: &mut Renderer,
        world: &World,
        mut has_time: impl FnMut() -> bool,
    ) -> Result<Art, GraphicsError> {
        let mut loader = match art {
            Art::Absent => Box::new(SceneLoader::new(renderer, &self.mission)?),
            Art::Loading(loader) => loader,
            Art::Ready(..) | Art::Failed(_) => return Ok(art),
        };
        while loader.step(renderer)? {
            if !has_time() {
                return Ok(Art::Loading(loader));
            }
        }
        let hud = Hud::new(renderer, &self.mission);
        Ok(Art::Ready(Box::new(loader.finish(renderer, world)?), Box::new(hud)))
    }

    /// Lets go of the renderer's resources.
    pub(crate) fn unload(&mut self) {
        (self.art, self.use_key, self.widgets) = (Art::Absent, None, None);
    }

    /// Shows the tick that the world has just run.
    pub fn after_tick(&mut self, world: &World) {
        self.rig.tick(world);
        if let Art::Ready(scene, hud) = &mut self.art {
            scene.tick(world);
            hud.tick(world, PlayerId::FIRST);
        }
    }

    /// Cuts to a world of the same mission that did not come by ticks.
    pub(crate) fn cut_to(&mut self, world: &World) {
        let old = std::mem::replace(&mut self.rig, CameraRig::new(world, PlayerId::FIRST));
        self.rig.set_third_person(old.is_third_person());
        if old.is_free() {
            self.rig.set_free_at(self.camera);
        }
        if let Some(scene) = self.scene() {
            scene.reset(world);
        }
    }

    /// The player's view, `blend` of the way through the last tick and turned by `look`.
    pub fn view(&mut self, config: &Config, world: &World, blend: f32, look: Option<Vec2>) -> View<'static> {
        self.rig.fov = config.graphics.fov.to_radians();
        self.rig.show_arms = config.game.show_arms;
        self.rig.shakes = config.comfort.shake && config.graphics.look == Look::Modern;
        self.rig.view(world, blend, look)
    }

    /// Draws the world.
    pub fn draw_scene(&mut self, config: &Config, renderer: &mut Renderer, world: &World, view: &View) {
        self.camera = view.camera;
        if let Some(scene) = self.scene() {
            scene.switches.blood = config.game.blood;
            (scene.switches.flashes, scene.switches.sway) = (config.comfort.flashes, config.comfort.sway);
            scene.draw(renderer, world, view);
        }
    }

    /// Draws the HUD over it.
    pub fn draw_hud(
        &mut self,
        config: &Config,
        locale: Locale,
        renderer: &mut Renderer,
        world: &World,
        view: &View,
    ) {
        if let Art::Ready(scene, hud) = &mut self.art {
            configure_hud(hud, config, locale);
            hud.radar = self.radar;
            hud.draw(renderer, scene, world, view);
        }
    }

    /// The free part of the window above the line of sight, once the HUD is loaded.
    pub(crate) fn headroom(&self, canvas: &Canvas) -> Option<Area> {
        if let Art::Ready(_, hud) = &self.art { Some(hud.headroom(canvas)) } else { None }
    }

    /// Has prompts name the player's own key or button for Use.
    pub(crate) fn follow_controls(&mut self, controls: &Controls) {
        let source = controls.prompt_source(Action::Use);
        if let Art::Ready(_, hud) = &mut self.art
            && self.use_key.replace(source) != Some(source)
        {
            hud.use_key = controls.prompt(Action::Use);
        }
    }

    /// Draws, for somebody who has no HUD, what the mission's logic shows.
    pub(crate) fn draw_show(&mut self, locale: Locale, renderer: &mut Renderer, world: &World, view: &View) {
        if let Art::Ready(scene, hud) = &mut self.art {
            hud.locale = locale;
            hud.draw_show(&mut renderer.canvas(), scene, world, view);
        }
    }

    /// What plugins' widgets see of the frame that is being drawn.
    pub fn widget_scene(&mut self) -> &mut WidgetScene {
        let scene = self.widgets.get_or_insert_with(|| WidgetScene::new(self.mission.layers.clone()));
        scene.camera = self.camera;
        scene
    }

    /// Draws the black from which a mission opens.
    pub(crate) fn draw_fade_in(&self, renderer: &mut Renderer, world: &World, blend: f32) {
        if let Art::Ready(_, hud) = &self.art {
            hud.draw_fade_in(&mut renderer.canvas(), world, blend);
        }
    }

    /// Draws the black into which it closes, under its verdict.
    pub fn draw_ending(&mut self, locale: Locale, renderer: &mut Renderer, world: &World, blend: f32) {
        if let Art::Ready(_, hud) = &mut self.art {
            hud.locale = locale;
            hud.draw_ending(&mut renderer.canvas(), world, blend);
        }
    }
}
