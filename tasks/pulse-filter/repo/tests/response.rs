use pulse_filter::{filter, Q15};

#[test]
fn averages_a_step() {
    assert_eq!(filter(&[16384, 16384], &[100, 100, 100]), [Q15(50), Q15(100), Q15(100)]);
}

#[test]
fn keeps_silence() {
    assert_eq!(filter(&[8192, 8192], &[0, 0]), [Q15(0), Q15(0)]);
}

#[test]
fn rounds_to_nearest() {
    assert_eq!(filter(&[8192], &[7, -5]), [Q15(2), Q15(-1)]);
}
