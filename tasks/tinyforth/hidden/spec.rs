
#[test]
fn follows_the_readme() {
    assert_eq!(run("7 -2 / -7 -2 / 6 -2 / 0 -2 /"), Ok(vec![-4, 3, -3, 0]));
    assert!(matches!(run("1 0 /"), Err(Error::DivisionByZero)));
    assert_eq!(run(": a 1 ; : a 2 ; forget a a"), Ok(vec![1]));
    assert!(matches!(run(": a 1 ; : b 2 ; forget a b"), Err(Error::Unknown(_))));
}
