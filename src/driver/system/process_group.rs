//! Keeps a child and all that it starts in a process group of their own, so that they can be stopped together.

use std::process::{Child, Command};
use std::time::Duration;

/// The command's process will lead a new group. The terminal's Ctrl-C then does not reach it.
pub fn isolate(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
}

/// Has the system end the child after this much processor time, in case this process is killed before it can.
pub fn limit_processor_time(child: &Child, limit: Duration) {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};
        let seconds = Some(limit.as_secs());
        let _ = prlimit(Some(Pid::from_child(child)), Resource::Cpu, Rlimit { current: seconds, maximum: seconds });
    }
}

/// Kills what is left of the child's group. With a `grace`, its members are first asked to end, and given that long.
pub fn stop(leader: &mut Child, grace: Duration) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};
        let group = Pid::from_child(leader);
        if !grace.is_zero() {
            let _ = kill_process_group(group, Signal::TERM);
            let start = std::time::Instant::now();
            while test_kill_process_group(group).is_ok() && start.elapsed() < grace {
                // The leader counts as a member until it is waited for.
                let _ = leader.try_wait();
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        let _ = kill_process_group(group, Signal::KILL);
    }
    let _ = leader.kill();
}
