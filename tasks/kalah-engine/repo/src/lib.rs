mod side;
pub use side::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct Board(pub [u8; 14]);

impl Board {
    /// Plays a pit, and returns the side to move next.
    pub fn play(&mut self, side: Side, pit: usize) -> Side {
        let seeds = std::mem::take(&mut self.0[pit]);
        let mut at = pit;
        for _ in 0..seeds {
            at = (at + 1) % 14;
            self.0[at] += 1;
        }
        if side.owns(at) && self.0[at] == 1 {
            let taken = std::mem::take(&mut self.0[at]) + std::mem::take(&mut self.0[12 - at]);
            self.0[side.store()] += taken;
        }
        if at == side.store() { side } else { side.other() }
    }
}
