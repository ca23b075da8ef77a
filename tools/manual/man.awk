# Turns docs/commands.md into a man page. It knows only the Markdown that is used there.

function swap(text, from, to,    at, result) {
    while ((at = index(text, from)) > 0) {
        result = result substr(text, 1, at - 1) to
        text = substr(text, at + length(from))
    }
    return result text
}

function literal(text) {
    return "\\&" swap(swap(text, "\\", "\\e"), "-", "\\-")
}

# Code becomes bold, and a link its text.
function prose(text,    count, parts, i, result) {
    while (match(text, /\[[^]]*\]\([^)]*\)/)) {
        i = substr(text, RSTART + 1, RLENGTH)
        text = substr(text, 1, RSTART - 1) substr(i, 1, index(i, "]") - 1) substr(text, RSTART + RLENGTH)
    }
    count = split(literal(swap(text, "\001", "|")), parts, "`")
    for (i = 1; i <= count; i++)
        result = result (i % 2 ? parts[i] : "\\fB" parts[i] "\\fP")
    return result
}

/^# / {
    print ".\\\" -*- coding: UTF-8 -*-"
    print ".TH OSSEIN 1 \"\" \"Ossein " version "\" \"User Commands\"\n.nh\n.ad l"
    print ".SH NAME\nossein, ossein\\-xmlconverter \\- play, edit and convert Ogre skeletons and meshes"
    print ".SH SYNOPSIS\n.B ossein\n.I command\n.RI [ arguments ]\n.SH DESCRIPTION"
    next
}
/^```/ {
    in_code = !in_code
    after_heading = 0
    print in_code ? ".PP\n.RS 4\n.nf" : ".fi\n.RE"
    next
}
in_code { print literal($0); next }
/^## / { print ".SH \"" toupper(substr($0, 4)) "\""; after_heading = 1; next }
/^### / { print ".SS \"" substr($0, 5) "\""; after_heading = 1; next }
/^$/ { rows = 0; new_paragraph = 1; next }
/^\|/ {
    if (++rows > 2) {
        split(swap($0, "\\|", "\001"), cells, / *\| */)
        print ".TP\n" prose(cells[2]) "\n" prose(cells[3])
    }
    new_paragraph = after_heading = 0
    next
}
/^- / {
    print ".IP \\(bu 2\n" prose(substr($0, 3))
    new_paragraph = after_heading = 0
    next
}
{
    sub(/^ +/, "")
    if (new_paragraph && !after_heading && NR > 3)
        print ".PP"
    new_paragraph = after_heading = 0
    print prose($0)
}
