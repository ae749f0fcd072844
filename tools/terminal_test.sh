#!/usr/bin/env bash
# Plays from the menu to a win in a pseudo-terminal, with the command in the
# arguments. Needs util-linux's script.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
screen=$work/screen
: >"$screen"

await() {
  for _ in {1..300}; do
    grep -aq "$1" "$screen" && return
    sleep 0.2
  done
  cat -v "$screen" >&2
  echo "The screen never showed: $1" >&2
  return 1
}

{
  # Keys that come early are kept, but only once the game has taken the terminal over.
  await Quit
  printf '\r\r1234\r'
  await '216.* still possible'
  printf '4281\r'
  await 'Luck'
  printf 'q\033[A\r'
  await 'left the game with 0'
} | TERM=xterm SHELL=$BASH CODEBREAKER_HOME=$work/home timeout 90 script -qfec \
  "stty cols 80 rows 24; $(printf '%q ' "$@") --secret 4281; echo left the game with \$?" "$screen" >/dev/null
grep -a '╭' "$screen" | tail -n 1
grep -a 'You win' "$screen" | tail -n 1
