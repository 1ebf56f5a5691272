use std::cell::Cell;

/// Sorted, distinct document ids. Every id that is looked at counts as one read.
pub struct Postings {
    ids: Vec<u32>,
    reads: Cell<u64>,
}

impl Postings {
    pub fn new(ids: impl IntoIterator<Item = u32>) -> Self {
        Postings { ids: ids.into_iter().collect(), reads: Cell::new(0) }
    }
    pub fn len(&self) -> usize {
        self.ids.len()
    }
    pub fn at(&self, i: usize) -> u32 {
        self.reads.set(self.reads.get() + 1);
        self.ids[i]
    }
    pub fn iter(&self) -> impl Iterator<Item = u32> + '_ {
        self.ids.iter().copied()
    }
    pub fn reads(&self) -> u64 {
        self.reads.get()
    }
}
