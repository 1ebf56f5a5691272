use pulse_filter::{filter, Q15};

#[test]
fn saturates_high() {
    assert_eq!(filter(&[24576, 24576], &[30000, 30000])[1], Q15(32767));
}

#[test]
fn saturates_low() {
    assert_eq!(filter(&[24576, 24576], &[-30000, -30000])[1], Q15(-32768));
}
