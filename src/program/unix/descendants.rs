//! The processes below this one. They are found in `/proc`, so only on Linux.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};

/// What the program and its children use at one moment.
pub(super) struct Usage {
    /// The resident bytes. Address space that is only reserved does not count.
    pub memory: u64,
    pub cpu: Duration,
    /// Whether a thread runs, or waits only for a CPU or a disk.
    pub can_run: bool,
}

/// Makes this process the parent of any descendant whose own parent ends.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills and reaps every descendant that may be killed.
pub(super) fn end_all() {
    // This fails once no child is left, so the usual run never reads `/proc`.
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_some() {
            continue;
        }
        let kill = |&pid: &Pid| process::kill_process(pid, Signal::KILL).is_ok();
        if all().into_iter().filter(kill).count() == 0 {
            return;
        }
        std::thread::sleep(Duration::from_micros(200));
    }
}

/// The fields of a process's or a thread's `stat` file that follow its name.
fn stat(folder: &Path) -> Option<Vec<String>> {
    let text = fs::read(folder.join("stat")).ok()?;
    Some(
        String::from_utf8_lossy(&text)
            .rsplit_once(')')?
            .1
            .split_whitespace()
            .map(String::from)
            .collect(),
    )
}

fn all() -> Vec<Pid> {
    let with_parent = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        Some((pid, Pid::from_raw(stat(&entry.path())?.get(1)?.parse().ok()?)?))
    };
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut others: Vec<(Pid, Pid)> = entries.filter_map(with_parent).collect();
    let (mut found, mut next) = (vec![process::getpid()], 0);
    while let Some(&pid) = found.get(next) {
        found.extend(others.extract_if(.., |(_, parent)| *parent == pid).map(|(child, _)| child));
        next += 1;
    }
    found.split_off(1)
}

#[cfg(not(target_vendor = "apple"))]
pub(super) fn usage(_program: Pid) -> Usage {
    /// With more processes than this, a program counts as out of memory.
    const MOST_PROCESSES: usize = 200;
    let folder = |pid: Pid| Path::new("/proc").join(pid.as_raw_nonzero().to_string());
    let folders = Vec::from_iter(all().into_iter().map(folder));
    if folders.len() > MOST_PROCESSES {
        return Usage { memory: u64::MAX, cpu: Duration::ZERO, can_run: true };
    }
    // Forked processes share pages. The proportional size counts those once, but is slow to get.
    let (file, key) =
        if folders.len() > 1 { ("smaps_rollup", "Pss:") } else { ("status", "VmRSS:") };
    let (mut kib, mut ticks, mut can_run) = (0, 0, false);
    for folder in folders {
        let number = |text: &str| text.split_whitespace().next()?.parse::<u64>().ok();
        let sizes = fs::read(folder.join(file)).unwrap_or_default();
        let sizes = String::from_utf8_lossy(&sizes);
        kib += sizes.lines().find_map(|line| number(line.strip_prefix(key)?)).unwrap_or(0);
        // These four fields are the user and system time of the process and of its reaped children.
        let fields = stat(&folder).unwrap_or_default();
        ticks += fields.iter().skip(11).take(4).filter_map(|it| number(it)).sum::<u64>();
        let threads = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
        let mut states = threads.filter_map(|thread| stat(&thread.path())?.into_iter().next());
        can_run = can_run || states.any(|state| state == "R" || state == "D");
    }
    let cpu = Duration::from_secs(ticks) / rustix::param::clock_ticks_per_second() as u32;
    Usage { memory: kib << 10, cpu, can_run }
}

/// Here only the program's first process is seen.
#[cfg(target_vendor = "apple")]
#[expect(unsafe_code, reason = "these calls have no safe wrapper")]
pub(super) fn usage(program: Pid) -> Usage {
    use nix::libc::{PROC_PIDTASKINFO, proc_pidinfo, proc_taskinfo};
    unsafe extern "C" {
        /// Gives the numerator and the denominator of a tick's length in nanoseconds.
        safe fn mach_timebase_info(ratio: &mut [u32; 2]) -> i32;
    }
    let (pid, size) = (program.as_raw_nonzero().get(), size_of::<proc_taskinfo>() as i32);
    // SAFETY: the structure holds only integers, and the call writes at most `size` bytes to it.
    let info = unsafe {
        let mut info: proc_taskinfo = std::mem::zeroed();
        proc_pidinfo(pid, PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size);
        info
    };
    let mut ratio = [1, 1];
    mach_timebase_info(&mut ratio);
    let cpu =
        Duration::from_nanos(info.pti_total_user + info.pti_total_system) * ratio[0] / ratio[1];
    Usage { memory: info.pti_resident_size, cpu, can_run: info.pti_numrunning > 0 }
}
