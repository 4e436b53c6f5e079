//! Making, answering and granting offers of a draw, a takeback or a rematch.

use crate::{
    model::{ActionError, Notice, Offer, OfferId, OfferKind, Premoves, Rematch, Transition},
    rules::{Color, Termination},
};

impl Transition {
    pub(super) fn offer(&mut self, by: Color, kind: OfferKind) -> Result<(), ActionError> {
        let state = &self.next;
        let opponent_offers_draw = state
            .open_offers()
            .any(|open| open.kind == OfferKind::Draw && open.by != by);
        let accepts_draw = kind == OfferKind::Draw && opponent_offers_draw;
        if accepts_draw || state.computer().is_some() {
            return self.grant(by, kind);
        }

        let is_repeated = state
            .offers
            .iter()
            .any(|earlier| earlier.kind == kind && earlier.by == by);
        if is_repeated {
            return Err(ActionError::AlreadyOffered);
        }
        if kind == OfferKind::Takeback && state.turns_kept_by_takeback(by).is_none() {
            return Err(ActionError::NothingToTakeBack);
        }

        self.add_offer(by, kind);
        Ok(())
    }

    pub(super) fn add_offer(&mut self, by: Color, kind: OfferKind) {
        // The id is the time, raised if need be above those of the match's other offers.
        let mut id = OfferId(self.at.0);
        for other in &self.next.offers {
            id = id.max(OfferId(other.id.0 + 1));
        }

        self.next.offers.push(Offer {
            id,
            kind,
            by,
            declined: false,
        });
        self.tell(Notice::Offered(id));
    }

    pub(super) fn answer(
        &mut self,
        by: Color,
        id: OfferId,
        accept: bool,
    ) -> Result<(), ActionError> {
        let offer = self
            .next
            .offers
            .iter_mut()
            .find(|offer| offer.id == id && !offer.declined)
            .ok_or(ActionError::OfferLapsed)?;
        let asker = offer.by;
        let kind = offer.kind;
        if asker == by {
            return Err(ActionError::OwnOffer);
        }
        if accept {
            return self.grant(asker, kind);
        }

        offer.declined = true;
        if self.next.is_across_places() {
            self.tell_only(asker, Notice::Declined(kind));
        }
        Ok(())
    }

    pub(super) fn ask_rematch(&mut self, color: Color) -> Result<(), ActionError> {
        match self.next.rematch {
            Some(Rematch::Agreed) => return Err(ActionError::OfferLapsed),
            Some(Rematch::Asked { by, at }) if self.at < at + Rematch::LIFETIME => {
                if by == color {
                    return Err(ActionError::RematchPending);
                }
                self.next.rematch = Some(Rematch::Agreed);
            }
            _ => {
                self.next.rematch = Some(Rematch::Asked {
                    by: color,
                    at: self.at,
                });
                self.tell_only(!color, Notice::RematchAsked(color));
            }
        }
        Ok(())
    }

    fn grant(&mut self, asker: Color, kind: OfferKind) -> Result<(), ActionError> {
        match kind {
            OfferKind::Draw => self.end(None, Termination::Agreement),
            OfferKind::Takeback => self.take_back(asker)?,
            OfferKind::Resignation => self.end(Some(!asker), Termination::Resignation),
        }
        Ok(())
    }

    /// Undoes the last turn of `color`. Both clocks return to where they stood before it.
    fn take_back(&mut self, color: Color) -> Result<(), ActionError> {
        let state = &mut self.next;
        let kept = state
            .turns_kept_by_takeback(color)
            .ok_or(ActionError::NothingToTakeBack)?;

        for (mover, allowance) in std::iter::zip([color, !color], state.allowances.drain(kept..)) {
            state.clock.allowance[mover] = allowance;
        }
        state.clock.start_turn(color, self.at);

        state.game.truncate(kept);
        state.version = state.version.next(self.at);
        state.offers.clear();
        state.premoves = Premoves::default();
        self.tell(Notice::TakenBack);
        Ok(())
    }
}
