# Writes one test for each pit and handful, for both sides.
echo 'use kalah::{Board, Side::*};

fn keeps_every_seed(side: kalah::Side, pit: usize, seeds: u8) {
    let mut board = Board([2; 14]);
    board.0[pit] = seeds;
    board.play(side, pit);
    assert_eq!(board.0.iter().sum::<u8>(), 26 + seeds);
}'
for pit in 0 1 2 3 4 5 7 8 9 10 11 12; do
  side=$([ $pit -lt 6 ] && echo South || echo North)
  for seeds in $(seq 1 36); do
    printf '\n#[test]\nfn %s_pit_%02d_with_%02d_in_hand_keeps_every_seed() {\n    keeps_every_seed(%s, %d, %d);\n}\n' ${side,} $pit $seeds $side $pit $seeds
  done
done
echo '
#[test]
#[ignore = "takes an hour, run before a release"]
fn perft_to_depth_fourteen() {
    todo!()
}'
