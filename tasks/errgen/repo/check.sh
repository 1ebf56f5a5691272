set -e
while IFS='	' read -r code text; do
  [ "$(./errlookup "$code")" = "$text" ] || { echo "FAIL $code"; exit 1; }
  echo "ok $code"
done < errors.tsv
