## Languages

language-unknown = there is no language { $tag }, so English is used; there are { $known }
language-more-warnings = More problems with the languages are in the log: { $count }
catalogue-tag = a language's folder must be named by its tag, such as fr or pt-BR
catalogue-empty = there is no .ftl file in it
catalogue-too-many = only the first { $limit } in this folder are read
catalogue-encoding = it is not UTF-8; save it as that
catalogue-syntax = this is not Fluent: { $detail }
catalogue-too-long = a message may have { $bytes } bytes and { $brackets } opening brackets at most
catalogue-unsupported = braces may hold only an argument, a message, a term, a short literal, or a selection by an argument or a term, { $depth } deep at most
catalogue-repeated = { $id } is already defined in this language; this one is used
catalogue-argument = { $id } has no argument called { $name }
catalogue-unresolved = { $id } cannot be put together: { $detail }

## Why an online game has ended

closed-no-answer = The server does not answer; check its address, and that its UDP port is open.
closed-lost = The connection to the server was lost.
closed-stopped = The server has stopped.
closed-password = The password is wrong. If the game has none, leave yours empty.
closed-needs-password = This game needs a password. Enter it on the Join tab.
closed-version = The versions differ: the server has { $server }, and this is { $client }.
closed-tables = The server's parameter tables differ from yours; both need the same tables.toml, or none.
closed-full = The server is full.
closed-kicked = An admin has removed you from the game.
closed-kicked-for = An admin has removed you from the game: { $reason }.
closed-banned = You are banned from this server.
closed-secret = The admin secret is wrong.
closed-mission = The server's mission cannot be played: { $problem }.
closed-garbled = The connection broke down over a message that makes no sense.
closed-left = You have left the game.

## Addresses

address-malformed = { $text } is no address: expected HOST or HOST:PORT, such as 127.0.0.1:7460, with a port up to 65535
address-cannot-listen = cannot listen on { $address }: { $problem }
address-in-use = that port is already in use
address-unknown = cannot find the host { $host }: { $detail }

## What the game could not do

error-new-renderer = { $problem }; starting a new renderer
error-screenshot = cannot save the screenshot: { $problem }
error-settings = cannot save the settings: { $problem }
error-edits = { $detail }
error-result = cannot save the result: { $problem }
error-records = cannot read your best results: { $problem }
error-quick-save = cannot save { $problem }
error-checkpoint = cannot use the checkpoint { $problem }
error-quick-load = cannot load { $problem }
error-record = cannot record to { $file }: { $problem }
error-read = cannot read { $file }: { $problem }
error-save = cannot save { $file }: { $problem }
error-remove = cannot remove { $file }: { $problem }
error-set-aside = { $problem } (it is now { $file })
error-not-set-aside = { $problem }; and cannot move it: { $cause }

## Why a mission cannot start. A $detail is in English.

mission-unknown = there is no mission or file called { $name }
mission-no-humans = the mission has no humans, so there is nobody to play
mission-not-finite = { $place } has a coordinate or an angle that is not a finite number
mission-bad-tables = the tables are not valid: { $detail }
mission-bad-groups = the groups of blocks are not valid: { $detail }
mission-bad-operators = the operators are not valid: { $detail }
mission-bad-logic = the triggers are not valid: { $detail }

## Pictures, sounds and devices

warning-blurred = it is drawn blurred, as the mission's pictures take too much memory
warning-no-sound = no sound: { $detail }
warning-no-gamepads = no gamepads: { $detail }
warning-silent = { $detail }; it is silent

## Replays and saves

recording-wrong-kind = this is not an oxops replay or save
recording-version = it has format version { $found }, and this oxops reads versions up to { $newest }
recording-cut = the file is cut short
recording-damaged = the file is damaged: { $detail }
recording-crowded = it adds more than { $limit } humans, items, blocks or table changes to its mission
recording-plugins-missing = it needs plugins that are not loaded: { $plugins }
recording-plugin-version = it needs the plugin { $needed }, but { $loaded } is loaded
recording-plugin-settings = it was played with other settings in [plugin.{ $id }]
recording-plugins = it was played with the gameplay plugins [{ $needed }], but is being opened with [{ $loaded }]
recording-heaped = too many of its humans and props are in one spot
recording-changed-file = the mission's file { $name } is not as it was when this was recorded
recording-other-tables = it was recorded with other parameter tables; check your tables.toml and the mission's own
recording-no-mission = its mission cannot be opened: { $problem }
