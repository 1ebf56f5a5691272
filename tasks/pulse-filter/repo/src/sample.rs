#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Q15(pub i16);
