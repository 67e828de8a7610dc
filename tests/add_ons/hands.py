"""A player's eyes and hands in any scene."""


def shown(player):
    player.look()
    return {one.name: one for one, _ in player.program.scene.report().nodes}


def words(player):
    return {name: one.node.words for name, one in shown(player).items()}


def panel(player):
    modal = player.program.scene.report().modal
    return modal and modal.name


def press(player, *names, touch=False):
    for name in names:
        player.pause()
        player.click(shown(player)[name].rect.center, touch=touch)


def choose_game(player, text):
    """By typing in the list of games."""
    player.key("G")
    player.chrome.panel.sought = text
    player.key("Enter")
