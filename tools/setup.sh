# shellcheck shell=sh
# Installing and building, for the scripts here and in .ci. Set $root first. Nothing goes to stdout.
: "${root:?}"

say() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
}

has_command() {
    command -v "$1" >/dev/null 2>&1
}

is_debian() {
    has_command apt-get && has_command dpkg-query
}

# is_present PACKAGE PROBE, as in packages.txt.
is_present() {
    case $2 in
    command:*) has_command "${2#*:}" ;;
    module:*) pkg-config --exists "${2#*:}" 2>/dev/null ;;
    *) ! is_debian || [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null |
        grep -cx installed)" -gt 0 ] ;;
    esac
}

# Prints the packages of these groups that are missing, each after a space.
missing_packages() {
    while read -r group package probe; do
        case " $* " in
        *" ${group:-#} "*) is_present "$package" "$probe" || printf ' %s' "$package" ;;
        esac
    done <"$root/tools/packages.txt"
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Shows a command's output only if it fails.
quietly() {
    output=$("$@" 2>&1 </dev/null) && return
    printf '%s\n' "$output" >&2
    return 1
}

# Installs what is missing from these groups, or else names it and fails.
need_packages() {
    missing=$(missing_packages "$@")
    [ -n "$missing" ] || return 0
    if ! is_debian || { [ "$(id -u)" != 0 ] && ! has_command sudo; }; then
        say "please install these (the names are Debian's):$missing"
        return 1
    fi
    say "installing with apt-get:$missing"
    installed_packages=yes
    # One stale source must not stop it: the install says if a package cannot be had.
    quietly as_root apt-get update -q || true
    # shellcheck disable=SC2086
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends $missing
}

# want_packages BUILD GROUP: the same, but goes on without them, and asks once for each build.
want_packages() {
    [ ! -e "$1/without-$2" ] || return 0
    need_packages "$2" && return
    say "going on without them; to try again, delete $1"
    mkdir -p "$1"
    : >"$1/without-$2"
}

# Unpacks Debian's source packages into the current folder. It keeps lists of its own, so the machine
# needs no deb-src lines.
# shellcheck disable=SC2016
fetch_sources() (
    mkdir -p apt/lists/partial apt/none
    suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Release: $suite" 'Component: main' 'Identifier: Packages' | sort -u >apt/sources.list
    private_apt() {
        apt-get -q -o "Dir::Etc::SourceList=$PWD/apt/sources.list" \
            -o "Dir::Etc::SourceParts=$PWD/apt/none" -o "Dir::State::Lists=$PWD/apt/lists" \
            -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)" "$@"
    }
    private_apt update && private_apt source "$@"
)

# configure BUILD [MESON OPTIONS]
configure() {
    build_folder=$1
    shift
    if [ ! -e "$build_folder/build.ninja" ]; then
        say "building in $build_folder"
        quietly meson setup "$@" "$build_folder" "$root"
    elif [ $# -gt 0 ] || [ -n "${installed_packages-}" ]; then
        quietly meson setup --reconfigure "$@" "$build_folder" "$root"
    fi
}

# compile BUILD [TARGETS], with progress on a terminal.
compile() {
    if [ -t 2 ] && ! ninja -n -C "$@" 2>&1 | grep -q 'no work to do'; then
        ninja -C "$@" >&2 </dev/null
    else
        quietly ninja -C "$@"
    fi
}
