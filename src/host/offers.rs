//! Draws and takebacks, which need the other side's consent.

use super::{Failure, Host, Refusal, Result, sitting::Sitting};
use crate::{
    model::{Event, Match, MatchId, Notice, Offer, OfferId, OfferKind, UserId},
    rules::{Color, Termination},
};

pub enum OfferResult {
    /// The offer was put to the opponent, or granted.
    Announce(Vec<Event>),
    ComputerDeclines,
}

impl Host {
    /// Offering a draw that the opponent has just offered accepts it. The computer answers at once.
    pub async fn offer(&self, user: UserId, state: &Match, kind: OfferKind) -> Result<OfferResult> {
        state.color_of(user).ok_or(Refusal::NotYourMatch)?;
        let computer_agrees = match (state.computer(), kind) {
            (None, _) => None,
            (Some(_), OfferKind::Takeback) => Some(true),
            (Some((color, _)), OfferKind::Draw) => {
                let (game, _ticket) = (state.game.clone(), self.ticket(user)?);
                Some(self.search(move |engine| engine.accepts_draw(&game, color)).await?)
            }
        };
        let (mut sitting, color) = self.sit_as(user, state.id, Some(state.version)).await?;
        let offers = sitting.tx.offers(state.id).await?;
        let made_by = |by| offers.iter().find(|offer| offer.kind == kind && offer.by == by);
        let answers_theirs = kind == OfferKind::Draw && made_by(!color).is_some_and(|offer| !offer.declined);
        if answers_theirs || computer_agrees == Some(true) {
            sitting.grant(kind, color).await?;
        } else if computer_agrees == Some(false) {
            return Ok(OfferResult::ComputerDeclines);
        } else if made_by(color).is_some() {
            return Err(Refusal::AlreadyOffered.into());
        } else if kind == OfferKind::Takeback && sitting.state.turns_kept_by_takeback(color).is_none() {
            return Err(Refusal::NothingToTakeBack.into());
        } else {
            sitting.put_offer(kind, color).await?;
        }
        sitting.commit().await.map(OfferResult::Announce)
    }

    /// Returns the offer that was answered, and what came of it.
    pub async fn answer_offer(
        &self,
        user: UserId,
        id: MatchId,
        offer: OfferId,
        accept: bool,
    ) -> Result<(Offer, Vec<Event>)> {
        let (mut sitting, color) = self.sit_as(user, id, None).await.map_err(|failure| match failure {
            Failure::Refused(Refusal::Stale(_)) => Refusal::OfferLapsed.into(),
            other => other,
        })?;
        let open = sitting.tx.offers(id).await?.into_iter().find(|open| open.id == offer && !open.declined);
        let offer = open.ok_or(Refusal::OfferLapsed)?;
        if offer.by == color {
            return Err(Refusal::OwnOffer.into());
        }
        if accept {
            sitting.grant(offer.kind, offer.by).await?;
        } else {
            sitting.tx.decline_offer(offer).await?;
        }
        Ok((offer, sitting.commit().await?))
    }
}

impl Sitting {
    pub async fn put_offer(&mut self, kind: OfferKind, by: Color) -> Result<()> {
        let offer = self.tx.insert_offer(self.state.id, kind, by).await?;
        self.owe(Notice::Offered(offer)).await
    }

    async fn grant(&mut self, kind: OfferKind, asker: Color) -> Result<()> {
        match kind {
            OfferKind::Draw => self.end(None, Termination::Agreement).await,
            OfferKind::Takeback => self.take_back(asker).await,
        }
    }
}
