# shellcheck shell=sh
# Cross-building for qemu-user. The target's libraries are unpacked into a private folder, so the
# machine's own packages and architectures stay as they are.
: "${work:?}"

# unpack_sysroot DEBIAN_ARCHITECTURE FOLDER
unpack_sysroot() (
    mkdir -p "$2/apt/lists/partial" "$2/apt/archives/partial"
    cd "$2/apt" || exit
    : >status
    private_apt() {
        apt-get -q -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" \
            -o "Dir::State::Lists=$PWD/lists" -o "Dir::State::status=$PWD/status" \
            -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)" "$@"
    }
    architecture=$1
    # Some of the machine's sources may not have this architecture.
    private_apt update || true
    private_apt download libc6 libgcc-s1 libstdc++6 libicu72 libicu-dev liblzma5 libxml2 \
        libxml2-dev zlib1g zlib1g-dev libminizip1 libminizip-dev check libsubunit0 libsubunit-dev
    for package in ./*.deb; do
        dpkg-deb -x "$package" ..
    done
    cd .. && rm -r apt
    find . -type l -lname '/*' | while read -r link; do
        ln -sfn "$PWD$(readlink "$link")" "$link"
    done
    : >ready
)

# configure_cross CPU DEBIAN_ARCHITECTURE little|big OPTIMISATION: sets up $work/CPU.
configure_cross() {
    triple=$1-linux-gnu
    sysroot=$work/sysroot-$1
    [ -e "$sysroot/ready" ] || unpack_sysroot "$2" "$sysroot"
    provide_locale "$3"
    cat >"$work/$1.ini" <<END
[binaries]
c = '$triple-gcc-12'
ar = '$triple-ar'
strip = '$triple-strip'
pkgconfig = 'pkg-config'
exe_wrapper = ['qemu-$1', '-L', '$sysroot']

[properties]
sys_root = '$sysroot'
pkg_config_libdir = '$sysroot/usr/lib/$triple/pkgconfig'

[built-in options]
c_args = ['-idirafter', '$sysroot/usr/include']
c_link_args = ['-L$sysroot/usr/lib/$triple',
               '-Wl,-rpath-link,$sysroot/usr/lib/$triple:$sysroot/lib/$triple']

[host_machine]
system = 'linux'
cpu_family = '$1'
cpu = '$1'
endian = '$3'
END
    configure "$work/$1" --cross-file "$work/$1.ini" -Doptimization="$4" -Ddebug=false \
        -Dwerror=true -Dtests=enabled -Dauto_features=disabled -Ddefault_library=static
}
