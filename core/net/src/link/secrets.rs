//! Hashes, random numbers, and what is made from passwords.

use blake2::digest::{KeyInit, Mac};
use blake2::{Blake2s256, Blake2sMac256, Digest as _};
use snow::resolvers::{CryptoResolver, DefaultResolver};

/// A BLAKE2s hash.
pub(crate) type Digest = [u8; 32];

pub(crate) fn digest(bytes: &[u8]) -> Digest {
    Blake2s256::digest(bytes).into()
}

/// Bytes that nobody can guess, unless the system has no randomness.
pub fn random<const N: usize>() -> Option<[u8; N]> {
    let mut bytes = [0; N];
    DefaultResolver.resolve_rng()?.try_fill_bytes(&mut bytes).ok()?;
    Some(bytes)
}

/// The key for one purpose that a typed secret stands for.
pub(crate) fn key(purpose: &str, secret: &str) -> Digest {
    digest(&crate::encode(&("oxops", purpose, secret)))
}

fn signature(secret: &str, session: &Digest) -> Blake2sMac256 {
    <Blake2sMac256 as KeyInit>::new(&key("admin", secret).into()).chain_update(session)
}

/// Shows that one knows the admin's secret, without giving it away. It is good for one session only.
pub(crate) fn proof(secret: &str, session: &Digest) -> Digest {
    signature(secret, session).finalize().into_bytes().into()
}

/// Checks a [`proof`] in constant time. An empty secret has none.
pub(crate) fn is_proof(secret: &str, session: &Digest, proof: &Digest) -> bool {
    !secret.is_empty() && signature(secret, session).verify_slice(proof).is_ok()
}
