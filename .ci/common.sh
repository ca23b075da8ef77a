# shellcheck shell=sh
# What the steps share. They run in the project's root, and build under $work.
root=$(cd "$(dirname "$0")" && while [ ! -d .ci ]; do cd ..; done && pwd)
work=$root/build-ci
. "$root/tools/setup.sh"
cd "$root" || exit 1
mkdir -p "$work"

# A step that does not apply ends with this status, after a line that says why.
# shellcheck disable=SC2034
SKIPPED=77

# Lets tests use de_DE.UTF-8, which has a decimal comma, without changing the machine.
# provide_locale little|big
provide_locale() {
    export LOCPATH="$work/locale-$1"
    mkdir -p "$LOCPATH"
    [ -d "$LOCPATH/de_DE.UTF-8" ] ||
        localedef "--$1-endian" -i de_DE -f UTF-8 "$LOCPATH/de_DE.UTF-8"
}

# The kernel levels that this machine can run, one on each line.
machine_levels() {
    echo scalar
    case $(uname -m) in
    aarch64) echo neon ;;
    x86_64) echo sse2 ;;
    esac
    if grep -qw avx2 /proc/cpuinfo && grep -qw fma /proc/cpuinfo; then echo avx2; fi
    if grep -qw avx512vl /proc/cpuinfo; then echo avx512; fi
}

# The project's files that match these patterns, whether committed yet or not.
sources() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

# tidy BUILD [OPTION...]: runs clang-tidy on the files that stdin names. The analyser's own budget of
# 225,000 nodes for each function takes too long for CI; set TIDY_NODES to have it.
tidy() {
    xargs -n 4 -P "$(nproc)" clang-tidy --quiet -p "$@" \
        --extra-arg=-fno-caret-diagnostics --extra-arg=-Xclang --extra-arg=-analyzer-config \
        --extra-arg=-Xclang --extra-arg="max-nodes=${TIDY_NODES:-20000}"
}

# run_tests BUILD PATTERN: builds and runs the library's tests whose names match, of which there must
# be some.
run_tests() {
    names=$(meson introspect --tests --indent "$1" | sed -n 's/^ *"name": "\(.*\)",$/\1/p' |
        grep -v '^cli-' | grep -E "$2") || { say "no test matches $2" && return 1; }
    # shellcheck disable=SC2086
    meson test -C "$1" --print-errorlogs $names
}
