#!/usr/bin/env bash
# Builds Rust's standard library for a MinGW target, where rustup cannot supply it.
# usage: windows-std.sh TARGET SYSROOT
set -euo pipefail

readonly target=$1 sysroot=$2
readonly libraries=$sysroot/lib/rustlib/$target/lib
[[ -e $libraries/rsend.o ]] && exit

sources=$(rustc --print sysroot)/lib/rustlib/src/rust/library
if [[ ! -d $sources ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Rust's library for Windows is missing: run \`rustup target add $target\`" >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$sysroot/sources" --channel conda-forge \
        "rust-src=$(rustc --version | cut -d ' ' -f 2)"
    sources=$sysroot/sources/lib/rustlib/src/rust/library
fi

# The library is written in unstable Rust. What is built against it is not.
export RUSTC_BOOTSTRAP=1
RUSTFLAGS="-Zforce-unstable-if-unmarked -Cembed-bitcode=yes" __CARGO_DEFAULT_LIB_METADATA=oxops \
    cargo build --locked --release --target "$target" --target-dir "$sysroot/build" \
    --manifest-path "$sources/sysroot/Cargo.toml" --features backtrace,panic-unwind
mkdir -p "$libraries"
cp "$sysroot/build/$target/release/deps/"*.rlib "$libraries"
for object in rsbegin rsend; do
    rustc --target "$target" --emit obj -o "$libraries/$object.o" "$sources/rtstartup/$object.rs"
done
