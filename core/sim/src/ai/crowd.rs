//! Whom an AI's glance falls on.
//!
//! The classic AI examines one of 96 slots at random, however few are filled, and that sets how fast it
//! reacts. With more humans than that, the 96 lots go to those who are near instead: lot 0 to the first
//! player, and the others to the candidates in the cells within reach.

use glam::Vec3;

use crate::world::{CLASSIC_HUMANS, State};
use crate::{Human, HumanId};

const CELL_SIZE: f32 = 200.0;
/// Whoever is further out than this many cells counts as in the outermost.
const MAX_CELLS_A_SIDE: usize = 128;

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
    /// Which roster they are in, unless glances go by slot.
    roster: Option<usize>,
    first: [usize; 2],
    last: [usize; 2],
    count: u32,
}

impl Candidates {
    /// Whether there are so many that each comes up less often than in a classic mission.
    pub(super) fn is_crowded(&self) -> bool {
        self.count >= CLASSIC_HUMANS
    }
}

/// Some humans, sorted by cell and then by slot.
#[derive(Clone, Default)]
struct Roster {
    /// Where each cell begins in `humans`, and then where the last one ends.
    starts: Vec<u32>,
    humans: Vec<HumanId>,
}

#[derive(Clone, Copy)]
struct Member {
    id: HumanId,
    position: Vec3,
    cell: u32,
    team: i8,
    is_corpse: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Crowd {
    corner: Vec3,
    /// The number of cells along X and Z.
    size: [usize; 2],
    player: Option<HumanId>,
    members: Vec<Member>,
    /// The teams that have living humans, sorted. Empty while glances go by slot.
    teams: Vec<i8>,
    /// Two for each of those: its enemies and its fallen.
    rosters: Vec<Roster>,
}

impl Crowd {
    pub(super) fn fill(&mut self, state: &State) {
        self.teams.clear();
        if state.humans.slots() <= CLASSIC_HUMANS as usize {
            return;
        }
        self.player = state.players.iter().flatten().next().map(|player| player.human);
        let (min, max) = self.call_the_roll(state);
        self.lay_out(min, max, self.player.map_or((min + max) / 2.0, |player| state.humans[player].position));
        for index in 0..self.members.len() {
            let [column, row] = self.cell(self.members[index].position);
            self.members[index].cell = (row * self.size[0] + column) as u32;
        }
        self.rosters.resize_with(self.rosters.len().max(2 * self.teams.len()), Roster::default);
        let cells = self.size[0] * self.size[1];
        for (&team, [enemies, fallen]) in self.teams.iter().zip(self.rosters.as_chunks_mut().0) {
            enemies.fill(cells, &self.members, |member| member.team != team && !member.is_corpse);
            fallen.fill(cells, &self.members, |member| member.team == team && member.is_corpse);
        }
    }

    /// Notes the members and the teams in one pass over the humans, and returns the box round them all.
    fn call_the_roll(&mut self, state: &State) -> (Vec3, Vec3) {
        let (mut min, mut max) = (Vec3::MAX, Vec3::MIN);
        let mut is_alive = [false; 256];
        self.members.clear();
        for (id, human) in state.humans.iter() {
            let &Human { position, team, .. } = human;
            (min, max) = (min.min(position), max.max(position));
            is_alive[usize::from(team.cast_unsigned())] |= human.is_alive();
            if Some(id) != self.player {
                self.members.push(Member { id, position, cell: 0, team, is_corpse: human.is_corpse() });
            }
        }
        self.teams.extend((i8::MIN..=i8::MAX).filter(|team| is_alive[usize::from(team.cast_unsigned())]));
        (min, max)
    }

    /// Fits the cells round everyone or, if they are spread too widely, round `centre`.
    fn lay_out(&mut self, min: Vec3, max: Vec3, centre: Vec3) {
        let widest = CELL_SIZE * MAX_CELLS_A_SIDE as f32;
        self.corner = min.max((centre - widest / 2.0).min(max - widest));
        let extent = (max - self.corner) / CELL_SIZE;
        self.size = [extent.x, extent.z].map(|cells| (cells as usize).min(MAX_CELLS_A_SIDE - 1) + 1);
    }

    #[inline]
    fn cell(&self, at: Vec3) -> [usize; 2] {
        let offset = (at - self.corner) * (1.0 / CELL_SIZE);
        [(offset.x as u32 as usize).min(self.size[0] - 1), (offset.z as u32 as usize).min(self.size[1] - 1)]
    }

    #[inline]
    pub(super) fn candidates(&self, human: &Human, among: Among, reach: f32) -> Candidates {
        let Ok(team) = self.teams.binary_search(&human.team) else { return Candidates::default() };
        let roster = 2 * team + usize::from(among == Among::FallenFriends);
        let (first, last) =
            (self.cell(human.position - reach.abs()), self.cell(human.position + reach.abs()));
        let mut candidates = Candidates { roster: Some(roster), first, last, count: 0 };
        candidates.count = self.rows(roster, &candidates).map(|row| row.len() as u32).sum();
        candidates
    }

    /// The candidates in each row of cells.
    #[inline]
    fn rows(
        &self,
        roster: usize,
        &Candidates { first, last, .. }: &Candidates,
    ) -> impl Iterator<Item = &[HumanId]> {
        let roster = self.rosters.get(roster);
        (first[1]..last[1] + 1).map_while(move |row| {
            let start = |column: usize| Some(*roster?.starts.get(row * self.size[0] + column)? as usize);
            roster?.humans.get(start(first[0])?..start(last[0] + 1)?)
        })
    }

    #[inline(always)]
    pub(super) fn glance(&self, state: &mut State, candidates: &Candidates) -> Option<HumanId> {
        let lot = state.dice.roll(CLASSIC_HUMANS as i32) as usize;
        let Some(roster) = candidates.roster else { return state.humans.id_at(lot) };
        let index = match lot {
            0 => return self.player,
            _ if candidates.is_crowded() => state.dice.roll(candidates.count as i32) as usize,
            _ if lot > candidates.count as usize => return None,
            _ => lot - 1,
        };
        self.candidate(roster, candidates, index)
    }

    #[inline(never)]
    fn candidate(&self, roster: usize, candidates: &Candidates, mut index: usize) -> Option<HumanId> {
        for row in self.rows(roster, candidates) {
            match row.get(index) {
                Some(&human) => return Some(human),
                None => index -= row.len(),
            }
        }
        None
    }
}

impl Roster {
    /// A counting sort.
    fn fill(&mut self, cells: usize, members: &[Member], belongs: impl Fn(&&Member) -> bool) {
        self.starts.clear();
        self.starts.resize(cells + 1, 0);
        for member in members.iter().filter(&belongs) {
            self.starts[member.cell as usize] += 1;
        }
        let mut total = 0;
        for end in &mut self.starts {
            total += *end;
            *end = total;
        }
        self.humans.clear();
        self.humans.reserve(members.len());
        self.humans.resize(total as usize, HumanId::from_bits(0));
        for member in members.iter().rev().filter(&belongs) {
            let start = &mut self.starts[member.cell as usize];
            *start -= 1;
            self.humans[*start as usize] = member.id;
        }
    }
}
