"""The peak memory of this process and its children, from Linux's /proc."""

import os
import re
from collections import Counter
from pathlib import Path

_MAPPING = re.compile(
    r"^\S+ \S+ \S+ \S+ \d+ *([^\n]*)\n.*?^Rss: +(\d+).*?^Pss: +(\d+).*?^Anonymous: +(\d+)",
    re.MULTILINE | re.DOTALL,
)


def footprint() -> dict[str, float]:
    """Each process is taken at its own peak, as if those all came at once.

    RSS counts a shared library in every process that uses it. PSS shares it out, but among strangers too, so
    it shrinks on a busy machine. The last figure counts it once, in the process that has most of it.
    """
    me = Path("/proc", str(os.getpid()))
    children = (me / "task" / me.name / "children").read_text().split()
    peaks, others_shares, in_all, in_one = [], 0, Counter[str](), Counter[str]()
    for process in (me, *(me.with_name(child) for child in children)):
        peaks.append(int(re.findall(r"VmHWM:\s*(\d+)", (process / "status").read_text())[0]))
        files = Counter[str]()
        for name, rss, pss, anonymous in _MAPPING.findall((process / "smaps").read_text()):
            others_shares += int(rss) - int(pss)
            files[name] += int(rss) - int(anonymous)
        in_all, in_one = in_all + files, in_one | files
    kilobytes = {
        "window_mb": peaks[0],
        "worker_mb": max(peaks[1:]),
        "total_rss_mb": sum(peaks),
        "total_pss_mb": sum(peaks) - others_shares,
        "total_counted_once_mb": sum(peaks) - in_all.total() + in_one.total(),
    }
    return {name: size / 1024 for name, size in kilobytes.items()}
