//! Every screen is reached with a pad alone and with a finger alone, and can be read on a small display.

use std::collections::BTreeSet;

use oxops_i18n::Msg;
use oxops_port::files::Storage;
use oxops_port::gamepad::Button;
use oxops_port::window::Event;
use oxops_rogue::{Arm, Colour, FLOORS, Run, RunStage, Seed, Suspended, Upgrade};
use oxops_view::Area;

use super::hands::{Hand, visible};
use super::rig::{Machine, Rig};
use crate::input::{Action, Nav, Purpose};

/// The least size of text, in points.
const LEGIBLE: f32 = 11.5;
const BACK: Msg = Msg("common-back");

struct Walk {
    rig: Rig,
    hand: Hand,
    faults: BTreeSet<String>,
}

impl Walk {
    /// Notes each text that is tiny, cut short, off the window or, if the screen `is_a_page`, on another.
    fn read(&mut self, is_a_page: bool) {
        let ui = &mut self.rig.game.cx.ui;
        (ui.notices, ui.warnings) = Default::default();
        self.rig.frames(1);
        let (screen, window) = (self.rig.game.screen().unwrap(), self.rig.window());
        let (least, labels) = (LEGIBLE * self.rig.machine.density, self.rig.game.renderer.labels().to_vec());
        let mut note = |fault: String| self.faults.insert(format!("{screen}: {fault}"));
        for (index, label) in labels.iter().enumerate() {
            let (area, text) = (visible(label), &label.text);
            let is_inside = window.inset(-1.0).contains(label.area.min())
                && window.inset(-1.0).contains(label.area.max());
            if label.clip == window && !is_inside || area.width < label.area.width - 1.0 {
                note(format!("`{text}` sticks out"));
            }
            // A list of an action's keys has no end that would fit.
            if is_a_page && (label.size < least || label.is_elided && !text.contains('·')) {
                note(format!("`{text}` is tiny or cut short"));
            }
            for other in labels[..index].iter().filter(|_| is_a_page) {
                let shared =
                    Area::between(area.min().max(visible(other).min()), area.max().min(visible(other).max()));
                if shared.width > 1.0 && shared.height > 0.25 * label.size {
                    note(format!("`{text}` lies on `{}`", other.text));
                }
            }
        }
    }

    #[track_caller]
    fn choose(&mut self, row: Msg) {
        self.rig.choose(self.hand, self.rig.say(row));
        self.read(true);
    }

    #[track_caller]
    fn follow(&mut self, step: Nav, meaning: Msg) {
        self.rig.follow(self.hand, step, meaning);
        self.read(true);
    }

    #[track_caller]
    fn back(&mut self) {
        self.rig.follow(self.hand, Nav::Back, BACK);
    }

    #[track_caller]
    fn arrive(&mut self, screen: &str, is_a_page: bool) {
        let mut frames = 0..3000;
        self.rig.repeat_until(screen, |_| assert!(frames.next().is_some(), "{screen} does not come"));
        // A mission opens from black.
        self.rig.frames(if is_a_page { 2 } else { 35 });
        self.read(is_a_page);
    }

    fn pause(&mut self) {
        self.rig.act(self.hand, Action::Pause, Button::Start);
        self.read(true);
    }

    fn options(&mut self) {
        self.choose(Msg("common-options"));
        for tab in crate::dialogs::option_tabs().skip(1).chain(crate::dialogs::option_tabs().take(1)) {
            self.follow(Nav::NextPage, tab);
            let mut seen = BTreeSet::new();
            while seen.insert(format!("{:?}", self.rig.game.renderer.labels())) {
                self.rig.scroll(self.hand);
                self.read(true);
            }
        }
        self.back();
    }

