"""A small behaviour tree that records the path that it takes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from artillery.rules.trace import Visit

C = TypeVar("C")


@dataclass(frozen=True)
class Node(Generic[C]):
    name: str

    def run(self, context: C, path: list[Visit], depth: int = 0) -> bool:
        """Add this node to the path, followed by those of its children that it tries."""
        position = len(path)
        succeeded = self._run(context, lambda child: child.run(context, path, depth + 1))
        path.insert(position, Visit(self.name, depth, succeeded))
        return succeeded

    def _run(self, context: C, run_child: Callable[["Node[C]"], bool]) -> bool:
        raise NotImplementedError

    def outline(self, depth: int = 0) -> Iterator[tuple[str, int]]:
        """The name and depth of this node and of all below it."""
        yield self.name, depth
        for child in getattr(self, "children", ()):
            yield from child.outline(depth + 1)


@dataclass(frozen=True)
class Leaf(Node[C]):
    """A condition or an action."""

    act: Callable[[C], bool]

    def _run(self, context: C, run_child: Callable[[Node[C]], bool]) -> bool:
        return self.act(context)


@dataclass(frozen=True)
class Each(Node[C]):
    """A sequence: succeeds if every child does."""

    children: Sequence[Node[C]]

    def _run(self, context: C, run_child: Callable[[Node[C]], bool]) -> bool:
        return all(map(run_child, self.children))


@dataclass(frozen=True)
class FirstOf(Node[C]):
    """A selector: tries its children in order until one succeeds."""

    children: Sequence[Node[C]]

    def _run(self, context: C, run_child: Callable[[Node[C]], bool]) -> bool:
        return any(map(run_child, self.children))


@dataclass(frozen=True)
class BestOf(Node[C]):
    """A selector that tries its children from the highest utility down."""

    children: Sequence[Node[C]]
    utility: Callable[[C, str], float]

    def _run(self, context: C, run_child: Callable[[Node[C]], bool]) -> bool:
        return any(
            map(run_child, sorted(self.children, key=lambda child: -self.utility(context, child.name)))
        )
