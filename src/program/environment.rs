//! The environment variables that a program gets.

use std::env;
use std::ffi::OsString;

pub(super) type Environment = Vec<(OsString, OsString)>;

/// These make a runtime colour its output, even in a pipe.
const COLOURS: &str =
    "FORCE_COLOR CLICOLOR CLICOLOR_FORCE COLORTERM GCC_COLORS PY_COLORS PYTHON_COLORS";
/// These change how a source is built or run. A judge has none of them.
const OPTIONS: &str = "NODE_OPTIONS NODE_DEBUG JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS \
    JDK_JAVAC_OPTIONS PYTHONINSPECT PYTHONOPTIMIZE PYTHONSAFEPATH PYTHONVERBOSE PYTHONWARNINGS \
    PYTHONDEVMODE PYTHONIOENCODING GOFLAGS GOOS GOARCH GODEBUG";
/// A confined program gets only these, since others may hold the teacher's secrets.
const HARMLESS: &str = "PATH LANG LC_ALL LC_CTYPE TZ LD_LIBRARY_PATH";

pub(super) fn for_command() -> Environment {
    env::vars_os().filter(|(key, _)| !is_in(COLOURS, key)).collect()
}

pub(super) fn for_source(is_confined: bool) -> Environment {
    let mut environment = for_command();
    environment
        .retain(|(key, _)| if is_confined { is_in(HARMLESS, key) } else { !is_in(OPTIONS, key) });
    environment
        .extend(["ONLINE_JUDGE", "PYTHONDONTWRITEBYTECODE"].map(|key| (key.into(), "1".into())));
    environment
}

/// Windows ignores the case of a key.
fn is_in(keys: &str, key: &OsString) -> bool {
    keys.split_whitespace().any(|listed| key.eq_ignore_ascii_case(listed))
}
