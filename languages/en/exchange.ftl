### Maps from and to other editors. Commands print this English too, so `oxops-content` embeds this file.

exchange-nothing = it holds nothing that can become a block
exchange-tiny = the whole map is smaller than a human, who is 20 units tall; scale it up before you export it
exchange-concave = the object "{ $name }" is not convex, so it is left out; cut it into convex pieces
exchange-dented = the object "{ $name }" is not convex; it is still a block, but does not collide as it looks
exchange-filled = the object "{ $name }" is open or inside out, and has been filled; build a room of separate walls
exchange-too-round = the object "{ $name }" has more than 256 sides, so it is left out
exchange-no-volume = the object "{ $name }" is too thin or too far away to be solid, so it is left out
exchange-brush-open = the faces of this brush do not enclose it, so it is left out
exchange-brush-empty = this brush has no volume, so it is left out
exchange-brush-sides = this brush has more than { $limit } faces, so it is left out
exchange-patches = curved patches are left out: { $count } in all
exchange-no-texture = there is no picture for the texture "{ $name }", so a chequerboard stands in; put one in "textures" beside the map
exchange-unknown-class = "{ $class }" means nothing in oxops, and is passed over ({ $count } in all)
exchange-no-target = nothing that this entity can act on is called "{ $name }"
exchange-lines = nothing leads to this event, and three others already begin the three event lines
exchange-lamps = a mission has at most { $limit } lamps; lights left out: { $count }
exchange-ten-textures = it needs { $count } texture slots, and a .bd1 has ten; convert it to a .toml or a .mif
exchange-only-blocks = a map holds only blocks; for its humans, doors and lamps too, convert it to a .mif
exchange-untextured = { $file }: { $problem }; its faces are left untextured
exchange-reshaped = it is not convex, so its brush is a little larger; such blocks: { $count }
exchange-shifted = a texture is warped in a way that this format cannot hold, and lies a little differently; such blocks: { $count }
exchange-logic-stays = a .map has blocks, points, groups and lamps; the rest of the sidecar and a script stay behind
exchange-file-stays = { $file } stays behind: a .map has no place for { $role }
exchange-boards = it stops nothing, so it becomes a func_illusionary, and comes back in a sidecar's group "decor", which is solid in OpenXOPS; such blocks: { $count }
exchange-old-stand-in = there is no picture for the texture "{ $name }" yet: { $file } is only the chequerboard that stood in for it; replace that
exchange-as-map = as a map: { $problem }
