//! Objectives, markers, timers, texts and cut scenes.

use crate::World;
use crate::logic::kinds::*;
use crate::logic::word::{parameters, words};
use crate::logic::{Parameter, Refusal, Type, Value};
use crate::show::{self, CutScene, Element, Shot};

const SHOT: &[Parameter] = parameters! {
    /// Where the camera starts.
    from: Place,
    /// Where it ends, if it moves.
    to: Option<Place>,
    /// What it looks at.
    look: Sight,
    /// Where it looks in the end, if it pans.
    pan: Option<Place>,
    /// How long it lasts.
    seconds: Seconds = 3,
    /// The vertical field of view in degrees, if not the player's own.
    fov: Option<Lens>,
    /// For how long it comes out of black.
    fade_in: Seconds = 0,
    /// For how long it goes into black.
    fade_out: Seconds = 0,
    /// Its words.
    caption: Text = "",
};

struct Shots;

impl Kind for Shots {
    const TYPE: Type = Type::Rows(SHOT);
    type Rust<'a> = Vec<Shot>;

    fn take(rows: &Value, world: &World) -> Result<Vec<Shot>, Refusal> {
        let shot = |row: &Value| {
            let Value::Table(row) = row else { unreachable!("an accepted row is a table") };
            let [from, to, look, pan, seconds, fov, fade_in, fade_out, caption] =
                std::array::from_fn(|at| &row[at].1);
            let place =
                |value| <Option<Place> as Kind>::take(value, world).map(|it| it.map(|it| it.position));
            let from = Place::take(from, world)?.position;
            Ok(Shot {
                ticks: Seconds::take(seconds, world)?,
                from,
                to: place(to)?.unwrap_or(from),
                look: Sight::take(look, world)?,
                look_to: place(pan)?,
                fov_deg: Lens::take(fov, world)?,
                fade_in: Seconds::take(fade_in, world)?,
                fade_out: Seconds::take(fade_out, world)?,
                caption: show::tidy(Text::take(caption, world)?).collect(),
            })
        };
        rows.items().iter().map(shot).collect()
    }
}

