"""What a browser may say over its socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from cardnight.tables.state import Speed
from cardnight.web.api import CommandId

Words = Annotated[list[Annotated[str, Field(max_length=400)]], Field(max_length=200)]


class Hello(BaseModel):
    """The first message. With no token, the browser's cookie says whose seat it is, if anyone's."""

    type: Literal["hello"]
    token: str | None = None
    helps: Words = []


class Look(BaseModel):
    """How this browser wants the table shown: with a tray of moves not yet sent, and a selection."""

    type: Literal["look"]
    tray: Words = []
    picks: Words = []
    helps: Words = []


class Play(BaseModel):
    type: Literal["move"]
    id: CommandId
    move: str
    prompt: str


class Dismiss(BaseModel):
    type: Literal["dismiss"]
    result: int


class SetSpeed(BaseModel):
    type: Literal["speed"]
    speed: Speed


class Plain(BaseModel):
    type: Literal["ping", "fill", "skip"]


Message = Hello | Look | Play | Dismiss | SetSpeed | Plain
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
