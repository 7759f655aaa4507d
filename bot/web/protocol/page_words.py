"""The page's own words, from the same catalogues as the rest. It fills in what stands in braces."""

from bot.text.i18n import N_
from bot.text.table.seats import GUEST_LINK, HOSTING, HOSTING_LOCKED, LEAVING_ALONE, VOTE_OUT
from bot.text.table.talk import PHRASES, TALK, TEA_FOR, TEA_IS_ON_ME, WHOLE_TABLE
from bot.text.tournament.words import LEAVING_A_ROUND
from bot.web.protocol.activity_words import ACTIVITY_WORDS
from bot.web.protocol.calls_words import CALLS_WORDS
from bot.web.protocol.daily_words import DAILY_WORDS
from bot.web.protocol.learn_words import LEARN_WORDS

_TILES = {
    "R": N_("red {number}"),
    "Y": N_("yellow {number}"),
    "B": N_("blue {number}"),
    "K": N_("black {number}"),
    "wild": N_("okey (wild)"),
    "falseJoker": N_("false joker ({face})"),
    "faceDown": N_("a tile face down"),
    "playable": N_("playable"),
    "slot": N_("row {row}, slot {slot}"),
}
_CONNECTION = {
    "connecting": N_("Connecting…"),
    "lost": N_("The connection is lost. It comes back by itself."),
    "deadLink": N_("This link has been used, or is over ten minutes old."),
    "ended": N_("This session has ended."),
    "noLink": N_("This table needs a link."),
    "newLink": N_("Type `/okey web` in your Discord channel to get a new link."),
    "padLink": N_("Press **Open the pad's page** in Discord for a new link."),
    "ownLink": N_("Each browser needs a link of its own, and so does the home screen. Your seat is kept."),
    "pasteLink": N_("Paste a link here"),
    "followLink": N_("Go"),
    "resume": N_("Back to my table"),
    "usedLink": N_("This link has been used already."),
    "usedLinkWhy": N_("If that was you, open it in the same browser as then. Otherwise ask for a new one."),
    "noSeat": N_("You have no seat at this table any more."),
    "noSeatWhy": N_(
        "The match may have begun or ended, or you left or were put out. If you are still playing, open the link in "
        "the browser where you first used it. Otherwise ask whoever invited you."
    ),
    "guestWaits": N_("You are seated. The game begins when your host presses Start."),
    "guestWelcome": N_("You are invited to a game of Okey."),
    "guestName": N_("Your name"),
    "guestNote": N_(
        "Everyone in the table's Discord channel sees your name, and it stays in the records of this match."
    ),
    "inviteGuest": N_("Invite a guest"),
    "guestLink": GUEST_LINK,
    "copy": N_("Copy"),
    "copied": N_("Copied."),
    "notCopied": N_("It could not be copied. Select the link, and copy it yourself."),
    "guestMark": N_("{name} (guest)"),
    "tooManyTabs": N_("This table is open in too many tabs. Close one, then reload this page."),
}
_TABLE = {
    "indicator": N_("Indicator"),
    "okey": N_("Okey"),
    "stock": N_("Stock"),
    "hand": N_("Hand {number}"),
    "handOf": N_("Hand {number} of {hands}"),
    "rack": N_("Your rack"),
    "leftPile": N_("The pile you take from"),
    "ownPile": N_("Your pile"),
    "pileOf": N_("On the pile of {name}: {tile}."),
    "toTake": N_("To take"),
    "group": N_("Group {number}, of {name}"),
    "centre": N_("The middle of the table"),
    "dealer": N_("dealer"),
    "tilesHeld": N_("Tiles: {count}"),
    "openedWith": N_("Opened with {points}"),
    "pairsCount": N_("Pairs: {count}"),
    "ofPairs": N_("{count} pairs"),
    "needs": N_("Opening needs {points}, or {pairs} pairs"),
    "side": N_("side {side}"),
    "away": N_("away"),
    "left": N_("left"),
    "out": N_("out"),
    "watching": N_("You are watching."),
    "onTurn": N_("{name} is on turn."),
    "paused": N_("Paused until someone is back."),
    "youAreAway": N_("💤 You were away, so the computer holds your seat."),
    "yourTurn": N_("Your turn"),
    "drawOrTake": N_("▶️ **Your turn: draw a tile, or take the discard.**"),
    "drawOnly": N_("▶️ **Your turn: draw a tile.** You cannot use the discard."),
    "drawAfterReturn": N_("▶️ **You put the tile back. Now draw from the stock.**"),
    "offerIsGood": N_("▶️ **Your turn: you can use the discard.** Take it, or draw."),
    "takeOrPass": N_("▶️ **The stock is empty, and the last discard wins for you: take it, or pass.**"),
    "discard": N_("▶️ **Discard a tile.**"),
    "wins": N_("🎉 **Your rack wins: press Declare!**"),
    "playThenDiscard": N_("▶️ **Play what you can, then discard a tile.**"),
    "useTaken": N_("▶️ **Put the taken tile on the table, or return it.**"),
    "canOpen": N_("You can open. Press Arrange to see how."),
    "handOver": N_("The next hand is dealt when everyone is ready, or when the time is up."),
    "handOverAlone": N_("**This hand is over.**"),
    "waitingFor": N_("Waiting for {names}."),
    "matchOver": N_("**The match is over.**"),
    "keepATile": N_("Keep one tile to discard."),
    "noGroups": N_("Put tiles side by side on your rack first. A group lights up when it is valid."),
}
_BUTTONS = {
    "declare": N_("Declare"),
    "show": N_("Show {tile}"),
    "pass": N_("Pass"),
    "return": N_("Put back"),
    "finish": N_("Finish!"),
    "open": N_("Open: {points}"),
    "openPairs": N_("Open: pairs"),
    "arrange": N_("Arrange"),
    "playTurn": N_("Play this turn"),
    "lay": N_("Lay"),
    "playAll": N_("Play all"),
    "back": N_("I'm back"),
    "byMelds": N_("Sort: melds"),
    "byPairs": N_("Sort: pairs"),
    "melds": N_("Melds"),
    "pairs": N_("Pairs"),
    "undo": N_("Undo"),
    "hint": N_("Hint"),
    "helpers": N_("These would help:"),
    "yes": N_("Yes, do it"),
    "no": N_("No, go back"),
    "close": N_("Close"),
    "menu": N_("Menu"),
    "mute": N_("Mute"),
    "piles": N_("Piles"),
    "sheet": N_("Score sheet"),
    "result": N_("Result"),
    "review": N_("Review"),
    "nextHand": N_("Next hand"),
    "leavingAlone": LEAVING_ALONE,
    "language": N_("Language"),
    "setUp": N_("Put this in my server"),
    "inChat": N_("This table in chat"),
    "help": N_("How to play"),
    "vote": N_("Vote to end the match"),
    "leave": N_("Leave"),
    "leaving": N_(
        "A majority can end the match after this hand. If you leave, the computer plays your seat and you rank last."
    ),
    "giveUp": N_("Give up this match, and start the other game?"),
    "tryClassic": N_("Classic Okey"),
    "try101": N_("Okey 101"),
}
_LOBBY = {
    "noTable": N_("There is no table in this channel just now."),
    "openTable": N_("Open a table"),
    "join": N_("Join"),
    "start": N_("Start"),
    "rules": N_("Choose the rules"),
    "computer": N_("Computer player"),
    "addComputer": N_("Add a computer player"),
    "removeComputer": N_("Remove a computer player"),
    "level": N_("Level"),
    "easy": N_("easy"),
    "medium": N_("medium"),
    "hard": N_("hard"),
    "joinSide": N_("Join side {side}"),
    "isRematch": N_("A rematch: it starts when everyone is back."),
    "options": N_("Options…"),
    "host": N_("host"),
    "ready": N_("Ready"),
    "isReady": N_("ready"),
    "whenReady": N_("I deal when everyone is ready, or within a minute."),
    "roundEnds": N_("The round ends at {time}."),
    "sealed": N_("This hand is over here. Its result comes when every table has finished it."),
    "follows": N_("Keep this page open: it follows you to your next table."),
    "leavingRound": LEAVING_A_ROUND,
    "hosting": HOSTING,
    "hostingLocked": HOSTING_LOCKED,
    "lock": N_("Lock"),
    "unlock": N_("Unlock"),
    "invite": N_("Invite"),
    "inviteName": N_("Their name in this server"),
    "invited": N_("Invited. They are mentioned in the channel."),
    "hands": N_("Hands in a match"),
    "pace": N_("Time for a turn"),
    "voteOut": VOTE_OUT,
    "tooFewToVote": N_("It takes at least two other people to vote someone out."),
    "unvote": N_("Take my vote back"),
    "stopWaiting": N_("Stop waiting"),
    "waiting": N_("Waiting…"),
    "cut": N_("Cut"),
    "cutTitle": N_("Cut the tiles"),
    "cutWord": N_("Any word"),
    "cutWhy": N_("It changes the shuffle, so nobody can have chosen the deals."),
    "cutBy": N_("cut: {word}"),
    "commitment": N_("Every deal is already sealed by this commitment: `{hash}`"),
}
_PAST = {
    "lastTile": N_("The last tile"),
    "link": N_("This hand's link: `{hash}`"),
    "fairness": N_("Fairness"),
    "fairnessWhy": N_(
        "The shuffles were fixed before the match, and this code seals them. With it, `okey replay` shows afterwards "
        "that no deal was changed."
    ),
    "thisHand": N_("This hand"),
    "total": N_("Total"),
    "emptySheet": N_("No hand has ended yet."),
    "reviewOf": N_("### Review of hand {number}"),
    "thinking": N_("The coach is looking at this hand…"),
    "costliest": N_("Your costliest choices, judged only on what you could see:"),
    "noLessons": N_("The coach found no costly choice in your play."),
    "distances": N_("How many tiles each player was from finishing, turn by turn:"),
    "stepThrough": N_("Step through"),
    "previous": N_("Previous"),
    "next": N_("Next"),
    "overview": N_("Overview"),
    "pilesNote": N_("The two piles that you may look through, newest last."),
}
_SETTINGS = {
    "settings": N_("Settings"),
    "speed": N_("Speed"),
    "speedNote": N_("When you are the only person at the table, the computers play at this speed."),
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "keepSorted": N_("Keep my rack sorted"),
    "doubleTap": N_("Discard by double tap"),
    "tileSize": N_("Tile size"),
    "small": N_("Small"),
    "large": N_("Large"),
    "sound": N_("Sound"),
    "on": N_("On"),
    "off": N_("Off"),
}
_TALK = {
    "talk": TALK,
    "teaFor": TEA_FOR,
    "wholeTable": WHOLE_TABLE,
    "muteSomeone": N_("Mute someone…"),
    "say tea": TEA_IS_ON_ME,
    **{f"say {phrase}": text for phrase, text in PHRASES.items()},
}
_TEACHING = {
    "gotIt": N_("Got it"),
    "teachGoal": N_("Get all your tiles into runs (4 5 6 of one colour) or sets (7 7 7 of different colours)."),
    "teachGoal101": N_("Build runs and sets worth {points} to open. Then get rid of your tiles."),
    "teachArrange": N_("Drag tiles about at any time. A group lights up when it is valid."),
    "teachDraw": N_("Drag a tile from the stock to your rack."),
    "teachDiscard": N_("Now drag a tile that you do not need to your pile."),
    "teachOkey": N_("The okey, with its star, is wild: it stands for any tile."),
    "teachGroups": N_("Drag a whole group by the handle under it. Or tap a tile, then tap where it should go."),
    "teachTable": N_("After opening, drop tiles on any group on the table. A tile with a green corner fits one."),
    "helpTurn": N_("On your turn, draw from the stock or take the tile at your left. Then put one on your pile."),
    "helpWild": N_("The okey is the tile after the indicator, and is wild. A clover counts as the okey's own number."),
    "helpWin": N_("When 14 tiles are in groups or in seven pairs, put the 15th in the middle of the table to win."),
    "helpScore": N_("The number by a name is their score. A win takes points from the others, and the highest wins."),
    "helpScoreBanko": N_(
        "The lowest total wins. When someone wins a hand, the others score the numbers on their ungrouped tiles, "
        "times 2 to 5 by the indicator's colour."
    ),
    "rackCost": N_("Costs {points}"),
    "helpOpen": N_("Open with enough points in groups, or enough pairs. A tile that you take must be used at once."),
    "helpScore101": N_(
        "Tiles left on your rack count against you, and the lowest score wins. Discarding a playable tile or the okey "
        "costs 101."
    ),
    "keys": N_(
        "Keys: arrows choose a tile, and move it after Enter. G picks up its group, and U undoes. D draws, T takes, "
        "X discards."
    ),
}

PAGE_WORDS = (
    _TILES
    | _CONNECTION
    | _TABLE
    | _BUTTONS
    | _LOBBY
    | _PAST
    | _SETTINGS
    | _TALK
    | _TEACHING
    | CALLS_WORDS
    | DAILY_WORDS
    | LEARN_WORDS
    | ACTIVITY_WORDS
)
