## Players

player-name = { $style ->
   *[purple] Purple
    [orange] Orange
    [blue] Blue
    [pink] Pink
    [yellow] Yellow
    [grey] Grey
}
player-bot-name = { player-name } bot
source-arrows = Arrows
source-wasd = WASD
source-ijkl = IJKL
source-numpad = Num 8456
source-gamepad = Gamepad
source-screen = Touch
source-left = Left half
source-right = Right half
source-top-left = Top left
source-top-right = Top right
source-bottom-left = Bottom left
source-bottom-right = Bottom right

option-players = Players
option-players-value = { $value ->
    [bot] Vs bot
   *[other] { $value }
}
option-players-about = How many people play.
option-bots = Bots
option-bots-value = { $value }
option-bots-about = How many bots join the match.
option-skill = Bot skill
option-skill-value = { $value ->
    [easy] Easy
   *[normal] Normal
    [hard] Hard
}
option-skill-about = How well the bots play.

## The lobby

screen-lobby = Match
lobby-about = Play a match against friends or bots, with these options.
lobby-hint = { $device ->
    [touch] Tap Join for each player. Tap your tile to change colour.
   *[other] To join, press your own keys (WASD, arrows, IJKL, Num 8456) or A on a gamepad. Then left and right change your colour.
}
lobby-full-hint = { $device ->
    [touch] Tap your tile to change colour.
   *[other] Left and right change your colour.
}
lobby-replace-bot = Join instead
lobby-join = Join
lobby-empty = Empty
lobby-clear = Remove all players
lobby-level = Level
lobby-no-level = None
lobby-start = Start

## A match

match-you-are = You are { $name }
match-touch-area = { $name } swipes here
match-rejoin = { $name } has no gamepad. Press a button on one to rejoin, or resume and press free keys.
match-won = { $name } wins!
match-drawn = A draw
match-rematch = Rematch
match-tally = Matches won: { $tally }

## Races

screen-race = Race
race-about = A ghost plays the same game beside you, and cannot touch yours.
race-about-no-best = { race-about } Once you have a best score, you can race it too.
race-best = Your best
race-bot = The bot
race-friend = A friend’s replay link
race-loading = Catching up…
race-ahead = You lead by { $lead }
race-level = Tied
race-behind = Ghost leads by { $lead }
race-behind-bot = Bot leads by { $lead }
race-won = You beat the { race-rival }, { $score } to { $other }.
race-tied = You tied with the { race-rival }, at { $score }.
race-lost = The { race-rival } wins, { $other } to { $score }.
race-rival = { $rival ->
   *[ghost] ghost
    [bot] bot
}
race-send = Send back
