"""What the worker imports: `answer`, for arguments that are still JavaScript objects."""

from typing import Any

from lsi_core.base.progress import Progress
from lsi_core.bridge.dispatch import answer
from lsi_core.bridge.session import Session

__all__ = ["Session", "answer_worker"]


def answer_worker(
    session: Session, method: str, parameters: str, buffers: Any, progress: Progress
) -> tuple[str, dict[str, Any]]:
    contents = {name: buffer.to_bytes() for name, buffer in buffers.object_entries()}
    return answer(session, method, parameters, contents, progress)
