
#[test]
fn agrees_with_a_filter() {
    for step in 1..9 {
        let a: Vec<u32> = (0..40).map(|i| i * step).collect();
        let b: Vec<u32> = (0..90).map(|i| i * 2).collect();
        let want: Vec<u32> = a.iter().copied().filter(|id| b.contains(id)).collect();
        assert_eq!(and(&a, &b), want);
    }
}

#[test]
fn other_lists_of_the_same_size() {
    let common: Vec<u32> = (0..50_000).collect();
    assert_eq!(and(&common[..60], &common), &common[..60]);
}
