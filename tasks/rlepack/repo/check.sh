set -e
for f in samples/*.bin; do
  ./rlepack c < $f > t.rle
  ./rlepack d < t.rle > t.out
  echo "$f: $(wc -c < $f) -> $(wc -c < t.rle) bytes"
  cmp -s $f t.out || { echo "FAIL round trip"; exit 1; }
  [ $(($(wc -c < t.rle) * 4)) -le $(wc -c < $f) ] || { echo "FAIL over 25%"; exit 1; }
done
echo "all samples ok"
