//! Gathering the games that could be joined, and asking each how it stands.

use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use oxops_i18n::{Msg, Text};
use oxops_net::{Address, ServerStatus};
use oxops_port::datagram::{Network, Search};
use oxops_port::tasks::Task;

use super::lists::{FORMAT, List, identify, sanitize};
use super::pings::Pings;
use crate::Context;
use crate::online::invite::link;

/// The most communities' lists that are read, and the most servers that are taken from each.
const MAX_LISTS: usize = 16;
const MAX_LISTED: usize = 256;
/// The time between two questions to a server: at first, once it has answered, and once it has failed to.
const ASK_SOON: Duration = Duration::from_millis(400);
const ASK_AGAIN: Duration = Duration::from_secs(2);
const ASK_SELDOM: Duration = Duration::from_secs(20);
/// After so many questions with no answer, it is shown as silent.
const MAX_MISSES: u8 = 4;
/// Whatever a list says, no more questions than this go out in a second, and no more names are being looked up.
const QUESTIONS_PER_SECOND: f32 = 100.0;
const MAX_LOOKUPS: usize = 4;

/// How a game came to be listed. They are shown in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Nearby,
    Favourite,
    Recent,
    /// The list of this name.
    Community(String),
}

/// What is known of a game.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Standing {
    Asking,
    Silent,
    /// It is not asked, since that would tell its relay of us.
    ByInvite,
    /// Its answer, and how long that took.
    Playing(ServerStatus, Duration),
}

/// One row of the list.
#[derive(Clone, Debug)]
pub(super) struct Game {
    pub(super) address: String,
    /// What a list calls it, if anything.
    pub(super) name: String,
    pub(super) source: Source,
    pub(super) is_favourite: bool,
}

enum Resolution {
    Named(String, u16),
    LookingUp(Task<io::Result<SocketAddr>>),
    At(SocketAddr),
    Nowhere,
}

/// The questions to one server.
struct Inquiry {
    resolution: Resolution,
    standing: Standing,
    due: Duration,
    misses: u8,
}

impl Inquiry {
    fn new(address: &str) -> Self {
        let (resolution, standing) = match address.parse() {
            _ if link::read(address).is_some() => (Resolution::Nowhere, Standing::ByInvite),
            Ok(Address::Digits(address)) => (Resolution::At(address), Standing::Asking),
            Ok(Address::Name(host, port)) => (Resolution::Named(host, port), Standing::Asking),
            Err(_) => (Resolution::Nowhere, Standing::Silent),
        };
        Self { resolution, standing, due: Duration::ZERO, misses: 0 }
    }
}

enum Community {
    Fetching(String, Task<io::Result<Vec<u8>>>),
    Read(List),
}

/// It looks and asks for as long as it lives.
pub(super) struct Finder {
    network: Arc<dyn Network>,
    pings: Pings,
    search: Option<Box<dyn Search>>,
    nearby: Vec<SocketAddr>,
    own: List,
    communities: Vec<Community>,
    /// What is wrong with their lists.
    pub(super) problems: Vec<Text>,
    games: Vec<Game>,
    /// By each game's address.
    inquiries: BTreeMap<String, Inquiry>,
    /// The questions that may go out now.
    allowance: f32,
}

fn read_community(problems: &mut Vec<Text>, place: &str, file: Result<Vec<u8>, Text>) -> Community {
    let mut report = |problem: Text| {
        crate::language::log(problem.clone());
        problems.push(problem);
    };
    let read = file.map_err(|problem| problem.at(place)).and_then(|bytes| List::read(place, &bytes));
    let mut list =
        read.map_err(|why| report(Msg("join-list-failed").with("problem", why))).unwrap_or_default();
    if list.servers.len() > MAX_LISTED {
        report(Msg("join-list-long").with("count", MAX_LISTED).at(place));
        list.servers.truncate(MAX_LISTED);
    }
    list.name = sanitize(if list.name.is_empty() {
        place.rsplit(['/', '\\']).next().unwrap_or(place)
    } else {
        &list.name
    });
    Community::Read(list)
}

impl Finder {
    pub(super) fn start(cx: &mut Context) -> Self {
        let (network, online) = (cx.host.network(), cx.config().online.clone());
        let search = network.discovery().filter(|_| online.discovery).and_then(|discovery| {
            discovery.search().map_err(|error| cx.ui.report(Msg("join-no-search").with("detail", error))).ok()
        });
        let own = List::load(&*cx.storage).map_err(|problem| cx.ui.report(problem)).unwrap_or_default();
        let limit = FORMAT.max_bytes as usize;
        let places = online.lists.iter().map(|place| place.trim()).filter(|place| !place.is_empty());
        let mut problems = Vec::new();
        let communities = places.take(MAX_LISTS).map(|place| {
            if place.contains("://") {
                return Community::Fetching(place.to_owned(), network.fetch(place, limit));
            }
            let file = cx.host.read_file(Path::new(place), limit).map_err(|error| crate::explain(&*error));
            read_community(&mut problems, place, file)
        });
        let mut finder = Self {
            communities: communities.collect(),
            problems,
            pings: Pings::start(cx.host.tasks()),
            network,
            search,
            own,
            nearby: Vec::new(),
            games: Vec::new(),
            inquiries: BTreeMap::new(),
            allowance: 0.0,
        };
        finder.gather();
        finder
    }

