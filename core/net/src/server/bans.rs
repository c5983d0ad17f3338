//! Those whom admins have banned. They are kept in the server's data folder, and so outlast it.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use data_encoding::HEXLOWER;
use oxops_content::store;
use oxops_port::files::{FileError, Storage};
use oxops_toml::Format;
use serde::{Deserialize, Serialize};

const FILE: &str = "bans.toml";
const FORMAT: Format = Format { version: 1, max_bytes: 4 << 20 };

/// Why the bans cannot be read or kept. A file that cannot be read is left as it is.
#[derive(Debug, thiserror::Error)]
pub enum BansError {
    /// The file cannot be opened or written.
    #[error("{FILE}: {0}")]
    File(#[from] FileError),
    /// It holds something else.
    #[error(transparent)]
    Unreadable(#[from] oxops_toml::Error),
}

/// One who is refused: by their key if they came with one, since their address then means nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ban {
    /// What they were called, for the admins to know them by.
    #[serde(default)]
    pub(super) name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    address: Option<IpAddr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<String>,
}

impl Ban {
    pub(super) fn new(name: &str, address: SocketAddr, key: Option<[u8; 32]>) -> Self {
        // A socket for both families gives IPv4 addresses in IPv6's form.
        let address = key.is_none().then(|| address.ip().to_canonical());
        Self { name: name.to_owned(), address, key: key.map(|key| HEXLOWER.encode(&key)) }
    }

    /// Its address or its key.
    pub(super) fn target(&self) -> String {
        self.key
            .clone()
            .or(self.address.map(|address| address.to_canonical().to_string()))
            .unwrap_or_default()
    }

    /// Its name or, without one, that.
    pub(super) fn label(&self) -> String {
        if self.name.trim().is_empty() { self.target() } else { self.name.clone() }
    }

    fn covers(&self, caller: &Self) -> bool {
        let by_key =
            self.key.as_ref().zip(caller.key.as_ref()).is_some_and(|(a, b)| a.trim().eq_ignore_ascii_case(b));
        by_key || self.address.is_some_and(|address| Some(address.to_canonical()) == caller.address)
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(default)]
    version: u32,
    #[serde(default)]
    ban: Vec<Ban>,
}

pub(super) struct Bans {
    storage: Arc<dyn Storage>,
    all: Vec<Ban>,
}

fn read(storage: &dyn Storage) -> Result<Vec<Ban>, BansError> {
    match storage.read(FILE, FORMAT.max_bytes) {
        Err(FileError::NotFound) => Ok(Vec::new()),
        bytes => Ok(FORMAT.read::<Stored>(FILE, &bytes?)?.ban),
    }
}

impl Bans {
    pub(super) fn load(storage: Arc<dyn Storage>) -> Result<Self, BansError> {
        Ok(Self { all: read(&*storage)?, storage })
    }

    pub(super) fn all(&self) -> &[Ban] {
        &self.all
    }

    pub(super) fn covers(&self, address: SocketAddr, key: Option<[u8; 32]>) -> bool {
        let caller = Ban::new("", address, key);
        self.all.iter().any(|ban| ban.covers(&caller))
    }

    /// Makes a change beside whatever other servers have made meanwhile. If the file cannot be used, the change still
    /// holds until this one stops.
    pub(super) fn change(&mut self, change: impl Fn(&mut Vec<Ban>)) -> Result<(), BansError> {
        change(&mut self.all);
        let _lock = store::lock(&*self.storage, FILE)?;
        let mut stored = Stored { version: FORMAT.version, ban: read(&*self.storage)? };
        change(&mut stored.ban);
        Ok(self.storage.write(FILE, toml::to_string(&stored).expect("plain data").as_bytes())?)
    }
}

#[cfg(test)]
mod tests {
    use oxops_port::files::MemoryFiles;

    use super::*;

    #[test]
    fn a_key_is_refused_at_any_address_and_its_address_is_not() {
        let storage = Arc::new(MemoryFiles::default());
        let [here, there] = ["10.0.0.1:5", "10.0.0.2:5"].map(|address| address.parse().unwrap());
        let [mut one, mut other] = [(); 2].map(|()| Bans::load(storage.clone()).unwrap());
        one.change(|all| all.push(Ban::new("Cy", here, Some([7; 32])))).unwrap();
        other.change(|all| all.push(Ban::new("Di", here, Some([9; 32])))).unwrap();
        let bans = Bans::load(storage).unwrap();
        let callers = [(there, Some([7; 32])), (there, Some([9; 32])), (here, Some([8; 32])), (here, None)];
        assert_eq!(callers.map(|(address, key)| bans.covers(address, key)), [true, true, false, false]);
    }

    #[test]
    fn fuzz_bans() {
        crate::tests::mutation::fuzz(&[include_bytes!("../../fixtures/bans-1.toml").into()], |bytes| {
            let storage = Arc::new(MemoryFiles::from_iter([(FILE, bytes)]));
            let Ok(mut bans) = Bans::load(storage.clone()) else { return false };
            bans.change(|_| {}).unwrap();
            assert_eq!(Bans::load(storage).unwrap().all(), bans.all());
            true
        });
    }
}
