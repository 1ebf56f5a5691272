use depwave::{waves, Registry};

const LAYERS: usize = 6;
const WIDTH: usize = 70;

fn main() {
    let root = LAYERS * WIDTH;
    let below = |p: usize| (0..3).map(|k| (p / WIDTH - 1) * WIDTH + (p + k * 7) % WIDTH).collect();
    let mut manifests: Vec<Vec<usize>> = (0..root).map(|p| if p < WIDTH { vec![] } else { below(p) }).collect();
    manifests.push((root - WIDTH..root).collect());
    let registry = Registry::new(manifests);
    let plan = waves(&registry, root);
    println!("packages: {}", plan.iter().map(Vec::len).sum::<usize>());
    println!("waves: {}", plan.len());
    println!("fetches: {}", registry.fetches());
}
