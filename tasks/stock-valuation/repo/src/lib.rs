mod fifo;

use std::collections::VecDeque;

#[derive(Default)]
pub struct Stock {
    lots: VecDeque<fifo::Lot>,
}

impl Stock {
    pub fn receive(&mut self, units: u64, unit_cost: u64) {
        self.lots.push_back(fifo::Lot { units, unit_cost });
    }

    /// The cost of the units issued, or None if there are too few.
    pub fn issue(&mut self, units: u64) -> Option<u64> {
        fifo::take(&mut self.lots, units)
    }

    pub fn value(&self) -> u64 {
        self.lots.iter().map(|lot| lot.units * lot.unit_cost).sum()
    }
}
