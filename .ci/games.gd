# Plays exported games for games.py, and then runs their own main loops. It reads games.json, and writes results.json.
extends SceneTree

const LIST = "list of "
# A game's own main loop runs for this many frames. After those, each frame draws one of Vecbook's states.
const LIVE_FRAMES = 20
const DRAWN_STATES = 10

var games = []
var frames = 0


func _init():
	var file = File.new()
	file.open("res://games.json", File.READ)
	for game in parse_json(file.get_as_text()):
		game.node = load("res://" + game.file).new()
		game.results = {"free": [], "single": [], "draws": 0}
		compare(game)
		game.node.connect("draw", self, "count_draw", [game.results])
		root.add_child(game.node)
		games.append(game)


func compare(game):
	if game.node.has_method("work_out"):
		game.node.work_out()
	game.node.test_numbers = game.numbers
	game.node.restart_game()
	game.results.free.append(state_of(game))
	for frame in range(game.states.size() - 1):
		game.results.free.append(next_frame(game, frame))
	for frame in range(game.states.size() - 1):
		load_state(game, frame)
		game.results.single.append(next_frame(game, frame))


# This ends the run whatever has failed, so a script that cannot be parsed never leaves Godot waiting.
func _idle(_delta):
	frames += 1
	if frames > LIVE_FRAMES + DRAWN_STATES:
		quit()
		write_results()
	elif frames == 2:
		press(KEY_D)
		press(KEY_UP)
		press(KEY_SPACE)
		click(root.size / 2)
	elif frames >= LIVE_FRAMES:
		for game in games:
			show_state(game, (game.states.size() - 1) * (frames - LIVE_FRAMES) / DRAWN_STATES)


func press(key):
	var event = InputEventKey.new()
	event.scancode = key
	event.pressed = true
	Input.parse_input_event(event)


func click(at):
	var event = InputEventMouseButton.new()
	event.button_index = BUTTON_LEFT
	event.position = at
	event.pressed = true
	Input.parse_input_event(event)


func show_state(game, frame):
	if game.node.is_processing():
		var node = game.node
		game.results.live = {"frames": node.frames_run, "keys": [node.keys.x, node.keys.y], "fire": node.fire}
		game.results.live.pointer_gap = node.pointer.distance_to(node.to_world(root.size / 2))
		node.set_process(false)
	load_state(game, frame)
	game.node.update()


func count_draw(results):
	results.draws += 1


func write_results():
	var results = []
	for game in games:
		results.append(game.results)
	var file = File.new()
	file.open("res://results.json", File.WRITE)
	file.store_string(to_json(results))
	file.close()


func next_frame(game, frame):
	var controls = game.controls[frame]
	game.node.keys = from_value(game, controls["keys"], "vector")
	game.node.pointer = from_value(game, controls.pointer, "vector")
	game.node.fire = controls.fire
	game.node.click = controls.click
	game.node.next_frame()
	return state_of(game)


func load_state(game, frame):
	for name in game.types:
		game.node.set(game.identifiers[name], from_value(game, game.states[frame][name], game.types[name]))
	game.node.frames_run = frame
	game.node.t = frame / game.rate
	game.node.test_numbers_drawn = int(game.numbers_drawn[frame])


func state_of(game):
	var state = {}
	for name in game.types:
		state[name] = to_value(game, game.node.get(game.identifiers[name]), game.types[name])
	return state


func from_value(game, value, kind):
	var parts = []
	if kind.begins_with(LIST) or kind == "segment":
		for item in value:
			parts.append(from_value(game, item, "vector" if kind == "segment" else kind.trim_prefix(LIST)))
		return parts
	if game.records.has(kind):
		for i in range(value.size()):
			parts.append(from_value(game, value[i], game.records[kind][i][1]))
		return game.node.get_script().get_script_constant_map()[game.identifiers[kind]].callv("new", parts)
	if kind == "vector":
		return Vector2(value[0], value[1])
	if kind == "vector3":
		return Vector3(value[0], value[1], value[2])
	return deg2rad(value) if kind == "angle" else value


# Godot's JSON keeps few digits, so a number is written as text.
func to_value(game, own, kind):
	var parts = []
	if kind.begins_with(LIST) or kind == "segment":
		for item in own:
			parts.append(to_value(game, item, "vector" if kind == "segment" else kind.trim_prefix(LIST)))
	elif game.records.has(kind):
		for part in game.records[kind]:
			parts.append(to_value(game, own.get(game.identifiers[kind + "." + part[0]]), part[1]))
	elif kind.begins_with("vector"):
		for axis in range(2 if kind == "vector" else 3):
			parts.append(to_value(game, own[axis], "number"))
	elif kind == "number" or kind == "angle":
		return {"number": "%.17f" % (rad2deg(own) if kind == "angle" else own)}
	else:
		return own
	return parts
