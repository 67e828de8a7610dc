"""The games that Cascade ships, in the order in which they are listed."""

from game.engine.ruleset import Ruleset
from game.rulesets.games.aces_up import AcesUp
from game.rulesets.games.bakers_dozen import BakersDozen
from game.rulesets.games.bakers_game import BakersGame
from game.rulesets.games.beleaguered_castle import BeleagueredCastle
from game.rulesets.games.black_hole import BlackHole
from game.rulesets.games.canfield import Canfield
from game.rulesets.games.double_klondike import DoubleKlondike
from game.rulesets.games.easthaven import Easthaven
from game.rulesets.games.eight_off import EightOff
from game.rulesets.games.fan import Fan
from game.rulesets.games.forty_and_eight import FortyAndEight
from game.rulesets.games.forty_thieves import FortyThieves
from game.rulesets.games.freecell import FreeCell
from game.rulesets.games.golf import Golf
from game.rulesets.games.grandfather import Grandfather
from game.rulesets.games.grandfathers_clock import GrandfathersClock
from game.rulesets.games.king_albert import KingAlbert
from game.rulesets.games.klondike import Klondike
from game.rulesets.games.mod3 import Mod3
from game.rulesets.games.normandy import Normandy
from game.rulesets.games.penguin import Penguin
from game.rulesets.games.pyramid import Pyramid
from game.rulesets.games.russian import Russian
from game.rulesets.games.scorpion import Scorpion
from game.rulesets.games.seahaven_towers import SeahavenTowers
from game.rulesets.games.simple_simon import SimpleSimon
from game.rulesets.games.spider import Spider
from game.rulesets.games.spiderette import Spiderette
from game.rulesets.games.tripeaks import TriPeaks
from game.rulesets.games.yukon import Yukon

BEST_KNOWN_GAMES: tuple[type[Ruleset], ...] = (
    Klondike,
    FreeCell,
    Spider,
    FortyThieves,
    Yukon,
    Golf,
    TriPeaks,
    Pyramid,
)
"""These games are listed first, and each has a daily deal."""

SHIPPED_GAMES: tuple[type[Ruleset], ...] = (
    *BEST_KNOWN_GAMES,
    Canfield,
    Easthaven,
    DoubleKlondike,
    KingAlbert,
    Normandy,
    Russian,
    Grandfather,
    Scorpion,
    Spiderette,
    SimpleSimon,
    BakersGame,
    EightOff,
    SeahavenTowers,
    Penguin,
    BakersDozen,
    BeleagueredCastle,
    Fan,
    GrandfathersClock,
    FortyAndEight,
    BlackHole,
    AcesUp,
    Mod3,
)
