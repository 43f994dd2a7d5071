## The library

screen-library = My levels
new-level = New level
new-set = New set
copy-built-in = Built-in
open-file-short = Open file
edit = Edit
edit-copy = Edit a copy
rename = Rename
delete-set = Delete set
library-empty = Draw a new level, or start from a built-in one. Files that you open and levels that you receive are kept here too.
set-empty = This set has no levels yet.
set-name = Name of the set
set-default = Drafts
set-received = Received
set-size = { $count ->
    [one] 1 level
   *[other] { $count } levels
}
set-full = A set holds { $limit } levels at most.
no-other-set = There is no other set to move it to. Make one with “New set” in My levels.
level-untitled = Untitled
level-draft = Unfinished
level-unfinished = Level { $stage } is unfinished. Fix it in the editor first.
export-empty = The set has no finished level to export.
export-omitted = Unfinished levels left out of the file: { $count }.
level-cropped = That removed some tiles. Undo, in the editor, brings them back.
file-not-listed = That file is too large to keep in My levels. You can still play it now.
ask-delete-set = Delete the set?
ask-delete-set-about = Its levels cannot be brought back.
ask-delete-level = Delete the level?
ask-delete-level-about = A deleted level cannot be brought back.

## The editor

screen-editor = Editor
screen-details = Details
screen-text = Typing
back-to-editor = Back to editor
tool-erase = Erase
tool-erase-about = Erase: drag over tiles to remove them. Pick a tile to draw again.
tool-fill = Fill
tool-fill-about = Fill: press an area to fill it with the chosen tile.
tool-mirror = Mirror
tool-mirror-about = { $axes ->
   *[0] Mirror is off. It repeats what you draw on the opposite side.
    [1] Mirror: what you draw is repeated left and right.
    [2] Mirror: what you draw is repeated top and bottom.
    [3] Mirror: what you draw is repeated in all four quarters.
}
tool-zoom = Zoom
tool-zoom-about = Zoom: larger cells. Use Move to reach the rest of the board.
tool-pan = Move
tool-pan-about = Move: drag the zoomed board. Pick a tile to draw again.
tool-undo = Undo
tool-redo = Redo
tool-solution = Solution
palette-more = More
editor-hint = { $device ->
    [gamepad] A draws · LB RB pick a tile · X undoes · RT redoes · Select for tools · Start plays
   *[keyboard] Drag, or { $action }, draws · right click or Delete erases · Q E pick a tile · { $restart } for tools · { $pause } plays
}
playtest-hint = { $device ->
    [gamepad] Start returns to the editor
   *[keyboard] Esc returns to the editor
}
editor-cell = Board, row { $row }, column { $column }: { $contents }
editor-empty-cell = empty
level-name = Name
level-author-name = Author
level-width = Width
level-height = Height
level-pace = Bird speed
level-set = In set
level-position = Order in set
flip-horizontally = Flip left and right
flip-vertically = Flip top and bottom
delete-level = Delete this level

## Problems. Each fits on one line of a phone.

editor-ready = Ready to play
editor-par = Solvable · par { $par }
editor-solving = The solver is still searching…
editor-unsolvable = No solution eats every apple and gets home.
editor-solver-limit = Too open to solve. Try fewer apples.
editor-flaw-start = The level needs a start.
editor-flaw-home = The level needs a home.
editor-flaw-portal = The marked portal needs a partner.
editor-flaw-too-many = Too many apples or birds: remove the marked ones.
editor-gate = The marked gate has no plate to open it.
editor-sealed-start = There is no way out of the start.
editor-sealed-apple = The marked apple cannot be reached.
editor-sealed-home = Home cannot be reached.
editor-sealed-bird = The marked bird is walled in.
editor-nothing-to-break = Add a brick that the ball can break.
editor-loose-bonus = The marked bonus has no brick to drop from.
editor-fix-first = This level is unfinished. The reason is shown below the board.
editor-no-solution = There is no solution to show yet.

## Links

ask-share = Share it?
ask-share-about = The level may be impossible to win, or not play as you intend.
keep-editing = Keep editing
share-anyway = Share anyway
copy-level = Copy the level’s link
share-level = Share the level’s link
copy-level-code = Copy the level’s code
copy-challenge-code = Copy a challenge code
copy-replay-code = Copy a replay code
code-about = A friend opens a code with Paste, in any game’s options.
screen-qr-code = QR code
qr-code-too-long = That link is too long for a QR code.
screen-picture = Picture
save-picture = Save a picture
share-picture = Share a picture
play-this = Play this yourself
paste = Paste
paste-prompt = A code, a link or a seed
paste-unrecognized = That is not a code, a link or a seed.
level-link-newer = That level is from a newer version of the game.
level-link-cut-off = That level’s link is cut off.
level-link-altered = That level’s link has been altered or damaged.
