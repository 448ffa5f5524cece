# Given `check FILE` or `run FILE`, under Python 2 or 3. Python itself would search the file's
# folder before its library, so that an old heapq.py there would hide the real one.
def prepare():
    import os, sys

    def report(kind, error, trace):
        import traceback

        while trace and trace.tb_frame.f_code.co_filename == "<string>":
            trace = trace.tb_next
        traceback.print_exception(kind, error, trace)

    action, path = sys.argv[1:]
    sys.argv[:] = [path]
    sys.path[:] = [folder for folder in sys.path if folder] + [os.path.dirname(path)]
    sys.excepthook = report
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    if action == "check":
        sys.stdout.write(sys.executable)
        sys.exit()
    globals()["__file__"] = path
    return code


exec(globals().pop("prepare")())
