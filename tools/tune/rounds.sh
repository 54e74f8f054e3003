#!/bin/sh
# Makes internal/eval/weights_gen.go from nothing but the textbook values of the
# pieces. Each round plays games with the latest weights, on two cores, and fits
# new weights to the games of the last few rounds.
#
# Usage: tools/tune/rounds.sh FOLDER    (the games are kept there)
set -eu
mkdir -p "$1"
games=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
go build -o "$games/tune" ./tune
"$games/tune"

# round NUMBER GAMES NODES OLDEST-ROUND-FITTED TUNE-FLAGS...
round() {
	number=$1 count=$2 nodes=$3 oldest=$4
	shift 4
	go build -o "$games/selfplay" ./selfplay
	"$games/selfplay" -games "$count" -nodes "$nodes" -seed "${number}1" >"$games/$number-1.txt" &
	"$games/selfplay" -games "$count" -nodes "$nodes" -seed "${number}2" >"$games/$number-2.txt"
	wait $!
	for fitted in $(seq "$oldest" "$number"); do
		set -- "$@" "$games/$fitted-1.txt" "$games/$fitted-2.txt"
	done
	"$games/tune" "$@"
	cp ../internal/eval/weights_gen.go "$games/$number-weights.txt"
}

round 1 200 500 1 -result 0.6 -epochs 60 -smooth 6e-3 -decay 6e-4
round 2 400 700 2 -result 0.4 -epochs 30 -smooth 4e-3 -decay 4e-4
round 3 700 1000 2 -result 0.3 -smooth 2e-3
round 4 1000 1500 3 -result 0.3 -smooth 2e-3
round 5 1000 1500 3 -result 0.3 -epochs 14
