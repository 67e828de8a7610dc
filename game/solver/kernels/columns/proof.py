"""The exhaustive best-first search of a column game.

It prunes only repeated positions, and what its game calls forced, idle or hopeless, so running out
of positions proves a loss. It also finds wins that need a move which the beam never tries.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from game.solver.kernels.columns.exhaustive import Exhaustive
from game.solver.kernels.columns.game import ColumnGame
from game.solver.kernels.columns.nodes import NO_MOVE, PILE_FACTOR, Node, Stack, mix
from game.solver.kernels.columns.piles import NUMBER_BITS, NUMBER_MASK, PileNumbers
from game.solver.kernels.columns.waiting import Waiting
from game.solver.kernels.common.meter import Meter

# The transposition table has a record for each position. Its header is these three 32-bit fields,
# and its *spelling* is the exact position, packed into 64-bit words.
NEXT_IN_CHAIN: Final = 0
HASH: Final = 1
ORIGIN: Final = 2
HEADER: Final = 3
CODE_BITS: Final = NUMBER_BITS
CODES_PER_WORD: Final = 3
# A talon is spelled as the size of the waste, followed by the set of cards left.
TALON_CODES: Final = 1 + CODES_PER_WORD
HASH_MASK: Final = (1 << 31) - 1

# The first number of hash chains. It is multiplied by four whenever they average two records.
CHAINS: Final = 1 << 11
PAGE_BITS: Final = 11
PAGE_MASK: Final = (1 << PAGE_BITS) - 1
TABLE_BYTES: Final = 160 << 20
MOST_WAITING: Final = 2_000_000


@final
class Proof(Exhaustive):
    def __init__(self, game: ColumnGame, meter: Meter, start: Node, table_bytes: i64) -> None:
        super().__init__()
        self.game = game
        self.meter = meter
        self.start = start

        codes = (
            len(start.piles) + (1 if start.stock else 0) + (TALON_CODES if game.keeps_talon else 0)
        )
        self._words: i64 = (codes + CODES_PER_WORD - 1) // CODES_PER_WORD
        self._most_records = table_bytes // (4 * HEADER + 8 * self._words)
        self._records: i64 = 0
        self._headers = vec[vec[i32]]()
        self._spellings = vec[vec[i64]]()
        self._chains = vec[i32]([-1] * CHAINS)
        self._piles = PileNumbers(game)
        self._codes = vec[i64]([0] * (self._words * CODES_PER_WORD))
        self._spelling = vec[i64]([0] * self._words)
        self._waiting = Waiting(start.stock)
        self._remember(start, 0)
        self._waiting.add(0, start.stock, start.cost)

    def advance(self, nodes: i64) -> None:
        while nodes > 0 and self.open and self.meter.count():
            nodes -= 1
            self._expand(self._waiting.take())
            waiting = self._waiting.count
            full = waiting > MOST_WAITING or self._records > self._most_records
            self.lost = waiting == 0 and self.win is None
            self.open = not (self.lost or full or self._piles.full()) and self.win is None
            if self.open and self._records > 2 * len(self._chains):
                self._spread()

    def _expand(self, record: i64) -> None:
        game, node = self.game, self._position(record)
        if game.is_hopeless(node):
            return
        node.cost = self._waiting.cost
        for number in range(game.list_moves(node)):
            move = game.moves[number]
            if game.is_idle(node, move):
                continue
            self.meter.poll()
            child = game.forced(game.play(node, move))
            if self._remember(child, record):
                if child.left == 0:
                    self.win = self._replayed(self._records - 1)
                    return
                self._waiting.add(self._records - 1, child.stock, child.cost)

    def _replayed(self, record: i64) -> Node:
        """Rebuild the path to a record.

        Records hold no moves, and their piles are sorted, so each step is found by trying every
        move until one leads to the next record.
        """
        path: list[int] = []
        while record:
            path.append(record)
            record = self._header(record, ORIGIN)
        game, node = self.game, self.start
        for step in reversed(path):
            for number in range(game.list_moves(node)):
                child = game.forced(game.play(node, game.moves[number]))
                self._spell(child)
                if self._is_spelled(step):
                    node = child
                    break
        return node

    def _header(self, record: i64, field: i64) -> i64:
        return i64(self._headers[record >> PAGE_BITS][(record & PAGE_MASK) * HEADER + field])

    def _remember(self, node: Node, origin: i64) -> bool:
        """Store a position, and say whether it is new. Equal hashes are confirmed by spelling."""
        hashed = self._spell(node)
        record = i64(self._chains[hashed & len(self._chains) - 1])
        while record >= 0:
            if self._header(record, HASH) == hashed and self._is_spelled(record):
                return False
            record = self._header(record, NEXT_IN_CHAIN)

        record = self._records
        self._records += 1
        place = record & PAGE_MASK
        if place == 0:
            self._headers = append(self._headers, vec[i32]([0] * (HEADER << PAGE_BITS)))
            self._spellings = append(self._spellings, vec[i64]([0] * (self._words << PAGE_BITS)))
        headers, spellings = self._headers[-1], self._spellings[-1]
        headers[place * HEADER + HASH] = i32(hashed)
        headers[place * HEADER + ORIGIN] = i32(origin)
        for word in range(self._words):
            spellings[place * self._words + word] = self._spelling[word]
        self._link(record)
        return True

    def _link(self, record: i64) -> None:
        headers, at = self._headers[record >> PAGE_BITS], (record & PAGE_MASK) * HEADER
        chain = i64(headers[at + HASH]) & len(self._chains) - 1
        headers[at + NEXT_IN_CHAIN] = self._chains[chain]
        self._chains[chain] = i32(record)

    def _spread(self) -> None:
        """Rehash into more chains. If the budget runs out midway, the search ends anyway."""
        self._chains = vec[i32]([-1] * (4 * len(self._chains)))
        for record in range(self._records):
            if not self.meter.poll():
                return
            self._link(record)

    def _is_spelled(self, record: i64) -> bool:
        spellings, at = self._spellings[record >> PAGE_BITS], (record & PAGE_MASK) * self._words
        word: i64 = 0
        while word < self._words and spellings[at + word] == self._spelling[word]:
            word += 1
        return word == self._words

    def _spell(self, node: Node) -> i64:
        """Write the node's canonical form into `_spelling`, and return its hash."""
        piles, codes, columns = node.piles, self._codes, self.game.columns
        alike, sorted_piles = self.game.columns_alike(node), self.game.sorted_piles
        for pile in range(len(piles)):
            code = self._piles.number(piles[pile])
            # The columns are sorted among themselves, and so are the cells.
            first = 0 if pile < columns else columns
            place = pile
            while alike and pile < sorted_piles and place > first and codes[place - 1] > code:
                codes[place] = codes[place - 1]
                place -= 1
            codes[place] = code
        if self.start.stock:
            codes[len(piles)] = node.stock
        elif self.game.keeps_talon:
            codes[len(piles)] = self.game.waste_code(node)
            for part in range(i64(CODES_PER_WORD)):
                codes[len(piles) + 1 + part] = node.talon >> part * CODE_BITS & NUMBER_MASK
        hashed: i64 = 0
        for word in range(self._words):
            at = word * CODES_PER_WORD
            packed = codes[at] | codes[at + 1] << CODE_BITS | codes[at + 2] << 2 * CODE_BITS
            self._spelling[word] = packed
            hashed = mix(hashed * PILE_FACTOR + packed)
        return hashed & HASH_MASK

    def _position(self, record: i64) -> Node:
        count = len(self.start.piles)
        piles = vec[Stack]([self._piles.stack(self._code(record, pile)) for pile in range(count)])
        node = Node(piles, None, NO_MOVE)
        node.stock = self._code(record, count) if self.start.stock else 0
        if self.game.keeps_talon:
            node.waste = self._code(record, count)
            for part in range(i64(CODES_PER_WORD)):
                node.talon |= self._code(record, count + 1 + part) << part * CODE_BITS
        self.game.count_cards(node)
        return node

    def _code(self, record: i64, place: i64) -> i64:
        at = (record & PAGE_MASK) * self._words + place // CODES_PER_WORD
        word = self._spellings[record >> PAGE_BITS][at]
        return word >> place % CODES_PER_WORD * CODE_BITS & NUMBER_MASK
