### The texts of the free missions. Each is found by its English, which must be that of the mission's file.

## 01-training

story-training-name = First Day
story-training-title = FIRST DAY training
story-training-briefing =
    Welcome to the unit. Two or three hits kill, whoever takes them, so you will learn to move and to shoot before anyone shoots back.

    Run the course (A), draw a weapon at the range (B) and knock down the three cartons. Then report to the practice house (C).

    Stand still to shoot straight.
story-training-goal-course = Run the course
story-training-course = Run with [key:forward], and jump the hurdles with [key:jump].
story-training-goal-gun = Pick up a gun
story-training-gun = Good. Walk over a gun to pick it up. You need an empty hand.
story-training-goal-cartons = Shoot the three cartons
story-training-cartons = Fire with [key:fire]. Stand still, and keep your bursts short.
story-training-goal-reload = Reload, and watch your rounds
story-training-reload = Reload with [key:reload]. All the rounds that are left in the old magazine are thrown away.
story-training-lost = Those rounds never come back, so reload only when you are low.
story-training-goal-house = Clear the practice house
story-training-intruders = Armed intruders in the practice house! This is not a drill.
story-training-plan = Press [key:objectives] for the plan, your objectives and what was said.
story-training-house = Four of them. Walk with [key:walk] and they won't hear you. [key:switch] changes weapons.
story-training-spare = Here, take mine.

## 02-assault

story-assault-name = Market Day
story-assault-title = MARKET DAY assault
story-assault-briefing =
    The intruders were paid in cut crystal by a man known as the Collector. The stones come through this town, which a warlord holds for him.

    Go in by the gate, cross the market (A) and kill the warlord in his compound (B). Two riflemen will move up as you do.

    Watch the roofs. The lanes on either side lead to the compound's side doors.
story-assault-message-0 = The gate is ahead. We go in behind you.
story-assault-message-1 = The market. Keep something between you and the roofs.
story-assault-message-2 = More of them, coming out of the compound!
story-assault-message-3 = The warlord keeps to the yard's east end, behind the truck.
story-assault-message-4 = The warlord is down. His ledger names a ship at Pier 9.

## 03-stealth

story-stealth-name = Pier Nine
story-stealth-title = PIER NINE infiltration
story-stealth-briefing =
    The Collector's freighter sails at dawn. Copy its manifest from the warehouse office (A), then reach our launch (B).

    You are alone, and your weapons are silenced. Guards hear running feet, but not walking ones. They see only what is in front of them, and the dark will not hide you: the containers will.

    Learn each round before you cross it.
story-stealth-message-0 = A guard walks the lane ahead. Let him turn his back.
story-stealth-message-1 = That's the terminal. Copying...
story-stealth-message-2 = Got it. Leave by the north door: the launch is at the quay's end.
story-stealth-message-3 = Aboard. The cargo is bound for a station in the mountains.

## 04-sniping

story-sniping-name = Thin Air
story-sniping-title = THIN AIR sniping
story-sniping-briefing =
    The officer who runs the Collector's convoys is inspecting this station. In under a minute he will leave the bunker (A) and walk to the tunnel (B). He must not reach it.

    Deal with the two tower snipers first: they can reach you. Zoom in, stand still, and lead a walking man by a step.

    Spare rifles lie behind the tall rocks.
story-sniping-message-0 = One sniper in each tower. Step out from the rock when you're ready.
story-sniping-message-1 = The officer is leaving the bunker. He wears sunglasses.
story-sniping-message-2 = Target down. Pull back over the ridge.
story-sniping-message-3 = He's in the tunnel. We've lost him.

## 05-rescue

story-rescue-name = House Guests
story-rescue-title = HOUSE GUESTS rescue
story-rescue-briefing =
    A geologist and a surveyor found where the crystals come from. The Collector keeps them in the study of his country house (A).

    Reach them, and they will run out through the hall to our van (B). Clear that way first. Both must live: they are the ones who put their hands up.

    The kitchen door, on the east side, is less well watched than the front.
story-rescue-message-0 = Two guards in the garden, at least. I'll hold the gate.
story-rescue-message-1 = They're free. Cover them to the van!
story-rescue-message-2 = Both aboard.
story-rescue-message-3 = The geologist is dead.
story-rescue-message-4 = The surveyor is dead.

## 06-escort

story-escort-name = The Way Out
story-escort-title = THE WAY OUT escort
story-escort-briefing =
    The surveyor has dug up the maps that he hid here, and mercenaries have closed in behind you. Bring him out to the truck (C).

    He stays in cover until you call him on. Go ahead to the market well (A), then to the street (B), then out of the gate. Clear each stretch before you stand on its mark.

    If he dies, so does the trail.
