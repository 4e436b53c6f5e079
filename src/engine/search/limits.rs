//! When a search must end.

use std::{sync::Arc, time::Instant};

use super::pacer::Pacer;

/// A search ends at the first of these that it reaches.
#[derive(Clone)]
pub struct Limits {
    pub depth: i32,
    pub nodes: u64,
    pub deadline: Option<Instant>,
    /// Says whether to stop.
    pub stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Limits {
    pub const DEEPEST: i32 = 64;
    pub const NONE: Self = Self {
        depth: Self::DEEPEST,
        nodes: u64::MAX,
        deadline: None,
        stop: None,
    };

    pub fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            ..Self::NONE
        }
    }

    /// Whether a search that has used so many nodes must end, whatever its depth.
    pub fn are_reached(&self, nodes: u64) -> bool {
        nodes >= self.nodes
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
            || self.stop.as_ref().is_some_and(|stop| stop())
    }

    /// A generous guess at the size of the search.
    pub(super) fn expected_nodes(&self) -> u64 {
        const NODES_A_SECOND: f64 = 8e6;
        let Some(deadline) = self.deadline else {
            return self.nodes;
        };
        let left = deadline.saturating_duration_since(Instant::now());
        self.nodes.min((left.as_secs_f64() * NODES_A_SECOND) as u64)
    }
}

/// Counts nodes against the limits.
pub(super) struct Meter<'a> {
    limits: &'a Limits,
    pacer: Option<&'a dyn Pacer>,
    next_check: u64,
    pub nodes: u64,
    pub exhausted: bool,
}

impl<'a> Meter<'a> {
    const NODES_BETWEEN_CHECKS: u64 = 1024;
    /// These take a few milliseconds, and let a search that is stopped at once give a sensible
    /// turn.
    const NODES_BEFORE_A_STOP: u64 = 16_384;

    pub fn new(limits: &'a Limits, pacer: Option<&'a dyn Pacer>) -> Self {
        Self {
            limits,
            pacer,
            next_check: limits.nodes.min(Self::NODES_BETWEEN_CHECKS),
            nodes: 0,
            exhausted: false,
        }
    }

    /// Counts a node, unless the limits leave no room for it.
    #[inline]
    pub fn admit_node(&mut self) -> bool {
        if self.nodes >= self.next_check && !self.exhausted {
            self.check();
        }
        if self.exhausted {
            return false;
        }
        self.nodes += 1;
        true
    }

    #[cold]
    fn check(&mut self) {
        let Limits {
            nodes,
            deadline,
            stop,
            ..
        } = self.limits;
        self.next_check = (self.nodes + Self::NODES_BETWEEN_CHECKS).min(*nodes);
        self.exhausted = self.pacer.is_some_and(|pacer| !pacer.may_go_on())
            || self.nodes >= *nodes
            || deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || (self.nodes >= Self::NODES_BEFORE_A_STOP
                && stop.as_ref().is_some_and(|stop| stop()));
    }
}
