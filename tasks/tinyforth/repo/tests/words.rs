use tinyforth::{Error, Forth};

fn run(source: &str) -> Result<Vec<i64>, Error> {
    let mut forth = Forth::default();
    forth.eval(source).map(|()| forth.stack)
}

#[test]
fn constants() {
    assert_eq!(run("true false bl"), Ok(vec![-1, 0, 32]));
}

#[test]
fn division_floors() {
    assert_eq!(run("7 2 / -7 2 /"), Ok(vec![3, -4]));
}

#[test]
fn division_by_zero() {
    assert_eq!(run("1 0 /"), Err(Error::DivisionByZero));
}

#[test]
fn forget_keeps_earlier_words() {
    assert_eq!(run(": twice dup + ; : old 1 ; forget old 4 twice"), Ok(vec![8]));
}
