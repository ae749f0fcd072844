#!/usr/bin/env bash
# Runs every command, and every line of the README, with the program in the arguments.
set -euo pipefail
command=("$@")
CODEBREAKER_HOME=$(mktemp -d)
export CODEBREAKER_HOME
trap 'rm -rf "$CODEBREAKER_HOME" smoke-test.txt' EXIT

# expect PATTERN INPUT ARGS...: the words of INPUT are typed one a line.
expect() {
  local pattern=$1 input=$2 output
  shift 2
  output=$(tr ' ' '\n' <<<"$input" | "${command[@]}" "$@")
  if ! grep -E "$pattern" <<<"$output"; then
    printf 'No line matches %s in:\n%s\n' "$pattern" "$output" >&2
    exit 1
  fi
}

# Without --secret, hex needs its built-in list.
expect '^You lose. The secret was [0-9a-f]{6}' \
  '012345 6789ab cdef01 234567 89abcd ef0123 456789' solo --rules hex --seed 1
expect '^You win' 'AACA ACBD' \
  solo --rules letters --secret ACBD --save smoke-test.txt
grep 'You guessed AACA: <<=>' smoke-test.txt
expect '^Computer wins' '====' reverse --rules letters
# The proven strategies, the search and the data folder.
expect '"total":26274' '' evaluate --json
expect '"total":940' '' optimize --rules letters --consistent --json
expect '"total":7817' '' optimize --symbols 1-8 --threads 2 --json
expect '"answer":' '' puzzle --json
expect '"games":3,"wins":1' '' stats --json
# A lesson of Learn, and its exercise.
expect '^You got it right first time' '. 2b1c leave done' learn --seed 1
expect 'would have needed' '' review
expect 'resume it' '1234 /quit' solo --secret 4281
expect '^You win.* 2 guesses' '4281' resume
expect '^codebreaker solo --challenge' '4281' challenge
expect '^Round 2' '/random 1234 /quit' duel --secret 4281
expect '^done' '1 2' evaluate --referee --length 1 --symbols 12 --games 1 --seed 3 --json
expect '^You opened 1 of 9' '430 /giveup' vault --seed 1
expect '^complete ' '' completions bash
expect '^Commands:' '' help
expect 'Single Player' 'quit'

# An example after a prompt runs on to its closing quote.
examples=$(sed -n '/^codebreaker /p; /^\$ codebreaker /,/"$/{s/^\$ //;p;}' "${0%/*}/../README.md")
run_example() { "${command[@]}" "$@" <<<'/quit' >/dev/null; }
eval "${examples//codebreaker /run_example }"
echo "Every line of the README ran."
