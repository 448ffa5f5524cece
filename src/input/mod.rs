//! Bytes to tokens. Each module reads from the one before it:
//! `encoding`, `source`, `buffer`, `scanner`.

mod buffer;
pub mod decimal;
mod encoding;
mod scanner;
mod source;
mod token;

pub use buffer::ReadBuffer;
pub use scanner::Scanner;
pub use source::Source;
pub use token::{Token, is_numeric};

pub const COUNT_LIMIT: u64 = 10_u64.pow(18);
