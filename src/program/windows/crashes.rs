//! The exit codes by which Windows tells of a crash.

use std::process::ExitStatus;

use windows_sys::Win32::Foundation::{self, NTSTATUS};

macro_rules! named {
    ($($name:ident $($remark:literal)?),* $(,)?) => {
        &[$((Foundation::$name, concat!(stringify!($name) $(, ": ", $remark)?))),*]
    };
}

const NAMES: &[(NTSTATUS, &str)] = named![
    STATUS_ACCESS_VIOLATION,
    STATUS_ARRAY_BOUNDS_EXCEEDED,
    STATUS_ASSERTION_FAILURE,
    STATUS_BREAKPOINT,
    STATUS_COMMITMENT_LIMIT,
    STATUS_CONTROL_C_EXIT,
    STATUS_DATATYPE_MISALIGNMENT,
    STATUS_DLL_INIT_FAILED,
    STATUS_DLL_NOT_FOUND "a DLL that it needs is not on the PATH",
    STATUS_ENTRYPOINT_NOT_FOUND "a DLL on the PATH has the wrong version",
    STATUS_FATAL_APP_EXIT,
    STATUS_FLOAT_DIVIDE_BY_ZERO,
    STATUS_FLOAT_INVALID_OPERATION,
    STATUS_FLOAT_OVERFLOW,
    STATUS_GUARD_PAGE_VIOLATION,
    STATUS_HEAP_CORRUPTION,
    STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_INTEGER_OVERFLOW,
    STATUS_INVALID_IMAGE_FORMAT,
    STATUS_IN_PAGE_ERROR,
    STATUS_NO_MEMORY,
    STATUS_PRIVILEGED_INSTRUCTION,
    STATUS_STACK_BUFFER_OVERRUN "abort() ends this way too",
    STATUS_STACK_OVERFLOW,
];

/// What has ended the program, unless it has exited by itself.
pub fn crash(status: ExitStatus) -> Option<String> {
    let code = status.code()?;
    match NAMES.iter().find(|(known, _)| *known == code) {
        Some((_, name)) => Some(format!("exception {code:#010X} ({name})")),
        // The system's errors start so, and a program's own `exit(-1)` does not.
        None => (code as u32 >> 24 == 0xC0).then(|| format!("exception {code:#010X}")),
    }
}
