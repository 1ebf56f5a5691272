use crate::Registry;
use std::collections::BTreeSet;

fn depth(registry: &Registry, package: usize) -> usize {
    registry.fetch(package).iter().map(|&dep| depth(registry, dep) + 1).max().unwrap_or(0)
}

pub fn waves(registry: &Registry, root: usize) -> Vec<Vec<usize>> {
    let mut found = BTreeSet::new();
    let mut stack = vec![root];
    while let Some(package) = stack.pop() {
        found.insert(package);
        stack.extend(registry.fetch(package));
    }
    let mut waves = vec![Vec::new(); depth(registry, root) + 1];
    for package in found {
        waves[depth(registry, package)].push(package);
    }
    waves
}
