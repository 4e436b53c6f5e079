/// What is known of whether the defender holds a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Open(Costs),
    /// It may rest on a return to a position that was still open, so only a closure makes it sure.
    Held {
        /// About how many positions its proof has.
        size: f32,
    },
    /// This is always sure.
    Broken {
        /// The attacker has a way to the tables or the end in which this falls with each turn.
        distance: u32,
    },
}

/// All in positions to expand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Costs {
    pub to_hold: f32,
    pub to_break: f32,
    pub spent: u32,
    /// Whether a thread is at work under it.
    pub is_busy: bool,
}

/// Sums count a position once for each path to it, and would overflow.
const DEAREST: f32 = 1e30;

impl Standing {
    /// For a position that has to be looked at again.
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

    /// From the standings a turn later. The mover needs one of them, and the other side all.
    pub fn backed_up(later: impl Iterator<Item = Self> + Clone, mover_defends: bool) -> Self {
        let sizes = later.clone().filter_map(|later| {
            if let Self::Held { size } = later {
                Some(size)
            } else {
                None
            }
        });
        let distances = later.clone().filter_map(Self::distance);
        let open = later.filter_map(Self::costs).reduce(|one, other| {
            let both = |one: f32, other: f32, is_choice| {
                if is_choice {
                    one.min(other)
                } else {
                    one + other
                }
            };
            let to_hold = both(one.to_hold, other.to_hold, mover_defends).min(DEAREST);
            Costs {
                to_hold,
                to_break: both(one.to_break, other.to_break, !mover_defends).min(DEAREST),
                ..one
            }
        });
        let open = open.map(|costs| {
            Self::Open(Costs {
                spent: 0,
                is_busy: false,
                ..costs
            })
        });
        let held = |size: f32| Self::Held {
            size: (size + 1.0).min(DEAREST),
        };
        let broken = |distance: u32| Self::Broken {
            distance: distance.saturating_add(1),
        };
        if mover_defends {
            sizes
                .reduce(f32::min)
                .map(held)
                .or(open)
                .unwrap_or_else(|| broken(distances.max().unwrap_or(0)))
        } else {
            distances
                .min()
                .map(broken)
                .or(open)
                .unwrap_or_else(|| held(sizes.sum()))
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
