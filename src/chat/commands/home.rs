//! `/play`: the card that leads to everything that a player often does.

use super::{
    home_page,
    kit::{Access, Answer, Command, Context},
    lobby,
};
use crate::{
    chat::{
        controls::{Control, HomeButton, LearnButton, PuzzleButton, SeekButton},
        effects::{Button, Draft, Effect, Input, PersonPicker, Style},
        views::board::{games_button, open_button, opponents_button},
        words::{Words, markup},
    },
    model::{DayStreak, Match, Seek, Venue},
    rules::Variant,
};

/// **Games** has the rest.
const MOST_TURNS_LISTED: usize = 3;

pub const PLAY: Command = Command {
    name: "play",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(card(cx)),
};

pub(super) async fn press(cx: &Context<'_>, button: HomeButton) -> Answer {
    match button {
        HomeButton::Card => card(cx).await,
        HomeButton::Friend if cx.caller.surface.is_page() => {
            home_page::share_device(cx, Variant::Standard).await
        }
        HomeButton::Friend => Ok(cx.show(ask_whom(cx))),
        HomeButton::Choose(variant) => Ok(cx.show(home_page::choices(cx, variant))),
        HomeButton::SameDevice(variant) => home_page::share_device(cx, variant).await,
        HomeButton::Opponents(variant) => ask_opponent(cx, variant).await,
        HomeButton::Opponent(variant, rung) => lobby::play_in_private(cx, rung, variant).await,
        HomeButton::Challenge => challenge(cx).await,
        HomeButton::Computer => {
            let rung = cx.host.computer().present_opponent(&cx.caller).await?;
            lobby::play_in_private(cx, rung.unwrap_or_default(), Variant::Standard).await
        }
        HomeButton::Anyone => Ok(cx.show(ask_time(cx.words))),
    }
}

async fn card(cx: &Context<'_>) -> Answer {
    let words = cx.words;
    let due = cx.host.lookup().turns_due(&cx.caller).await?;
    let listed = &due[..due.len().min(MOST_TURNS_LISTED)];

    let mut lines = vec![say!(words, "home", count = due.len())];
    lines.extend(listed.iter().map(|state| turn_line(state, words)));
    let streak = cx.host.puzzles().day_streak(&cx.caller).await?;
    lines.push(streak_line(streak, cx.host.now().days(), words));
    let turns = listed
        .iter()
        .map(|state| open_button(state, state.side_to_move(), words));

    // Only one kind of button stands out: the turns if there are any, and else the opponents.
    let style = if due.is_empty() {
        Style::Primary
    } else {
        Style::Plain
    };
    let opponents = [
        Button::new(style, say!(words, "button-friend"), &HomeButton::Friend),
        Button::new(style, say!(words, "button-computer"), &HomeButton::Computer),
        Button::new(style, say!(words, "button-anyone"), &HomeButton::Anyone),
    ];
    let others = [
        Button::new(
            Style::Plain,
            say!(words, "button-lessons"),
            &LearnButton::Resume,
        ),
        Button::new(
            Style::Plain,
            say!(words, "button-puzzle"),
            &PuzzleButton::Daily,
        ),
        games_button(cx.caller.user(), words),
    ];
    let draft = Draft::from_lines(lines)
        .with_buttons(turns)
        .with_buttons(opponents)
        .with_buttons(others)
        .with_buttons([opponents_button(Variant::Standard, words)]);
    if cx.caller.surface.is_page() {
        return Ok(cx.show(home_page::card(cx, draft)));
    }
    Ok(cx.show(draft))
}

/// The text is empty for someone who has no streak.
fn streak_line(streak: DayStreak, today: i64, words: Words) -> String {
    let count = streak.length_on(today);
    if count == 0 {
        String::new()
    } else if streak.last_day < today {
        say!(words, "home-streak-at-stake", count = count)
    } else {
        say!(words, "puzzle-day-streak", count = count)
    }
}

fn turn_line(state: &Match, words: Words) -> String {
    say!(
        words,
        "home-turn",
        opponent = words.bold_name(&state.seats[!state.side_to_move()]),
        deadline = state
            .clock
            .deadline
            .map(markup::countdown)
            .unwrap_or_default()
    )
}

fn ask_whom(cx: &Context) -> Draft {
    let words = cx.words;
    if cx.caller.venue == Venue::Direct {
        let anyone = Button::new(
            Style::Primary,
            say!(words, "button-anyone"),
            &HomeButton::Anyone,
        );
        return Draft::new(say!(words, "home-friend-in-dm"))
            .with_buttons([anyone, back_button(words)]);
    }

    let picker = PersonPicker {
        id: HomeButton::Challenge.id(),
        prompt: say!(words, "home-pick"),
    };
    let open = Button::new(
        Style::Primary,
        say!(words, "button-open-challenge"),
        &HomeButton::Challenge,
    );
    let text = say!(
        words,
        "home-friend",
        challenge = cx.command_link("challenge")
    );
    Draft {
        picker: Some(picker),
        ..Draft::new(text)
    }
    .with_buttons([open, back_button(words)])
}

async fn challenge(cx: &Context<'_>) -> Answer {
    let Input::Press { person, .. } = &cx.request.input else {
        return Err(cx.unknown_button());
    };
    let mut response = lobby::challenge_on(cx, person.clone(), lobby::terms(cx)?).await?;
    // A public answer to a private message would stand under "Original message was deleted".
    if cx.is_on_private_message() && matches!(response.effects.first(), Some(Effect::Post { .. })) {
        let done =
            Draft::new(say!(cx.words, "home-challenged")).with_buttons([back_button(cx.words)]);
        response.effects.insert(0, Effect::Update(done));
    }
    Ok(response)
}

async fn ask_opponent(cx: &Context<'_>, variant: Variant) -> Answer {
    let question = say!(cx.words, "ladder-ask");
    let play = |rung| HomeButton::Opponent(variant, rung);
    let draft = lobby::ask_opponent(cx, question, play).await?;
    Ok(cx.show(draft.with_buttons([back_button(cx.words)])))
}

fn ask_time(words: Words) -> Draft {
    let times = Seek::TIMES.map(|time| {
        Button::new(
            Style::Primary,
            words.time_control(time),
            &SeekButton::Open(time),
        )
    });
    Draft::new(say!(words, "home-anyone"))
        .with_buttons(times)
        .with_buttons([back_button(words)])
}

fn back_button(words: Words) -> Button {
    Button::new(Style::Plain, say!(words, "button-back"), &HomeButton::Card)
}
