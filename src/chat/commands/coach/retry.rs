//! Trying a turning point again on the pad.

use crate::{
    chat::{
        commands::{
            kit::{Answer, Context},
            records::Subject,
        },
        controls::{CoachButton, Control, GameRef, Notes, Path},
        effects::{Button, Draft, Style},
        views::{
            Audience,
            line::{LineView, payoff},
            pad::{Pad, PadStage, TurnProgress},
        },
        words::side,
    },
    engine::Retry,
    rules::{Position, Turn, record::TurnNumber},
};

pub async fn tap(cx: &Context<'_>, game: GameRef, note: Notes, path: &Path) -> Answer {
    let retry = RetryPosition::find(cx, game, note).await?;
    let draft =
        match TurnProgress::along(retry.position(), path).map_err(|_| cx.unknown_button())? {
            TurnProgress::Asking(stage) => retry.pad(cx, &stage),
            TurnProgress::Whole(turn) => retry.judge(cx, turn).await?,
        };
    Ok(cx.show(draft))
}

/// A game just before the turn that is tried again.
struct RetryPosition {
    subject: Subject,
    /// The index of that turn in the game.
    index: usize,
    /// The analysis's note on that turn alone, which the buttons carry.
    note: Notes,
}

impl RetryPosition {
    async fn find(cx: &Context<'_>, game: GameRef, note: Notes) -> Answer<Self> {
        let subject = Subject::find(cx, Some(game)).await?;
        let [(index, _)] = subject.better_turns(&note, cx.words)?[..] else {
            return Err(cx.unknown_button());
        };
        // This refuses early, so that nobody taps out a turn that would not be judged.
        subject.check_open_to_study(cx).await?;
        Ok(Self {
            subject,
            index,
            note,
        })
    }

    fn position(&self) -> Position {
        self.subject.record.game.positions()[self.index]
    }

    fn audience(&self, cx: &Context) -> Audience {
        cx.audience(Some(self.position().side_to_move()))
    }

    fn tap(&self, path: Path) -> CoachButton {
        CoachButton::Tap(self.subject.reference, self.note.clone(), path)
    }

    fn pad(&self, cx: &Context, stage: &PadStage) -> Draft {
        let game = &self.subject.record.game;
        let heading = say!(
            cx.words,
            "retry-task",
            turn = TurnNumber::of(game, self.index).to_string(),
            side = side(self.position().side_to_move())
        );
        let mut pad = Pad {
            heading,
            players: self.subject.nameplates(cx.words),
            ..Pad::new(|path| self.tap(path), self.position(), self.audience(cx))
        };
        pad.way_out =
            Some(CoachButton::TurningPoint(self.subject.reference, 0, self.note.clone()).id());
        pad.draft(stage)
    }

    /// Shows what the engine makes of `turn`.
    async fn judge(&self, cx: &Context<'_>, turn: Turn) -> Answer<Draft> {
        let words = cx.words;
        let game = &self.subject.record.game;
        let stored = self.subject.stored.as_ref();
        let coach = cx.host.coach();
        let retry = coach
            .retry(&cx.caller, game, stored, self.index, turn)
            .await?;

        let (Retry::Good(line) | Retry::Refuted(line)) = &retry;
        let payoff = payoff(line, words);
        let verdict = match retry {
            Retry::Good(_) => say!(words, "retry-good", payoff = payoff),
            Retry::Refuted(_) => say!(words, "retry-refuted", payoff = payoff),
        };

        let (again_style, better_style) = match retry {
            Retry::Good(_) => (Style::Plain, Style::Primary),
            Retry::Refuted(_) => (Style::Primary, Style::Plain),
        };
        let better = CoachButton::Better(self.subject.reference, self.note.clone());
        let buttons = [
            Button::new(
                again_style,
                say!(words, "button-retry"),
                &self.tap(Path::default()),
            ),
            Button::new(better_style, say!(words, "button-better-turn"), &better),
        ];

        let branch = LineView {
            line,
            game,
            after: self.index,
            audience: self.audience(cx),
        };
        let draft = branch.draft(self.subject.nameplates(words), [verdict, branch.notation()]);
        Ok(draft.with_buttons(buttons))
    }
}
