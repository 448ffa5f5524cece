//! The one place where a problem chosen at run time becomes a type.

use super::{Status, Streams, check, explain, generate, solve, stress};
use crate::contract::Problem;
use crate::error::Result;
use crate::problems::{Knight, Maze, ProblemId, Ryuma};
use crate::reader::Cases;

/// A command whose input is open, and whose problem is therefore known.
pub enum Job<'a, 'source> {
    Solve(Cases<'a, 'source>),
    Explain(Cases<'a, 'source>),
    Check(Cases<'a, 'source>, &'a check::Files),
    Generate(&'a generate::Selection),
    Stress(&'a stress::Options),
}

impl Job<'_, '_> {
    pub fn run(self, problem: ProblemId, streams: &mut Streams) -> Result<Status> {
        match problem {
            ProblemId::Knight => self.run_for::<Knight>(streams),
            ProblemId::Ryuma => self.run_for::<Ryuma>(streams),
            ProblemId::Maze => self.run_for::<Maze>(streams),
        }
    }

    fn run_for<P: Problem>(self, streams: &mut Streams) -> Result<Status> {
        match self {
            Self::Solve(cases) => solve::run::<P>(cases, streams.output)?,
            Self::Explain(cases) => explain::run::<P>(cases, streams.output)?,
            Self::Generate(selection) => generate::run::<P>(selection, streams)?,
            Self::Check(cases, files) => return check::run::<P>(cases, files, streams),
            Self::Stress(options) => return stress::run::<P>(options, streams),
        }
        Ok(Status::Success)
    }
}
