Keep to the cliff. The near tower has its back to you.
The screens are dead. Forty-five seconds! East, to the tunnel!
Twenty seconds!
Eight!
Too late.