words! { super::SHOWING;
    /// A cut scene has ended, or has been skipped.
    event scene_end(
        /// Which.
        name: Shown,
    );

    /// How an objective stands, or nothing if it has not been added.
    query progress(world,
        /// Which.
        name: Shown,
    ) -> Progress {
        world.show().get(show::Kind::Objective, name).and_then(|entry| match entry.element {
            Element::Objective(progress) => Some(progress.name()),
            _ => None,
        })
    }

    /// Adds an objective to the list, or changes its line.
    #[weight = 16]
    command objective(world,
        /// What to call it.
        name: NewShown,
        /// Its line.
        text: Text,
        /// Where to put a marker, which goes once it is done or failed.
        at: Option<Sight>,
        /// Who is shown it.
        to: Audience = "players",
    ) {
        world.show_to(&to, name, text, Element::Objective(show::Progress::Open), None)?;
        if let Some(at) = at {
            let marker = Element::Marker { at, shape: show::Shape::default(), colour: show::Tint::default() };
            world.show_to(&to, name, "", marker, None)?;
        }
    }
    /// Marks an objective as done.
    #[weight = 16]
    command complete(world,
        /// Which.
        name: Shown,
    ) {
        world.settle_objective(name, show::Progress::Done)
    }
    /// Marks an objective as failed. The mission goes on.
    #[weight = 16]
    command abandon(world,
        /// Which.
        name: Shown,
    ) {
        world.settle_objective(name, show::Progress::Failed)
    }
    /// Puts a marker in the world, which shows through walls and follows what moves.
    #[weight = 16]
    command marker(world,
        /// What to call it.
        name: NewShown,
        /// Where.
        at: Sight,
        /// Its label.
        text: Text = "",
        /// Its outline.
        shape: Shape = "diamond",
        /// Its colour.
        colour: Tint = "yellow",
        /// Who is shown it.
        to: Audience = "players",
    ) {
        world.show_to(&to, name, text, Element::Marker { at, shape, colour }, None)?
    }
    /// Shows a clock that runs down, and starts a timer of the same name.
    #[weight = 16]
    command countdown(world,
        /// What to call it.
        name: NewShown,
        /// How long it runs.
        seconds: Seconds,
        /// Its label.
        text: Text = "",
        /// Who is shown it.
        to: Audience = "players",
    ) {
        let clock = Element::Countdown { ends_at: world.show_tick().saturating_add(seconds) };
        world.start_timer(name, seconds, false)?;
        world.show_to(&to, name, text, clock, Some(seconds + 1))?
    }
    /// Shows a number. Give it again to change that.
    #[weight = 16]
    command counter(world,
        /// What to call it.
        name: NewShown,
        /// The number.
        number: Whole = 0,
        /// Out of how many.
        of: Option<Whole>,
        /// Its label.
        text: Text = "",
        /// Who is shown it.
        to: Audience = "players",
    ) {
        world.show_to(&to, name, text, Element::Counter { value: number, of }, None)?
    }
    /// Shows a progress bar.
    #[weight = 16]
    command bar(world,
        /// What to call it.
        name: NewShown,
        /// How full it is, or becomes.
        share: Share = 1,
        /// How long that takes.
        seconds: Seconds = 0,
        /// How full it is at first.
        from: Share = 0,
        /// Its label.
        text: Text = "",
        /// Who is shown it.
        to: Audience = "players",
    ) {
        world.show_to(&to, name, text, Element::Bar { from, to: share, ticks: seconds }, None)?
    }
    /// Shows words for a while, in the place of any others of the same name.
    #[weight = 16]
    command text(world,
        /// The words.
        words: Text,
        /// For how long. 0 is until they are hidden.
        seconds: Seconds = 4,
        /// Where on the screen.
        spot: Spot = "bottom",
        /// What to call them, if not as the spot is called.
        name: Option<NewShown>,
        /// Who is shown them.
        to: Audience = "players",
    ) {
        world.show_to(&to, name.unwrap_or(spot.name()), words, Element::Text(spot), (seconds > 0).then_some(seconds))?
    }
    /// Shows words beside the Use key, until they are hidden. What is usable has its prompt without this.
    #[weight = 16]
    command prompt(world,
        /// The words.
        words: Text,
        /// What to call them.
        name: NewShown = "prompt",
        /// Who is shown them.
        to: Audience = "players",
    ) {
        world.show_to(&to, name, words, Element::Prompt { hold: None }, None)?
    }
    /// Gives a value to the players' HUD [plugins](plugins.md), and shows nothing.
    #[weight = 16]
    command publish(world,
        /// What to call it.
        name: NewShown,
        /// The value.
        data: Any,
        /// Who is given it.
        to: Audience = "players",
    ) {
        world.show_to(&to, name, &data.to_words(), Element::Public, None)?
    }
    /// Takes away all that is shown under a name.
    #[weight = 64]
    command hide(world,
        /// The name.
        name: Shown,
        /// From whom, if it was shown to them alone.
        to: Option<Audience>,
    ) {
        match to {
            Some(to) => to.into_iter().for_each(|to| _ = world.withdraw(None, name, Some(to))),
            None => _ = world.withdraw(None, name, None),
        }
    }
    /// Begins a cut scene. The world goes on meanwhile, and so do the steps that follow.
    #[weight = 16]
    command scene(world,
        /// What to call it.
        name: NewShown,
        /// The camera's moves, in order.
        shots: Shots,
        /// Whether Use or Jump ends it.
        skippable: Flag = true,
        /// Whether its audience can neither act nor be hurt meanwhile.
        locks: Flag = true,
        /// Who is shown it.
        to: Audience = "players",
    ) {
        world.show_to(&to, name, "", Element::Scene(CutScene { shots, skippable, locks }), None)?
    }
    /// Darkens the picture, or brings it back.
    #[weight = 16]
    command fade(world,
        /// How dark it becomes: 1 is black, and 0 clear.
        darkness: Share,
        /// How long that takes.
        seconds: Seconds = 1,
        /// Who is shown it.
        to: Audience = "players",
    ) {
        for to in to {
            let mut old = world.show().of_kind(show::Kind::Fade).iter().filter(|entry| entry.audience == to);
            let from = old.next().and_then(|entry| entry.share(world.show_tick(), 1.0)).unwrap_or(0.0);
            let fade = Element::Fade { from, to: darkness, ticks: seconds };
            world.present(to, "fade", "", fade, (darkness == 0.0).then_some(seconds))?;
        }
    }
    /// Keeps players from acting and from being hurt, or ends that.
    #[weight = 16]
    command lock_controls(world,
        /// Who.
        to: Audience = "players",
        /// Whether their controls are locked.
        on: Flag = true,
        /// For how long, if not until that is ended.
        seconds: Option<Seconds>,
    ) {
        match on {
            true => world.show_to(&to, "lock", "", Element::Lock, seconds)?,
            false => {
                for to in to {
                    world.withdraw(Some(show::Kind::Lock), "lock", Some(to).filter(|&to| to != show::Audience::All));
                }
            }
        }
    }
}

impl World {
    fn show_to(
        &mut self,
        audiences: &[show::Audience],
        name: &str,
        text: &str,
        element: Element,
        ticks: Option<u32>,
    ) -> Result<(), Refusal> {
        audiences.iter().try_for_each(|&to| Ok(self.present(to, name, text, element.clone(), ticks)?))
    }

    fn settle_objective(&mut self, name: &str, progress: show::Progress) {
        self.mark_objective(name, progress);
        self.withdraw(Some(show::Kind::Marker), name, None);
    }
}
