//! Lists of servers: the player's own, of favourite and recent ones, and those that communities publish.

use oxops_content::{Printable, store};
use oxops_i18n::Text;
use oxops_port::files::{FileError, Storage};
use oxops_toml::Format;
use serde::{Deserialize, Serialize};

use crate::online::invite::link;

const FILE: &str = "servers.toml";
pub(super) const FORMAT: Format = Format { version: 1, max_bytes: 256 << 10 };
const MAX_RECENT: usize = 8;
const MAX_NAME: usize = 96;

/// One server of a list. Keys that a later release may add are passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Listed {
    /// `HOST`, `HOST:PORT` or an invite.
    pub(super) address: String,
    /// What it is called until it answers.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) favourite: bool,
}

/// The same for every spelling of a server's address or invite.
pub(crate) fn identify(address: &str) -> String {
    match link::read(address) {
        Some(Ok(invite)) => link::write(&invite, ""),
        _ => address
            .parse::<oxops_net::Address>()
            .map_or_else(|_| address.trim().to_owned(), |it| it.to_string()),
    }
}

/// Somebody else's text, as one short line.
pub(super) fn sanitize(text: &str) -> String {
    Printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
        .to_string()
        .chars()
        .take(MAX_NAME)
        .collect()
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct List {
    #[serde(default)]
    version: u32,
    /// Whose list it is.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) name: String,
    /// In the player's own, the last that was joined comes first.
    #[serde(default)]
    pub(super) servers: Vec<Listed>,
}

impl List {
    pub(super) fn read(place: &str, bytes: &[u8]) -> Result<Self, Text> {
        FORMAT.read(place, bytes).map_err(|error| crate::explain(&error))
    }

    /// The player's own.
    pub(super) fn load(storage: &dyn Storage) -> Result<Self, Text> {
        match storage.read(FILE, FORMAT.max_bytes) {
            Ok(bytes) => Self::read(FILE, &bytes),
            Err(FileError::NotFound) => Ok(Self::default()),
            Err(error) => Err(crate::explain(&error).at(FILE)),
        }
    }

    /// Changes the player's own as it is now, and gives it. One that cannot be read is left alone.
    pub(super) fn change(storage: &dyn Storage, change: impl FnOnce(&mut Self)) -> Result<Self, Text> {
        let failed = |error: FileError| crate::explain(&error).at(FILE);
        let _lock = store::lock(storage, FILE).map_err(failed)?;
        let mut list = Self { version: FORMAT.version, ..Self::load(storage)? };
        change(&mut list);
        // It may hold invites.
        storage
            .write_private(FILE, toml::to_string(&list).expect("plain data").as_bytes())
            .map_err(failed)?;
        Ok(list)
    }

    /// Takes a server out, and gives what was known of it.
    pub(super) fn take(&mut self, address: &str) -> Listed {
        let wanted = identify(address);
        let found = self.servers.extract_if(.., |server| identify(&server.address) == wanted).last();
        found.unwrap_or(Listed { address: wanted, ..Listed::default() })
    }
}

/// Puts a game first among the recent ones, under `name` if it has none yet.
pub(in crate::online) fn note_visit(storage: &dyn Storage, address: &str, name: &str) -> Result<(), Text> {
    let note = |list: &mut List| {
        let mut server = list.take(address);
        if server.name.is_empty() {
            server.name = sanitize(name);
        }
        list.servers.insert(0, server);
        let mut recent = 0;
        list.servers.retain(|server| {
            recent += usize::from(!server.favourite);
            server.favourite || recent <= MAX_RECENT
        });
    };
    List::change(storage, note).map(drop)
}

#[cfg(test)]
mod tests {
    use oxops_port::files::{Files, MemoryFiles};

    use super::*;

    #[test]
    fn favourites_outlast_any_number_of_visits_and_no_server_is_listed_twice() {
        let storage = MemoryFiles::default();
        storage.write(FILE, include_bytes!("../../../fixtures/servers-1.toml")).unwrap();
        assert_eq!(List::load(&storage).unwrap().servers.len(), 3);
        (1..20).for_each(|port| note_visit(&storage, &format!("10.0.0.1:{port}"), "").unwrap());
        note_visit(&storage, " Play.Example.ORG:7460", "Other").unwrap();
        let servers = List::load(&storage).unwrap().servers;
        assert_eq!(servers.len(), MAX_RECENT + 1);
        assert_eq!((servers[0].name.as_str(), servers[0].favourite), ("Night shift", true));
        assert_eq!(servers[1].address, "10.0.0.1:19");
    }

    #[test]
    fn the_manuals_list_is_read() {
        let page = include_str!("../../../../../docs/online.md");
        let example = page.split("```").find_map(|block| block.strip_prefix("toml servers")).unwrap();
        let list = List::read("example", example.as_bytes()).unwrap();
        assert_eq!((list.name.as_str(), list.servers.len()), ("Example Club", 2));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_left_alone() {
        for text in ["version = 2", "servers = 5"] {
            let storage = MemoryFiles::default();
            storage.write(FILE, text.as_bytes()).unwrap();
            assert!(note_visit(&storage, "10.0.0.1", "").is_err());
            assert_eq!(storage.read(FILE, 100).unwrap(), text.as_bytes());
        }
    }

    #[test]
    fn fuzz_lists() {
        let seed =
            "[[servers]]\naddress = 'Play.example.org:7460'\nname = '夜'\n[[servers]]\naddress = '[::1]:9'";
        crate::tests::mutation::fuzz(&[seed.into()], |bytes| {
            let Ok(list) = List::read("list", bytes) else { return false };
            for server in list.servers {
                let address = identify(&server.address);
                assert_eq!(identify(&address), address);
                assert!(!sanitize(&server.name).contains(char::is_control));
            }
            true
        });
    }
}
