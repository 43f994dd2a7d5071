snake-name = Snake
snake-blurb = Eat, grow, and never bite your own tail.
snake-won = You filled the whole lawn!

option-size = Lawn
option-size-value = { $value } × { $value }
option-size-about = The number of cells inside the hedge.

snake-teach = { $versus ->
   *[false] Eat apples to grow, and don’t crash.
    [true] Be the last snake alive to take a round. Three rounds win.
}
snake-hint = { $device ->
   *[keyboard] { $arrows } or a click to steer
    [gamepad] Stick or pad to steer
    [touch] Swipe to steer
}
snake-match-hint = { $device ->
    [touch] Swipe in your part of the screen
   *[other] Directions steer
}
snake-hedge = The hedge closes in!
snake-out = { $name } is out
snake-round-won = { $name } takes the round
snake-match-won = First to three rounds.
snake-last-round = That was the last round.

option-speed = Speed
option-speed-value = { $value ->
   *[normal] Normal
    [slow] Slow
    [fast] Fast
}
option-speed-about = How fast the snake sets off. It speeds up as it eats.

option-foods = Apples
option-foods-value = { $value }
option-foods-about = How many apples are out at once.

option-wrap = Wrap
option-wrap-value = { switch-value }
option-wrap-about = No hedge: each edge leads to the opposite one.

option-rocks = Rocks
option-rocks-value = { $value }
option-rocks-about = Rocks lie about at random. A small lawn gets fewer.

option-portals = Portals
option-portals-value = { $value }
option-portals-about = Pairs of burrows: go into one, and come out of its twin.

option-moving = Runaways
option-moving-value = { switch-value }
option-moving-about = The apples wander about.

## Twists

option-twists = Twists
option-twists-value = None
option-twists-about = Twelve rules that change the game. Mix as many as you like.
snake-dizzy = Dizzy!
twists-stones = Stones
twists-stones-about = A rock falls beside each new apple.
twists-swap = Swap
twists-swap-about = Eating swaps your head and tail.
twists-keys = Keys
twists-keys-about = Fetch the key to unlock the apple.
twists-crates = Crates
twists-crates-about = Push the crate until it cracks: against something, or after four cells.
twists-toadstools = Toadstools
twists-toadstools-about = A toadstool reverses your steering for a moment.
twists-lantern = Lantern
twists-lantern-about = Your light shrinks until the next apple.
twists-puffballs = Puffballs
twists-puffballs-about = Pass close to a puffball, and it bursts into thorns.
twists-shed = Shedding
twists-shed-about = After each apple you leave stiff skin behind.
twists-vanes = Arrows
twists-vanes-about = Arrow tiles turn you, and rotate with each apple.
twists-ice = Ice
twists-ice-about = You cannot turn on ice.
twists-hedgehogs = Hedgehogs
twists-hedgehogs-about = Hedgehogs circle the apples. Don’t touch them.
twists-gentle = Gentle
twists-gentle-about = A bump only stops you, until you have no way out.
