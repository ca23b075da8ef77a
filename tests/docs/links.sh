#!/bin/sh
# Checks that each link of the README and the manual leads to a file and a heading, that the README
# links to every page and api.md to every sample, and that each osn_ name is in the code.
set -eu
cd "$(dirname "$0")/../.."

anchors() {
    awk '/^```/ { code = !code } !code && /^#+ /' "$1" |
        sed 's/^#* //; s/[^[:alnum:] _-]//g; s/ /-/g' | tr '[:upper:]' '[:lower:]'
}

problems() {
    for page in README.md docs/*.md; do
        grep -oE '\]\([^):]+\)' "$page" | tr -d '()]' | while IFS='#' read -r file anchor; do
            target=$(dirname "$page")/${file:-${page##*/}}
            if [ ! -e "$target" ]; then
                echo "$page: no file $file"
            elif [ -n "$anchor" ] && ! anchors "$target" | grep -qxF -- "$anchor"; then
                echo "$page: no heading $file#$anchor"
            fi
        done
        grep -owE '(osn|OSN)_[A-Za-z0-9_]*[A-Za-z0-9]' "$page" | sort -u | while read -r name; do
            grep -rqw "$name" include lib || echo "$page: no name $name"
        done
        [ "$page" = README.md ] || grep -qF "]($page)" README.md || echo "README.md lacks $page"
    done
    for sample in docs/examples/*.c; do
        grep -qF "](${sample#docs/})" docs/api.md || echo "docs/api.md lacks $sample"
    done
}

! problems | grep .
