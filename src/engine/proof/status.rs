//! What the prover knows of one position, and how that follows from the positions a turn later.

/// What is known of whether the defender holds a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProofStatus {
    /// There is no answer yet.
    Open(Costs),
    /// The defender does not lose. This may rest on a return to a position that was still open, so
    /// only a closure makes it sure.
    Held {
        /// About how many positions its proof has.
        size: f32,
    },
    /// The defender loses. This is always sure.
    Broken {
        /// The attacker has a way to the tables or the end in which this falls with each turn.
        distance: u32,
    },
}

/// The work that each answer is likely to take, and the work done, all in positions to expand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Costs {
    pub to_hold: f32,
    pub to_break: f32,
    pub spent: u32,
    /// Whether a thread is at work under it.
    pub is_busy: bool,
}

/// Costs are capped, as sums count a position once for each path to it and would overflow.
const DEAREST: f32 = 1e30;

impl Costs {
    /// The costs of two turns together. What the mover wants takes the cheaper, and the opposite
    /// takes both.
    fn combined(self, other: Self, mover_defends: bool) -> Self {
        let (to_hold, to_break) = if mover_defends {
            (
                self.to_hold.min(other.to_hold),
                self.to_break + other.to_break,
            )
        } else {
            (
                self.to_hold + other.to_hold,
                self.to_break.min(other.to_break),
            )
        };
        Self {
            to_hold: to_hold.min(DEAREST),
            to_break: to_break.min(DEAREST),
            ..self
        }
    }
}

impl ProofStatus {
    /// The status of a position that has to be looked at again.
    pub const DOUBTED: Self = Self::Open(Costs {
        to_hold: 1.0,
        to_break: 1.0,
        spent: 0,
        is_busy: false,
    });

    /// Whether it ends the search of a position a turn earlier.
    pub const fn suffices(self, mover_defends: bool) -> bool {
        matches!(
            (self, mover_defends),
            (Self::Held { .. }, true) | (Self::Broken { .. }, false)
        )
    }

    /// The status of a position, from those a turn later. The mover needs just one of them to go
    /// their way, and the other side needs all.
    pub fn backed_up(later: impl Iterator<Item = Self> + Clone, mover_defends: bool) -> Self {
        let sizes = later.clone().filter_map(Self::size);
        let distances = later.clone().filter_map(Self::distance);
        let held = |size: f32| Self::Held {
            size: (size + 1.0).min(DEAREST),
        };
        let broken = |distance: u32| Self::Broken {
            distance: distance.saturating_add(1),
        };

        if mover_defends {
            if let Some(smallest) = sizes.clone().reduce(f32::min) {
                return held(smallest);
            }
        } else if let Some(nearest) = distances.clone().min() {
            return broken(nearest);
        }

        let open = later
            .filter_map(Self::costs)
            .reduce(|one, other| one.combined(other, mover_defends));
        match open {
            Some(costs) => Self::Open(Costs {
                spent: 0,
                is_busy: false,
                ..costs
            }),
            None if mover_defends => broken(distances.max().unwrap_or(0)),
            None => held(sizes.sum()),
        }
    }

    const fn size(self) -> Option<f32> {
        if let Self::Held { size } = self {
            Some(size)
        } else {
            None
        }
    }

    pub const fn costs(self) -> Option<Costs> {
        if let Self::Open(costs) = self {
            Some(costs)
        } else {
            None
        }
    }

    pub const fn distance(self) -> Option<u32> {
        if let Self::Broken { distance } = self {
            Some(distance)
        } else {
            None
        }
    }
}
