# shellcheck shell=bash
# Completion for ossein and ossein-xmlconverter. It reads --help, so it is never out of date.

# The option lines of the help that the given command prints, without their descriptions.
_ossein_options() {
    "$@" --help 2>/dev/null | sed -n '/^options:/,/^$/s/^  \(-[^ ]*\( [^ ][^ ]*\)*\).*/\1/p'
}

# What may follow "$@", in the words before the cursor. Nothing means a file.
_ossein_words() {
    local current=$1 previous=$2 value
    shift 2
    value=$(_ossein_options "$@" | awk -v name="$previous" '$(NF - (NF > 1)) == name { print $2 }')
    if [[ $previous == --anim ]]; then
        _ossein_animations "$1"
    elif [[ $value == [a-z]*'|'* ]]; then
        tr '|' '\n' <<<"$value"
    elif [[ $current == -* ]]; then
        _ossein_options "$@" | tr ' ' '\n' | sed -n 's/,$//; /^-/p'
    fi
}

# The animations of the first file on the line, or of a mesh's skeleton beside it.
_ossein_animations() {
    local word file
    for word in "${COMP_WORDS[@]:2}"; do
        word=${word/#\~\//$HOME/}
        [[ -f $word ]] || continue
        for file in "$word" "${word/%.mesh/.skeleton}" "${word/%.mesh.xml/.skeleton.xml}"; do
            "$1" info --json "$file" 2>/dev/null
        done | sed -n 's/^ *{"name": "\([^"\\]*\)", "length".*/\1/p' | sort -u
        return
    done
}

_ossein() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 words word
    if [[ $program == *xmlconverter ]]; then
        words=$(_ossein_words "$current" "$previous" "$program")
    elif [[ $COMP_CWORD == 1 || $previous == help ]]; then
        words=$("$program" --help | sed -n '/^commands:/,/^example:/s/^  \([^ ]*\).*/\1/p')
    else
        words=$(_ossein_words "$current" "$previous" "$program" "${COMP_WORDS[1]}")
    fi
    # Not compgen -W, which would expand names that come from a file as shell words.
    COMPREPLY=()
    while IFS= read -r word; do
        if [[ -n $word && $word == "$current"* ]]; then
            COMPREPLY+=("$(printf '%q' "$word")")
        fi
    done <<<"$words"
}

complete -o default -F _ossein ossein ossein-xmlconverter
