Run up the course. Jump the hurdles.
Good. Walk over a weapon under the shelter to pick it up.
Shoot the three cartons. Short bursts stay on target.
Well shot. Reload: the old magazine is thrown away.
Armed intruders in the practice house! This is not a drill.
Four of them. Walk and they won't hear you. Check each corner.
