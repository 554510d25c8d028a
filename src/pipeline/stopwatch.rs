//! Times the phases, for `-ftime-report`.

use std::time::Duration;

use crate::source::Host;

pub struct Stopwatch<'a> {
    host: &'a dyn Host,
    last: Duration,
    pub laps: Vec<(&'static str, Duration)>,
}

impl<'a> Stopwatch<'a> {
    pub fn start(host: &'a dyn Host) -> Stopwatch<'a> {
        Stopwatch { host, last: host.now(), laps: Vec::new() }
    }

    pub fn lap(&mut self, phase: &'static str) {
        let elapsed = self.host.now().saturating_sub(self.last);
        self.add(phase, elapsed);
    }

    /// Puts down part of the present lap to `phase`.
    pub fn add(&mut self, phase: &'static str, elapsed: Duration) {
        self.laps.push((phase, elapsed));
        self.last += elapsed;
    }
}
