"""The objects that features share between their layers, found by their class."""

from typing import Any, TypeVar

T = TypeVar("T")


class Services:
    def __init__(self) -> None:
        self._by_class: dict[type, Any] = {}

    def add(self, service: T) -> T:
        self._by_class[type(service)] = service
        return service

    def __getitem__(self, kind: type[T]) -> T:
        service: T = self._by_class[kind]
        return service
