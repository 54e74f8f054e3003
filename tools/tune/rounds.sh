#!/bin/sh
# Makes the weights and the network of internal/eval from nothing but the textbook
# values of the pieces. Each round plays games with the latest weights, on two cores,
# and fits new weights to the games of the last few rounds.
#
# Usage: tools/tune/rounds.sh FOLDER    (the games are kept there)
set -eu
mkdir -p "$1"
games=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
go build -o "$games/tune" ./tune
"$games/tune"

# round NUMBER BATCHES GAMES-IN-A-BATCH NODES OLDEST-ROUND-FITTED TUNE-FLAGS...
round() {
	number=$1 batches=$2 count=$3 nodes=$4 oldest=$5
	shift 5
	go build -o "$games/selfplay" ./selfplay
	seq "$batches" | xargs -P 2 -I BATCH sh -c '"$1" -games "$2" -nodes "$3" -seed "$4" >"$5"' \
		sh "$games/selfplay" "$count" "$nodes" "${number}BATCH" "$games/$number-BATCH.txt"
	for fitted in $(seq "$oldest" "$number"); do
		batch=1
		while [ -f "$games/$fitted-$batch.txt" ]; do
			set -- "$@" "$games/$fitted-$batch.txt"
			batch=$((batch + 1))
		done
	done
	"$games/tune" "$@"
}

# Too few games would be learned by heart, so the network only joins in the sixth round.
round 1 2 200 500 1 -result 0.6 -epochs 60 -smooth 6e-3 -decay 6e-4
round 2 2 400 700 2 -result 0.4 -epochs 30 -smooth 4e-3 -decay 4e-4
round 3 2 700 1000 2 -result 0.3 -smooth 2e-3
round 4 2 1000 1500 3 -result 0.3 -smooth 2e-3
round 5 2 1000 1500 3 -result 0.3 -epochs 14
round 6 18 1000 1500 6 -result 0 -hindsight 0.9 -epochs 4 -network 0.004 -shrink 2.5
round 7 12 1000 1500 6 -result 0 -hindsight 0.9 -epochs 4 -network 0.004 -shrink 1.5
