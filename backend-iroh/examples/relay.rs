//! A relay on the loopback address, for the site's tests: `relay CERTIFICATE`. It writes that file, prints its
//! address, and serves until its input ends.

#[path = "../tests/support/relay.rs"]
mod relay;

fn main() -> std::io::Result<()> {
    let relay = relay::Relay::start(([127, 0, 0, 1], 0).into());
    std::fs::write(std::env::args().nth(1).ok_or(std::io::ErrorKind::InvalidInput)?, &relay.certificate)?;
    println!("{}", relay.url);
    std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).map(drop)
}
