//! An invite as people pass it on: `oxops://RELAY/CODE`, alone or at the end of a web address.

use data_encoding::BASE32_NOPAD;
use oxops_port::datagram::Invite;

use crate::net_error::InviteError;
use crate::relay::relay_name;

const SCHEME: &str = "oxops://";
/// The first byte of a code, which says how the relay is reached.
const SCHEMES: [&str; 2] = ["https://", "http://"];
/// That byte, the key, the secret and a checksum.
const CODE_BYTES: usize = 1 + 32 + 8 + 2;
/// The longest name in the DNS, and a port.
const MAX_RELAY: usize = 253 + 6;
/// The most letters between two dots of such a name. A code has more.
const MAX_LABEL: usize = 63;

fn checksum(bytes: &[u8]) -> [u8; 2] {
    (crc32fast::hash(bytes) as u16).to_le_bytes()
}

/// The link. If `site` is not empty, it opens that copy of the web build.
pub(crate) fn write(invite: &Invite, site: &str) -> String {
    let scheme = u8::from(invite.relay.starts_with(SCHEMES[1]));
    let mut bytes = [&[scheme], &invite.key[..], &invite.secret].concat();
    bytes.extend(checksum(&bytes));
    let link =
        format!("{SCHEME}{}/{}", relay_name(&invite.relay), BASE32_NOPAD.encode(&bytes).to_lowercase());
    // A browser does not send the part after `#` to the site.
    match site.trim().split('#').next().unwrap_or_default() {
        "" => link,
        site if site.contains("://") => format!("{site}#{link}"),
        site => format!("https://{site}#{link}"),
    }
}

/// The last invite in a text, whatever stands around it. `None` if there is no sign of one.
pub(crate) fn read(text: &str) -> Option<Result<Invite, InviteError>> {
    let mut text = text.to_ascii_lowercase();
    // Mail quotes the lines of a message, and chat programs put marks into long words.
    text.retain(|letter| letter != '>' && !is_invisible(letter));
    // A web address may be escaped.
    for (escape, letter) in [("%3a", ":"), ("%2f", "/"), ("%5b", "["), ("%5d", "]")] {
        text = text.replace(escape, letter);
    }
    // A terminal breaks long lines.
    let invite = match text.replace(char::is_whitespace, "").rsplit_once(SCHEME) {
        Some((_, rest)) => rest.split_once('/').and_then(|(relay, code)| decode(relay, code)),
        None if has_a_code(&text) => decode_bare(&text),
        None => return None,
    };
    Some(invite.ok_or(InviteError::Damaged))
}

fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// Whether it can be in a relay's name.
fn is_plain(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || ".-_:[]".contains(letter)
}

fn has_a_code(text: &str) -> bool {
    text.split(|letter| !matches!(letter, 'a'..='z' | '2'..='7')).any(|run| run.len() > MAX_LABEL)
}

/// The last `RELAY/CODE` that has lost its scheme.
fn decode_bare(text: &str) -> Option<Invite> {
    let parts = text.split('/');
    let invites = parts.clone().zip(parts.skip(1)).filter_map(|(before, code)| {
        decode(before.rsplit(|letter| !is_plain(letter)).next()?.trim_start_matches("oxops:"), code)
    });
    invites.last()
}

fn decode(relay: &str, code: &str) -> Option<Invite> {
    if !(1..=MAX_RELAY).contains(&relay.len()) || !relay.chars().all(is_plain) {
        return None;
    }
    let code = code.get(..BASE32_NOPAD.encode_len(CODE_BYTES))?.to_ascii_uppercase();
    let bytes = BASE32_NOPAD.decode(code.as_bytes()).ok()?;
    let (bytes, _) = bytes.split_last_chunk().filter(|(bytes, sum)| checksum(bytes) == **sum)?;
    let (&scheme, bytes) = bytes.split_first()?;
    let (&key, secret) = bytes.split_first_chunk()?;
    let relay = format!("{}{relay}", SCHEMES.get(usize::from(scheme))?);
    Some(Invite { relay, key, secret: secret.try_into().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invite(relay: &str) -> Invite {
        Invite {
            relay: relay.into(),
            key: std::array::from_fn(|index| 7 * index as u8),
            secret: *b"12345678",
        }
    }

    #[test]
    fn a_link_is_read_however_it_was_passed_on() {
        for invite in ["https://relay.example.org.", "http://10.0.0.1:3340", "https://[::1]:8443"].map(invite)
        {
            let link = write(&invite, "");
            let (start, end) = link.split_at(50);
            for text in [
                link.clone(),
                link.to_uppercase(),
                write(&invite, "example.org/play/#old"),
                format!("\u{feff}来て: <{link}/>, now!\r\n"),
                format!("{start}\n  {end}"),
                format!("> {start}\r\n> > {end}"),
                format!("{start}\u{200b}{end}"),
                link.replace(SCHEME, ""),
                link.replace(SCHEME, "come to https://"),
                link.replace(SCHEME, "oxops:"),
                format!("oxops://old/abc{link}"),
                format!("https://example.org/?join={}", link.replace(':', "%3A").replace('/', "%2F")),
            ] {
                assert_eq!(read(&text).unwrap().unwrap(), invite, "{text}");
            }
        }
        assert!(read("192.168.1.20:7460").is_none() && read("oxops:7460").is_none());
    }

    #[test]
    fn a_link_that_is_cut_short_or_mistyped_is_called_damaged() {
        let link = write(&invite("https://r"), "");
        for at in SCHEME.len()..link.len() {
            assert!(read(&link[..at]).unwrap().is_err(), "{at}");
        }
        for at in SCHEME.len() + 1..link.len() {
            for letter in ["a", "7", "é"].into_iter().filter(|letter| **letter != link[at..=at]) {
                assert!(read(&[&link[..at], letter, &link[at + 1..]].concat()).unwrap().is_err(), "{at}");
            }
        }
        assert!(read(link.rsplit('/').next().unwrap()).unwrap().is_err());
        assert!(read(&link.replace("//r", "//user@r")).unwrap().is_err());
    }

    #[test]
    fn fuzz_links() {
        let link = write(&invite("http://[::1]:3340"), "");
        let seeds = [link.replace(SCHEME, "来て "), link.replace('/', "%2F"), link];
        crate::tests::mutation::fuzz(&seeds.map(String::into_bytes), |bytes| {
            let Some(Ok(invite)) = read(&String::from_utf8_lossy(bytes)) else { return false };
            assert_eq!(read(&write(&invite, "")).unwrap().unwrap(), invite);
            true
        });
    }
}
