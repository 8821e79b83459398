//! Numbers, for people and for programs.

use super::{Language, Text};

/// A number from 0 up as programs read it. Rust's own way is large to download.
pub fn decimal(value: f64, places: u32) -> String {
    let (whole, fraction) = digits(value, places);
    if places == 0 { whole.to_string() } else { format!("{whole}.{fraction}") }
}

fn digits(value: f64, places: u32) -> (u64, String) {
    let unit = 10u64.pow(places);
    let scaled = (value * unit as f64 + 0.5) as u64;
    (scaled / unit, (unit + scaled % unit).to_string().split_off(1))
}

impl Language {
    pub fn number(self, n: u64) -> String {
        match n {
            0..1000 => n.to_string(),
            _ => format!("{}{}{:03}", self.number(n / 1000), self.text(Text::Thousands), n % 1000),
        }
    }

    pub fn decimal(self, value: f64, places: u32) -> String {
        let (whole, fraction) = digits(value, places);
        self.number(whole) + if places == 0 { "" } else { self.text(Text::DecimalMark) } + &fraction
    }

    /// With as many places as it takes to tell a rare thing from none, and nearly all from all.
    pub fn percent(self, share: f64) -> String {
        let (mut rarity, mut places) = (share.min(1.0 - share), 1);
        while rarity > 1e-12 && rarity < 0.001 {
            (rarity, places) = (10.0 * rarity, places + 1);
        }
        let places = if rarity > 1e-12 { places } else { 0 };
        self.say(Text::Percent.with("value", self.decimal(100.0 * share, places)))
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
