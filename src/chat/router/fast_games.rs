//! Shows the turns of a fast game on its players' pads, and on the board that already stands.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use super::{
    Chat,
    open_pads::{KeptPad, PadTable, StandingBoard, TableId},
};
use crate::{
    chat::{
        commands::kit::{Context, OpenPad},
        effects::{Draft, FrontEnd, UPLOAD_LIMIT, Undelivered},
        views::{board::MatchView, private},
    },
    model::{Match, MessageId, Notice, Showing},
    rules::{ByColor, Color},
};

/// A pad that takes longer to redraw is given up, and its player gets a new board.
const LONGEST_REDRAW: Duration = Duration::from_secs(3);
/// The next turn waits for the public board, which only spectators need, for no longer than this.
const LONGEST_BOARD_EDIT: Duration = Duration::from_secs(1);
/// Someone who does not touch their pad is called after a quarter of their time, within these limits.
const SOONEST_CALL: Duration = Duration::from_secs(5);
const LATEST_CALL: Duration = Duration::from_secs(30);

/// What is left to do for a message of the outbox.
pub enum AtPads {
    NeedsNewBoard,
    Shown,
    /// The side to move has it on their pad. They get a new board if they stay away for this long.
    ShownUnlessAway(Duration),
}

impl Chat {
    /// Keeps the standing board, if the pad is opened by its button. Call it before answering.
    pub(super) async fn keep_pressed_board(&self, cx: &Context<'_>, pad: OpenPad) {
        let id = (pad.game, pad.channel);
        if let Some(board) = self.open_pads.get(id).and_then(|table| table.board)
            && let Some(kept) = cx.front_end.keep_pressed(board.id).await
        {
            self.change_board(id, board.id, |board| board.kept = Some(kept));
        }
    }

    /// Keeps the pad that has just been sent. A new one takes the place of the player's last.
    pub(super) async fn keep_pad(&self, cx: &Context<'_>, shows: OpenPad) {
        let Some(message) = cx.front_end.keep_answer() else {
            return;
        };
        let pad = KeptPad {
            shows,
            message,
            is_tapped: true,
        };
        let id = (shows.game, shows.channel);
        let earlier = self.open_pads.change(id, |table| {
            let slot = &mut table.pads[shows.color];
            // Discord may confirm the answer to a tap after the answer to the next.
            let is_overtaken = slot
                .as_ref()
                .is_some_and(|kept| kept.shows.version > shows.version);
            if is_overtaken && cx.is_on_private_message() {
                return None;
            }
            slot.replace(pad)
        });
        if let Some(earlier) = earlier
            && !cx.is_on_private_message()
        {
            timeout(LONGEST_REDRAW, earlier.message.remove()).await.ok();
        }
    }

    pub(super) fn note_new_board(&self, state: &Match, showing: &Showing, id: MessageId) {
        if state.is_live() {
            let board = StandingBoard { id, kept: None };
            self.open_pads.change((state.id, showing.channel), |table| {
                table.board = Some(board);
            });
        }
    }

    /// Brings the place's open pads up to date. If all who play there are at theirs or at the page, it does the
    /// same for the board that stands.
    pub(super) async fn show_at_pads(
        &self,
        state: &Match,
        showing: &Showing,
        notice: Notice,
        at_page: ByColor<bool>,
        front_end: &dyn FrontEnd,
    ) -> AtPads {
        let view = MatchView::public(state, showing).telling_of(notice);
        let id = (state.id, showing.channel);
        let Some(PadTable { drawn, .. }) = self.open_pads.get(id) else {
            return AtPads::NeedsNewBoard;
        };
        let mut drawn = drawn.lock().await;
        let mut table = self.open_pads.get(id).unwrap_or_default();

        if !state.is_live() {
            self.open_pads.remove(id);
            join_all(Color::ALL.map(|color| self.close_pad(view, table.pads[color].take()))).await;
            return AtPads::NeedsNewBoard;
        }
        if !matches!(notice, Notice::Played(_) | Notice::TakenBack) {
            return AtPads::NeedsNewBoard;
        }
        if *drawn >= Some(state.version) {
            // Either a later turn has overtaken this one, or it is time for the call.
            let has_come = table.pads[state.side_to_move()]
                .as_ref()
                .is_some_and(|pad| pad.is_tapped && pad.shows.version == state.version);
            let is_needless =
                has_come || at_page[state.side_to_move()] || *drawn > Some(state.version);
            return if is_needless {
                AtPads::Shown
            } else {
                AtPads::NeedsNewBoard
            };
        }
        *drawn = Some(state.version);

        let mut players = Color::ALL.to_vec();
        players.retain(|&color| showing.seats[color] && state.seats[color].player().is_some());
        let is_at_pad = |&color: &Color| {
            let pad = table.pads[color].as_ref();
            at_page[color] || pad.is_some_and(|pad| !was_bypassed(pad, state, notice))
        };
        let standing = table
            .board
            .clone()
            .filter(|_| players.iter().all(is_at_pad));

        let redraws = players.iter().map(async |&color| {
            self.redraw_pad(view, notice, table.pads[color].clone())
                .await
                || at_page[color]
        });
        let (are_current, board_stands) = tokio::join!(
            join_all(redraws),
            self.rewrite_board(id, standing, view.message(view.news(notice)), front_end)
        );

        if !board_stands || are_current.contains(&false) {
            AtPads::NeedsNewBoard
        } else if players.contains(&state.side_to_move()) {
            let time_left = state.clock.allowance[state.side_to_move()];
            AtPads::ShownUnlessAway((time_left / 4).clamp(SOONEST_CALL, LATEST_CALL))
        } else {
            AtPads::Shown
        }
    }

