//! The sticks and buttons of a touch screen, and where they lie.

use glam::{Vec2, vec2};
use oxops_config::{Input, did_you_mean};
use oxops_view::Symbol;

use crate::input::Action;

/// The screen, in points, for which the controls are laid out. They grow a little on a larger one.
const PHONE: Vec2 = vec2(390.0, 800.0);
const GROWTH: (f32, f32) = (0.8, 1.2);
/// The points across and down that they need, so that none lies on another.
const EXTENT: Vec2 = vec2(380.0, 320.0);
/// On an upright screen the lower ones are raised by so many points, to clear the HUD.
const UPRIGHT_RISE: f32 = 100.0;

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Move,
    Look,
    Button(Action),
}

/// A stick or a button.
#[derive(Debug)]
pub(crate) struct TouchControl {
    /// Its name in the settings.
    name: &'static str,
    pub(crate) purpose: Purpose,
    pub(crate) symbol: Symbol,
    /// In points.
    radius: f32,
    /// The points to its middle from the left and the top or, if negative, from the right and the bottom.
    usual: [f32; 2],
}

const fn button(
    name: &'static str,
    action: Action,
    symbol: Symbol,
    radius: f32,
    usual: [f32; 2],
) -> TouchControl {
    TouchControl { name, purpose: Purpose::Button(action), symbol, radius, usual }
}

const fn stick(name: &'static str, purpose: Purpose, symbol: Symbol, usual: [f32; 2]) -> TouchControl {
    TouchControl { name, purpose, symbol, radius: 54.0, usual }
}

#[rustfmt::skip]
pub(crate) const CONTROLS: &[TouchControl] = &[
    stick("move", Purpose::Move, Symbol::TouchMove, [88.0, -82.0]),
    stick("look", Purpose::Look, Symbol::TouchLook, [-88.0, -82.0]),
    button("fire", Action::Fire, Symbol::TouchFire, 38.0, [-168.0, -166.0]),
    button("second_fire", Action::Fire, Symbol::TouchFire, 28.0, [52.0, -188.0]),
    button("zoom", Action::Zoom, Symbol::TouchZoom, 24.0, [-94.0, -176.0]),
    button("jump", Action::Jump, Symbol::TouchJump, 24.0, [-38.0, -170.0]),
    button("reload", Action::Reload, Symbol::TouchReload, 24.0, [-150.0, -238.0]),
    button("switch", Action::Switch, Symbol::TouchSwitch, 24.0, [-94.0, -232.0]),
    button("mode", Action::Mode, Symbol::TouchMode, 20.0, [-204.0, -234.0]),
    button("use", Action::Use, Symbol::TouchUse, 26.0, [-238.0, -170.0]),
    button("crouch", Action::Crouch, Symbol::TouchCrouch, 24.0, [-38.0, -226.0]),
    button("squad_follow", Action::SquadFollow, Symbol::TouchFollow, 20.0, [106.0, -226.0]),
    button("squad_go", Action::SquadGo, Symbol::TouchGo, 20.0, [60.0, -240.0]),
    button("ping", Action::Ping, Symbol::TouchMap, 20.0, [-318.0, 30.0]),
    button("pause", Action::Pause, Symbol::TouchPause, 20.0, [-30.0, 30.0]),
    button("third_person", Action::ThirdPerson, Symbol::TouchCamera, 20.0, [-78.0, 30.0]),
    button("drop", Action::Drop, Symbol::TouchDrop, 20.0, [-126.0, 30.0]),
    button("pack", Action::Pack, Symbol::TouchMap, 20.0, [-174.0, 30.0]),
    button("chat", Action::Chat, Symbol::TouchChat, 20.0, [-222.0, 30.0]),
    button("scores", Action::Scores, Symbol::TouchScores, 20.0, [-270.0, 30.0]),
];

/// The settings that hold what has been moved, on a screen that lies on its side and on an upright one.
pub(crate) const SETTINGS: [&str; 2] = ["input.touch_landscape", "input.touch_portrait"];

/// The picture on an action's button, if it has one.
pub(crate) fn symbol_of(action: Action) -> Option<Symbol> {
    let purpose = match action {
        Action::Forward | Action::Back | Action::Left | Action::Right | Action::Walk => Purpose::Move,
        Action::TurnUp | Action::TurnDown | Action::TurnLeft | Action::TurnRight => Purpose::Look,
        _ => Purpose::Button(action.on_touch()),
    };
    CONTROLS.iter().find(|control| control.purpose == purpose).map(|control| control.symbol)
}

/// Reads a place such as `fire 0.8 0.55`: a control's index, and its middle in shares of the window.
pub(crate) fn parse_place(text: &str) -> Result<(usize, Vec2), String> {
    let words: Vec<_> = text.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
    let share = |word: &str| word.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    let (name, place) = match words[..] {
        [name, x, y] if let (Some(x), Some(y)) = (share(x), share(y)) => (name.to_lowercase(), vec2(x, y)),
        _ => {
            return Err(format!(
                "expected a name and two numbers from 0 to 1, as in `fire 0.8 0.55`, not `{text}`"
            ));
        }
    };
    let index = CONTROLS.iter().position(|control| control.name == name).ok_or_else(|| {
        format!(
            "there is no touch control `{name}`{}",
            did_you_mean(&name, CONTROLS.iter().map(|it| it.name))
        )
    })?;
    Ok((index, place))
}

