//! A game with its review, and the buttons that lead through the pages of its analysis.

use crate::{
    chat::{
        commands::{
            kit::{Answer, Context, Rejection},
            records::Subject,
        },
        controls::{CoachButton, GameRef, Notes},
        effects::{Button, Style},
        words::Words,
    },
    engine::{Review, TurningPoint},
};

pub struct Findings {
    pub subject: Subject,
    /// Its turning points are in the order of their pages: the caller's own first, the worst first.
    pub review: Review,
}

impl Findings {
    pub async fn of(cx: &Context<'_>, subject: Subject) -> Answer<Self> {
        let game = &subject.record.game;
        let reviews = cx.host.reviews();
        let mut review = reviews
            .of(&cx.caller, game, subject.stored.as_ref())
            .await?;

        let callers_side = subject.color_of_caller(cx);
        let is_opponents = |point: &TurningPoint| Some(point.side) != callers_side;
        let loss = |point: &TurningPoint| (point.before - point.after).abs();
        review.turning_points.sort_by(|one, other| {
            let by_side = is_opponents(one).cmp(&is_opponents(other));
            by_side.then(loss(other).total_cmp(&loss(one)))
        });
        Ok(Self { subject, review })
    }

    /// The findings, and the place among them of the turning point that one of the `notes` is about.
    pub async fn at_note(
        cx: &Context<'_>,
        game: GameRef,
        notes: &Notes,
        which: usize,
    ) -> Answer<(Self, usize)> {
        let subject = Subject::find(cx, Some(game)).await?;
        let better_turns = subject.better_turns(notes, cx.words)?;
        let &(index, _) = better_turns.get(which).ok_or_else(|| cx.unknown_button())?;

        let findings = Self::of(cx, subject).await?;
        let mut points = findings.review.turning_points.iter();
        match points.position(|point| point.index == index) {
            Some(place) => Ok((findings, place)),
            None => Err(Rejection::Because(say!(cx.words, "analysis-outdated"))),
        }
    }

    pub fn notes(&self, points: &[TurningPoint]) -> Notes {
        let better: Vec<_> = points
            .iter()
            .map(|point| (point.index, point.better))
            .collect();
        Notes::new(&self.subject.record.game, &better)
    }

    /// The control that shows the turning point at this place, if there is one.
    pub fn page(&self, place: usize) -> Option<CoachButton> {
        let note = self.notes(self.review.turning_points.get(place..=place)?);
        Some(CoachButton::TurningPoint(self.subject.reference, 0, note))
    }

    /// Leads on from the turning point at this place: to the next, or after the last to the graph.
    pub fn next_button(&self, place: usize, style: Style, words: Words) -> Button {
        match self.page(place + 1) {
            Some(next) => Button::new(style, say!(words, "button-next"), &next),
            None => Button::new(
                style,
                say!(words, "button-graph"),
                &CoachButton::Graph(self.subject.reference),
            ),
        }
    }

    /// A button that steps through the game with all the notes, from after this many turns.
    pub fn step_through_button(&self, turns: usize, words: Words) -> Button {
        let notes = self.notes(&self.review.turning_points);
        let walk = CoachButton::Walk(self.subject.reference, turns, notes);
        Button::new(Style::Plain, say!(words, "button-step-through"), &walk)
    }
}
