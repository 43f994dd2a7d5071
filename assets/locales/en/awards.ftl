award-arcade-sampler = Sampler
award-arcade-sampler-about = Finish a game of each of the five kinds.
award-arcade-daily = Fresh today
award-arcade-daily-about = Complete a daily challenge.
award-arcade-streak = Warming up
award-arcade-streak-about = Complete a daily challenge on three days in a row.
award-arcade-week = On fire
award-arcade-week-about = Complete a daily challenge on seven days in a row.
award-arcade-full-day = Full day
award-arcade-full-day-about = Complete all five daily challenges in one day.
award-arcade-match = Champion
award-arcade-match-about = Win a match in Snake or Suika.
award-arcade-race = Ghost chaser
award-arcade-race-about = Outscore the ghost of your best game, or of a friend’s.
award-arcade-custom = Home-grown
award-arcade-custom-about = Finish a level from My levels, a file or a link.
award-arcade-stars = Stargazer
award-arcade-stars-about = Collect 100 stars across all games.
award-snake-snack = Snack time
award-snake-snack-about = Grow to a length of 15.
award-snake-long = Garden hose
award-snake-long-about = Grow to a length of 50.
award-snake-giant = Giant
award-snake-giant-about = Grow to a length of 100.
award-snake-full = Full house
award-snake-full-about = Fill a whole lawn. The smallest has 36 cells.
award-snake-twisted = Twisted
award-snake-twisted-about = Score with six different twists.
award-snake-cocktail = Fruit salad
award-snake-cocktail-about = Score with three twists at once.
award-snake-maze = Amazing
award-snake-maze-about = Earn three stars in a maze.
award-snake-express = Express
award-snake-express-about = Grow to 25 with the speed set to fast.
award-snake-ouroboros = Tail biter
award-snake-ouroboros-about = Run into yourself at a length of 30 or more.
award-dino-home = Home again
award-dino-home-about = Solve a puzzle.
award-dino-par = On par
award-dino-par-about = Solve a puzzle with three stars.
award-dino-chapter = Trailblazer
award-dino-chapter-about = Solve 15 puzzles.
award-dino-all = Journey’s end
award-dino-all-about = Solve all 60 puzzles.
award-dino-family = Big family
award-dino-family-about = Bring eight babies home at once.
award-dino-unaided = Think first
award-dino-unaided-about = Earn three stars in 20 moves or more, with no hint or undo.
award-dino-rewind = Time traveller
award-dino-rewind-about = Get home after undoing 20 moves.
award-dino-sunday = Sunday best
award-dino-sunday-about = Solve a Sunday’s daily puzzle, the hardest of the week.
award-dino-splash = Bath time
award-dino-splash-about = Let the stream sweep everyone away.
award-worm-bite = First bites
award-worm-bite-about = Grow to a length of 8.
award-worm-grown = Fully grown
award-worm-grown-about = Grow to a length of 16.
award-worm-lure = Trickster
award-worm-lure-about = Lure the birds ten times by surfacing away from food.
award-worm-close = Close shave
award-worm-close-about = Win after a bird came within one cell of a bare segment.
award-worm-stars = Gardener
award-worm-stars-about = Collect 18 stars in the levels.
award-worm-marathon = Marathon
award-worm-marathon-about = Reach the third round of an endless game.
award-worm-quick = Fast food
award-worm-quick-about = Win in under a minute.
award-worm-sunbather = Sunbather
award-worm-sunbather-about = Stay on the surface for 40 moves in a row.
award-worm-early-bird = Early bird
award-worm-early-bird-about = Get pecked before your first apple.
award-suika-peach = Peachy
award-suika-peach-about = Make a peach.
award-suika-pineapple = Tropical
award-suika-pineapple-about = Make a pineapple.
award-suika-melon = Melon patch
award-suika-melon-about = Make a melon.
award-suika-watermelon = The big one
award-suika-watermelon-about = Make a watermelon.
award-suika-chain = Domino
award-suika-chain-about = Set off a chain of five merges.
award-suika-jam = Jam maker
award-suika-jam-about = Score 2,500 points.
award-suika-variants = Jar hopper
award-suika-variants-about = Score with each of the three variants.
award-suika-rush = Rush hour
award-suika-rush-about = Score 700 points in a timed game.
award-suika-double = Vanishing act
award-suika-double-about = Merge two watermelons.
award-breakout-first = Breakthrough
award-breakout-first-about = Clear a level.
award-breakout-ten = Ten down
award-breakout-ten-about = Clear ten different levels, outside runs and practice.
award-breakout-all = Clean sweep
award-breakout-all-about = Clear all thirty levels, outside runs and practice.
award-breakout-flawless = Flawless
award-breakout-flawless-about = Clear five levels before you lose a life, without Practice.
award-breakout-juggler = Circus
award-breakout-juggler-about = Have six balls in play at once.
award-breakout-run = Home run
award-breakout-run-about = Win a run, without Practice. Turn on Run in the options.
award-breakout-combo = Snowball
award-breakout-combo-about = Reach a combo of 200 in a run.
award-breakout-stack = Specialist
award-breakout-stack-about = Take one perk three times in a run.
award-breakout-shopper = Shopper
award-breakout-shopper-about = Catch 30 bonuses in one game.
cosmetic-coral = Coral snake
cosmetic-melon = Melon snake
cosmetic-starry = Starry snake
cosmetic-straw-hat = Straw hat
cosmetic-party-hat = Party hat
cosmetic-crown = Crown
cosmetic-gummy = Gummy worm
cosmetic-glow = Glow-worm
cosmetic-honey-jar = Honey jar
cosmetic-berry-jar = Berry jar
cosmetic-carrot-paddle = Carrot paddle
cosmetic-candy-paddle = Candy paddle
cosmetic-status = { $state ->
    [locked] Locked
    [worn] In use
   *[free] Unlocked
}
cosmetic-about = { $state ->
    [locked] To unlock: { $task }
    [worn] In use in { $game }. Press it to take it off.
   *[free] Press it to use it in { $game }. It changes only the look.
}
statistic-games = Games finished
statistic-wins = Wins
statistic-seconds = Time played
statistic-best = Best score
statistic-dailies = Daily challenges
statistic-stars = Stars
statistic-apples = Apples eaten
statistic-moves = Moves
statistic-hints = Hints
statistic-undos = Moves undone
statistic-babies = Babies brought home
statistic-lures = Birds lured
statistic-drops = Fruit dropped
statistic-merges = Merges
statistic-chain = Longest chain
statistic-levels = Levels cleared
statistic-combo = Highest combo
statistic-bricks = Bricks broken
statistic-bonuses = Bonuses caught
fact-apples = { $value ->
    [one] 1 apple
   *[other] { $value } apples
}
fact-moves = { $value ->
    [one] 1 move
   *[other] { $value } moves
}
fact-hints = { $value ->
    [one] 1 hint
   *[other] { $value } hints
}
fact-undos = { $value ->
    [one] 1 undo
   *[other] { $value } undos
}
fact-babies = { $value ->
    [one] 1 baby
   *[other] { $value } babies
}
fact-lures = { $value ->
    [one] 1 lure
   *[other] { $value } lures
}
fact-drops = { $value ->
    [one] 1 drop
   *[other] { $value } drops
}
fact-merges = { $value ->
    [one] 1 merge
   *[other] { $value } merges
}
fact-levels = { $value ->
    [one] 1 level
   *[other] { $value } levels
}
fact-bricks = { $value ->
    [one] 1 brick
   *[other] { $value } bricks
}
fact-bonuses = { $value ->
    [one] 1 bonus
   *[other] { $value } bonuses
}
fact-chain = chain of { $value }
fact-combo = combo { $value }
fact-seconds = time { $value }
fact-rank = Rank { $value }
screen-awards = Awards
arcade-name = Arcade
awards-achievements = Medals
awards-statistics = Statistics
awards-cosmetics = Looks
awards-done = Earned
awards-earned = { $count ->
    [1] New medal: { $names }
   *[other] New medals: { $names }
}
awards-unlocked = Unlocked, under Awards: { $names }
