//! The score of a match, and the Elo difference that it implies.

use std::fmt;

/// A 95% interval reaches this many standard errors each way.
const STANDARD_ERRORS: f64 = 1.96;

/// One player's results, displayed with the Elo difference that they imply.
#[derive(Clone, Copy, Default)]
pub struct MatchScore {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            wins,
            draws,
            losses,
        } = *self;
        let games = f64::from((wins + draws + losses).max(1));
        let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let mean_square = (f64::from(wins) + f64::from(draws) / 4.0) / games;
        let variance = (mean_square - score * score).max(0.0);
        let margin = STANDARD_ERRORS * (variance / games).sqrt();

        let low = elo(score - margin);
        let high = elo(score + margin);
        let elo = elo(score);
        write!(
            f,
            "{wins} wins, {draws} draws, {losses} losses: {:.1}%, ",
            100.0 * score
        )?;
        write!(f, "Elo {elo:+.0} (95%: {low:+.0} to {high:+.0})")
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_elo_with_an_interval() {
        let score = MatchScore {
            wins: 60,
            draws: 30,
            losses: 10,
        };
        assert_eq!(
            score.to_string(),
            "60 wins, 30 draws, 10 losses: 75.0%, Elo +191 (95%: +134 to +258)"
        );
    }
}
