//! Arguments to a command.

mod arguments;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind;

use crate::commands::Input;
use crate::commands::submission::Language;
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::text::quote_argument;
use arguments::Arguments;

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("gallop ", env!("CARGO_PKG_VERSION"), "\n");

pub enum Command {
    Print(&'static str),
    Solve(Input),
    Submission(Problem, Option<Language>),
}

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Command> {
    let mut args = Arguments::new(args, &["--lang"]);
    if args.flag("-h") || args.flag("--help") {
        return Ok(Command::Print(HELP));
    }
    if args.flag("-V") || args.flag("--version") {
        return Ok(Command::Print(VERSION));
    }
    let command = if args.command("submission") {
        submission(&mut args)?
    } else {
        Command::Solve(input(&mut args)?)
    };
    args.finish()?;
    Ok(command)
}

fn submission(args: &mut Arguments) -> Result<Command> {
    let language = args.value("--lang", "rust or c", |name| {
        match name.to_str()?.to_ascii_lowercase().as_str() {
            "rust" => Some(Language::Rust),
            "c" => Some(Language::C),
            _ => None,
        }
    })?;
    Ok(Command::Submission(required_problem(args)?, language))
}

fn required_problem(args: &mut Arguments) -> Result<Problem> {
    let missing = || Error::Usage(format!("name a problem: {}", Problem::LIST));
    problem(&args.word().ok_or_else(missing)?)
}

fn problem(name: &OsStr) -> Result<Problem> {
    Problem::named(name.as_encoded_bytes()).ok_or_else(|| {
        let name = quote_argument(name);
        Error::Usage(format!("{name} is not a problem ({})", Problem::LIST))
    })
}

/// A word alone is a problem if it names one, and otherwise a file.
fn input(args: &mut Arguments) -> Result<Input> {
    let (problem, path) = match (args.word(), args.word()) {
        (Some(name), Some(path)) => (Some(problem(&name)?), path),
        (Some(word), None) => match problem(&word) {
            Ok(problem) => (Some(problem), "-".into()),
            Err(_) => (None, existing(word)?),
        },
        (None, _) => (None, "-".into()),
    };
    Ok(Input { problem, path })
}

fn existing(path: OsString) -> Result<OsString> {
    match fs::metadata(&path) {
        Err(cause) if path != "-" && cause.kind() == ErrorKind::NotFound => {
            let (word, list) = (quote_argument(&path), Problem::LIST);
            let message = format!("{word} is neither a problem ({list}) nor a file: {cause}");
            Err(Error::Usage(message))
        }
        _ => Ok(path),
    }
}
