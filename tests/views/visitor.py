"""An impatient user, who presses anything, reloads, follows links and opens tabs."""

import json

from web.views.work.restoring import preview

MOVES = 70
# They change nothing, take long, or are the user's own way to delete.
AVOIDED = ("Deutsch", "Undo", "Redo", "Vast", "Caves", "Download", "Delete", "Copy a link")
REPLACING = ("Garden", "Rooms", "Maze", "Generate", "New game", "Play again", "Start afresh")
REPLACING += ("Start again",)
PAGES = {
    "paths": ["map"] * 4 + ["how", "work"],
    "mastermind": ["play", "play", "solver", "duel", "helper", "helper", "work"],
    "dobble": ["cards", "make", "make", "detective", "detective", "play", "work"],
}
FILES = {
    "paths": [b"S..#\n.#..\n...E\n", b"#####\n#...#\n#.#.#\n#####\n", b"2026"],
    "mastermind": [b"0011:1,0\n1233:0,2\n", b"2026"],
    "dobble": [b"a,b,c\na,d,e\nb,d,f\n", b"sun\ncat\nkey\nowl\nbee\nhat\nfox\n", b"2026"],
}


def essence(name, document):
    return name, json.dumps(document.undoable(json.loads(json.dumps(document.snapshot()))))


def on_screen(user):
    return {essence(*each) for each in user.tool.documents.items() if each[1].is_work}


def in_my_work(user):
    listed = (entry for entry in user.app.saved.entries(user.app.name) if entry.id != "unlisted")
    return {essence(*each) for entry in listed for each in preview(user.host, entry).items()}


class Visitor:
    def __init__(self, user, dice):
        self.tabs, self.dice, self.name = [user], dice, user.app.name
        self.made, self.links, self.replacements = set(), [], 0

    def move(self):
        self.user = self.dice.choice(self.tabs)
        self.user.patient = False
        self.before = on_screen(self.user)
        self.made |= self.before
        inputs = [self.click, self.click, self.play, self.play, self.play, self.set]
        others = [self.drop, self.go, self.go, self.reload, self.open_tab, self.link, self.travel]
        self.dice.choice(inputs * 2 + others)()
        for _ in range(self.dice.choice([0, 1, 3, 200])):
            self.user.host.step()
        if self.dice.below(2):
            self.user.app.save()

    def elements(self, handler):
        return [e for e in self.user.app.view().walk() if e.attributes.get(handler)]

    def click(self):
        buttons = {e.attributes.get("aria_label", e.text): e for e in self.elements("on_click")}
        usable = [name for name, e in buttons.items() if not e.attributes.get("disabled")]
        if names := [name for name in usable if not name.startswith(AVOIDED)]:
            replacing = [name for name in names if name in REPLACING]
            name = self.dice.choice(replacing if replacing and self.dice.below(3) == 0 else names)
            self.user.click(name)
            if name in REPLACING or (self.name, name) == ("dobble", "Clear"):
                self.check_replacement()

    def play(self):
        """Draw, guess, find a match or type, as the page allows."""
        for board in self.elements("on_key")[-1:] if self.name == "mastermind" else ():
            for key in [*(self.dice.choice("1234") for _ in range(4)), "Enter"]:
                self.made |= on_screen(self.user)
                self.user.press(board.attributes["id"], key)
            return
        if self.user.elements(id="piles-guide"):
            self.sort_or_type()
        elif boxes := [e for e in self.elements("on_input") if e.name == "textarea"]:
            words = " ".join(self.dice.sample("abcdefg", 3))
            self.user.act(boxes[0].attributes["on_input"], f"{boxes[0].text.strip()}\n{words}")
        elif boards := self.elements("on_pointer"):
            if self.user.app.address == "paths/map":
                self.user.click(self.dice.choice(["Wall", "Wall", "Terrain", "Route"]))
            board = boards[0].attributes["id"]
            size, spots = self.user.drawing(board).size, self.user.drawing(board).spots
            place = self.dice.uniform(0, size.width), self.dice.uniform(0, size.height)
            if self.name == "dobble" and spots:
                place = self.user.spot(board, self.dice.choice(spots).target)
            self.user.tap(board, place)

    def sort_or_type(self):
        """Answer a few questions of the detective's guide, or leave it for the list of cards."""
        if self.dice.below(2):
            self.user.click("Type or open a deck")
            return
        for _ in range(3):
            self.made |= on_screen(self.user)
            [controls] = self.user.elements(id="piles-controls")
            if buttons := [e for e in controls.walk() if e.attributes.get("on_click")]:
                self.user.act(self.dice.choice(buttons).attributes["on_click"])

    def set(self):
        if fields := self.elements("on_change"):
            field = self.dice.choice(fields)
            how = field.attributes
            if field.name == "select":
                value = str(self.dice.below(min(3, len(field.children))))
            elif how["type"] == "checkbox":
                value = not how["checked"]
            else:
                value = str((how.get("min") or 0) + self.dice.below(3))
            self.user.act(how["on_change"], value)

    def drop(self):
        if self.elements("on_files"):
            self.user.drop({"some.txt": self.dice.choice(FILES[self.name])})

    def go(self):
        self.user.go(f"{self.name}/{self.dice.choice(PAGES[self.name])}")

    def reload(self):
        self.tabs[self.tabs.index(self.user)] = reloaded = self.user.reloaded()
        # What the computer adds by itself after a reload is no step of the user's.
        if on_screen(reloaded) != self.before:
            assert self.name == "mastermind"
            self.made -= self.before

    def open_tab(self):
        if len(self.tabs) < 3:
            self.tabs.append(self.user.new_tab())

    def link(self):
        if self.links and self.dice.below(2):
            self.user.go(self.dice.choice(self.links))
            self.check_replacement()
        elif not self.user.app.address.endswith("work"):
            self.user.patient = True
            self.user.click("Copy a link to this")
            self.links += self.user.host.links

    def travel(self):
        """To undo something and go on in another way is to delete it."""
        self.dice.choice([self.user.undo, self.user.undo, self.user.redo])()
        self.made -= self.before ^ on_screen(self.user)

    def check_replacement(self):
        self.user.host.settle()
        self.user.app.save()
        if gone := self.before - on_screen(self.user):
            self.replacements += 1
            assert gone <= in_my_work(self.user) | self.gone_on_with(gone)

    def gone_on_with(self, states):
        """Another tab may have taken up the same entry, and has these states in its history."""
        return states if len(self.tabs) > 1 else set()

    def within_reach(self):
        self.made |= {state for user in self.tabs for state in on_screen(user)}
        for user in self.tabs:
            user.app.save()
        found = in_my_work(self.tabs[0])
        for user in self.tabs:
            found |= on_screen(user)
            user = user.reloaded()
            user.patient = False
            while user.app.session.history.past:
                user.undo()
                found |= on_screen(user)
        return found
