//! Saying why a mission ended as it did, and who was behind a loss.

use oxops_content::{Mission, Source};
use oxops_i18n::{Locale, Msg, Text};
use oxops_sim::math::yaw_error;
use oxops_sim::measures::UNITS_PER_METRE;
use oxops_sim::objectives::{Goal, Objectives};
use oxops_sim::operators::Thing;
use oxops_sim::show::Kind;
use oxops_sim::{Cause, Death, Note, PlayerId, Status, World, Zone};
use oxops_tables::Nature;

/// What happened this shortly before a loss is taken for its cause.
const RECENT_TICKS: u32 = 5 * 33;

/// The words of something that was said, translated.
pub(super) fn words_of<'a>(note: &'a Note, mission: &'a Mission, locale: Locale) -> &'a str {
    match note.message.map(|number| mission.messages.get(usize::from(number))) {
        Some(text) => text.map_or("", |text| mission.source.translate(locale, text)),
        None => locale.translate(&note.text).trim(),
    }
    .trim()
}

/// A few sentences on a decided mission, as one player saw it. A win has only what its logic says.
pub(crate) fn account(mission: &Mission, world: &World, player: PlayerId, locale: Locale) -> Vec<String> {
    let reason = world.newest(player, Kind::Reason).map(|reason| locale.translate(&reason.text).trim());
    let reason = reason.filter(|reason| !reason.is_empty()).map(str::to_owned);
    if world.status() != Status::Failed || world.mode_name().is_some() {
        return reason.into_iter().collect();
    }
    let own = world.player(player).map(|player| player.human);
    let death_of = |id| world.deaths().iter().rfind(|death| death.human == id);
    let is_recent = |tick: u32| tick.saturating_add(RECENT_TICKS) >= world.ended_at().unwrap_or(0);
    let breach = Objectives::new(world).breach();
    let own_death = own.filter(|&id| !world.humans()[id].is_alive()).and_then(death_of);
    let victim = match breach.map(|breach| (breach.goal, breach.subject)) {
        Some((Goal::Protect, Some(Thing::Human(id)))) => death_of(id),
        None if reason.is_some() && own_death.is_none() => world.deaths().iter().rfind(|death| {
            is_recent(death.tick)
                && world.humans().get(death.human).is_some_and(|it| it.team == world.home_team())
        }),
        _ => None,
    };
    let said = world.notes(player).next_back().filter(|note| is_recent(note.tick));
    let said = said.map(|note| words_of(note, mission, locale).to_owned()).filter(|words| !words.is_empty());

    let mut sentences = Vec::new();
    match (reason, breach) {
        (Some(reason), _) => sentences.push(reason),
        // Ours say what went wrong. Another's last words may be anything.
        (None, Some(_)) if mission.source == Source::Free && said.is_some() => sentences.extend(said),
        (None, Some(breach)) => {
            sentences.extend(said.into_iter().chain([locale.format(broken(breach.goal))]))
        }
        (None, None) if own_death.is_none() => {
            sentences.push(said.unwrap_or_else(|| locale.format(Msg("failure-unknown"))))
        }
        (None, None) => {}
    }
    sentences.extend(victim.and_then(|death| match culprit(world, death, own == death.by) {
        Some(who) => Some(locale.format(Msg("failure-killed-by").with("who", who))),
        None => (death.cause != Cause::Command).then(|| locale.format(Msg("failure-accident"))),
    }));
    if let Some(death) = own_death {
        sentences.push(locale.format(manner(death)));
        let who = culprit(world, death, false).filter(|_| death.by != own);
        let metres = ((death.offset.length() / UNITS_PER_METRE).round() as u32).max(1);
        sentences.extend(who.map(|who| {
            locale.format(
                Msg("failure-killer").with("who", who).with("metres", metres).with("side", side(death)),
            )
        }));
    }
    sentences
}

fn broken(goal: Goal) -> Msg {
    match goal {
        Goal::Protect => Msg("failure-protect"),
        Goal::Preserve => Msg("failure-preserve"),
        Goal::Stop => Msg("failure-stop"),
        Goal::Avoid => Msg("failure-avoid"),
        _ => Msg("failure-deadline"),
    }
}

/// How the player died.
fn manner(death: &Death) -> Msg {
    match death.cause {
        Cause::Bullet { zone: Zone::Head, .. } => Msg("failure-shot-in-the-head"),
        Cause::Bullet { .. } => Msg("failure-shot"),
        Cause::Blast if death.by == Some(death.human) => Msg("failure-own-blast"),
        Cause::Blast => Msg("failure-blast"),
        Cause::Claw => Msg("failure-claw"),
        Cause::Fall => Msg("failure-fall"),
        Cause::Crush => Msg("failure-crush"),
        Cause::Command => Msg("failure-died"),
    }
}

fn culprit(world: &World, death: &Death, is_the_player: bool) -> Option<Text> {
    let killer = world.humans().get(death.by?)?;
    let who = match killer.nature {
        _ if is_the_player => Msg("culprit-you"),
        Nature::Zombie => Msg("culprit-zombie"),
        Nature::Robot => Msg("culprit-robot"),
        _ if killer.team == world.home_team() => Msg("culprit-ally"),
        _ => Msg("culprit-enemy"),
    };
    Some(match death.cause {
        Cause::Bullet { weapon, .. } => {
            Msg("culprit-armed").with("who", who).with("weapon", &world.tables().weapon(weapon).name)
        }
        _ => who.into(),
    })
}

/// Where the killer was, as the victim faced.
fn side(death: &Death) -> Msg {
    let aside = yaw_error(death.yaw, death.offset).to_degrees();
    match aside.abs() {
        _ if death.offset.y > death.offset.with_y(0.0).length().max(20.0) => Msg("failure-above"),
        ..45.0 => Msg("failure-ahead"),
        135.0.. => Msg("failure-behind"),
        _ if aside > 0.0 => Msg("failure-right"),
        _ => Msg("failure-left"),
    }
}
