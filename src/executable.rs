//! Tells a program from a file of data.

use std::fs::Metadata;
use std::path::Path;

pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    let may_run = |file: &Metadata| std::os::unix::fs::MetadataExt::mode(file) & 0o111 != 0;
    #[cfg(not(unix))]
    let may_run = |_: &Metadata| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("exe"))
    };
    path.metadata()
        .is_ok_and(|file| file.is_file() && may_run(&file))
}
