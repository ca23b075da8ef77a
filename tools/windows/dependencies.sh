# shellcheck shell=sh
# Static Windows builds of the libraries that Ossein needs, from Debian's source packages. Source
# tools/setup.sh first.
triple=x86_64-w64-mingw32

# build_with_cmake NAME [OPTIONS]
build_with_cmake() {
    name=$1
    shift
    cmake -S "$name"-*/ -B "build/$name" -G Ninja -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER="$triple-gcc" -DCMAKE_RC_COMPILER="$triple-windres" \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_C_FLAGS='-O2 -DNDEBUG -D__USE_MINGW_ANSI_STDIO=1 -DLIBXML_STATIC' \
        -DBUILD_SHARED_LIBS=OFF "$@" &&
        cmake --build "build/$name" --target install
}

# describe MODULE CFLAGS LIBS: writes its file for pkg-config.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: 0\nCflags: %s\nLibs: %s\n' "$1" "$1" "$2" \
        "-L$prefix/lib $3" >"$prefix/lib/pkgconfig/$1.pc"
}

# Only the parser is wanted: Ossein reads the bytes and converts their encoding itself. Without
# pthread.h it uses Windows' own threads.
# shellcheck disable=SC2046
build_libxml2() {
    build_with_cmake libxml2 -DHAVE_PTHREAD_H=OFF \
        $(printf -- '-DLIBXML2_WITH_%s=OFF ' C14N CATALOG DEBUG DOCB FTP HTML HTTP ICONV \
            ISO8859X LEGACY LZMA MODULES PATTERN PROGRAMS PYTHON READER REGEXPS SCHEMAS \
            SCHEMATRON TESTS VALID WRITER XINCLUDE XPATH XPTR ZLIB) &&
        describe libxml-2.0 "-I$prefix/include/libxml2 -DLIBXML_STATIC" -lxml2
}

# Debian has zlib itself for MinGW. A copy of the static library keeps the linker from its DLL.
build_minizip() (
    cd zlib-*/contrib/minizip && "$triple-gcc" -O2 -c ioapi.c unzip.c zip.c &&
        "$triple-ar" rcs "$prefix/lib/libminizip.a" ioapi.o unzip.o zip.o &&
        install -D -m 644 -t "$prefix/include/minizip" ioapi.h unzip.h zip.h &&
        cp "/usr/$triple/lib/libz.a" "$prefix/lib" &&
        describe zlib '' -lz && describe minizip "-I$prefix/include/minizip" '-lminizip -lz'
)

build_jansson() {
    build_with_cmake jansson -DJANSSON_EXAMPLES=OFF -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON &&
        describe jansson "-I$prefix/include" -ljansson
}

build_check() {
    build_with_cmake check -DBUILD_TESTING=OFF &&
        describe check "-I$prefix/include" '-l:libcheck.a -l:libwinpthread.a'
}

gather_licences() {
    cp libxml2-*/Copyright "$prefix/licences/libxml2.txt" &&
        cp jansson-*/LICENSE "$prefix/licences/Jansson.txt" &&
        cp zlib-*/debian/copyright "$prefix/licences/zlib and minizip.txt" &&
        cp /usr/share/doc/libstb-dev/copyright "$prefix/licences/stb.txt" &&
        cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licences/MinGW-w64.txt"
}

# provide_dependencies PREFIX: builds them there, once, and writes PREFIX/cross.ini for Meson.
provide_dependencies() (
    prefix=$1
    [ ! -e "$prefix/cross.ini" ] || return 0
    say "building libxml2, minizip, Jansson and Check for Windows in $prefix"
    rm -rf "$prefix"
    mkdir -p "$prefix/sources" "$prefix/lib/pkgconfig" "$prefix/licences"
    cd "$prefix/sources" || exit
    quietly fetch_sources libxml2 zlib jansson check || exit
    # CMake asks its questions one at a time, so two builds at once take half as long.
    quietly build_check &
    quietly build_libxml2 && quietly build_minizip && quietly build_jansson && gather_licences
    status=$?
    wait $! && [ $status = 0 ] || exit
    describe stb "$(pkg-config --cflags stb)" ''
    cd .. && rm -r sources
    printf "[properties]\npkg_config_libdir = '%s'\n" "$prefix/lib/pkgconfig" >cross.ini
)
