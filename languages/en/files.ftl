### What can be wrong with game data. Commands print this English too, so `oxops-content` embeds this file.

## Where a problem is

error-at = { $place }: { $problem }
error-with-hint = { $problem } ({ $hint })
place-byte = byte { $number }
place-block = block { $number }
place-point = point { $number }
place-line = line { $number }

## Files

file-not-found = there is no such file or folder
file-outside = the path, or a symbolic link on it, leads outside the data folders
file-not-a-file = it is not an ordinary file
file-too-large = it is larger than the limit of { $limit } bytes
file-exists = there is already a file of that name
file-locked = another running copy of oxops is using it
file-unreadable-archive = the archive cannot be read: { $detail }; unpack this
file-unmarked-names = the names in { $archive } are not marked as UTF-8, so they were read as { $encoding }; if they are in another encoding, set files.encoding or unpack it
file-splits-group = not used, as other models or pictures that go with it are missing
file-unopened = cannot open { $role }: { $problem }

## What a file that cannot be opened is for

role-game-folder = the game folder
role-mod = the mod
role-script = the script
role-tables = the table overrides
role-mission = the mission
role-map = the map
role-points = the point file
role-texture = the map's texture { $slot }
role-briefing = the briefing
role-briefing-picture = a picture of the briefing
role-messages = the messages that events show
role-prop = the add-on prop file
role-prop-model = the add-on prop's model
role-prop-picture = the add-on prop's picture
role-prop-sound = the add-on prop's sound

## What is in a file. A $detail, and what is $expected, are in English.

format-short-header = the file is cut short: it has { $length } bytes, and its header alone needs { $needed }
format-truncated = the file is cut short: its header promises { $promised } { $what }, but it ends at byte { $length }, after { $found }
format-unexpected = expected { $expected }, found { $found }
format-too-many = too many { $what }: { $found }, and the limit is { $limit }
format-picture = not a readable picture: { $detail }
format-undecodable = line { $line } is not valid { $encoding }; set files.encoding to the file's encoding, or save it as UTF-8 with a byte-order mark
format-not-utf-8 = this is not UTF-8, as a TOML file must be; save it as UTF-8
format-not-toml = not TOML: { $detail }
counted-blocks = blocks
counted-points = points

## Missions

mode-unknown = there is no such game mode; there are: { $modes }
mode-needs-server = this mode is played only on a server
mission-no-mif = there is no .mif in it
mission-wrong-kind = this is no mission: expected a .mif, .zip, .7z or .lzh
mission-no-path = expected the path of a { $extension } file, found none
mission-map-for-points = expected the path of a .pd1 file, found that of a map
mission-garbled-path = if that path is garbled: { $file } was read as { $encoding }; see files.encoding
mission-not-installed = this file of X Operations is not installed; name its folder with --data
mission-stand-in-map = this map of X Operations is not installed, and the free map in its place is laid out differently; name your X Operations folder with --data
mission-misnamed-file = this file is ignored, because its name is not exactly "{ $name }"; remove the extra ending or space (in Notepad, choose Save as type: All files)
mission-garbled-script = some characters cannot be read; save the script as UTF-8
mission-not-listed = not listed: { $problem }
mission-search-stopped = the search for add-ons stopped after { $limit } of them and their folders
