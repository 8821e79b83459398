//! Numbers as each language writes them.

use super::{Language, t};

/// A share this close to 0 or 1 is exactly that, but for rounding.
const NEGLIGIBLE: f64 = 1e-12;

pub(super) fn group_digits(number: u64, separator: &str) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{}{separator}{:03}", group_digits(number / 1000, separator), number % 1000)
    }
}

impl Language {
    pub fn number(self, number: impl Into<u64>) -> String {
        group_digits(number.into(), &self.say(t!(Thousands)))
    }

    /// A number from 0 up, with so many decimal places. A half rounds up, as people expect.
    pub fn decimal(self, value: f64, places: u32) -> String {
        let unit = 10u64.pow(places);
        let scaled = (value * unit as f64).round() as u64;
        let whole = self.number(scaled / unit);
        if places == 0 {
            return whole;
        }
        let mark = self.say(t!(DecimalMark));
        format!("{whole}{mark}{:0width$}", scaled % unit, width = places as usize)
    }

    /// A spreadsheet expects semicolons between cells wherever the comma is the decimal mark.
    pub fn csv_separator(self) -> u8 {
        if self.say(t!(DecimalMark)) == "," { b';' } else { b',' }
    }

    /// With as many places as it takes to tell a rare thing from none, and nearly all from all.
    pub fn percent(self, share: f64) -> String {
        let rarity = share.min(1.0 - share);
        let shows_rarity = |&places: &u32| rarity * 10f64.powi(places as i32 - 1) >= 0.001;
        let places = if rarity > NEGLIGIBLE { (1..).find(shows_rarity).unwrap_or(1) } else { 0 };
        self.say(t!(Percent, value = self.decimal(100.0 * share, places)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_never_rounds_a_rare_thing_away() {
        let language = |code| Language::from_tag(code).unwrap();
        let shares = [0.0, 1.0, 0.125, 178_052.0 / 681_080_400.0, 0.999_96];
        let percents = shares.map(|share| language("en").percent(share));
        assert_eq!(percents, ["0%", "100%", "12.5%", "0.03%", "99.996%"]);
        assert_eq!(language("tr").percent(0.125), "%12,5");
        assert_eq!(language("sl").decimal(1234.56, 1), "1.234,6");
    }
}
