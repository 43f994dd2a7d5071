title = Orchard Arcade
language-name = English

## Screens

screen-menu = Menu
screen-options = Options
screen-scores = Best scores
screen-saved = Saved games
screen-confirm = Question
screen-settings = Settings
screen-keys = Keys
screen-game = Playing
screen-pause = Paused
screen-result = Result
screen-share = Share
screen-replay = Replay
screen-map = Levels
screen-demo = Bot
screen-loading = Loading

## Buttons

back = Back
play = Play
continue = Continue
new-game = New game
resume = Resume
restart = Restart
play-again = Play again
watch = Replay
reset = Reset
quit = Quit
delete = Delete
keep-game = Keep it
keep-playing = Keep playing
card-saved = Saved
card-options = Options
card-daily = { $days ->
    [0] Daily
    [1] Daily
   *[other] { $days } days
}
on = on
off = off
step-down = { $name }: previous
step-up = { $name }: next

## Hints

usual-arrows = Arrows, WASD
usual-sideways = Arrows, A D
menu-hint = { $device ->
   *[keyboard] { $arrows } or the mouse to choose · Enter to play
    [gamepad] Stick or pad to choose · A to play
    [touch] Tap a card to play
}
options-hint = { $device ->
   *[keyboard] On a picture, Enter for the next value · { $undo } for the one before
    [gamepad] On a picture, A for the next value · X for the one before
}
pause-hint = { $device ->
    [gamepad] Start pauses · Select restarts
   *[keyboard] Esc pauses · { $restart } restarts
}

## Scores

score-is = Score { $score }
goal-is = Goal { $score }
best-is = Best { $score }
card-continue = Continue · { $score }
new-best = New best!
you-won = You win!
game-over = Game over
time-up = Time’s up!
scores-of = { $game }: best scores
default-options = Standard options
score-to-beat = To beat: { $score }
score-beaten = You beat { $score }!
no-scores = No scores yet.
watch-best = Number { $place }, score { $score }: watch the replay

## The daily challenge

daily = Daily challenge
daily-short = Daily
daily-streak = { $days ->
    [one] 1-day streak
   *[other] { $days } days in a row
}
daily-waiting = { $days ->
    [0] The daily challenge is the same game for everyone.
   *[other] { daily-streak }. Play today to keep it going.
}
daily-played = Today’s best: { $score } · { daily-streak }
daily-played-earlier = Best of { $date }: { $score }
daily-result = { title } · { $game } · daily { $date }: { $score } ({ daily-streak })

## Sharing and replays

copy-challenge = Copy a challenge link
copy-replay = Copy a replay link
copy-daily = Copy today’s result
share-challenge = Share a challenge link
share-replay = Share a replay link
share-daily = Share today’s result
save-replay = Save the replay
copied = Copied
not-copied = The clipboard is not available.
copied-to-file = The clipboard is not available, so the text is saved as { $path }
file-saved = Saved as { $path }
file-not-saved = The file could not be saved.
file-dialog-closed = Nothing was saved: no place was chosen.
timeline = Timeline
seek-back = Back five seconds
seek-on = Forward five seconds
slower = Slower
faster = Faster

## Settings

language = Language
effects-volume = Effects
music-volume = Music
game-speed = Game speed
mute = Mute
reduced-motion = Reduced motion
high-contrast = High contrast
touch-pad = On-screen pad
vibration = Vibration
fullscreen = Fullscreen
export = Export
export-data = Export saved data
import = Import
import-data = Import saved data
imported = Merged with your data. Scores in the file: { $scores }. Saved games: { $games }.
import-damaged = That export is cut off or damaged, so nothing was imported.
import-newer = That export is from a newer version of the game, so nothing was imported.
sound-on = Sound on
sound-off = Sound off

## Keys

press-a-key = Press a key
keys-swapped = “{ $first }” and “{ $second }” have swapped keys.
key-up = Up
key-left = Left
key-down = Down
key-right = Right
key-up-2 = Up 2
key-left-2 = Left 2
key-down-2 = Down 2
key-right-2 = Right 2
key-action = Action
key-undo = Undo
key-pause = Pause
key-restart = Restart
key-mute = Mute
key-fullscreen = Fullscreen
key-read-board = Read board
key-numpad = Num { $key }
key-cap = { $code ->
    [ArrowUp] Up
    [ArrowLeft] Left
    [ArrowDown] Down
    [ArrowRight] Right
    [ShiftLeft] L Shift
    [ShiftRight] R Shift
   *[other] { $code }
}

