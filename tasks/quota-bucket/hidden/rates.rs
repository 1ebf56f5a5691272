use quota::bucket::Bucket;

#[test]
fn any_poller_gets_the_rate() {
    for step in [7, 130, 399] {
        let mut bucket = Bucket::new(3, 400);
        let times = (0..40_000).step_by(step);
        let last = times.clone().last().unwrap();
        let count = times.filter(|&now| bucket.take(now).is_ok()).count() as u64;
        assert!((last / 400..=last / 400 + 3).contains(&count));
    }
}
