use posting_index::{postings::Postings, query::intersect};

fn main() {
    let rare = Postings::new((1..=60).map(|i| i * 2477));
    let common = Postings::new((0..50_000).map(|i| i * 3));
    let hits = intersect(&rare, &common).len();
    println!("hits={hits} reads={}", rare.reads() + common.reads());
}
