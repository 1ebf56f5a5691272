use kalah::{Board, Side::*};

#[test]
fn no_lap_feeds_the_other_store() {
    for seeds in 1..30 {
        for (side, pit, theirs) in [(South, 3, 13), (North, 10, 6)] {
            let mut board = Board([2; 14]);
            board.0[pit] = seeds;
            board.play(side, pit);
            assert_eq!(board.0[theirs], 2);
        }
    }
}
