//! `/seek`, and games between strangers.

use futures_util::future::join_all;

use crate::{
    discord::club::{Club, OPENING, Reads, phrase},
    standin::{Mark, Message, Permissions, Place, SERVER, User},
};

/// One side of a game across places.
struct Side<'a> {
    user: &'a User,
    place: Place,
    board: Message,
}

/// Both seek, and each gets the first board. White comes first.
async fn pair<'a>(club: &Club, seekers: [(&'a User, Place); 2]) -> [Side<'a>; 2] {
    let since = club.mark();
    for (user, place) in seekers {
        club.slash(user, place, "seek").await;
    }
    let mut sides = Vec::new();
    for (user, place) in seekers {
        sides.push(Side {
            user,
            place,
            board: club.board_after(place, since).await,
        });
    }
    let white = format!("⚪ {}", sides[0].user.mention());
    if !sides[0].board.content.contains(&white) {
        sides.reverse();
    }
    sides.try_into().ok().unwrap()
}

async fn play_the_opening(club: &Club, sides: &mut [Side<'_>; 2]) {
    for (mover, text) in OPENING.into_iter().enumerate() {
        club.slash(sides[mover].user, sides[mover].place, "move")
            .with("turn", format!("{text}."))
            .await;
        for side in &mut *sides {
            side.board = club.board_after(side.place, side.board.mark()).await;
            side.board.says(text);
        }
        let opponent = &sides[1 - mover];
        assert!(sides[mover].board.pings.is_empty());
        assert!(opponent.board.pings_only(opponent.user));
    }
}

#[tokio::test]
async fn strangers_each_play_from_their_own_place_and_learn_only_a_name() {
    let club = Club::open().await;
    let ann = club.ann.clone().nicknamed("Chief");
    let bo = User::new("Bo").speaking("fr");
    let there = club.channel(club.server());
    let mut sides = pair(&club, [(&ann, club.place), (&bo, there)]).await;
    play_the_opening(&club, &mut sides).await;

    club.slash(&ann, club.place, "draw").await;
    let accept = phrase("fr", "button-accept");
    let offer = club
        .message_after(there, Mark::START, |message| {
            message.button(&accept).is_some()
        })
        .await;
    club.press(&bo, &offer, &phrase("fr", "button-decline"))
        .await;
    club.message_after(club.place, Mark::START, |message| {
        message.content.contains("**Bo** declined the draw")
    })
    .await;
    let end = club.resign(&ann, club.place).await;
    end.says("1338");

    club.private(club.press(&ann, &end, "Rematch")).await;
    let asked = club
        .message_after(there, end.mark(), |message| {
            message.button(&accept).is_some()
        })
        .await;
    club.refuses(club.press(&ann, &end, "Rematch"), "already asked")
        .await;
    assert!(asked.pings_only(&bo));
    club.press(&bo, &asked, &accept).await;
    club.board_after(club.place, asked.mark())
        .await
        .says("Game 2");

    club.ask(&ann, "games").await;
    club.public(club.ask(&ann, "leaderboard"))
        .await
        .says("Nobody has finished");
    club.ask(&ann, "profile")
        .await
        .says("Global, Standard: **1338?**");

    // No message, public or private, gives away the other side's account, channel or nickname.
    for message in club.all_messages() {
        if message.place == there {
            message
                .omits(&ann.id.to_string())
                .omits(&club.place.channel.to_string())
                .omits("Chief");
        } else {
            message
                .omits(&bo.id.to_string())
                .omits(&there.channel.to_string());
        }
    }
}

#[tokio::test]
async fn a_busy_channel_gets_a_thread_and_a_dm_its_own_boards() {
    let club = Club::open().await;
    club.table().await;
    let di = User::new("Di");
    let dm = club.dm(&club.cy);
    club.private(club.ask(&di, "seek").with("time", "5+3"))
        .await
        .says("Looking for an opponent");
    club.public(club.slash(&club.cy, dm, "seek").with("time", "5|3"))
        .await
        .says("**Di**");
    let thread = club
        .until("a thread", || club.threads(club.place).pop())
        .await;
    let board = club.board_after(thread.place, Mark::START).await;
    assert!(board.says("**Cy**").pings_only(&di));
    club.refuses(
        club.slash(&club.cy, dm, "seek").with("time", "15+10"),
        "Another game is running",
    )
    .await;
}

#[tokio::test]
async fn a_waiting_seek_lists_others_to_take_and_can_be_cancelled() {
    let club = Club::open().await;
    let seek = |user, time| {
        club.slash(user, club.channel(club.server()), "seek")
            .with("time", time)
    };
    let cancelled = club.private(seek(&club.cy, "1d")).await;
    club.tap(&club.cy, &cancelled, &["Cancel"])
        .await
        .says("stopped looking");

    let waiting = club.private(seek(&club.ann, "3d")).await;
    let meanwhile = club.tap(&club.ann, &waiting, &["Play the computer"]).await;
    assert!(meanwhile.png().is_some());

    let list = club.private(seek(&club.bo, "1d")).await;
    list.says("**Ann** (1500) · Standard · rated · 3 days a turn")
        .omits("Cy");
    club.public(club.press(&club.bo, &list, "Take 1 (3d)"))
        .await
        .says("3 days a turn");
    club.board_after(waiting.place, waiting.mark()).await;
    club.refuses(
        club.press(&club.ann, &waiting, "Cancel"),
        "That seek is over",
    )
    .await;
    club.private(seek(&club.cy, "1d"))
        .await
        .says("Looking")
        .omits("Bo");
}

#[tokio::test]
async fn seeks_at_one_moment_put_everyone_in_one_game() {
    let club = Club::open().await;
    let seekers: Vec<_> = (0..12)
        .map(|number| {
            (
                User::new(&format!("P{number}")),
                club.channel(club.server()),
            )
        })
        .collect();
    join_all(
        seekers
            .iter()
            .map(|(user, place)| club.slash(user, *place, "seek").into_future()),
    )
    .await;
    for (_, place) in &seekers {
        club.board_after(*place, Mark::START).await;
    }

    let mut players: Vec<_> = club
        .records()
        .await
        .into_iter()
        .flat_map(|record| [record.players.white, record.players.black])
        .collect();
    assert_eq!(players.len(), 12);
    players.sort();
    players.dedup();
    assert_eq!(players.len(), 12);
}

#[tokio::test]
async fn a_block_keeps_two_apart_until_it_is_undone() {
    let club = Club::open().await;
    let seekers = [
        (&club.ann, club.place),
        (&club.bo, club.channel(club.server())),
    ];
    pair(&club, seekers).await;
    let end = club.resign(&club.ann, club.place).await;
    club.private(club.press(&club.ann, &end, "Block"))
        .await
        .says("Blocked");
    for (user, place) in seekers {
        club.private(club.slash(user, place, "seek"))
            .await
            .says("Looking")
            .omits("one of these");
    }

    club.refuses(
        club.ask(&club.bo, "challenge").with("opponent", &club.ann),
        "challenges off",
    )
    .await;
    let open = club.public(club.ask(&club.ann, "challenge")).await;
    club.refuses(club.press(&club.bo, &open, "Accept"), "someone else's")
        .await;

    let settings = club.ask(&club.ann, "settings").await;
    let unblocked = club.tap(&club.ann, &settings, &["Unblock Bo"]).await;
    assert!(unblocked.button("Unblock Bo").is_none());
    club.board_after(club.place, settings.mark())
        .await
        .says("Game 2");
}

#[tokio::test]
async fn a_seek_is_refused_where_it_could_not_work_and_from_someone_who_keeps_leaving() {
    let club = Club::open().await;
    let muted = club.channel(SERVER);
    let private = club.channel(club.server());
    club.set_app_permissions(muted, Permissions::USUAL - Permissions::SEND_MESSAGES);
    club.slash(&User::moderator("Mo"), private, "server")
        .with("strangers", false)
        .await;
    for place in [muted, private, club.channel(club.server_without_bot())] {
        club.refuses(club.slash(&club.ann, place, "seek"), "in a DM with me")
            .await;
    }
    club.refuses(club.ask(&club.ann, "seek").with("time", "2h"), "`15+10`")
        .await;

    for _ in 0..3 {
        pair(
            &club,
            [(&club.ann, club.place), (&club.bo, club.dm(&club.bo))],
        )
        .await;
        let since = club.mark();
        club.public(club.ask(&club.ann, "abort")).await;
        club.board_after(club.dm(&club.bo), since)
            .await
            .says("called the game off");
    }
    club.refuses(club.ask(&club.ann, "seek"), "seek again <t:")
        .await;
    club.private(club.slash(&club.bo, club.dm(&club.bo), "seek"))
        .await
        .says("Looking");
}

#[tokio::test]
async fn a_seek_says_when_the_computer_holds_it_up_and_when_it_is_closed() {
    let club = Club::open().await;
    let dm = club.dm(&club.ann);
    club.slash(&club.ann, dm, "seek")
        .with("time", "15+10")
        .await;
    club.slash(&club.ann, dm, "computer").await;
    club.message_after(dm, Mark::START, |message| {
        message.content.contains("your seek for `15+10` is on hold")
    })
    .await;

    club.ask(&club.bo, "seek").with("time", "5+3").await;
    club.ask(&User::moderator("Mo"), "server")
        .with("allow-channel", club.channel(SERVER))
        .await;
    let closed = club
        .message_after(club.place, Mark::START, |message| {
            message.content.contains("can no longer start a game here")
        })
        .await;
    assert!(closed.pings_only(&club.bo));
    club.refuses(club.ask(&club.bo, "seek"), "games can start only in")
        .await;
}

#[tokio::test]
async fn someone_in_a_fast_game_gets_no_second_one() {
    let club = Club::open().await;
    let challenge = club.ask(&club.ann, "challenge").with("time", "10+5");
    let challenge = club.public(challenge).await;
    let seek = |user| club.slash(user, club.dm(user), "seek").with("time", "5+3");
    seek(&club.ann).await;
    club.public(seek(&club.bo))
        .await
        .says("Each of you has 2 minutes for your first turn");
    club.board_after(club.dm(&club.ann), Mark::START).await;

    club.refuses(club.press(&club.bo, &challenge, "Accept"), "fast game")
        .await;
    club.refuses(
        club.press(&club.cy, &challenge, "Accept"),
        "Your opponent is in another fast game",
    )
    .await;
    club.refuses(
        club.ask(&club.ann, "seek").with("time", "15+10"),
        "You are in a fast game",
    )
    .await;
    club.resign(&club.ann, club.dm(&club.ann)).await;
    club.public(club.press(&club.cy, &challenge, "Accept"))
        .await;
}
