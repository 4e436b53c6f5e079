//! Writing matches. Every change is stored by [`Session::store_transition`].

use super::{positions::positions_text, showings::venue_name};
use crate::{
    model::{
        Envelope, Job, LEASE, Match, MatchId, Notice, Premoves, Revision, Series, Showing,
        Timestamp, Transition,
    },
    rules::Turn,
    store::{
        db::{BoundColumn, Dialect, LockRank, Query, Result, Script, Session, Stored, scalar},
        runtime::OutboxEntry,
    },
};

/// Binds each value in the script, and gives an array of the columns.
macro_rules! bind_columns {
    ($script:expr; $($column:ident = $value:expr),+ $(,)?) => {
        [$(BoundColumn { name: stringify!($column), placeholder: $script.bind($value) }),+]
    };
}

impl Session {
    /// Stores a match that has no turns yet. Its first transition stores the rest.
    pub async fn insert_match(&mut self, state: &Match) -> Result<MatchId> {
        let start = state.game.start();
        let rung = state.computer().map(|(_, rung)| rung);
        let series = (state.series != Series::default()).then_some(state.series);
        let query = sql!(
            "INSERT INTO matches
               (stamp, server_id, white_id, black_id, level, variant, start_position, rated,
                version, time_control, white_ms, black_ms, deadline, started_at, set_turns,
                series, event, rung)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $11, $12, $13, $14, $15, $16,
                     $17)
             RETURNING id",
            state.stamp,
            state.server,
            state.seats.white.player().map(|player| player.id),
            state.seats.black.player().map(|player| player.id),
            rung.map(|rung| i64::from(rung.level().number())),
            Stored(start.variant()),
            start.to_string(),
            Stored(state.rated),
            state.version,
            state.clock.control,
            Stored(state.clock.allowance.white),
            state.clock.deadline,
            state.started_at,
            state.set_turns as i64,
            series,
            state.event.clone(),
            rung,
        );
        self.one(query, scalar).await
    }

    /// Stores the change from `before`, with its messages and its job, in one round trip. Returns
    /// the messages. If the stored match differs from `before`, it changes nothing and returns
    /// `None`.
    ///
    /// `before` is `None` for a match that was just inserted. `resets_job` writes the job even if
    /// the stored one would do, which a job that was leased needs.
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

        let envelopes = change.envelopes();
        let mut writer = TransitionWriter::new(before, change);
        writer.write_turns();
        writer.write_showings();
        writer.write_messages(&envelopes, now);
        writer.write_job(resets_job, now);
        let query = writer.into_query(self.dialect)?;

        // The last row stands for the match's own update, and the others are the messages.
        let mut message_ids = self.list(query, scalar).await?;
        if message_ids.pop().is_none() {
            return Ok(None);
        }
        let entries = std::iter::zip(message_ids, envelopes)
            .map(|(id, envelope)| OutboxEntry::new(id, envelope, change.at));
        Ok(Some(entries.collect()))
    }

    /// Raises the match's revision. That waits for a commit to the match that is under way, and
    /// stops one that comes late.
    pub async fn fence_match(&mut self, id: MatchId) -> Result<()> {
        self.note_lock(LockRank::Matches);
        let query = sql!(
            "UPDATE matches SET revision = revision + 1 WHERE id = $1",
            id
        );
        self.run(query).await
    }

    /// Whether the match holds this very turn. The time tells it from the same turn sent by another
    /// request.
    pub async fn holds_turn(
        &mut self,
        id: MatchId,
        number: usize,
        turn: Turn,
        at: Timestamp,
    ) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM turns
             WHERE match_id = $1 AND number = $2 AND notation = $3 AND played_at = $4",
            id,
            number as i64,
            turn.to_string(),
            at,
        );
        self.exists(query).await
    }
}

/// Gathers what one transition writes to each table.
struct TransitionWriter<'a> {
    script: Script,
    before: Option<&'a Match>,
    change: &'a Transition,
    /// The placeholder of the match's id.
    match_id: String,
}

impl<'a> TransitionWriter<'a> {
    fn new(before: Option<&'a Match>, change: &'a Transition) -> Self {
        let mut script = Script::default();
        let match_id = script.bind(change.next.id);
        Self {
            script,
            before,
            change,
            match_id,
        }
    }

    /// Deletes the match's rows in `table` that meet the condition.
    fn delete_where(&mut self, table: &str, condition: &str) {
        let condition = format!("match_id = {} AND {condition}", self.match_id);
        self.script.delete(table, &condition);
    }

    fn write_turns(&mut self) {
        let next = &self.change.next;
        let turns = next.game.turns();
        let stored_turns = self.before.map_or(0, |state| state.game.turns().len());

        if turns.len() < stored_turns {
            let last_kept = self.script.bind(turns.len() as i64);
            self.delete_where("turns", &format!("number > {last_kept}"));
        }

        let numbered = std::iter::zip(turns, &next.allowances).enumerate();
        for (index, (turn, &allowance)) in numbered.skip(stored_turns) {
            let columns = bind_columns![self.script;
                match_id = next.id,
                number = index as i64 + 1,
                notation = turn.to_string(),
                allowance_ms = Stored(allowance),
                played_at = self.change.at,
            ];
            self.script.insert("turns", &columns);
        }
    }

