#!/bin/sh
# Installs the system packages that a job needs, if they are missing. Asks first unless run as root.
# Usage: setup.sh build | mingw | wine | dist
set -eu

has() { command -v "$1" > /dev/null 2>&1; }

fail() {
    echo "cursesgames: $*" >&2
    exit 1
}

can_link_curses() {
    library=ncursesw
    [ "$(uname)" != Darwin ] || library=ncurses
    scratch=$(mktemp -d)
    status=0
    printf '#include <ncurses.h>\nint main(void) { return endwin(); }\n' > "$scratch/probe.c"
    # shellcheck disable=SC2046 # The flags are separate words.
    ${CC:-cc} "$scratch/probe.c" -o "$scratch/probe" \
        $(pkg-config --cflags --libs "$library" 2> /dev/null || echo "-l$library") > /dev/null 2>&1 || status=1
    rm -rf "$scratch"
    return $status
}

is_ready() {
    case $job in
        build) can_link_curses ;;
        mingw) has x86_64-w64-mingw32-gcc ;;
        wine) has wine && has tmux ;;
        dist) has zip && has dpkg-deb && has dpkg-shlibdeps ;;
    esac
}

# Prints the packages for the job; the arguments are those for each job in turn.
packages() {
    case $job in
        build) echo "$1" ;;
        mingw) echo "$2" ;;
        wine) echo "$3" ;;
        dist) echo "$4" ;;
    esac
}

install_command() {
    if has apt-get; then
        # Packages may still be installable when one source cannot be updated.
        echo "apt-get update -q; DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends" \
            "$(packages 'gcc libc6-dev libncurses-dev pkg-config' gcc-mingw-w64-x86-64-win32 'wine wine64 tmux' 'zip dpkg-dev')"
    elif has dnf; then
        echo "dnf install -y $(packages 'gcc ncurses-devel pkgconf' 'mingw64-gcc mingw64-winpthreads-static' 'wine tmux' 'zip dpkg-dev')"
    elif has pacman; then
        echo "pacman -S --needed --noconfirm $(packages 'gcc ncurses pkgconf' mingw-w64-gcc 'wine tmux' 'zip dpkg')"
    elif has zypper; then
        echo "zypper --non-interactive install $(packages 'gcc ncurses-devel pkg-config' mingw64-cross-gcc 'wine tmux' 'zip dpkg')"
    elif has apk; then
        echo "apk add $(packages 'gcc musl-dev ncurses-dev ncurses-static pkgconf' mingw-w64-gcc 'wine tmux' 'zip dpkg dpkg-dev')"
    fi
}

job=${1:-}
case $job in
    build) needs="a C compiler and the ncurses headers" ;;
    mingw) needs="the MinGW-w64 C compiler" ;;
    wine) needs="wine and tmux" ;;
    dist) needs="zip and dpkg-dev" ;;
    *) fail "usage: setup.sh build | mingw | wine | dist" ;;
esac

has "${CARGO:-cargo}" || fail "cargo was not found. Install Rust from https://rustup.rs; under sudo, run make first"
is_ready && exit 0

[ "$(uname):$job" != Darwin:build ] || fail "this needs $needs: run xcode-select --install"
command=$(install_command)
[ -n "$command" ] || fail "this needs $needs: install them with your package manager"

echo "This needs $needs. To install: $command" >&2
if [ "$(id -u)" = 0 ]; then
    sh -c "$command"
else
    if ! [ -t 0 ] || ! has sudo; then fail "run that command as root, then try again"; fi
    printf 'Run that with sudo? [y/N] ' >&2
    read -r answer
    case $answer in
        [yY]*) sudo sh -c "$command" ;;
        *) fail "nothing was installed" ;;
    esac
fi
is_ready || fail "$needs could not be installed"
