"""Learn, from its refusals, how much a provider's batch queue takes."""

import math
import time

from pytest_mhbench.models.batch import QueueFull

# Our token counts are estimates, so a batch aims under the limit that the provider states.
SHARE_OF_LIMIT = 0.9
# The queue may have been short of room only for a while, so a larger batch is tried after this many in a row.
SUCCESSES_TO_GROW = 3
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 600.0
# Whatever was in the queue has ended or expired by then.
PATIENCE_HOURS = 25


class QueueRoom:
    """Sizes are in input tokens."""

    def __init__(self) -> None:
        self.scarce = False
        """A batch has been refused, so they now go one at a time."""
        self.batch_size = math.inf
        self.pause = 0.0
        """Seconds to wait before the next batch."""
        self._limit = math.inf
        self._too_large = math.inf
        self._successes = 0
        self._full_since: float | None = None
        self._next_pause = FIRST_PAUSE

    def accepted(self) -> None:
        self._successes += 1
        if self._full_since is not None:
            # Room came free while ever smaller batches were being tried, so this one's size says nothing.
            self._resize(math.inf)
        elif self._successes >= SUCCESSES_TO_GROW:
            self._resize(2 * self.batch_size)
        self.pause, self._next_pause, self._full_since = 0.0, FIRST_PAUSE, None

    def refused(self, refusal: QueueFull, rows: int, tokens: int, alone: bool) -> None:
        """Unless the batch was `alone`, our own others may have filled the queue, and its size says nothing."""
        self.scarce, self._successes, self.pause = True, 0, 0.0
        if refusal.limit is not None:
            self._limit = refusal.limit
        if not alone or (rows > 1 and tokens > self._limit):
            self._resize(self.batch_size)
        elif rows > 1:
            self._resize(tokens / 2)
        elif tokens > self._limit:
            self._too_large = min(self._too_large, tokens)
        else:
            self._wait_for_others()

    def never_fits(self, tokens: int) -> str | None:
        """Why a request of this size is not worth sending, if so."""
        if tokens >= self._too_large:
            return f"the request is larger than the model's whole batch queue of {self._limit:,} tokens"
        if self._full_since is not None and time.monotonic() - self._full_since > PATIENCE_HOURS * 3600:
            return f"the model's batch queue had no room for a single request in {PATIENCE_HOURS} hours"
        return None

    def _wait_for_others(self) -> None:
        self._full_since = self._full_since or time.monotonic()
        self.pause, self._next_pause = self._next_pause, min(LONGEST_PAUSE, 2 * self._next_pause)
        # When their work ends, the whole queue may be free.
        self._resize(math.inf)

    def _resize(self, tokens: float) -> None:
        self.batch_size = min(tokens, SHARE_OF_LIMIT * self._limit)
