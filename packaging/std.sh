#!/usr/bin/env bash
# Supplies Rust's standard library for a target, and prints the flags with which rustc finds it, if it needs any.
# Where rustup cannot fetch the library, it is built from its sources, once, into target/sysroot-VERSION.
# usage: CARGO_TARGET_<TRIPLE>_RUSTFLAGS=$(std.sh TRIPLE)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

readonly triple=$1
[[ -d $(rustc --print target-libdir --target "$triple") ]] && exit

version=$(rustc --version | cut -d ' ' -f 2)
sysroot=$(cargo metadata --locked --no-deps --format-version 1 | jq -r .target_directory)/sysroot-$version
readonly libraries=$sysroot/lib/rustlib/$triple/lib

find_sources() {
    sources=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    [[ -d $sources ]] && return
    sources=$sysroot/sources/lib/rustlib/src/rust/library
    [[ -d $sources ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "Rust's library for $triple is missing: run \`rustup target add $triple\`" >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$sysroot/sources" --channel conda-forge "rust-src=$version"
}

build() {
    # The library is written in unstable Rust. What is built against it is not.
    export RUSTC_BOOTSTRAP=1
    RUSTFLAGS="-Zforce-unstable-if-unmarked -Cembed-bitcode=yes" __CARGO_DEFAULT_LIB_METADATA=oxops \
        CARGO_BUILD_BUILD_DIR=$sysroot/build \
        cargo build --locked --release --target "$triple" --target-dir "$sysroot/build" \
        --manifest-path "$sources/sysroot/Cargo.toml" --features backtrace,panic-unwind
    mkdir -p "$libraries.part"
    cp "$sysroot/build/$triple/release/deps/"*.rlib "$libraries.part"
    if [[ $triple == *-windows-gnu ]]; then
        for object in rsbegin rsend; do
            rustc --target "$triple" --emit obj -o "$libraries.part/$object.o" "$sources/rtstartup/$object.rs"
        done
    fi
    mv "$libraries.part" "$libraries"
}

if [[ ! -d $libraries ]]; then
    rustup target add "$triple" >&2 && exit
    find_sources >&2
    build >&2
fi
echo "--sysroot=$sysroot"
