#!/bin/sh
# Plays the Windows program in tmux through a move, a quit and a resume, and checks that saves and
# seeds carry between it and the native one, and has the two race.
# Run it by `make check-windows`, which sets wine up.
# Usage: play-under-wine.sh WINDOWS_PROGRAM NATIVE_PROGRAM
set -eu

exe=$(realpath "$1")
native=$(realpath "$2")
scratch=$(mktemp -d)
cd "$scratch"
data="my games 存档"

terminal() { tmux -u -f /dev/null -S "$scratch/socket" "$@"; }
trap 'terminal kill-server 2> /dev/null || true; rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

start() {
    terminal new-session -d -x 80 -y 24 sh -c 'wine "$@"; printf "\nexit status %s" $?; read -r line' sh \
        "$exe" "$@" --data-dir "$data"
}

wait_for() {
    for _ in $(seq 300); do
        terminal capture-pane -p | grep -q "$1" && return
        sleep 0.2
    done
    terminal capture-pane -p
    fail "the screen never showed $1"
}

quit() {
    terminal send-keys q
    wait_for "exit status 0"
    terminal kill-session
}

# Keeps tmux running between one session and the next.
terminal start-server \; set-option -s exit-empty off

start 2048 --seed 1 --board 512,512,0,0/0,0,0,0/0,0,0,0/1024,0,0,0
wait_for 512
terminal send-keys Left
wait_for "1,024"
quit
start 2048
wait_for "1,024"
quit
echo "ok: a move, a quit and a resume"

echo up | "$native" 2048 --plain --data-dir "$data" > /dev/null
start 2048
wait_for "3,072"
quit
echo "ok: a save carries from Windows to Linux and back"

same_game() {
    moves=$1
    shift
    echo "$moves" | tr , '\n' | "$native" "$@" --seed 7 --json --data-dir "$data" > native.json
    echo "$moves" | tr , '\n' | wine "$exe" "$@" --seed 7 --json --data-dir "$data" | cat > windows.json
    cmp native.json windows.json || fail "$1 differs with the same seed"
}

same_game left,down,right,up,/hint 2048
same_game "open 5 5,/hint" mines
same_game crane,moist,/hint wordle
same_game e,a,t,/hint hangman
same_game 50,25,/hint guess
same_game 5,1,9 tictactoe --level random
same_game "tick 3,up,tick 3" snake
same_game "drop,cw,drop,hold,tick 90" tetris
same_game "" werewolf --humans none
echo "ok: a seed gives the same game on both, in every game"

# Joins with this program, and guesses the answer until the race has begun and ended.
race_with() {
    while echo 7; do sleep 0.3; done 2> /dev/null | "$@" join "$address" --code WINE --json --data-dir "$data" | tail -n 1
}

race_hosted_by() {
    : > host.txt
    "$@" host guess --answer 7 --headless --players 2 --listen 127.0.0.1:0 --code WINE --data-dir "$data" | cat > host.txt &
    for _ in $(seq 300); do
        address=$(sed -n 's/.* join \([0-9.:]*\) .*/\1/p' host.txt)
        [ -z "$address" ] || break
        sleep 0.2
    done
    race_with wine "$exe" > windows.json &
    race_with "$native" > native.json
    wait
    for last in native.json windows.json; do
        grep '"state":"won"' $last | grep -q '"encrypted":true' || fail "the race did not end well: $(cat $last)"
    done
}

race_hosted_by "$native"
race_hosted_by wine "$exe"
echo "ok: Windows and Linux race each other, whichever is the host"
