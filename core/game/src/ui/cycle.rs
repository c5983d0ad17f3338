//! Stepping through a row's choices, round and round.

/// The choice that is `direction` steps from the one at `place`.
pub(crate) fn cycle_from<T>(choices: &[T], place: usize, direction: isize) -> Option<&T> {
    choices.get((place as isize + direction).checked_rem_euclid(choices.len() as isize)? as usize)
}

/// The choice that is `direction` steps from `now`, or the first if `now` is none of them.
pub(crate) fn cycle<'a, T: PartialEq>(choices: &'a [T], now: &T, direction: isize) -> Option<&'a T> {
    match choices.iter().position(|choice| choice == now) {
        Some(place) => cycle_from(choices, place, direction),
        None => choices.first(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_wrap_round_and_an_unknown_one_leads_to_the_first() {
        let steps =
            [(1, -1), (3, 1), (2, 1), (9, -1)].map(|(now, way)| cycle(&[1, 2, 3], &now, way).copied());
        assert_eq!(steps, [3, 1, 3, 1].map(Some));
        assert_eq!(cycle_from::<u8>(&[], 0, 1), None);
    }
}
