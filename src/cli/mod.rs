//! Arguments to a command.

mod arguments;
mod operands;
mod spelling;

use std::ffi::{OsStr, OsString};
use std::str::FromStr;
use std::time::Duration;

use crate::commands::check::Files;
use crate::commands::generate::Selection;
use crate::commands::submission::{SubmissionLanguage, source};
use crate::commands::{Command, Input, Inputs, stress};
use crate::error::{Error, Result};
use crate::input::COUNT_LIMIT;
use crate::problems::ProblemId;
use crate::runner::Subject;
use crate::text::quote_argument;
use arguments::Arguments;
use operands::{inputs, required_problem};
use spelling::suggestion;

const HELP: &str = include_str!("help/gallop.txt");
const VERSION: &str = concat!("gallop ", env!("CARGO_PKG_VERSION"), "\n");
/// The default timeout is this, or the judge's if that is longer. SPOJ allows knight only 1 s, but
/// one published Python solution was seen to take 0.7 to 1.3 s, depending on the build of Python.
const LEAST_SECONDS: u64 = 2;
const OPTIONS_WITH_A_VALUE: [&str; 6] = [
    "--out",
    "--lang",
    "--count",
    "--seed",
    "--timeout",
    "--save",
];

/// How one command is written.
struct Syntax {
    name: &'static str,
    options: &'static [&'static str],
    help: &'static str,
    parse: fn(&mut Arguments) -> Result<Command>,
}

/// The first is the one that needs no name.
static COMMANDS: [Syntax; 7] = [
    Syntax {
        name: "solve",
        options: &[],
        help: include_str!("help/solve.txt"),
        parse: |args| Ok(Command::Solve(inputs(args, "gallop")?)),
    },
    Syntax {
        name: "explain",
        options: &[],
        help: include_str!("help/explain.txt"),
        parse: |args| Ok(Command::Explain(inputs(args, "gallop explain")?)),
    },
    Syntax {
        name: "stress",
        options: &["--timeout", "--save"],
        help: include_str!("help/stress.txt"),
        parse: stress,
    },
    Syntax {
        name: "check",
        options: &[],
        help: include_str!("help/check.txt"),
        parse: check,
    },
    Syntax {
        name: "generate",
        options: &["--count", "--seed", "--all", "--out"],
        help: include_str!("help/generate.txt"),
        parse: generate,
    },
    Syntax {
        name: "submission",
        options: &["--lang"],
        help: include_str!("help/submission.txt"),
        parse: submission,
    },
    Syntax {
        name: "help",
        options: &[],
        help: HELP,
        parse: help,
    },
];

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Command> {
    let mut args = Arguments::new(args, &OPTIONS_WITH_A_VALUE);
    let named = take_command(&mut args);
    if args.flag("-h") || args.flag("--help") {
        let page = named.map(|syntax| syntax.help);
        let page = page.or_else(|| problem_page(args.words().front()?));
        return Ok(Command::Print(page.unwrap_or(HELP).into()));
    }
    if args.flag("-V") || args.flag("--version") {
        return Ok(Command::Print(VERSION.into()));
    }
    if named.is_none() {
        refuse_mistyped_command(&args)?;
    }
    let syntax = named.unwrap_or(&COMMANDS[0]);
    args.allow(syntax.options)?;
    let command = (syntax.parse)(&mut args)?;
    args.finish()?;
    Ok(command)
}

fn command_named(word: &OsStr) -> Option<&'static Syntax> {
    COMMANDS.iter().find(|syntax| word == syntax.name)
}

fn command_names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|syntax| syntax.name)
}

fn take_command(args: &mut Arguments) -> Option<&'static Syntax> {
    let syntax = command_named(args.words().front()?)?;
    args.word().map(|_| syntax)
}

fn refuse_mistyped_command(args: &Arguments) -> Result<()> {
    if let Some(word) = args.words().front()
        && !operands::exists(word)
        && ProblemId::named(word.as_encoded_bytes()).is_none()
        && let Some(guess) = suggestion(word, command_names())
    {
        return Err(not_a_command(word, &guess));
    }
    Ok(())
}

