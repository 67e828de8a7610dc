"""The games that Cascade ships, in the order in which they are listed."""

from game.engine.ruleset import Ruleset
from game.rulesets.forty_thieves import FortyThieves
from game.rulesets.freecell import FreeCell
from game.rulesets.golf import Golf
from game.rulesets.klondike import Klondike
from game.rulesets.more.aces_up import AcesUp
from game.rulesets.more.bakers_dozen import BakersDozen
from game.rulesets.more.bakers_game import BakersGame
from game.rulesets.more.beleaguered_castle import BeleagueredCastle
from game.rulesets.more.black_hole import BlackHole
from game.rulesets.more.canfield import Canfield
from game.rulesets.more.double_klondike import DoubleKlondike
from game.rulesets.more.easthaven import Easthaven
from game.rulesets.more.eight_off import EightOff
from game.rulesets.more.fan import Fan
from game.rulesets.more.forty_and_eight import FortyAndEight
from game.rulesets.more.grandfather import Grandfather
from game.rulesets.more.grandfathers_clock import GrandfathersClock
from game.rulesets.more.king_albert import KingAlbert
from game.rulesets.more.mod3 import Mod3
from game.rulesets.more.normandy import Normandy
from game.rulesets.more.penguin import Penguin
from game.rulesets.more.russian import Russian
from game.rulesets.more.scorpion import Scorpion
from game.rulesets.more.seahaven_towers import SeahavenTowers
from game.rulesets.more.simple_simon import SimpleSimon
from game.rulesets.more.spiderette import Spiderette
from game.rulesets.pyramid import Pyramid
from game.rulesets.spider import Spider
from game.rulesets.tripeaks import TriPeaks
from game.rulesets.yukon import Yukon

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
"""These come first, and each has a daily deal."""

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
