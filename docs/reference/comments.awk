# Doxygen's input filter: turns a public header's plain comments into doc comments.
#
# - The first comment describes the header.
# - A comment above declarations describes the first, and the rest of that paragraph refer to it.
# - A comment that stands alone starts a section.
# - A comment after a declaration describes that one.
#
# Every osn_ and OSN_ name in a comment becomes a link, so Doxygen reports one that does not exist.

function markup(text,    done, name) {
    gsub(/[\\@<>#%]/, "\\\\&", text)
    done = ""
    while (match(text, /(osn|OSN)_[A-Za-z0-9_]*/)) {
        name = substr(text, RSTART, RLENGTH)
        done = done substr(text, 1, RSTART - 1) (name ~ /_$/ || substr(text, RSTART + RLENGTH, 1) == "(" ? "" : "#") name
        text = substr(text, RSTART + RLENGTH)
    }
    return done text
}

function end_section() {
    if (in_section)
        printf "/** @} */ "
    in_section = 0
}

# A short first sentence is the section's title.
function start_section(text,    title) {
    end_section()
    title = ""
    if (match(text, /^[^.:#\n]*[.:]/) && RLENGTH <= 48) {
        title = substr(text, 1, RLENGTH - 1)
        text = substr(text, RLENGTH + 1)
    }
    printf "/** @name%s\\ilinebr %s */ /** @{ */\n", title == "" ? " Rules" : title, text
    in_section = 1
}

function trailing(line,    at) {
    at = index(line, "/*")
    if (at == 0)
        return line
    return substr(line, 1, at - 1) "/**< @brief" markup(substr(line, at + 2))
}

# Gathers a comment that starts a line. The line after it decides what it describes.
gathering || /^ *\/\*/ {
    comment = gathering ? comment "\n" $0 : $0
    gathering = $0 !~ /\*\//
    next
}

comment != "" {
    indented = comment ~ /^ /
    sub(/^ *\/\*/, "", comment)
    sub(/\*\/$/, "", comment)
    comment = markup(comment)
    if (!described)
        print "/** @file\\ilinebr @brief" comment "*/"
    else if ($0 == "" && !indented)
        start_section(comment)
    else
        waiting = waiting "/** @brief" comment "*/\n"
    described = 1
    comment = first = ""
}

# A limit that stands between a comment and its function is not what the comment describes.
waiting != "" && /^enum \{.*\};$/ {
    limit = $0 "\n"
    next
}

waiting != "" {
    printf "%s", /^OSN_API / ? limit waiting : waiting limit
    waiting = limit = ""
    leads = 1
}

/^(OSN_API|static inline) / {
    if (leads && match($0, /osn_[a-z0-9_]*\(/))
        first = substr($0, RSTART, RLENGTH - 1)
    else if (first != "")
        printf "/** See #%s. */ ", first
}

/^OSN_END_DECLS/ { end_section() }
$0 == "" { first = "" }
{
    leads = 0
    print /^#/ ? $0 : trailing($0)
}
