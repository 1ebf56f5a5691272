use crate::bucket::Bucket;

pub fn retry_after(bucket: &mut Bucket, now: u64) -> Option<String> {
    let wait = bucket.take(now).err()?;
    Some(format!("Retry-After: {}", wait.div_ceil(1000)))
}

pub fn policy(limit: u64, seconds: u64) -> String {
    format!("RateLimit-Policy: {limit};w={seconds}")
}
