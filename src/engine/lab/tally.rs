use std::fmt;

/// One player's results, displayed with the Elo difference that they imply.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            wins,
            draws,
            losses,
        } = *self;
        let games = f64::from((wins + draws + losses).max(1));
        let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let variance =
            ((f64::from(wins) + f64::from(draws) / 4.0) / games - score * score).max(0.0);
        let margin = 1.96 * (variance / games).sqrt();
        let [elo, low, high] = [score, score - margin, score + margin].map(elo);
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
        let tally = Tally {
            wins: 60,
            draws: 30,
            losses: 10,
        };
        assert_eq!(
            tally.to_string(),
            "60 wins, 30 draws, 10 losses: 75.0%, Elo +191 (95%: +134 to +258)"
        );
    }
}
