#!/usr/bin/env bash
# Builds a release and packs it. Run it as `./dev package` or `./dev libretro`.
# usage: package.sh native     a tar.gz and a .deb in target/package
#        package.sh libretro   the libretro core in target/libretro
#        package.sh aarch64    a tar.gz and the core for 64-bit ARM in target/package, tried under qemu
#                              against the program that OXOPS_DESKTOP names, or else one built for that
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
umask 022

metadata=$(cargo metadata --locked --no-deps --format-version 1)
target=$(jq -r .target_directory <<<"$metadata")
version=$(jq -r '.packages[] | select(.name == "oxops").version' <<<"$metadata")
# The example plugins: each one's package, and its library.
plugins=$(jq -r '.packages[] | select(.manifest_path | test("/plugins/[^/]+/Cargo.toml$")) | .name as $package
    | .targets[] | select((.kind | index("cdylib")) and (.name | startswith("oxops_"))) | "\($package) \(.name)"' \
    <<<"$metadata")
readonly out=$target/package

# What is built for, until `set_up_aarch64` says otherwise.
triple=$(rustc --print host-tuple)
built=$target/release
cargo_flags=(--locked --release)
cc=cc
strip='strip'
emulator=()

# Unpacks Debian's ARM libraries into a folder. apt works on lists of its own there, so the system's stay as they are.
make_sysroot() (
    local sysroot=$1 part=$1.part deb link
    rm -rf "$part"
    mkdir -p "$part"/apt/{lists,archives}/partial "$part/usr/lib"
    ln -s usr/lib "$part/lib"
    touch "$part/apt/status"
    cd "$part/apt/archives"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
        -o Dir::State="$part/apt" -o Dir::State::status="$part/apt/status" -o Dir::Cache="$part/apt")
    "${apt[@]}" update
    "${apt[@]}" install --download-only --no-install-recommends libsdl2-2.0-0 libudev1 libgcc-s1
    "${apt[@]}" download libsdl2-dev libasound2-dev libudev-dev
    for deb in *.deb; do
        dpkg-deb --fsys-tarfile "$deb" | tar --extract --keep-directory-symlink --directory "$part"
    done
    find "$part/usr/lib" -type l -lname '/*' | while read -r link; do
        ln -sfnr "$part$(readlink "$link")" "$link"
    done
    rm -r "$part/apt"
    mv "$part" "$sysroot"
)

set_up_aarch64() {
    local sysroot=$target/sysroot-arm64 std
    [[ -d $sysroot ]] || make_sysroot "$sysroot" >&2
    triple=aarch64-unknown-linux-gnu
    built=$target/$triple/release
    cargo_flags+=(--target "$triple")
    cc=aarch64-linux-gnu-gcc
    strip=aarch64-linux-gnu-strip
    emulator=(qemu-aarch64 -L "$sysroot")
    std=$(packaging/std.sh "$triple")
    # What SDL itself links to is the business of the machine that runs it.
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS="$std -Clink-arg=-Wl,--allow-shlib-undefined"
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=$cc
    export PKG_CONFIG_SYSROOT_DIR_aarch64_unknown_linux_gnu=$sysroot
    export PKG_CONFIG_LIBDIR_aarch64_unknown_linux_gnu=$sysroot/usr/lib/aarch64-linux-gnu/pkgconfig
}

# Runs a command with none of the packager's own settings and files.
isolated() {
    XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache "$@"
}

