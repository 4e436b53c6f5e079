use crate::chat::{Access, COMMANDS, Command, Words, board, context::Response, painter::Draft};

pub const HELP: Command = Command {
    name: "help",
    access: Access::Anywhere,
    parameters: &[],
    run: |cx| Box::pin(async { Ok(Response::reply(help(cx.words))) }),
};

fn help(words: Words) -> Draft {
    let commands = COMMANDS.iter().map(|command| format!("`/{}` {}", command.name, command.description(words)));
    Draft::from_lines([say!(words, "help")].into_iter().chain(commands)).with_buttons([board::learn_button(words)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    #[test]
    fn fits_one_message_in_every_language() {
        for language in Language::ALL {
            assert!(help(Words::new(language)).text.chars().count() <= 2000, "{language:?}");
        }
    }
}
