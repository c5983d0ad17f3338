#!/usr/bin/env bash
# Builds the site's second module, for joining by invite. The tests set INVITES_OPT_LEVEL=0, which is far quicker.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$(packaging/std.sh wasm32-unknown-unknown)
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS CARGO_PROFILE_WASM_OPT_LEVEL=${INVITES_OPT_LEVEL:-s}
cargo build --locked --profile wasm --target wasm32-unknown-unknown -p oxops-web-invites
