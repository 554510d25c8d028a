//! Writes a time in the forms of `__DATE__`, `__TIME__` and `__TIMESTAMP__`.

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
/// 1 January 1970 was a Thursday.
const WEEKDAYS: [&str; 7] = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"];
const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;
/// After this the calendar repeats.
const DAYS_IN_400_YEARS: i64 = 146_097;

/// A reading of the wall clock.
pub(super) struct DateTime {
    year: i64,
    month: &'static str,
    day: i64,
    weekday: &'static str,
    second_of_day: i64,
}

impl DateTime {
    pub fn from_seconds_since_1970(seconds: i64) -> DateTime {
        let days = seconds.div_euclid(SECONDS_IN_A_DAY);
        let mut year = 1970 + 400 * days.div_euclid(DAYS_IN_400_YEARS);
        let mut month = 0;
        let mut days_left = days.rem_euclid(DAYS_IN_400_YEARS);
        while days_left >= days_in_month(year, month) {
            days_left -= days_in_month(year, month);
            month = (month + 1) % 12;
            if month == 0 {
                year += 1;
            }
        }
        DateTime {
            year,
            month: MONTHS[month],
            day: days_left + 1,
            weekday: WEEKDAYS[days.rem_euclid(7) as usize],
            second_of_day: seconds.rem_euclid(SECONDS_IN_A_DAY),
        }
    }

    /// `Feb  9 2024`
    pub fn date(&self) -> String {
        format!("{} {:2} {}", self.month, self.day, self.year)
    }

    /// `08:05:00`
    pub fn time(&self) -> String {
        let second = self.second_of_day;
        format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60)
    }

    /// `Fri Feb  9 08:05:00 2024`
    pub fn timestamp(&self) -> String {
        format!("{} {} {:2} {} {}", self.weekday, self.month, self.day, self.time(), self.year)
    }
}

/// January is month 0.
fn days_in_month(year: i64, month: usize) -> i64 {
    let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let february = if is_leap_year { 29 } else { 28 };
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month]
}
