worm-name = Worm
worm-blurb = Fool the bird, then pop up for a bite.
worm-teach = The bird runs to where you surface. Lure it away, then come up at the apple. Grow to 16.
worm-hint = { $device ->
   *[keyboard] { $arrows } to steer · { $action } surfaces and dives
    [gamepad] Stick or pad to steer · A surfaces and dives
    [touch] Swipe to steer · only the pink parts can be pecked
}
worm-surface = Surface
worm-dive = Dive
worm-caught = The bird got you.
worm-won = Fully grown, and never pecked!
worm-filled = You filled the whole patch!
worm-paving = Stone paving cannot be dug: crossing it brings you to the surface.
worm-grown = Fully grown!

option-endless = Endless
option-endless-value = { switch-value }
option-endless-about = Each win starts a harder round.

## The coach on the first level

worm-coach-key = { $device ->
    [gamepad] {" "}(A)
    [touch] {""}
   *[keyboard] {" "}({ $action })
}
worm-coach-lure = Surface to lure the bird{ worm-coach-key }
worm-coach-dive = It saw you. Dive!{ worm-coach-key }
worm-coach-tunnel = Tunnel to the apple
worm-coach-eat = Surface to eat{ worm-coach-key }
worm-coach-leave = Tunnel far from the bird
worm-coach-steer = Turn away, and find the next apple
