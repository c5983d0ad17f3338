//! What the play screen asks of whatever owns the world.

use std::sync::Arc;

use glam::Vec3;
use oxops_config::Config;
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_net::Kill;
use oxops_sim::{PlayerId, PlayerInput, World};
use oxops_view::{Area, Renderer, View};

use super::signs::Ping;
use crate::console::Console;
use crate::debug::Debug;
use crate::input::Action;
use crate::ui::Page;
use crate::{Context, Flow, InputMode, Stage, Ui};

/// What has become of a session's world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    /// It has run one tick.
    Tick,
    /// It is another world of the same mission.
    Cut,
    /// It is a world of another mission.
    Mission,
}

/// What a live session has heard, and the play screen shows.
pub(crate) enum News {
    Kill(Kill),
    Ping(Ping),
}

/// Which of the play screen's parts a session wants just now.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Parts {
    /// Whether whoever sits at this machine has a human in the world.
    pub(crate) has_human: bool,
    /// Whether they only look on, and do not even see through a player's eyes.
    pub(crate) is_onlooker: bool,
    /// Whether it goes on while they are in a menu.
    pub(crate) is_live: bool,
    /// Whether a page of its own covers it, behind which it is heard as behind any menu.
    pub(crate) is_in_menu: bool,
    pub(crate) has_hud: bool,
    /// Whether it opens from black, and closes on its verdict.
    pub(crate) has_fades: bool,
    pub(crate) has_console: bool,
    /// Whether the way is for the player to find, so that they get no plan of ours, and no markers.
    pub(crate) is_uncharted: bool,
}

/// A source of ticks: a mission, a roguelike floor, an online game, a replay or a scene behind the menus.
///
/// [`Play`](super::Play) keeps the time, reads the controls, shows and plays the world, and runs the pause menu
/// and the console. A session owns the world, and adds only what is its own.
pub(crate) trait Session {
    /// A word for the log.
    fn name(&self) -> &'static str;

    /// The mission and its world, once there is one.
    fn world(&self) -> Option<(&Arc<Mission>, &World)>;

    fn parts(&self) -> Parts;

    /// How many play it at this screen, each with a view. Seat N has the world's player N.
    fn players(&self) -> usize {
        1
    }

    /// Takes the input for the next tick of a player other than the first, if they are steering.
    fn steer(&mut self, _player: PlayerId, _input: PlayerInput) {}

    /// Whether its plan, objectives, briefing and messages can be looked up just now.
    fn has_overview(&self) -> bool {
        let parts = self.parts();
        self.world().is_some() && !parts.is_uncharted && !parts.is_onlooker
    }

    /// Runs one tick. `input` is the first player's, if they are steering.
    fn tick(&mut self, cx: &mut Context, input: Option<PlayerInput>, debug: &mut Debug) -> Flow;

    /// How the world has changed since this was last asked. After a tick, no answer means [`Change::Tick`].
    fn take_change(&mut self) -> Option<Change> {
        None
    }

    /// The next thing that it has heard. Of a world that runs here, the play screen reads the kills itself.
    fn take_news(&mut self) -> Option<News> {
        None
    }

    /// What a player is called.
    fn name_of(&self, ui: &Ui, player: PlayerId) -> String {
        ui.format(super::party::name_in(self.world().map(|(_, world)| world), player))
    }

    /// Whether the humans that nobody plays are the bots of a battle, which have names.
    fn has_bots(&self) -> bool {
        self.world().is_some_and(|(_, world)| world.battle().is_some())
    }

    /// Points a place out to the team, if it is live.
    fn ping(&mut self, _at: Vec3) {}

    /// How fast its time passes, as a multiple of the usual.
    fn speed(&self) -> f32 {
        1.0
    }

    /// Takes in what has come from elsewhere. It is called in every frame, even under other screens.
    fn poll(&mut self, _cx: &mut Context, _console: &mut Console, _has_menu: bool) -> Flow {
        Flow::Stay
    }

    /// Acts on its own keys. An answer means that they have used up the frame.
    fn handle_keys(&mut self, _cx: &mut Context, _stage: &mut Stage) -> Option<Flow> {
        None
    }

    /// Whether one of those keys is this action's, so that a touch screen has a button for it.
    fn has_use_for(&self, _action: Action) -> bool {
        false
    }

    /// What a dialog of its own wants of the mouse and the keyboard, while one is open.
    fn dialog(&self) -> Option<InputMode> {
        None
    }

    /// Gives that dialog the frame's input.
    fn update_dialog(&mut self, _cx: &mut Context) -> Flow {
        Flow::Stay
    }

    /// The rows of the pause menu, or none if it cannot be opened. The first only closes it.
    fn menu(&self) -> Vec<Msg> {
        Vec::new()
    }

    /// Called as the pause menu opens.
    fn pause(&mut self, _cx: &mut Context) {}

    /// Carries out any other row.
    fn choose(&mut self, _cx: &mut Context, _stage: &mut Stage, _row: usize) -> Flow {
        Flow::Stay
    }

    /// Gives the open console the frame's typing.
    fn update_console(
        &mut self,
        _cx: &mut Context,
        _console: &mut Console,
        _stage: &mut Stage,
        _debug: &mut Debug,
    ) {
    }

    /// Loads what pictures its own pages need, unless it has.
    fn load_pictures(&mut self, _renderer: &mut Renderer) {}

    /// Lets go of them, as the renderer or the mission changes.
    fn drop_pictures(&mut self) {}

    /// Has the last word on the stage and the view, before each view is drawn.
    fn direct(&mut self, _stage: &mut Stage, _view: &mut View) {}

    /// Draws a page that takes the place of the HUD, and says whether there is one.
    fn draw_cover(&mut self, _page: &mut Page) -> bool {
        false
    }

    /// Draws what belongs to the HUD, and so fades with it. The page is that of one view.
    fn draw_hud(&mut self, _page: &mut Page, _config: &Config, _view: &View) {}

    /// Draws what lies over that.
    fn draw_overlay(&mut self, _page: &mut Page, _is_attending: bool) {}

    /// Draws the heading of the pause menu, and gives the room under it.
    fn draw_menu_heading(&self, page: &mut Page) -> Area {
        let locale = page.ui.locale();
        let title = self.world().map_or("", |(mission, _)| mission.title(locale));
        page.heading(locale.say(Msg("play-paused")), title)
    }

    /// Fills the room beside its rows.
    fn draw_beside_menu(&self, _page: &mut Page, _area: Area) {}

    /// Fills the corner that three views leave free.
    fn draw_spare_pane(&self, _page: &mut Page) {}

    /// Whether its mission and its world are all that there is to it, and nothing is lost by going back to others.
    fn can_rewind(&self) -> bool {
        false
    }

    /// Goes on from those of a snapshot, if it can.
    fn rewind(&mut self, _cx: &mut Context, _mission: Arc<Mission>, _world: World) {}

    /// Stores what it would leave behind, but stays ready to go on.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// Stores what it leaves behind.
    fn close(&mut self, _cx: &mut Context) {}
}
