use std::collections::VecDeque;

pub struct Lot {
    pub units: u64,
    pub unit_cost: u64,
}

pub fn take(lots: &mut VecDeque<Lot>, mut wanted: u64) -> Option<u64> {
    let mut cost = 0;
    while wanted > 0 {
        let lot = lots.pop_front()?;
        let used = wanted.min(lot.units);
        cost += used * lot.unit_cost;
        wanted -= used;
    }
    Some(cost)
}
