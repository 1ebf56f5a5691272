# Holds USAGE.md against the program that make builds.
set -eo pipefail
make -B scale
cell() { grep -F "| \`$1\` |" USAGE.md | awk -F'|' '{ gsub(/[ `]/, "", $3); print $3 }'; }
for option in --from --to --round --unit; do
  value=$(cell $option)
  test -n "$value"
  diff <(./scale < mantou.txt) <(./scale $option $value < mantou.txt)
done
code() { ./scale "$@" > /dev/null && echo 0 || echo $?; }
grep -E "^(\| |- )$(code < /dev/null)( \| |：)输入为空" USAGE.md
grep -E "^(\| |- )$(echo 盐 少许 | code)( \| |：)某一行" USAGE.md
grep -E "^(\| |- )$(code --x 1 < /dev/null)( \| |：)选项" USAGE.md
example=$(sed -n 's/^\$ //p' USAGE.md)
diff <(sh -c "$example") <(sed -n '/^\$ /,/^```/p' USAGE.md | sed '1d;$d')
