## Commands: at most 100 characters each.

command-challenge = Challenge a friend, or anyone here
command-computer = Play against the computer

## Options: at most 100 characters each.

parameter-opponent = Who to play. Leave it out to let anyone accept
parameter-color = Your colour. White moves first
parameter-variant = The board and rules
parameter-time = A limit per turn (30s, 5m, 12h, 3d), or minutes plus seconds a turn (10+5)
parameter-rated = Whether the game counts for the leaderboard
parameter-position = Start from this position (unrated)
parameter-level = From 1, for beginners, to 6

## Buttons: short, as up to five share a row on a phone.

button-withdraw = Withdraw
button-rematch = Rematch

## Discord's own names for permissions

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-read-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads

## Challenges. $expiry, $deadline and $when read like "in 3 days".

challenge-direct = { $opponent }, { $player } challenges you to a game of Fanorona!
challenge-open = { $player } would like a game of Fanorona. Anyone may accept!
challenge-rematch = { $opponent }, { $player } asks for a rematch!
challenge-details = { $side ->
    [white] { $player } plays White. The challenge expires { $expiry }.
    [black] { $player } plays Black. The challenge expires { $expiry }.
   *[random] Colours are drawn by lot. The challenge expires { $expiry }.
}
challenge-accepted = { $player } accepted the challenge.
challenge-declined = { $player } declined { $challenger }'s challenge.
challenge-withdrawn = { $player } withdrew the challenge.
game-in-thread = The game is in { $thread }.
# Plain text. With two names of 32 characters it must stay within 100.
thread-name = Fanorona: { $white } – { $black }
thread-because-busy = A game is already running in this channel, so yours needs a thread.
thread-because-always = This server plays every game in a thread.
thread-forbidden = { $reason } For that I need { $permissions } here. Ask a moderator to allow it, or try another channel.
thread-needs-bot = { $reason } I cannot open one, as this server has added only my commands.
thread-failed = { $reason } I could not open one. Try again in a moment, or in another channel.
thread-limited = { $reason } Discord limits how many I open. Try again { $when }, or in a free channel.
thread-too-many = { $reason } This server has all the active threads that Discord allows. Ask a moderator to close some old ones.
busy-thread = A game is already running in this thread, and a thread cannot hold another. Start yours in the main channel, or wait for this one to end.
busy-threadless = A game is already running here, and this channel cannot hold a thread for another. Start yours when it has ended.
busy-own = You already have a game here. Finish it, or resign under **More**, before you start another.
permissions-missing = I lack { $permissions } in this channel. You can play, but I may not be able to post reminders or say when time runs out. A moderator can allow it in the channel's settings.
bot-absent = This server has added only my commands. You can play, but I cannot post by myself until someone with **Manage Server** adds me.
invite-link = [Add me to this server](<{ $link }>)

## Refusals: each names the cause and the way on.

channel-not-allowed = On this server, games can start only in { $channels }. Someone with Manage Server can change that with `/server`.
self-challenge = You cannot challenge yourself. For a game on your own, try `/computer`.
bot-challenge = That bot does not play Fanorona. I do: try `/computer`.
challenges-off = That player has turned challenges off. A `/challenge` without an opponent is open to anyone.
too-many-challenges = You have started a lot of games in a short time. Try again { $when }.
too-many-computer-games = You have many games against the computer already. Finish one before you start another; `/games` lists them.
challenge-expired = That challenge has expired. Make a new one with `/challenge`.
challenge-taken = That challenge has already been accepted. Make your own with `/challenge`.
challenge-closed = That challenge was declined or withdrawn. Make a new one with `/challenge`.
not-your-challenge = That challenge is someone else's. Make your own with `/challenge`.
own-challenge = That is your own challenge, so someone else must accept it. **{ $button }** takes it back.
rematch-pending = You have already asked for a rematch. Your opponent has yet to answer.
opponent-gone = Your opponent no longer plays here. Find another with `/challenge`.
position-decided = In that position the game is already over. Each side needs a stone, and the side to move needs a turn.
rated-from-position = A game from a set position cannot be rated. Leave out `rated` or `position`.
parameter-private = Play in one message that only you see
permission-external-apps = Use External Apps
challenge-in-dm = Nobody else can see a challenge here. `/seek` finds you an opponent on any server.
answers-are-private = This server shows my answers to you alone, as you lack **Use External Apps**, so nobody could accept. Challenge your friend in a DM, or play the `/computer` here.
in-fast-game-you = You are in a fast game already. Finish it before you start another; `/games` lists it.
in-fast-game-other = Your opponent is in another fast game. Try again when it has ended.
event-waits-for-player = { $player }, your game in { $name } waits for your other fast game. End that within { $limit }, or you forfeit and sit out until you press **{ $button }**.
event-waits-for-channel = { $name } is paused, as this server no longer allows games here. It goes on once `/server allow-channel` names this channel.
