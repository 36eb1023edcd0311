# Runs a pupil's Python with a clock and a seed that belong to the run, and skips its pauses.
import _thread, os, random, sys, time

start, seconds_file = int(os.environ["ZEROIN_CLOCK"]), os.environ["ZEROIN_SECONDS"]
random.seed(start)

# The judge moves the clock on by a second by adding a byte to the file.
true_time, true_sleep, main_thread = time.time, time.sleep, _thread.get_ident()
offset = start - true_time()
time.time = lambda: true_time() + offset + os.path.getsize(seconds_file)


def sleep(seconds):
    global offset
    # Another thread that sleeps is a timer, and must not go off at once.
    if _thread.get_ident() == main_thread and isinstance(seconds, (int, float)) and seconds >= 0:
        offset += seconds
        seconds = 0
    true_sleep(seconds)


def print_without_launcher(kind, error, trace):
    kept = None
    traces = []
    while trace:
        traces.append(trace)
        trace = trace.tb_next
    for trace in reversed(traces):
        if trace.tb_frame.f_globals is not globals():
            trace.tb_next, kept = kept, trace
    sys.__excepthook__(kind, error.with_traceback(kept), kept)


time.sleep, sys.excepthook = sleep, print_without_launcher

del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
launcher, program = sys.modules["__main__"], type(sys)("__main__")
program.__file__ = sys.argv[0]
sys.modules["__main__"] = program
with open(sys.argv[0], encoding="utf-8") as file:
    code = compile(file.read(), os.path.basename(sys.argv[0]), "exec")
exec(code, vars(program))
