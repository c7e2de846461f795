"""Plans a map off the interface's thread, as that can take many frames."""

from collections.abc import Callable

from tui.background import Background, Post
from tui.drawing.map.plan import MapPlan


class Planner:
    """`plan` is the latest that is ready, which may be for an earlier question."""

    def __init__(self, post: Post) -> None:
        self.plan: MapPlan | None = None
        self._background = Background(post)
        self._question: object = None

    def has(self, work: Callable[..., MapPlan | None], *arguments: object) -> bool:
        """Whether `plan` is what this work gives. If not, it will be soon."""
        if (work, arguments) != self._question:
            self._question = (work, arguments)
            self._background.run(lambda _: work(*arguments), self._keep)
        return not self._background.busy

    def _keep(self, plan: MapPlan | None) -> None:
        self.plan = plan
