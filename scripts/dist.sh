#!/bin/sh
# Builds a Linux tarball, a .deb and a Windows zip in dist/. Run it by `make dist`.
set -eu
cd "$(dirname "$0")/.."
umask 022

[ "$(uname)" = Linux ] || { echo "cursesgames: make dist runs on Linux" >&2 && exit 1; }
scripts/setup.sh dist

field() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }

version=$(field version)
host=$(rustc -vV | sed -n 's/^host: //p')
windows=x86_64-pc-windows-gnu
mkdir -p dist
dist=$PWD/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Prints the licence of every library linked for a target. A text that several share is given once.
library_notices() {
    "$CARGO" tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p} {l}' > "$stage/libraries"
    : > "$stage/seen"
    sed '/^cursesgames /d; s/ (\*)$//' "$stage/libraries" | sort -u | while read -r name release licence; do
        printf '\n======== %s %s: %s\n\n' "$name" "$release" "$licence"
        for file in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${release#v}"/[LC][IO][CP][EY]*; do
            [ -f "$file" ] || continue
            sum=$(cksum < "$file" | tr ' ' -)
            if first=$(grep "^$sum " "$stage/seen"); then
                echo "${file##*/}: the same as ${first#* }, above."
            else
                echo "$sum ${file##*/} of $name" >> "$stage/seen"
                cat "$file"
            fi
        done
    done
}

# Copies the docs and licences into a package. Usage: documents FOLDER TARGET
documents() {
    mkdir -p "$1/licences"
    cp README.md LICENSE "$1"
    cp -R docs "$1"
    cp -R data/words/licences "$1/licences/words"
    library_notices "$2" > "$1/licences/libraries.txt"
}

tarball() {
    name=cursesgames-$version-linux-$(uname -m)
    "$MAKE" -s install DESTDIR="$stage" PREFIX="/$name"
    documents "$stage/$name/share/doc/cursesgames" "$host"
    # Only files are listed, since unpacking a folder replaces a symlink of that name and resets a folder's mode.
    (cd "$stage" && find "$name" -type f | LC_ALL=C sort | tar --owner=0 --group=0 -czf "$dist/$name.tar.gz" -T -)
}

# Debian's machine-readable copyright file. The notices of the libraries and word lists are files beside it.
debian_copyright() {
    cat << END
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: cursesgames
Comment: The notices of the word lists and of the linked libraries are in
 /usr/share/doc/cursesgames/licences.

Files: *
Copyright: $(sed -n 's/^Copyright (c) //p' LICENSE)
License: Expat
END
    sed -n '/^Permission/,$p' LICENSE | sed 's/^$/./; s/^/ /'
}

deb() {
    root=$stage/debian/cursesgames
    docs=$root/usr/share/doc/cursesgames
    program=$root/usr/games/cursesgames
    maintainer="${DEBFULLNAME:-The cursesgames contributors} <${DEBEMAIL:-$(git log -1 --format=%ae)}>"
    "$MAKE" -s install DESTDIR="$root" PREFIX=/usr BINDIR=/usr/games ZSHDIR=/usr/share/zsh/vendor-completions
    strip --remove-section=.comment "$program"
    documents "$docs" "$host"
    rm "$docs/LICENSE"
    debian_copyright > "$docs/copyright"
    printf 'cursesgames (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(date -R)" | gzip -9n > "$docs/changelog.gz"
    find "$root/usr/share/man" -type f -exec gzip -9n {} +
    mkdir "$root/DEBIAN"
    (cd "$root" && find usr -type f -exec md5sum {} + > DEBIAN/md5sums)
    # dpkg-shlibdeps works only beside a source package's control file.
    echo "Source: cursesgames" > "$stage/debian/control"
    depends=$(cd "$stage" && dpkg-shlibdeps -O "$program")
    cat > "$root/DEBIAN/control" << END
Package: cursesgames
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#*Depends=}
Section: games
Priority: optional
Description: $(field description)
 2048, Minesweeper, Wordle, Hangman, Guess the Number, Tic-tac-toe, Snake,
 Tetris and Werewolf, in English and Chinese. Every game is saved as it is
 played, and has a coach that gives hints and reviews finished games.
END
    dpkg-deb --root-owner-group --build "$root" "$dist"
}

windows_zip() {
    name=cursesgames-$version-windows-x86_64
    scripts/windows.sh cargo build --release
    documents "$stage/$name" $windows
    cp "$CARGO_TARGET_DIR/$windows/release/cursesgames.exe" "$stage/$name"
    rm -f "$dist/$name.zip"
    (cd "$stage" && zip -qr9 "$dist/$name.zip" "$name")
}

[ $# -gt 0 ] || set -- tarball deb zip
for package; do
    case $package in
        tarball) tarball ;;
        deb) deb ;;
        zip) windows_zip ;;
        *) echo "usage: dist.sh [tarball] [deb] [zip]" >&2 && exit 2 ;;
    esac
done
ls -l dist
