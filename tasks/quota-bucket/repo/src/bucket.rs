/// Earns one token every `period` milliseconds, up to `capacity`.
pub struct Bucket {
    capacity: u64,
    period: u64,
    tokens: u64,
    stamp: u64,
}

impl Bucket {
    pub fn new(capacity: u64, period: u64) -> Self {
        Self {
            capacity,
            period,
            tokens: capacity,
            stamp: 0,
        }
    }

    /// Takes a token, or gives the milliseconds until the next one.
    pub fn take(&mut self, now: u64) -> Result<(), u64> {
        let earned = (now - self.stamp) / self.period;
        self.tokens = self.capacity.min(self.tokens + earned);
        self.stamp = now;
        if self.tokens == 0 {
            return Err(self.period);
        }
        self.tokens -= 1;
        Ok(())
    }
}
