import gc
import os

from hypothesis import settings

# Several processes already share the cores, and most objects here die without the collector.
os.environ.setdefault("OMP_NUM_THREADS", "1")
gc.set_threshold(50_000)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=120
)
settings.load_profile("seeded")
