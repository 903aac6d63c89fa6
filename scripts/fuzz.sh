#!/bin/sh
# Fuzzes each reader of outside bytes, under a cap on memory and time.
# Usage: fuzz.sh [SECONDS_EACH [READER...]]. Copy a finding into fuzz/cases/READER to make it a test.
set -eu
cd "$(dirname "$0")/.."

seconds=${1:-60}
[ $# -eq 0 ] || shift
cargo fuzz --version > /dev/null 2>&1 || cargo install --locked cargo-fuzz
# shellcheck disable=SC2046 # The readers' names are single words.
[ $# -gt 0 ] || set -- $(ls fuzz/cases)

for reader; do
    case $reader in
        saves) samples=saves ;;
        themes) samples=data/themes ;;
        files) samples=data/werewolf ;;
        *) samples= ;;
    esac
    mkdir -p "fuzz/corpus/$reader"
    # No sanitizer: the readers are safe Rust, and so this needs no nightly compiler.
    READER=$reader cargo fuzz run --sanitizer none --codegen-units 16 outside "fuzz/corpus/$reader" "fuzz/cases/$reader" $samples -- \
        -max_total_time="$seconds" -timeout=10 -rss_limit_mb=1024 -max_len=16384
done
