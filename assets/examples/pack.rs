//! Writes the free pack as a zip: `cargo run -p oxops-assets --example pack FILE`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    Ok(std::fs::write(std::env::args_os().nth(1).ok_or("expected FILE")?, oxops_assets::archive())?)
}
