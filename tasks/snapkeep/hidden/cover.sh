# Measures the agent's tests against the original source. $1 is the least percentage.
cp $ORIGINAL/policy.go $ORIGINAL/prune.go .
go test -coverprofile=cover.out .
go tool cover -func=cover.out | awk -v least=$1 '/^total/ { exit !($3 + 0 >= least) }'
