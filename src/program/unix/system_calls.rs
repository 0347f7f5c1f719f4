//! The system calls that a confined program may make. Any other fails, so a call that a later
//! kernel adds is refused too. There is none for sockets, or for reaching another process.

use std::collections::BTreeMap;

use nix::libc::{self, *};
use seccompiler::SeccompCmpOp::{Eq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files, as far as Landlock allows.
    SYS_openat, SYS_close, SYS_close_range, SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev,
    SYS_pwrite64, SYS_pwritev, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat,
    SYS_unlinkat, SYS_renameat2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_umask, SYS_dup, SYS_dup3, SYS_pipe2,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Its own threads and children. It cannot leave its process group, so all of them can be ended at once.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_robust_list,
    SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_getcpu,
    // Signals and waiting.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack,
    SYS_setitimer, SYS_getitimer, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep, SYS_ppoll, SYS_pselect6,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    // Facts.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid,
    SYS_getresgid, SYS_getgroups, SYS_capget, SYS_uname, SYS_sysinfo, SYS_getrusage, SYS_times, SYS_getrandom,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
];

/// The older forms of those calls, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_alarm, SYS_pause, SYS_time, SYS_getrlimit, SYS_setrlimit, SYS_getpgrp,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// Landlock does not limit these to the private folder, or they start other tools.
#[rustfmt::skip]
const FOR_COMPILERS: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_flock, SYS_fallocate, SYS_linkat, SYS_socketpair, SYS_recvfrom,
    SYS_tgkill, SYS_prctl,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
];

/// The filter for the calling process.
pub(super) fn filter(is_compiler: bool) -> Result<BpfProgram, BackendError> {
    let own = u64::from(std::process::id());
    let condition = |argument, operator, value| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, operator, value)
    };
    let one_of = |argument, values: &[u64]| -> Result<Vec<SeccompRule>, BackendError> {
        values
            .iter()
            .map(|&value| SeccompRule::new(vec![condition(argument, Eq, value)?]))
            .collect()
    };
    // These would send a signal to another process, or make it wait.
    const F_SETOWN_EX: c_int = 15;
    let harmless_fcntl = [F_SETOWN, F_SETOWN_EX, F_SETLEASE].map(|it| condition(1, Ne, it as u64));
    let mut rules = BTreeMap::from([
        (SYS_kill, one_of(0, &[0, own])?),
        (SYS_tgkill, one_of(0, &[own])?),
        (SYS_prlimit64, one_of(0, &[0, own])?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME as u64, PR_GET_NAME as u64])?),
        (
            SYS_ioctl,
            one_of(
                1,
                &[TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|it| it as _),
            )?,
        ),
        (SYS_fcntl, vec![SeccompRule::new(harmless_fcntl.into_iter().collect::<Result<_, _>>()?)?]),
    ]);
    let compilers = if is_compiler { FOR_COMPILERS } else { &[] };
    rules.extend([ALLOWED, OLDER, compilers].concat().into_iter().map(|call| (call, Vec::new())));
    // Libraries take this error as a sign to try an older call.
    let refuse = SeccompAction::Errno(libc::ENOSYS as u32);
    SeccompFilter::new(rules, refuse, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?
        .try_into()
}
