# Runs a pupil's Python with a clock and a seed that belong to the run, and with no pauses for effect.
import _thread, itertools, os, random, sys, time

start = int(os.environ["ZEROIN_CLOCK"])
random.seed(start)

# A second passes at each call, as it would between a person's guesses.
true_time, calls = time.time, itertools.count()
offset = start - true_time()
time.time = lambda: true_time() + offset + next(calls)

# Another thread that sleeps is a timer, and must not go off at once.
true_sleep, main_thread = time.sleep, _thread.get_ident()
time.sleep = lambda seconds: true_sleep(0 if _thread.get_ident() == main_thread else seconds)

del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
launcher, program = sys.modules["__main__"], type(sys)("__main__")
program.__file__ = sys.argv[0]
sys.modules["__main__"] = program
with open(sys.argv[0], encoding="utf-8") as file:
    code = compile(file.read(), os.path.basename(sys.argv[0]), "exec")
exec(code, vars(program))