    fn mission(&mut self) {
        self.choose(Msg("menu-missions"));
        self.follow(Nav::Extra, Msg("credits-heading"));
        self.arrive("credits", true);
        self.back();
        self.follow(Nav::NextPage, Msg("missions-official"));
        self.follow(Nav::Extra, Msg("missions-choose-folder"));
        self.back();
        self.follow(Nav::NextPage, Msg("missions-add-ons"));
        self.follow(Nav::Alternate, Msg("missions-search"));
        self.rig.spell(self.hand, "duel");
        self.follow(Nav::Extra, Msg("missions-open-file"));
        self.rig.choose(self.hand, "addon/");
        self.rig.choose(self.hand, "Duel.mif");
        self.arrive("briefing", true);
        self.rig.follow(self.hand, Nav::Accept, Msg("briefing-begin"));
        self.arrive("play", false);
        self.pause();
        self.choose(Msg("action-objectives"));
        self.follow(Nav::Accept, Msg("overview-close"));
        self.follow(Nav::NextPage, Msg("briefing-heading"));
        self.follow(Nav::NextPage, Msg("overview-messages"));
        self.back();
        self.rig.follow(self.hand, Nav::Extra, Msg("action-console"));
        self.rig.frames(1);
        self.follow(Nav::Accept, Msg("console-type"));
        self.rig.spell(self.hand, "kill 1");
        self.read(false);
        self.back();
        self.arrive("result", true);
        self.choose(Msg("result-play-again"));
        self.follow(Nav::NextPage, Msg("choice-hard"));
        self.rig.follow(self.hand, Nav::Accept, Msg("briefing-begin"));
        self.arrive("play", false);
        self.rig.console("kill 0");
        self.rig.take_up(self.hand);
        self.arrive("result", true);
        self.choose(Msg("common-back-to-the-menu"));
        (0..3).for_each(|_| self.back());
    }

    fn instant(&mut self) {
        self.choose(Msg("menu-instant"));
        self.rig.choose(self.hand, self.rig.say(Msg("instant-map")));
        self.follow(Nav::NextPage, Msg("missions-official"));
        self.follow(Nav::NextPage, Msg("missions-add-ons"));
        self.rig.choose(self.hand, "Duel");
        self.arrive("instant action", true);
        self.rig.choose(self.hand, self.rig.say(Msg("instant-start")));
        self.arrive("play", false);
        self.pause();
        self.rig.follow(self.hand, Nav::Extra, Msg("action-console"));
        self.rig.frames(1);
        self.follow(Nav::Accept, Msg("console-type"));
        self.rig.spell(self.hand, "do win");
        self.back();
        self.arrive("outcome", true);
        (0..2).for_each(|_| self.back());
    }

    fn seats(&mut self) {
        self.choose(Msg("menu-split-screen"));
        self.rig.press(&[oxops_port::window::Key::Space]);
        self.rig.take_up(self.hand);
        self.read(true);
        self.back();
    }

    fn replay(&mut self) {
        self.choose(Msg("menu-replays"));
        self.rig.choose(self.hand, "Duel");
        self.arrive("replay", false);
        self.rig.follow(self.hand, Nav::Accept, Msg("replay-pause"));
        (0..2).for_each(|_| self.rig.follow(self.hand, Nav::Alternate, Msg("replay-camera")));
        self.read(false);
        (0..3).for_each(|_| self.back());
    }

    fn online(&mut self) {
        self.choose(Msg("menu-online"));
        self.choose(Msg("lobby-password"));
        self.rig.spell(self.hand, "pw1");
        assert_eq!(self.rig.config().online.password, "pw1");
        self.follow(Nav::NextPage, Msg("lobby-host"));
        self.rig.choose(self.hand, self.rig.say(Msg("lobby-start")));
        self.rig.frames(40);
        self.read(true);
        for list in [Msg("room-rotation"), Msg("room-players"), Msg("briefing-heading")] {
            self.choose(list);
            self.back();
        }
        self.rig.frames(1);
        let centre = self.rig.window().centre();
        (0..3).filter(|_| self.hand == Hand::Finger).for_each(|_| self.rig.drag(centre, centre * 1.5));
        self.rig.choose(self.hand, self.rig.say(Msg("room-start")));
        self.rig.frames(40);
        self.read(false);
        self.pause();
        self.choose(Msg("online-write"));
        self.rig.spell(self.hand, "hi");
        self.rig.frames(20);
        assert!(self.rig.find("player: hi").is_some());
        self.pause();
        self.choose(Msg("online-end"));
        self.choose(Msg("online-end-yes"));
        self.back();
    }

