//! The processes below this one. They are found in `/proc`, so only on Linux.

use std::fs;

use rustix::process::{self, Pid, Signal, WaitOptions};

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
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
}

fn all() -> Vec<Pid> {
    let with_parent = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The fields are the PID, the name in parentheses, the state and the parent's PID.
        let stat = String::from_utf8_lossy(&stat);
        let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
        Some((pid, Pid::from_raw(parent.parse().ok()?)?))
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

/// The resident bytes of all descendants. Address space that is only reserved does not count.
#[cfg(not(target_vendor = "apple"))]
pub(super) fn memory_in_use(_program: Pid) -> u64 {
    let all = all();
    // Forked processes share pages. The proportional size counts those once, but is slow to get.
    let (file, key) = if all.len() > 1 { ("smaps_rollup", "Pss:") } else { ("status", "VmRSS:") };
    let kib = |pid: Pid| {
        let text = fs::read(format!("/proc/{}/{file}", pid.as_raw_nonzero())).ok()?;
        let text = String::from_utf8_lossy(&text);
        let value = text.lines().find_map(|line| line.strip_prefix(key))?;
        value.split_whitespace().next()?.parse::<u64>().ok()
    };
    all.into_iter().filter_map(kib).sum::<u64>() << 10
}

/// The resident bytes of the program's first process.
#[cfg(target_vendor = "apple")]
#[expect(unsafe_code, reason = "this call has no safe wrapper")]
pub(super) fn memory_in_use(program: Pid) -> u64 {
    use nix::libc::{PROC_PIDTASKINFO, proc_pidinfo, proc_taskinfo};
    let (pid, size) = (program.as_raw_nonzero().get(), size_of::<proc_taskinfo>() as i32);
    // SAFETY: the structure holds only integers, and the call writes at most `size` bytes to it.
    unsafe {
        let mut info: proc_taskinfo = std::mem::zeroed();
        proc_pidinfo(pid, PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size);
        info.pti_resident_size
    }
}
