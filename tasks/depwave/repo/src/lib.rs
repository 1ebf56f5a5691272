mod plan;
mod registry;

pub use plan::waves;
pub use registry::Registry;
