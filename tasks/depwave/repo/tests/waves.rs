use depwave::{waves, Registry};

#[test]
fn a_chain_builds_in_order() {
    assert_eq!(waves(&Registry::new(vec![vec![1], vec![2], vec![]]), 0), [[2], [1], [0]]);
}

#[test]
fn unrelated_packages_are_left_out() {
    assert_eq!(waves(&Registry::new(vec![vec![2], vec![], vec![]]), 0), [[2], [0]]);
}

#[test]
fn a_package_waits_for_its_deepest_dependency() {
    let registry = Registry::new(vec![vec![1, 2], vec![], vec![1]]);
    assert_eq!(waves(&registry, 0), [[1], [2], [0]]);
}