story-escort-message-0 = He'll wait here. Clear the market and stand by the well.
story-escort-message-1 = Ambush! From the east lane!
story-escort-message-2 = Grenadier, south-west! Get away from the well!
story-escort-message-3 = When it's quiet, go on to the street.
story-escort-message-4 = He's running to you. Watch the gate.
story-escort-message-5 = He's in the alley. Clear the way to the truck.
story-escort-message-6 = He's aboard. Drive!

## 07-case

story-case-name = Hand Luggage
story-case-title = HAND LUGGAGE capture
story-case-briefing =
    The Collector is selling his finest stone. In half a minute a courier will carry it from the back of the bank (A) to a car (B), by the park or by the east alley.

    Stop him, take the case and bring it to our van (C). You need an empty hand to pick it up, so drop a weapon first. You can switch to the other one while you carry it.
story-case-message-0 = The crossroads is watched. The courier wears a grey suit.
story-case-message-1 = The courier is on the move.
story-case-message-2 = The car has gone, and the case with it.
story-case-message-3 = He's dropped it. Free a hand, take it, and get back here.
story-case-message-4 = Gunmen coming down the main street. Try the alley.
story-case-message-5 = That's the one. Careful: it's warm.

## 08-zombies

story-zombies-name = Night Watch
story-zombies-title = NIGHT WATCH defence
story-zombies-briefing =
    We hid the case in a village crypt for one night. Now we know what the stones do, and why the Collector wants an army's worth.

    Hold the chapel porch (A) with two constables until the truck is repaired, then run for it (B).

    The dead are slow and very hard to stop. Aim for the head, back away as you reload, and never let them surround you. There are spare guns by the door.
story-zombies-message-0 = Something is moving behind the south hedge.
story-zombies-message-1 = More! West and south!
story-zombies-message-2 = East side! Nearly done with this engine...
story-zombies-message-3 = She's running! Round the east of the chapel, quickly!
story-zombies-message-4 = Drop an empty gun to pick up a fresh one.

## 09-sabotage

story-sabotage-name = Dead Air
story-sabotage-title = DEAD AIR sabotage
story-sabotage-briefing =
    The station that you watched from the ridge warns the Collector of anything that flies. Blind it, and we can reach his dig.

    Shoot the three computers in the bunker (A). The station is wired to blow itself up when they fail: you will have forty-five seconds to reach the tunnel (B).

    There is a gap in the west wall, and a back door to the bunker.
story-sabotage-message-0 = Keep to the cliff. The near tower has its back to you.
story-sabotage-message-1 = The screens are dead. Forty-five seconds! East, to the tunnel!
story-sabotage-goal-computers = Wreck the three computers in the bunker
story-sabotage-goal-escape = Get to the tunnel
story-sabotage-won = The Collector is blind. Now for his dig.
story-sabotage-lost = The station went up before you were clear of it.

## 10-finale

story-finale-name = Glasswork
story-finale-title = GLASSWORK finale
story-finale-briefing =
    This is where the crystals grow. The Collector is at the shrine (B) with the last and the best of his men. End it.

    An armoured robot guards the court, and you carry nothing that will stop it in time. It takes its orders from the control post (A). Get there first, and it will take yours.

    A small door west of the gate leads to the temple's side stairs.
story-finale-message-0 = The control post is on the left, past the truck.
story-finale-message-1 = Rewriting its orders...
story-finale-message-2 = The robot is ours. Let it lead.
story-finale-message-3 = It's over. Bring the canyon down on the stones, and come home.

## 11-playground

story-playground-name = Playground
story-playground-title = PLAYGROUND operators
story-playground-briefing =
    We built a test course round the crystals that you brought home, and the Collector's last men have moved in. Their keeper is on the top deck (A). There are no stairs.

    Follow the lights. Green throws you, yellow carries you, blue blows, violet makes you light, orange pulls and pink takes you elsewhere. The water only sends you back.

    Loose weapons come to you here, and your grenades go where you look.
story-playground-message-0 = Step on the green pad. The yellow plate on your left shows the course.
story-playground-message-1 = The yellow wire crosses the water. You can shoot on the way.
story-playground-message-2 = Lean into the wind, or shoot the computer that runs the fan.
story-playground-message-3 = The course is ours again.

## 12-lockdown

story-lockdown-name = Lockdown
story-lockdown-title = LOCKDOWN triggers
story-lockdown-briefing =
    The Collector's men still take their orders from one relay. Its gate is locked, and the switch is in the guardhouse (A).

    Take the lift to the roof and set a charge on the transmitter (B). That will trip the alarm, and the gate will shut behind you.

    We will cut the lock of the side door. Be on the truck (C) before the charge goes off.
