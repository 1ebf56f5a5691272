#[derive(Debug, PartialEq)]
pub enum Error {
    Underflow,
    DivisionByZero,
    Unknown(String),
}
