//! Catches the signals that would end the process, on a thread of its own.

use std::{fs, thread};

use rustix::process::{self, Pid};
use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithOrigin;

const FATAL: [i32; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2];
const STACK_SIZE: usize = 256 << 10;

#[derive(Clone, Copy)]
pub struct Signal {
    number: i32,
    /// The process that sent it, unless the terminal or the kernel did.
    pub sender: Option<u32>,
}

/// Calls `respond` for each fatal signal. Where no thread can be had, signals keep their usual effect.
pub fn watch(respond: impl Fn(Signal) + Send + 'static) {
    let Ok(mut signals) = SignalsInfo::<WithOrigin>::new([0; 0]) else { return };
    let handle = signals.handle();
    let listen = move || {
        for origin in &mut signals {
            respond(Signal { number: origin.signal, sender: origin.process.map(|process| process.pid as u32) });
        }
    };
    if thread::Builder::new().stack_size(STACK_SIZE).spawn(listen).is_err() {
        return;
    }
    let ignored = ignored_signals();
    for number in FATAL {
        let is_ignored = ignored & (1 << (number - 1)) != 0;
        if !is_ignored {
            let _ = handle.add_signal(number);
        }
    }
}

impl Signal {
    pub fn send_to(self, processes: &[u32]) {
        for &id in processes {
            if let (Some(id), Some(signal)) = (Pid::from_raw(id as i32), process::Signal::from_named_raw(self.number)) {
                let _ = process::kill_process(id, signal);
            }
        }
    }

    pub fn end_this_process(self) {
        let _ = signal_hook::low_level::emulate_default_handler(self.number);
    }
}

/// One bit for each signal that our parent, such as `nohup`, wants ignored, where the system tells.
fn ignored_signals() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
