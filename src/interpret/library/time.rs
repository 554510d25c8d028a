//! `<time.h>`. Local time is UTC.

use jiff::civil::DateTime;
use jiff::fmt::strtime::{BrokenDownTime, Config, PosixCustom};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::{Call, NULL, Reply, Shim, give, shim};
use crate::interpret::fault::{Result, undefined};
use crate::interpret::math;
use crate::interpret::report::Kind;
use crate::interpret::word::Word;
use crate::support::float::FloatFormat;

/// `struct tm` has this many `int`s.
const FIELD_COUNT: u64 = 9;
const SECONDS_IN_DAY: i64 = 24 * 60 * 60;
const ASCTIME_FORMAT: &[u8] = b"%a %b %e %H:%M:%S %Y\n";

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "time" => shim(1, |call| {
            let seconds = call.system.now().as_secs() as i64;
            if !call.is_null(0) {
                call.write_integer(call.pointer(0), 8, seconds)?;
            }
            give(seconds)
        }),
        "clock" => shim(0, |call| {
            let now = call.system.now();
            give(now.saturating_sub(*call.library.first_clock.get_or_insert(now)).as_micros() as u64)
        }),
        "timespec_get" => shim(2, |call| write_now(call, call.pointer(0), 1).and(give(call.int(1)))),
        "clock_gettime" => shim(2, |call| write_now(call, call.pointer(1), 1).and(give(0))),
        "gettimeofday" => shim(1, |call| write_now(call, call.pointer(0), 1000).and(give(0))),
        "difftime" => {
            shim(2, |call| give(math::from_double(FloatFormat::Double, call.signed(0) as f64 - call.signed(1) as f64)))
        }
        "gmtime" | "localtime" => shim(1, |call| {
            let fields = call.object("the result of `gmtime` or `localtime`", FIELD_COUNT * 4)?;
            break_down(call, fields)
        }),
        "gmtime_r" | "localtime_r" => shim(2, |call| break_down(call, call.pointer(1))),
        "mktime" | "timegm" => shim(1, |call| {
            let Some(time) = read_fields(call, call.pointer(0))? else { return give(-1) };
            write_fields(call, call.pointer(0), &time)?;
            give(time.timestamp().as_second())
        }),
        "asctime" => shim(1, |call| describe(call, read_fields(call, call.pointer(0))?)),
        "ctime" => shim(1, |call| describe(call, at_second(call.read_integer(call.pointer(0), 8)?))),
        "strftime" => shim(4, |call| {
            let time = read_fields(call, call.pointer(3))?;
            let text = format(call.string(2)?, time)?;
            if text.len() as u64 >= call.size(1) {
                return give(0);
            }
            call.write_string(call.pointer(0), &text)?;
            give(text.len())
        }),
        _ => None,
    }
}

/// Writes the seconds, and then the rest in units of so many nanoseconds.
fn write_now(call: &mut Call, place: Word, unit: u32) -> Result {
    let now = call.system.now();
    call.write_integer(place, 8, now.as_secs() as i64)?;
    call.write_integer(place.plus(8), call.long_size(), (now.subsec_nanos() / unit).into())
}

fn at_second(second: i64) -> Option<ZonedDateTime> {
    Some(Timestamp::from_second(second).ok()?.to_zoned_datetime(TimeZone::UTC))
}

fn break_down(call: &mut Call, fields: Word) -> Result<Reply> {
    let Some(time) = at_second(call.read_integer(call.pointer(0), 8)?) else { return give(NULL) };
    write_fields(call, fields, &time)?;
    give(fields)
}

fn write_fields(call: &mut Call, fields: Word, time: &ZonedDateTime) -> Result {
    let values: [i16; FIELD_COUNT as usize] = [
        time.second().into(),
        time.minute().into(),
        time.hour().into(),
        time.day().into(),
        i16::from(time.month()) - 1,
        time.year() - 1900,
        time.weekday().to_sunday_zero_offset().into(),
        time.day_of_year() - 1,
        0,
    ];
    let bytes: Vec<u8> = values.into_iter().flat_map(|value| i32::from(value).to_le_bytes()).collect();
    call.memory().write_bytes(fields, &bytes)
}

/// Each field may be out of its range, and then carries into the others.
fn read_fields(call: &Call, fields: Word) -> Result<Option<ZonedDateTime>> {
    let mut values = [0; 6];
    for (index, value) in (0..).zip(&mut values) {
        *value = call.read_integer(fields.plus(index * 4), 4)?;
    }
    let [second, minute, hour, day, month, year] = values;
    let start_of_month = || {
        let year = i16::try_from(1900 + year + month.div_euclid(12)).ok()?;
        DateTime::new(year, month.rem_euclid(12) as i8 + 1, 1, 0, 0, 0, 0).ok()?.to_zoned_datetime(TimeZone::UTC).ok()
    };
    let offset = (day - 1) * SECONDS_IN_DAY + (hour * 60 + minute) * 60 + second;
    Ok(start_of_month().and_then(|start| at_second(start.timestamp().as_second() + offset)))
}

fn describe(call: &mut Call, time: Option<ZonedDateTime>) -> Result<Reply> {
    let text = format(ASCTIME_FORMAT, time)?;
    let buffer = call.object("the result of `asctime` or `ctime`", 32)?;
    call.write_string(buffer, &text)?;
    give(buffer)
}

fn format(pattern: &[u8], time: Option<ZonedDateTime>) -> Result<Vec<u8>> {
    let Some(time) = time else { return undefined(Kind::LibraryArgument, "is given a time that is out of range") };
    let mut text = String::new();
    match BrokenDownTime::from(&time).format_with_config(&Config::new().custom(PosixCustom::new()), pattern, &mut text)
    {
        Ok(()) => Ok(text.into()),
        Err(_) => undefined(Kind::Format, "has a conversion in its format that is not known"),
    }
}
