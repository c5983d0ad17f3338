#!/usr/bin/env bash
# Builds the site, and prints its folder.
# usage: web.sh [PACK]    PACK is the free pack's zip, if a build has drawn it already
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

readonly triple=wasm32-unknown-unknown generated=platform-web/page/generated
target=$(cargo metadata --locked --no-deps --format-version 1 | jq -r .target_directory)
CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$(packaging/std.sh $triple)
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS

mkdir -p $generated
cargo build --locked --profile wasm --target $triple -p oxops-platform-web
packaging/invites.sh
for name in oxops invites; do
    module=$target/$triple/wasm/web_$name.wasm
    if [[ $module -nt $generated/${name}_bg.wasm ]]; then
        cargo run --locked -p oxops-platform-web --features bindgen --bin bindgen "$module" $generated $name
    fi
done
if (($#)); then
    cp "$1" $generated/pack.zip
else
    cargo run --locked -p oxops-assets --example pack $generated/pack.zip
fi
if [[ Cargo.lock -nt $generated/licences.txt ]]; then
    {
        packaging/licences.sh $triple oxops-platform-web oxops-web-invites
        for fonts in fonts-noto-cjk fonts-dejavu-core; do
            printf '\n==== The fonts, from %s\n\n' $fonts
            cat /usr/share/doc/$fonts/copyright
        done
    } >$generated/licences.part
    mv $generated/licences.part $generated/licences.txt
fi
node packaging/site.js "$target/web" >&2
echo "$target/web"
