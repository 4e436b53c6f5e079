//! A game between two people at one device.

use crate::{
    chat::commands::kit::{Answer, Context},
    host::{Caller, ChallengeOutcome, Refusal, Rights, StartOutcome},
    model::{Identity, Match, Terms, TimeControl},
    rules::{Color, Variant},
};

/// The game that is being played at this device, which is begun against a guest if there is none.
pub async fn share_device(cx: &Context<'_>, variant: Variant) -> Answer<Match> {
    let own = &cx.caller;
    if let Some(state) = cx
        .host
        .lookup()
        .in_channel(own)
        .await?
        .filter(Match::is_live)
    {
        return Ok(state);
    }

    let guest = Identity::local(&say!(cx.words, "guest-name"));
    let terms = Terms {
        color: Some(Color::White),
        ..Terms::new(variant.start(), TimeControl::default(), false)
    };
    let lobby = cx.host.lobby();
    let challenge = match lobby.challenge(own, Some(&guest), terms).await? {
        ChallengeOutcome::Made(challenge) => challenge.reference(),
        ChallengeOutcome::Meets(challenge) => challenge,
    };

    let guest = Caller::new(
        guest,
        Rights::default(),
        own.place,
        own.venue,
        own.language(),
        own.arrived,
    );
    match lobby.accept(&guest, challenge, None, None).await? {
        StartOutcome::Begun(acted) => Ok(Match::clone(&acted.state)),
        StartOutcome::NeedsThread { .. } => Err(Refusal::AlreadyPlaying.into()),
    }
}
