use crate::{postings::Postings, query::intersect};

fn and(a: &[u32], b: &[u32]) -> Vec<u32> {
    intersect(&Postings::new(a.to_vec()), &Postings::new(b.to_vec()))
}

#[test]
fn overlap() {
    assert_eq!(and(&[3, 7], &[1, 3, 5, 7, 9]), [3, 7]);
}

#[test]
fn long_list_first() {
    assert_eq!(and(&[1, 3, 5, 7, 9], &[5, 6]), [5]);
}

#[test]
fn empty() {
    assert_eq!(and(&[], &[1, 2]), []);
}

#[test]
fn last_id() {
    assert_eq!(and(&[9], &[1, 3, 9]), [9]);
}
