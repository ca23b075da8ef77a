# shellcheck shell=sh
# Part of the step windows: the runtime and the public headers in clang's MSVC mode. Wine's headers
# and import libraries stand in for Microsoft's.
: "${built:?}" "${outside:?}" "${wine:?}" "${root:?}"

as_msvc() {
    clang --driver-mode=cl --target=x86_64-pc-windows-msvc /nologo /W3 /WX -Wgnu -Wvla -Wpedantic \
        -Wno-language-extension-token /clang:-ffp-contract=off /GS- /Zl /D_UCRT /I"$root/include" \
        /imsvc /usr/include/wine/wine/msvcrt /imsvc /usr/include/wine/wine/windows "$@"
}

# compile_as_msvc FOLDER TARGET FLAG...: compiles the sources of one of the MinGW build's targets.
compile_as_msvc() (
    mkdir -p "$outside/msvc/$1" && cd "$outside/msvc/$1" || exit
    sources=$(sed -n "s|^build lib/$2\\.p/[^ ]*: c_COMPILER \\([^ ]*\\).*|$built/\\1|p" \
        "$built/build.ninja")
    shift 2
    set -- /std:c11 /I"$root/lib" /DOSN_VERSION='"0"' /DOSN_CORE_VERSION=osn_core /DOSN_HAVE_SSE2 \
        /DOSN_HAVE_AVX2 /DOSN_HAVE_AVX512 "$@"
    count=0
    for source in $sources; do
        count=$((count + 1))
        as_msvc "$@" /c /Fo$count.obj -- "$source"
        echo "#include \"$source\"" >>all.c
    done
    # Even in this mode clang takes GCC's extensions, so seek those in our own lines. The builtins
    # that are let through are what the macros of the standard and of Intel expand to here.
    as_msvc "$@" /E -- all.c >all.i
    awk '/^#(line)? [0-9]+ "/ { ours = $3 !~ /^"\/usr\// }
        { gsub(/__builtin_(va_|offsetof|nan|inf|huge|ia32_|shufflevector)/, "") }
        ours && /__attribute__|__builtin_|__asm|__typeof|__int128/ { print; found = 1 }
        END { exit found }' all.i
)

compile_as_msvc runtime 'libossein-runtime-1\.dll' &
compile_as_msvc scalar 'libkernels-scalar\.a' /DOSN_LEVEL_SCALAR
compile_as_msvc sse2 'libkernels-sse2\.a' /DOSN_LEVEL_SSE2
compile_as_msvc avx2 'libkernels-avx2\.a' /DOSN_LEVEL_AVX2 /arch:AVX2
compile_as_msvc avx512 'libkernels-avx512\.a' /DOSN_LEVEL_AVX512 /arch:AVX512
wait $!

(cd include && printf '#include <%s>\n' ossein/*.h) >"$outside/headers.c"
as_msvc /Zs /std:c11 -- "$outside/headers.c"
as_msvc /Zs /TP -- "$outside/headers.c"

(
    cd "$outside/msvc" || exit
    echo 'int _fltused;' >start.c # Microsoft's start-up code has it
    as_msvc /c /std:c11 -- start.c "$root/docs/examples/runtime.c"
    imports=/usr/lib/x86_64-linux-gnu/wine/x86_64-windows
    lld-link-14 /out:runtime.exe ./*.obj ./*/*.obj $imports/libucrtbase.a $imports/libkernel32.a \
        $imports/libntdll.a
    for level in scalar sse2 best; do
        OSSEIN_CPU=$level "$wine" runtime.exe "$outside/walker.osn" stride | grep 'z = 0.50'
    done
)
