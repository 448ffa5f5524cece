//! Arguments to a command.

mod arguments;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind;
use std::str::FromStr;
use std::time::Duration;

use crate::commands::check::Files;
use crate::commands::generate::Selection;
use crate::commands::submission::Language;
use crate::commands::{Command, Input, Making, Reading, stress};
use crate::error::{Error, Result};
use crate::input::COUNT_LIMIT;
use crate::problems::ProblemId;
use crate::runner::Program;
use crate::text::quote_argument;
use arguments::Arguments;

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("gallop ", env!("CARGO_PKG_VERSION"), "\n");
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Command> {
    let mut args = Arguments::new(
        args,
        &["--lang", "--count", "--seed", "--timeout", "--save"],
    );
    if args.flag("-h") || args.flag("--help") {
        return Ok(Command::Print(HELP));
    }
    if args.flag("-V") || args.flag("--version") {
        return Ok(Command::Print(VERSION));
    }
    let command = if args.command("submission") {
        submission(&mut args)?
    } else if args.command("stress") {
        stress(&mut args)?
    } else if args.command("check") {
        check(&mut args)?
    } else if args.command("generate") {
        generate(&mut args)?
    } else if args.command("explain") {
        Command::Read(input(&mut args)?, Reading::Explain)
    } else {
        Command::Read(input(&mut args)?, Reading::Solve)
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
    Ok(Command::Make(
        required_problem(args)?,
        Making::Submission(language),
    ))
}

fn stress(args: &mut Arguments) -> Result<Command> {
    let timeout = args.value("--timeout", "seconds above 0", |text| {
        Duration::try_from_secs_f64(number(text)?)
            .ok()
            .filter(|time| !time.is_zero())
    })?;
    let save = args.value("--save", "a file name", |path| Some(path.to_owned()))?;
    let Some((program, arguments)) = args.command_line() else {
        return Err(Error::Usage(
            "stress needs `-- COMMAND`, the program to test".into(),
        ));
    };
    let timeout = timeout.unwrap_or(DEFAULT_TIMEOUT);
    let program = Program {
        name: program,
        arguments,
        timeout,
    };
    Ok(Command::Make(
        required_problem(args)?,
        Making::Stress(stress::Options { program, save }),
    ))
}

fn check(args: &mut Arguments) -> Result<Command> {
    let missing = || Error::Usage("check needs an INPUT file".into());
    let (problem, path) = (None, args.word().ok_or_else(missing)?);
    let (output, answer) = (args.word().unwrap_or("-".into()), args.word());
    let reading = Reading::Check(Files { output, answer });
    Ok(Command::Read(Input { problem, path }, reading))
}

fn generate(args: &mut Arguments) -> Result<Command> {
    let count = args.value("--count", "a number from 1 to 10^18", |text| {
        number(text).filter(|count| (1..=COUNT_LIMIT).contains(count))
    })?;
    let seed = args.value("--seed", "a number from 0 to 2^64-1", number)?;
    let selection = match (args.flag("--all"), count.or(seed)) {
        (false, _) => Selection::Random { count, seed },
        (true, None) => Selection::All,
        (true, Some(_)) => return Err(Error::Usage("--all takes no --count or --seed".into())),
    };
    Ok(Command::Make(
        required_problem(args)?,
        Making::Generate(selection),
    ))
}

fn number<T: FromStr>(text: &OsStr) -> Option<T> {
    text.to_str()?.parse().ok()
}

fn problem_names() -> String {
    ProblemId::choices(|problem| problem.to_string())
}

fn required_problem(args: &mut Arguments) -> Result<ProblemId> {
    let missing = || Error::Usage(format!("name a problem: {}", problem_names()));
    problem(&args.word().ok_or_else(missing)?)
}

fn problem(name: &OsStr) -> Result<ProblemId> {
    ProblemId::named(name.as_encoded_bytes()).ok_or_else(|| {
        let name = quote_argument(name);
        Error::Usage(format!("{name} is not a problem ({})", problem_names()))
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
            let (word, list) = (quote_argument(&path), problem_names());
            let message = format!("{word} is neither a problem ({list}) nor a file: {cause}");
            Err(Error::Usage(message))
        }
        _ => Ok(path),
    }
}
