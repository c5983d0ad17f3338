//! Every setting, declared once. From its line follow its field of [`Config`], its default, the check of its
//! value, its entries in `config.toml` and in the manual, and its row in the options.
//!
//! ```text
//! /// What it does, for the manual.
//! name: TYPE = DEFAULT, KIND => TAB, SCALE;
//! ```
//!
//! The default is written as TOML. The [`Kind`] is needed only where the type allows too much. A setting with
//! a [`Tab`] has a row there, in the order of this file, and needs two messages in `languages/*/settings.ftl`:
//! `setting-TABLE-NAME` and `setting-TABLE-NAME-help`. The [`Scale`] says how that row steps.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::definitions::Kind::{Backend, Choice, Language, ListOf, Mode, Range, Steps};
use crate::definitions::Scale::{Among, Percent, Step, Words};
use crate::definitions::{Definition, Kind, Row, Scale, Setting, Tab};
use crate::macros::{choices, settings};

const SKILLS: &[&str] = &["recruit", "regular", "veteran", "elite"];
const LOADOUTS: &[&str] = &["own", "mixed", "rifles", "smgs", "snipers", "heavy", "pistols"];

choices! {
    /// `graphics.look`
    Look { Modern, Classic }
    /// `graphics.quality`
    Preset { Auto, Lowest, Low, Medium, High, Ultra }
    /// `audio.mode`
    AudioMode { Spatial, Classic }
    /// `input.gamepad`
    GamepadBackend { Gilrs, Sdl, Off }
    /// `game.hud`
    HudMode { Full, Simple, None }
    /// `game.split`
    Split { Rows, Columns }
    /// `game.crosshair`
    Crosshair { Standard, Alternative }
    /// `game.difficulty`
    Difficulty { Easy, Normal, Hard, Expert }
    /// `comfort.objectives`, `comfort.markers` and `comfort.compass`
    Aid { Auto, On, Off }
    /// `comfort.crosshair_colour`
    CrosshairColour { Auto, White, Green, Cyan, Yellow, Magenta, Red }
    /// `comfort.subtitles`
    Subtitles { Bottom, Top }
    /// `log.level`
    LogLevel { Error, Warn, Info, Debug }
    /// `log.file`
    LogFile { Off, Text, Html }
}

