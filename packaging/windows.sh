#!/usr/bin/env bash
# Cross-builds for Windows into target/windows, and tries that under Wine. Run it as `./dev windows`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

readonly triple=x86_64-pc-windows-gnu
metadata=$(cargo metadata --locked --no-deps --format-version 1)
target=$(jq -r .target_directory <<<"$metadata")
version=$(jq -r '.packages[] | select(.name == "oxops").version' <<<"$metadata")
readonly out=$target/windows
readonly game=$out/oxops archive=$out/oxops-$version-windows-x86_64.zip

# Windows shows a program's first icon for its file, and SDL gives that to the window.
make_icon() (
    mkdir -p "$out/icon"
    for size in 16 32 48 256; do
        rsvg-convert --width $size --height $size packaging/oxops.svg >"$out/icon/$size.png"
    done
    cd "$out/icon"
    icotool --create --output oxops.ico {16,32,48}.png --raw 256.png
    echo '1 ICON "oxops.ico"' | x86_64-w64-mingw32-windres --output-format coff --output icon.o
)

build() {
    make_icon
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="$(packaging/std.sh $triple) -Clink-arg=$out/icon/icon.o"
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS
    cargo build --locked --release --workspace --exclude oxops-platform-libretro --target $triple
    rm -rf "$game" "$archive"
    install -D -t "$game" "$target/$triple/release/oxops.exe"
    install -s --strip-program x86_64-w64-mingw32-strip -t "$game" "$target/$triple"/release/oxops_*.dll
    cp -r README.md CHANGELOG.md CONTRIBUTING.md LICENSE-APACHE LICENSE-MIT docs packaging/open-invites.cmd "$game"
    install -Dm 644 -t "$game/languages/en" languages/en/*.ftl
    x86_64-w64-mingw32-gcc -O2 -s -Wall -Wextra -Werror packaging/console.c -o "$game/oxops.com"
    x86_64-w64-mingw32-gcc -O2 -s -shared -I plugins/abi/include plugins/regen/regen.c -o "$game/oxops_regen.dll"
    packaging/licences.sh $triple >"$game/THIRD-PARTY-LICENSES"
    # What is tried is what comes out of the zip.
    (cd "$out" && zip -qrm "$archive" oxops && unzip -q "$archive")
}

# Writes a script that stands in for the Linux program.
set_up_wine() {
    # Without the overrides, Wine offers to download a browser and .NET.
    export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    mkdir -p "$WINEPREFIX"
    # Left to itself, Wine's server would stop and start again between commands.
    trap 'wineserver --kill' EXIT
    # Wine's services outlive the command that starts them, and would hold a pipe open.
    { wineserver --persistent && wine wineboot --init; } &>"$out/wineboot.log"
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $random ]] || x86_64-w64-mingw32-gcc -shared packaging/bcryptprimitives.c -o "$random"
    cat >"$out/oxops-in-wine" <<'TEXT'
#!/usr/bin/env bash
run() { wine "$(dirname "$0")/oxops/oxops.exe" "$@"; }
# Now and then Wine 8 itself fails on its way out, in the C library's loader, and gives this status.
run "$@" || { status=$?; ((status == 127)) || exit $status; run "$@"; }
TEXT
    chmod +x "$out/oxops-in-wine"
}

# A file's name carries the local time. Wine takes Windows's zone from TZ.
check_local_time() {
    local logs before
    logs=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/oxops/data/logs
    rm -rf "$logs"
    before=$(TZ=Asia/Tokyo date +%Y%m%d-%H)
    TZ=Asia/Tokyo "$out/oxops-in-wine" missions --set log.file=text >/dev/null
    compgen -G "$logs/$before*" || compgen -G "$logs/$(TZ=Asia/Tokyo date +%Y%m%d-%H)*"
}

# Closing the console stops the program as Ctrl-C does.
check_closed_console() (
    cd "$game"
    local log=$out/closed.log
    rm -f "$log" ../listening
    x86_64-w64-mingw32-gcc "$OLDPWD/packaging/close-console.c" -o ../close-console.exe
    wine ../close-console.exe ../listening 'oxops.exe serve 01-training --listen 127.0.0.1:0' 2>"$log" &
    while kill -0 $! && ! grep -qs 'listening on' "$log"; do sleep 0.2; done
    touch ../listening
    wait
    grep stopped "$log"
)

# The game opens no console and has an icon, and its name in a terminal gives its output and its status.
check_launching() (
    cd "$game"
    x86_64-w64-mingw32-objdump --private-headers oxops.exe >../headers.txt
    grep 'Subsystem.*Windows GUI' ../headers.txt
    grep 'Entry: ID: 0x00000e' ../headers.txt
    wine cmd /c oxops --version | grep "oxops $version"
    local status=0
    wine oxops.com --no-such-flag 2>/dev/null || status=$?
    ((status == 2))
)

check() {
    local samples=()
    [[ -d ../shared/samples ]] && samples=(--include-ignored)
    # The stored replays were recorded on Linux. With `--workspace`, the build is that of `./dev test`.
    OXOPS_TEST_BINARY=$out/oxops-in-wine cargo test --locked --workspace --test e2e -- "${samples[@]}" \
        conformance:: replays::stored_replays_still_verify replays::a_full_battle
    "$out/oxops-in-wine" doctor
    check_launching
    check_local_time
    check_closed_console
    local plugin renderer
    for plugin in "$game"/oxops_*.dll; do
        "$out/oxops-in-wine" plugins check "$plugin"
    done
    for renderer in vulkan gl software; do
        "$out/oxops-in-wine" shot 02-assault --ticks 100 --autopilot --out "$out/$renderer.png" \
            --set graphics.renderer=$renderer --set 'plugins.load=["software"]'
    done
    echo "The game is $archive, and its screenshots are $out/*.png"
}

if [[ ${1:-} == --on-display ]]; then
    set_up_wine
    check
else
    build
    xvfb-run --auto-servernum packaging/windows.sh --on-display
fi
