# shellcheck shell=sh
# A private Wine, which stops when the step ends.
# It needs wine64-preloader: without that, now and then a program finds its addresses taken.
: "${work:?}"
wine=/usr/lib/wine/wine64
export WINEPREFIX="$work/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
# Nothing may ask to download .NET or a browser, or add to the user's menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

stop_wine() {
    /usr/lib/wine/wineserver -k || true
}

# The server stays up, or each program would wait seconds for Windows to start.
start_wine() {
    mkdir -p "$WINEPREFIX"
    stop_wine
    /usr/lib/wine/wineserver -p
    "$wine" wineboot --init >/dev/null 2>&1
}