settings! {
    build: Build {
        /// The back ends that `./dev` compiles in. A server needs none, or `iroh` for invites.
        backends: Vec<String> = ["gl", "vulkan", "sdl", "cpal", "gilrs", "iroh"],
            ListOf(&["gl", "vulkan", "sdl", "cpal", "gilrs", "iroh"]);
    }

    graphics: Graphics {
        /// The renderer. `auto` tries Vulkan, then OpenGL.
        renderer: String = "auto", Backend(&["auto", "vulkan", "gl"]) => Video;
        /// What supplies the window. One that only shows pixels, as `terminal` does, uses the software renderer.
        platform: String = "sdl";
        /// Fill the desktop.
        fullscreen: bool = false => Video;
        /// The window's width at the start. A window that is too large for the desktop shrinks to fit.
        width: u32 = 1280, Range(200.0, 16384.0);
        /// The window's height at the start.
        height: u32 = 720, Range(200.0, 16384.0);
        /// Wait for the display before showing a frame.
        vsync: bool = true => Video;
        /// The most frames a second; 0 for no limit.
        frame_cap: u32 = 0, Range(0.0, 1000.0) => Video, Among(&[0, 30, 60, 120, 144, 240]);
        /// `modern` adds light, shadows and weight; `classic` is the picture of OpenXOPS.
        look: Look = "modern" => Video;
        /// How finely frames are drawn. On a graphics card `auto` becomes the best that holds the frame rate.
        quality: Preset = "auto" => Video;
        /// The vertical field of view when not zoomed, in degrees.
        fov: f32 = 65.0, Range(40.0, 110.0) => Video, Step(1.0, "°");
        /// Samples a pixel, which smooth edges; 1 is off, and 0 follows `quality`.
        msaa: u32 = 0, Steps(&[0, 1, 2, 4, 8]) => Video;
        /// Anisotropic filtering, which sharpens slanted surfaces; 1 is off, and 0 follows `quality`.
        anisotropy: u32 = 0, Steps(&[0, 1, 2, 4, 8, 16]) => Video;
        /// The size of the 3D picture, as a share of the window's. Text stays sharp.
        render_scale: f32 = 1.0, Range(0.25, 2.0) => Video, Percent;
        /// How much white is laid over the picture, as in the original.
        brightness: u8 = 0, Range(0.0, 10.0) => Video, Step(1.0, "");
        /// Show the frame rate.
        show_fps: bool = false => Video;
    }

    audio: Audio {
        /// The loudness of everything.
        master_volume: f32 = 1.0, Range(0.0, 1.0) => Sound, Percent;
        /// The loudness of the mission's sounds.
        effects_volume: f32 = 1.0, Range(0.0, 1.0) => Sound, Percent;
        /// The loudness of the music, in `spatial` mode.
        music_volume: f32 = 0.9, Range(0.0, 1.0) => Sound, Percent;
        /// The loudness of wind, birds and the hum of rooms, in `spatial` mode.
        ambience_volume: f32 = 1.0, Range(0.0, 1.0) => Sound, Percent;
        /// The loudness of the cues for menus, hits, alerts and messages, in `spatial` mode.
        cue_volume: f32 = 1.0, Range(0.0, 1.0) => Sound, Percent;
        /// `spatial` is stereo that turns with the view, with music and ambience; `classic` is the original's mono.
        mode: AudioMode = "spatial" => Sound;
        /// Shift the pitch of moving sounds, in `spatial` mode.
        doppler: bool = false => Sound;
        /// Where sound goes. `auto` is cpal, or SDL if cpal has no device.
        backend: String = "auto", Backend(&["auto", "cpal", "sdl", "null"]) => Sound;
    }

    input: Input {
        /// Hundredths of a degree for each count of the mouse.
        mouse_sensitivity: u32 = 25, Range(1.0, 127.0) => Controls, Step(1.0, "");
        /// Moving the mouse forward looks down.
        invert_mouse: bool = false => Controls;
        /// A mouse button or a key zooms only while it is held.
        hold_mouse_to_zoom: bool = false => Controls;
        /// Degrees a second with the look stick pushed all the way.
        pad_look_speed: f32 = 200.0, Range(20.0, 720.0) => Controls, Step(10.0, "°/s");
        /// Pushing the look stick forward looks down.
        invert_pad: bool = false => Controls;
        /// The look stick's response: 1 is linear, and more gives finer aim near the centre.
        look_curve: f32 = 2.0, Range(1.0, 4.0) => Controls, Step(0.25, "");
        /// The share of the look stick's travel that does nothing.
        look_dead_zone: f32 = 0.15, Range(0.0, 0.9) => Controls, Percent;
        /// The share of the move stick's travel that does nothing.
        move_dead_zone: f32 = 0.2, Range(0.0, 0.9) => Controls, Percent;
        /// Move with the right stick and look with the left.
        swap_sticks: bool = false => Controls;
        /// A trigger zooms only while it is held.
        hold_to_zoom: bool = true => Controls;
        /// Slow the look stick while an enemy is near the crosshair.
        aim_slowdown: bool = true => Controls;
        /// The strength of rumble.
        rumble: f32 = 1.0, Range(0.0, 1.0) => Controls, Percent;
        /// What reads gamepads.
        gamepad: GamepadBackend = "gilrs" => Controls;
        /// How far the view turns as a finger drags it, as a share of the usual.
        touch_look_speed: f32 = 1.0, Range(0.25, 4.0) => Controls, Percent;
        /// The size of the sticks and buttons on a touch screen, as a share of the usual.
        touch_size: f32 = 1.0, Range(0.6, 1.5) => Controls, Percent;
        /// How opaque they are.
        touch_opacity: f32 = 0.7, Range(0.2, 1.0) => Controls, Percent;
        /// Those that you have moved on a screen that lies on its side. Each is a name and its middle, in
        /// shares of the width and the height, such as `"fire 0.8 0.55"`.
        touch_landscape: Vec<String> = [];
        /// The same for an upright screen.
        touch_portrait: Vec<String> = [];
    }

    game: Game {
        /// The language of the interface: `en`, `ja`, `ko`, or one that a mod adds. `auto` follows the
        /// system's.
        language: String = "auto", Language => Game;
        /// Your name in online play.
        player_name: String = "player" => Game;
        /// The panels shown in a mission.
        hud: HudMode = "full" => Game;
        /// The crosshair's shape.
        crosshair: Crosshair = "standard" => Game;
        /// Show your own arms and weapon.
        show_arms: bool = true => Game;
        /// Show blood.
        blood: bool = true => Game;
        /// Whether the two views of split screen are one above the other, or side by side. In a very wide window they
        /// are always side by side.
        split: Split = "rows";
        /// Play the opening at the start.
        opening: bool = true => Game;
        /// How hard missions are. `normal` leaves each as its author made it.
        difficulty: Difficulty = "normal" => Game;
        /// How many played missions keep their recordings. Quick loads do not count.
        replays_kept: usize = 20, Range(0.0, 10_000.0);
        /// Whether a death in a new roguelike run leads back to the start of its floor. Each retry lowers the
        /// score.
        rogue_retries: bool = false;
    }

    comfort: Comfort {
        /// The size of menus, panels and text.
        interface_scale: f32 = 1.0, Range(0.75, 2.0) => Comfort, Percent;
        /// The crosshair's colour. `auto` is the HUD's own.
        crosshair_colour: CrosshairColour = "auto" => Comfort;
        /// The length and thickness of the crosshair's arms. Their gap always shows the spread.
        crosshair_size: f32 = 1.0, Range(0.5, 3.0) => Comfort, Percent;
        /// A dark outline round the crosshair. The classic look's red one has none.
        crosshair_outline: bool = true => Comfort;
        /// The edge of the screen at which a mission's messages appear.
        subtitles: Subtitles = "bottom" => Comfort;
        /// Name important sounds on the screen, and show where they come from.
        captions: bool = false => Comfort;
        /// Near blasts shake the view, in the modern look.
        shake: bool = true => Comfort;
        /// Your weapon sways as you move and turn, in the modern look.
        sway: bool = true => Comfort;
        /// Shots and blasts flash, and so does the screen when you are hit.
        flashes: bool = true => Comfort;
        /// List the objectives of a classic mission, as worked out from its events. `auto` is on but in the classic
        /// look.
        objectives: Aid = "auto" => Comfort;
        /// Mark objectives and allies. In the classic look, `auto` leaves only the markers that a mission places itself.
        markers: Aid = "auto" => Comfort;
        /// Show a compass. `auto` is on but in the classic look.
        compass: Aid = "auto" => Comfort;
    }

    files: Files {
        /// Your X Operations folder, which holds `data` and `addon`; empty for none. `--data` overrides it.
        data: PathBuf = "" => Game;
        /// Take over the keys and options in that folder's `config.dat` and `config-openxops.ini`, but for
        /// those that you have set here.
        /// The game turns this off once it has done so.
        import_settings: bool = true;
        /// Folders or archives whose files replace the game's. The first wins.
        mods: Vec<PathBuf> = [];
        /// The encoding of classic text that has no byte-order mark, such as `shift_jis`, `euc-kr` or
        /// `utf-8`.
        /// `auto` detects it in each file.
        encoding: String = "auto"
            => Game, Words(&["auto", "shift_jis", "euc-kr", "utf-8", "gbk", "big5", "windows-1251", "windows-1252"]);
    }

    instant: Instant {
        /// The map that was last chosen for instant action: a mission's id, or `floor` for a generated one.
        map: String = "";
        /// The game mode.
        mode: String = "teams", Mode(&["teams", "elimination", "defuse", "flag", "waves"]);
        /// The size of your side, with you.
        allies: u16 = 8, Range(1.0, 1000.0);
        /// The size of the other.
        enemies: u16 = 8, Range(1.0, 1000.0);
        /// How well the bots play.
        skill: String = "regular", Choice(SKILLS);
        /// What everybody carries. With `own` they are the mission's characters.
        weapons: String = "mixed", Choice(LOADOUTS);
    }

    online: Online {
        /// The server that you joined last: an invite, or a name or an address, with `:PORT` if that is not 7460.
        address: String = "";
        /// The password of that server, which is tried on no other. One from `--set` or `--config` is for
        /// whichever you join.
        password: String = "";
        /// A game that you host from the menu is open to friends on the internet, by invite.
        invite: bool = false;
        /// The relay at which your invites are answered, such as `https://relay.example.org`. Empty is the nearest
        /// of the public relays that number 0, the makers of iroh, run. A guest uses the one that the invite names.
        relay: String = "";
        /// A PEM file with the certificate of a private relay, or of whoever signed it. Its guests need it too.
        relay_certificate: PathBuf = "";
        /// The address of a copy of the web build. With one, your invites are links that open in a browser too.
        site: String = "";
        /// Look for games on the local network, and make known one that you host there, by mDNS.
        discovery: bool = true;
        /// Communities' lists of servers, as paths or `https://` addresses. The Join screen reads them as it opens.
        lists: Vec<String> = [];
    }

    server: Server {
        /// What lists of games call yours. A game hosted from the menu that has none goes by your own name.
        name: String = "";
        /// Where a game that you host listens. `127.0.0.1` lets in only this computer; `0.0.0.0` lets in
        /// anybody who can reach it.
        listen: String = "127.0.0.1:7460";
        /// What players must know to join. Empty lets everybody in.
        password: String = "";
        /// What an admin must know. Empty means that nobody can log in as one.
        admin_secret: String = "";
        /// The most that the server sends, to all players together and with all headers, in kbit/s. 0 is no
        /// limit.
        uplink_kbit: u32 = 750, Range(0.0, 10_000_000.0);
        /// Whether `uplink_kbit` also goes for players with private addresses, who are otherwise taken to be on
        /// the local network. Turn it on behind a VPN, or a gateway that hides where players come from.
        limit_local: bool = false;
        /// The most players and spectators.
        max_players: u16 = 128, Range(1.0, 1000.0);
        /// Whether the players fight the mission together, or play a game mode on its map.
        mode: String = "coop", Mode(&["coop", "teams", "elimination", "defuse", "flag", "waves"]);
        /// In a game mode, bots fill the two sides up to this many in all. They give way to players.
        bots: u16 = 0, Range(0.0, 2000.0);
        /// How well they play.
        bot_skill: String = "regular", Choice(SKILLS);
        /// What everybody carries in a game mode. With `own` they are the mission's characters.
        weapons: String = "own", Choice(LOADOUTS);
        /// How long a dead player waits.
        respawn_seconds: u32 = 5, Range(0.0, 3600.0);
        /// How many lives a player has in a round. 0 is no limit.
        lives: u32 = 0, Range(0.0, 1_000_000.0);
        /// The kills with which a team wins in `teams`. 0 is no limit.
        score_limit: u32 = 50, Range(0.0, 1_000_000.0);
        /// The minutes after which the team that is ahead wins in `teams` and `flag`. 0 is no limit.
        time_limit: u32 = 10, Range(0.0, 3600.0);
        /// The missions that follow the first, round and round.
        rotation: Vec<String> = [];
        /// Whether each round that you host from the menu is kept among your replays. `oxops serve` has `--record`.
        record: bool = false;
        /// Whether co-op goes on to the campaign's next mission after a win, while there is no rotation.
        campaign: bool = true;
        /// Whether `oxops serve` gathers its players in a lobby before each mission. A game from the menu always does.
        lobby: bool = false;
        /// The IP addresses that are refused, besides those whom admins have banned.
        banned: Vec<String> = [];
        /// The time between the status lines of `oxops serve`, in seconds.
        status_seconds: u32 = 10, Range(1.0, 86_400.0);
    }

    plugins: Plugins {
        /// The plugins to load, in order: paths, or ids of those in your plugin folder or beside the program.
        /// A plugin's own settings go in a table named `[plugin.ID]`.
        load: Vec<String> = [];
    }

    log: Log {
        /// The least severe messages that are printed.
        level: LogLevel = "warn";
        /// Also write a debug log in your data folder.
        file: LogFile = "off";
    }

    // Each is also an `Action` of the game.
    [bindings]
    /// Run forward.
    forward = ["key:w"];
    /// Run backward.
    back = ["key:s"];
    /// Run to the left.
    left = ["key:a"];
    /// Run to the right.
    right = ["key:d"];
    /// Walk forward, unheard.
    walk = ["key:tab", "pad:left_stick"];
    /// Jump.
    jump = ["key:space", "pad:south"];
    /// Crouch, in a mission that allows it.
    crouch = ["key:c", "pad:left_shoulder"];
    /// Open a door, press a switch, or skip a cut scene.
    use = ["key:f", "pad:east"];
    /// Shoot or throw.
    fire = ["mouse:left", "pad:right_trigger"];
    /// Look through the scope, or stop.
    zoom = ["mouse:right", "key:left_shift", "key:right_shift", "pad:left_trigger", "pad:right_stick"];
    /// Reload.
    reload = ["key:r", "pad:west"];
    /// Take the other weapon in hand.
    switch = ["key:z", "wheel:up", "wheel:down", "pad:north"];
    /// Take the first weapon in hand.
    weapon1 = ["key:1", "pad:dpad_left"];
    /// Take the second weapon in hand.
    weapon2 = ["key:2", "pad:dpad_right"];
    /// Change the fire mode.
    mode = ["key:x", "pad:right_shoulder"];
    /// Drop the weapon in hand.
    drop = ["key:g", "pad:dpad_down"];
    /// Tell your squad to follow you or, if it does, to hold. With bots on your side, it goes before `weapon1`.
    squad_follow = ["key:3", "pad:dpad_left"];
    /// Send your squad to what you aim at. With bots on your side, it goes before `weapon2`.
    squad_go = ["key:4", "pad:dpad_right"];
    /// Tell your squad to stay where it is.
    squad_hold = ["key:5"];
    /// Let your squad play by itself again.
    squad_dismiss = ["key:6"];
    /// Look up.
    turn_up = ["key:up"];
    /// Look down.
    turn_down = ["key:down"];
    /// Turn left.
    turn_left = ["key:left"];
    /// Turn right.
    turn_right = ["key:right"];
    /// Open the pause menu.
    pause = ["key:escape", "mouse:middle", "pad:start"];
    /// Start the mission again.
    restart = ["key:f12"];
    /// Save the game.
    quick_save = ["key:f3"];
    /// Load the saved game.
    quick_load = ["key:f4"];
    /// Watch from behind, or stop.
    third_person = ["key:f1", "pad:dpad_up"];
    /// Raise the third-person camera.
    orbit_up = ["key:num8"];
    /// Lower the third-person camera.
    orbit_down = ["key:num5"];
    /// Swing the third-person camera left.
    orbit_left = ["key:num4"];
    /// Swing the third-person camera right.
    orbit_right = ["key:num6"];
    /// Change between the full, the simple and no HUD.
    hud = ["key:f2", "pad:select"];
    /// Show or hide your own arms and weapon.
    show_arms = ["key:home"];
    /// Save a picture of the screen.
    screenshot = ["key:f10", "key:print_screen"];
    /// Write to the other players.
    chat = ["key:t"];
    /// Write to your own team.
    team_chat = ["key:y"];
    /// Mark what you aim at for your team, online and in split screen. There it goes before `third_person`.
    ping = ["key:e", "pad:dpad_up"];
    /// Show the scoreboard of an online game, while held.
    scores = ["key:q"];
    /// Show a mission's plan, objectives, briefing and past messages.
    objectives = ["key:m"];
    /// Show the map and the crystals of a roguelike run.
    pack = ["key:e", "key:m", "pad:left_shoulder"];
    /// Open or close the console.
    console = ["key:f11"];
}

/// Every key, in the order of `config.toml`.
pub fn definitions() -> &'static [Definition] {
    static ALL: LazyLock<Vec<Definition>> = LazyLock::new(declared);
    &ALL
}

/// The definition of `key`, if there is such a key.
pub fn definition(key: &str) -> Option<&'static Definition> {
    definitions().iter().find(|definition| definition.key == key)
}
