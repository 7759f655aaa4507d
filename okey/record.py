"""A hand's record: the JSON file from which anyone can replay it."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, ValidationError

from okey.chain import LINKS
from okey.errors import BadRecord
from okey.game import Game
from okey.games import GAMES
from okey.hand import Hand, Setup
from okey.moves import Move, parse_move
from okey.seats import HandSeat
from okey.tiles import FALSE_JOKER, FULL_SET, Tile, flatten, parse_tile, spell

FORMAT = 1

_Tile = Annotated[Tile, PlainValidator(lambda tile: parse_tile(str(tile))), PlainSerializer(str)]
_Move = Annotated[Move, PlainValidator(lambda move: parse_move(str(move))), PlainSerializer(str)]
_Hash = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]


class Proof(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    commitment: _Hash
    link: _Hash
    hand: int = Field(ge=1, le=LINKS)
    cuts: tuple[Annotated[str, Field(pattern=r"^[^\n]+$")], ...] = Field((), max_length=16)
    dice: tuple[int, ...]
    dealer_dice: tuple[tuple[int, ...], ...] = ()


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="ignore", hide_input_in_errors=True)

    format: Literal[1]
    game: str
    rules: dict[str, Any] = {}
    starter: Annotated[HandSeat, Field(strict=True)]
    indicator: _Tile
    racks: tuple[tuple[_Tile, ...], ...]
    stock: tuple[_Tile, ...]
    moves: tuple[_Move, ...]
    proof: Proof | None = None
    players: tuple[Any, ...] | None = None

    @classmethod
    def of(cls, game: Game[Any], hand: Hand[Any], proof: Proof | None = None) -> "Record":
        setup = hand.setup
        return cls.model_construct(
            format=1,
            game=game.name,
            rules=hand.table.rules.changes(),
            starter=setup.starter,
            indicator=setup.indicator,
            racks=setup.racks,
            stock=setup.stock,
            moves=hand.moves,
            proof=proof,
        )

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a record. Raises BadRecord, naming the place of the first fault."""
        try:
            content = json.loads(text)
        except json.JSONDecodeError as error:
            raise BadRecord(f"line {error.lineno}, column {error.colno}: not JSON ({error.msg})") from None
        except (RecursionError, ValueError):
            raise BadRecord("not a record: it is nested too deeply, or a number is too long") from None
        if not isinstance(content, dict):
            raise BadRecord("a record is one JSON object, in { and }")
        if isinstance(content.get("format"), int) and content["format"] > FORMAT:
            raise BadRecord(f"format: {content['format']} is newer than this version reads; upgrade okey-bot")
        try:
            record = cls.model_validate(content)
        except ValidationError as error:
            raise _fault(error) from None
        record._check_setup()
        return record

    def _check_setup(self) -> None:
        if self.game not in GAMES:
            raise BadRecord(f"game: must be {' or '.join(map(repr, GAMES))}")
        game = GAMES[self.game]
        try:
            seats = game.rules.model_validate(self.rules).seats
        except ValidationError as error:
            raise _fault(error, "rules") from None
        if len(self.racks) not in seats:
            raise BadRecord(f"racks: these rules need {' or '.join(map(str, seats))}, not {len(self.racks)}")
        if not 0 <= self.starter < len(self.racks):
            raise BadRecord(f"starter: must be a seat from 0 to {len(self.racks) - 1}")
        for seat, rack in enumerate(self.racks):
            if len(rack) != (size := game.rack_size + (seat == self.starter)):
                raise BadRecord(f"racks[{seat}]: needs {size} tiles, not {len(rack)}")
        if self.indicator == FALSE_JOKER:
            raise BadRecord("indicator: a false joker cannot be the indicator")
        held, full = Counter((self.indicator, *self.stock, *flatten(self.racks))), Counter(FULL_SET)
        if held != full:
            missing, extra = (spell(list(odd.elements())[:6]) or "none" for odd in (full - held, held - full))
            raise BadRecord(f"racks, stock and indicator are not the 106 tiles: missing {missing}; extra {extra}")

    @property
    def setup(self) -> Setup:
        return Setup(self.starter, self.indicator, self.racks, self.stock)

    def states(self) -> Iterator[Hand[Any]]:
        """The hand as dealt, then after each move. Raises IllegalMove on reaching one."""
        game = GAMES[self.game]
        hand = game.begin(game.rules.model_validate(self.rules), self.setup)
        yield hand
        for move in self.moves:
            hand = hand.apply(move)
            yield hand

    def replay(self) -> Hand[Any]:
        *_, hand = self.states()
        return hand

    def with_players(self, names: tuple[str, ...]) -> Self:
        return self.model_copy(update={"players": names})

    def to_json(self) -> str:
        """One field a line, which is easy to read and to compare."""
        fields = self.model_dump(mode="json", exclude_none=True).items()
        lines = (f'  "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields)
        return "{\n" + ",\n".join(lines) + "\n}\n"


def _fault(error: ValidationError, *within: str) -> BadRecord:
    first = error.errors()[0]
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in (*within, *first["loc"]))
    message = "is missing" if first["type"] == "missing" else first["msg"].removeprefix("Value error, ")
    return BadRecord(f"{place.lstrip('.')[:80]}: {message.replace('valid tuple', 'list')}")
