//! Bytes to tokens. Each module reads from the one before it:
//! `encoding`, `source`, `window`, `scanner`, `header`.

mod encoding;
mod header;
mod scanner;
mod source;
mod token;
mod window;

pub use header::{COUNT_LIMIT, Header};
pub use scanner::Scanner;
pub use source::Source;
pub use token::Token;
pub use window::Window;
