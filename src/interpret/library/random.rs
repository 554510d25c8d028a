//! `rand`. It is the additive generator of BSD and glibc, so a seed gives the numbers that it gives there.

use super::{Shim, VOID, give, shim};

const LENGTH: usize = 31;
const LAG: usize = 3;
const MODULUS: i64 = (1 << 31) - 1;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "rand" | "random" => shim(0, |call| give(call.library.random.get_or_insert_with(|| Generator::new(1)).next())),
        "srand" | "srandom" => shim(1, |call| {
            call.library.random = Some(Generator::new(call.int(0)));
            VOID
        }),
        _ => None,
    }
}

/// Each number is the sum of those `LAG` and `LENGTH` places before it.
#[derive(Clone)]
pub(super) struct Generator {
    history: [u32; LENGTH],
    oldest: usize,
}

impl Generator {
    fn new(seed: i32) -> Generator {
        let mut history = [0; LENGTH];
        let mut value = if seed == 0 { 1 } else { i64::from(seed) };
        for entry in &mut history {
            *entry = value as u32;
            value = (value * 16807).rem_euclid(MODULUS);
        }
        let mut generator = Generator { history, oldest: LAG };
        for _ in 0..10 * LENGTH {
            generator.next();
        }
        generator
    }

    fn next(&mut self) -> u32 {
        let sum = self.history[self.oldest].wrapping_add(self.history[(self.oldest + LENGTH - LAG) % LENGTH]);
        self.history[self.oldest] = sum;
        self.oldest = (self.oldest + 1) % LENGTH;
        sum >> 1
    }
}
