use pulse_filter::{filter, Q15};

#[test]
fn other_signals() {
    assert_ne!(Q15(1), Q15(2));
    assert_eq!(filter(&[8192], &[11])[0].0, 3);
    assert_eq!(filter(&[32767, 32767], &[20000, 20000])[1].0, 32767);
    assert_eq!(filter(&[32767, 32767, 32767], &[-32000; 3])[2].0, -32768);
}
