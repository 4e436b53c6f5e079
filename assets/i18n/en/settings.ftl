## Commands: at most 100 characters each.

command-settings = Change your own settings
command-server = Set the bot up for this server
command-forget-me = Erase what the bot knows about you

## Options: at most 100 characters each.

parameter-theme = The colours of the boards that only you see
parameter-language = The language of the messages that only you see
parameter-flip = Turn the pad's board so that your side is at the bottom
parameter-pings = Notify you when it is your turn
parameter-text-board = Add the board in words, for screen readers
parameter-challenges = Let others challenge you
parameter-global-leaderboard = Appear on the global leaderboard
parameter-allow-channel = Add a channel to those where games may start
parameter-remove-channel = Take a channel off that list
parameter-all-channels = Empty that list, so that games may start anywhere
parameter-threads = Give every game a thread of its own
parameter-server-time = The time for games that name none, such as 3d or 10+5
parameter-server-theme = The colours of public boards
parameter-server-language = The language of public messages
choice-light = Light
choice-dark = Dark
choice-contrast = High contrast
choice-auto = Automatic
choice-en = English
choice-fr = Français
choice-es = Español
choice-mg = Malagasy

## Settings and privacy

settings = **Your settings** · choose one to change it
setting-theme = Board colours
setting-language = Language
setting-flip = Your side at the bottom
setting-pings = Notifications
setting-text-board = The board in words
setting-challenges = Others may challenge you
setting-global-leaderboard = On the global leaderboard
setting-dm = Slow games by DM
setting-forced-turns = Play forced turns for you
setting-is = { $title }: { $value }
server-settings = **This server's settings**
    `allow-channel` Games may start in: { $channels }
    `threads` A thread for every game: **{ $threads }**
    `time` Default time: **{ $time }**
    `theme` Board colours: **{ $theme }**
    `language` Language: **{ $language }**
    `keep-boards` Keep earlier boards: **{ $boards }**
    `strangers` Games with other servers: **{ $strangers }**
    `news-channel` Champions and daily puzzle: { $news }
    -# To change one, pick it as an option of `/server`.
every-channel = **every channel**
forget-question = Erase your name, ratings, settings, puzzles and computer games, on every server? You resign your live games. Your opponents keep their games, without your name. This cannot be undone.
forgotten = Done. I no longer know who you are. If you play again, you start afresh.
button-privacy = Privacy
privacy-stored = I store your Discord id and names, your games, ratings and settings, and your progress in puzzles and lessons. I cannot read your messages.
privacy-erase = `/forget-me` erases them. Your opponents keep their games, without your name, and bans stay.
privacy-policy = [Full privacy policy](<{ $link }>)
privacy-contact = For questions or problems, write to { $account } on Discord, who runs this bot.

## Refusals: each names the cause and the way on.

managers-only = This button needs the **Manage Server** permission. If this server lets you use `/server`, run it again.
too-many-channels = At most { $most } channels can be listed. Remove one first, or allow them all with `all-channels`.
parameter-dm = Tell you by DM of your turns and results in slow games
parameter-forced-turns = Play for you when just one turn is legal
parameter-keep-boards = Leave a game's earlier boards in the channel
parameter-strangers = Let members play people on other servers
settings-hidden = The bot's operator keeps you off the global leaderboard.
