//! Finds the legal turn that a typed text stands for.

use super::{
    Capture, Chain, Opening, Point, Position, Role, StepError, Turn, TurnError,
    typed::{TypedTurn, with_final_withdrawal},
};

/// What a typed turn comes to in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// One legal turn fits, and it cannot go on or the text says to stop.
    Play(Turn),
    /// The steps are legal and the chain could go on. A stone named alone has no steps yet.
    Continue(Chain),
    /// Several turns fit, as a step could be an approach or a withdrawal.
    Ask(Vec<Turn>),
    /// No legal turn fits.
    Refuse(TurnError),
}

impl Position {
    /// Reads a turn as a player types it. Case, separators and capture letters are optional where
    /// the meaning is plain, and anything after a `·` is a remark. White's first turn may be an
    /// [`Opening`]'s name.
    ///
    /// ```
    /// use fanorona_bot::rules::{Reading, Variant};
    ///
    /// let start = Variant::Standard.start();
    /// assert!(matches!(start.read("E2 to E3"), Reading::Play(_)));
    /// assert!(matches!(start.read("d3e3"), Reading::Ask(turns) if turns.len() == 2));
    /// ```
    pub fn read(&self, text: &str) -> Reading {
        let typed = match TypedTurn::parse(text) {
            Ok(typed) => typed,
            Err(TurnError::NotATurn) => return self.read_opening(text),
            Err(error) => return Reading::Refuse(error),
        };
        let chains = match self.chains_that_fit(&typed) {
            Ok(chains) => chains,
            Err(error) => return Reading::Refuse(error),
        };
        match chains[..] {
            [chain] => self.read_chain(chain, typed.stops),
            _ => Reading::Ask(chains.iter().filter_map(Chain::turn).collect()),
        }
    }

    /// Reads a turn that is known to be whole, as in a record. There, `d3e3-` is a withdrawal.
    ///
    /// # Errors
    /// Unless exactly one legal turn fits.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        let closed = with_final_withdrawal(text);
        match self.read(closed.as_deref().unwrap_or(text)) {
            Reading::Play(turn) => Ok(turn),
            Reading::Continue(chain) => chain.turn().ok_or(TurnError::NotATurn),
            Reading::Ask(turns) => Err(TurnError::Ambiguous(turns)),
            Reading::Refuse(error) => Err(error),
        }
    }

    fn read_opening(&self, name: &str) -> Reading {
        let Some(opening) = Opening::from_name(name) else {
            return Reading::Refuse(TurnError::NotATurn);
        };
        match opening.turn_from(*self) {
            Some(turn) => Reading::Play(turn),
            None => Reading::Refuse(TurnError::NoOpeningHere),
        }
    }

    /// Decides what becomes of the one chain that fits the text.
    fn read_chain(&self, chain: Chain, stops: bool) -> Reading {
        let can_go_on = chain.can_go_on();
        match chain.turn() {
            Some(turn) if stops || !can_go_on => Reading::Play(turn),
            _ if can_go_on => Reading::Continue(chain),
            _ => Reading::Refuse(self.why_it_cannot_move(chain.origin())),
        }
    }

    fn why_it_cannot_move(&self, stone: Point) -> TurnError {
        match self.role() {
            Some(Role::Taker) => StepError::TakerMustCapture.into(),
            Some(Role::Giver) if self.free_stones().contains(stone) => {
                StepError::NothingOffered.into()
            }
            _ if self.capture_is_compulsory() => StepError::MustCapture.into(),
            _ => TurnError::Blocked(stone),
        }
    }

    /// A `>` is an approach if every one of them can be, and else they are all mere arrows.
    fn chains_that_fit(&self, typed: &TypedTurn) -> Result<Vec<Chain>, TurnError> {
        if typed.has_angles()
            && let Some(approaches) = typed.with_approaches()
            && let Ok(chains) = self.chains_along(&approaches)
        {
            return Ok(chains);
        }
        self.chains_along(typed)
    }

    /// Every way to follow the typed points. A later step may rule out a way that an earlier one
    /// left open.
    fn chains_along(&self, typed: &TypedTurn) -> Result<Vec<Chain>, TurnError> {
        let [(origin, _), steps @ ..] = &typed.path[..] else {
            return Err(TurnError::Empty);
        };
        let mut chains = vec![Chain::new(*self, *origin)?];
        for &(to, capture) in steps {
            chains = step_each(&chains, to, capture)?;
        }
        Ok(chains)
    }
}

/// Makes the step in every chain that allows it. If none does, the first chain's error is given.
fn step_each(
    chains: &[Chain],
    to: Point,
    capture: Option<Capture>,
) -> Result<Vec<Chain>, StepError> {
    let mut longer = Vec::new();
    let mut first_error = None;
    for chain in chains {
        match chain.try_step(to, capture) {
            Ok(chains) => longer.extend(chains),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    match first_error {
        Some(error) if longer.is_empty() => Err(error),
        _ => Ok(longer),
    }
}
