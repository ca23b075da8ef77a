#!/bin/sh
# usage: manual.sh COMMANDS.MD OSSEIN XMLCONVERTER
# Each command has a section in the manual, which the man page is made from. Each option of its
# --help is there or among the shared ones, and the section has no option that --help lacks.
set -u
manual=$1 ossein=$2 converter=$3
status=0

fault() {
    echo "$*"
    status=1
}

# section HEADING: up to the next heading that is as high.
section() {
    awk -v heading="$1" '
        /^##/ && length($1) <= index(heading, " ") - 1 { inside = $0 == heading }
        inside' "$manual"
}

options_in() {
    tr -c 'a-zA-Z0-9-' '\n' | grep -E '^(--[a-z][a-z-]*|-[a-zA-Z][a-z0-9]*)$' | sort -u
}

# compare NAME HELP
compare() {
    own=$(section "### $1")
    [ -n "$own" ] || fault "$1 has no section"
    echo "$2" | grep -A 1 '^example:' | grep -q "$1" || fault "$1 has no example"
    documented=$({ echo "$own" && section '## Shared options'; } | options_in)
    real=$(echo "$2" | sed -n '/^options:/,/^$/s/^  \(-[^ ]*\( -[^ ]*\)*\).*/\1/p' | options_in)
    for option in $real; do
        printf '%s\n' "$documented" -h --help | grep -qxe "$option" ||
            fault "the manual lacks $1 $option"
    done
    for option in $(echo "$own" | options_in); do
        printf '%s\n' "$real" | grep -qxe "$option" || fault "$1 has no $option"
    done
}

commands=$("$ossein" --help | sed -n '/^commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
[ -n "$commands" ] || fault "--help lists no commands"
for command in $commands; do
    if help=$("$ossein" "$command" --help 2>&1); then
        compare "$command" "$help"
    elif ! echo "$help" | grep -q 'was not built'; then
        fault "$help"
    fi
done
compare ossein-xmlconverter "$("$converter" -h)"
exit $status
