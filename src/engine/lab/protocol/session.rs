//! Reads the protocol's commands, and hands the searches to the searching thread.

use std::{
    io::{self, BufRead},
    ops::RangeInclusive,
    sync::{
        Arc, Weak,
        mpsc::{Sender, channel},
    },
    thread,
};

use anyhow::{Context, bail};

use super::{go::Go, position::read_game, request::SearchRequest, signal::Signal};
use crate::{
    engine::search::{Engine, HashTable},
    model::Rung,
    rules::{Game, Variant},
};

const COMMANDS: [&str; 11] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];

const LINES: RangeInclusive<u64> = 1..=64;
/// A rung of the ladder, or 0 for none.
const STRENGTHS: RangeInclusive<u64> = 0..=Rung::ALL.len() as u64;
const HASH_MEGABYTES: RangeInclusive<u64> = 1..=1024;

/// Obeys `input` up to `quit` or its end, and returns when every `go` is answered. `say` gets each
/// line of output.
pub fn speak_uci(
    mut engine: Engine,
    variant: Variant,
    input: impl BufRead + Send + 'static,
    say: fn(&str),
) -> io::Result<()> {
    let (orders, received) = channel();
    let session = UciSession {
        game: Game::new(variant.start()),
        ponders: false,
        lines: 1,
        rung: None,
        signals: Vec::new(),
        orders: Some(orders),
        say,
    };
    thread::spawn(move || session.read(input));
    for order in received {
        match order {
            Order::Forget => engine.reset(0),
            Order::LimitHash(megabytes) => engine.hash = HashTable::within(megabytes),
            Order::Answer(request) => request.answer(&mut engine, say),
            Order::Fail(error) => return Err(error),
        }
    }
    Ok(())
}

/// What the searching thread does, in the order asked.
enum Order {
    /// Clear the hash table, for a new game.
    Forget,
    /// Replace the hash table by one of at most so many megabytes.
    LimitHash(u64),
    Answer(SearchRequest),
    /// End with this error, as the input cannot be read.
    Fail(io::Error),
}

struct UciSession {
    game: Game,
    ponders: bool,
    /// How many of the best turns a search tells of.
    lines: usize,
    rung: Option<Rung>,
    /// The signals of the searches that are not yet answered, oldest first.
    signals: Vec<Weak<Signal>>,
    /// This is `None` after `quit`, when only `stop` is still heard.
    orders: Option<Sender<Order>>,
    say: fn(&str),
}

impl UciSession {
    fn read(mut self, input: impl BufRead) {
        for line in input.split(b'\n') {
            match line {
                Ok(line) => {
                    self.read_line(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}'));
                }
                Err(error) => return self.order(Order::Fail(error)),
            }
        }
        self.tell_latest(Signal::stop_waiting);
    }

    fn read_line(&mut self, line: &str) {
        let words: Vec<_> = line.split_whitespace().collect();
        // As UCI asks, any words before the first command are skipped.
        let skipped = words
            .iter()
            .take_while(|word| !COMMANDS.contains(word))
            .count();
        let (unknown, known) = words.split_at(skipped);
        if self.orders.is_none() && known.first() != Some(&"stop") {
            return;
        }
        if let [word, ..] = unknown {
            self.complain(&format!("unknown command {word:?}"));
        }
        if let [command, arguments @ ..] = known
            && let Err(error) = self.obey(command, arguments)
        {
            self.complain(&format!("{error:#}"));
        }
    }

    fn obey(&mut self, command: &str, arguments: &[&str]) -> anyhow::Result<()> {
        match command {
            "uci" => self.introduce(),
            "isready" => (self.say)("readyok"),
            "stop" => self.stop_all(),
            "ponderhit" => self.tell_latest(Signal::hit_ponder),
            "ucinewgame" => self.new_game(self.game.start().variant()),
            "setoption" => self.set_option(arguments)?,
            "position" => self.game = read_game(arguments, self.game.start().variant())?,
            "go" => self.go(arguments),
            "quit" => {
                self.tell_latest(Signal::stop_waiting);
                self.orders = None;
            }

            // There is nothing to debug or to register.
            _ => {}
        }
        Ok(())
    }

