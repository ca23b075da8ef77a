#!/bin/sh
# usage: commands.sh OSSEIN
# Runs the `ossein` lines of the README and the manual, on a copy of data/. commands.md holds
# synopses, and `view` waits for a person, so those are left to their own tests.
set -eu
ossein=$(cd "$(dirname "$1")" && pwd)/ossein
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$root/data" .
mkdir -p docs/images

for page in "$root/README.md" "$root"/docs/*.md; do
    [ "${page##*/}" = commands.md ] ||
        awk '/^```/ { inside = $0 == "```sh"; next }
             inside && /^(ossein|tools\/run) / && $2 != "view" { sub(/^[^ ]* /, ""); print }' "$page"
done >lines
test -s lines
while read -r line; do
    echo "ossein $line"
    sh -c "\"\$0\" $line" "$ossein" >/dev/null </dev/null
done <lines
