use quota::{bucket::Bucket, headers};

fn admitted(mut bucket: Bucket, times: impl Iterator<Item = u64>) -> usize {
    times.filter(|&now| bucket.take(now).is_ok()).count()
}

#[test]
fn burst_stops_at_capacity() {
    assert_eq!(admitted(Bucket::new(3, 1000), [60_000; 9].into_iter()), 3);
}

#[test]
fn slow_client_always_gets_through() {
    assert_eq!(admitted(Bucket::new(1, 1000), (0..8000).step_by(2000)), 4);
}

#[test]
fn fast_poller_is_not_starved() {
    assert_eq!(admitted(Bucket::new(2, 1000), (0..5500).step_by(250)), 7);
}

#[test]
fn retry_after_counts_down() {
    let mut bucket = Bucket::new(1, 10_000);
    bucket.take(0).unwrap();
    let header = headers::retry_after(&mut bucket, 6500);
    assert_eq!(header.unwrap(), "Retry-After: 4");
}

#[test]
fn policy_header() {
    assert_eq!(headers::policy(100, 60), "RateLimit-Policy: 100;w=60");
}
