dino-name = Dino
dino-blurb = Hatch a line of babies and lead them home.
dino-teach = Each apple hatches a baby. Take as many as you dare, then walk to the cottage.
dino-hint = { $device ->
   *[keyboard] { $arrows } or a click to step · { $undo } undoes · Y redoes · { $action } for a hint
    [gamepad] Stick or pad to step · X undoes · RB redoes · A for a hint
    [touch] Swipe, or tap the next tile
}
dino-won = The dinosaur got home safely!
dino-swept-away = The stream swept you all away.
dino-hint-button = Hint
dino-level = { $stage }. { $name }
dino-moves = Moves { $moves }
dino-par = Moves { $moves } · par { $par }
dino-stars = { $stars ->
    [1] Eat every apple for a second star.
    [2] { $rules ->
       *[default] Get home in par for a third star.
        [changed] The third star needs “Turning back: Ignored” in Options.
    }
   *[3] Every apple, in par!
}
dino-thinking = Thinking…
dino-go = Hint: go { $way }
dino-go-back = Hint: undo { $undos ->
    [one] 1 move
   *[other] { $undos } moves
}
dino-no-hint = No hint could be found.

## For screen readers

dino-surroundings = Row { $row }, column { $column }: { $here }. Up: { $up }. Right: { $right }. Down: { $down }. Left: { $left }.
dino-read-hint = Press { $key }, or pause, to hear the whole board.
dino-no-reversal = You cannot turn back.
dino-board = Rows: { $rows }. Columns: { $columns }.
dino-row = Row { $row }: { $cells }.
dino-cell-head = you
dino-cell-baby = baby
dino-cell-tail = last baby
dino-cell-apple = apple
dino-cell-floor = grass
dino-cell-wall = wall
dino-cell-edge = edge
dino-cell-home = home
dino-cell-plate = plate
dino-cell-gate = closed gate
dino-cell-open-gate = open gate
dino-cell-water = water
dino-cell-whirl = whirl

## Redo and refused steps

dino-redo = Redo
dino-blocked = Something is in the way.
