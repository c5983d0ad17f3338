#!/usr/bin/env bash
# Prints the licences of the crates that are built into oxops and its plugins, each text once.
# usage: licences.sh TARGET [PACKAGE...]
set -euo pipefail
export LC_ALL=C

readonly target=$1
selection=(--workspace --exclude oxops-platform-libretro)
(($# < 2)) || { selection=("${@:2}") && selection=("${selection[@]/#/--package=}"); }
declare -A first_with

# A line for each crate: its name and version, its licence, its authors and its folder.
crates() {
    local used
    used=$(cargo tree --locked "${selection[@]}" --target "$target" \
        --edges normal,no-proc-macro --prefix none)
    cargo metadata --locked --format-version 1 --filter-platform "$target" | jq -r --arg used "$used" '
        ($used | split("\n") | map(split(" ")[:2] | join(" "))) as $used
        | .packages[] | select(.source) | "\(.name) v\(.version)" as $id | select($id | IN($used[]))
        | [$id, .license // "its own licence", (.authors | join(", ") | sub("^$"; "its authors")),
           (.manifest_path | rtrimstr("/Cargo.toml"))]
        | @tsv' | sort
}

# Some crates bring fonts or C sources, which have licences of their own.
licence_files() {
    find "$1" -maxdepth 2 -type f -not -name '*.rs' -not -name '*.a' \( -iname '*licen[cs]e*' -o -iname 'copying*' \
        -o -iname 'copyright*' -o -iname 'notice*' -o -ipath "$1/licenses/*" -o -path "$1/fonts/*.txt" \) | sort
}

list=$(crates)
echo "oxops contains Rust's standard library (MIT OR Apache-2.0) and the $(wc -l <<<"$list") crates below."
echo "Each is used unchanged, and Cargo fetches its source by that name and version."
echo "A crate that comes with no text of its licence is under the standard one, as printed for others here."
while IFS=$'\t' read -r crate licence authors folder; do
    printf '\n==== %s, by %s: %s\n' "$crate" "$authors" "$licence"
    while read -r file; do
        name=${file#"$folder"/}
        hash=$(tr -d '[:space:]' <"$file" | sha256sum)
        if [[ -n ${first_with[$hash]:-} ]]; then
            printf -- '---- %s: the same as %s\n' "$name" "${first_with[$hash]}"
        else
            first_with[$hash]="$name of $crate"
            printf -- '---- %s\n\n%s\n\n' "$name" "$(tr -d '\r' <"$file")"
        fi
    done < <(licence_files "$folder")
done <<<"$list"
