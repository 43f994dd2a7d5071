start-cue = { $device ->
   *[other] Press a direction to start
    [touch] Swipe to start
}

end-edge = You ran off the edge.
end-wall = Bonk! Something was in the way.
end-body = You ran into your own tail.

option-reverse = Turning back
option-reverse-value = { $value ->
   *[ignore] Ignored
    [allow] Allowed
    [tail] Onto tail
    [flip] Flips
}
option-reverse-about = { $value ->
   *[ignore] A turn straight back does nothing.
    [allow] A turn straight back counts, and usually hurts.
    [tail] A turn straight back counts only if the tail is there.
    [flip] A turn straight back makes head and tail change ends.
}

flaw-tile = That is not a tile of this game.
flaw-unmarked-note = That line is not a row of tiles. A note starts with “# ” or “//”.
flaw-space = A space is not a tile. Draw each floor cell as “.”.
flaw-ragged-row = The rows are not all the same width.
flaw-start = A level has exactly one start, “S”.
flaw-home = A level has exactly one home, “H”.
flaw-too-large = The level is too large.
flaw-too-many = There are too many apples or birds.
flaw-number = That number is out of range or out of place.
flaw-portal = A portal needs exactly one partner.

## The editor's tiles

tile-wall = Wall
tile-wall-about = nothing can pass it.
tile-start = Start
tile-start-about = where the player begins.
tile-apple = Apple
tile-apple-about = eating it makes you one longer.
tile-home = Home
tile-home-about = reaching it ends the level.
tile-bird = Bird
tile-bird-about = it chases the worm whenever it surfaces.
tile-plate = Plate
tile-plate-about = every gate is open while someone stands on one.
tile-gate = Gate
tile-gate-about = a wall, unless someone stands on a plate.
tile-water = Water
tile-water-about = it sweeps the line away if nobody is on dry land.
tile-whirl = Whirl
tile-whirl-about = it makes head and tail change ends.
tile-paving = Paving
tile-paving-about = crossing it brings the worm to the surface.
tile-portal-1 = Portal 1
tile-portal-1-about = one of a pair. The snake enters one and leaves by the other.
tile-portal-2 = Portal 2
tile-portal-2-about = { tile-portal-1-about }
tile-portal-3 = Portal 3
tile-portal-3-about = { tile-portal-1-about }