    pub(super) fn games(&self) -> &[Game] {
        &self.games
    }

    pub(super) fn standing(&self, game: &Game) -> &Standing {
        &self.inquiries[&game.address].standing
    }

    /// Whether the local network is being searched.
    pub(super) fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Changes the player's own list.
    pub(super) fn change_own(&mut self, cx: &mut Context, change: impl FnOnce(&mut List)) {
        match List::change(&*cx.storage, change) {
            Ok(own) => self.own = own,
            Err(problem) => cx.ui.report(problem),
        }
        self.gather();
    }

    /// Lists each game once, under the first of its sources.
    fn gather(&mut self) {
        let nearby = self.nearby.iter().map(|address| (address.to_string(), "", Source::Nearby));
        let own = |is_favourite: bool, source: Source| {
            let servers = self.own.servers.iter().filter(move |server| server.favourite == is_favourite);
            servers.map(move |server| (server.address.clone(), server.name.as_str(), source.clone()))
        };
        let lists = self
            .communities
            .iter()
            .filter_map(|it| if let Community::Read(list) = it { Some(list) } else { None });
        let published = lists.flat_map(|list| {
            list.servers
                .iter()
                .map(|it| (it.address.clone(), it.name.as_str(), Source::Community(list.name.clone())))
        });
        let (mut games, mut rows) = (Vec::<Game>::new(), BTreeMap::new());
        for (address, name, source) in
            nearby.chain(own(true, Source::Favourite)).chain(own(false, Source::Recent)).chain(published)
        {
            let is_favourite = source == Source::Favourite;
            let row = *rows.entry(identify(&address)).or_insert_with_key(|address| {
                games.push(Game { address: address.clone(), name: String::new(), source, is_favourite });
                games.len() - 1
            });
            games[row].is_favourite |= is_favourite;
            if games[row].name.is_empty() {
                games[row].name = sanitize(name);
            }
        }
        self.inquiries.retain(|address, _| rows.contains_key(address));
        for address in rows.into_keys() {
            self.inquiries.entry(address).or_insert_with_key(|address| Inquiry::new(address));
        }
        self.games = games;
    }

    pub(super) fn update(&mut self, cx: &Context) {
        let nearby = self.search.as_mut().map(|search| search.found()).unwrap_or_default();
        let mut has_changed = std::mem::replace(&mut self.nearby, nearby) != self.nearby;
        for community in &mut self.communities {
            if let Community::Fetching(place, task) = community
                && let Some(file) = task.poll()
            {
                (*community, has_changed) =
                    (read_community(&mut self.problems, place, file.map_err(Text::from)), true);
            }
        }
        if has_changed {
            self.gather();
        }
        self.listen(cx.clock.now());
        self.allowance = (self.allowance + QUESTIONS_PER_SECOND * cx.ui.frame_time.as_secs_f32()).min(32.0);
        self.ask(cx.clock.now());
    }

    fn listen(&mut self, now: Duration) {
        let answers = self.pings.take_answers(now);
        for (address, inquiry) in &mut self.inquiries {
            if let Resolution::At(server) = inquiry.resolution
                && let Some((status, ping)) = answers.get(&server)
            {
                if !matches!(inquiry.standing, Standing::Playing(..)) {
                    tracing::debug!("listed: {} plays {}", sanitize(address), status.mission);
                }
                inquiry.standing = Standing::Playing(status.clone(), *ping);
                (inquiry.misses, inquiry.due) = (0, now + ASK_AGAIN);
            }
        }
    }

    /// Those that are shown first are asked first, but none twice before all have been asked once.
    fn ask(&mut self, now: Duration) {
        let is_looking_up = |it: &&Inquiry| matches!(it.resolution, Resolution::LookingUp(_));
        let mut lookups = self.inquiries.values().filter(is_looking_up).count();
        let due = self.games.iter().map(|game| (self.inquiries[&game.address].due, &game.address));
        let mut due: Vec<_> = due.filter(|&(due, _)| due <= now).collect();
        due.sort_by_key(|&(due, _)| due);
        for (_, address) in due {
            let Some(inquiry) = self.inquiries.get_mut(address) else { continue };
            match &mut inquiry.resolution {
                Resolution::Named(host, port) if lookups < MAX_LOOKUPS => {
                    inquiry.resolution = Resolution::LookingUp(self.network.resolve_later(host, *port));
                    lookups += 1;
                }
                Resolution::LookingUp(task) => match task.poll() {
                    Some(Ok(server)) => inquiry.resolution = Resolution::At(server),
                    Some(Err(_)) => {
                        (inquiry.resolution, inquiry.standing) = (Resolution::Nowhere, Standing::Silent)
                    }
                    None => {}
                },
                Resolution::At(server) if self.allowance >= 1.0 => {
                    self.allowance -= 1.0;
                    self.pings.ask(&*self.network, *server);
                    if inquiry.misses == MAX_MISSES {
                        (inquiry.standing, inquiry.due) = (Standing::Silent, now + ASK_SELDOM);
                    } else {
                        (inquiry.misses, inquiry.due) = (inquiry.misses + 1, now + ASK_SOON);
                    }
                }
                _ => {}
            }
        }
    }
}
