## The page before the game has loaded. `scripts/web` copies these in, so each is one plain line.

page-loading = Picking the fruit…
page-no-webgl = Orchard Arcade needs WebGL2, which this browser has switched off or does not have. Turn on hardware acceleration, or try another browser.
page-failed = The game could not be downloaded. Check your connection, and try again.
page-stopped = The game has stopped. Your progress is saved.
page-stopped-unsaved = The game has stopped. Storage is full or blocked, so your latest progress could not be saved.
page-copy-by-hand = The browser did not allow copying. Select the text and copy it.
page-share = Share…
page-close = Close
page-retry = Try again
page-confirm = OK
page-cancel = Cancel
