//! Lag compensation: where everybody stood, so that a player's bullets meet people where that player saw them.

use glam::Vec3;

use crate::{Human, HumanId, Pool};

/// The most ticks by which a shot is judged in the past.
pub(crate) const MAX_LAG: u8 = 20;

/// The feet of the human in each slot.
pub(crate) type Places = Vec<Option<(HumanId, Vec3)>>;

/// Where everybody stood in the last ticks. It is empty until the first input that has a lag.
#[derive(Clone, Default)]
pub(crate) struct LagCompensation {
    /// The newest tick first.
    pub(crate) past: Vec<Places>,
}

impl LagCompensation {
    /// Adds the places at the end of a tick, and forgets the oldest.
    pub(crate) fn remember(&mut self, humans: &Pool<Human>) {
        if self.past.len() < usize::from(MAX_LAG) {
            self.past.push(Places::new());
        }
        self.past.rotate_right(1);
        self.past[0].clear();
        self.past[0]
            .extend((0..humans.slots()).map(|slot| humans.id_at(slot).map(|id| (id, humans[id].position))));
    }

    /// Moves a human's past along with the group that it rides, since clients show groups in the present.
    pub(crate) fn carry(&mut self, human: HumanId, step: Vec3) {
        for places in &mut self.past {
            if let Some(Some((id, place))) = places.get_mut(human.slot())
                && *id == human
            {
                *place += step;
            }
        }
    }

    /// Where a human who is `here` stood `lag` ticks ago. One that was put here since is not looked back for.
    pub(crate) fn feet(&self, lag: u8, human: HumanId, here: Vec3) -> Option<Vec3> {
        let (id, there) = (*self.past.get(usize::from(lag.checked_sub(1)?))?.get(human.slot())?)?;
        (id == human && (there - here).with_y(0.0).abs().max_element() <= stray(lag)).then_some(there)
    }
}

/// How far from its present place a human is looked for in the past. Running is 1.4 a tick.
pub(crate) fn stray(lag: u8) -> f32 {
    2.5 * f32::from(lag)
}
