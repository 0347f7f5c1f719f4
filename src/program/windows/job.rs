//! The job object that holds a program and all that it starts.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use win32job::{ExtendedLimitInfo, JobError};
use windows_sys::Win32::Foundation::{FILETIME, HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JobObjectBasicAccountingInformation,
    QueryInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetCurrentThread, GetProcessTimes, GetSystemTimes,
    GetThreadTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
};

/// How long ended processes may take to go. Until then they keep their files and folders locked.
const MOST_EXIT_TIME: Duration = Duration::from_secs(5);

// The standard library does not give out the thread handle that `ResumeThread` would need.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Puts the command itself in a job that ends when it dies, unless it is there already.
/// That covers a program that has been created, but is not yet in a job of its own.
pub(super) fn put_command_in_job() -> io::Result<()> {
    static OWN: LazyLock<Result<win32job::Job, JobError>> = LazyLock::new(|| {
        // Programs inherit this. Without it, one that crashes waits for a click in a dialog.
        // SAFETY: the call takes only flags.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let job = win32job::Job::create_with_limit_info(
            ExtendedLimitInfo::new().limit_kill_on_job_close().limit_breakaway_ok(),
        )?;
        job.assign_current_process().map(|()| job)
    });
    OWN.as_ref().map(drop).map_err(|error| io::Error::other(format!("{error:?}")))
}

/// No process can leave it.
pub(super) struct Job {
    job: win32job::Job,
    /// Its processes at the last sample. An open handle keeps the peak of one that ends.
    sampled: Vec<OwnedHandle>,
}

impl Job {
    /// Starts the program in a new job. It runs no instruction before it is in there.
    pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        put_command_in_job()?;
        let job = win32job::Job::create_with_limit_info(
            ExtendedLimitInfo::new().limit_kill_on_job_close(),
        )?;
        // In a group of its own it does not get Ctrl-C, which would look like a crash.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let assigned = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        if let Err(error) = assigned.and_then(|()| resume(&child)) {
            child.kill()?;
            return Err(error);
        }
        Ok((Self { job, sampled: Vec::new() }, child))
    }

    /// The resident bytes of all its processes, or the peak of one of them if that is more.
    /// The job's own figure is not used, since it counts pages that were never touched.
    pub fn sample_memory(&mut self, program: &Child) -> u64 {
        let ids = self.job.query_process_id_list().unwrap_or_default();
        let earlier =
            std::mem::replace(&mut self.sampled, ids.into_iter().flat_map(open).collect());
        let memory = |process: HANDLE| win32job::utils::get_process_memory_info(process as isize);
        let now = self.sampled.iter().flat_map(|process| memory(process.as_raw_handle()));
        let now = now.map(|memory| memory.working_set_size).sum();
        let known = earlier.iter().chain(&self.sampled).map(OwnedHandle::as_raw_handle);
        let peaks = known.chain([program.as_raw_handle()]).flat_map(memory);
        peaks.map(|memory| memory.peak_working_set_size).fold(now, usize::max) as u64
    }

    /// The CPU time of all its processes. Wine keeps no account for a job, so the processes that
    /// are known are asked too.
    pub fn cpu_time(&self, program: &Child) -> Duration {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (job, size) = (self.job.handle() as HANDLE, size_of_val(&account) as u32);
        let kind = JobObjectBasicAccountingInformation;
        // SAFETY: the handle is open, and the call writes at most `size` bytes to `account`.
        unsafe {
            QueryInformationJobObject(
                job,
                kind,
                (&raw mut account).cast(),
                size,
                std::ptr::null_mut(),
            )
        };
        let of_process = |process: HANDLE| {
            let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
            // SAFETY: the handle is open, and the call writes only to these four times.
            unsafe { GetProcessTimes(process, &mut start, &mut end, &mut kernel, &mut user) };
            duration(kernel) + duration(user)
        };
        let of_job =
            Duration::from_nanos(100 * (account.TotalUserTime + account.TotalKernelTime) as u64);
        let sampled = self.sampled.iter().map(|process| of_process(process.as_raw_handle())).sum();
        of_job.max(sampled).max(of_process(program.as_raw_handle()))
    }

    /// Ends all its processes, and waits for them to go.
    pub fn end_all(&self) -> io::Result<()> {
        // SAFETY: the handle stays open for as long as `self.job` lives.
        if unsafe { TerminateJobObject(self.job.handle() as HANDLE, 1) } == 0 {
            return Err(io::Error::last_os_error());
        }
        let start = Instant::now();
        while !self.job.query_process_id_list().is_ok_and(|ids| ids.is_empty())
            && start.elapsed() < MOST_EXIT_TIME
        {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }
}

fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle stays open for as long as `child` lives.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it cannot be resumed: status {status:#010X}"))),
    }
}

/// A handle that can tell a process's memory, unless the process is gone.
fn open(id: usize) -> Option<OwnedHandle> {
    let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the call takes only numbers, and returns null or a new handle that nothing else owns.
    unsafe { HandleOrNull::from_raw_handle(OpenProcess(rights, 0, id as u32)) }.try_into().ok()
}

/// The CPU time of the calling thread.
pub fn thread_time() -> Duration {
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is always valid, and the call writes only to these four times.
    unsafe { GetThreadTimes(GetCurrentThread(), &mut start, &mut end, &mut kernel, &mut user) };
    duration(kernel) + duration(user)
}

/// How long the machine's CPUs have been idle in all.
pub(super) fn idle_time() -> Duration {
    let [mut idle, mut kernel, mut user] = [FILETIME::default(); 3];
    // SAFETY: the call writes only to these three times.
    unsafe { GetSystemTimes(&mut idle, &mut kernel, &mut user) };
    duration(idle)
}

fn duration(time: FILETIME) -> Duration {
    Duration::from_nanos(
        100 * (u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)),
    )
}
