//! Trying a turning point again on the pad.

use crate::{
    chat::{
        commands::{
            kit::{Answer, Context, Response},
            records::Subject,
        },
        controls::{CoachButton, GameRef, Notes, Path},
        effects::{Button, Draft, Style},
        views::{
            Audience,
            line::{Branch, payoff},
            pad::{Pad, Progress, Stage},
        },
        words::{markup, side},
    },
    engine::Retry,
    rules::{Position, Turn, record::TurnNumber},
};

/// In a new message, so that the turning point's stays.
pub async fn open(cx: &Context<'_>, game: GameRef, note: Notes) -> Answer {
    Ok(Response::reply(
        Moment::find(cx, game, note)
            .await?
            .pad(cx)
            .draft(Stage::Stone),
    ))
}

pub async fn tap(cx: &Context<'_>, game: GameRef, note: Notes, path: &Path) -> Answer {
    let moment = Moment::find(cx, game, note).await?;
    Ok(cx.show(
        match Progress::along(moment.position(), path).map_err(|_| cx.unknown_button())? {
            Progress::Asking(stage) => moment.pad(cx).draft(stage),
            Progress::Whole(turn) => moment.judge(cx, turn).await?,
        },
    ))
}

/// A game just before one of its turns.
struct Moment {
    subject: Subject,
    index: usize,
    note: Notes,
}

impl Moment {
    async fn find(cx: &Context<'_>, game: GameRef, note: Notes) -> Answer<Self> {
        let subject = Subject::find(cx, Some(game)).await?;
        let [(index, _)] = subject.better_turns(&note, cx.words)?[..] else {
            return Err(cx.unknown_button());
        };
        // Spares a player the taps of a turn that would not be judged.
        cx.host
            .coach()
            .check_open_to_study(&cx.caller, &subject.record.game, subject.stored.as_ref())
            .await?;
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

    fn pad(&self, cx: &Context) -> Pad {
        let (words, game) = (cx.words, &self.subject.record.game);
        let (turn, played) = (
            TurnNumber::of(game, self.index).to_string(),
            markup::code(game.turns()[self.index]),
        );
        Pad {
            heading: say!(
                words,
                "retry-task",
                turn = turn,
                side = side(self.position().side_to_move()),
                played = played
            ),
            players: self.subject.nameplates(words),
            ..Pad::new(|path| self.tap(path), self.position(), self.audience(cx))
        }
    }

    async fn judge(&self, cx: &Context<'_>, turn: Turn) -> Answer<Draft> {
        let (words, game) = (cx.words, &self.subject.record.game);
        let retry = cx
            .host
            .coach()
            .retry(
                &cx.caller,
                game,
                self.subject.stored.as_ref(),
                self.index,
                turn,
            )
            .await?;
        let (Retry::Good(line) | Retry::Refuted(line)) = &retry;
        let (turn, payoff) = (markup::code(turn), payoff(line, words));
        let (verdict, style) = match retry {
            Retry::Good(_) => (
                say!(words, "retry-good", turn = turn, payoff = payoff),
                Style::Plain,
            ),
            Retry::Refuted(_) => (
                say!(words, "retry-refuted", turn = turn, payoff = payoff),
                Style::Primary,
            ),
        };
        let branch = Branch {
            line,
            game,
            after: self.index,
            audience: self.audience(cx),
        };
        let again = Button::new(
            style,
            say!(words, "button-retry"),
            &self.tap(Path::default()),
        );
        Ok(branch
            .draft(self.subject.nameplates(words), [verdict, branch.notation()])
            .with_buttons([again]))
    }
}
