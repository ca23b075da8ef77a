# shellcheck shell=sh
# Part of the step windows: the zip as a modder would use it, far from the build.
: "${zip:?}" "${outside:?}" "${wine:?}" "${work:?}" "${root:?}"

rm -rf "$WINEPREFIX/drive_c/Мои моды"
unzip -q "$zip" -d "$WINEPREFIX/drive_c/Мои моды"
(
    cd "$WINEPREFIX/drive_c/Мои моды"/ossein-* || exit
    unpacked=$PWD
    ossein() {
        "$wine" "$unpacked/ossein.exe" "$@"
    }
    # fails_with TEXT ARGUMENT...
    fails_with() {
        text=$1
        shift
        if ossein "$@" 2>said; then exit 1; fi
        grep -F "$text" said
    }
    set -x
    unzip -l io_ossein.zip | grep __init__.py
    for licence in Ossein libxml2 Jansson 'zlib and minizip' stb MinGW-w64; do
        [ -s "licences/$licence.txt" ]
    done

    mkdir ../勇者
    cp examples/* ../勇者
    hero='C:\Мои моды\勇者'
    ossein convert "$hero\\walker.skeleton.xml"
    ossein convert "$hero\\walker.mesh.xml" "$hero\\héros.mesh"
    "$wine" ossein-xmlconverter.exe "$hero\\héros.mesh"
    ossein convert "$hero\\héros.mesh.xml" "$hero\\héros.glb"
    ossein convert "$hero\\héros.glb" "$hero\\zurück.mesh" --like "$hero\\héros.mesh"
    ossein diff "$hero\\walker.skeleton" "$hero\\zurück.skeleton" --tolerance 0.001
    ossein validate "$hero\\zurück.mesh"

    # Linux writes the same file.
    "$work/release/tools/cli/ossein" convert ../勇者/héros.mesh linux.mesh.xml
    cmp linux.mesh.xml ../勇者/héros.mesh.xml

    # Wine's console turns what it is given into the terminal's UTF-8, by the console's code page.
    script -qec "'$wine' ossein.exe info '$hero\\héros.mesh'" /dev/null | grep 'моды.勇者.héros'

    echo '; FBX 7.4.0 project file' >hero.fbx
    fails_with 'FBX needs Assimp' convert hero.fbx hero.mesh
    fails_with '"viewer", which was not built' view examples/walker.mesh.xml
)
