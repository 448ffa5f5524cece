//! Bytes to tokens.
//!
//! A `Source` decodes a stream, and a `ReadBuffer` holds a piece of it. The `Scanner` reads any
//! text from there, keeps a `Row` of what it has passed on its line, and words every error.
//! The `Cursor` serves the fast reader: it steps over gaps, bytes and numbers, and leaves all that
//! is unusual to the scanner.

mod buffer;
mod cursor;
pub mod decimal;
mod encoding;
mod lookalikes;
mod row;
mod scanner;
mod source;
mod token;

pub use buffer::{CTRL_Z, ReadBuffer};
pub use cursor::Cursor;
pub use lookalikes::normalized;
pub use row::{Gap, Row};
pub use scanner::{LINE_LIMIT, Scanner};
pub use source::Source;
pub use token::{Token, is_divider, is_line_end, is_numeric, separates_tokens, words};

/// The largest count of cases.
pub const COUNT_LIMIT: u64 = 10_u64.pow(18);
