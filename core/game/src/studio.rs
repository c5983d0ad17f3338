//! Pictures of a world that is not being played.

use std::sync::Arc;

use oxops_config::Config;
use oxops_content::Mission;
use oxops_i18n::Locale;
use oxops_port::graphics::{GraphicsError, Size};
use oxops_sim::World;
use oxops_view::{Camera, Interface, Renderer, View};

use crate::{Extensions, PLAYER, Stage};

/// What a picture shows.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    /// Its width and height.
    pub size: Size,
    /// Where to look from, if not through the player's eyes. There is then no HUD.
    pub camera: Option<Camera>,
    /// Whether to look from behind the player.
    pub third_person: bool,
    /// Whether to draw only the world: no HUD, own weapon, tracers, fade or brightness.
    pub no_hud: bool,
    /// Whether the HUD has the radar.
    pub radar: bool,
}

/// Everything that watches the world.
pub struct Studio {
    /// What draws. Its caller finishes each frame.
    pub renderer: Renderer,
    /// What must be told of each tick.
    pub stage: Stage,
    framing: Framing,
    config: Config,
    /// `None` for a picture without a HUD.
    locale: Option<Locale>,
}

impl Studio {
    /// Loads all that the mission needs.
    pub fn new(
        mut renderer: Renderer,
        mut config: Config,
        framing: Framing,
        mission: Mission,
        world: &World,
    ) -> Result<Self, GraphicsError> {
        let has_hud = !framing.no_hud && framing.camera.is_none();
        config.game.show_arms &= has_hud;
        renderer.set_quality(crate::quality(&config, renderer.info()));
        renderer.set_interface(Interface { scale: config.comfort.interface_scale, ..Interface::default() });
        let locale = has_hud.then(|| {
            renderer.load_fallback_font(&mission.layers);
            crate::locale(&mission.layers, &config)
        });

        let mut stage = Stage::new(Arc::new(mission), world);
        stage.load(&mut renderer, world, || true)?;
        stage.radar = framing.radar;
        if let Some(scene) = stage.scene() {
            (scene.switches.blood, scene.switches.tracers) = (config.game.blood, has_hud);
        }
        if framing.third_person {
            stage.rig_mut().set_third_person(true);
            stage.rig_mut().tick(world);
        }
        Ok(Self { renderer, stage, framing, config, locale })
    }

    /// Finishes the light, which frames would refine a little at a time. Call it after the last tick.
    pub fn settle(&mut self, world: &World) -> Result<(), GraphicsError> {
        self.stage.scene().map_or(Ok(()), |scene| scene.settle(&mut self.renderer, world))
    }

    /// Builds a frame. The fade from black is left out: it would make the picture of tick 0 useless.
    pub fn build_frame(&mut self, world: &World, plugins: &dyn Extensions) {
        let Self { renderer, stage, framing, config, locale } = self;
        let view = framing.camera.map_or_else(|| stage.view(config, world, 1.0, None), View::new);
        renderer.begin(framing.size);
        stage.draw_scene(config, renderer, world, &view);
        if let Some(locale) = *locale {
            stage.draw_hud(config, locale, renderer, world, &view);
            plugins.draw_hud(&mut renderer.canvas(), stage.widget_scene(&view), world, PLAYER);
            stage.draw_ending(locale, renderer, world, &view);
            renderer.canvas().brighten(config.graphics.brightness.into());
        }
    }
}
