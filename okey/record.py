"""A hand's record: the JSON file from which anyone can replay it."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    FailFast,
    Field,
    PlainSerializer,
    PlainValidator,
    SerializerFunctionWrapHandler,
    ValidationError,
    model_serializer,
    model_validator,
)

from okey.chain import LINKS
from okey.deal import can_quarter
from okey.errors import BadRecord
from okey.game import Game
from okey.games import GAMES
from okey.hand import Hand, Setup
from okey.moves import Move, TimeoutReturn, parse_move
from okey.seats import HandSeat
from okey.tiles import FALSE_JOKER, FULL_SET, Tile, flatten, parse_tile, spell

FORMAT = 3
"""The newest that can be read. A hand is written in the oldest that can hold it: 2 has quarters, and 3 has the move
`return timeout`."""

_T = TypeVar("_T")
_List = Annotated[tuple[_T, ...], FailFast()]
"""Only the first fault is reported, and a file may hold 300,000."""
_Tile = Annotated[Tile, PlainValidator(lambda tile: parse_tile(str(tile))), PlainSerializer(str)]
_Move = Annotated[Move, PlainValidator(lambda move: parse_move(str(move))), PlainSerializer(str)]
_Hash = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]


class Proof(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    commitment: _Hash
    link: _Hash
    hand: int = Field(ge=1, le=LINKS)
    cuts: _List[Annotated[str, Field(pattern=r"^[^\n]+$")]] = Field((), max_length=16)
    dice: _List[int]
    dealer_dice: _List[_List[int]] = ()


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="ignore", hide_input_in_errors=True)

    format: Literal[1, 2, 3]
    game: str
    rules: dict[str, Any] = {}
    starter: Annotated[HandSeat, Field(strict=True)]
    indicator: _Tile
    racks: _List[_List[_Tile]]
    stock: _List[_Tile]
    quarters: Annotated[bool, Field(strict=True)] = False
    moves: _List[_Move]
    proof: Proof | None = None
    players: tuple[Any, ...] | None = None

    @model_validator(mode="before")
    @classmethod
    def _read_as_its_format(cls, content: Any) -> Any:
        """In format 1, `quarters` is an unknown field like any other."""
        if isinstance(content, dict) and content.get("format") not in (2, 3):
            return {name: value for name, value in content.items() if name != "quarters"}
        return content

    @model_serializer(mode="wrap")
    def _write_as_its_format(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields: dict[str, Any] = write(self)
        if not self.quarters:
            fields.pop("quarters", None)
        return fields

    @classmethod
    def of(cls, game: Game[Any], hand: Hand[Any], proof: Proof | None = None) -> "Record":
        setup = hand.setup
        return cls.model_construct(
            format=3 if hand.table.rules.marks_time_outs else 2 if setup.quarters else 1,
            game=game.name,
            rules=hand.table.rules.changes(),
            starter=setup.starter,
            indicator=setup.indicator,
            racks=setup.racks,
            stock=setup.stock,
            quarters=setup.quarters,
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
        if self.format == 2 and not self.quarters:
            raise BadRecord("quarters: must be true in format 2; a hand with one stock is format 1")
        if self.format < 3 and TimeoutReturn() in self.moves:
            raise BadRecord("moves: 'return timeout' needs format 3")
        if self.quarters and not can_quarter(game, len(self.racks)):
            raise BadRecord("quarters: only classic Okey for four has its stock in quarters")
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
        return Setup(self.starter, self.indicator, self.racks, self.stock, self.quarters)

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
