"""A screen reader beside a player. It stands in for AccessKit's adapter, and gets real nodes."""

from types import SimpleNamespace

import accesskit
from accesskit import Action, ActionDataKind, Role

from game.ui.access import reader, reader_tree


class Reader:
    def __init__(self, player, monkeypatch):
        self.player, self.nodes, self.said = player, {}, []
        self._focus = self._last = None
        monkeypatch.setattr(accesskit, "unix", SimpleNamespace(Adapter=self._adapt), raising=False)
        monkeypatch.setattr(reader, "sys", SimpleNamespace(platform="linux"))
        monkeypatch.setattr(reader_tree, "_BY_DESCRIPTION", False)
        player.host.reader.connect(0)
        self.come()
        player.look()
        self._wait()

    def _adapt(self, come, ask, go):
        self.come, self._ask, self.go = come, ask, go
        return self

    def update_if_active(self, make):
        """The library panics at a tree that is not well formed."""
        update = make()
        self.nodes, self._focus = dict(update.nodes), update.focus
        children = [child for node in self.nodes.values() for child in node.children]
        self.faults = sorted([update.tree.root, *children]) != sorted(self.nodes)
        self.faults |= len(update.nodes) != len(self.nodes) or update.focus not in self.nodes
        (live,) = (node.value for node in self.nodes.values() if node.live)
        if live and live != self._last:
            self._last = live
            self.said.append(live.strip())

    def set_root_window_bounds(self, outer, inner):
        pass

    def update_window_focus_state(self, focused):
        pass

    def _wait(self):
        """For any announcement that is held back."""
        for _ in range(6):
            self.player.turn(20, painting=False)
        self.player.look()

    def check(self):
        assert self.player.host.reader.on and not self.faults

    def hears(self, *keys):
        """All that is said from the last asking until a moment after these keys."""
        for key in keys:
            self.player.key(key)
        self._wait()
        self.check()
        said, self.said = self.said, []
        return " ".join(said)

    @property
    def focus(self):
        return self.nodes[self._focus]

    def names(self, *roles):
        nodes = (n for n in self.nodes.values() if not roles or n.role in roles)
        return [node.label or node.value for node in nodes if not node.live]

    def find(self, name, inside=None):
        among = self.nodes[self.find(inside)].children if inside else self.nodes
        return next(n for n in among if self.nodes[n].label == name)

    def pile(self, name):
        pile = next(n for n in self.nodes.values() if n.label == name and n.role == Role.LIST_BOX)
        return [self.nodes[card].label for card in pile.children]

    def do(self, action, name, inside=None, data=None):
        self._ask(SimpleNamespace(action=action, target=self.find(name, inside), data=data))
        self.player.look()
        return self.hears()

    def press(self, name, inside=None):
        return self.do(Action.CLICK, name, inside)

    def type(self, name, text):
        return self.do(Action.SET_VALUE, name, data=(ActionDataKind.VALUE, text))