story-lockdown-goal-gate = Open the gate from the guardhouse
story-lockdown-goal-roof = Take the lift to the roof
story-lockdown-goal-charge = Set the charge on the transmitter
story-lockdown-goal-escape = Reach the truck by the side door
story-lockdown-locked = Locked. The switch is in the guardhouse.
story-lockdown-use-gate = Open the gate
story-lockdown-use-up = Go up
story-lockdown-use-down = Go down
story-lockdown-aid = First aid
story-lockdown-use-aid = Use the first-aid kit
story-lockdown-use-charge = Set the charge
story-lockdown-fuse = Detonation
story-lockdown-alarm = That tripped the alarm. Get down from there!
story-lockdown-more = More of them, in the east garage!
story-lockdown-drive = Drive!
story-lockdown-silent = The relay is off the air.
story-lockdown-won = Nobody is giving them orders now.
story-lockdown-lost = The truck could not wait any longer.

## 13-freight

story-freight-name = Night Freight
story-freight-title = NIGHT FREIGHT hijack
story-freight-briefing =
    The Collector is dead, but he had a buyer. She calls herself the Marshal, she has an army, and tonight her train leaves with all that he dug up.

    Read the waybill, set the points and take the train from her. You have body armour now, and recover when out of the fight. White boxes hold rounds.

    The gate is watched; the broken wall and the lane door are not. The siren is in the gate lodge.
story-freight-stones = The stones are in the engine shed, across the main line.
story-freight-first = First find out where they are going.
story-freight-goal-waybill = Read the waybill in the goods shed
story-freight-use-supplies = Take first aid and a full rifle
story-freight-use-siren = Cut the siren
story-freight-siren = The siren is dead.
story-freight-alarm = They have raised the alarm. More are coming!
story-freight-use-waybill = Read the waybill
story-freight-bound = It is bound for a dam in the hills. We will send it elsewhere.
story-freight-goal-points = Set the points in the signal box
story-freight-use-points = Set the points
story-freight-goal-key = Kill the yardmaster, who has the key
story-freight-goal-fuel = Open the fuel line at the tanks
story-freight-use-valve = Open the valve
story-freight-engine = Start the engine
story-freight-heard = The whole yard heard that.
story-freight-goal-hold = Beat off the counter-attack
story-freight-goal-board = Board the open wagon
story-freight-goal-ride = Ride the train out. Crouch for cover
story-freight-away = One train less. Now for the dam.
story-freight-won = The Marshal's stones are ours.

## 14-dam

story-dam-name = High Water
story-dam-title = HIGH WATER sabotage
story-dam-briefing =
    The waybill names this dam. Somewhere under it a mill grinds the stones to dust, to be let into the water of three cities.

    The way in is at the bottom of the flooded basin. Free the sluices, shut both of them from the crest, and the basin will drain.

    A lift climbs the west side of the dam, and stairs the east. A wire leads back down.
story-dam-spillway = While the spillway runs, the mill's door is under water.
story-dam-locked = The sluices are locked for as long as they have power.
story-dam-goal-power = Throw the breaker in the switchyard
story-dam-use-power = Throw the breaker
story-dam-goal-locks = Free the sluices in the powerhouse
story-dam-use-locks = Free the sluices
story-dam-goal-west = Shut the west sluice
story-dam-goal-east = Shut the east sluice
story-dam-use-sluice = Shut the sluice
story-dam-door = There is the door.
story-dam-stairs = They are on the lift and the stairs!
story-dam-goal-enter = Go down into the basin, and find the mill
story-dam-goal-mills = Set a charge on each grinder
story-dam-goal-escape = Reach the truck before the lake comes in
story-dam-lost = The charges went off before you were clear.
story-dam-flood = The lake can keep it.
story-dam-won = The mill is drowned. Its bills were paid from a bank in the city.

## 15-tower

story-tower-name = Head Office
story-tower-title = HEAD OFFICE burglary
story-tower-briefing =
    The Marshal's bank holds her books, a chart of her mine, and a prisoner: the geologist whom you freed once before.

    Go in by the lobby or by either alley, and work your way up. There are stairs in both wings, and a lift to the laboratory.

    Red beams trip the alarm. They go out for a moment now and then, and each wing has other doors. A helicopter will take you off the roof.
story-tower-floors = Four floors, and something that we need on each.
story-tower-goal-security = Unlock the stairs from the security room
story-tower-use-security = Unlock the stairs
story-tower-goal-west = Copy the ledger in the west wing
story-tower-goal-east = Copy the ledger in the east wing
story-tower-use-ledger = Copy the ledger
story-tower-goal-cell = Free the geologist from the laboratory
story-tower-use-cell = Open the cell
story-tower-again = You again! She has found the lode that all the stones come from.
story-tower-go = The chart is in the vault. Go, I know the back stairs.
story-tower-goal-vault = Drill the vault on the top floor
story-tower-use-drill = Start the drill
story-tower-staircases = They are on both staircases!
story-tower-chart = Take the chart
story-tower-goal-roof = Call the helicopter from the roof
story-tower-use-radio = Call the helicopter
story-tower-rockets = Rockets! We cannot land. Find another way down!
story-tower-goal-cradle = Ride the window cleaners' cradle down
story-tower-goal-van = Cross the plaza to our van
story-tower-won = The chart shows a mine beyond the river, and an army in the way.

