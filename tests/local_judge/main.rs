//! The local judge: `gallop check` and `gallop stress`. The programs that `stress` is given here
//! need a Unix shell or its C library.

#[path = "../common/mod.rs"]
mod common;

mod check;

#[cfg(unix)]
mod blame;
#[cfg(unix)]
mod c_and_cpp;
#[cfg(unix)]
mod clang;
#[cfg(unix)]
mod compilers;
#[cfg(unix)]
mod contestant;
#[cfg(unix)]
mod diagnosis;
#[cfg(unix)]
mod home;
#[cfg(unix)]
mod languages;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod machine;
#[cfg(unix)]
mod names;
#[cfg(unix)]
mod options;
#[cfg(unix)]
mod overruns;
#[cfg(unix)]
mod recount;
#[cfg(unix)]
mod sanitizers;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod second_faults;
#[cfg(unix)]
mod settings;
#[cfg(unix)]
mod shrinking;
#[cfg(unix)]
mod standards;
#[cfg(unix)]
mod streaming;
#[cfg(unix)]
mod surroundings;
#[cfg(unix)]
mod unruly;
#[cfg(unix)]
mod verdicts;