/// Where the controls are in one window. They go by their index in [`CONTROLS`].
#[derive(Clone, Debug, Default)]
pub(crate) struct TouchLayout {
    pub(super) window: Vec2,
    /// Pixels for each point of the display.
    pub(super) density: f32,
    size: f32,
    /// For each of the [`SETTINGS`], the middles of those that have been moved, in shares of the window.
    moved: [[Option<Vec2>; CONTROLS.len()]; 2],
}

impl TouchLayout {
    /// Takes up the settings. A place that [`parse_place`] refuses is left out.
    pub(super) fn configure(&mut self, settings: &Input) {
        (self.size, self.moved) = (settings.touch_size, Default::default());
        for (moved, places) in
            self.moved.iter_mut().zip([&settings.touch_landscape, &settings.touch_portrait])
        {
            for (index, place) in places.iter().flat_map(|text| parse_place(text)) {
                moved[index] = Some(place);
            }
        }
    }

    fn is_upright(&self) -> bool {
        self.window.x < self.window.y
    }

    /// The pixels in one of the controls' points.
    fn point(&self) -> f32 {
        let room = (vec2(self.window.min_element(), self.window.max_element()) / PHONE).min_element();
        let usual = room.clamp(GROWTH.0 * self.density, GROWTH.1 * self.density);
        (usual * self.size).min((self.window / EXTENT).min_element())
    }

    /// A control's radius, in pixels.
    pub(crate) fn radius(&self, index: usize) -> f32 {
        CONTROLS[index].radius * self.point()
    }

    /// The pixel of its middle. All of it is in the window.
    pub(crate) fn centre(&self, index: usize) -> Vec2 {
        let mut usual = Vec2::from(CONTROLS[index].usual);
        if usual.y < 0.0 && self.is_upright() {
            usual.y -= UPRIGHT_RISE;
        }
        let usual = usual * self.point() + Vec2::select(usual.cmplt(Vec2::ZERO), self.window, Vec2::ZERO);
        let centre =
            self.moved[usize::from(self.is_upright())][index].map_or(usual, |share| share * self.window);
        centre.min(self.window - self.radius(index)).max(Vec2::splat(self.radius(index)))
    }

    /// The one among `indices` that a finger at this pixel means. It may miss by a little.
    pub(crate) fn find(&self, at: Vec2, indices: impl Iterator<Item = usize>) -> Option<usize> {
        const REACH: f32 = 1.25;
        let distances = indices.map(|index| (index, self.centre(index).distance(at) / self.radius(index)));
        distances
            .filter(|(_, radii)| *radii < REACH)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }

    /// The setting for this window's shape.
    pub(crate) fn setting(&self) -> &'static str {
        SETTINGS[usize::from(self.is_upright())]
    }

    /// What that setting must hold for a control to be at this pixel, and the others where they are.
    pub(crate) fn places_with(&self, index: usize, centre: Vec2) -> Vec<String> {
        let mut moved = self.moved[usize::from(self.is_upright())];
        moved[index] = Some((centre / self.window).clamp(Vec2::ZERO, Vec2::ONE));
        let written = |(control, place): (&TouchControl, Option<Vec2>)| {
            place.map(|Vec2 { x, y }| format!("{} {x:.3} {y:.3}", control.name))
        };
        CONTROLS.iter().zip(moved).filter_map(written).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_lies_on_another_on_any_screen_at_any_size() {
        for [long, short] in [[568.0, 320.0], [640.0, 360.0], [667.0, 300.0], [932.0, 430.0], [1180.0, 820.0]]
        {
            for (window, size) in [vec2(long, short), vec2(short, long)]
                .into_iter()
                .flat_map(|it| [0.6, 1.0, 1.5].map(|size| (it, size)))
            {
                let layout =
                    TouchLayout { window: window * 3.0, density: 3.0, size, ..TouchLayout::default() };
                for (a, b) in (0..CONTROLS.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                    let gap =
                        layout.centre(a).distance(layout.centre(b)) - layout.radius(a) - layout.radius(b);
                    assert!(gap > 0.0, "{} and {} in {window} at {size}", CONTROLS[a].name, CONTROLS[b].name);
                }
            }
        }
    }

    #[test]
    fn a_place_is_read_as_people_type_it_or_refused_with_the_reason() {
        for text in ["fire 0.5 1", " FIRE,  .5,\t1.0 "] {
            assert_eq!(parse_place(text), Ok((2, vec2(0.5, 1.0))));
        }
        for text in ["", "fire", "fire 0.5", "fire 2 0", "fire NaN 0", "fire 0 0 0"] {
            assert!(parse_place(text).unwrap_err().contains("two numbers from 0 to 1"), "{text}");
        }
        assert!(parse_place("relaod 0 0").unwrap_err().contains("`reload`"));
    }
}
