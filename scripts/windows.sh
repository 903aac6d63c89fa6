#!/bin/sh
# Cross-builds for Windows on Linux, and tests the result under wine.
# Usage: windows.sh lint | test | cargo SUBCOMMAND [ARGUMENT...]
set -eu
cd "$(dirname "$0")/.."

target=x86_64-pc-windows-gnu
mkdir -p "${CARGO_TARGET_DIR:=target}/windows"
tools=$(cd "$CARGO_TARGET_DIR/windows" && pwd)
build_std=

has_target() { [ -d "$(rustc --print target-libdir --target $target)" ]; }

# Where rustup cannot add the target, the standard library is built from conda-forge's copy of its source.
prepare_rust() {
    scripts/setup.sh build
    scripts/setup.sh mingw
    version=$(rustc -V | cut -d' ' -f2)
    source=$tools/rust-$version/lib/rustlib/src/rust/library
    if has_target || { ! [ -d "$source" ] && rustup target add $target 2> /dev/null; }; then
        return
    fi
    if ! [ -d "$source" ] && ! micromamba create -qy -p "$tools/rust-$version" --no-deps -c conda-forge "rust-src=$version"; then
        echo "cursesgames: Rust has no $target target: run rustup target add $target" >&2
        exit 1
    fi
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$source"
    build_std=-Zbuild-std=std,panic_unwind
}

prepare_wine() {
    scripts/setup.sh wine
    export WINEPREFIX="$tools/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine LC_ALL=C.UTF-8
    [ -f "$WINEPREFIX/system.reg" ] || wine wineboot -i
    # Wine 8 lacks this library, and without it a Rust program exits silently.
    library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 << 'END'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
END
}

cross() {
    subcommand=$1
    shift
    "${CARGO:-cargo}" "$subcommand" --locked --target $target ${build_std:+"$build_std"} "$@"
}

case ${1:-} in
    lint)
        prepare_rust
        cross clippy --all-targets -- -D warnings
        ;;
    test)
        prepare_rust
        prepare_wine
        cross test --no-fail-fast
        cross build
        "${CARGO:-cargo}" build --locked
        scripts/play-under-wine.sh "$CARGO_TARGET_DIR/$target/debug/cursesgames.exe" "$CARGO_TARGET_DIR/debug/cursesgames"
        ;;
    cargo)
        shift
        prepare_rust
        case $1 in run | test) prepare_wine ;; esac
        cross "$@"
        ;;
    *)
        echo "usage: windows.sh lint | test | cargo SUBCOMMAND [ARGUMENT...]" >&2
        exit 2
        ;;
esac
