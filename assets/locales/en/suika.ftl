suika-name = Suika
suika-blurb = Merge fruit all the way up to a watermelon.
suika-teach = Two of a kind become a bigger fruit. { $versus ->
   *[false] Keep the pile below the line.
    [true] { $attack ->
       *[false] The higher score wins.
        [true] Big merges send fruit to your rival. The last jar standing wins.
    }
}
suika-match-hint = { $device ->
    [touch] Drag over your jar, and let go to drop
   *[other] Left and right aim · down drops{ $hold ->
       *[false] {""}
        [true] {" "}· up keeps
    }
}
suika-jar-full = Jar full!
suika-both-ended = Both jars are full.
suika-last-jar = The other jar overflowed first.
suika-hint = { $device ->
   *[keyboard] { $sideways } or the mouse to aim · { $action } or a click drops
    [gamepad] Stick or pad to aim · A drops
    [touch] Drag to aim, and let go to drop
}{ $hold ->
   *[false] {""}
    [true] {" "}· { suika-hold-hint }
}
suika-next = Next
suika-overflowed = The jar overflowed.
suika-kept = Keep
suika-time-up = Three minutes are up.
suika-hold-hint = { $device ->
   *[keyboard] { $undo } keeps
    [gamepad] X keeps
    [touch] Keep saves a fruit for later
}

option-hold = Keep one
option-hold-value = { switch-value }
option-hold-about = A slot keeps one fruit for later.

option-timed = Time attack
option-timed-value = { switch-value }
option-timed-about = Score all you can in three minutes.

option-jar = Jar
option-jar-value = { $value ->
   *[normal] Normal
    [small] Small
    [large] Large
}
option-jar-about = A small jar makes a short, tight game, and a large one a long one.

option-attack = Attack
option-attack-value = { switch-value }
option-attack-about = Big merges and chains send fruit to the rival’s jar.

option-variants = Twists
option-variants-value = None
option-variants-about = Three ways to change how the pile behaves. Mix them as you like.
variants-bowl = Bowl
variants-bowl-about = A round bottom rolls everything to the middle.
variants-hump = Hump
variants-hump-about = A hump splits the pile in two.
variants-quakes = Quakes
variants-quakes-about = Every eighth drop shakes the jar.
suika-quake-in = Quake in { $drops }

suika-chain = Chain of { $length }!
suika-first = First { $fruit }!
suika-cherry = Cherry
suika-strawberry = Strawberry
suika-grape = Grape
suika-tangerine = Tangerine
suika-persimmon = Persimmon
suika-apple = Apple
suika-pear = Pear
suika-peach = Peach
suika-pineapple = Pineapple
suika-melon = Melon
suika-watermelon = Watermelon
