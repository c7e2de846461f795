"""A toast that is safe to mount at any moment."""

from textual.notifications import Notification, Notify

from tui.control.requests import Toast


class _Notification(Notification):
    """Textual sets a toast's timer to the time that is left, and a negative one never yields."""

    @property
    def time_left(self) -> float:
        return max(super().time_left, 0.01)

    @property
    def has_expired(self) -> bool:
        return super().time_left <= 0


def toast_message(toast: Toast) -> Notify:
    """For the app to post to itself, in place of `notify`."""
    return Notify(
        _Notification(toast.text, toast.title, toast.severity, toast.seconds, markup=False)
    )
