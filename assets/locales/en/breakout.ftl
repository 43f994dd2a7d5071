breakout-name = Breakout
breakout-blurb = Bat a berry through walls of crates.
breakout-teach = Break every brick. The nearer the paddle’s end, the wider the ball flies.
breakout-hint = { $device ->
   *[keyboard] { $sideways } or the mouse to move · { $action } or a click launches
    [gamepad] Stick or pad to move · A launches
    [touch] Drag anywhere to move · tap to launch
}
breakout-cleared = Cleared!
breakout-won = You cleared the last level!
breakout-lost = The last berry got away.

option-practice = Practice
option-practice-about = In practice the floor bounces the ball back.
option-practice-value = { switch-value }

bonus-gold-shower = Gold shower
bonus-longer = Longer
bonus-shorter = Shorter
bonus-sticky = Sticky
bonus-shooter = Pea shooter
bonus-frozen = Frozen
bonus-ghost = Keep moving
bonus-extra-ball = Extra ball
bonus-energy = Energy ball
bonus-explosive = Blast ball
bonus-weak = Weak ball
bonus-chaos = Wild bounces
bonus-fast = Fast
bonus-slow = Slow
bonus-life = Extra life
bonus-floor = Safe floor
bonus-darkness = Darkness
bonus-good-magnet = Lucky magnet
bonus-bad-magnet = Unlucky magnet
bonus-joker = Joker
bonus-reset = Back to normal
bonus-more-time = More time

flaw-heading = “Level:”, “Bricks:” or “Bonus:” is missing.
flaw-too-few-rows = Bricks and bonuses take 18 rows each.
flaw-short-row = A row takes 14 characters.
