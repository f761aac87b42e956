"""JSON Patch, as a client of an updates stream applies it."""


def patched(document, steps):
    root = {"": document}
    for step in steps:
        *parents, last = (p.replace("~1", "/").replace("~0", "~") for p in step["path"].split("/"))
        place = root
        for key in parents:
            place = place[int(key) if isinstance(place, list) else key]
        if step["op"] == "remove":
            del place[last]
        elif isinstance(place, dict):
            place[last] = step["value"]
        elif step["op"] == "add":
            place.insert(len(place) if last == "-" else int(last), step["value"])
        else:
            place[int(last)] = step["value"]
    return root[""]
