use std::cell::Cell;

/// Stands for the remote index. Each fetch is one round trip.
#[derive(Clone)]
pub struct Registry {
    manifests: Vec<Vec<usize>>,
    fetches: Cell<usize>,
}

impl Registry {
    pub fn new(manifests: Vec<Vec<usize>>) -> Self {
        Self { manifests, fetches: Cell::new(0) }
    }

    /// The direct dependencies of one package.
    pub fn fetch(&self, package: usize) -> Vec<usize> {
        self.fetches.set(self.fetches.get() + 1);
        self.manifests[package].clone()
    }

    pub fn fetches(&self) -> usize {
        self.fetches.get()
    }
}
