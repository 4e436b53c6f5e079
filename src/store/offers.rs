use super::{Result, Session, columns::Stored, session::Row};
use crate::{
    model::{MatchId, Offer, OfferId, OfferKind},
    rules::Color,
};

fn read_offer(row: &mut Row) -> Result<Offer> {
    Ok(Offer { id: row.take()?, match_id: row.take()?, kind: row.take()?, by: row.stored()?, declined: row.switch()? })
}

impl Session {
    pub async fn offers(&mut self, id: MatchId) -> Result<Vec<Offer>> {
        self.list(sql!("SELECT id, match_id, kind, color, declined FROM offers WHERE match_id = $1", id), read_offer)
            .await
    }

    pub async fn insert_offer(&mut self, id: MatchId, kind: OfferKind, by: Color) -> Result<Offer> {
        let query = sql!(
            "INSERT INTO offers (match_id, kind, color) VALUES ($1, $2, $3) RETURNING id, match_id, kind, color, declined",
            id,
            kind,
            Stored(by),
        );
        self.one(query, read_offer).await
    }

    pub async fn decline_offer(&mut self, offer: Offer) -> Result<()> {
        let id: OfferId = offer.id;
        self.run(sql!("DELETE FROM owed WHERE match_id = $1 AND offer_id = $2", offer.match_id, id)).await?;
        self.run(sql!("UPDATE offers SET declined = 1 WHERE id = $1", id)).await.map(drop)
    }

    pub async fn lapse_offers(&mut self, id: MatchId) -> Result<()> {
        self.run(sql!("DELETE FROM offers WHERE match_id = $1", id)).await.map(drop)
    }
}
