//! Writing matches. Every change is stored by [`Session::store_transition`].

use super::showings::venue_name;
use crate::store::db::LockRank;
use crate::{
    model::{
        Envelope, Job, LEASE, Match, MatchId, Notice, Presence, Revision, Series, Showing,
        Timestamp, Transition,
    },
    rules::Turn,
    store::{
        OutboxEntry, Result, Session,
        db::{Script, Stored, Value, only},
    },
};

/// Pairs of a column and the value that is bound for it.
macro_rules! values {
    ($script:ident; $($column:ident = $value:expr),+ $(,)?) => {
        [$((stringify!($column), $script.bind($value))),+]
    };
}

impl Session {
    /// Stores a match that has no turns yet. Its first transition stores the rest.
    pub async fn insert_match(&mut self, state: &Match) -> Result<MatchId> {
        let (start, clock) = (state.game.start(), state.clock);
        let query = sql!(
            "INSERT INTO matches (stamp, server_id, white_id, black_id, level, variant, start_position, rated, version,
                                  time_control, white_ms, black_ms, deadline, started_at, set_turns, series, event)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $11, $12, $13, $14, $15, $16) RETURNING id",
            state.stamp,
            state.server,
            state.seats.white.player().map(|player| player.id),
            state.seats.black.player().map(|player| player.id),
            state.computer().map(|(_, level)| level),
            Stored(start.variant()),
            start.to_string(),
            Stored(state.rated),
            state.version,
            clock.control,
            Stored(clock.allowance.white),
            clock.deadline,
            state.started_at,
            state.set_turns as i64,
            Some(state.series).filter(|&series| series != Series::default()),
            state.event.clone(),
        );
        self.one(query, only).await
    }

    /// In one round trip, stores the change from `before` with its messages and its job, and returns the messages.
    /// If the stored match is no longer `before`, it changes nothing and returns none.
    ///
    /// A job that was leased is always set again, with `resets_job`.
    pub async fn store_transition(
        &mut self,
        before: Option<&Match>,
        change: &Transition,
        resets_job: bool,
        now: Timestamp,
    ) -> Result<Option<Vec<OutboxEntry>>> {
        // Nobody else can see a new match yet, let alone wait for it.
        if before.is_some() {
            self.note_lock(LockRank::Matches);
        }
        let (next, envelopes, mut script) = (&change.next, change.envelopes(), Script::default());
        let (id, seen) = (
            script.bind(next.id),
            script.bind(before.map_or(Revision::FIRST, |state| state.revision)),
        );
        write_turns(
            &mut script,
            before.map_or(0, |state| state.game.turns().len()),
            change,
        );
        write_showings(&mut script, before, next);
        write_messages(&mut script, change, &envelopes, now);
        write_job(&mut script, before.filter(|_| !resets_job), next, now);
        let values = match_values(&mut script, before, change);
        let query = script.after_update(
            self.dialect,
            "matches",
            &format!("id = +{id} AND revision = +{seen}"),
            &values,
        )?;
        let mut ids = self.list(query, only).await?;
        let entry = |(id, envelope)| OutboxEntry::new(id, envelope, change.at);
        Ok(ids
            .pop()
            .map(|_| std::iter::zip(ids, envelopes).map(entry).collect()))
    }

    /// Waits for a commit to the match that is under way, and stops one that comes late.
    pub async fn fence_match(&mut self, id: MatchId) -> Result<()> {
        self.note_lock(LockRank::Matches);
        self.run(sql!(
            "UPDATE matches SET revision = revision + 1 WHERE id = $1",
            id
        ))
        .await
        .map(drop)
    }

    /// Whether the match holds this very turn, and not the same one from another request.
    pub async fn holds_turn(
        &mut self,
        id: MatchId,
        number: usize,
        turn: Turn,
        at: Timestamp,
    ) -> Result<bool> {
        let text = "SELECT 1 FROM turns WHERE match_id = $1 AND number = $2 AND notation = $3 AND played_at = $4";
        Ok(!self
            .all(sql!(text, id, number as i64, turn.to_string(), at))
            .await?
            .is_empty())
    }
}

