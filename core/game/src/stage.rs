//! A world made visible. The play screen, `oxops shot` and `oxops bench` all draw through a stage.

use std::sync::Arc;

use glam::Vec2;
use oxops_config::{Config, Look};
use oxops_content::Mission;
use oxops_i18n::Locale;
use oxops_port::graphics::GraphicsError;
use oxops_sim::{PlayerId, World};
use oxops_view::{
    Area, Camera, CameraRig, Canvas, Hud, Renderer, Scene, SceneLoader, Surfaces, View, WidgetScene,
};

use crate::input::{Action, Controls, PromptSource};
use crate::look::configure_hud;

/// The pictures and models, which load over several frames and are lost with the renderer.
enum Art {
    Absent,
    Loading(Box<SceneLoader>),
    Ready(Box<Scene>),
    Failed(GraphicsError),
}

/// All that one view has to itself.
pub(crate) struct Viewer {
    /// The camera that follows its player.
    pub(crate) rig: CameraRig,
    /// Loaded and lost with the art.
    hud: Option<Box<Hud>>,
    /// What the names of the keys were last made from.
    keys: Vec<PromptSource>,
    /// The camera of the last frame.
    pub(crate) camera: Camera,
}

impl Viewer {
    fn new(world: &World, player: PlayerId) -> Self {
        let rig = CameraRig::new(world, player);
        Self { camera: rig.view(world, 1.0, None).camera, rig, hud: None, keys: Vec::new() }
    }

    /// Begins to follow a player anew, with the same kind of camera.
    fn cut_to(&mut self, world: &World, player: PlayerId) {
        let old = std::mem::replace(&mut self.rig, CameraRig::new(world, player));
        self.rig.set_third_person(old.is_third_person());
        if old.is_free() {
            self.rig.set_free_at(self.camera);
        }
    }
}

/// The scene of one mission, with a camera and a HUD for each seat. The world is its owner's.
pub struct Stage {
    /// Whether the HUD shows the radar.
    pub radar: bool,
    /// Whether it may add the aids that the settings ask for.
    pub(crate) has_guide: bool,
    /// Whether the top of the view is taken, as by a replay's controls, so that markers are the only aid.
    pub(crate) is_watched: bool,
    /// By seat. There is at least one.
    viewers: Vec<Viewer>,
    mission: Arc<Mission>,
    art: Art,
    /// Made when plugins first draw, and lost with the art.
    widgets: Option<WidgetScene>,
}

impl Stage {
    /// A stage for the first player, which has yet to [load](Self::load).
    pub fn new(mission: Arc<Mission>, world: &World) -> Self {
        Self::for_players(mission, world, 1)
    }

    /// The same with a view for each of the first so many players.
    pub(crate) fn for_players(mission: Arc<Mission>, world: &World, count: usize) -> Self {
        let viewers = (0..count.max(1) as u16).map(|player| Viewer::new(world, PlayerId(player))).collect();
        Self {
            radar: false,
            has_guide: true,
            is_watched: false,
            viewers,
            mission,
            art: Art::Absent,
            widgets: None,
        }
    }

    /// The views, by seat.
    pub(crate) fn viewers(&self) -> &[Viewer] {
        &self.viewers
    }

    pub(crate) fn viewers_mut(&mut self) -> &mut [Viewer] {
        &mut self.viewers
    }

    /// The first seat's camera.
    pub(crate) fn rig(&self) -> &CameraRig {
        &self.viewers[0].rig
    }

    pub(crate) fn rig_mut(&mut self) -> &mut CameraRig {
        &mut self.viewers[0].rig
    }

    /// The seat that a view is for.
    pub(crate) fn seat_of(&self, view: &View) -> usize {
        self.viewers.iter().position(|viewer| viewer.rig.player() == view.player()).unwrap_or(0)
    }

    /// Has the first seat see what another player does.
    pub fn follow(&mut self, world: &World, player: PlayerId) {
        self.viewers[0].cut_to(world, player);
    }

    /// The scene and the HUD of a seat, once they have loaded.
    fn scene_and_hud(&mut self, seat: usize) -> Option<(&mut Scene, &mut Hud)> {
        let Art::Ready(scene) = &mut self.art else { return None };
        Some((scene, self.viewers[seat].hud.as_mut()?))
    }

    /// The mission.
    pub(crate) fn mission(&self) -> &Arc<Mission> {
        &self.mission
    }

    /// The first seat's camera in the last frame.
    pub(crate) fn camera(&self) -> Camera {
        self.viewers[0].camera
    }

    /// Whether it has loaded. Until then the world should wait.
    pub(crate) fn is_ready(&self) -> bool {
        matches!(self.art, Art::Ready(..))
    }

    /// Whether the controls of a seat are for its human, and neither the AI nor the free camera has taken over.
    pub(crate) fn is_steering(&self, world: &World, seat: usize) -> bool {
        let rig = &self.viewers[seat].rig;
        let is_manual = world.player(rig.player()).is_some_and(|player| !player.autopilot);
        is_manual && !rig.is_free() && self.is_ready()
    }

    /// The scene, once it has loaded.
    pub fn scene(&mut self) -> Option<&mut Scene> {
        match &mut self.art {
            Art::Ready(scene) => Some(scene),
            _ => None,
        }
    }

