//! Whom an AI's glance falls on.
//!
//! The classic AI examines one of 96 slots at random, however few are filled, and that sets how fast it
//! reacts. With more humans than that, the 96 lots go to those who are near instead: lot 0 to the first
//! player, and the others to the candidates in the cells within reach.

use glam::{Vec3, Vec3A};

use super::cells::Cells;
use crate::dice::Roller;
use crate::proxies::{Proxy, Traits};
use crate::world::CLASSIC_HUMANS;

/// The kind of human that an AI is looking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Among {
    /// Those of other teams who are not corpses.
    Enemies,
    /// The corpses of its own team.
    FallenFriends,
}

/// Those whom a glance may fall on. It is good for one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Candidates {
    count: u32,
    /// Which roster they are in.
    roster: u16,
    /// The first of their cells, and how many columns those take. Without columns, glances go by slot.
    corner: u32,
    columns: u16,
}

impl Candidates {
    /// Whether there are so many that each comes up less often than in a classic mission.
    #[inline]
    pub(super) fn is_crowded(&self) -> bool {
        self.count >= CLASSIC_HUMANS
    }
}

/// The slots of some humans, sorted by cell and then by slot.
#[derive(Clone, Default)]
struct Roster {
    /// Where each cell begins in `slots`, and then where the last one ends.
    starts: Vec<u32>,
    slots: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Member {
    slot: u32,
    cell: u32,
    team: i8,
}

#[derive(Clone, Default)]
pub(crate) struct Crowd {
    cells: Cells,
    player: Option<usize>,
    /// Those who stand, and the fallen.
    members: [Vec<Member>; 2],
    /// The teams that have living humans, sorted. Empty while glances go by slot.
    teams: Vec<i8>,
    /// Two for each of those: its enemies and its fallen.
    rosters: Vec<Roster>,
}

impl Crowd {
    /// `player` is the slot of the first player's human.
    pub(super) fn fill(&mut self, proxies: &[Proxy], player: Option<usize>) {
        self.teams.clear();
        if proxies.len() <= CLASSIC_HUMANS as usize {
            return;
        }
        self.player = player;
        let (min, max) = self.call_the_roll(proxies);
        let centre = player.map_or((min + max) / 2.0, |player| proxies[player].feet);
        let places = proxies.iter().filter(|it| it.is(Traits::STANDING | Traits::FALLEN)).map(|it| it.feet);
        self.cells.lay_out((min, max), centre, places, proxies.len());
        let counts = self.place_members(proxies);
        self.rosters.resize_with(self.rosters.len().max(2 * self.teams.len()), Roster::default);
        let cells = self.cells.count();
        for (&team, [enemies, fallen]) in self.teams.iter().zip(self.rosters.as_chunks_mut().0) {
            enemies.fill(cells, &self.members[0][..counts[0]], |member| member.team != team);
            fallen.fill(cells, &self.members[1][..counts[1]], |member| member.team == team);
            enemies.slots.reserve(proxies.len() - enemies.slots.len());
            fallen.slots.reserve(proxies.len() - fallen.slots.len());
        }
    }

    /// Notes the teams, and returns the box round everyone.
    fn call_the_roll(&mut self, proxies: &[Proxy]) -> (Vec3, Vec3) {
        let (mut min, mut max) = (Vec3A::MAX, Vec3A::MIN);
        let mut is_alive = [false; 256];
        for proxy in proxies.iter().filter(|proxy| proxy.is(Traits::STANDING | Traits::FALLEN)) {
            (min, max) = (min.min(proxy.feet.into()), max.max(proxy.feet.into()));
            is_alive[usize::from(proxy.team.cast_unsigned())] |= proxy.is(Traits::ALIVE);
        }
        self.teams.extend((i8::MIN..=i8::MAX).filter(|team| is_alive[usize::from(team.cast_unsigned())]));
        (min.into(), max.into())
    }

    /// Notes everyone's cell but the player's, and returns how many stand and how many have fallen.
    fn place_members(&mut self, proxies: &[Proxy]) -> [usize; 2] {
        let [mut standing, mut fallen] = std::mem::take(&mut self.members);
        standing.resize(proxies.len(), Member::default());
        fallen.resize(proxies.len(), Member::default());
        let (mut up, mut down) = (0, 0);
        for (slot, proxy) in proxies.iter().enumerate().filter(|&(slot, _)| Some(slot) != self.player) {
            let [column, row] = self.cells.of(proxy.feet);
            let member = Member {
                slot: slot as u32,
                cell: (row * self.cells.columns() + column) as u32,
                team: proxy.team,
            };
            // Writing to both spares a branch that no processor can predict.
            (standing[up], fallen[down]) = (member, member);
            up += usize::from(proxy.is(Traits::STANDING));
            down += usize::from(proxy.is(Traits::FALLEN));
        }
        self.members = [standing, fallen];
        [up, down]
    }

    #[inline]
    pub(super) fn candidates(&self, feet: Vec3, team: i8, among: Among, reach: f32) -> Candidates {
        if self.teams.is_empty() { Candidates::default() } else { self.count(feet, team, among, reach) }
    }

    #[inline(never)]
    fn count(&self, feet: Vec3, team: i8, among: Among, reach: f32) -> Candidates {
        let Ok(team) = self.teams.binary_search(&team) else { return Candidates::default() };
        let roster = 2 * team + usize::from(among == Among::FallenFriends);
        let ([left, near], [right, far]) =
            (self.cells.of(feet - reach.abs()), self.cells.of(feet + reach.abs()));
        let (starts, width) = (&self.rosters[roster].starts, self.cells.columns());
        let (corner, columns) = (near * width + left, right.saturating_sub(left) + 1);
        let rows = (near..far + 1).map(|row| row * width + left);
        let count = rows.map(|cell| starts[cell + columns] - starts[cell]).sum();
        Candidates { count, roster: roster as u16, corner: corner as u32, columns: columns as u16 }
    }

    /// The slot that a glance falls on, which may be empty.
    #[inline(always)]
    pub(super) fn glance(&self, dice: &mut Roller, candidates: &Candidates) -> Option<usize> {
        let lot = dice.roll(CLASSIC_HUMANS as i32) as u32;
        let mut index = match lot {
            _ if candidates.columns == 0 => return Some(lot as usize),
            0 => return self.player,
            _ if candidates.is_crowded() => dice.roll(candidates.count as i32) as u32,
            _ if lot > candidates.count => return None,
            _ => lot - 1,
        };
        let Roster { starts, slots } = &self.rosters[usize::from(candidates.roster)];
        let mut cell = candidates.corner as usize;
        loop {
            let (start, end) = (starts[cell], starts[cell + usize::from(candidates.columns)]);
            if index < end - start {
                return Some(slots[(start + index) as usize] as usize);
            }
            (index, cell) = (index - (end - start), cell + self.cells.columns());
        }
    }
}

impl Roster {
    /// A counting sort.
    fn fill(&mut self, cells: usize, members: &[Member], belongs: impl Fn(&&Member) -> bool) {
        self.starts.clear();
        self.starts.resize(cells + 1, 0);
        for member in members {
            self.starts[member.cell as usize] += u32::from(belongs(&member));
        }
        let mut total = 0;
        for end in &mut self.starts {
            total += *end;
            *end = total;
        }
        self.slots.resize(total as usize, 0);
        for member in members.iter().rev().filter(&belongs) {
            let start = &mut self.starts[member.cell as usize];
            *start -= 1;
            self.slots[*start as usize] = member.slot;
        }
    }
}
