use crate::Q15;

pub fn filter(taps: &[i16], input: &[i16]) -> Vec<Q15> {
    (0..input.len())
        .map(|n| {
            let history = input[..=n].iter().rev();
            let sum: i64 = taps.iter().zip(history).map(|(&t, &x)| t as i64 * x as i64).sum();
            Q15((sum >> 15) as i16)
        })
        .collect()
}
