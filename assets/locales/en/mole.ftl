mole-name = Mole
mole-blurb = Quick, before it ducks!
mole-teach = Press the way that the mole pops up.
mole-hint = { $sideways } to whack
mole-won = Twenty moles!
mole-lost = That one got away.
