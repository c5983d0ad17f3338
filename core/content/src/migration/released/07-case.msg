The crossroads is watched. The courier wears a grey suit.
The courier is on the move.
The car has gone, and the case with it.
He's dropped it. Free a hand, take it, and get back here.
Gunmen coming down the main street. Try the alley.
That's the one. Careful: it's warm.
