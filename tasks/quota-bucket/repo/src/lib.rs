pub mod bucket;
pub mod headers;