    fn introduce(&self) {
        let say = self.say;
        say(concat!(
            "id name fanorona ",
            env!("CARGO_PKG_VERSION"),
            "\nid author the fanorona-bot project"
        ));
        let names: Vec<_> = Variant::ALL.iter().map(|variant| variant.name()).collect();
        let variants = names.join(" var ");
        say(&format!(
            "option name Variant type combo default standard var {variants}"
        ));
        let spins = [
            ("Hash", HashTable::USUAL_MEGABYTES, HASH_MEGABYTES),
            ("MultiPV", 1, LINES),
            ("Strength", 0, STRENGTHS),
        ];
        for (name, default, range) in spins {
            let (min, max) = range.into_inner();
            say(&format!(
                "option name {name} type spin default {default} min {min} max {max}"
            ));
        }
        say("option name Ponder type check default false\nuciok");
    }

    fn stop_all(&mut self) {
        for signal in self.signals.drain(..) {
            if let Some(signal) = signal.upgrade() {
                signal.stop();
            }
        }
    }

    fn set_option(&mut self, arguments: &[&str]) -> anyhow::Result<()> {
        let text = arguments.join(" ").to_ascii_lowercase();
        let words: Vec<_> = text.split(' ').collect();
        match words[..] {
            ["name", "variant", "value", value] => self.new_game(value.parse()?),
            ["name", "ponder", "value", value] => {
                self.ponders = value.parse().context("Ponder is true or false")?;
            }
            ["name", "hash", "value", value] => {
                self.order(Order::LimitHash(read_spin("Hash", value, &HASH_MEGABYTES)?));
            }
            ["name", "multipv", "value", value] => {
                self.lines = read_spin("MultiPV", value, &LINES)? as usize;
            }
            ["name", "strength", "value", value] => {
                self.rung = Rung::new(read_spin("Strength", value, &STRENGTHS)? as i64);
            }
            _ => bail!(
                "expected `setoption name NAME value VALUE`, \
                where NAME is Variant, Hash, MultiPV, Strength or Ponder"
            ),
        }
        Ok(())
    }

    fn new_game(&mut self, variant: Variant) {
        self.game = Game::new(variant.start());
        self.order(Order::Forget);
    }

    fn go(&mut self, arguments: &[&str]) {
        let go = Go::read(arguments, self.game.position(), |complaint| {
            self.complain(&complaint);
        });
        let signal = Arc::new(Signal::new(go.is_endless, go.is_pondering));
        let listener = Arc::downgrade(&signal);
        self.order(Order::Answer(SearchRequest {
            game: self.game.clone(),
            go,
            signal,
            names_reply: self.ponders,
            lines: self.lines,
            rung: self.rung,
        }));
        let answered = self
            .signals
            .partition_point(|signal| signal.strong_count() == 0);
        self.signals.drain(..answered);
        self.signals.push(listener);
    }

    /// Queues `order`, and stops the latest search if only a command could end it. A bounded search
    /// may finish first, so that commands can be piped in.
    fn order(&self, order: Order) {
        self.tell_latest(Signal::stop_waiting);
        if let Some(orders) = &self.orders {
            orders.send(order).ok();
        }
    }

    fn tell_latest(&self, tell: fn(&Signal)) {
        if let Some(signal) = self.signals.last().and_then(Weak::upgrade) {
            tell(&signal);
        }
    }

    fn complain(&self, complaint: &str) {
        (self.say)(&format!("info string error: {complaint}"));
    }
}

fn read_spin(name: &str, value: &str, range: &RangeInclusive<u64>) -> anyhow::Result<u64> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.with_context(|| {
        format!(
            "{name} is a number from {} to {}",
            range.start(),
            range.end()
        )
    })
}
