//! Reading exactly three numbers. A plain array would pass over a fourth in silence.

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, SeqAccess, Visitor};

pub(crate) fn one<'de, D: Deserializer<'de>>(from: D) -> Result<[f32; 3], D::Error> {
    from.deserialize_tuple(3, Three)
}

pub(crate) fn some<'de, D: Deserializer<'de>>(from: D) -> Result<Option<[f32; 3]>, D::Error> {
    one(from).map(Some)
}

pub(super) fn list<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<[f32; 3]>, D::Error> {
    #[derive(serde::Deserialize)]
    #[serde(transparent)]
    struct Triple(#[serde(deserialize_with = "one")] [f32; 3]);
    Ok(Vec::<Triple>::deserialize(from)?.into_iter().map(|triple| triple.0).collect())
}

struct Three;

impl<'de> Visitor<'de> for Three {
    type Value = [f32; 3];

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("three numbers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut numbers: A) -> Result<[f32; 3], A::Error> {
        let mut triple = [0.0; 3];
        for (found, number) in triple.iter_mut().enumerate() {
            let too_few = || A::Error::custom(format_args!("expected three numbers, found {found}"));
            *number = numbers.next_element()?.ok_or_else(too_few)?;
        }
        match numbers.next_element::<IgnoredAny>()? {
            Some(_) => Err(A::Error::custom("expected three numbers, found more")),
            None => Ok(triple),
        }
    }
}