fn match_values(
    script: &mut Script,
    before: Option<&Match>,
    change: &Transition,
) -> Vec<Value<'static>> {
    let (next, clock) = (&change.next, change.next.clock);
    let lines = next.premoves.lines().iter().map(|line| {
        line.iter()
            .map(Turn::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    });
    let mut values = Vec::from(values![script;
        revision = next.revision,
        version = next.version,
        white_ms = Stored(clock.allowance.white),
        black_ms = Stored(clock.allowance.black),
        deadline = clock.deadline,
        remind_at = clock.remind_at,
        running_since = clock.running_since(next.side_to_move()).unwrap_or(change.at),
        rematch = next.rematch,
        offers = Stored(next.offers.clone()),
        premoves = lines.collect::<Vec<_>>().join("\n"),
    ]);
    if let Some(outcome) = next.outcome.filter(|_| before.is_some_and(Match::is_live)) {
        values.extend(values![script;
            winner = outcome.winner.map(Stored),
            termination = Stored(outcome.termination),
            ended_at = change.at,
        ]);
    }
    values
}

fn write_turns(script: &mut Script, stored: usize, change: &Transition) {
    let (next, turns) = (&change.next, change.next.game.turns());
    if turns.len() < stored {
        let condition = format!(
            "match_id = $1 AND number > {}",
            script.bind(turns.len() as i64)
        );
        script.delete("turns", &condition);
    }
    for (index, (turn, &allowance)) in std::iter::zip(turns, &next.allowances)
        .enumerate()
        .skip(stored)
    {
        let values = values![script;
            match_id = next.id,
            number = index as i64 + 1,
            notation = turn.to_string(),
            allowance_ms = Stored(allowance),
            played_at = change.at,
        ];
        script.insert("turns", &values);
    }
}

fn write_showings(script: &mut Script, before: Option<&Match>, next: &Match) {
    let occupies =
        |state: &Match, showing: &Showing| state.is_live() && showing.presence == Presence::Public;
    for gone in before
        .iter()
        .flat_map(|state| &state.showings)
        .filter(|old| next.showing(old.number).is_none())
    {
        let condition = format!("match_id = $1 AND number = {}", script.bind(gone.number));
        script.delete("showings", &condition);
    }
    let is_stored = |showing: &&Showing| {
        before.is_some_and(|state| {
            state.showings.contains(showing) && state.is_live() == next.is_live()
        })
    };
    for showing in next.showings.iter().filter(|showing| !is_stored(showing)) {
        let values = values![script;
            match_id = next.id,
            number = showing.number,
            server_id = showing.server.as_ref().map(|server| server.id),
            channel_id = showing.channel,
            shard_key = showing.shard,
            venue = venue_name(showing.venue).to_owned(),
            parent_id = showing.venue.parent(),
            presence = showing.presence,
            locale = showing.locale,
            seats_white = Stored(showing.seats.white),
            seats_black = Stored(showing.seats.black),
            occupies = Stored(occupies(next, showing)),
        ];
        script.upsert("showings", 2, &values);
    }
}

fn write_messages(
    script: &mut Script,
    change: &Transition,
    envelopes: &[Envelope],
    now: Timestamp,
) {
    if change.supersedes() {
        let standing = script.bind(change.next.open_offers().next().map(|offer| offer.id));
        script.delete(
            "outbox",
            &format!("match_id = $1 AND COALESCE(offer_id <> {standing}, TRUE)"),
        );
    }
    for envelope in envelopes {
        let (about, notice) = envelope.announcement.about().unzip();
        let values = values![script;
            announcement = envelope.announcement,
            channel_id = envelope.channel,
            shard_key = envelope.shard,
            match_id = about,
            offer_id = if let Some(Notice::Offered(offer)) = notice { Some(offer) } else { None },
            server_id = envelope.server,
            player_id = envelope.player,
            created_at = change.at,
            lease_until = Some(now + LEASE).filter(|_| !envelope.awaits_interaction),
        ];
        script.insert_returning_id("outbox", &values);
    }
}

fn write_job(script: &mut Script, before: Option<&Match>, next: &Match, now: Timestamp) {
    let Some(appointment) = next.appointment(now) else {
        return script.delete("jobs", "match_id = $1");
    };
    if before
        .and_then(|state| state.appointment(now))
        .is_some_and(|earlier| earlier.stands_in_for(appointment))
    {
        return;
    }
    let values = values![script;
        subject = Job::subject(appointment.job),
        job = appointment.job,
        due_at = appointment.due_at,
        shard_key = appointment.shard,
        server_id = appointment.server,
        match_id = next.id,
    ];
    script.upsert("jobs", 1, &values);
}
