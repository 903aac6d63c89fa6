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

# The licence of every library linked for a target. A text that several share is given once.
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

# Usage: documents FOLDER TARGET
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
    tar -C "$stage" --owner=0 --group=0 --sort=name -czf "$dist/$name.tar.gz" "$name"
}

deb() {
    root=$stage/debian/cursesgames
    "$MAKE" -s install DESTDIR="$root" PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions
    documents "$root/usr/share/doc/cursesgames" "$host"
    mv "$root/usr/share/doc/cursesgames/LICENSE" "$root/usr/share/doc/cursesgames/copyright"
    find "$root/usr/share/man" -type f -exec gzip -9n {} +
    mkdir "$root/DEBIAN"
    (cd "$root" && find usr -type f -exec md5sum {} + > DEBIAN/md5sums)
    # dpkg-shlibdeps works only beside a source package's control file.
    echo "Source: cursesgames" > "$stage/debian/control"
    depends=$(cd "$stage" && dpkg-shlibdeps -O "$root/usr/bin/cursesgames")
    cat > "$root/DEBIAN/control" << END
Package: cursesgames
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The cursesgames contributors
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#*Depends=}
Section: games
Priority: optional
Description: $(field description)
 2048, Minesweeper, Wordle, Hangman, Guess the Number, Tic-tac-toe, Snake,
 Tetris and Werewolf, in English and Chinese.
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

tarball
deb
windows_zip
ls -l dist
