//! Confining a submission on Linux. Landlock limits its files, and a seccomp filter all the rest.

use std::io;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::system_calls;
use crate::program::invocation::{MOST_WRITTEN_IN_SANDBOX, Sandbox};

/// This version, of Linux 6.2, is the first that also keeps a program from truncating a file.
const LANDLOCK: ABI = ABI::V3;
/// The folders of programs and libraries, under each of `/`, `/usr` and `/usr/local`.
const SYSTEM_FOLDERS: [&str; 8] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
/// The starts of the names in `/etc` that runtimes read. The rest may hold secrets.
const SETTINGS: [&str; 7] =
    ["ld.so", "ld-musl", "localtime", "timezone", "java", "python", "crypto-policies"];
/// What runtimes read to learn about the machine and about their own process.
const FACTS: &str = "/dev/zero /dev/random /dev/urandom /etc/ssl/openssl.cnf /proc/self /proc/cpuinfo \
    /proc/meminfo /proc/stat /proc/cgroups /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm";
/// A file that is deleted but still open is not counted in its folder, so few may be open.
const MOST_OPEN_FILES: u64 = 64;

/// Fails if this kernel cannot confine a program.
pub fn check() -> io::Result<()> {
    ruleset()
        .map_err(|_| io::Error::other("it needs Linux 6.2 or later, with Landlock turned on"))?;
    system_calls::filter(false).map(drop).map_err(io::Error::other)
}

/// What every confined program may read.
pub fn system_paths() -> Vec<PathBuf> {
    let folders =
        ["/", "/usr", "/usr/local"].map(|top| SYSTEM_FOLDERS.map(|it| PathBuf::from(top).join(it)));
    let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
        SETTINGS
            .iter()
            .any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
    });
    let facts = FACTS.split_whitespace().map(PathBuf::from);
    folders.into_iter().flatten().chain(settings.map(|entry| entry.path())).chain(facts).collect()
}

fn ruleset() -> Result<RulesetCreated, RulesetError> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.handle_access(AccessFs::from_all(LANDLOCK))?.create()
}

/// Confines the calling process, and all that it starts, for good.
pub(super) fn enter(sandbox: &Sandbox) -> io::Result<()> {
    let limit =
        |resource, most| setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    limit(Resource::Fsize, MOST_WRITTEN_IN_SANDBOX + 1)?;
    limit(Resource::Core, 0)?;
    if !sandbox.is_compiler {
        limit(Resource::Nofile, MOST_OPEN_FILES)?;
    }
    let readable = system_paths().into_iter().chain(sandbox.readable.iter().cloned());
    let restrict = || {
        ruleset()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
            .add_rules(path_beneath_rules(
                [&sandbox.writable, &"/dev/null".into()],
                AccessFs::from_all(LANDLOCK),
            ))?
            .restrict_self()
    };
    restrict().map_err(io::Error::other)?;
    // Root would otherwise keep its powers. Landlock has made sure that `exec` gives none back.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    let filter = system_calls::filter(sandbox.is_compiler).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}
