# image NAME WIDTH HEIGHT MAXVAL GREY writes tests/NAME.pgm and its approved print.
image() {
  local bayer=(0 8 2 10 12 4 14 6 3 11 1 9 15 7 13 5) x y grey
  mkdir -p tests
  printf 'P2\n%d %d\n%d\n' $2 $3 $4 > tests/$1.pgm
  printf 'P1\n%d %d\n' $2 $3 > tests/$1.pbm
  for ((y = 0; y < $3; y++)); do
    for ((x = 0; x < $2; x++)); do
      grey=$(($5))
      printf '%d ' $grey >> tests/$1.pgm
      printf %d $((grey * 16 / ($4 + 1) <= bayer[y % 4 * 4 + x % 4])) >> tests/$1.pbm
    done
    echo | tee -a tests/$1.pgm >> tests/$1.pbm
  done
}