    /// Returns whether the pad now shows the match as it stands. If not, it is forgotten.
    async fn redraw_pad(&self, view: MatchView<'_>, notice: Notice, pad: Option<KeptPad>) -> bool {
        let state = view.state;
        let Some(pad) = pad else {
            return false;
        };
        let OpenPad {
            color,
            audience,
            channel,
            version,
            ..
        } = pad.shows;
        if version >= state.version {
            return true;
        }

        let id = (state.id, channel);
        if was_bypassed(&pad, state, notice) {
            self.open_pads.change(id, |table| table.pads[color] = None);
            timeout(LONGEST_REDRAW, pad.message.remove()).await.ok();
            return false;
        }

        let view = MatchView { audience, ..view };
        let news = if notice == Notice::TakenBack {
            view.news(notice)
        } else {
            String::new()
        };
        let message = self
            .painter
            .paint(private::at_pad(view, color, news), UPLOAD_LIMIT)
            .await;
        let is_redrawn = timeout(LONGEST_REDRAW, pad.message.rewrite(message)).await == Ok(Ok(()));

        self.open_pads
            .change(id, |table| match &mut table.pads[color] {
                // The player may have tapped before Discord confirmed the redrawing.
                Some(kept) if kept.shows.version >= state.version => {}
                Some(kept) if is_redrawn => {
                    kept.shows.version = state.version;
                    kept.shows.is_asking = color == state.side_to_move();
                    kept.is_tapped = false;
                }
                other => *other = None,
            });
        is_redrawn
    }

    /// Leaves only the result on a pad, as the last board is about to appear under it.
    async fn close_pad(&self, view: MatchView<'_>, pad: Option<KeptPad>) {
        let (Some(pad), Some(outcome)) = (pad, view.state.outcome) else {
            return;
        };
        let view = MatchView {
            audience: pad.shows.audience,
            ..view
        };
        let message = self
            .painter
            .paint(Draft::new(view.verdict(outcome)), UPLOAD_LIMIT)
            .await;
        timeout(LONGEST_BOARD_EDIT, pad.message.rewrite(message))
            .await
            .ok();
    }

    /// Returns whether the board still stands. An edit that would have to wait is left to the next turn.
    async fn rewrite_board(
        &self,
        id: TableId,
        standing: Option<StandingBoard>,
        board: Draft,
        front_end: &dyn FrontEnd,
    ) -> bool {
        let Some(standing) = standing else {
            return false;
        };
        // The pads come first, as the clocks run on them.
        if self.painter.is_behind() {
            return true;
        }
        let message = self.painter.paint(board, UPLOAD_LIMIT).await;

        let edit = async {
            if let Some(kept) = &standing.kept {
                if kept.rewrite(message.clone()).await.is_ok() {
                    return Ok(());
                }
                self.change_board(id, standing.id, |board| board.kept = None);
            }
            let (_, channel) = id;
            front_end.edit(channel, standing.id, message).await
        };
        let edited = timeout(LONGEST_BOARD_EDIT, edit).await;
        matches!(edited, Err(_) | Ok(Ok(()) | Err(Undelivered::Limited(_))))
    }

    /// Changes what is known of this board, unless a newer one stands by now.
    fn change_board(&self, id: TableId, board: MessageId, change: impl FnOnce(&mut StandingBoard)) {
        self.open_pads.change(id, |table| {
            if let Some(standing) = table.board.as_mut().filter(|standing| standing.id == board) {
                change(standing);
            }
        });
    }
}

/// Whether the turn that the pad asks for has been played in some other way, as by typing.
fn was_bypassed(pad: &KeptPad, state: &Match, notice: Notice) -> bool {
    pad.shows.is_asking && pad.shows.version < state.version && matches!(notice, Notice::Played(_))
}