fn not_a_command(word: &OsStr, guess: &str) -> Error {
    Error::Usage(format!("{} is not a command{guess}", quote_argument(word)))
}

fn problem_page(word: &OsStr) -> Option<&'static str> {
    ProblemId::named(word.as_encoded_bytes()).map(|problem| problem.profile().help)
}

fn help(args: &mut Arguments) -> Result<Command> {
    let word = args.word().unwrap_or("help".into());
    let page = match (problem_page(&word), command_named(&word)) {
        (Some(page), _) => page,
        (_, Some(syntax)) => syntax.help,
        _ => {
            let problems = ProblemId::all().map(|problem| problem.profile().names[0]);
            let guess = suggestion(&word, command_names().chain(problems));
            return Err(not_a_command(&word, &guess.unwrap_or_default()));
        }
    };
    Ok(Command::Print(page.into()))
}

fn submission(args: &mut Arguments) -> Result<Command> {
    let language = args.value("--lang", "rust or c", |name| {
        match name.to_str()?.to_ascii_lowercase().as_str() {
            "rust" => Some(SubmissionLanguage::Rust),
            "c" => Some(SubmissionLanguage::C),
            _ => None,
        }
    })?;
    let profile = required_problem(args)?.profile();
    Ok(Command::Print(source(profile, language)?))
}

fn stress(args: &mut Arguments) -> Result<Command> {
    let timeout = args.value("--timeout", "seconds above 0", |text| {
        Duration::try_from_secs_f64(number(text)?)
            .ok()
            .filter(|time| !time.is_zero())
    })?;
    let save = args.value("--save", "a file name", |path| Some(path.to_owned()))?;
    let command = args.command_line();
    let problem = required_problem(args)?;
    let subject = match (command, args.words().len()) {
        (Some(words), _) => Subject::Command(words),
        (None, 1) => Subject::File(args.word().unwrap_or_default().into()),
        (None, _) => {
            return Err(Error::Usage(
                "stress needs one FILE to test, or `-- COMMAND` with its arguments".into(),
            ));
        }
    };
    let seconds = problem.profile().judge.seconds.max(LEAST_SECONDS);
    let timeout = timeout.unwrap_or(Duration::from_secs(seconds));
    let options = stress::Options {
        subject,
        timeout,
        save,
    };
    Ok(Command::Stress(problem, options))
}

fn check(args: &mut Arguments) -> Result<Command> {
    let problem = operands::problem_before_files(args)?;
    let missing = || Error::Usage("check needs an INPUT file".into());
    let list = vec![Input::File(args.word().ok_or_else(missing)?)];
    let output = args.word().unwrap_or("-".into());
    let answer = args.word();
    let inputs = Inputs {
        problem,
        list,
        names_files: true,
    };
    Ok(Command::Check(inputs, Files { output, answer }))
}

fn generate(args: &mut Arguments) -> Result<Command> {
    let count = args.value("--count", "a number from 1 to 10^18", |text| {
        number(text).filter(|count| (1..=COUNT_LIMIT).contains(count))
    })?;
    let seed = args.value("--seed", "a number from 0 to 2^64-1", number)?;
    let folder = args.value("--out", "a folder", |path| Some(path.into()))?;
    let selection = match (folder, args.flag("--all"), count.or(seed)) {
        (None, false, _) => Selection::Random { count, seed },
        (None, true, None) => Selection::All,
        (Some(folder), false, None) => Selection::Files(folder),
        (None, true, Some(_)) => {
            return Err(Error::Usage("--all takes no --count or --seed".into()));
        }
        (Some(_), ..) => {
            return Err(Error::Usage(
                "--out takes no --all, --count or --seed".into(),
            ));
        }
    };
    Ok(Command::Generate(required_problem(args)?, selection))
}

fn number<T: FromStr>(text: &OsStr) -> Option<T> {
    text.to_str()?.parse().ok()
}
