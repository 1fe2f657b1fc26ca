"""Limits on how fast something may be used up."""

import time


class RateLimit:
    """A token bucket. Each use takes tokens, and they come back at a steady rate."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._tokens = burst
        self._counted_at = time.monotonic()

    def _refill(self) -> None:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._counted_at) * self._rate)
        self._counted_at = now

    def spend(self, count: float = 1) -> bool:
        """Takes the tokens, even into debt. Returns whether there were enough."""
        self._refill()
        self._tokens -= count
        return self._tokens >= 0

    def allows(self) -> bool:
        """Takes one token if there is one. Returns whether there was."""
        self._refill()
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    @property
    def is_in_debt(self) -> bool:
        self._refill()
        return self._tokens < 0

    @property
    def is_rested(self) -> bool:
        self._refill()
        return self._tokens >= self._burst


class RateLimits:
    """A limit for each address. Those that have rested are forgotten, so that memory is bounded."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._limits: dict[str, RateLimit] = {}
        self._tidied_at = time.monotonic()

    def of(self, address: str) -> RateLimit:
        seconds_to_rest = self._burst / self._rate
        if time.monotonic() - self._tidied_at > seconds_to_rest:
            self._tidied_at = time.monotonic()
            self._limits = {
                key: limit for key, limit in self._limits.items() if not limit.is_rested
            }
        if address not in self._limits:
            self._limits[address] = RateLimit(self._rate, self._burst)
        return self._limits[address]
