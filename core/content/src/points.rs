//! Names for the numbers in a point file that the formats leave bare.

/// The kinds of event point.
pub(crate) mod event {
    pub(crate) const COMPLETE: i8 = 10;
    pub(crate) const FAILED: i8 = 11;
    pub(crate) const DEATH: i8 = 12;
    pub(crate) const ARRIVAL: i8 = 13;
    pub(crate) const WALK: i8 = 14;
    pub(crate) const DESTRUCTION: i8 = 15;
    pub(crate) const CASE: i8 = 16;
    pub(crate) const TIMER: i8 = 17;
    pub(crate) const MESSAGE: i8 = 18;
    pub(crate) const CHANGE_TEAM: i8 = 19;
    pub(crate) const ENGINE_CHECK: i8 = 29;

    /// The ids at which the three event lines start.
    pub(crate) const LINE_STARTS: [i8; 3] = [-100, -110, -120];

    pub(crate) fn is_event(kind: i8) -> bool {
        matches!(kind, COMPLETE..=CHANGE_TEAM | ENGINE_CHECK)
    }
}

/// The modes of a path point.
pub(crate) mod mode {
    pub(crate) const WAIT: i8 = 2;
    pub(crate) const FOLLOW: i8 = 3;
    pub(crate) const LAST: i8 = 7;
}
