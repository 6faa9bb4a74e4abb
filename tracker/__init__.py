"""The site: one Django app, with a package for each feature."""

import gc
import os

# On matrices as small as those of skill, numpy's extra threads only spin, and take a core from other requests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# At Python's own threshold, a large import spends a tenth of its time in search of cycles.
gc.set_threshold(20_000)