    /// The last two floors of a run that has taken all there is, down to a death by the player's own grenade.
    fn roguelike(&mut self) {
        let mut run = Run::new(Seed(2), true);
        (run.depth, run.hp, run.stage) = (FLOORS - 1, 1, RunStage::Resting);
        run.arms[1] = Arm { kind: oxops_tables::GRENADE, rounds: 1 };
        run.upgrades =
            vec![Upgrade::HollowPoints, Upgrade::QuickHands, Upgrade::SteadyAim, Upgrade::Silencers];
        run.pack = [Colour::Red, Colour::Orange, Colour::Yellow, Colour::Green, Colour::Cyan]
            .map(|it| (it, 2))
            .into();
        self.rig.storage.write("rogue/run.toml", Suspended::between_floors(&run).write().as_bytes()).unwrap();
        self.choose(Msg("menu-roguelike"));
        self.choose(Msg("rogue-type-a-seed"));
        self.rig.spell(self.hand, "owl");
        self.read(true);
        self.choose(Msg("rogue-keep-run"));
        self.choose(Msg("rogue-resume"));
        let heals = |upgrade: &Upgrade| matches!(upgrade, Upgrade::Vitality | Upgrade::Surgery);
        let card = run.offer().iter().position(|upgrade| !heals(upgrade)).unwrap();
        if self.hand == Hand::Pad {
            (0..card).for_each(|_| self.rig.push(Button::DpadDown));
            self.rig.push(Button::South);
        } else {
            self.rig.tap_on(self.rig.say(crate::rogue::words::upgrade(run.offer()[card])[0]));
        }
        self.arrive("floor", false);
        self.rig.act(self.hand, Action::Pack, Button::LeftShoulder);
        self.read(true);
        self.back();
        self.pause();
        self.back();
        self.rig.frames(40);
        self.rig.send(Event::MouseMoved([0.0, 400.0]));
        self.rig.frames(5);
        self.rig.take_up(self.hand);
        let fire = self.rig.control(Purpose::Button(Action::Fire));
        if self.hand == Hand::Pad {
            self.rig.click(fire.into())
        } else {
            self.rig.tap(fire)
        }
        self.rig.take_up(self.hand);
        self.arrive("summary", true);
        self.choose(Msg("rogue-give-up"));
        self.choose(Msg("common-back-to-the-menu"));
        self.back();
    }
}

fn walk(hand: Hand, points: [u32; 2], density: u32, language: &str) {
    let mut rig = Machine::new().with_screen(points, density).start(&[&format!("game.language={language}")]);
    rig.take_up(hand);
    let mut walk = Walk { rig, hand, faults: BTreeSet::new() };
    walk.read(true);
    for part in [
        Walk::options,
        Walk::mission,
        Walk::replay,
        Walk::instant,
        Walk::seats,
        Walk::online,
        Walk::roguelike,
    ] {
        part(&mut walk);
        assert_eq!(walk.rig.game.screen(), Some("menu"));
    }
    assert!(walk.faults.is_empty(), "{:#?}", walk.faults);
}

#[test]
fn a_pad_at_640_by_480_in_english() {
    walk(Hand::Pad, [640, 480], 1, "en");
}

#[test]
fn a_pad_at_640_by_480_in_japanese() {
    walk(Hand::Pad, [640, 480], 1, "ja");
}

#[test]
fn a_pad_at_1280_by_800_in_korean() {
    walk(Hand::Pad, [1280, 800], 1, "ko");
}

#[test]
fn a_finger_on_a_small_phone_on_its_side() {
    walk(Hand::Finger, [640, 360], 2, "en");
}

#[test]
fn a_finger_on_a_small_upright_phone() {
    walk(Hand::Finger, [360, 640], 2, "en");
}

#[test]
fn a_finger_on_an_upright_phone_in_japanese() {
    walk(Hand::Finger, [390, 844], 3, "ja");
}
