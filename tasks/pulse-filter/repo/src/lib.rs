mod fir;
mod sample;

pub use fir::*;
pub use sample::Q15;
