# shellcheck shell=sh
# Part of the step windows: a user's programs against the installed DLLs and static libraries.
: "${built:?}" "${outside:?}" "${wine:?}" "${work:?}" "${root:?}"

prefix=$outside/installed/usr/local
meson install -C "$built" --no-rebuild --quiet --destdir "$outside/installed"
"$wine" "$prefix/bin/ossein.exe" pack data/walker.skeleton.xml -o "$outside/walker.osn" \
    --tolerance 0.001

# The DLLs must export our own functions only, and need only what Windows has.
for library in "$prefix"/bin/*.dll; do
    x86_64-w64-mingw32-objdump -p "$library" >"$outside/tables"
    if sed -n 's/^\t\[ *[0-9]*\] \([A-Za-z_]\)/\1/p' "$outside/tables" | grep -v '^osn_' ||
        grep 'DLL Name' "$outside/tables" | grep -viE ' (kernel32|advapi32|msvcrt|libossein-1)\.dll'
    then exit 1; fi
done

for static in OFF ON; do
    for consumer in .ci/consumer .ci/consumer/runtime; do
        PKG_CONFIG_LIBDIR=$work/windows/dependencies/lib/pkgconfig cmake -S $consumer -G Ninja \
            -B "$outside/$static/$consumer" -DCMAKE_SYSTEM_NAME=Windows -Dossein_USE_STATIC=$static \
            -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_PREFIX_PATH="$prefix"
        cmake --build "$outside/$static/$consumer"
    done
    (
        # The static programs must run without the DLLs in reach, and the others must not.
        cd "$outside/$static/.ci/consumer" || exit
        if [ $static = OFF ]; then
            if "$wine" consumer.exe; then exit 1; fi
            export WINEPATH="$prefix/bin"
        fi
        "$wine" consumer.exe
        "$wine" runtime/runtime.exe "$outside/walker.osn" stride | grep 'z = 0.50'
    )
done

x86_64-w64-mingw32-gcc -I"$prefix/include" .ci/windows/export.c -L"$prefix/lib" -lossein-exchange \
    -lossein -o "$prefix/bin/export.exe"
"$wine" "$prefix/bin/export.exe" data/walker.skeleton.xml "$outside/walker.glb"
grep -q stride "$outside/walker.glb"