    fn write_showings(&mut self) {
        let next = &self.change.next;
        if let Some(before) = self.before {
            for old in &before.showings {
                if next.showing(old.number).is_none() {
                    let number = self.script.bind(old.number);
                    self.delete_where("showings", &format!("number = {number}"));
                }
            }
        }

        for showing in &next.showings {
            // The end of the match changes every showing, as none occupies its channel after that.
            let is_unchanged = self.before.is_some_and(|before| {
                before.showings.contains(showing) && before.is_live() == next.is_live()
            });
            if !is_unchanged {
                self.write_showing(showing);
            }
        }
    }

    fn write_showing(&mut self, showing: &Showing) {
        let next = &self.change.next;
        let key = bind_columns![self.script; match_id = next.id, number = showing.number];
        let rest = bind_columns![self.script;
            server_id = showing.server.as_ref().map(|server| server.id),
            channel_id = showing.channel,
            shard_key = showing.shard,
            venue = venue_name(showing.venue).to_owned(),
            parent_id = showing.venue.parent(),
            presence = showing.presence,
            locale = showing.locale,
            seats_white = Stored(showing.seats.white),
            seats_black = Stored(showing.seats.black),
            occupies = Stored(next.occupies(showing)),
        ];
        self.script.upsert("showings", &key, &rest);
    }

    fn write_messages(&mut self, envelopes: &[Envelope], now: Timestamp) {
        if self.change.supersedes() {
            // Of the unsent messages, only that of an offer which is still open stays.
            let open_offer = self.change.next.open_offers().next();
            let offer_id = self.script.bind(open_offer.map(|offer| offer.id));
            self.delete_where("outbox", &format!("COALESCE(offer_id <> {offer_id}, TRUE)"));
        }

        for envelope in envelopes {
            let (match_id, notice) = envelope.announcement.about().unzip();
            let offer_id = match notice {
                Some(Notice::Offered(offer)) => Some(offer),
                _ => None,
            };
            // The worker never takes a message that has no lease.
            let lease_until = if envelope.awaits_interaction {
                None
            } else {
                Some(now + LEASE)
            };
            let columns = bind_columns![self.script;
                announcement = envelope.announcement,
                channel_id = envelope.channel,
                shard_key = envelope.shard,
                match_id = match_id,
                offer_id = offer_id,
                server_id = envelope.server,
                player_id = envelope.player,
                created_at = self.change.at,
                lease_until = lease_until,
            ];
            self.script.insert_returning_id("outbox", &columns);
        }
    }

    fn write_job(&mut self, resets_job: bool, now: Timestamp) {
        let next = &self.change.next;
        let Some(appointment) = next.appointment(now) else {
            self.script
                .delete("jobs", &format!("match_id = {}", self.match_id));
            return;
        };
        let stored = self.before.and_then(|state| state.appointment(now));
        if !resets_job && stored.is_some_and(|stored| stored.stands_in_for(appointment)) {
            return;
        }

        let key = bind_columns![self.script; subject = Job::subject(appointment.job)];
        let rest = bind_columns![self.script;
            job = appointment.job,
            due_at = appointment.due_at,
            shard_key = appointment.shard,
            server_id = appointment.server,
            match_id = next.id,
        ];
        self.script.upsert("jobs", &key, &rest);
    }

    /// Adds the update of the match's own row, on which all the other writes depend.
    fn into_query(mut self, dialect: Dialect) -> Result<Query> {
        let next = &self.change.next;
        let clock = next.clock;
        let mut columns = Vec::from(bind_columns![self.script;
            revision = next.revision,
            version = next.version,
            white_ms = Stored(clock.allowance.white),
            black_ms = Stored(clock.allowance.black),
            deadline = clock.deadline,
            remind_at = clock.remind_at,
            running_since = clock.running_since,
            stands_until = clock.stands_until,
            rematch = next.rematch,
            offers = Stored(next.offers.clone()),
            premoves = premoves_text(&next.premoves),
            positions_in_sight = positions_text(next.positions_in_sight()),
        ]);
        if let Some(outcome) = next.outcome
            && self.before.is_some_and(Match::is_live)
        {
            columns.extend(bind_columns![self.script;
                winner = outcome.winner.map(Stored),
                termination = Stored(outcome.termination),
                ended_at = self.change.at,
            ]);
        }

        let seen_revision = self.before.map_or(Revision::FIRST, |state| state.revision);
        let seen_revision = self.script.bind(seen_revision);
        let condition = format!("id = +{} AND revision = +{seen_revision}", self.match_id);
        self.script
            .into_query(dialect, "matches", &condition, &columns)
    }
}

/// A line of text for each line of turns.
fn premoves_text(premoves: &Premoves) -> String {
    let mut lines = Vec::new();
    for line in premoves.lines() {
        let turns: Vec<String> = line.iter().map(Turn::to_string).collect();
        lines.push(turns.join(" "));
    }
    lines.join("\n")
}
