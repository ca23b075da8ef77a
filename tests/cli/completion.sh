#!/bin/bash
# usage: completion.sh OSSEIN.BASH OSSEIN XMLCONVERTER DATA
# shellcheck source=/dev/null
. "$1"
ossein=$2 converter=$3 data=$4
status=0

# expect WANTED WORD...: the last word is the one being typed.
expect() {
    local wanted=$1
    shift
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    _ossein "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
    if [[ ${COMPREPLY[*]} != "$wanted" ]]; then
        echo "${*:2}: got '${COMPREPLY[*]}', wanted '$wanted'"
        status=1
    fi
}

expect 'convert' "$ossein" conv
expect '--link --link-scale' "$ossein" pose a --li
expect 'hold wrap' "$ossein" pose a --after-last ''
expect '' "$ossein" pose a --path ''
expect '' "$ossein" pose ''
expect 'walk' "$ossein" pose "$data/walker.skeleton.xml" --anim wal
expect 'walk' "$ossein" pose "$data/walker.mesh.xml" --anim wal
expect 'big' "$converter" -E b
expect '-merge' "$converter" -m
exit $status
