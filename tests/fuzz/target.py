"""A server under fire, and the watch that is kept on it."""

import logging
from contextlib import ExitStack, contextmanager
from logging.handlers import BufferingHandler
from sys import maxsize

from sqlalchemy import event

from tests.hosting import TOKENS, HostedTable
from tests.web.visitor import Visitor

#: A refused form still remembers the name that was typed into it, and the kind of deal that was chosen.
_PERSONAL = ("people", "habits")


class Target(ExitStack):
    def __init__(self, server):
        super().__init__()
        self.server = server
        self.visitor = self.enter_context(Visitor(server))
        #: Each statement that has changed the database.
        self.writes = []
        event.listen(server.engine, "after_execute", self._note)

    def open(self, state):
        self.server.run(self.server.service.open, state)
        return HostedTable(self.server, state.id, TOKENS[: len(state.people)])

    @contextmanager
    def logging_no_errors(self):
        errors = BufferingHandler(maxsize)
        errors.setLevel(logging.ERROR)
        logging.root.addHandler(errors)
        try:
            yield
        finally:
            logging.root.removeHandler(errors)
        assert [errors.format(record) for record in errors.buffer] == []

    def answer(self, send, is_refusal=lambda reply: reply.status_code >= 400):
        """The reply to a request, which must cause no fault, and if it is refused, store nothing."""
        self.writes.clear()
        with self.logging_no_errors():
            reply = send()
        assert reply.status_code < 500, reply.text
        assert not (is_refusal(reply) and self.writes), reply.text
        return reply

    def _note(self, _connection, statement, *_):
        if getattr(statement, "is_dml", False) and statement.table.name not in _PERSONAL:
            self.writes.append(statement)