## Trouble

storage-refused = Storage is full or blocked. You can still play, and everything is saved if it clears before you quit.
storage-newer = Some saved data is from a newer version. It is left as it is, and nothing will be saved over it.
storage-recovered = Storage works again, and your progress is saved.
storage-replays-refused = Storage is nearly full. Your scores and games are saved, but some replays may not be kept.
storage-set-aside = { $name } was damaged, and is now kept as { $new }. Saving goes on.
game-too-long = This game has reached the limit of 46 hours, and cannot go on.
replay-unplayable = That replay has rules that this version cannot play.
file-unreadable = That file cannot be opened.
link-mode = There is no game called “{ $name }”. The games are { $choices }.
link-value = In that link, { $name } cannot be “{ $value }”. It takes { $choices }.
link-number = In that link, { $name } must be a whole number, not “{ $value }”.
link-unplayable = This version cannot play that link.
replay-not-one = That is not an Orchard Arcade replay.
replay-newer = That replay is from a newer version of the game.
replay-cut-off = That replay is cut off.
replay-altered = That replay has been altered or damaged.
replay-wrong-ending = That replay does not end the way it says, so it is not shown.
replay-missing = The replay of that game was not kept.

## Levels and bots

next-level = Next level
chapter = Chapter
level-label = Level { $stage }, { $name }: { $stars } of 3 stars
level-locked = Level { $stage }: locked
stars-earned = { $stars } of 3 stars
next-star = Next star at { $score }
star-scores = Stars at { $scores }
star-scores-unavailable = Stars need the standard options
stars-total = { $stars } of { $total } stars
finish-earlier = Finish an earlier level to open this one.
watch-bot = Watch the bot
demo-hint = { $device ->
   *[keyboard] The bot is playing · Esc for the menu
    [gamepad] The bot is playing · B for the menu
    [touch] The bot is playing
}
screen-levels = Levels
level-number = Level { $stage }
level-author = by { $author }
round-number = Round { $round }
turn-back = Previous page
turn-on = Next page
pager-position = Page { $page } of { $pages }
switch-value = { $value ->
   *[false] Off
    [true] On
}

## Files

open-file = Open a level file
drop-file = No file was chosen. You can also drop one on this window.
replay-too-large = That is too large to open.
level-flaw = That file cannot be played. Line { $line }, column { $column }: { $cause }
flaw-no-drawing = There is no level here.
flaw-file-too-large = A level file may be 8 MiB at most.
flaw-too-many-levels = A file may hold 10,000 levels at most.
flaw-name-too-long = A name may have 80 characters at most.

## Saved games

no-saved-games = No unfinished games. Any game that you leave is kept here.
saved-games-full = { $limit } games are kept at most. Delete one to start your new game.
origin-daily = Daily { $date }
origin-challenge = Beat { $score }
origin-link = From a link
level-from-file = Level file
ask-restart = Restart?
ask-restart-about = Restarting deletes this game.
ask-delete = Delete?
ask-delete-about = A deleted game cannot be brought back.
ask-continue = Continue?
ask-continue-about = You have not finished this game. If you start a new one, it stays in Saved games.
options-wait = Your new options apply when you restart or start a new game.
played-elsewhere = This game was played further in another window. Here it is as you left it there.
not-deleted = That game was played further in another window, so it was not deleted.

## Twists and albums

screen-twists = Twists
screen-album = Album
album-about = Every game that you finish adds to these counts.
album-count = { $count ->
    [0] Not yet
   *[other] × { $count }
}
surprise-me = Surprise me

## Legends, choices and daily challenges

screen-legend = Legend
screen-choice = Choice
choice-held = You have: { $names }
quick-game = Quick game
card-quick = Quick
go-on = Retry this level
level-cleared = Cleared
level-label-hinted = { level-label }, with hints
stars-hinted = { $stars }, with hints
stars-unaided = { $stars }
daily-solved = Solved today · { daily-streak }
bot-failed = The bot has stopped: { $detail }
card-daily-label = { $done ->
    [true] { daily }, done today. { card-daily }
   *[false] { $days ->
        [0] { daily }
       *[other] { daily }. { card-daily }
    }
}
daily-unscored = Score a point to complete the daily challenge.