    /// What the map is made of. A scene that has loaded knows already.
    pub(crate) fn surfaces(&self) -> Surfaces {
        match &self.art {
            Art::Ready(scene) => scene.surfaces().clone(),
            _ => Surfaces::new(&self.mission),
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
        &mut self,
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
        for viewer in &mut self.viewers {
            viewer.hud = Some(Box::new(Hud::new(renderer, &self.mission)));
        }
        Ok(Art::Ready(Box::new(loader.finish(renderer, world)?)))
    }

    /// Lets go of the renderer's resources.
    pub(crate) fn unload(&mut self) {
        (self.art, self.widgets) = (Art::Absent, None);
        self.viewers.iter_mut().for_each(|viewer| (viewer.hud, viewer.keys) = (None, Vec::new()));
    }

    /// Shows the tick that the world has just run.
    pub fn after_tick(&mut self, world: &World) {
        if let Some(scene) = self.scene() {
            scene.tick(world);
        }
        for Viewer { rig, hud, .. } in &mut self.viewers {
            rig.tick(world);
            hud.iter_mut().for_each(|hud| hud.tick(world, rig.player()));
        }
    }

    /// Cuts to a world of the same mission that did not come by ticks.
    pub(crate) fn cut_to(&mut self, world: &World) {
        self.viewers.iter_mut().for_each(|viewer| viewer.cut_to(world, viewer.rig.player()));
        if let Some(scene) = self.scene() {
            scene.reset(world);
        }
    }

    /// The first seat's view, `blend` of the way through the last tick and turned by `look`.
    pub fn view(&mut self, config: &Config, world: &World, blend: f32, look: Option<Vec2>) -> View<'static> {
        self.view_of(0, config, world, blend, look)
    }

    /// The same for any seat.
    pub(crate) fn view_of(
        &mut self,
        seat: usize,
        config: &Config,
        world: &World,
        blend: f32,
        look: Option<Vec2>,
    ) -> View<'static> {
        let rig = &mut self.viewers[seat].rig;
        rig.fov = config.graphics.fov.to_radians();
        rig.show_arms = config.game.show_arms;
        rig.shakes = config.comfort.shake && config.graphics.look == Look::Modern;
        rig.view(world, blend, look)
    }

    /// Draws the world.
    pub fn draw_scene(&mut self, config: &Config, renderer: &mut Renderer, world: &World, view: &View) {
        let seat = self.seat_of(view);
        self.viewers[seat].camera = view.camera;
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
        let (&Self { radar, has_guide, is_watched, .. }, seat) = (&*self, self.seat_of(view));
        // A picture that a command takes has no player, and names the keys of the settings.
        if self.viewers[seat].keys.is_empty() && self.is_ready() {
            self.follow_controls(seat, &Controls::new(config));
        }
        if let Some((scene, hud)) = self.scene_and_hud(seat) {
            configure_hud(hud, config, locale);
            hud.aids.objectives &= has_guide && !is_watched;
            hud.aids.markers &= has_guide;
            hud.aids.compass &= has_guide && !is_watched;
            hud.radar = radar;
            hud.draw(renderer, scene, world, view);
        }
    }

    /// The free part of a view above the line of sight, once the HUD is loaded.
    pub(crate) fn headroom(&self, canvas: &Canvas) -> Option<Area> {
        self.viewers[0].hud.as_ref().map(|hud| hud.headroom(canvas))
    }

    /// Where a seat's HUD has drawn its gauges.
    pub(crate) fn gauges(&self, seat: usize) -> Option<Area> {
        self.viewers[seat].hud.as_ref()?.gauges()
    }

    /// Has a seat's prompts and texts name its own keys or buttons.
    pub(crate) fn follow_controls(&mut self, seat: usize, controls: &Controls) {
        let sources = || Action::all().map(|action| controls.prompt_source(action));
        let viewer = &mut self.viewers[seat];
        if let Some(hud) = &mut viewer.hud
            && !sources().eq(viewer.keys.iter().copied())
        {
            (hud.keys, viewer.keys) = (controls.key_names(), sources().collect());
        }
    }

    /// Draws, for somebody who has no HUD, what the mission's logic shows.
    pub(crate) fn draw_show(&mut self, locale: Locale, renderer: &mut Renderer, world: &World, view: &View) {
        if let Some((scene, hud)) = self.scene_and_hud(self.seat_of(view)) {
            hud.locale = locale;
            hud.draw_show(&mut renderer.canvas(), scene, world, view);
        }
    }

    /// What plugins' widgets see of the view that is being drawn.
    pub fn widget_scene(&mut self, view: &View) -> &mut WidgetScene {
        let scene = self.widgets.get_or_insert_with(|| WidgetScene::new(self.mission.layers.clone()));
        scene.camera = view.camera;
        scene
    }

    /// Draws the black from which a mission opens.
    pub(crate) fn draw_fade_in(&mut self, renderer: &mut Renderer, world: &World, view: &View) {
        if let Some((_, hud)) = self.scene_and_hud(self.seat_of(view)) {
            hud.draw_fade_in(&mut renderer.canvas(), world, view.blend);
        }
    }

    /// Draws the black into which it closes, under its verdict.
    pub fn draw_ending(&mut self, locale: Locale, renderer: &mut Renderer, world: &World, view: &View) {
        if let Some((_, hud)) = self.scene_and_hud(self.seat_of(view)) {
            hud.locale = locale;
            hud.draw_ending(&mut renderer.canvas(), world, view.player(), view.blend);
        }
    }
}
