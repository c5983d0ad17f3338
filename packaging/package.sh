#!/usr/bin/env bash
# Builds a release, and leaves it as a tar.gz and a .deb in target/package. Run it as `./dev package`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
umask 022

metadata=$(cargo metadata --locked --no-deps --format-version 1)
target=$(jq -r .target_directory <<<"$metadata")
version=$(jq -r '.packages[] | select(.name == "oxops").version' <<<"$metadata")
plugins=$(jq -r '.packages[].targets[] | select(.kind | index("cdylib")).name' <<<"$metadata" | grep ^oxops_)
readonly out=$target/package

# Fills a prefix, such as /usr or ~/.local. Nothing in it names the prefix, so it works from any folder.
lay_out() {
    local prefix=$1 plugin
    local docs=$prefix/share/doc/oxops
    # Plugins are found beside the program itself, not beside the link to it.
    install -Ds -t "$prefix/lib/oxops" "$target/release/oxops"
    for plugin in $plugins; do
        install -s -t "$prefix/lib/oxops" "$target/release/lib$plugin.so"
    done
    cc -O2 -s -shared -fPIC -I plugins/abi/include plugins/regen/regen.c -o "$prefix/lib/oxops/liboxops_regen.so"
    chmod -x "$prefix"/lib/oxops/*.so
    mkdir "$prefix/bin"
    ln -s ../lib/oxops/oxops "$prefix/bin/oxops"

    install -Dm 644 -t "$prefix/share/applications" packaging/oxops.desktop
    install -Dm 644 -t "$prefix/share/icons/hicolor/scalable/apps" packaging/oxops.svg
    desktop-file-validate "$prefix/share/applications/oxops.desktop"
    # The packager's own settings have no say in it.
    XDG_CONFIG_HOME=$out/none XDG_DATA_HOME=$out/none "$prefix/bin/oxops" manual "$prefix/share"
    gzip -9n "$prefix"/share/man/man1/*.1

    install -Dm 644 -t "$docs" README.md CHANGELOG.md CONTRIBUTING.md LICENSE-APACHE LICENSE-MIT
    cp -r --no-preserve=mode docs "$docs"
    install -Dm 644 -t "$docs/languages/en" languages/en/*.ftl
    packaging/licences.sh "$(rustc --print host-tuple)" >"$docs/THIRD-PARTY-LICENSES"
}

# Prints the Debian packages whose libraries the program is linked to.
linked_packages() (
    # The tool insists on standing in a source package.
    mkdir -p "$out/shlibdeps/debian" && cd "$out/shlibdeps" && touch debian/control
    dpkg-shlibdeps -O "$1" | sed 's/^shlibs:Depends=//'
    rm -r "$out/shlibdeps"
)

make_deb() {
    local prefix=$1 root=$out/deb depends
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
    rm -r "$root"
}

cargo build --locked --release --workspace --exclude oxops-platform-libretro
name=oxops-$version-linux-$(uname -m)
rm -rf "$out"
lay_out "$out/$name"
tar --create --gzip --owner 0 --group 0 --sort name --directory "$out" --file "$out/$name.tar.gz" "$name"
if command -v dpkg-deb >/dev/null; then
    make_deb "$out/$name"
fi
printf '%s\n' "$out"/*
