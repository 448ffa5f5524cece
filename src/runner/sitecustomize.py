# Python 2 or 3 imports this as it starts.
import os
import sys


def before_first_line(frame, event, argument):
    if frame.f_globals.get("__name__") == "__main__":
        sys.settrace(None)
        if sys.argv[1:] == ["--only-check"]:
            os._exit(0)
        # The file's folder goes last, so that an old heapq.py there hides nothing.
        sys.path.append(sys.path.pop(0))


# This file hides the system's own, if it has one.
sys.path.remove(os.path.dirname(__file__))
this_module = sys.modules.pop(__name__)
try:
    import sitecustomize
except ImportError:
    sys.modules[__name__] = this_module
sys.settrace(before_first_line)
