//! Finds a file by its name, and reads its opening.

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// More than any judge takes as source.
pub const SOURCE_LIMIT: u64 = 16 << 20;

/// Whether it names a file, and no folder with it.
pub fn is_bare(name: impl AsRef<OsStr>) -> bool {
    Path::new(&name).file_name() == Some(name.as_ref())
}

pub fn find_in_path(name: &OsStr) -> Option<PathBuf> {
    let mut file = name.to_owned();
    file.push(env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut paths = env::split_paths(&folders).map(|folder| folder.join(&file));
    paths.find(|path| path.is_file())
}

pub fn read_opening(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    File::open(path)?
        .take(most_bytes)
        .read_to_end(&mut content)?;
    Ok(content)
}
