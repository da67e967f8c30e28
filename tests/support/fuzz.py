"""Hypothesis settings: put `@fuzz` above `@given`.

Runs are short and repeatable, unless KABAL_FUZZ_EXAMPLES=N asks for N fresh examples a test.
"""

import os

from hypothesis import HealthCheck, settings

_LONG_RUN = int(os.environ.get("KABAL_FUZZ_EXAMPLES") or 0)

fuzz = settings(
    max_examples=_LONG_RUN or 100,
    derandomize=not _LONG_RUN,
    database=None,
    # How long an example takes says more about the machine than about the code.
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
    print_blob=True,
)
