#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    South,
    North,
}

impl Side {
    pub fn store(self) -> usize {
        match self {
            Side::South => 6,
            Side::North => 13,
        }
    }

    pub fn other(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    pub fn owns(self, pit: usize) -> bool {
        (self.store() - 6..self.store()).contains(&pit)
    }
}