## 16-river

story-river-name = The Crossing
story-river-title = THE CROSSING battle
story-river-briefing =
    This is no work for a few. The Marshal's army holds the river, the town and the fort, and we have brought a battalion of our own.

    It attacks at your signal, and follows where you lead. Take the farm and the mill. Then cross by the ford in the west or the weir in the east, and lower the bridge.

    Ours wear tan, and theirs green. Let the line go ahead of you.
story-river-fort = A fort, a town and a river, with the bridge drawn up.
story-river-waiting = The battalion is waiting for your signal.
story-river-goal-signal = Give the signal to attack
story-river-use-flare = Fire the flare
story-river-goal-farm = Take the farm
story-river-goal-mill = Take the mill
story-river-ours = Ours
story-river-theirs = Theirs
story-river-use-flag = Raise our flag
story-river-goal-bridge = Cross the river, and lower the bridge
story-river-use-winch = Lower the bridge
story-river-forward = The bridge is down. Forward!
story-river-goal-west = Blow up the west gun
story-river-goal-east = Blow up the east gun
story-river-sortie = The fort's gate is opening. Back to the square!
story-river-goal-square = Hold the square
story-river-goal-colonel = Storm the fort, and kill its colonel
story-river-goal-fort = Raise our flag over the fort
story-river-road = The road to the mine is open.
story-river-won = Her army is broken, but the Marshal was not with it.

## 17-mine

story-mine-name = Overburden
story-mine-title = OVERBURDEN demolition
story-mine-briefing =
    Every stone came out of this hill. The Marshal works it with the dead, who do not tire, and keeps them in pens between shifts.

    Take powder from the store. Go down by the cage or by the road round the pit, and mine the three pillars that hold up the roof.

    The dead take no sides. Let them out, stand clear, and they will thin the guards for you. Aim for the head when they turn.
story-mine-ways = Two ways down: the pit and the cage.
story-mine-shift = And the night shift.
story-mine-goal-powder = Take powder from the store
story-mine-use-powder = Take the powder
story-mine-goal-pens = Go down, and open the pens
story-mine-use-pens = Open the pens
story-mine-loose = They remember who held the whip.
story-mine-goal-red = Mine the red pillar
story-mine-goal-green = Mine the green pillar
story-mine-goal-blue = Mine the blue pillar
story-mine-goal-wire = Run the wire back to the junction
story-mine-waking = The lode is waking everything that died down here!
story-mine-goal-dead = Put down the dead
story-mine-goal-fire = Get to the surface, and fire the charges
story-mine-use-exploder = Fire the charges
story-mine-blast = There will be no more stones.
story-mine-won = The lode is buried. But the greatest stone left last night, with the Marshal.

## 18-summit

story-summit-name = Last Light
story-summit-title = LAST LIGHT finale
story-summit-briefing =
    The Marshal has carried the great stone up to a monastery. At nightfall she will wake it, and with it every grave in the country.

    Ride the cable car, or climb the mule track. Three lesser stones bar the keep: shoot them to pieces. Then finish this.

    They say that she cannot die while the great stone stands. Come back down. That is an order.
story-summit-last = The last stone, and the last of the light.
story-summit-up = It is a long way up.
story-summit-goal-engine = Start the cable car
story-summit-goal-climb = Reach the monastery
story-summit-goal-cloister = Break the stone in the cloister
story-summit-goal-chapel = Break the stone in the chapel
story-summit-goal-graveyard = Break the stone in the graveyard
story-summit-toy = She kept one of the Collector's toys.
story-summit-goal-robot = Destroy the robot
story-summit-goal-keep = Climb the keep
story-summit-marshal = You have cost me a train, a dam and an army. I shall raise another.
story-summit-goal-marshal = Kill the Marshal
story-summit-risen = Did you think that I had not tried it on myself?
story-summit-goal-stone = Set a charge on the great stone
story-summit-run = The mountain is coming apart. Run!
story-summit-clock = Collapse
story-summit-goal-escape = Get back to the cable car
story-summit-lost = The mountain took you with it.
story-summit-graveyard = The whole graveyard is behind you!
story-summit-snow = By morning the snow had covered all of it.
story-summit-dead = The dead lay down, and stayed down.
story-summit-report = The geologist wrote in her report that the hills hold nothing of value.
story-summit-nobody = Nobody has ever contradicted her.
story-summit-won = It is over.