# Fills a prefix, such as /usr or ~/.local. Nothing in it names the prefix, so it works from any folder.
lay_out() {
    local prefix=$1 plugin
    local docs=$prefix/share/doc/oxops
    # Plugins are found beside the program itself, not beside the link to it.
    # It keeps its symbols, for crash reports.
    install -D -t "$prefix/lib/oxops" "$built/oxops"
    while read -r _ plugin; do
        install -s --strip-program "$strip" -t "$prefix/lib/oxops" "$built/lib$plugin.so"
    done <<<"$plugins"
    "$cc" -O2 -s -shared -fPIC -I plugins/abi/include plugins/regen/regen.c -o "$prefix/lib/oxops/liboxops_regen.so"
    chmod -x "$prefix"/lib/oxops/*.so
    mkdir "$prefix/bin"
    ln -s ../lib/oxops/oxops "$prefix/bin/oxops"

    install -Dm 644 -t "$prefix/share/applications" packaging/oxops{,-invite}.desktop
    install -Dm 644 -t "$prefix/share/icons/hicolor/scalable/apps" packaging/oxops.svg
    desktop-file-validate "$prefix"/share/applications/*.desktop
    isolated "${emulator[@]}" "$prefix/bin/oxops" manual "$prefix/share"
    gzip -9n "$prefix"/share/man/man1/*.1

    install -Dm 644 -t "$docs" README.md CHANGELOG.md CONTRIBUTING.md LICENSE-APACHE LICENSE-MIT
    cp -r --no-preserve=mode docs "$docs"
    install -Dm 644 -t "$docs/languages/en" languages/en/*.ftl
    packaging/licences.sh "$triple" >"$docs/THIRD-PARTY-LICENSES"
}

# Prints the Debian packages whose libraries the program is linked to.
linked_packages() (
    # The tool insists on standing in a source package.
    mkdir -p "$scratch/shlibdeps/debian" && cd "$scratch/shlibdeps" && touch debian/control
    dpkg-shlibdeps -O "$1" | sed 's/^shlibs:Depends=//'
)

make_deb() {
    local prefix=$1 root=$scratch/deb depends
    mkdir -p "$root/DEBIAN"
    mv "$prefix" "$root/usr"
    mv "$root"/usr/share/zsh/{site-functions,vendor-completions}
    cat "$root"/usr/share/doc/oxops/LICENSE-MIT packaging/copyright >"$root/usr/share/doc/oxops/copyright"
    depends=$(linked_packages "$root/usr/lib/oxops/oxops")
    cat - packaging/control >"$root/DEBIAN/control" <<TEXT
Package: oxops
Version: $version
Architecture: $(dpkg --print-architecture)
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: $depends
TEXT
    dpkg-deb --root-owner-group --build "$root" "$out" >&2
}

# Builds the program and its plugins, lays them out in `$scratch/$name`, and packs that.
make_tar() {
    local package packages=(--package oxops)
    while read -r package _; do
        packages+=(--package "$package")
    done <<<"$plugins"
    cargo build "${cargo_flags[@]}" "${packages[@]}"
    name=oxops-$version-linux-${triple%%-*}
    lay_out "$scratch/$name"
    mkdir -p "$out"
    tar --create --gzip --owner 0 --group 0 --sort name --directory "$scratch" --file "$out/$name.tar.gz" "$name"
}

# It is built by itself, so that it gets none of the desktop's features and needs none of its libraries.
make_core() {
    local folder=$1
    cargo build "${cargo_flags[@]}" --package oxops-platform-libretro
    install -Ds --strip-program "$strip" -m 644 "$built/libretro_oxops.so" "$folder/oxops_libretro.so"
    sed "s/@VERSION@/$version/" platform-libretro/oxops_libretro.info >"$folder/oxops_libretro.info"
}

# Each of this machine and the emulated one records a battle, which the other must replay to the same hash.
check_emulated() {
    local core=$1 prefix=$scratch/$name desktop=${OXOPS_DESKTOP:-} plugin
    if [[ -z $desktop ]]; then
        cargo build --locked --package oxops --no-default-features
        desktop=$target/debug/oxops
    fi
    here() { isolated "$desktop" "$@"; }
    there() { isolated "${emulator[@]}" "$prefix/bin/oxops" "$@"; }
    exchange() {
        local replay=$scratch/$1.oxr recorded verified
        recorded=$("$1" sim 02-assault --autopilot --keep-going --ticks 1000 --seed "$3" --record "$replay" | jq -er .hash)
        verified=$("$2" replay "$replay" --verify | jq -er .hash)
        echo "recorded $1: $recorded, verified $2: $verified"
        [[ $recorded == "$verified" ]]
    }
    exchange here there 1
    exchange there here 2
    # `plugins check` starts processes of its own, which qemu does not follow.
    for plugin in "$prefix"/lib/oxops/*.so; do
        there plugins list --set "plugins.load=['$plugin']" | grep '^  tables: '
    done
    "${emulator[@]}" "$target/sysroot-arm64/lib/ld-linux-aarch64.so.1" --list "$core"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
case $1 in
native)
    make_tar
    if command -v dpkg-deb >/dev/null; then
        make_deb "$scratch/$name"
    fi
    ls -d "$out"/*
    ;;
libretro)
    make_core "$target/libretro"
    ls "$target"/libretro/*
    ;;
aarch64)
    set_up_aarch64
    make_tar
    make_core "$out/libretro-aarch64"
    check_emulated "$out/libretro-aarch64/oxops_libretro.so" >&2
    ls "$out/$name.tar.gz" "$out"/libretro-aarch64/*
    ;;
esac
