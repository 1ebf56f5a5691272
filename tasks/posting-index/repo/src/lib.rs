pub mod postings;
pub mod query;
#[cfg(test)]
mod tests;
