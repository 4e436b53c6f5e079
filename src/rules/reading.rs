pub use super::typed::TurnError;
use super::{Chain, Opening, Position, Role, StepError, Turn, typed::TypedTurn};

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
    /// Reads a turn as a player types it. Case, separators and capture letters are optional
    /// where the meaning is plain, and anything after a `·` is a remark. White's first turn may be an [`Opening`]'s name.
    ///
    /// ```
    /// use fanorona_bot::rules::{Reading, Variant};
    ///
    /// let start = Variant::Standard.start();
    /// assert!(matches!(start.read("E2 to E3"), Reading::Play(_)));
    /// assert!(matches!(start.read("d3e3"), Reading::Ask(turns) if turns.len() == 2));
    /// ```
    pub fn read(&self, text: &str) -> Reading {
        let fitting =
            TypedTurn::parse(text).and_then(|typed| Ok((self.chains_along(&typed)?, typed.stops)));
        match fitting {
            Err(TurnError::NotATurn) if let Some(opening) = Opening::from_name(text) => opening
                .turn_from(*self)
                .map_or(Reading::Refuse(TurnError::NoOpeningHere), Reading::Play),
            Err(error) => Reading::Refuse(error),
            Ok((chains, stops)) => match chains[..] {
                [chain] => self.read_one(chain, stops),
                _ => Reading::Ask(chains.iter().filter_map(Chain::turn).collect()),
            },
        }
    }

    /// Reads a turn that is known to be whole, as in a record.
    ///
    /// # Errors
    /// Unless exactly one legal turn fits.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        match self.read(text) {
            Reading::Play(turn) => Ok(turn),
            Reading::Continue(chain) => chain.turn().ok_or(TurnError::NotATurn),
            Reading::Ask(turns) => Err(TurnError::Ambiguous(turns)),
            Reading::Refuse(error) => Err(error),
        }
    }

    /// The legal turns that half-typed `text` could become, most captures first.
    pub fn completions(&self, text: &str) -> Vec<Turn> {
        let mut turns = self.turns();
        let text = text.trim();
        // A last letter may be the file of a point whose rank is still to come.
        let file = text
            .bytes()
            .last()
            .map(|letter| letter.to_ascii_lowercase().wrapping_sub(b'a'));
        let half_typed = file
            .filter(|&file| file < 26)
            .and_then(|file| Some((beginning(&text[..text.len() - 1])?, file)));
        let whole = beginning(text);
        let named: Vec<_> = Opening::beginning_with(text)
            .filter_map(|opening| opening.turn_from(*self))
            .collect();
        turns.retain(|turn| {
            named.contains(turn)
                || whole
                    .as_ref()
                    .is_some_and(|typed| begins_with(turn, typed, None))
                || half_typed
                    .as_ref()
                    .is_some_and(|(typed, file)| begins_with(turn, typed, Some(*file)))
        });
        turns.sort_by_key(|turn| (std::cmp::Reverse(turn.taken().len()), turn.steps().len()));
        turns
    }

    fn read_one(&self, chain: Chain, stops: bool) -> Reading {
        match (chain.turn(), chain.can_go_on()) {
            (Some(turn), goes_on) if stops || !goes_on => Reading::Play(turn),
            (_, true) => Reading::Continue(chain),
            _ if self.role() == Some(Role::Taker) => {
                Reading::Refuse(StepError::TakerMustCapture.into())
            }
            _ if self.role() == Some(Role::Giver)
                && self.free_stones().contains(chain.origin()) =>
            {
                Reading::Refuse(StepError::NothingOffered.into())
            }
            _ if self.variant().must_capture() && !self.capturers().is_empty() => {
                Reading::Refuse(StepError::MustCapture.into())
            }
            _ => Reading::Refuse(TurnError::Blocked(chain.origin())),
        }
    }

    /// Every way to follow the typed points. Later steps weed out the ways that earlier ones left open.
    fn chains_along(&self, typed: &TypedTurn) -> Result<Vec<Chain>, TurnError> {
        let [(origin, _), steps @ ..] = &typed.path[..] else {
            return Err(TurnError::Empty);
        };
        let mut chains = vec![Chain::new(*self, *origin)?];
        for &(to, capture) in steps {
            let tries: Vec<_> = chains
                .iter()
                .map(|chain| chain.try_step(to, capture))
                .collect();
            chains = tries.iter().flatten().flatten().copied().collect();
            if let (true, Some(Err(error))) = (chains.is_empty(), tries.first()) {
                return Err((*error).into());
            }
        }
        Ok(chains)
    }
}

/// The start of a turn, which may be nothing yet.
fn beginning(text: &str) -> Option<TypedTurn> {
    match TypedTurn::parse(text) {
        Err(TurnError::Empty) => Some(TypedTurn::default()),
        parsed => parsed.ok(),
    }
}

fn begins_with(turn: &Turn, typed: &TypedTurn, next_file: Option<u8>) -> bool {
    let mut path = std::iter::once((turn.origin(), None))
        .chain(turn.steps().map(|step| (step.to, step.capture)));
    let fits = typed.path.iter().all(|&(typed_point, typed_capture)| {
        path.next().is_some_and(|(point, capture)| {
            point == typed_point && (typed_capture.is_none() || typed_capture == capture)
        })
    });
    fits && match path.next() {
        Some((next, _)) => !typed.stops && next_file.is_none_or(|file| file == next.file()),
        None => next_file.is_none(),
    }
}
