#!/bin/sh
# usage: programs.sh FOLDER
# Runs the programs of docs/examples, built in FOLDER, and checks what they print.
set -eu
built=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect TEXT PROGRAM [ARGUMENT...]
expect() {
    text=$1 program=$2
    shift 2
    "$built/$program" "$@" >"$scratch/printed"
    grep -qF "$text" "$scratch/printed" && return
    echo "$program did not print '$text', but:" && cat "$scratch/printed" && exit 1
}

# The README shows the whole of play.c.
awk '/^```/ { inside = $0 == "```c"; next } inside' README.md | diff - docs/examples/play.c

expect 'z = 0.50' play # half of a stride of 1
expect '(1.41, 2.00, -1.41)' crane # a jib of 2 at 45 degrees, and 1 below its height of 3
expect '1.50 s  stride: footstep' game data
expect 'walked 2.75' game data # 3 s of striding, less half of the fade
expect 'the replay ends 0 from' game data
expect '1.73 s  take-off' character data # 0.23 s into a jump at 1.5 s
expect '3.92 s  hit' character data # the second punch, which cuts into the first
expect 'at (1.2, 5.5), looking along (0.6, 0.8)' character data # 2 s at 2.75, and 40 degrees
expect 'the right sole rises by 0.25' character data # as the hillside does
expect '0.018 m tall' pack data/walker.mesh.xml "$scratch/small.mesh"
expect 'of 1001 keys' pack data/walker.skeleton.xml "$scratch/small.skeleton"
expect 'none above 1.' skin data walker.mesh.xml walk
