use kalah::{Board, Side::*};

fn after(pits: [u8; 14], pit: usize) -> Board {
    let mut board = Board(pits);
    board.play(South, pit);
    board
}

#[test]
fn own_store_earns_a_turn() {
    assert_eq!(Board([4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]).play(South, 2), South);
}

#[test]
fn captures_the_opposite_pit() {
    let board = after([1, 0, 2, 0, 0, 0, 0, 1, 0, 0, 0, 5, 0, 0], 0);
    assert_eq!(board, Board([0, 0, 2, 0, 0, 0, 6, 1, 0, 0, 0, 0, 0, 0]));
}

#[test]
fn no_capture_from_an_empty_pit() {
    let board = after([1, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0], 0);
    assert_eq!(board, Board([0, 1, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0]));
}

#[test]
fn long_lap_skips_the_other_store() {
    let board = after([1, 1, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0], 5);
    assert_eq!(board, Board([2, 2, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0]));
}
