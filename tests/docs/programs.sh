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

# So does the tutorial of window.c, in pieces.
awk '/^```/ { inside = $0 == "```c"; next } inside' docs/tutorial.md |
    diff --ignore-blank-lines - docs/tutorial/window.c

expect 'z = 0.50' play # half of a stride of 1
expect '(1.41, 2.00, -1.41)' crane # a jib of 2 at 45 degrees, and 1 below its height of 3
expect '1.50 s  stride: footstep' game data
expect 'walked 2.75' game data # 3 s of striding, less half of the fade
expect 'the replay ends 0 from' game data
expect '1.73 s  take-off' character data # 0.23 s into a jump at 1.5 s
expect '3.92 s  hit' character data # the second punch, which cuts into the first
expect 'at (1.2, 5.5), looking along (0.6, 0.8)' character data # 2 s at 2.75, and 40 degrees
expect 'the right sole rises by 0.25' character data # as the hillside does
expect '0.018 m tall' convert data/walker.mesh.xml "$scratch/small.mesh"
expect 'of 1001 keys' convert data/walker.skeleton.xml "$scratch/small.skeleton"
expect 'none above 1.' skin data walker.mesh.xml walk
expect 'moved 0.11, and the two ways differ by 0.0000' gpu data
expect 'foot is at (0.10, 0.09, 0.07)' blend_tree data # as `ossein pose` blends the two states
expect 'holds (-0.20, 1.10, 0.30), and the left is blown back' solvers data
expect 'hips at y = 0.15' solvers data
expect 'idle at z = 2.00' builder data # two whole strides
expect 'z = 0.50, the far at 0.45, and the unseen has played 0.50 s' crowd data # 3 frames behind
expect '1 reloaded: fast is at 0.5 s' reload data # two steps of 0.1, and one three times as fast
expect 'in 0.5 s, and lifts its left hand to 3.6' edit data "$scratch/giant.skeleton" # 2.5 x 1.42
expect 'moves.osn: 13 clips' pipeline data "$scratch" # 8 of its own, and 5 linked
expect 'z = 0.50' runtime "$scratch/walker.osn" stride
# The cuff is where `ossein pose` puts the right hand, given the same graph and inputs.
expect "after 2 rollbacks the cuff is at (-0.04, 1.07, 0.58), 0 from the other's" \
    rollback "$scratch/moves.osn" data/walker.graph
if [ -e "$built/gltf" ]; then
    expect '5 clips came back bit for bit, and 0 did not' gltf data walker.mesh "$scratch/walker.glb"
fi
